"""One connection that carries all of a worker's commands to one master.

Those that arrive together leave together, so under load Redis flushes its log, and its replicas answer, once for
many moves.
"""

import queue
import threading
from typing import Any

import hiredis
import redis
from msgspec import Struct

from dicereferee.store.interface import StoreUnfit

Command = tuple[str | bytes | int, ...]

# WAIT covers only what came before this connection's last write, and a read may have seen somebody else's.
_MARK = "#!lua flags=allow-oom\nredis.call('SET', KEYS[1], '', 'PX', 1000)"


def _mark(key: str) -> str:
    """A key in the same slot of a cluster."""
    return f"{key}:mark" if "{" in key else f"dr:mark:{{{key}}}"


class _Call(Struct, frozen=True):
    command: Command
    key: str
    replicas: int
    answer: queue.SimpleQueue[Any]


class Pipeline:
    def __init__(self, connection: Any, replica_seconds: float) -> None:
        self._connection = connection
        self._replica_milliseconds = max(round(replica_seconds * 1000), 1)
        self._calls: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self._starting = threading.Lock()

    def send(self, command: Command, key: str, replicas: int, timeout: float) -> Any:
        """The reply, once that many replicas have caught up with it."""
        # On first use, because a thread does not cross a fork. The lock is never released.
        if not self._starting.locked() and self._starting.acquire(blocking=False):
            threading.Thread(target=self._run, name="redis-pipeline", daemon=True).start()
        answer: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._calls.put(_Call(command, key, replicas, answer))
        try:
            reply = answer.get(timeout=max(timeout, 0))
        except queue.Empty:
            raise redis.TimeoutError("Redis did not answer in time.") from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        self._calls.put(None)

    def _run(self) -> None:
        while True:
            taken = [self._calls.get(), *self._waiting()]
            try:
                replies = self._exchange([call for call in taken if call])
            except Exception as error:
                self._connection.disconnect()
                # Those who queued meanwhile hear now, rather than wait out a second timeout.
                taken += self._waiting()
                replies = [redis.RedisError(str(error)) for _ in taken]
            for call, reply in zip(filter(None, taken), replies, strict=False):
                call.answer.put(reply)
            if None in taken:
                self._connection.disconnect()
                return

    def _waiting(self) -> list[_Call | None]:
        return [self._calls.get_nowait() for _ in range(self._calls.qsize())]

    def _exchange(self, calls: list[_Call]) -> list[Any]:
        commands, replicas = [call.command for call in calls], max([call.replicas for call in calls], default=0)
        if not replicas:
            return self._round_trip(commands) if calls else []
        # All of them, and not a majority: a planned failover may promote any.
        waiting: list[Command] = [
            ("EVAL", _MARK, 1, _mark(calls[-1].key)),
            ("WAIT", replicas, self._replica_milliseconds),
        ]
        *replies, marked, caught_up = self._round_trip(commands + waiting)
        refusal = next((reply for reply in (marked, caught_up) if isinstance(reply, Exception)), None)
        if refusal is None and caught_up < replicas:
            refusal = StoreUnfit(
                f"Only {caught_up} of {replicas} Redis replicas answer. Play goes on once a failover is over, "
                "or the replica has caught up or been marked as down."
            )
        return [refusal] * len(replies) if refusal else replies

    def _round_trip(self, commands: list[Command]) -> list[Any]:
        packed = [b"".join(map(hiredis.pack_command, commands))]  # type: ignore[arg-type]
        try:
            replies = self._send_packed(packed, len(commands))
        except redis.ConnectionError:
            # Sending again is safe, since a commit that was made is no longer on top of its parent.
            self._connection.disconnect()
            replies = self._send_packed(packed, len(commands))
        if redis.ReadOnlyError in map(type, replies):
            # The master has been demoted, and its address may lead to the new one by now.
            self._connection.disconnect()
        return replies

    def _send_packed(self, packed: list[bytes], count: int) -> list[Any]:
        self._connection.send_packed_command(packed, check_health=False)
        replies = []
        for _ in range(count):
            try:
                replies.append(self._connection.read_response())
            except redis.ResponseError as refusal:
                replies.append(refusal)
        return replies
