"""An operation's contract, stated once: the checks and the spec are both made from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import msgspec
from flask import Request, Response
from marshmallow import Schema, ValidationError

from dicereferee.api.access import Access, check_api_key, seat_token
from dicereferee.api.fields import Text
from dicereferee.api.reading import read_body, read_query
from dicereferee.api.shapes import Shape
from dicereferee.play.receipts import Attempt
from dicereferee.settings import Settings

View = Callable[..., Response]

IDEMPOTENCY_KEY = Text(
    "Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for each move, "
    "and keep it as secret as a token.",
    least=16,
    most=255,
    pattern="^[!-~]{16,255}$",
    expected="Must be printable ASCII with no spaces, such as a UUID.",
)
_NO_QUERY = Shape()


@dataclass(frozen=True, kw_only=True)
class Operation:
    body: Shape | None = None
    query: Shape | None = None
    reply: type[Schema] | None = None
    status: int = 200
    content_type: str = "application/json"
    access: Access = "key"
    # Whether it changes a game, and so takes an Idempotency-Key.
    keyed: bool = False
    cacheable: bool = False
    # Statuses beyond those that follow from the fields above.
    errors: tuple[int, ...] = ()
    example: dict[str, Any] | None = None
    headers: dict[str, Text] = field(default_factory=dict)
    links: dict[str, Any] = field(default_factory=dict)

    def arguments(self, request: Request, settings: Settings) -> dict[str, Any]:
        """The view's keyword arguments: the fields of the body and query, with `token` and `attempt`."""
        if self.access == "open":
            return {}
        if self.access == "key":
            check_api_key(request, settings.api_keys)
        token = seat_token(request, self.access) if self.access in ("token", "stream") else None
        arguments = {}
        if self.query or request.query_string:
            arguments = read_query(request, self.query or _NO_QUERY)
        if self.body:
            arguments = read_body(request, self.body, settings.request_seconds)
        if self.keyed:
            arguments["attempt"] = _attempt(request, arguments)
        for name, header in self.headers.items():
            arguments[name.lower().replace("-", "_")] = _read_header(request, name, header)
        if token:
            arguments["token"] = token
        return arguments


def _attempt(request: Request, body: dict[str, Any]) -> Attempt:
    key = _read_header(request, "Idempotency-Key", IDEMPOTENCY_KEY)
    if key is None:
        return Attempt.unkeyed()
    return Attempt.keyed(key, request.path + msgspec.json.encode(body, order="sorted").decode())


def _read_header(request: Request, name: str, header: Text) -> str | None:
    text = request.environ.get(f"HTTP_{name.upper().replace('-', '_')}")
    try:
        return None if text is None else str(header.read(text))
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None
