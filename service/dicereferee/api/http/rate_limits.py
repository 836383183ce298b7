"""One rate limit for each caller: an API key, or else a client address."""

import logging
import math
import time
from collections.abc import Callable
from typing import Any, NoReturn

from flask import Flask, Request, g, request
from flask_limiter import Limiter, RequestLimit
from limits.storage import MemoryStorage

from dicereferee.api.http.access import caller
from dicereferee.api.http.problems import Problem
from dicereferee.engine.errors import StoreDown
from dicereferee.settings import Settings

# After the store fails, each worker counts by itself for this long before it tries again.
ALONE_SECONDS = 5

CountRequest = Callable[[str, int], tuple[int, float]]

_log = logging.getLogger(__name__)
_UNLIMITED = (
    "service.get_health",
    "service.get_readiness",
    "service.get_metrics",
    "service.get_openapi_json",
    "service.get_openapi_yaml",
)


class _SharedCounts(MemoryStorage):
    """Counts in the games' store, whichever that is, and in memory while it is down."""

    STORAGE_SCHEME = ["dicereferee"]  # noqa: RUF012 - how `limits` registers a storage

    def __init__(self, uri: str, count: CountRequest, wrap_exceptions: bool = False) -> None:
        super().__init__(uri, wrap_exceptions)
        self._count = count
        self._alone_until = 0.0

    def incr(self, key: str, expiry: float, amount: int = 1) -> int:
        if time.monotonic() >= self._alone_until:
            try:
                count, seconds_left = self._count(key, math.ceil(expiry))
            except StoreDown as error:
                self._alone_until = time.monotonic() + ALONE_SECONDS
                _log.warning("Rate limits are counted by each worker for now. %s", error)
            else:
                # Kept for Retry-After, to save asking the store again.
                g.window_ends = time.time() + seconds_left
                return count
        return super().incr(key, expiry, amount)

    def get_expiry(self, key: str) -> float:
        return float(g.get("window_ends") or super().get_expiry(key))


def limit_rates(app: Flask, settings: Settings, count: CountRequest) -> None:
    options: dict[str, Any] = {"count": count}
    # The app holds only a weak reference to its limiter.
    app.extensions["dicereferee.limiter"] = Limiter(
        lambda: caller(request, settings),
        app=app,
        application_limits=[settings.rate_limit or ""],
        application_limits_exempt_when=_is_unlimited,
        storage_uri="dicereferee://",
        storage_options=options,
        on_breach=_refuse,
    )


def count_request(app: Flask, handshake: Request) -> None:
    """Counts a frame on a socket as one more request from whoever opened it."""
    if "dicereferee.limiter" in app.extensions:
        with app.request_context(dict(handshake.environ)):
            app.preprocess_request()


def _is_unlimited() -> bool:
    return request.method == "OPTIONS" or request.endpoint in _UNLIMITED or request.blueprint == "pages"


def _refuse(breached: RequestLimit) -> NoReturn:
    seconds = max(math.ceil(breached.window.reset_time - time.time()), 1)
    detail = f"The limit is {breached.limit}. Try again in {seconds} s."
    raise Problem(429, "rate_limited", detail, {"Retry-After": str(seconds)})
