"""Games in Redis: a hash for each, changed only by scripts."""

import hashlib
from collections.abc import Sequence
from importlib.resources import files
from itertools import chain
from typing import Any

from redis.exceptions import NoScriptError, ResponseError

from dicereferee.store import redis_checks
from dicereferee.store.interface import TOMBSTONE_SECONDS, Commit, Listener, Stored, StoreDown, StoreUnfit, Wake
from dicereferee.store.redis_listener import RedisListener, game_key, sharded
from dicereferee.store.redis_masters import master_of
from dicereferee.store.redis_servers import FAILURES, Servers

_SLOTS = 16384


class _Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


_COMMIT = _Script((files(__package__) / "commit.lua").read_text("utf-8"))
_DELETE = _Script("""
    redis.call('DEL', KEYS[1], KEYS[2])
    redis.call('HSET', KEYS[1], 'head', 'deleted')
    redis.call('EXPIRE', KEYS[1], ARGV[1])
    redis.pcall(ARGV[2], KEYS[1], '')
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
    local count = redis.call('INCR', KEYS[1])
    if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
    return {count, redis.call('PTTL', KEYS[1])}
""")


class RedisStore:
    name = "redis"

    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._publish = sharded("PUBLISH", servers)

    def load(self, game_id: str, parts: Sequence[str] = ()) -> Stored | None:
        key = game_key(game_id)
        head, document, *values = self._send(key, "HMGET", key, "head", "doc", *parts)
        found = {name: value or b"" for name, value in zip(parts, values, strict=True)}
        return None if document is None else Stored(head.decode(), document, found)

    def commit(self, commit: Commit) -> bool:
        # A notice goes out before the replicas have the move. So with replicas it is empty, and watchers read.
        announce = int(self._servers.mode == "single")
        change = (commit.id, commit.parent, commit.document, commit.expires_at, self._publish, announce)
        parts = chain.from_iterable(commit.parts.items())
        return bool(self._run(_COMMIT, _keys(commit.game_id), *change, *parts))  # type: ignore[arg-type]

    def delete(self, game_id: str) -> None:
        self._run(_DELETE, _keys(game_id), TOMBSTONE_SECONDS, self._publish)

    def format_1_log(self, game_id: str, start: int, count: int) -> list[bytes]:
        key, log = _keys(game_id)
        return list(self._send(key, "LRANGE", log, start, start + count - 1))

    def expires_at(self, game_id: str) -> int:
        return max(int(self._send(game_key(game_id), "EXPIRETIME", game_key(game_id))), 0)

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        return bytes(self._run(_CLAIM, (f"dr:claim:{name}",), value, seconds))

    def count(self, name: str, seconds: int) -> tuple[int, float]:
        count, milliseconds = self._run(_COUNT, (f"dr:count:{name}",), seconds)
        return count, milliseconds / 1000

    def listen(self, wake: Wake) -> Listener:
        return RedisListener(self._servers, wake)

    def check(self) -> None:
        for key in self._key_of_each_master():
            redis_checks.check_mode(self._send(key, "HELLO"), self._servers.mode)
            self._run(_CHECK, (key,), self._publish)

    def warnings(self) -> list[str]:
        found = set()
        for key in self._key_of_each_master():
            # Hosted services often turn these commands off.
            info, setting = self._optional(key, "INFO"), self._optional(key, "CONFIG", "GET", "appendfsync")
            if info is None:
                return ["Redis does not answer INFO, so check yourself that it persists and never evicts."]
            found.update(redis_checks.risks(info.decode(), setting[1] if setting else None))
        return sorted(found)

    def close(self) -> None:
        self._servers.close()

    def _key_of_each_master(self) -> list[str]:
        try:
            masters = self._servers.masters()
        except FAILURES as error:
            raise _down(error) from None
        keys, wanted = {}, len({master.address for master in masters})
        for number in range(_SLOTS):
            key = game_key(f"ready-{number}")
            keys[master_of(key, masters).address] = key
            if len(keys) == wanted:
                break
        return list(keys.values())

    def _optional(self, key: str, *command: str) -> Any:
        try:
            return self._servers.send(key, *command)
        except ResponseError:
            return None
        except FAILURES as error:
            raise _down(error) from None

    def _run(self, script: _Script, keys: tuple[str, ...], *arguments: str | bytes | int) -> Any:
        try:
            return self._send(keys[0], "EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return self._send(keys[0], "EVAL", script.source, len(keys), *keys, *arguments)

    def _send(self, key: str, *command: str | bytes | int) -> Any:
        try:
            return self._servers.send(key, *command)
        except NoScriptError:
            raise
        except FAILURES as error:
            raise _down(error) from None


def _keys(game_id: str) -> tuple[str, str]:
    game = game_key(game_id)
    return game, f"{game}:history"


def _down(error: Exception) -> StoreDown:
    if cure := redis_checks.cure(error):
        return StoreUnfit(cure)
    # Redis quotes the arguments of a command that it does not know, and those may hold hidden dice.
    return StoreDown(str(error).partition(", with args")[0])
