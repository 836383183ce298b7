"""A client's socket, as the worker hands it to gunicorn."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent.socket

from dicereferee.fair_shares.holdings import Holding, send_all
from dicereferee.fair_shares.turns import PAUSE_SECONDS

# In chunks of one byte, this much takes gunicorn about 15 ms to read.
MOST_BYTES_AT_ONCE = 8192
_READABLE = 1


class Connection:
    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self._readable = gevent.get_hub().loop.io(sock.fileno(), _READABLE)
        self._request, self._request_bytes = Holding(sock), 0
        self._has_waited = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self.sock, name)

    def recv(self, size: int) -> bytes:
        # gevent waits only if there is nothing to read, so a client that always has more would keep the others out.
        gevent.socket.wait(self._readable, self.sock.gettimeout())
        self._has_waited = True
        data = self.sock.recv(min(size, MOST_BYTES_AT_ONCE))
        self._request_bytes += len(data)
        self._request.hold(self._request_bytes)
        return data

    def take_turn(self) -> None:
        """Requests that came in one read have not waited for the other clients."""
        if not self._has_waited:
            gevent.sleep(PAUSE_SECONDS)
        self._has_waited = False

    def end_request(self) -> None:
        self._request_bytes = 0
        self._request.hold(0)

    def release(self) -> None:
        self.end_request()
        self._readable.close()

    def sendall(self, data: bytes) -> None:
        send_all(self.sock, data)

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
