"""What every rule takes, returns or raises."""

from msgspec import Struct


class Value(Struct, frozen=True, omit_defaults=True):
    """A frozen record whose JSON leaves out every field that is at its default.

    So a field that replies must always carry has no default, and the default of a stored field is part
    of the stored format.
    """


class Refusal(Exception):
    """The rules forbid this. `code` is stable; `detail` says what to do instead."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
