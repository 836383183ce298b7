"""Which server is the master of a key, and which replicas could take its place."""

import math
import re
import threading
import time
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import redis
from redis.crc import key_slot

Address = tuple[str, int]
SLOTS = 16384
USUAL_NODE_TIMEOUT = 15
USUAL_REPLICATION_TIMEOUT = 60


class Replicas(NamedTuple):
    """A master's replicas, each as host:port."""

    promotable: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()
    # Seconds for which play waits for one that is behind: about as long as Redis would still promote it.
    patience: float = math.inf


class Master(NamedTuple):
    # None for the one server that the URL names.
    address: Address | None
    replicas: Replicas = Replicas()
    # SLOTS for a new node, which is yet to be given one.
    first_slot: int = 0


# In the order of their slots.
Masters = tuple[Master, ...]
# Asks one sentinel or node, with a function that sends it a command.
Survey = Callable[[Address | None, Callable[..., Any]], Masters]


def master_of(key: str, masters: Masters) -> Master:
    if len(masters) == 1:
        return masters[0]
    return masters[bisect_right(masters, key_slot(key.encode()), key=lambda master: master.first_slot) - 1]


def key_on(address: Address | None, masters: Masters) -> str:
    """A key that this master holds, if it has any slot."""
    keys = (f"dr:{{ready-{number}}}" for number in range(SLOTS))
    return next((key for key in keys if master_of(key, masters).address == address), "dr:{ready-0}")


def ask_master() -> Survey:
    """For one server, any of whose replicas may be promoted by something that we cannot ask."""
    last_listed: dict[str, float] = {}

    def survey(_: Address | None, send: Callable[..., Any]) -> Masters:
        with suppress(redis.ResponseError):
            last_listed.update(dict.fromkeys(replicas_in(send("INFO", "replication").decode()), time.monotonic()))
        # A replica that is promoted leaves its master at once, though our address may lead there for a while yet.
        for name in [name for name, listed in last_listed.items() if listed < time.monotonic() - USUAL_NODE_TIMEOUT]:
            del last_listed[name]
        return (Master(None, Replicas(frozenset(last_listed), patience=USUAL_REPLICATION_TIMEOUT)),)

    return survey


def replicas_in(info: str) -> list[str]:
    """A program that is only taking a backup is listed too, with port 0."""
    return [f"{host}:{port}" for host, port in re.findall(r"^slave\d+:ip=([^,]+),port=([1-9]\d*)", info, re.MULTILINE)]


def ask_sentinel(name: str) -> Survey:
    def survey(_: Address | None, send: Callable[..., Any]) -> Masters:
        # In this order: across a failover, the old master must never be paired with the new one's replicas.
        master = _fields(send("SENTINEL", "MASTER", name))
        replicas = {one["name"]: one for one in map(_fields, send("SENTINEL", "REPLICAS", name))}
        host, port = send("SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)
        # Sentinel reads a replica's state only every ten seconds.
        patience = max(10 * int(master["down-after-milliseconds"]) / 1000, 10) + 3
        promotable = {address for address, one in replicas.items() if _could_be_promoted(one, patience)}
        # Sentinel does not list a replica that has `replica-announced no`, but it may promote one.
        promotable |= {f"(unannounced {n})" for n in range(int(master["num-slaves"]) - len(replicas))}
        found = Replicas(frozenset(promotable), frozenset(replicas.keys() - promotable), patience)
        return (Master((host.decode(), int(port)), found),)

    return survey


def _fields(reply: list[bytes]) -> dict[str, str]:
    return {name.decode(): value.decode() for name, value in zip(reply[::2], reply[1::2], strict=True)}


def _could_be_promoted(replica: dict[str, str], patience: float) -> bool:
    # A former master is listed at once, but has no master of its own until Sentinel has demoted it.
    is_down = "s_down" in replica["flags"] or replica["master-port"] == "0"
    return not is_down and replica["slave-priority"] != "0" and int(replica["master-link-down-time"]) < patience * 1000


def ask_cluster(asked: Address | None, send: Callable[..., Any]) -> Masters:
    assert asked is not None
    nodes = [line.split() for line in send("CLUSTER", "NODES").decode().splitlines()]
    slots = send("CLUSTER", "SLOTS")
    if not slots:
        raise redis.ResponseError("The cluster has no slots assigned.")
    try:
        timeout = int(send("CONFIG", "GET", "cluster-node-timeout")[1]) / 1000
    except (redis.ResponseError, IndexError):
        # A hosted service may not tell.
        timeout = USUAL_NODE_TIMEOUT

    def replicas_of(node: str) -> Replicas:
        flags = {at.partition("@")[0]: flags.split(",") for _, at, flags, master, *_ in nodes if master == node}
        others = frozenset(address for address in flags if {"fail", "nofailover"}.intersection(flags[address]))
        return Replicas(frozenset(flags.keys() - others), others, 10 * timeout + 10)

    replicas = {node: replicas_of(node) for node, _, flags, *_ in nodes if "master" in flags}
    masters = [
        Master(((host or b"").decode() or asked[0], port), replicas[node.decode()], first_slot)
        for first_slot, _, (host, port, node, *_), *_ in slots
    ]
    for node, at, flags, *rest in nodes:
        if "master" in flags and not any(held[0].isdigit() for held in rest[5:]):
            host, _, port = at.partition("@")[0].rpartition(":")
            masters.append(Master((host, int(port)), replicas[node], SLOTS))
    return tuple(sorted(masters, key=lambda master: master.first_slot))


class MasterFinder:
    """Keeps asking, in the background, so that no request waits its way through a list of frozen servers."""

    def __init__(self, connections: dict[Address | None, Any], survey: Survey, every: float) -> None:
        self.masters: Masters = ()
        self._connections, self._survey, self._every = list(connections.items()), survey, every
        self._failure = "No sentinel or node answers."
        self._surveyed, self._nudged = threading.Event(), threading.Event()
        self._starting = threading.Lock()
        self._open = True

    def find(self, timeout: float) -> Masters:
        if not self.masters:
            # On first use, because a thread does not cross a fork. The lock is never released.
            if self._starting.acquire(blocking=False):
                threading.Thread(target=self._run, name="redis-finder", daemon=True).start()
            self._surveyed.wait(timeout)
        if not self.masters:
            raise redis.ConnectionError(self._failure)
        return self.masters

    def look_now(self) -> None:
        self._nudged.set()

    def close(self) -> None:
        self._open = False
        self.look_now()

    def _run(self) -> None:
        while self._open:
            # Whoever answered last is asked first.
            for _ in self._connections:
                if self._ask(*self._connections[0]):
                    break
                self._connections.append(self._connections.pop(0))
            else:
                # Unseen, a replica that is missing may be the new master. So it is never given up on.
                self.masters = tuple(
                    one._replace(replicas=one.replicas._replace(patience=math.inf)) for one in self.masters
                )
            self._surveyed.set()
            self._nudged.wait(self._every)
            self._nudged.clear()
        for _, connection in self._connections:
            connection.disconnect()

    def _ask(self, address: Address | None, connection: Any) -> bool:
        def send(*command: str) -> Any:
            connection.send_command(*command)
            return connection.read_response()

        try:
            self.masters = self._survey(address, send)
        except Exception as error:
            # Whatever went wrong, the cure is to ask another: this thread must not die.
            self._failure = str(error)
            connection.disconnect()
            return False
        return True
