"""A bound on the bytes that a worker keeps for clients who are slow to finish sending, or slow to read."""

import socket
from contextlib import suppress

MOST_BYTES = 48 * 2**20
# Any connection may hold this much, so that ordinary play is never cut off.
FREE_BYTES = 8192

# Oldest first.
_held: dict["Holding", int] = {}


class Holding:
    def __init__(self, sock: socket.socket) -> None:
        self._sock = sock

    def hold(self, size: int) -> None:
        """Past the bound, whoever has held their bytes longest is cut off. An honest client is soon done."""
        if size <= FREE_BYTES:
            _held.pop(self, None)
            return
        _held[self] = size
        while sum(_held.values()) > MOST_BYTES:
            del _held[oldest := next(iter(_held))]
            with suppress(OSError):
                oldest._sock.shutdown(socket.SHUT_RDWR)


def send_all(sock: socket.socket, data: bytes) -> None:
    # One `send` is nearly always enough, and much cheaper than gevent's `sendall`.
    if data and (sent := sock.send(data)) < len(data):
        holding = Holding(sock)
        try:
            holding.hold(len(data))
            sock.sendall(memoryview(data)[sent:])
        finally:
            holding.hold(0)
