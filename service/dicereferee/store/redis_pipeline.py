"""One connection that carries all of a worker's commands.

Those that arrive together leave together, so under load Redis flushes its log once for many moves.
"""

import queue
import threading
from typing import Any

import hiredis
import redis

Command = tuple[str | bytes | int, ...]
_Call = tuple[Command, queue.SimpleQueue[Any]]


class Pipeline:
    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._calls: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self._starting = threading.Lock()
        self._sender: threading.Thread | None = None

    def send(self, command: Command) -> Any:
        if self._sender is None:
            self._start()
        answer: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._calls.put((command, answer))
        reply = answer.get()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        with self._starting:
            if self._sender:
                self._calls.put(None)
                self._sender.join()
                self._sender = None

    def _start(self) -> None:
        # On first use, because a thread does not cross a fork.
        with self._starting:
            if self._sender is None:
                self._sender = threading.Thread(target=self._run, name="redis-pipeline", daemon=True)
                self._sender.start()

    def _run(self) -> None:
        while True:
            taken = [self._calls.get(), *self._waiting()]
            try:
                replies = self._exchange([call[0] for call in taken if call])
            except Exception as error:
                self._connection.disconnect()
                # Those who queued meanwhile hear now, rather than wait out a second timeout.
                taken += self._waiting()
                replies = [redis.RedisError(str(error)) for _ in taken]
            for (_, answer), reply in zip(filter(None, taken), replies, strict=False):
                answer.put(reply)
            if None in taken:
                self._connection.disconnect()
                return

    def _waiting(self) -> list[_Call | None]:
        return [self._calls.get_nowait() for _ in range(self._calls.qsize())]

    def _exchange(self, commands: list[Command]) -> list[Any]:
        if not commands:
            return []
        packed = [b"".join(map(hiredis.pack_command, commands))]  # type: ignore[arg-type]
        try:
            return self._round_trip(packed, len(commands))
        except redis.ConnectionError:
            # Sending again is safe, since a commit recognises itself.
            self._connection.disconnect()
            return self._round_trip(packed, len(commands))

    def _round_trip(self, packed: list[bytes], count: int) -> list[Any]:
        if not self._connection.is_connected:
            # Sending would connect by itself, but without asking Sentinel where the master is.
            self._connection.connect()
        self._connection.send_packed_command(packed, check_health=False)
        replies = []
        for _ in range(count):
            try:
                replies.append(self._connection.read_response())
            except redis.ResponseError as refusal:
                replies.append(refusal)
        if any(isinstance(reply, redis.ReadOnlyError) for reply in replies):
            # The master has been demoted, and its address may lead to the new one by now.
            self._connection.disconnect()
        return replies
