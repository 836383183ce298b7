"""A random table, and what makes one fit to roll."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, NamedTuple

from msgspec import field
from msgspec.json import encode

from dicereferee.rules.dice import Dice
from dicereferee.rules.normal_forms import normalized
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import spoken

MOST_TABLES = 200
MOST_ENTRIES = 1000
MOST_DICE = 99
ENTRY_LENGTH = 5000
NAME_LENGTH = 100
TABLES_BYTES = 512 * 1024
ELLIPSES = ("...", "\u2026")
DIE_PATTERN = "^([1-9][0-9]?)?[dD][1-9][0-9]{0,4}$"
DIE = "Such as d6, d37 or 2d6. A d66 is a d6 for the tens and a d6 for the units, and a 1d66 has 66 sides."


class RandomEntry(Value, frozen=True):
    low: int = field(name="from")
    high: int = field(name="to")
    text: str


class Table(Value, frozen=True):
    schema_name: ClassVar = "RandomTable"

    name: str
    die: Annotated[str, about(DIE)]
    entries: tuple[RandomEntry, ...]


class Die(NamedTuple):
    """Plain dice, with no Wild Die. With 0 of them, it is a d66."""

    dice: int
    sides: int

    @classmethod
    def of(cls, code: str) -> "Die":
        dice, _, sides = code.lower().replace("%", "100").partition("d")
        return D66 if (dice, sides) == ("", "66") else cls(int(dice or 1), int(sides or 6))

    def __str__(self) -> str:
        return "d66" if self == D66 else f"{self.dice if self.dice > 1 or self.sides == 66 else ''}d{self.sides}"

    @property
    def least(self) -> int:
        return 11 if self == D66 else self.dice

    @property
    def most(self) -> int:
        return 66 if self == D66 else self.dice * self.sides

    def roll(self, dice: Dice) -> int:
        return 10 * dice.die() + dice.die() if self == D66 else sum(dice.roll(self.dice, self.sides))

    def after(self, total: int) -> int:
        return total + 11 - total % 10 if self == D66 and total % 10 >= 6 else total + 1


D66 = Die(0, 6)


def misfit(die: Die, entries: Sequence[RandomEntry]) -> tuple[int, str] | None:
    """The place of the first entry at which the totals go wrong, and how."""
    due, place = die.least, 0
    for place, entry in sorted(enumerate(entries), key=lambda pair: pair[1].low):
        if not die.least <= (first := die.after(entry.low - 1)) <= entry.high <= die.most:
            return place, f"a {die} cannot give {entry.low}{f' to {entry.high}' * (entry.high != entry.low)}"
        if first != due:
            return place, f"no entry has {due}" if first > due else f"two entries have {first}"
        due = die.after(entry.high)
    return (place, f"no entry has {due}") if due <= die.most else None


def name_key(name: str) -> str:
    """Equal for "Wild animals...", "WILD ANIMALS" and Obsidian's "wild-animals"."""
    return " ".join(re.sub(r"[-_.:]", " ", normalized("NFKC", name).casefold()).split()) or name


def checked(tables: Iterable[Table]) -> dict[str, Table]:
    """By the keys of their names."""
    by_name: dict[str, Table] = {}
    for table in tables:
        if fault := misfit(Die.of(table.die), table.entries):
            detail = f"In the table {spoken(table.name)}, {fault[1]}. Each total belongs to exactly one entry."
            raise Refusal("table_does_not_fit", detail)
        if by_name.setdefault(name_key(table.name), table) is not table:
            raise Refusal("listed_twice", f"Two tables are called {spoken(table.name)}: rename one.")
    return by_name


def check_count(tables: int) -> None:
    if tables > MOST_TABLES:
        raise Refusal("too_many_tables", f"There may be at most {MOST_TABLES} tables: leave some out.")


def check_size(tables: Sequence[Table]) -> None:
    if len(encode(tables)) > TABLES_BYTES:
        raise Refusal("too_many_tables", f"Tables may come to at most {TABLES_BYTES // 1024} KiB: leave some out.")
