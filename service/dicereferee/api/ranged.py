"""Ranged dice matching."""

from flask import Response

from dicereferee.api.common import PoolSchema, Seeded, SeededReply, face, hand, seeded
from dicereferee.api.fields import Count, Many
from dicereferee.api.replies import rolled
from dicereferee.api.resource import Resource
from dicereferee.api.shapes import Reply, nested
from dicereferee.rules.dice import Pool
from dicereferee.rules.ranged import shoot

routes = Resource("ranged", "Shots: match a face with the defender's dice.")


class ShotToResolveSchema(Seeded):
    attacker = nested(PoolSchema, "The shooting number, or the dice rolled.", required=True)
    defender = nested(PoolSchema, "The dodging number, or the dice rolled.", required=True)
    pick = face("A face that both rolled. By default the most damaging, and the higher on a tie.")


class ShotOptionSchema(Reply):
    face = Count(required=True)
    damage = Count(required=True)


class ShotSchema(SeededReply):
    attacker_faces = hand(required=True)
    defender_faces = hand(required=True)
    options = Many(nested(ShotOptionSchema), "Every shared face, the best first.", required=True)
    pick = Count("Absent on a miss.")
    damage = Count(required=True)


@routes.post(
    "/ranged/resolve",
    body=ShotToResolveSchema(),
    reply=ShotSchema,
    errors=(409,),
    example={"attacker": {"dice": 5}, "defender": {"faces": [1, 3, 6, 6]}},
)
def resolve_shot(attacker: Pool, defender: Pool, pick: int | None = None, seed: str | None = None) -> Response:
    """Resolve a shot.

    To choose after seeing the dice, send the request again with the reply's `seed` and a `pick`.
    """
    dice, seed = seeded(seed)
    return rolled(shoot(attacker, defender, pick, dice), seed)
