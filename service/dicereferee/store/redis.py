"""Games in Redis: a hash and a list for each, changed only by scripts."""

import hashlib
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError, ResponseError

from dicereferee.store.interface import RECEIPTS_PER_SEAT, TOMBSTONE_SECONDS, Commit, Listener, Stored, StoreDown, Wake
from dicereferee.store.redis_listener import RedisListener, game_key
from dicereferee.store.redis_servers import FAILURES, Servers


class _Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


_COMMIT = _Script((files(__package__) / "commit.lua").read_text("utf-8"))
_DELETE = _Script("""
    redis.call('DEL', KEYS[1], KEYS[2])
    redis.call('HSET', KEYS[1], 'head', 'deleted')
    redis.call('EXPIRE', KEYS[1], ARGV[1])
    redis.call('PUBLISH', KEYS[1], '')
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

    def load(self, game_id: str, commit_id: str = "") -> Stored | None:
        head, document, receipt = self._send("HMGET", game_key(game_id), "head", "doc", f"c:{commit_id}")
        return None if document is None else Stored(head.decode(), document, receipt)

    def commit(self, commit: Commit) -> bool:
        change = (commit.id, commit.parent, commit.document, commit.seat, commit.receipt, commit.lifetime)
        beside = (RECEIPTS_PER_SEAT, *(commit.snapshot or ("", "")), *commit.history)
        return bool(self._run(_COMMIT, _keys(commit.game_id), *change, *beside))

    def history(self, game_id: str, start: int, count: int) -> list[bytes]:
        return list(self._send("LRANGE", _keys(game_id)[1], start, start + count - 1))

    def snapshot(self, game_id: str, slot: int) -> bytes | None:
        document: bytes | None = self._send("HGET", game_key(game_id), f"s:{slot}")
        return document

    def delete(self, game_id: str) -> None:
        self._run(_DELETE, _keys(game_id), TOMBSTONE_SECONDS)

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        return bytes(self._run(_CLAIM, (f"dr:claim:{name}",), value, seconds))

    def count(self, name: str, seconds: int) -> tuple[int, float]:
        count, milliseconds = self._run(_COUNT, (f"dr:count:{name}",), seconds)
        return count, milliseconds / 1000

    def listen(self, wake: Wake) -> Listener:
        return RedisListener(self._servers, wake)

    def ping(self) -> None:
        # Unlike PING, a read fails on a cluster that is down.
        self._send("HGET", game_key("ping"), "head")

    def warnings(self) -> list[str]:
        found = set()
        try:
            for master in self._servers.masters():
                found.update(_risks(master))
        except FAILURES as error:
            raise _down(error) from None
        return sorted(found)

    def close(self) -> None:
        self._servers.close()

    def _run(self, script: _Script, keys: tuple[str, ...], *arguments: str | bytes | int) -> Any:
        try:
            return self._send("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return self._send("EVAL", script.source, len(keys), *keys, *arguments)

    def _send(self, *command: str | bytes | int) -> Any:
        try:
            return self._servers.send(*command)
        except NoScriptError:
            raise
        except FAILURES as error:
            raise _down(error) from None


def _keys(game_id: str) -> tuple[str, str]:
    game = game_key(game_id)
    return game, f"{game}:history"


def _down(error: Exception) -> StoreDown:
    # Redis quotes the arguments of a command that it does not know, and those may hold hidden dice.
    return StoreDown(str(error).partition(", with args")[0])


def _risks(master: Any) -> list[str]:
    try:
        info = master.info("memory") | master.info("persistence")
    except ResponseError:
        return ["Redis does not answer INFO, so check yourself that it persists and never evicts."]
    risks = []
    if info.get("maxmemory_policy") != "noeviction":
        risks.append("Redis may evict live games: set maxmemory-policy to noeviction.")
    if not info.get("aof_enabled"):
        risks.append("Redis will lose moves if it stops: set appendonly to yes and appendfsync to always.")
    elif _setting(master, "appendfsync") not in ("always", None):
        risks.append("Redis may lose the last moves in a power cut: set appendfsync to always.")
    return risks


def _setting(master: Any, name: str) -> str | None:
    try:
        value: str | None = master.config_get(name).get(name)
    except ResponseError:
        # Hosted services often turn CONFIG off.
        return None
    return value
