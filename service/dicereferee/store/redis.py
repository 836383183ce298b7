"""Games in Redis: a hash for each, changed only by scripts."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.resources import files
from itertools import chain
from typing import Any

from redis.exceptions import NoScriptError, ResponseError

from dicereferee.store import redis_audit, redis_checks
from dicereferee.store.interface import (
    NEVER,
    TOMBSTONE_SECONDS,
    Audit,
    Commit,
    Listener,
    Stored,
    StoreDown,
    StoreUnfit,
    Wake,
)
from dicereferee.store.redis_listener import RedisListener, channel_of, game_id_in, game_key, sharded
from dicereferee.store.redis_masters import SLOTS, key_on
from dicereferee.store.redis_servers import FAILURES, Servers


class _Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


_COMMIT = _Script((files(__package__) / "commit.lua").read_text("utf-8"))
_DELETE = _Script("""
    redis.call('DEL', KEYS[1])
    redis.call('HSET', KEYS[1], 'head', 'deleted')
    redis.call('EXPIRE', KEYS[1], ARGV[1])
    redis.pcall(ARGV[2], ARGV[3], '')
""")
_CHECK = _Script("""
    redis.call('HSET', KEYS[1], 'head', '')
    redis.call('EXPIRE', KEYS[1], 1)
    redis.call(ARGV[1], KEYS[1], '')
""")
_CLAIM = _Script("""
    local held = redis.call('GET', KEYS[1])
    if held then return held end
    redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
    return ARGV[1]
""")
_COUNT = _Script("""
    local count = redis.call('INCRBY', KEYS[1], ARGV[2])
    redis.call('EXPIRE', KEYS[1], ARGV[1], 'NX')
    return {count, redis.call('PTTL', KEYS[1])}
""")


class RedisStore:
    name = "redis"

    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._publish = sharded("PUBLISH", servers)

    def load(self, game_id: str, parts: Sequence[str] = ()) -> Stored | None:
        key = game_key(game_id)
        head, document, *values = self.send(key, "HMGET", key, "head", "doc", *parts)
        found = {name: value or b"" for name, value in zip(parts, values, strict=True)}
        return None if document is None else Stored(head.decode(), document, found)

    def commit(self, commit: Commit) -> bool:
        # A notice goes out before the replicas have the move. So with replicas it is empty, and watchers read.
        with _as_store_failures():
            announce = int(self._servers.mode == "single" and not self._servers.masters()[0].replicas.promotable)
        change = (commit.id, commit.parent, commit.document, "" if commit.expires_at == NEVER else commit.expires_at)
        notice = (self._publish, channel_of(commit.game_id, self._servers), announce)
        deleted = [name for name, value in commit.parts.items() if not value]
        parts = chain([len(deleted)], deleted, *(part for part in commit.parts.items() if part[1]))
        return bool(self._run(_COMMIT, game_key(commit.game_id), *change, *notice, *parts))  # type: ignore[arg-type]

    def delete(self, game_id: str) -> None:
        self._run(_DELETE, game_key(game_id), TOMBSTONE_SECONDS, self._publish, channel_of(game_id, self._servers))

    def ids(self, prefix: str) -> list[str]:
        keys: set[bytes] = set()
        for master in self._key_of_each_master():
            cursor = None
            while cursor != b"0":
                cursor, found = self.send(master, "SCAN", cursor or 0, "MATCH", game_key(f"{prefix}*"), "COUNT", 1000)
                keys.update(found)
        return sorted(game_id_in(key) for key in keys)

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        return bytes(self._run(_CLAIM, f"dr:claim:{name}", value, seconds))

    def count(self, name: str, seconds: int, amount: int = 1) -> tuple[int, float]:
        count, milliseconds = self._run(_COUNT, f"dr:count:{name}", seconds, amount)
        return count, milliseconds / 1000

    def listen(self, wake: Wake) -> Listener:
        return RedisListener(self._servers, wake)

    def check(self) -> None:
        for key in self._key_of_each_master():
            redis_checks.check_server(self._hello(key), self._servers.mode)
            self._run(_CHECK, key, self._publish)

    def audit(self) -> Audit:
        with _as_store_failures():
            return redis_audit.audit(self._servers)

    def send(self, key: str, *command: str | bytes | int) -> Any:
        """Any command, to the master of that key."""
        with _as_store_failures():
            return self._servers.send(key, *command)

    def close(self) -> None:
        self._servers.close()

    def _key_of_each_master(self) -> list[str]:
        with _as_store_failures():
            masters = self._servers.masters()
        addresses = {master.address for master in masters if master.first_slot < SLOTS}
        return [key_on(address, masters) for address in addresses]

    def _hello(self, key: str) -> Any:
        with _as_store_failures():
            try:
                return self._servers.send(key, "HELLO", wait=False)
            except ResponseError as refusal:
                # The command came with 6.0, and until 6.2 it had to name a protocol.
                if str(refusal).startswith(("unknown command", "wrong number of arguments")):
                    raise StoreUnfit(redis_checks.TOO_OLD) from None
                raise

    def _run(self, script: _Script, key: str, *arguments: str | bytes | int) -> Any:
        with _as_store_failures(), suppress(NoScriptError):
            return self._servers.send(key, "EVALSHA", script.sha, 1, key, *arguments)
        return self.send(key, "EVAL", script.source, 1, key, *arguments)


@contextmanager
def _as_store_failures() -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        if cure := redis_checks.cure(error):
            raise StoreUnfit(cure) from None
        # Redis quotes the arguments of a command that it does not know, and those may hold hidden dice.
        raise StoreDown(str(error).partition(", with args")[0]) from None
