"""The base of every request schema."""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar, cast, get_args

from marshmallow import Schema, ValidationError, post_load, pre_load, validates_schema
from marshmallow.exceptions import SCHEMA

from dicereferee.api.http.fields import MOST_ERRORS, did_you_mean

T = TypeVar("T")


class Shape(Schema, Generic[T]):
    """An object in a request. A `Shape[Set]` loads a `Set`, and a `Shape[str]` the text of its one field.

    Its docstring is its description in the spec.
    """

    # Fields that are no part of the value, such as those that say which game is meant.
    of_the_call: ClassVar[tuple[str, ...]] = ()
    exactly_one: ClassVar[tuple[str, str] | None] = None
    at_most_one: ClassVar[tuple[str, str] | None] = None
    # A field that goes with no other.
    alone: ClassVar[str | None] = None
    # Fields that make sense only beside another.
    needs: ClassVar[dict[str, tuple[str, ...]]] = {}
    # What to say of an unknown field that people are known to try.
    hints: ClassVar[dict[str, str]] = {}

    @cached_property
    def builds(self) -> Any:
        bases = (base for one in type(self).__mro__ for base in vars(one).get("__orig_bases__", ()))
        return next(built for base in bases for built in get_args(base) if not isinstance(built, TypeVar))

    @cached_property
    def _names(self) -> dict[str, str]:
        """Of the fields, as they are sent."""
        return {field.data_key or name: name for name, field in self.fields.items()}

    @pre_load
    def _refuse_unknown_fields(self, sent: object, **_: object) -> object:
        if not isinstance(sent, dict):
            raise ValidationError("Must be an object.")
        if unknown := list(islice((name for name in sent if name not in self._names), MOST_ERRORS)):
            raise ValidationError({name: [self._unknown(name)] for name in unknown})
        return sent

    @validates_schema
    def _check(self, loaded: dict[str, Any], **_: object) -> None:
        self.check(loaded)

    @post_load(pass_original=True)
    def _build_in_the_order_sent(self, loaded: dict[str, Any], sent: dict[str, Any], **_: object) -> T:
        wanted = loaded.keys() - self.of_the_call
        return self.build({name: loaded[name] for name in sent | loaded if name in wanted})

    def handle_error(self, error: ValidationError, data: Any, **_: object) -> None:
        """Lists what is missing, and then the other faults in the order sent."""
        places = {name: place for place, name in enumerate(data)} if isinstance(data, dict) else {}
        if SCHEMA in error.messages_dict and SCHEMA not in places:
            raise ValidationError(error.messages_dict[SCHEMA])
        raise ValidationError(dict(sorted(error.messages_dict.items(), key=lambda fault: places.get(fault[0], -1))))

    def build(self, loaded: dict[str, Any]) -> T:
        return cast(T, str(*loaded.values()) if self.builds is str else self.builds(**loaded))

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
        known = f" Known fields: {', '.join(self._names) or 'none'}."
        return f"Unknown field.{did_you_mean(name, self._names) or known}"


class Texts(Shape[dict[str, str]]):
    pass


def having(*names: str) -> dict[str, Any]:
    """The schema of an object with these fields. Linters want each required name defined beside it."""
    return where(**{name: {} for name in names}) | {"required": list(names)}


def where(**schemas: Mapping[str, object]) -> dict[str, Any]:
    """A condition on some fields, which says nothing of the others."""
    return {"properties": schemas, "additionalProperties": True}
