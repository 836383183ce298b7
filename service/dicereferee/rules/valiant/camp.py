"""A night in the wilderness."""

from typing import Annotated

from dicereferee.rules.dice import Faces
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller, band_number
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, shown

USUAL_CHECKS = 3
USUAL_CHANCE = 18


class CampCheck(Value, frozen=True):
    face: int
    encounter: bool


class Night(Value, frozen=True):
    survival: Rolled
    chance: Annotated[int, about("In percent, for each check.")]
    checks: list[CampCheck]
    encounters: int
    text: ChatLine


LODGED = Night(Rolled(0, critical_failure=False, code="0D"), 0, [], 0, "A night under a roof.")


def chance(survival: int, base_chance: int) -> int:
    sixths = max(6 - band_number(survival), 1)
    return (base_chance * sixths + 3) // 6


def make_camp(survival: Roll, checks: int, base_chance: int, faces: Faces | None, roller: Roller) -> Night:
    if faces is None:
        faces = roller.dice.stream("checks").roll(checks, sides=100)
    elif len(faces) != checks:
        detail = f"The night has {counted(checks, 'check')}: give that many faces, or change the number of checks."
        raise Refusal("faces_do_not_fit", detail)
    rolled = roller.make("survival", survival)
    risk = chance(rolled.total, base_chance)
    night = [CampCheck(face, face <= risk) for face in faces]
    encounters = sum(check.encounter for check in night)
    outcome = counted(encounters, "encounter") if encounters else "a quiet night"
    text = f"Survival {rolled} makes the chance {risk}%. Checks {shown(faces) or 'none'}: {outcome}."
    return Night(rolled, risk, night, encounters, text)
