"""Retired warriors: one roll on each of six tables."""

import math
import re
import tomllib
from collections.abc import Collection, Mapping, Sequence
from importlib.resources import files
from typing import Annotated, ClassVar, TypedDict, cast

from msgspec.structs import replace

from dicereferee.rules.dice import Dice, SeededDice
from dicereferee.rules.value import ChatLine, Refusal, Value, about

_DATA = tomllib.loads((files(__package__) / "tables.toml").read_text("utf-8"))
_EITHER = re.compile(r"\{(\w+)/(\w+)\}")


class TableEntry(Value, frozen=True):
    key: str
    he: str
    she: str


class Trait(Value, frozen=True):
    key: str
    text: str


class Traits(TypedDict):
    pronoun: Trait
    age: Trait
    reputation: Trait
    past: Trait
    price: Trait
    flaw: Trait


class Warrior(Value, frozen=True):
    schema_name: ClassVar = "Npc"

    id: Annotated[int, about("Stands for the six traits, but not the name.")]
    fighting: int
    shooting: int
    dodging: int
    traits: Traits
    description: Annotated[str, about("A paragraph to read aloud.")]
    text: ChatLine
    name: Annotated[str | None, about("Absent when fetched by id.")] = None


PATTERN: str = _DATA["pattern"]
NAMES: dict[str, list[str]] = _DATA["names"]
NUMBERS: dict[str, list[int]] = _DATA["numbers"]
TABLES: dict[str, tuple[TableEntry, ...]] = {
    table: tuple(TableEntry(key, _EITHER.sub(r"\1", text), _EITHER.sub(r"\2", text)) for key, text in rows.items())
    for table, rows in _DATA["tables"].items()
}
WARRIORS = math.prod(map(len, TABLES.values()))


def warrior(warrior_id: int) -> Warrior:
    return _describe(_rows(warrior_id - 1, [range(len(table)) for table in TABLES.values()]))


def hired(warrior_id: int) -> Warrior:
    """With a name that depends on the id alone."""
    found = warrior(warrior_id)
    return replace(found, name=SeededDice(str(warrior_id)).stream("hired").pick(NAMES[found.traits["pronoun"].key]))


def muster(count: int, pinned: Mapping[str, str], excluded: Collection[str], dice: Dice) -> list[Warrior]:
    """`count` named warriors, all different while enough exist."""
    choices = [_choices(table, pinned.get(table), excluded) for table in TABLES]
    possible = math.prod(map(len, choices))
    trait_dice, name_dice = dice.stream("traits"), dice.stream("names")
    drawn: set[int] = set()
    names_taken: set[str] = set()
    mustered: list[Warrior] = []
    while len(mustered) < count:
        number = trait_dice.die(possible) - 1
        if number in drawn:
            continue
        drawn = set() if len(drawn) + 1 == possible else drawn | {number}
        found = _describe(_rows(number, choices))
        names = NAMES[found.traits["pronoun"].key]
        name = name_dice.pick([name for name in names if name not in names_taken] or names)
        names_taken.add(name)
        mustered.append(replace(found, name=name, text=f"{name}. {found.text}"))
    return mustered


def _choices(table: str, pin: str | None, excluded: Collection[str]) -> list[int]:
    entries = enumerate(TABLES[table])
    rows = [row for row, entry in entries if pin in (None, entry.key) and entry.key not in excluded]
    if not rows:
        raise Refusal("nothing_left", f"No entry of the `{table}` table is left: exclude or pin less of it.")
    return rows


def _rows(number: int, choices: Sequence[Sequence[int]]) -> list[int]:
    """Read `number` in the mixed radix of the choices, first table most significant."""
    rows = []
    for options in reversed(choices):
        number, place = divmod(number, len(options))
        rows.append(options[place])
    return rows[::-1]


def _describe(rows: Sequence[int]) -> Warrior:
    pronoun = TABLES["pronoun"][rows[0]].key
    number = 0
    traits, texts = {}, {}
    for (table, entries), row in zip(TABLES.items(), rows, strict=True):
        number = number * len(entries) + row
        texts[table] = getattr(entries[row], pronoun)
        traits[table] = Trait(entries[row].key, texts[table])
    fighting, shooting, dodging = NUMBERS[traits["age"].key]
    description = PATTERN.format_map(texts)
    text = f"{description} Fighting {fighting}, shooting {shooting}, dodging {dodging}."
    return Warrior(number + 1, fighting, shooting, dodging, cast(Traits, traits), description, text)
