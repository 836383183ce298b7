"""Strict fields. Each checks exactly what its `json_schema` says, so the spec and the server agree."""

import re
from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields
from rapidfuzz import fuzz, process

from dicereferee.rules.words import listed

MOST_ERRORS = 20
NAME_LENGTH = 100
LIST_LENGTH = 100
# JavaScript rounds integers past this.
LARGEST_INTEGER = 2**53 - 1
ONE_LINE = r"^[^\u0000-\u001f\u007f-\u009f]*$"
# What comes from a sheet or a chat may have tabs and line ends around it.
AS_TYPED = r"^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$"
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Strict(fields.Field[Any]):
    def __init__(self, about: str | None = None, *, required: bool = False, **json_schema: Any) -> None:
        super().__init__(required=required, metadata={"description": about} if about else {})
        self.json_schema = {keyword: value for keyword, value in json_schema.items() if value is not None}

    def from_query(self, text: str) -> Any:
        """The JSON value that a query parameter stands for."""
        return text

    def read(self, value: Any) -> Any:
        return value


class Whole(Strict):
    def __init__(self, least: int, most: int, about: str | None = None, **options: Any) -> None:
        wide = "int64" if most >= 2**31 else None
        super().__init__(about, type="integer", format=wide, minimum=least, maximum=most, **options)
        self._least, self._most = least, most

    def from_query(self, text: str) -> Any:
        return int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text

    def read(self, value: Any) -> int:
        if type(value) in (int, float) and self._least <= value <= self._most and value == int(value):
            return int(value)
        raise ValidationError(f"Must be a whole number from {self._least} to {self._most}.")


class Count(Strict):
    """A whole number in a reply."""

    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(about, type="integer", **options)


class Real(Strict):
    """A number in a reply."""

    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(about, type="number", format="double", **options)


class Words(Strict):
    """A string with no bounds, as in a reply."""

    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(about, type="string", **options)


class Seconds(Strict):
    def __init__(self, most: int, about: str, **options: Any) -> None:
        super().__init__(about, type="number", format="double", minimum=0, maximum=most, **options)
        self._most = most

    def read(self, value: Any) -> float:
        if type(value) in (int, float) and 0 <= value <= self._most:
            return float(value)
        raise ValidationError(f"Must be a number of seconds from 0 to {self._most}.")


class Flag(Strict):
    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(about, type="boolean", **options)

    def from_query(self, text: str) -> Any:
        return {"true": True, "false": False}.get(text, text)

    def read(self, value: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError("Must be true or false.")


class Text(Strict):
    def __init__(
        self,
        about: str | None = None,
        *,
        least: int = 1,
        most: int = NAME_LENGTH,
        pattern: str = ONE_LINE,
        expected: str = "Must not hold control characters.",
        **options: Any,
    ) -> None:
        super().__init__(about, type="string", minLength=least, maxLength=most, pattern=pattern, **options)
        self._least, self._most = least, most
        self._pattern = re.compile(pattern)
        self._expected = expected

    def read(self, value: Any) -> Any:
        if not isinstance(value, str) or not self._least <= len(value) <= self._most:
            raise ValidationError(f"Must be a string of {self._least} to {self._most} characters.")
        # `fullmatch`, because Python's `$` lets a newline through.
        if not self._pattern.fullmatch(value):
            raise ValidationError(self._expected)
        if _LONE_SURROGATE.search(value):
            raise ValidationError("Must not hold half of a surrogate pair: was it cut in mid-character?")
        return value


class Choice(Strict):
    def __init__(self, choices: Iterable[str], about: str | None = None, **options: Any) -> None:
        self._choices = list(choices)
        super().__init__(about, type="string", enum=self._choices, **options)

    def read(self, value: Any) -> str:
        if isinstance(value, str) and value in self._choices:
            return value
        hint = did_you_mean(value, self._choices) if isinstance(value, str) else ""
        raise ValidationError(f"Must be {listed(self._choices, 'or')}.{hint}")


class Many(Strict, fields.List):  # type: ignore[type-arg]
    """A list, read as a tuple. `most` is None only in replies."""

    def __init__(
        self,
        inner: fields.Field[Any],
        about: str | None = None,
        *,
        least: int = 0,
        most: int | None = None,
        unique: bool = False,
        required: bool = False,
    ) -> None:
        fields.List.__init__(self, inner, required=required, metadata={"description": about} if about else {})
        bounds = {"minItems": least, "maxItems": most, "uniqueItems": unique}
        self.json_schema = {"type": "array"} | {keyword: value for keyword, value in bounds.items() if value}
        self._least, self._most, self._unique = least, most or 0, unique

    def from_query(self, text: str) -> Any:
        return [part.strip() for part in text.split(",")] if text else []

    def read(self, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list) or not self._least <= len(value) <= self._most:
            raise ValidationError(f"Must be a list of {self._least} to {self._most} entries.")
        entries = read_each([(place, self.inner, entry) for place, entry in enumerate(value)], {})
        if self._unique and len(set(entries.values())) < len(entries):
            raise ValidationError("Must not hold the same entry twice.")
        return tuple(entries.values())


class Table(Strict):
    """An object whose keys are the caller's own names."""

    def __init__(self, values: Strict, about: str, most: int | None = LIST_LENGTH, required: bool = False) -> None:
        self._keys, self._values, self._most = Text(), values, most or 0
        super().__init__(
            about,
            required=required,
            type="object",
            maxProperties=most,
            propertyNames=self._keys.json_schema,
            additionalProperties=values.json_schema,
        )

    def read(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or len(value) > self._most:
            raise ValidationError(f"Must be an object of at most {self._most} entries.")
        read_each([(key, self._keys, key) for key in value], {})
        return read_each([(key, self._values, entry) for key, entry in value.items()], {})


def read_each(entries: Iterable[tuple[Any, Any, Any]], errors: dict[Any, Any]) -> dict[Any, Any]:
    """Reads each key's value with its field, and raises what is wrong with them along with `errors`."""
    read = {}
    for key, field, value in entries:
        try:
            if value is None:
                raise ValidationError("Leave it out, rather than sending null.")
            read[key] = field.read(value)
        except ValidationError as error:
            errors[key] = error.messages
            if len(errors) >= MOST_ERRORS:
                break
    if errors:
        raise ValidationError(errors)
    return read


def did_you_mean(word: str, known: Iterable[str]) -> str:
    nearest = process.extractOne(word[:NAME_LENGTH].lower(), list(known), scorer=fuzz.ratio, score_cutoff=60)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
