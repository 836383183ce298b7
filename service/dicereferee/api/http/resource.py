"""A group of operations, served over HTTP."""

from collections.abc import Callable
from typing import TypeVar, Unpack

from flask import Request, Response
from werkzeug.routing import BaseConverter

from dicereferee.api.http.access import check_api_key, seat_token, valid_api_key
from dicereferee.api.http.operation import Call, Contract, Handler, Operation
from dicereferee.api.http.reading import read_body, read_headers, read_query
from dicereferee.api.http.replies import cacheable, no_content, reply
from dicereferee.api.http.shapes import Shape
from dicereferee.engine.venue import Venue
from dicereferee.fairness import give_way

H = TypeVar("H", bound=Handler)

_NO_QUERY = Shape()


class Resource:
    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description
        self.operations: list[Operation] = []
        # For the parameters in its paths. Each has a `json_schema`.
        self.converters: dict[str, type[BaseConverter]] = {}

    def get(self, path: str, **contract: Unpack[Contract]) -> Callable[[H], H]:
        return self.route("GET", path, contract)

    def post(self, path: str, **contract: Unpack[Contract]) -> Callable[[H], H]:
        return self.route("POST", path, contract)

    def route(self, method: str, path: str, contract: Contract) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.operations.append(Operation(method, path, contract, handler, self.wrap_call))
            return handler

        return register

    def wrap_call(self, call: Call) -> object:
        """What this resource's handlers get as `call`."""
        return call


def serve(operation: Operation, request: Request, venue: Venue) -> Response:
    """Gives way between stages, so a busy worker does each for all its requests while that code is in the cache."""
    give_way()
    settings, contract = venue.settings, operation.contract
    if operation.access == "key":
        check_api_key(request, settings.api_keys)
    token = seat_token(request, operation.access) if operation.access in ("token", "stream") else ""
    loaded, body = None, {}
    if operation.shape and "query" in contract:
        loaded = read_query(request, operation.shape)
    elif request.query_string and operation.access != "open":
        read_query(request, _NO_QUERY)
    if operation.shape and "body" in contract:
        body = read_body(request, settings.request_seconds)
        loaded = operation.shape.load(body)
    headers, api_key = read_headers(request, operation.headers), valid_api_key(request, settings.api_keys)

    give_way()
    call = Call(venue, request.path, request.view_args or {}, body, headers, token, api_key)
    result = operation.perform(loaded, call)
    give_way()
    if isinstance(result, Response):
        return result
    if result is None:
        return no_content()
    return cacheable(result) if "cacheable" in contract else reply(result, operation.status)
