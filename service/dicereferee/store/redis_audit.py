"""Whether each Redis that holds the games, or could come to, is set up to keep them."""

from contextlib import suppress
from typing import Any

from redis.exceptions import ResponseError

from dicereferee.store.interface import Audit
from dicereferee.store.redis_masters import Address, replicas_in
from dicereferee.store.redis_servers import FAILURES, Servers

_NEEDED = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


def audit(servers: Servers) -> Audit:
    found = Audit()
    for master in {master.address: master for master in servers.masters()}.values():
        name = "Redis" if master.address is None else "Redis at {}:{}".format(*master.address)
        info = _examine(servers, master.address, name, found)
        for replica in sorted(replicas_in(info) if servers.mode == "single" else master.replicas.promotable):
            host, _, port = replica.rpartition(":")
            try:
                _examine(servers, (host, int(port)), f"The Redis replica at {replica}", found)
            except (*FAILURES, ValueError, TypeError):
                # It may be behind an address that only its master can reach.
                found.doubts.append(_doubt(f"The Redis replica at {replica} cannot be reached", list(_NEEDED)))
    if not servers.waits_for_replicas:
        found.doubts.append("A failover may lose the last moves: DICEREFEREE_REDIS_WAIT_FOR_REPLICAS is no.")
    return found


def _examine(servers: Servers, address: Address | None, name: str, found: Audit) -> str:
    """Adds to the audit, and returns the server's INFO."""
    connection = servers.connection(address)
    try:
        info, config = _ask(connection, "INFO") or b"", _ask(connection, "CONFIG", "GET", *_NEEDED) or []
    finally:
        connection.disconnect()
    told = dict(line.partition(":")[::2] for line in info.decode().splitlines())
    settings = {
        "appendonly": {"1": "yes", "0": "no"}.get(told.get("aof_enabled", "")),
        "maxmemory-policy": told.get("maxmemory_policy"),
        **{setting.decode(): value.decode() for setting, value in zip(config[::2], config[1::2], strict=True)},
    }
    if wrong := [f"{one} to {needed}" for one, needed in _NEEDED.items() if settings.get(one) not in (needed, None)]:
        found.risks.append(f"{name} can lose games: set {', '.join(wrong)}.")
    if unknown := [one for one in _NEEDED if settings.get(one) is None]:
        found.doubts.append(_doubt(f"{name} does not tell all its settings", unknown))
    return str(info.decode())


def _ask(connection: Any, *command: str) -> Any:
    # Hosted services often turn these commands off.
    with suppress(ResponseError):
        connection.send_command(*command)
        return connection.read_response()


def _doubt(why: str, settings: list[str]) -> str:
    return f"{why}, so check these yourself: {', '.join(f'{one} {_NEEDED[one]}' for one in settings)}."
