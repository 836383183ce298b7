"""A client's socket, as the worker hands it to gunicorn."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent

from dicereferee.fairness import PAUSE_SECONDS

# In chunks of one byte, this much takes gunicorn about 15 ms to read.
MOST_BYTES_AT_ONCE = 8192
_READABLE = 1


class Connection:
    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self._reads = 0
        self._holding = False
        self._headers = b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.sock, name)

    def recv(self, size: int) -> bytes:
        # A socket that always has more never waits by itself. Most requests are one read, or two.
        self._reads += 1
        if self._reads > 2:
            gevent.sleep(PAUSE_SECONDS)
        return self.sock.recv(min(size, MOST_BYTES_AT_ONCE))

    def sendall(self, data: bytes) -> None:
        if self._holding:
            self._holding, self._headers = False, data
        else:
            data, self._headers = self._headers + data, b""
            self.sock.sendall(data)

    @contextmanager
    def replying(self) -> Iterator[None]:
        """Holds the reply's headers back, to send them with the start of its body."""
        self._holding = True
        try:
            yield
        finally:
            self._holding, self._reads = False, 0
            if self._headers:
                self.sendall(b"")

    @contextmanager
    def on_hangup(self, hung_up: Callable[[], None]) -> Iterator[None]:
        """Calls back if the client closes the connection. The callback must not wait for anything."""

        def look() -> None:
            watcher.stop()
            with suppress(OSError):
                # Anything else is the client's next request.
                if self.sock.recv(1, socket.MSG_PEEK):
                    return
            hung_up()

        watcher = gevent.get_hub().loop.io(self.sock.fileno(), _READABLE)
        watcher.start(look)
        try:
            yield
        finally:
            watcher.close()
