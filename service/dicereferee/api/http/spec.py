"""Registers the routes, and builds the OpenAPI document from their schemas."""

from collections.abc import Callable, Iterable
from importlib.resources import files
from types import NoneType
from typing import Any

import gevent
import msgspec
import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask, Response, request
from flask_smorest import Api, Blueprint
from marshmallow import Schema

from dicereferee import __version__
from dicereferee.api.http.operation import Operation
from dicereferee.api.http.operation_spec import describe, error_responses
from dicereferee.api.http.problems import ProblemBody
from dicereferee.api.http.reply_schemas import JsonSchema, described, object_schema, schema_of
from dicereferee.api.http.resource import Resource, serve
from dicereferee.engine.venue import Venue

_SECURITY_SCHEMES = {
    "seat_token": {"type": "http", "scheme": "bearer", "description": "A seat's token in one game."},
    "spectator_token": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "The spectator's token, for an EventSource, which cannot send a header.",
    },
    "api_key": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "Needed only if the server has been given API keys.",
    },
}


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> JsonSchema:
        made: JsonSchema = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        return described(made, type(schema)) | dict(schema.json_schema())

    def metadata2properties(self, field: Any, **_: object) -> JsonSchema:
        """apispec passes on only the keywords that OpenAPI 3.0 had."""
        return dict(field.metadata)


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Api(Api):  # type: ignore[misc]
    # A `default` response would make every status a documented one.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_pagination_header(self) -> None:
        """Nothing here is paged by a header."""

    def _register_responses(self) -> None:
        for name, response in error_responses().items():
            self.spec.components.response(name, response, lazy=True)


def register_routes(app: Flask, resources: Iterable[Resource], venue: Venue) -> None:
    app.config.update(API_TITLE="Dice Referee", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    info = {
        "summary": "Tabletop RPG rules, hidden dice included.",
        "description": (files(__package__) / "guide.md").read_text("utf-8"),
        "license": {"name": "MIT", "identifier": "MIT"},
    }
    options = {"marshmallow_plugin": _Plugin(_schema_name), "info": info, "servers": [{"url": "/"}]}
    api = _Api(app, spec_kwargs=options)
    replies: dict[str, type | None] = {}

    def refer(name: str, record: type | None) -> JsonSchema:
        assert replies.setdefault(name, record) is record, f"Two replies are called {name}."
        return {"$ref": f"#/components/schemas/{name}"}

    schema_of(ProblemBody, refer)
    operations = app.extensions["operations"] = {}
    for name, scheme in _SECURITY_SCHEMES.items():
        api.spec.components.security_scheme(name, scheme)
    for resource in resources:
        for name, converter in resource.converters.items():
            app.url_map.converters[name] = converter
            api.register_converter(converter, lambda one: dict(one.json_schema))
        blueprint = Blueprint(resource.name, __name__, description=resource.description)
        for operation in resource.operations:
            reply = None if operation.reply in (Response, NoneType) else schema_of(operation.reply, refer)
            spec = describe(operation, reply, api.ma_plugin.converter.field2property)
            view = blueprint.doc(**spec)(_view(operation, venue))
            blueprint.add_url_rule(operation.path, operation.name, view, methods=[operation.method])
            operations[f"{resource.name}.{operation.name}"] = operation
        api.register_blueprint(blueprint)
    # A value that requests take too is described already, by the request's schema of the same name.
    while left := [name for name in replies if name not in api.spec.components.schemas]:
        api.spec.components.schema(left[0], object_schema(replies[left[0]], refer))
    app.extensions["openapi"] = msgspec.json.encode(api.spec.to_dict())


def _view(operation: Operation, venue: Venue) -> Callable[..., Response]:
    # The request is resolved once, since every use of the proxy costs a look-up.
    return lambda **_: serve(operation, request._get_current_object(), venue)  # type: ignore[attr-defined]


def openapi_json(app: Flask) -> bytes:
    return bytes(app.extensions["openapi"])


def openapi_yaml(app: Flask) -> str:
    if "openapi.yaml" not in app.extensions:
        document = msgspec.json.decode(openapi_json(app))
        first = {name: document.pop(name) for name in ("openapi", "info", "servers", "tags")}
        style = {"Dumper": _Dumper, "sort_keys": False, "allow_unicode": True, "width": 110}
        # In a thread, since it takes long enough to hold up the worker's other clients.
        app.extensions["openapi.yaml"] = gevent.get_hub().threadpool.apply(yaml.dump, [first | document], style)
    return str(app.extensions["openapi.yaml"])


def _schema_name(schema: Any) -> str:
    named = type(schema) if isinstance(schema, Schema) else schema
    return str(named.__name__).removesuffix("Schema")


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
