"""A request id, a log line and metrics for every request.

All three name the route and never the path or query, so no id, token or name can reach them.
"""

import logging
import os
import time
from collections.abc import Iterable
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess
from werkzeug.routing import Rule

from dicereferee.api.http.problems import PROBLEM_CODE, REQUEST_ID

_log = logging.getLogger("dicereferee.requests")
_METHODS = {"GET", "HEAD", "POST", "DELETE", "OPTIONS"}
_REGISTRY = CollectorRegistry()
_REQUESTS = Counter("dicereferee_requests", "Requests answered.", ["method", "route", "status"], registry=_REGISTRY)
_SECONDS = Histogram(
    "dicereferee_request_seconds",
    "Time until the reply's headers. A long poll's wait is part of it.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=_REGISTRY,
)
WAITERS = Gauge("dicereferee_waiters", "Open streams and long polls.", registry=_REGISTRY, multiprocess_mode="livesum")


class Monitored:
    """WSGI middleware."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ[REQUEST_ID] = os.urandom(8).hex()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            _record(environ, int(status[:3]), time.perf_counter() - started)
            headers += [("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")]
            return start_response(status, headers, exc_info)

        return self._app(environ, start)


def metrics() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    every_worker = CollectorRegistry()
    multiprocess.MultiProcessCollector(every_worker)
    return generate_latest(every_worker)


def _record(environ: WSGIEnvironment, status: int, seconds: float) -> None:
    rule: Rule | None = environ["werkzeug.request"].url_rule
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    route, counter, histogram = _series(method, rule.rule if rule else "unmatched", status)
    counter.inc()
    histogram.observe(seconds)
    if _log.isEnabledFor(logging.INFO):
        fields = {"request_id": environ[REQUEST_ID], "method": method, "route": route, "status": status}
        fields |= {"problem": environ.get(PROBLEM_CODE), "milliseconds": round(seconds * 1000, 2)}
        # Built by hand, since `info` would search the stack for its caller on every request.
        _log.handle(_log.makeRecord(_log.name, logging.INFO, "", 0, "request", (), None, extra=fields))


@cache
def _series(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    """The route as the spec writes it, and its series."""
    steps = [f"{{{step[1:-1].rpartition(':')[2]}}}" if step.startswith("<") else step for step in rule.split("/")]
    route = "/".join(steps)
    return route, _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)
