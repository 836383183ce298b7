"""Which server is the master of a key, and how many replicas could take its place."""

import threading
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import redis
from redis.crc import key_slot

Address = tuple[str, int]


class Master(NamedTuple):
    # None for the one server that the URL names.
    address: Address | None
    replicas: int = 0
    first_slot: int = 0


# In the order of their slots.
Masters = tuple[Master, ...]
# Asks one sentinel or node, with a function that sends it a command.
Survey = Callable[[Address, Callable[..., Any]], Masters]


def master_of(key: str, masters: Masters) -> Master:
    if len(masters) == 1:
        return masters[0]
    return masters[bisect_right(masters, key_slot(key.encode()), key=lambda master: master.first_slot) - 1]


def ask_sentinel(name: str) -> Survey:
    def survey(_: Address, send: Callable[..., Any]) -> Masters:
        # In this order: across a failover, the old master must never be paired with the new one's replicas.
        replicas = [dict(zip(one[::2], one[1::2], strict=True)) for one in send("SENTINEL", "REPLICAS", name)]
        host, port = send("SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)
        return (Master((host.decode(), int(port)), sum(map(_could_be_promoted, replicas))),)

    return survey


def _could_be_promoted(replica: dict[bytes, bytes]) -> bool:
    # A former master is listed at once, but has no master of its own until Sentinel has demoted it.
    return b"s_down" not in replica[b"flags"] and replica[b"master-port"] != b"0" and replica[b"slave-priority"] != b"0"


def ask_cluster(asked: Address, send: Callable[..., Any]) -> Masters:
    nodes = [line.split() for line in send("CLUSTER", "NODES").splitlines()]
    replicas = Counter(master for _, _, flags, master, *_ in nodes if b"fail" not in flags.split(b","))
    masters = [
        Master(((host or b"").decode() or asked[0], port), replicas[node], first_slot)
        for first_slot, _, (host, port, node, *_), *_ in send("CLUSTER", "SLOTS")
    ]
    if not masters:
        raise redis.ResponseError("The cluster has no slots assigned.")
    return tuple(sorted(masters, key=lambda master: master.first_slot))


class Lookout:
    """Keeps asking, in the background, so that no request waits its way through a list of frozen servers."""

    def __init__(self, connections: dict[Address, Any], survey: Survey, every: float) -> None:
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
                threading.Thread(target=self._run, name="redis-lookout", daemon=True).start()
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
            self._surveyed.set()
            self._nudged.wait(self._every)
            self._nudged.clear()
        for _, connection in self._connections:
            connection.disconnect()

    def _ask(self, address: Address, connection: Any) -> bool:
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
