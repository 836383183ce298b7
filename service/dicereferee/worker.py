"""Gunicorn's gevent worker, made fair, quick to stop, and discreet about bad requests."""

import contextlib
import json
import secrets
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import gevent
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

STOP_POLL_SECONDS = 0.2
# A client that takes nothing for this long has stopped reading.
WRITE_SECONDS = 30

_BAD_HTTP = (
    (errors.LimitRequestLine, 414, "address_too_long", "Send an address of at most 8,000 bytes."),
    (errors.LimitRequestHeaders, 431, "headers_too_large", "Send at most 100 headers of 8,000 bytes each."),
    (
        (errors.ParseException, OSError),
        400,
        "invalid_http",
        "The request line or a header is not valid HTTP.",
    ),
    (BaseException, 500, "internal_error", "The fault is the server's."),
)


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self._idle: dict[Any, Any] = {}
        gevent.spawn(self._wind_down)
        super().run()

    @contextlib.contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Wraps the wait for a connection's next request."""
        with super().timeout_ctx() as timeout:
            self._idle[gevent.getcurrent()] = timeout
            try:
                yield
            finally:
                del self._idle[gevent.getcurrent()]

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        sock.settimeout(WRITE_SECONDS)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None
        sock.settimeout(None)
        # A busy keep-alive connection would otherwise never give the others a turn.
        gevent.sleep(0)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Gunicorn's own would answer in HTML, and log the offending line with any token in it."""
        if not isinstance(exc, Exception):
            return
        status, code, detail = next(row[1:] for row in _BAD_HTTP if isinstance(exc, row[0]))
        request_id, title = secrets.token_hex(8), HTTPStatus(status).phrase
        fields = {"request_id": request_id, "status": status}
        self.log.warning("Could not read a request: %s", type(exc).__name__, extra=fields)
        body = json.dumps({"title": title, "code": code, "detail": detail} | fields)
        head = f"Content-Type: application/problem+json\r\nContent-Length: {len(body)}\r\nConnection: close"
        with contextlib.suppress(OSError):
            client.sendall(f"HTTP/1.1 {status} {title}\r\n{head}\r\n\r\n{body}".encode())

    def _wind_down(self) -> None:
        """Streams and idle connections would hold a stopping worker for its whole grace period."""
        while self.alive:
            gevent.sleep(STOP_POLL_SECONDS)
        self.wsgi.extensions["dicereferee"].waiters.close()
        while True:
            # Only those idle for a whole pause: the others may have a request on its way.
            idle = dict(self._idle)
            gevent.sleep(STOP_POLL_SECONDS)
            for greenlet, timeout in idle.items():
                if self._idle.get(greenlet) is timeout:
                    greenlet.kill(timeout, block=False)
