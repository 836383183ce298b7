"""Retired warriors."""

from typing import Annotated, Any, ClassVar, TypedDict

from werkzeug.routing import BaseConverter, ValidationError

from dicereferee.api.common import Seeded
from dicereferee.api.http.fields import LIST_LENGTH, Choice, Many, Whole
from dicereferee.api.http.operation import Call
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import shape_of
from dicereferee.rules.value import Value, about
from dicereferee.rules.warriors import muster
from dicereferee.rules.warriors.muster import TABLES, WARRIORS, TableEntry, Warrior


class WarriorId(BaseConverter):
    regex = "[1-9][0-9]{0,4}"
    json_schema: ClassVar = {"type": "integer", "minimum": 1, "maximum": WARRIORS}

    def to_python(self, value: str) -> int:
        if int(value) > WARRIORS:
            raise ValidationError
        return int(value)


routes = Resource("npcs", "Retired warriors, for any village.")
routes.converters["warrior_id"] = WarriorId

_KEYS = {table: [entry.key for entry in entries] for table, entries in TABLES.items()}
_Pins: Any = shape_of(Seeded).from_dict({table: Choice(keys, "Pins this table.") for table, keys in _KEYS.items()})


class Muster(Seeded, frozen=True):
    pinned: dict[str, str]
    count: int = 1
    exclude: tuple[str, ...] = ()


class MusterQuery(_Pins):  # type: ignore[misc]
    count = Whole(1, LIST_LENGTH, "1 by default. They are all different while enough exist.")
    # `exclude` is an attribute of every marshmallow schema, but fields are kept apart from those.
    exclude = Many(Choice(key for keys in _KEYS.values() for key in keys), "Keys that must not come up.")

    def build(self, loaded: dict[str, Any]) -> Muster:
        return Muster({table: loaded.pop(table) for table in TABLES if table in loaded}, **loaded)


class Npcs(Value, frozen=True):
    npcs: list[Warrior]
    seed: Annotated[str, about("Send it with the same query to get the same warriors.")]


class TraitTable(Value, frozen=True):
    name: str
    entries: Annotated[tuple[TableEntry, ...], about("In die order.")]


class Names(TypedDict):
    he: list[str]
    she: list[str]


class AgeNumbers(Value, frozen=True):
    age: str
    fighting: int
    shooting: int
    dodging: int


class WarriorTables(Value, frozen=True):
    tables: Annotated[list[TraitTable], about("The first is the most significant digit of an id.")]
    pattern: Annotated[str, about("Replace each `{table}` with its entry, in the warrior's pronoun.")]
    names: Names
    numbers: list[AgeNumbers]


@routes.get(
    "/npcs/retired-warriors",
    query=MusterQuery,
    errors=(409,),
    example={"count": 3, "exclude": ["dead_child", "raging_drunk"]},
    links={"get_warrior": {"operationId": "get_warrior", "parameters": {"id": "$response.body#/npcs/0/id"}}},
)
def roll_warriors(wanted: Muster) -> Npcs:
    """Roll retired warriors.

    To reroll one trait, pin the other five and exclude the sixth.
    """
    return Npcs(muster.muster(wanted.count, wanted.pinned, wanted.exclude, wanted.dice), wanted.seed)


@routes.get("/npcs/retired-warriors/<warrior_id:id>", cacheable=True, errors=(404,))
def get_warrior(call: Call) -> Warrior:
    """Fetch one of the 10,368 warriors."""
    return muster.warrior(call.path_parameters["id"])


@routes.get("/tables", cacheable=True)
def get_tables() -> WarriorTables:
    """Fetch all that an app needs to roll warriors offline."""
    tables = [TraitTable(name, entries) for name, entries in TABLES.items()]
    numbers = [AgeNumbers(age, *numbers) for age, numbers in muster.NUMBERS.items()]
    return WarriorTables(tables, muster.PATTERN, Names(he=muster.NAMES["he"], she=muster.NAMES["she"]), numbers)
