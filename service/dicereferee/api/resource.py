"""A group of routes, each of which declares its contract."""

import inspect
from collections.abc import Callable
from typing import Any

from flask import Response, request
from flask_smorest import Blueprint

from dicereferee.api.access import venue
from dicereferee.api.operation import Operation, View
from dicereferee.api.operation_spec import describe


class Resource:
    def __init__(self, name: str, description: str) -> None:
        self.blueprint = Blueprint(name, __name__, description=description)

    def get(self, path: str, **contract: Any) -> Callable[[View], View]:
        return self._route("GET", path, Operation(**contract))

    def post(self, path: str, **contract: Any) -> Callable[[View], View]:
        return self._route("POST", path, Operation(**contract))

    def delete(self, path: str, **contract: Any) -> Callable[[View], View]:
        return self._route("DELETE", path, Operation(status=204, **contract))

    def _route(self, method: str, path: str, operation: Operation) -> Callable[[View], View]:
        """The view's name is the operation's id, and its docstring the summary and description."""

        def register(view: View) -> View:
            def checked(**path_arguments: Any) -> Response:
                # Resolved once, since every use of the proxy costs a look-up.
                current = request._get_current_object()  # type: ignore[attr-defined]
                return view(**path_arguments, **operation.arguments(current, venue().settings))

            spec = describe(operation, view.__name__, inspect.getdoc(view) or "")
            self.blueprint.add_url_rule(path, view.__name__, self.blueprint.doc(**spec)(checked), methods=[method])
            return view

        return register
