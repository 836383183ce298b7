"""A group of operations, served over HTTP."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar, Unpack

from flask import Flask, Response, request
from werkzeug.routing import BaseConverter

from dicereferee.api.http.access import check_api_key, seat_token, valid_api_key
from dicereferee.api.http.operation import Call, Contract, Handler, Operation
from dicereferee.api.http.reading import MOST_BYTES, read_body, read_headers, read_query
from dicereferee.api.http.replies import cacheable, no_content, reply
from dicereferee.api.http.shapes import Texts
from dicereferee.engine.engine import Engine

H = TypeVar("H", bound=Handler)

_NO_QUERY = Texts()


class Resource:
    def __init__(self, name: str, description: str, wrap_call: Callable[[Call], object] = lambda call: call) -> None:
        """`wrap_call` makes what this resource's handlers get as `call`."""
        self.name, self.description, self.wrap_call = name, description, wrap_call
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


def add_routes(app: Flask, resources: Iterable[Resource], engine: Engine) -> None:
    operations = app.extensions["operations"] = {}
    for resource in resources:
        app.url_map.converters |= resource.converters
        for one in resource.operations:
            operations[one.name] = one
            app.add_url_rule(one.path, one.name, partial(_serve, one, engine), methods=[one.method])


def _serve(operation: Operation, engine: Engine, **path_parameters: object) -> Response:
    settings, contract = engine.settings, operation.contract
    if operation.access == "key":
        check_api_key(request, settings.api_keys)
    token = seat_token(request, operation.access) if operation.access in ("token", "stream") else ""
    loaded, body = None, {}
    if operation.shape and "query" in contract:
        loaded = read_query(request, operation.shape)
    elif request.query_string and operation.access != "open":
        read_query(request, _NO_QUERY)
    if operation.shape and "body" in contract:
        body = read_body(request, settings.request_seconds, contract.get("most_bytes", MOST_BYTES))
        loaded = operation.shape.load(body)
    headers, api_key = read_headers(request, operation.headers), valid_api_key(request, settings.api_keys)

    call = Call(engine, request.path, path_parameters, body, headers, token, api_key)
    result = operation.perform(loaded, call)
    if isinstance(result, Response):
        return result
    if result is None:
        return no_content()
    return cacheable(result) if "cacheable" in contract else reply(result, operation.status)
