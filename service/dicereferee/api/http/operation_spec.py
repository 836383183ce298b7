"""An operation as OpenAPI describes it, with every error that it can give."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from dicereferee.api.http.access import Access
from dicereferee.api.http.operation import Operation
from dicereferee.api.http.problems import CONTENT_TYPE, Problem
from dicereferee.api.http.reading import COMMA_LISTS
from dicereferee.api.http.reply_schemas import JsonSchema

# Each status's name in the spec, its meaning, and an example's code and detail.
_ERRORS = {
    400: ("NotJson", "The request cannot be read.", "invalid_json", "The body cannot be read as JSON: it is empty."),
    401: ("Unauthorized", "No valid token, invitation or API key.", "missing_token", "Send your seat's token."),
    403: ("Forbidden", "This seat may not do that now.", "not_your_move", "It is the first fighter's move."),
    404: ("NotFound", "No such thing, or it has expired.", "melee_not_found", "There is no such melee."),
    408: ("TooSlow", "The body was sent too slowly.", "request_timeout", "Send the whole body in time."),
    409: ("Refused", "The rules or the game's state forbid it.", "stale_version", "The game is at version 3."),
    413: (
        "TooLarge",
        "The body is over 256 KiB, or over the route's own limit.",
        "body_too_large",
        "Send at most 256 KiB.",
    ),
    414: ("AddressTooLong", "The address is over 8 KB.", "address_too_long", "Send a shorter address."),
    415: ("WrongContentType", "The body is not marked as JSON.", "unsupported_media_type", "Send JSON."),
    422: ("Invalid", "The request breaks this document.", "invalid_request", "/claim: This field is required."),
    429: ("TooMany", "Too many requests, or too many waiters.", "rate_limited", "Try again in 12 seconds."),
    503: ("StoreDown", "The outcome is unknown: retry with the same key.", "store_unavailable", "Retry."),
}
_SECURITY: dict[Access, list[dict[str, list[str]]]] = {
    "open": [],
    "invite": [],
    "key": [{}, {"api_key": []}],
    "token": [{"seat_token": []}],
    "stream": [{"seat_token": []}, {"spectator_token": []}],
}
_FREE_FORM = {
    "application/json": {"type": "object"},
    "text/plain": {"type": "string"},
    # These have no type, since some tools read them as text and others as objects.
    "text/yaml": {"description": "An OpenAPI document."},
    "text/event-stream": {"description": "Events whose `data` is a view in JSON, and whose `id` is its version."},
}
_ETAG = {"ETag": {"description": "Send it back as If-None-Match.", "schema": {"type": "string"}}}


def describe(operation: Operation, reply: JsonSchema | None, of_field: Callable[[Any], JsonSchema]) -> JsonSchema:
    summary, _, description = operation.doc.partition("\n\n")
    errors = {str(status): _ERRORS[status][0] for status in _errors(operation)}
    spec: JsonSchema = {
        "operationId": operation.name,
        "summary": summary.removesuffix("."),
        "description": description or summary,
        "security": _SECURITY[operation.access],
        "responses": _successes(operation, reply) | errors,
    }
    if "body" in operation.contract:
        content = {"schema": type(operation.shape), "example": operation.contract["example"]}
        spec["requestBody"] = {"required": True, "content": {"application/json": content}}
    if parameters := _parameters(operation, of_field):
        spec["parameters"] = parameters
    return spec


def path_parameters(path: str, converters: Mapping[str, Any]) -> list[JsonSchema]:
    return [
        {"in": "path", "name": name, "required": True, "schema": converters[converter].json_schema}
        for converter, name in re.findall(r"<(\w+):(\w+)>", path)
    ]


def error_responses() -> dict[str, dict[str, Any]]:
    responses = {}
    for status, (name, meaning, code, detail) in _ERRORS.items():
        example = Problem(status, code, detail)
        content = {CONTENT_TYPE: {"schema": "Problem", "example": msgspec.to_builtins(example.body())}}
        headers = {header: {"required": True, "schema": {"type": "string"}} for header in example.headers}
        responses[name] = {"description": meaning, "content": content} | ({"headers": headers} if headers else {})
    return responses


def _successes(operation: Operation, reply: JsonSchema | None) -> dict[str, Any]:
    success: dict[str, Any] = {"description": {200: "OK", 201: "Created", 204: "Done"}[operation.status]}
    if operation.status != 204:
        free_form = dict(_FREE_FORM[operation.content_type])
        success["content"] = {operation.content_type: {"schema": reply or free_form}}
    if links := operation.contract.get("links"):
        success["links"] = links
    responses = {str(operation.status): success}
    if "cacheable" in operation.contract:
        success["headers"] = _ETAG
        responses["304"] = {"description": "The copy named by If-None-Match is still good."}
    if operation.access == "stream":
        responses["204"] = {"description": "The game is over, and Last-Event-ID names its last view."}
    return responses


def _errors(operation: Operation) -> list[int]:
    statuses = {400, *operation.contract.get("errors", ())}
    if operation.access != "open":
        statuses |= {401, 422, 429}
    if "query" in operation.contract:
        statuses |= {414}
    if "body" in operation.contract:
        statuses |= {408, 413, 415}
    if operation.access in ("token", "stream", "invite"):
        statuses |= {404, 503}
    if "keyed" in operation.contract:
        statuses |= {409, 503}
    return sorted(statuses)


def _parameters(operation: Operation, of_field: Callable[[Any], JsonSchema]) -> list[JsonSchema]:
    query = operation.shape.fields if operation.shape and "query" in operation.contract else {}
    parameters = []
    # `token` is a security scheme.
    for name, field in ((name, field) for name, field in (operation.headers | query).items() if name != "token"):
        schema = of_field(field)
        place = {"in": "query", "required": field.required} if name in query else {"in": "header"}
        about = {"description": schema.pop("description")} if "description" in schema else {}
        parameter = {"name": name, **place, "schema": schema, **about}
        if schema["type"] == "array":
            parameter |= {"style": "form", "explode": name not in COMMA_LISTS}
        if name in operation.contract.get("example", ()):
            parameter["example"] = operation.contract["example"][name]
        parameters.append(parameter)
    return parameters
