"""A WebSocket on the connection that gunicorn hands over. The protocol is the `websockets` library's."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import State
from websockets.server import ServerProtocol

from dicereferee.fairness import taking_turns
from dicereferee.serving.connection import send_all
from dicereferee.settings import Settings

# Past this a message is not even read, and the socket is closed with 1009.
MOST_MESSAGE_BYTES = 2**20
# Little enough that a flood of tiny frames is parsed in a few milliseconds.
BYTES_AT_ONCE = 8192
_READABLE = 1


def open_protocol() -> ServerProtocol:
    """Gunicorn has read the handshake, so the first bytes that this sees are frames."""
    return ServerProtocol(state=State.OPEN, max_size=MOST_MESSAGE_BYTES)


class Wire:
    """One greenlet reads it, and any may send."""

    def __init__(self, protocol: ServerProtocol, sock: socket.socket, settings: Settings) -> None:
        self._protocol, self._sock, self._settings = protocol, sock, settings
        self._writing, self._heard = Semaphore(), Event()
        self._readable = gevent.get_hub().loop.io(sock.fileno(), _READABLE)

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN

    def messages(self) -> Iterator[bytes]:
        """Until either side closes the socket, or the client stops answering."""
        self._sock.settimeout(None)
        message, pinger = bytearray(), gevent.spawn_later(self._settings.heartbeat_seconds, self._ping)
        try:
            for frame in self._frames():
                self._heard.set()
                if frame.opcode in DATA_OPCODES:
                    message += frame.data
                    if frame.fin:
                        yield bytes(message)
                        message.clear()
        finally:
            pinger.kill(block=False)
            self._readable.close()

    def send(self, text: bytes) -> None:
        with self._writing:
            if self.is_open:
                self._protocol.send_text(text)
                self._flush()

    def close(self, code: CloseCode) -> None:
        with self._writing:
            if self.is_open:
                self._protocol.send_close(code)
                self._flush()

    def drop(self) -> None:
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)

    def _frames(self) -> Iterator[Frame]:
        while data := self._receive():
            with self._writing:
                self._protocol.receive_data(data)
                self._flush()
            yield from taking_turns(cast("list[Frame]", self._protocol.events_received()))
            if self._protocol.parser_exc:
                self._linger()
                return

    def _receive(self) -> bytes:
        # Even if there is more to read, so that a flood lets the others in.
        gevent.get_hub().wait(self._readable)
        try:
            return self._sock.recv(BYTES_AT_ONCE)
        except OSError:
            return b""

    def _ping(self) -> None:
        """A client that has stopped reading cannot answer either, so this also drops one that stalls."""
        while self._answers_a_ping():
            self._heard.clear()
            gevent.sleep(self._settings.heartbeat_seconds)
        self.drop()

    def _answers_a_ping(self) -> bool:
        with gevent.Timeout(self._settings.request_seconds, False):
            with self._writing:
                if self.is_open:
                    self._protocol.send_ping(b"")
                    self._flush()
            return bool(self._heard.wait())
        return False

    def _linger(self) -> None:
        """Hanging up on unread bytes resets the connection, and the client would never read why it was closed."""
        with gevent.Timeout(1, False):
            while self._receive():
                pass

    def _flush(self) -> None:
        try:
            for data in self._protocol.data_to_send():
                if data:
                    send_all(self._sock, data)
                else:
                    self._sock.shutdown(socket.SHUT_WR)
        except OSError:
            # The client has gone. This also ends the reader.
            self.drop()
