"""What is wrong with a Redis, in words that say how to mend it."""

from typing import Any

from redis import exceptions

from dicereferee.store.interface import StoreUnfit

_CURES: dict[type[Exception], str] = {
    exceptions.ReadOnlyError: "This Redis is a replica, and takes no moves: point REDIS_URL at its master.",
    exceptions.OutOfMemoryError: "Redis is full: raise its maxmemory, or wait for games to expire.",
}
_NOT_PERMITTED = "The Redis user may not do all that a move needs: give it the ACL rules ~dr:* &dr:* +@all."
TOO_OLD = "Dice Referee needs Redis 7 or later, and this one is older."


def check_server(hello: list[Any], expected: str) -> None:
    version, mode = (hello[hello.index(field) + 1].decode() for field in (b"version", b"mode"))
    if int(version.partition(".")[0]) < 7:
        raise StoreUnfit(TOO_OLD)
    if mode != ("cluster" if expected == "cluster" else "standalone"):
        what = {"cluster": "a node of a Redis Cluster", "sentinel": "a Redis Sentinel"}.get(mode, "a lone Redis")
        setting = "single" if mode == "standalone" else mode
        raise StoreUnfit(f"REDIS_URL leads to {what}: set DICEREFEREE_REDIS_MODE to {setting}.")


def cure(error: Exception) -> str | None:
    # Within a script, a refusal by the ACL is a plain error.
    if isinstance(error, exceptions.NoPermissionError) or any(
        words in str(error) for words in ("ACL", "The user exec")
    ):
        return _NOT_PERMITTED
    return _CURES.get(type(error))
