"""Turning values into responses."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Response, request

from dicereferee.rules.value import Value

CACHE_SECONDS = 3600


class _Reply(Response):
    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A whole body with its headers set needs none of Werkzeug's last-minute mending.
        if environ["REQUEST_METHOD"] == "HEAD" or self.status_code in (204, 304):
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response  # type: ignore[return-value]


def reply(value: Any, status: int = 200, content_type: str = "application/json") -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return _Reply(body, status, [("Cache-Control", "no-store")], content_type=content_type)


def rolled(value: Value, seed: str) -> Response:
    return reply(msgspec.to_builtins(value) | {"seed": seed})


def cacheable(value: Any, content_type: str = "application/json") -> Response:
    response = reply(value, content_type=content_type)
    # A shared cache would hand a reply to callers who have no key.
    audience = "private" if "X-API-Key" in request.headers else "public"
    response.headers["Cache-Control"] = f"{audience}, max-age={CACHE_SECONDS}"
    response.add_etag()
    return unless_unchanged(response)


def unless_unchanged(response: Response) -> Response:
    """By ETag alone: Werkzeug's own check also reads dates and ranges, and fails on some."""
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    return response


def no_content() -> Response:
    response = reply(b"", 204)
    del response.headers["Content-Type"]
    return response
