"""A GM's own random tables: reading them, and rolling on them."""

from typing import Annotated

from dicereferee.api.common import LARGE_BODY_BYTES, PASTED_FIELD, Seed, Seeded, SeededSchema
from dicereferee.api.http.fields import AS_TYPED, Flag, Many, Text, WholeNumber, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.fair_shares.turns import Pace
from dicereferee.rules.tables import reading, table
from dicereferee.rules.tables.rolling import MOST_RESULTS, Result, TableRoller
from dicereferee.rules.tables.table import RandomEntry, Table
from dicereferee.rules.value import Value, about

routes = Resource("tables", "A GM's own random tables: read them from pasted text, and roll on them.")

_MOST_TOTAL = 10**7


class RandomEntrySchema(Shape[RandomEntry]):
    low = WholeNumber(1, _MOST_TOTAL, required=True, sent_as="from")
    high = WholeNumber(1, _MOST_TOTAL, required=True, sent_as="to")
    text = Text("`[Name]` rolls on that table.", least=0, most=table.ENTRY_LENGTH, pattern=AS_TYPED, required=True)


class RandomTableSchema(Shape[Table]):
    """Each total that the die can give belongs to exactly one entry."""

    name = Text(required=True)
    die = Text(table.DIE, pattern=table.DIE_PATTERN, expected="Must be a die such as d6, 2d6 or d66.", required=True)
    entries = Many(nested(RandomEntrySchema), least=1, most=table.MOST_ENTRIES, required=True)


def tables_field(about: str, required: bool = False) -> Many:
    return Many(nested(RandomTableSchema), about, least=int(required), most=table.MOST_TABLES, required=required)


NAME_FIELD = Text("The table to roll, in any capitals. By default each that no other calls, in order.")
COUNT_FIELD = WholeNumber(1, MOST_RESULTS, "How many results. 1 by default.")


class TablesToRead(Value, frozen=True):
    text: str
    split_columns: bool = False


class TablesToReadSchema(Shape[TablesToRead]):
    text = PASTED_FIELD
    split_columns = Flag("Makes a table of each column of results, rather than an entry of each row.")


class TablesToRoll(Seeded, frozen=True):
    tables: tuple[Table, ...]
    name: str | None = None
    count: int = 1


class TablesToRollSchema(SeededSchema[TablesToRoll]):
    tables = tables_field("As POST /tables/read gives them.", required=True)
    name = NAME_FIELD
    count = COUNT_FIELD


class ReadTables(Value, frozen=True):
    tables: list[Table]
    notes: Annotated[list[str] | None, about("What had to be decided, and each list or grid that gave no table.")] = (
        None
    )


class RolledTables(Value, frozen=True):
    results: list[Result]
    seed: Seed


WEATHER = {
    "name": "Weather",
    "die": "d6",
    "entries": [{"from": 1, "to": 4, "text": "clear"}, {"from": 5, "to": 6, "text": "rain for d4+1 days"}],
}


@routes.post(
    "/tables/read",
    body=TablesToReadSchema,
    most_bytes=LARGE_BODY_BYTES,
    errors=(409,),
    example={"text": "Weather\n1-4 clear\n5-6 rain"},
)
def read_tables(asked: TablesToRead) -> ReadTables:
    """Turn pasted lists and grids into tables.

    The request is refused only if the text has no table at all, or too many.
    """
    notes: list[str] = []
    return ReadTables(reading.read(asked.text, asked.split_columns, notes, Pace().through), notes or None)


@routes.post(
    "/tables/roll", body=TablesToRollSchema, most_bytes=LARGE_BODY_BYTES, errors=(409,), example={"tables": [WEATHER]}
)
def roll_tables(asked: TablesToRoll) -> RolledTables:
    """Roll on tables.

    Dice that count something in an entry are rolled too, and so are the tables that it names in square brackets.
    """
    roller = TableRoller(asked.tables, Pace().through)
    return RolledTables(roller.results(asked.name, asked.count, asked.dice), asked.seed)
