"""Prints web/client/shapes.js: what openapi.yaml says of each record that a proof is checked with."""

import json
from pathlib import Path
from typing import Any

import yaml

RECORDS = ("MeleeView", "Proof", "Round", "SkirmishEntry", "SkirmishView")
KEYWORDS = ("type", "required", "enum", "pattern", "minimum", "maximum", "minItems", "maxItems")
SCHEMAS = yaml.safe_load((Path(__file__).parents[1] / "openapi.yaml").read_bytes())["components"]["schemas"]
shapes: dict[str, Any] = {}


def shape_of(schema: dict[str, Any]) -> Any:
    """A schema that has a name is given by that name."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        shapes[name] = shape_of(SCHEMAS[name])
        return name
    shape = {keyword: schema[keyword] for keyword in KEYWORDS if keyword in schema}
    if "properties" in schema:
        shape["properties"] = {field: shape_of(inner) for field, inner in schema["properties"].items()}
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            shape[keyword] = shape_of(schema[keyword])
    return shape


for record in RECORDS:
    shape_of({"$ref": record})
print("// `make openapi` writes this file.")
print('/** @type {Record<string, import("./records.js").Shape>} */')
print("export const SHAPES = {")
print(*(f"  {name}: {json.dumps(shape)}," for name, shape in sorted(shapes.items())), "};", sep="\n")
