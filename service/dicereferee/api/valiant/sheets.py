"""Reading stat blocks, and taking a party on a journey."""

from itertools import islice
from typing import Annotated, get_args

from msgspec.structs import replace

from dicereferee.api.common import Seed, face
from dicereferee.api.http.fields import Choice, Flag, Many, Text, WholeNumber, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.api.valiant.camp import BASE_CHANCE_FIELD, CHECK_FACES_FIELD, CHECKS_FIELD
from dicereferee.api.valiant.roll_shapes import Rolling, RollingSchema, ThrowSchema
from dicereferee.api.valiant.sheet_shapes import Notes, SheetSchema, noted
from dicereferee.fair_shares.turns import Pace
from dicereferee.rules.valiant import camp, healing
from dicereferee.rules.valiant.sheets import journey, reading, stat_blocks
from dicereferee.rules.valiant.sheets.journey import MOST_NIGHTS, HealingDice, Meeting, NightsDice, Road
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH, Sheet
from dicereferee.rules.valiant.sheets.tokens import tokens_of
from dicereferee.rules.value import Refusal, Value, about

# Just under the limit on a body, so that a longer text is told that it is the text which is too long.
MOST_TEXT = 262_000

routes = Resource("sheets", "Character sheets, which you keep: read them from stat blocks, and take them travelling.")

MOST_BLOCKS = 1000
MEETING_LENGTH = 200
MOST_WEIGHT = 1000
_NO_NUL = r"^[^\u0000]*$"


class StatBlocksSchema(Shape[str]):
    text = Text("As printed or pasted, in Markdown or plain.", least=0, most=MOST_TEXT, pattern=_NO_NUL, required=True)


class SkippedBlock(Value, frozen=True, kw_only=True):
    line: Annotated[int, about("The block's first line, which is its name's. The text's first is 1.")]
    name: str | None = None
    detail: Annotated[str, about("Why it gave no sheet.")]


class ReadSheets(Value, frozen=True):
    sheets: list[Sheet]
    notes: Annotated[list[str], about("Each guess, each figure that was not read, and each block that was skipped.")]
    skipped: list[SkippedBlock] | None = None


class MeetingSchema(Shape[Meeting]):
    text = Text(most=MEETING_LENGTH, required=True)
    weight = WholeNumber(1, MOST_WEIGHT, "Its share of the table. 1 by default.")


class HealingDiceSchema(Shape[HealingDice]):
    name = Text("As on the sheet.", required=True)
    physique = nested(ThrowSchema)
    faces = Many(face(), "The dice of body points that the Physique roll earns.", most=6)


class NightsDiceSchema(Shape[NightsDice]):
    """What the table rolled, or spends, on one night."""

    survival = nested(ThrowSchema)
    faces = CHECK_FACES_FIELD
    healing = Many(nested(HealingDiceSchema))


class JourneyToMake(Rolling, frozen=True):
    sheets: tuple[Sheet, ...]
    nights: int
    scout: str | None = None
    checks: int = camp.USUAL_CHECKS
    base_chance: int = camp.USUAL_CHANCE
    table: tuple[Meeting, ...] = ()
    rolls: tuple[NightsDice, ...] = ()
    pace: healing.Pace = "travel"
    share_food: bool = False
    stop_at_encounter: bool = False


class JourneyToMakeSchema(RollingSchema[JourneyToMake]):
    sheets = Many(nested(SheetSchema), least=1, required=True)
    nights = WholeNumber(1, MOST_NIGHTS, required=True)
    scout = Text("The name on a sheet. By default whoever has the best survival.")
    checks = CHECKS_FIELD
    base_chance = BASE_CHANCE_FIELD
    table = Many(nested(MeetingSchema), "The GM's own encounters.")
    rolls = Many(nested(NightsDiceSchema), "For the first nights, or for all.")
    pace = Choice(
        get_args(healing.Pace),
        "The wounded roll Physique each night to heal: +1D, as it is, or -1D. `travel` by default.",
    )
    share_food = Flag("Whoever has no food eats from whoever has most.")
    stop_at_encounter = Flag("The journey ends with the first night that has one. Nobody heals that night.")


class Journey(journey.Travelled, frozen=True):
    seed: Seed
    notes: Notes = None


_FERRYMAN = "Ferryman: Agility 2D+1, dodge 3D, Physique 3D, Acumen 2D. Body Points: 14. Equipment: club; 3 torches."


@routes.post("/sheets/read", body=StatBlocksSchema, errors=(409,), example={"text": _FERRYMAN})
def read_sheets(text: str) -> ReadSheets:
    """Turn stat blocks into sheets.

    A text may hold many. Each needs its attributes, with their skills after them, and its body points. One that gives
    no sheet is skipped, and the request is refused only if they all are.
    """
    pace = Pace().through
    blocks = list(islice(pace(stat_blocks.blocks(tokens_of(text, pace), pace)), MOST_BLOCKS + 1))
    if not blocks:
        raise Refusal("no_stat_block", 'The text has no attributes: a stat block starts like "Name: Agility 3D".')
    if len(blocks) > MOST_BLOCKS:
        raise Refusal("too_many_stat_blocks", f"Send at most {MOST_BLOCKS:,} stat blocks at a time.")
    sheets, notes, skipped, refusals = [], list[str](), [], []
    for block in pace(blocks):
        try:
            sheets.append(reading.read(block, notes))
        except Refusal as refusal:
            refusals.append(refusal)
            name = block.head.name[:NAME_LENGTH] or None
            skipped.append(SkippedBlock(line=block.line, name=name, detail=refusal.detail))
            notes.append(f"The block on line {block.line} is skipped. {refusal.detail}")
    if not sheets:
        raise refusals[0]
    return ReadSheets(sheets, notes, skipped or None)


@routes.post(
    "/journeys",
    body=JourneyToMakeSchema,
    errors=(409,),
    example={
        "sheets": [
            {"name": "Bram", "body_points": 30, "attributes": {"acumen": "3D"}, "items": [{"name": "7 rations"}]}
        ],
        "nights": 5,
        "table": [{"text": "wolves", "weight": 3}, {"text": "a lost pedlar"}],
    },
)
def make_journey(asked: JourneyToMake) -> Journey:
    """Travel for some nights.

    Each night is a day of upkeep for everyone, and a camp on the scout's survival.
    """
    notes: list[str] = []
    road = Road(**{name: getattr(asked, name) for name in Road.__struct_fields__})
    travelled = journey.travel(asked.sheets, asked.scout, road, asked.roller, notes, Pace().through)
    return replace(asked.with_seed(travelled, Journey), notes=noted(notes))
