"""What every rule takes, returns or raises."""

from typing import Annotated

from msgspec import Meta, Struct


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen record whose JSON leaves out every field that is at its default.

    So a field that replies must always carry has no default, and the default of a stored field is part
    of the stored format. If a reply carries the value, the API's reference is made from its name, its
    docstring and its fields. A `schema_name` class variable gives it another name there.
    """


def about(description: str | None = None, **json_schema: object) -> Meta:
    """What the API's reference says of a field, beyond its type."""
    return Meta(description=description, extra_json_schema=json_schema)


ChatLine = Annotated[str, about("A plain line that is safe in public chat.")]


class Refusal(Exception):
    """The request is understood, but forbidden. `code` is stable; `detail` says what to do instead."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
