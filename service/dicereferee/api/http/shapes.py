"""The base of every request schema."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cache, cached_property
from itertools import islice
from typing import Any, ClassVar, get_args, get_type_hints

from marshmallow import EXCLUDE, Schema, ValidationError
from msgspec import structs

from dicereferee.api.http.fields import MOST_ERRORS, did_you_mean
from dicereferee.rules.value import Value


class Shape(Schema):
    """An object in a request. Its docstring is its description in the spec."""

    # The value to build from the fields; without one they stay a dict.
    builds: ClassVar[Callable[..., Any] | None] = None
    exactly_one: ClassVar[tuple[str, str] | None] = None
    at_most_one: ClassVar[tuple[str, str] | None] = None
    # A field that goes with no other.
    alone: ClassVar[str | None] = None
    # Fields that make sense only beside another.
    needs: ClassVar[dict[str, tuple[str, ...]]] = {}
    # What to say of an unknown field that people are known to try.
    hints: ClassVar[dict[str, str]] = {}

    def load(self, data: Any, **_: object) -> Any:
        """marshmallow checks the fields. What comes before and after is here and not in hooks, which are slow."""
        if not isinstance(data, dict):
            raise ValidationError("Must be an object.")
        if not data.keys() <= self.fields.keys():
            unknown = islice((name for name in data if name not in self.fields), MOST_ERRORS)
            raise ValidationError({name: [self._unknown(name)] for name in unknown})
        # With nothing required missing, `partial` only lets marshmallow pass over the absent fields.
        loaded = super().load(data, partial=self._required <= data.keys() or None, unknown=EXCLUDE)
        self.check(loaded)
        return self.build({name: loaded[name] for name in data})

    @cached_property
    def _required(self) -> set[str]:
        return {name for name, field in self.fields.items() if field.required}

    def handle_error(self, error: ValidationError, data: Any, **_: object) -> None:
        """Lists what is missing, and then the other faults in the order sent."""
        places = {name: place for place, name in enumerate(data)}
        raise ValidationError(dict(sorted(error.messages_dict.items(), key=lambda fault: places.get(fault[0], -1))))

    def build(self, loaded: dict[str, Any]) -> object:
        builds = type(self).builds
        return builds(**loaded) if builds else loaded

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
        if name in self.hints:
            return f"Unknown field. {self.hints[name]}"
        known = f" Known fields: {', '.join(self.fields) or 'none'}."
        return f"Unknown field.{did_you_mean(name, self.fields) or known}"


@cache
def shape_of(request: type[Shape] | type[Value]) -> type[Shape]:
    """A value that only a request needs is declared once, with a marshmallow field in each annotation."""
    if issubclass(request, Shape):
        return request
    declared = {name: copy(get_args(hint)[1]) for name, hint in get_type_hints(request, include_extras=True).items()}
    for field in structs.fields(request):
        declared[field.name].required = field.required
    return type(request.__name__, (Shape,), declared | {"builds": request, "__doc__": request.__doc__})


def having(*names: str) -> dict[str, Any]:
    """The schema of an object with these fields. Linters want each required name defined beside it."""
    return where(**{name: {} for name in names}) | {"required": list(names)}


def where(**schemas: Mapping[str, object]) -> dict[str, Any]:
    """A condition on some fields, which says nothing of the others."""
    return {"properties": schemas, "additionalProperties": True}
