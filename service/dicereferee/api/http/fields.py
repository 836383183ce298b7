"""marshmallow's fields, made to take exactly what their JSON Schema says and to say how to mend the rest."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate
from rapidfuzz import fuzz, process

from dicereferee.fair_shares.turns import taking_turns
from dicereferee.rules.words import listed

MOST_ERRORS = 20
NAME_LENGTH = 100
LIST_LENGTH = 100
# JavaScript rounds integers past this.
LARGEST_INTEGER = 2**53 - 1
ONE_LINE = r"^[^\u0000-\u001f\u007f-\u009f]*$"
# What comes from a sheet or a chat may have tabs and line ends around it.
AS_TYPED = r"^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$"


def _options(about: str | None, required: bool, invalid: str = "", **json_schema: object) -> dict[str, Any]:
    messages = {"required": "This field is required.", "null": "Leave it out, rather than sending null."}
    metadata = {keyword: value for keyword, value in ({"description": about} | json_schema).items() if value}
    return {"required": required, "metadata": metadata, "error_messages": messages | {"invalid": invalid}}


class WholeNumber(fields.Integer):
    def __init__(
        self, least: int, most: int, about: str | None = None, *, required: bool = False, sent_as: str | None = None
    ) -> None:
        expected = f"Must be a whole number from {least} to {most}."
        options = _options(about, required, expected, format=most >= 2**31 and "int64")
        super().__init__(validate=validate.Range(least, most, error=expected), data_key=sent_as, **options)

    def _deserialize(self, value: Any, attr: str | None, data: object, **_: object) -> int:
        # In JSON Schema 3.0 is an integer, and "3" is not.
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise self.make_error("invalid")


class Seconds(fields.Float):
    def __init__(self, most: int, about: str, *, required: bool = False) -> None:
        expected = f"Must be a number of seconds from 0 to {most}."
        options = _options(about, required, expected, format="double")
        super().__init__(validate=validate.Range(0, most, error=expected), **options)
        self.error_messages |= {"special": expected, "too_large": expected}

    def _deserialize(self, value: Any, attr: str | None, data: Any, **_: object) -> float:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return super()._deserialize(value, attr, data)


class Flag(fields.Boolean):
    def __init__(self, about: str | None = None) -> None:
        super().__init__(**_options(about, False, "Must be true or false."))

    def _deserialize(self, value: Any, attr: str | None, data: object, **_: object) -> bool:
        if isinstance(value, bool):
            return value
        raise self.make_error("invalid")


class _Pattern(validate.Regexp):
    def __call__(self, value: Any) -> Any:
        # `fullmatch`, because Python's `$` lets a newline through.
        if not self.regex.fullmatch(value):
            raise ValidationError(self.error)
        return value


def _check_unicode(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValidationError("Must not hold half of a surrogate pair: was it cut in mid-character?") from None


class Text(fields.String):
    def __init__(
        self,
        about: str | None = None,
        *,
        least: int = 1,
        most: int = NAME_LENGTH,
        pattern: str = ONE_LINE,
        expected: str = "Must not hold control characters.",
        example: str | None = None,
        required: bool = False,
        sent_as: str | None = None,
    ) -> None:
        size = f"Must be a string of {least} to {most} characters."
        checks: list[Any] = [
            validate.Length(least, most, error=size),
            _Pattern(pattern, error=expected),
            _check_unicode,
        ]
        super().__init__(
            validate=checks, data_key=sent_as, **_options(about, required, size, examples=example and [example])
        )


class _OneOf(validate.OneOf):
    def __call__(self, value: Any) -> Any:
        if value not in self.choices:
            raise ValidationError(f"{self.error}{did_you_mean(value, self.choices)}")
        return value


class Choice(fields.String):
    def __init__(self, choices: Iterable[str], about: str | None = None, *, required: bool = False) -> None:
        choices = list(choices)
        expected = f"Must be {listed(choices, 'or')}."
        super().__init__(validate=_OneOf(choices, error=expected), **_options(about, required, expected))


class Many(fields.List[Any]):
    """A list, loaded as a tuple."""

    def __init__(
        self,
        inner: fields.Field[Any],
        about: str | None = None,
        *,
        least: int = 0,
        most: int = LIST_LENGTH,
        unique: bool = False,
        required: bool = False,
    ) -> None:
        expected = f"Must be a list of {least} to {most} entries."
        self.length = validate.Length(least or None, most, error=expected)
        super().__init__(inner, validate=self.length, **_options(about, required, expected, uniqueItems=unique))

    def _deserialize(self, value: Any, attr: str | None, data: object, **_: object) -> Any:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        entries, errors = [], {}
        # The length is checked first and the faults are capped, so that a flood of them is quick to refuse.
        for place, entry in enumerate(taking_turns(self.length(value))):
            try:
                entries.append(self.inner.deserialize(entry))
            except ValidationError as error:
                errors[place] = error.messages
                if len(errors) == MOST_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        if "uniqueItems" in self.metadata and len(set(entries)) < len(entries):
            raise ValidationError("Must not hold the same entry twice.")
        return tuple(entries)


class ByName(fields.Dict):
    """An object whose keys are the caller's own names."""

    def __init__(self, values: fields.Field[Any], about: str, most: int = LIST_LENGTH) -> None:
        names = {"type": "string", "minLength": 1, "maxLength": NAME_LENGTH, "pattern": ONE_LINE}
        expected = f"Must be an object of at most {most} entries."
        super().__init__(Text(), values, **_options(about, False, expected, maxProperties=most, propertyNames=names))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **_: object) -> Any:
        if not isinstance(value, dict) or len(value) > self.metadata["maxProperties"]:
            raise self.make_error("invalid")
        try:
            return super()._deserialize(value, attr, data)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            # marshmallow files an entry's faults under `key` and `value`, which are no part of a JSON Pointer.
            faults: dict[str, Any] = error.messages_dict
            of_keys = {name: fault["key"] for name, fault in faults.items() if "key" in fault}
            raise ValidationError(of_keys or {name: fault["value"] for name, fault in faults.items()}) from None


def nested(shape: type[Schema], about: str | None = None, *, required: bool = False) -> fields.Nested:
    return fields.Nested(shape, **_options(about, required))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    nearest = process.extractOne(word[:NAME_LENGTH].lower(), list(known), scorer=fuzz.ratio, score_cutoff=60)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
