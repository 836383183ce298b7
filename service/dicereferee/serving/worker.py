"""Gunicorn's gevent worker, made fair, quick to stop, and discreet about bad requests."""

import contextlib
import gc
import json
import secrets
import socket
from typing import Any

import gevent
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from dicereferee.api.http.statuses import TITLES
from dicereferee.serving.connection import Connection

PAUSE_SECONDS = 0.2
# A client that takes nothing for this long has stopped reading.
WRITE_SECONDS = 30

_BAD_HTTP = (
    (errors.LimitRequestLine, 414, "address_too_long", "Send an address of at most 8,000 bytes."),
    (errors.LimitRequestHeaders, 431, "headers_too_large", "Send at most 100 headers of 8,000 bytes each."),
    ((errors.ParseException, OSError), 400, "invalid_http", "The request line or a header is not valid HTTP."),
    (BaseException, 500, "internal_error", "The fault is the server's."),
)


class Worker(GeventWorker):  # type: ignore[misc]
    def load_wsgi(self) -> None:
        # The app will never be garbage, so the collector need not look at it while it loads, or after.
        gc.disable()
        super().load_wsgi()
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()

    def run(self) -> None:
        # gevent would otherwise keep a stack trace of where each greenlet was started.
        gevent.config.track_greenlet_tree = False
        # The connections that are between requests.
        self._idle: set[Connection] = set()
        gevent.spawn(self._stop_promptly)
        super().run()

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        self._idle.add(connection := Connection(client))
        try:
            super().handle(listener, connection, addr)
        finally:
            self._idle.discard(connection)
            connection.release()

    def handle_request(self, listener_name: Any, req: Any, sock: Connection, addr: Any) -> None:
        self._idle.discard(sock)
        sock.take_turn()
        sock.settimeout(WRITE_SECONDS)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None
        sock.settimeout(None)
        sock.end_request()
        self._idle.add(sock)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Gunicorn's own would answer in HTML, and log the offending line with any token in it."""
        if not isinstance(exc, Exception):
            return
        status, code, detail = next(row[1:] for row in _BAD_HTTP if isinstance(exc, row[0]))
        request_id, title = secrets.token_hex(8), TITLES[status]
        fields = {"request_id": request_id, "status": status}
        self.log.warning("Could not read a request: %s", type(exc).__name__, extra=fields)
        body = json.dumps({"title": title, "code": code, "detail": detail} | fields)
        head = f"Content-Type: application/problem+json\r\nContent-Length: {len(body)}\r\nConnection: close"
        with contextlib.suppress(OSError):
            client.sendall(f"HTTP/1.1 {status} {title}\r\n{head}\r\n\r\n{body}".encode())

    def _stop_promptly(self) -> None:
        """Streams and idle connections would hold a stopping worker for its whole grace period."""
        while self.alive:
            gevent.sleep(PAUSE_SECONDS)
        self.wsgi.extensions["dicereferee"].waiters.close()
        while True:
            # One that has only just connected is given time to send its request.
            waiting = set(self._idle)
            gevent.sleep(PAUSE_SECONDS)
            for connection in waiting & self._idle:
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RD)
