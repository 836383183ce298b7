"""Reading stat blocks, taking a party on a journey, and treating a wound."""

from itertools import islice
from typing import Annotated

from msgspec.structs import replace

from dicereferee.api.common import LARGE_BODY_BYTES, PASTED_FIELD, Seed
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.api.valiant.journey_shapes import (
    JourneyToMake,
    JourneyToMakeSchema,
    TreatmentToGive,
    TreatmentToGiveSchema,
)
from dicereferee.api.valiant.sheet_shapes import Notes, noted
from dicereferee.fair_shares.turns import Pace
from dicereferee.rules.valiant.sheets import journey, reading, stat_blocks, treating
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH, Sheet, settled
from dicereferee.rules.valiant.sheets.tokens import tokens_of
from dicereferee.rules.value import Refusal, Value, about

routes = Resource(
    "sheets", "Character sheets: read them from stat blocks, take them travelling, and treat their wounds."
)

MOST_BLOCKS = 1000


class StatBlocksSchema(Shape[str]):
    text = PASTED_FIELD


class SkippedBlock(Value, frozen=True, kw_only=True):
    line: Annotated[int, about("The block's first line, which is its name's. The text's first is 1.")]
    name: str | None = None
    detail: Annotated[str, about("Why it gave no sheet.")]


class ReadSheets(Value, frozen=True):
    sheets: list[Sheet]
    notes: Annotated[list[str], about("Each guess, each figure that was not read, and each block that was skipped.")]
    skipped: list[SkippedBlock] | None = None


class Journey(journey.Travelled, frozen=True):
    seed: Seed
    notes: Notes = None


class Treatment(treating.Treated, frozen=True):
    seed: Seed
    notes: Notes = None


_FERRYMAN = "Ferryman: Agility 2D+1, dodge 3D, Physique 3D, Acumen 2D. Body Points: 14. Equipment: club; 3 torches."


@routes.post(
    "/sheets/read", body=StatBlocksSchema, most_bytes=LARGE_BODY_BYTES, errors=(409,), example={"text": _FERRYMAN}
)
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
    most_bytes=LARGE_BODY_BYTES,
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
    travelled = journey.travel(asked.sheets, asked.road, asked.roller, notes, Pace().through)
    return replace(asked.with_seed(travelled, Journey), notes=noted(notes))


@routes.post(
    "/treatments",
    body=TreatmentToGiveSchema,
    errors=(409,),
    example={
        "healer": {"name": "Wenna", "body_points": 24, "skills": {"healing": "4D"}},
        "patient": {"name": "Bram", "body_points": 18, "max_body_points": 30},
    },
)
def give_treatment(asked: TreatmentToGive) -> Treatment:
    """Treat a wound.

    The healer rolls healing, with +1 for a healer's pack. The rules allow it once a day for each patient.
    """
    notes: list[str] = []
    healer, patient = settled(asked.healer, notes), asked.patient and settled(asked.patient, notes)
    treated = treating.treat(healer, patient, asked.roll, asked.faces, asked.roller)
    return replace(asked.with_seed(treated, Treatment), notes=noted(notes))
