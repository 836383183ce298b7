"""The bases of every request and reply schema."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields

from dicereferee.api.fields import MOST_ERRORS, did_you_mean, read_each


class Shape(Schema):
    """An object in a request. Its docstring is its description in the spec."""

    # The rules' value to build from the fields; without one they stay a dict.
    builds: ClassVar[Callable[..., Any] | None] = None
    exactly_one: ClassVar[tuple[str, str] | None] = None
    at_most_one: ClassVar[tuple[str, str] | None] = None
    # A field that goes with no other.
    alone: ClassVar[str | None] = None
    # Fields that make sense only beside another.
    needs: ClassVar[dict[str, tuple[str, ...]]] = {}

    def read(self, data: Any) -> Any:
        """In place of marshmallow's `load`, whose hooks and options took longer than most of the rules."""
        if not isinstance(data, dict):
            raise ValidationError("Must be an object.")
        if not data.keys() <= self.fields.keys():
            unknown = islice((name for name in data if name not in self.fields), MOST_ERRORS)
            raise ValidationError({name: [self._unknown(name)] for name in unknown})
        absent = {name: ["This field is required."] for name in self._required if name not in data}
        loaded = read_each([(name, self.fields[name], value) for name, value in data.items()], absent)
        self.check(loaded)
        builds = type(self).builds
        return builds(**loaded) if builds else loaded

    @cached_property
    def _required(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.required]

    def check(self, loaded: dict[str, Any]) -> None:
        """Rules across fields. `json_schema` states the same ones."""
        if self.exactly_one and (self.exactly_one[0] in loaded) == (self.exactly_one[1] in loaded):
            raise ValidationError("Give exactly one of `{}` and `{}`.".format(*self.exactly_one))
        if self.at_most_one and all(name in loaded for name in self.at_most_one):
            raise ValidationError("Give `{}` or `{}`, not both.".format(*self.at_most_one))
        if self.alone in loaded and len(loaded) > 1:
            raise ValidationError(f"Give `{self.alone}` alone, or leave it out.")
        for name, companions in self.needs.items():
            if name in loaded and (absent := [other for other in companions if other not in loaded]):
                raise ValidationError({name: [f"Only goes with `{absent[0]}`."]})

    def json_schema(self) -> dict[str, Any]:
        # No `oneOf`: client generators turn it into unions, but pass over these keywords.
        schema: dict[str, Any] = {}
        if pair := self.exactly_one or self.at_most_one:
            one, other = map(having, pair)
            schema |= {"if": one, "then": {"not": other}} | ({"else": other} if self.exactly_one else {})
        if self.alone:
            schema["dependentSchemas"] = {self.alone: {"maxProperties": 1}}
        if self.needs:
            schema["dependentRequired"] = {name: list(others) for name, others in self.needs.items()}
        return schema

    def _unknown(self, name: str) -> str:
        known = f" Known fields: {', '.join(self.fields) or 'none'}."
        return f"Unknown field.{did_you_mean(name, self.fields) or known}"


def having(*names: str) -> dict[str, Any]:
    """The schema of an object with these fields. Linters want each required name defined beside it."""
    return where(**{name: {} for name in names}) | {"required": list(names)}


def where(**schemas: dict[str, Any]) -> dict[str, Any]:
    """A condition on some fields, which says nothing of the others."""
    return {"properties": schemas, "additionalProperties": True}


class Reply(Schema):
    """An object in a reply. It only describes, and stays open so that fields can be added."""

    class Meta:
        unknown = EXCLUDE


class _Nested(fields.Nested):
    def read(self, value: Any) -> Any:
        return self._shape.read(value)

    @cached_property
    def _shape(self) -> Shape:
        assert isinstance(self.schema, Shape)
        return self.schema


def nested(shape: type[Schema], about: str | None = None, *, required: bool = False) -> fields.Nested:
    return _Nested(shape, required=required, metadata={"description": about} if about else {})
