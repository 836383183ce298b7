"""The requests for a journey, and for treating a wound."""

from typing import Any, get_args

from dicereferee.api.common import face
from dicereferee.api.http.fields import Choice, Flag, Many, Text, WholeNumber, nested
from dicereferee.api.http.shapes import Shape, T
from dicereferee.api.tables import tables_field
from dicereferee.api.valiant.camp import BASE_CHANCE_FIELD, CHECK_FACES_FIELD, CHECKS_FIELD
from dicereferee.api.valiant.roll_shapes import Rolling, RollingSchema, ThrowSchema
from dicereferee.api.valiant.sheet_shapes import SheetSchema
from dicereferee.rules.dice import Faces
from dicereferee.rules.valiant import healing
from dicereferee.rules.valiant.rolls import NO_THROW, Roll
from dicereferee.rules.valiant.sheets.journey import MOST_NIGHTS, HealingDice, Meeting, NightsDice, Road
from dicereferee.rules.valiant.sheets.sheet import Sheet

MEETING_LENGTH = 200
MOST_WEIGHT = 1000
REGAINED_FIELD = Many(face(), "The table's dice of body points: as many as the roll earns.", most=6)


class MeetingSchema(Shape[Meeting]):
    text = Text(most=MEETING_LENGTH, required=True)
    weight = WholeNumber(1, MOST_WEIGHT, "Its share of the table. 1 by default.")


class HealingDiceSchema(Shape[HealingDice]):
    name = Text("As on the sheet.", required=True)
    physique = nested(ThrowSchema)
    faces = REGAINED_FIELD


class NightsDiceSchema(Shape[NightsDice]):
    """What the table rolled, or spends, on one night."""

    survival = nested(ThrowSchema)
    faces = CHECK_FACES_FIELD
    healing = Many(nested(HealingDiceSchema))


class RoadFields(Shape[T]):
    """What it builds gets these as its `road`."""

    nights = WholeNumber(1, MOST_NIGHTS, required=True)
    scout = Text("The name on a sheet. By default whoever has the best survival.")
    checks = CHECKS_FIELD
    base_chance = BASE_CHANCE_FIELD
    table = Many(nested(MeetingSchema), "The GM's own encounters. Dice that count something in them are rolled.")
    tables = tables_field("Random tables, to draw from or for `table` to call. In a campaign, by default its own.")
    table_name = Text(
        "Which of them says what is met, in place of `table`. It is needed if there are several that no other calls."
    )
    rolls = Many(nested(NightsDiceSchema), "For the first nights, or for all.")
    pace = Choice(
        get_args(healing.Pace),
        "The wounded roll Physique each night: +1D, as it is, or -1D. `travel` by default; if lodged, `rest`.",
    )
    lodged = Flag("The party has bed and board: no food is eaten, nobody scouts, and nothing is met.")
    share_food = Flag("Whoever has no food eats from whoever has most.")
    stop_at_encounter = Flag("The journey ends with the first night that has one. Nobody heals that night.")

    def build(self, loaded: dict[str, Any]) -> T:
        road = Road(**{name: loaded.pop(name) for name in Road.__struct_fields__ if name in loaded})
        return super().build(loaded | {"road": road})


class JourneyToMake(Rolling, frozen=True):
    sheets: tuple[Sheet, ...]
    road: Road


class JourneyToMakeSchema(RollingSchema[JourneyToMake], RoadFields[JourneyToMake]):
    sheets = Many(nested(SheetSchema), least=1, required=True)


class TreatmentToGive(Rolling, frozen=True):
    healer: Sheet
    patient: Sheet | None = None
    roll: Roll = NO_THROW
    faces: Faces | None = None


class TreatmentToGiveSchema(RollingSchema[TreatmentToGive]):
    healer = nested(SheetSchema, required=True)
    patient = nested(SheetSchema, "By default the healer.")
    roll = nested(ThrowSchema)
    faces = REGAINED_FIELD
