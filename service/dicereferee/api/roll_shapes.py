"""Die codes and rolls, as every Project Valiant route takes and returns them."""

from collections.abc import Callable
from typing import Any, ClassVar, get_args

from marshmallow import ValidationError

from dicereferee.api.common import Seeded, face, seeded
from dicereferee.api.fields import LIST_LENGTH, Choice, Count, Flag, Many, Text, Whole, Words
from dicereferee.api.shapes import Reply, Shape, nested
from dicereferee.rules import die_codes
from dicereferee.rules.rolls import MOST_ACTIONS, MOST_CHARACTER_POINTS, Roll, Roller, RollFaces, WildOne

CODE_LENGTH = 32
# More than the largest damage roll that the limits on codes allow.
MOST_PLAIN_FACES = 400
MOST_TOTAL = 10_000
MOST_DIFFICULTY = 1000
MOST_BODY_POINTS = 100_000


class Code(Text):
    def __init__(self, about: str = "A die code as people type it: 3D, 3d6+2, 2D-1, +2.", **options: Any) -> None:
        super().__init__(about, most=CODE_LENGTH, pattern=die_codes.PATTERN, examples=["4D+2"], **options)

    def read(self, value: Any) -> Any:
        if not isinstance(value, str) or len(value) > CODE_LENGTH:
            raise ValidationError('Must be a die code in a string, such as "3D+2".')
        try:
            return die_codes.read_code(value)
        except ValueError as reason:
            raise ValidationError(str(reason).encode(errors="replace").decode()) from None


class CodeText(Code):
    """A die code that stays text, in its clean form."""

    def read(self, value: Any) -> str:
        return str(super().read(value))


def actions_field() -> Whole:
    return Whole(1, MOST_ACTIONS, "Actions declared this round: each past the first costs 1D. 1 by default.")


def difficulty_field(about: str = "The total to equal or beat.", **options: Any) -> Whole:
    return Whole(0, MOST_DIFFICULTY, about, **options)


def penalty_field(about: str = "Dice that the GM takes off.") -> Whole:
    return Whole(0, 99, about)


def wild_one_field() -> Choice:
    about = "A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged."
    return Choice(get_args(WildOne), about)


def roller_for(seed: str | None = None, wild_one: WildOne = "cancel") -> tuple[Roller, str]:
    dice, seed = seeded(seed)
    return Roller(dice, wild_one), seed


class Rolling(Seeded):
    wild_one = wild_one_field()


class RollFacesSchema(Shape):
    """The dice as finally rolled, after doubling and penalties."""

    builds = RollFaces

    plain = Many(face(), "Every die but the Wild Die.", most=MOST_PLAIN_FACES, required=True)
    wild = Many(face(), "Each toss of the Wild Die: any 6s, then one other face.", most=LIST_LENGTH, required=True)
    character_points = Many(Many(face(), most=LIST_LENGTH), "Each point's tosses.", most=MOST_CHARACTER_POINTS)


class RollOptions(Shape):
    builds: ClassVar[Callable[..., Any]] = Roll

    character_points = Whole(0, MOST_CHARACTER_POINTS, "Each adds an exploding die.")
    fate_point = Flag("Doubles the character's own dice and pips.")
    faces = nested(RollFacesSchema)
    total = Whole(0, MOST_TOTAL, "The table's final total. No penalty alters it.")


class RollSchema(RollOptions):
    """A `code` to roll, perhaps with the table's `faces`; or else the table's `total`, alone."""

    exactly_one = ("code", "total")
    needs: ClassVar = dict.fromkeys(("character_points", "fate_point", "penalty_dice", "faces"), ("code",))

    code = Code()
    penalty_dice = penalty_field()


class RolledSchema(Reply):
    code = Words("What was finally rolled. Absent for the table's total.")
    faces = nested(RollFacesSchema)
    total = Count(required=True)
    critical_failure = Flag("The Wild Die's first toss was a 1.", required=True)
    cancelled = Count("The plain face that a wild 1 removed.")
