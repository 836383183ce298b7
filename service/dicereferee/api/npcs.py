"""Retired warriors."""

from typing import Any

from flask import Response

from dicereferee.api.common import Seeded, chat_line, seeded
from dicereferee.api.fields import LIST_LENGTH, Choice, Count, Many, Whole, Words
from dicereferee.api.replies import cacheable, reply
from dicereferee.api.resource import Resource
from dicereferee.api.shapes import Reply, nested
from dicereferee.rules import warriors
from dicereferee.rules.warriors import TABLES

routes = Resource("npcs", "Retired warriors, for any village.")

_KEYS = {table: [entry.key for entry in entries] for table, entries in TABLES.items()}
_Pins: Any = Seeded.from_dict({table: Choice(keys, "Pins this table.") for table, keys in _KEYS.items()})


class MusterQuery(_Pins):  # type: ignore[misc]
    count = Whole(1, LIST_LENGTH, "1 by default. They are all different while enough exist.")
    # `exclude` is an attribute of every marshmallow schema, but fields are kept apart from those.
    exclude = Many(
        Choice(key for keys in _KEYS.values() for key in keys),
        "Keys that must not come up.",
        most=LIST_LENGTH,
    )


class TraitSchema(Reply):
    key = Words(required=True)
    text = Words(required=True)


TraitsSchema = Reply.from_dict({table: nested(TraitSchema, required=True) for table in TABLES}, name="Traits")


class NpcSchema(Reply):
    id = Count("Stands for the six traits, but not the name.", required=True)
    name = Words("Absent when fetched by id.")
    fighting = Count(required=True)
    shooting = Count(required=True)
    dodging = Count(required=True)
    traits = nested(TraitsSchema, required=True)
    description = Words("A paragraph to read aloud.", required=True)
    text = chat_line()


class NpcsSchema(Reply):
    npcs = Many(nested(NpcSchema), required=True)
    seed = Words("Send it with the same query to get the same warriors.", required=True)


class TableEntrySchema(Reply):
    key = Words(required=True)
    he = Words(required=True)
    she = Words(required=True)


class TraitTableSchema(Reply):
    name = Words(required=True)
    entries = Many(nested(TableEntrySchema), "In die order.", required=True)


class NamesSchema(Reply):
    he = Many(Words(), required=True)
    she = Many(Words(), required=True)


class AgeNumbersSchema(Reply):
    age = Words(required=True)
    fighting = Count(required=True)
    shooting = Count(required=True)
    dodging = Count(required=True)


class WarriorTablesSchema(Reply):
    tables = Many(nested(TraitTableSchema), "The first is the most significant digit of an id.", required=True)
    pattern = Words("Replace each `{table}` with its entry, in the warrior's pronoun.", required=True)
    names = nested(NamesSchema, required=True)
    numbers = Many(nested(AgeNumbersSchema), required=True)


@routes.get(
    "/npcs/retired-warriors",
    query=MusterQuery(),
    reply=NpcsSchema,
    errors=(409,),
    example={"count": 3, "exclude": ["dead_child", "raging_drunk"]},
    links={"get_warrior": {"operationId": "get_warrior", "parameters": {"id": "$response.body#/npcs/0/id"}}},
)
def roll_warriors(count: int = 1, seed: str | None = None, exclude: tuple[str, ...] = (), **pinned: str) -> Response:
    """Roll retired warriors.

    To reroll one trait, pin the other five and exclude the sixth.
    """
    dice, seed = seeded(seed)
    return reply({"npcs": warriors.muster(count, pinned, exclude, dice), "seed": seed})


@routes.get("/npcs/retired-warriors/<warrior_id:id>", reply=NpcSchema, cacheable=True, errors=(404,))
def get_warrior(id: int) -> Response:
    """Fetch one of the 10,368 warriors."""
    return cacheable(warriors.warrior(id))


@routes.get("/tables", reply=WarriorTablesSchema, cacheable=True)
def get_tables() -> Response:
    """Fetch all that an app needs to roll warriors offline."""
    numbers = [
        {"age": age, "fighting": fighting, "shooting": shooting, "dodging": dodging}
        for age, (fighting, shooting, dodging) in warriors.NUMBERS.items()
    ]
    tables = [{"name": name, "entries": entries} for name, entries in TABLES.items()]
    return cacheable({"tables": tables, "pattern": warriors.PATTERN, "names": warriors.NAMES, "numbers": numbers})
