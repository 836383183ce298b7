"""Camping."""

from typing import Annotated

from dicereferee.api.common import Seed
from dicereferee.api.http.fields import Many, Whole, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.valiant.roll_shapes import Rolling, RollSchema
from dicereferee.rules.dice import Faces
from dicereferee.rules.valiant import camp
from dicereferee.rules.valiant.rolls import Roll

routes = Resource("camp", "Random encounters at a wilderness camp.")

MOST_CHECKS = 24


def checks_field() -> Whole:
    return Whole(0, MOST_CHECKS, "3 by default.")


def base_chance_field() -> Whole:
    return Whole(0, 100, "In percent. 18 by default.")


def check_faces_field() -> Many:
    return Many(Whole(1, 100), "The table's d100, one for each check.", most=MOST_CHECKS)


class CampToMake(Rolling, frozen=True):
    survival: Annotated[Roll, nested(RollSchema)]
    checks: Annotated[int, checks_field()] = camp.USUAL_CHECKS
    base_chance: Annotated[int, base_chance_field()] = camp.USUAL_CHANCE
    faces: Annotated[Faces | None, check_faces_field()] = None


class Night(camp.Night, frozen=True):
    seed: Seed


@routes.post("/camp", body=CampToMake, errors=(409,), example={"survival": {"code": "3D+2"}})
def make_camp(asked: CampToMake) -> Night:
    """Camp for a night.

    Each band that the survival roll reaches above very easy takes a sixth off the chance of an encounter.
    """
    night = camp.make_camp(asked.survival, asked.checks, asked.base_chance, asked.faces, asked.roller)
    return asked.with_seed(night, Night)
