"""The body points that a roll gives back: a night's Physique roll, or a healer's."""

from typing import Annotated, Literal

from msgspec.structs import replace

from dicereferee.rules.dice import Faces
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller, band_number
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import counted

Pace = Literal["rest", "travel", "hard"]

_FOR_THE_LOWEST_BAND = 2


class Recovery(Value, frozen=True):
    name: str
    physique: Rolled
    regained: Annotated[int, about("No more than brings them to their maximum.")]
    faces: Annotated[Faces, about("The dice of body points that the roll earned.")] = ()


def recover(name: str, wounds: int, physique: Roll, pace: Pace, faces: Faces | None, roller: Roller) -> Recovery:
    physique = replace(physique, bonus_dice=physique.bonus_dice + (pace == "rest"))
    rolled = roller.make("physique", replace(physique, penalty_dice=physique.penalty_dice + (pace == "hard")))
    regained, faces = regain(rolled, faces, roller)
    return Recovery(name, rolled, min(regained, wounds), faces)


def regain(rolled: Rolled, faces: Faces | None, roller: Roller) -> tuple[int, Faces]:
    dice = band_number(rolled.total)
    if faces is not None and len(faces) != dice:
        raise Refusal("faces_do_not_fit", f"A roll of {rolled.total} regains {counted(dice, 'die', 'dice')}.")
    faces = roller.dice.stream("regained").roll(dice) if faces is None else faces
    return sum(faces) or (_FOR_THE_LOWEST_BAND if rolled.total else 0), faces
