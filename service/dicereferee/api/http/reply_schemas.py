"""The JSON Schema of a reply, made from the type that is sent."""

import inspect
from collections.abc import Callable
from datetime import datetime
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from msgspec import structs

from dicereferee.api.http.replies import Encoded

JsonSchema = dict[str, Any]

_SIMPLE: dict[object, JsonSchema] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
    datetime: {"type": "string", "format": "date-time"},
}


def schema_of(hint: Any, refer: Callable[[str, type | None], JsonSchema]) -> JsonSchema:
    """`refer` gives the reference to a named object, which is how objects always appear."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        about = arguments[1]
        if name := about.extra_json_schema.get("schema_name"):
            return refer(name, None)
        description = {"description": about.description} if about.description else {}
        return schema_of(arguments[0], refer) | description | dict(about.extra_json_schema)
    if origin in (Union, UnionType, Encoded):
        # None is never sent: the field is left out.
        (sent,) = (argument for argument in arguments if argument is not NoneType)
        return schema_of(sent, refer)
    if origin is Literal:
        return {"type": "string", "enum": list(arguments)}
    if origin in (list, tuple):
        return {"type": "array", "items": schema_of(arguments[0], refer)}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(arguments[1], refer)}
    return dict(_SIMPLE[hint]) if hint in _SIMPLE else refer(vars(hint).get("schema_name", hint.__name__), hint)


def object_schema(record: Any, refer: Callable[[str, type | None], JsonSchema]) -> JsonSchema:
    """It stays open, so that fields can be added."""
    if is_typeddict(record):
        hints = get_type_hints(record, include_extras=True)
        required = list(hints)
    else:
        hints = {field.name: field.type for field in structs.fields(record)}
        required = [field.name for field in structs.fields(record) if field.required]
    schema = {"type": "object", "properties": {name: schema_of(hint, refer) for name, hint in hints.items()}}
    return described(schema | ({"required": sorted(required)} if required else {}), record)


def described(schema: JsonSchema, source: type) -> JsonSchema:
    """An object's schema, with its class's docstring as its description."""
    paragraphs = [inspect.cleandoc(source.__doc__ or "")]
    # Beside a `$ref`, a description makes OpenAPI Generator give the field no type.
    for name, field in schema["properties"].items():
        if "$ref" in field and "description" in field:
            paragraphs.append(f"`{name}`: {field.pop('description')}")
    description = "\n\n".join(filter(None, paragraphs))
    return schema | {"description": description} if description else schema
