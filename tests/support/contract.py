"""Checks a reply against the committed spec, more strictly than a client may: no field goes undescribed."""

import copy
import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

SPEC_PATH = Path(__file__).parents[2] / "openapi.yaml"


@cache
def spec():
    return yaml.load(SPEC_PATH.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations():
    for path, item in spec()["paths"].items():
        for method in item.keys() - {"parameters"}:
            yield method.upper(), path, item[method]


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return spec()["components"][section][name]


def example(path):
    return copy.deepcopy(spec()["paths"][path]["post"]["requestBody"]["content"]["application/json"]["example"])


@cache
def validator(name):
    closed = {key: {"additionalProperties": False} | schema for key, schema in spec()["components"]["schemas"].items()}
    return jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}", "components": {"schemas": closed}})


def check_reply(method, path, reply):
    assert reply.status != 500, reply.content
    operation = _operation(method, path.partition("?")[0])
    if operation is None:
        return
    response = operation["responses"].get(str(reply.status))
    assert response, f"{method} {path} gave an undocumented {reply.status}: {reply.content}"
    response = resolved(response)
    if "content" in response:
        schema = response["content"][reply.headers["Content-Type"].partition(";")[0]]["schema"]
        if "$ref" in schema:
            validator(schema["$ref"].rpartition("/")[2]).validate(reply.json)


def _operation(method, path):
    return next((found for verb, pattern, found in _routes() if verb == method and pattern.fullmatch(path)), None)


@cache
def _routes():
    an_id = "([mesc]_[0-9a-f]{32}|[0-9]+)"
    return [(method, re.compile(re.sub(r"\{\w+\}", an_id, path)), found) for method, path, found in operations()]
