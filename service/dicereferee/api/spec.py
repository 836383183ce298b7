"""Registers the routes, and builds the OpenAPI document from their schemas."""

import inspect
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import msgspec
import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from flask_smorest import Api
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from dicereferee import __version__
from dicereferee.api.ids import CONVERTERS
from dicereferee.api.operation_spec import error_responses
from dicereferee.api.problems import ProblemSchema
from dicereferee.api.resource import Resource
from dicereferee.api.shapes import Shape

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
    def field2property(self, field: Any) -> dict[str, Any]:
        return super().field2property(field) | dict(getattr(field, "json_schema", {}))

    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        described: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        paragraphs = [inspect.cleandoc(type(schema).__doc__ or "")]
        # Beside a `$ref`, a description makes OpenAPI Generator give the field no type.
        for name, field in described["properties"].items():
            if "$ref" in field and "description" in field:
                paragraphs.append(f"`{name}`: {field.pop('description')}")
        if description := "\n\n".join(filter(None, paragraphs)):
            described["description"] = description
        if isinstance(schema, Shape):
            return described | {"additionalProperties": False} | schema.json_schema()
        described.pop("additionalProperties", None)
        return described


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Api(Api):  # type: ignore[misc]
    # A `default` response would make every status a documented one.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_pagination_header(self) -> None:
        """Nothing here is paged by a header."""

    def _register_responses(self) -> None:
        self.spec.components.schema("Problem", schema=ProblemSchema)
        for name, response in error_responses().items():
            self.spec.components.response(name, response, lazy=True)


def register_routes(app: Flask, resources: Iterable[Resource]) -> None:
    app.config.update(API_TITLE="Dice Referee", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    info = {
        "summary": "Tabletop RPG rules, hidden dice included.",
        "description": (files(__package__) / "guide.md").read_text("utf-8"),
        "license": {"name": "MIT", "identifier": "MIT"},
    }
    options = {"marshmallow_plugin": _Plugin(_schema_name), "info": info, "servers": [{"url": "/"}]}
    api = _Api(app, spec_kwargs=options)
    for name, scheme in _SECURITY_SCHEMES.items():
        api.spec.components.security_scheme(name, scheme)
    for name, converter in CONVERTERS.items():
        app.url_map.converters[name] = converter
        api.register_converter(converter, _path_schema)
    for resource in resources:
        api.register_blueprint(resource.blueprint)
    app.extensions["openapi"] = msgspec.json.encode(api.spec.to_dict())


def openapi_json(app: Flask) -> bytes:
    return bytes(app.extensions["openapi"])


def openapi_yaml(app: Flask) -> str:
    if "openapi.yaml" not in app.extensions:
        document = msgspec.json.decode(openapi_json(app))
        first = {name: document.pop(name) for name in ("openapi", "info", "servers", "tags")}
        text = yaml.dump(first | document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
        app.extensions["openapi.yaml"] = text
    return str(app.extensions["openapi.yaml"])


def _schema_name(schema: Any) -> str:
    named = type(schema) if isinstance(schema, Schema) else schema
    return str(named.__name__).removesuffix("Schema")


def _path_schema(converter: BaseConverter) -> dict[str, Any]:
    return dict(converter.json_schema)  # type: ignore[attr-defined]


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
