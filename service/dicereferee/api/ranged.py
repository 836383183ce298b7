"""Ranged dice matching."""

from typing import Annotated

from dicereferee.api.common import PoolSchema, Seed, Seeded, face
from dicereferee.api.http.fields import nested
from dicereferee.api.http.resource import Resource
from dicereferee.rules.dice import Pool
from dicereferee.rules.pools import ranged

routes = Resource("ranged", "Shots: match a face with the defender's dice.")


class ShotToResolve(Seeded, frozen=True):
    attacker: Annotated[Pool, nested(PoolSchema, "The shooting number, or the dice rolled.")]
    defender: Annotated[Pool, nested(PoolSchema, "The dodging number, or the dice rolled.")]
    pick: Annotated[
        int | None, face("A face that both rolled. By default the most damaging, and the higher on a tie.")
    ] = None


class Shot(ranged.Volley, frozen=True, kw_only=True):
    seed: Seed


@routes.post(
    "/ranged/resolve",
    body=ShotToResolve,
    errors=(409,),
    example={"attacker": {"dice": 5}, "defender": {"faces": [1, 3, 6, 6]}},
)
def resolve_shot(shot: ShotToResolve) -> Shot:
    """Resolve a shot.

    To choose after seeing the dice, send the request again with the reply's `seed` and a `pick`.
    """
    return shot.with_seed(ranged.shoot(shot.attacker, shot.defender, shot.pick, shot.dice), Shot)
