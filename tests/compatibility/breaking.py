"""Finds what in a new OpenAPI document would break a client of an old one.

A request may only be allowed more, and a reply may only gain fields and values.
"""

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
# A change to one of these is not worked out: it counts as breaking unless the keyword is dropped.
CONDITIONS = ("pattern", "uniqueItems", "propertyNames", "if", "then", "else", "not", "dependentSchemas")


def breaking_changes(old, new):
    return sorted(set(_Comparison(old, new).operations()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def operations(self):
        for path, item in self.old["paths"].items():
            for method in item.keys() - {"parameters"}:
                where, now = f"{method.upper()} {path}", self.new["paths"].get(path, {})
                if method in now:
                    shared = [one.get("parameters", []) for one in (item, now)]
                    yield from self.operation(where, item[method], now[method], *shared)
                else:
                    yield f"{where} is gone"

    def operation(self, where, old, new, old_shared, new_shared):
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another operation id"
        if any(way not in (new["security"] or [{}]) for way in old["security"] or [{}]):
            yield f"{where} needs other credentials"
        before, after = _parameters(old, old_shared), _parameters(new, new_shared)
        yield from self.schema(f"{where} parameters", before, after, sent=True)
        yield from self.content(f"{where} body", old.get("requestBody", {}), new.get("requestBody", {}), sent=True)
        if "requestBody" in new and "requestBody" not in old:
            yield f"{where} needs a body"
        for status, response in old["responses"].items():
            if status in new["responses"]:
                pair = _resolved(self.old, response), _resolved(self.new, new["responses"][status])
                yield from self.content(f"{where} {status}", *pair, sent=False)
            elif status < "300":
                yield f"{where} no longer gives {status}"

    def content(self, where, old, new, sent):
        for media_type, content in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                yield from self.schema(where, content["schema"], new["content"][media_type]["schema"], sent)
            else:
                yield f"{where} is no longer {media_type}"

    def schema(self, where, old, new, sent):
        if old.get("$ref") != new.get("$ref"):
            yield f"{where} has another name in generated clients"
        old, new = _resolved(self.old, old), _resolved(self.new, new)
        if (old.get("type"), old.get("format")) != (new.get("type"), new.get("format")):
            yield f"{where} has another type"
        if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
            yield f"{where} has lost a value"
        before, after = set(old.get("required", ())), set(new.get("required", ()))
        for name in after - before if sent else before - after:
            yield f"{where}/{name} is now {'required' if sent else 'optional'}"
        if sent:
            yield from (f"{where} has a tighter {keyword}" for keyword in _tightened(old, new))

        for name, inner in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(f"{where}/{name}", inner, new["properties"][name], sent)
            else:
                yield f"{where}/{name} is gone"
        for keyword in ("items", "additionalProperties"):
            if isinstance(old.get(keyword), dict):
                yield from self.schema(f"{where}/*", old[keyword], new.get(keyword) or {}, sent)


def _tightened(old, new):
    yield from (name for name in LOWER_BOUNDS if name in new and new[name] > old.get(name, float("-inf")))
    yield from (name for name in UPPER_BOUNDS if name in new and new[name] < old.get(name, float("inf")))
    for name in (name for name in CONDITIONS if name in new):
        if not _is_as_loose(name, old.get(name), new[name]) and old.get(name, {}) != _for_old_clients(new[name], old):
            yield name
    for name, others in new.get("dependentRequired", {}).items():
        if name in old.get("properties", {}) and not set(others) <= set(old.get("dependentRequired", {}).get(name, ())):
            yield "dependentRequired"


def _for_old_clients(condition, old):
    """Without the demands that they had to meet anyway, and the values that they could not send."""
    if not isinstance(condition, dict) or "not" in condition:
        return condition
    met, fields = set(condition.get("required", ())) & set(old.get("required", ())), {}
    for name, field in condition.get("properties", {}).items():
        if "enum" in field and "enum" in old["properties"].get(name, {}):
            field = field | {"enum": [value for value in field["enum"] if value in old["properties"][name]["enum"]]}
        fields |= {name: field} if field or name not in met else {}
    left = condition | {
        "properties": fields,
        "required": [one for one in condition.get("required", ()) if one not in met],
    }
    left |= {name: _for_old_clients(condition[name], old) for name in ("if", "then", "else") if name in condition}
    left = {name: value for name, value in left.items() if value not in ([], {})}
    return left if left.keys() - {"if", "additionalProperties"} else {}


def _is_as_loose(keyword, old, new):
    if keyword == "else" and new.keys() == {"if", "then"}:
        # The same demand, now made in only some of the cases.
        return old in (new, new["then"])
    return new == old or (keyword == "pattern" and new.startswith(f"{old}|"))


def _parameters(operation, shared):
    every = {f"{one['in']}:{one['name']}": one for one in shared + operation.get("parameters", [])}
    required = [name for name, one in every.items() if one.get("required")]
    return {"properties": {name: _one_value(one) for name, one in every.items()}, "required": required}


def _one_value(parameter):
    """A parameter that may be repeated is sent, with one value, exactly as one that may not."""
    repeats = parameter.get("explode") and parameter["schema"].get("minItems", 0) <= 1
    return parameter["schema"]["items"] if repeats else parameter["schema"]


def _resolved(document, node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return document["components"][section][name]
