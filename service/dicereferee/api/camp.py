"""Camping."""

from typing import Any

from flask import Response

from dicereferee.api.common import SeededReply
from dicereferee.api.fields import Count, Flag, Many, Whole
from dicereferee.api.replies import rolled
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import RolledSchema, Rolling, RollSchema, roller_for
from dicereferee.api.shapes import Reply, nested
from dicereferee.rules import camp
from dicereferee.rules.dice import Faces
from dicereferee.rules.rolls import Roll

routes = Resource("camp", "Random encounters at a wilderness camp.")

MOST_CHECKS = 24


class CampToMakeSchema(Rolling):
    survival = nested(RollSchema, required=True)
    checks = Whole(0, MOST_CHECKS, "3 by default.")
    base_chance = Whole(0, 100, "In percent. 18 by default.")
    faces = Many(Whole(1, 100), "The table's d100, one for each check.", most=MOST_CHECKS)


class CampCheckSchema(Reply):
    face = Count(required=True)
    encounter = Flag(required=True)


class NightSchema(SeededReply):
    survival = nested(RolledSchema, required=True)
    chance = Count("In percent, for each check.", required=True)
    checks = Many(nested(CampCheckSchema), required=True)
    encounters = Count(required=True)


@routes.post("/camp", body=CampToMakeSchema(), reply=NightSchema, errors=(409,), example={"survival": {"code": "3D+2"}})
def make_camp(
    survival: Roll,
    checks: int = camp.USUAL_CHECKS,
    base_chance: int = camp.USUAL_CHANCE,
    faces: Faces | None = None,
    **rolling: Any,
) -> Response:
    """Camp for a night.

    Each band that the survival roll reaches above very easy takes a sixth off the chance of an encounter.
    """
    roller, seed = roller_for(**rolling)
    return rolled(camp.make_camp(survival, checks, base_chance, faces, roller), seed)
