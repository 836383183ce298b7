"""A WebSocket on the connection that gunicorn hands over. The protocol is the `websockets` library's."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import gevent
import gevent.socket
from gevent.event import Event
from gevent.lock import Semaphore
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from dicereferee.fair_shares.holdings import FREE_BYTES, Holding, send_all
from dicereferee.fair_shares.turns import taking_turns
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
        # The message in hand: its frames so far, the bytes of a frame that is not whole yet, and when it is due.
        self._message, self._is_text, self._unparsed = bytearray(), False, 0
        self._due: float | None = None
        self._holding = Holding(sock)
        # Whether this side has asked to close.
        self.is_leaving = False

    @property
    def _is_open(self) -> bool:
        return self._protocol.state is State.OPEN

    def listen(self, hear: Callable[[bytes], None]) -> None:
        """Hands over each message, until either side closes the socket or the client stops answering."""
        self._sock.settimeout(None)
        pinger = gevent.spawn_later(self._settings.heartbeat_seconds, self._ping)
        try:
            while self._read(hear):
                pass
            if self._protocol.parser_exc or self.is_leaving:
                self._linger()
        finally:
            pinger.kill(block=False)
            self._readable.close()
            self._let_go()

    def send(self, text: bytes) -> None:
        with self._writing:
            if self._is_open:
                self._protocol.send_text(text)
                self._flush()

    def close(self, code: CloseCode, reason: str = "") -> None:
        self.is_leaving = True
        with self._writing:
            if self._is_open:
                self._protocol.send_close(code, reason)
                self._flush()

    def drop(self) -> None:
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)

    def _let_go(self) -> None:
        """The protocol refers to itself, so its buffers would otherwise last until the next full collection."""
        self._protocol.parser.close()
        self._protocol.reader.discard()
        self._protocol.parser_exc, self._message = None, bytearray()
        self._holding.hold(0)

    def _read(self, hear: Callable[[bytes], None]) -> bool:
        """Says whether there may be more."""
        data = self._receive()
        if self._due and time.monotonic() > self._due:
            return self._fail(CloseCode.POLICY_VIOLATION, "A message took too long to arrive.")
        if not data:
            return False
        self._unparsed += len(data)
        # Twice over, since the parser keeps a copy of its last frame.
        self._holding.hold(2 * (held := len(self._message) + self._unparsed))
        with self._writing:
            self._protocol.receive_data(data)
        for frame in taking_turns(cast("list[Frame]", self._protocol.events_received())):
            self._heard.set()
            self._unparsed = 0
            if frame.opcode in DATA_OPCODES and not self._take(frame, hear):
                return self._fail(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            if not self._message:
                self._due = None
        if self._message or self._unparsed:
            self._due = self._due or time.monotonic() + self._settings.request_seconds
        with self._writing:
            if held > FREE_BYTES and not self._due and self._is_open:
                # The pong takes that frame's place.
                self._protocol.send_ping(b"")
            # Only now, so that a client whose Close is echoed knows that all it sent before was played.
            self._flush()
        return not self._protocol.parser_exc

    def _take(self, frame: Frame, hear: Callable[[bytes], None]) -> bool:
        """False for text that is not UTF-8."""
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._message += frame.data
        if frame.fin:
            message, self._message = bytes(self._message), bytearray()
            try:
                if self._is_text:
                    message.decode()
            except UnicodeDecodeError:
                return False
            hear(message)
        return True

    def _fail(self, code: CloseCode, reason: str) -> bool:
        self._message = bytearray()
        self.close(code, reason)
        return False

    def _receive(self) -> bytes:
        # Even if there is more to read, so that a flood lets the others in.
        try:
            gevent.socket.wait(self._readable, self._due and max(self._due - time.monotonic(), 0) + 0.01)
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
                if self._is_open:
                    self._protocol.send_ping(b"")
                    self._flush()
            return bool(self._heard.wait())
        return False

    def _linger(self) -> None:
        """Hanging up on unread bytes resets the connection, and the client would never read why it was closed."""
        self._due = None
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
