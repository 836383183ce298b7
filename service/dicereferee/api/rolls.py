"""Any roll of a die code."""

from typing import Any

from flask import Response

from dicereferee.api.common import SeededReply
from dicereferee.api.fields import Choice, Flag
from dicereferee.api.replies import reply
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import RolledSchema, Rolling, RollSchema, actions_field, difficulty_field, roller_for
from dicereferee.api.shapes import nested
from dicereferee.rules.rolls import BANDS, Roll, band_number

routes = Resource("rolls", "Die codes, the Wild Die, and Character and Fate Points.")


class RollToMakeSchema(Rolling):
    roll = nested(RollSchema, required=True)
    actions = actions_field()
    difficulty = difficulty_field()


class RollResultSchema(SeededReply):
    roll = nested(RolledSchema, required=True)
    band = Choice(BANDS, "The band of difficulty that the total falls in.", required=True)
    success = Flag("Only with a difficulty.")


@routes.post(
    "/rolls",
    body=RollToMakeSchema(),
    reply=RollResultSchema,
    errors=(409,),
    example={"roll": {"code": "4D+2"}, "actions": 2, "difficulty": 12},
)
def make_roll(roll: Roll, actions: int = 1, difficulty: int | None = None, **rolling: Any) -> Response:
    """Roll a die code.

    To spend a Character Point after seeing the roll, send the request again with the reply's `seed` and
    `character_points`. The dice already seen stay as they fell.
    """
    roller, seed = roller_for(**rolling)
    rolled = roller.make("roll", roll, actions)
    band = BANDS[band_number(rolled.total)]
    result = {"roll": rolled, "band": band, "text": f"Rolled {rolled}: {band.replace('_', ' ')}.", "seed": seed}
    if difficulty is not None:
        success = rolled.meets(difficulty)
        text = f"Rolled {rolled} against {difficulty}: {'success' if success else 'failure'}."
        result |= {"success": success, "text": text}
    return reply(result)
