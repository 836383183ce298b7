"""Rolling a die code: the Wild Die, Character and Fate Points, and penalties. Every roll is made here."""

from typing import Annotated, Literal

from msgspec.structs import replace

from dicereferee.rules.dice import Dice, Faces
from dicereferee.rules.valiant.die_codes import DieCode
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import counted, shown

WildOne = Literal["cancel", "complication"]

MOST_ACTIONS = 5
MOST_CHARACTER_POINTS = 2
BANDS = ("very_easy", "easy", "moderate", "difficult", "very_difficult", "heroic", "legendary")
_BAND_WIDTH = 5
_NO_DICE = "0D"
WILD_ONE = "A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged."


class RollFaces(Value, frozen=True):
    plain: Faces
    wild: Faces
    character_points: tuple[Faces, ...] = ()


class Roll(Value, frozen=True):
    """A code to roll, perhaps with the faces that the table rolled; or the table's final total."""

    code: DieCode | None = None
    character_points: int = 0
    fate_point: bool = False
    penalty_dice: int = 0
    faces: RollFaces | None = None
    total: int | None = None
    bonus_dice: int = 0
    bonus_pips: int = 0

    @property
    def is_the_tables(self) -> bool:
        return self.faces is not None or self.total is not None

    @property
    def is_only_points(self) -> bool:
        return self == Roll(character_points=self.character_points, fate_point=self.fate_point)

    def adjustments(self) -> list[str]:
        """In words, all but the points that makes it other than a plain roll of its code. A total ignores them."""
        pips = f"a {'bonus' if self.bonus_pips > 0 else 'penalty'} of {counted(abs(self.bonus_pips), 'pip')}"
        made = {
            f"a bonus of {self.bonus_dice}D": self.bonus_dice,
            pips: self.bonus_pips,
            f"a penalty of {self.penalty_dice}D": self.penalty_dice,
            "the table's dice": self.faces,
        }
        return [words for words, used in made.items() if used and self.total is None]


# For a roll whose code comes from elsewhere, when nothing is spent on it and the service rolls.
NO_THROW = Roll()


class Rolled(Value, frozen=True):
    total: int
    critical_failure: Annotated[bool, about("The Wild Die's first toss was a 1.")]
    code: Annotated[str | None, about("What was finally rolled. Absent for the table's total.")] = None
    faces: RollFaces | None = None
    cancelled: Annotated[int | None, about("The plain face that a wild 1 removed.")] = None

    @property
    def had_no_dice(self) -> bool:
        return self.code == _NO_DICE and self.faces is None

    def meets(self, difficulty: int) -> bool:
        return self.total >= difficulty and not self.had_no_dice

    def __str__(self) -> str:
        if self.faces is None:
            return f"{self.total} on {self.code}" if self.code else f"{self.total} (the table's roll)"
        chains = [("", self.faces.plain), ("wild ", self.faces.wild)]
        chains += [("point ", chain) for chain in self.faces.character_points]
        parts = [label + shown(faces) for label, faces in chains if faces]
        parts += ["critical failure"] if self.critical_failure else []
        return f"{self.total} on {self.code} ({', '.join(parts)})"


class Roller:
    """Rolls under one table's choice of what a wild 1 does."""

    def __init__(self, dice: Dice, wild_one: WildOne = "cancel") -> None:
        self.dice = dice
        self.wild_one = wild_one

    def make(self, purpose: str, roll: Roll, actions: int = 1) -> Rolled:
        """`purpose` names the roll's stream of dice, and the roll itself in a refusal."""
        check_points(purpose, roll)
        if roll.total is not None:
            return Rolled(roll.total, critical_failure=False)
        code = final_code(roll, actions)
        points = roll.character_points if code else 0
        code = code or DieCode(0)
        if roll.faces:
            _check_fit(purpose, roll.faces, code, points)
        return self._add_up(code, roll.faces or _throw(code, points, self.dice.stream(purpose)))

    def boosts(self, purpose: str, roll: Roll, actions: int = 1) -> tuple[Rolled, ...]:
        """What the roll comes to with each further Character Point that can be added once it has been seen."""
        if roll.is_the_tables or roll.fate_point or final_code(roll, actions) is None:
            return ()
        more = range(roll.character_points + 1, MOST_CHARACTER_POINTS + 1)
        return tuple(self.make(purpose, replace(roll, character_points=points), actions) for points in more)

    def _add_up(self, code: DieCode, faces: RollFaces) -> Rolled:
        total = sum(faces.plain) + sum(faces.wild) + sum(map(sum, faces.character_points)) + code.pips
        critical, cancelled = faces.wild == (1,), None
        if critical and self.wild_one == "cancel":
            cancelled = max(faces.plain, default=None)
            total -= 1 + (cancelled or 0)
        any_dice = faces.wild or faces.character_points
        return Rolled(max(total, 0), critical, str(code), faces if any_dice else None, cancelled)


def check_points(purpose: str, roll: Roll) -> None:
    if roll.fate_point and roll.character_points:
        raise Refusal("points_mixed", f"Spend a Fate Point or Character Points on the {purpose}, not both.")


def final_code(roll: Roll, actions: int) -> DieCode | None:
    """What is rolled after doubling, bonuses and penalties, or None if the penalties leave nothing."""
    assert roll.code is not None
    code = roll.code + roll.code if roll.fate_point else roll.code
    code += DieCode(roll.bonus_dice, roll.bonus_pips)
    penalty = actions - 1 + roll.penalty_dice
    if penalty and penalty >= code.dice:
        return None
    return DieCode(code.dice - penalty, code.pips)


def band_number(total: int) -> int:
    """How many bands above very easy the total reaches."""
    return min(max(total - 1, 0) // _BAND_WIDTH, len(BANDS) - 1)


def _throw(code: DieCode, points: int, dice: Dice) -> RollFaces:
    # A stream for each, so that a Character Point spent later leaves the dice already seen.
    return RollFaces(
        plain=dice.stream("plain").roll(max(code.dice - 1, 0)),
        wild=_explode(dice.stream("wild")) if code.dice else (),
        character_points=tuple([_explode(dice.stream(f"point/{n + 1}")) for n in range(points)]),
    )


def _explode(dice: Dice) -> Faces:
    faces = [dice.die()]
    while faces[-1] == 6:
        faces.append(dice.die())
    return tuple(faces)


def _check_fit(purpose: str, faces: RollFaces, code: DieCode, points: int) -> None:
    plain = max(code.dice - 1, 0)
    if len(faces.plain) != plain:
        fault = f"the plain dice need {counted(plain, 'face')}, not {len(faces.plain)}"
    elif not code.dice and faces.wild:
        fault = "give no face for the Wild Die"
    elif code.dice and not _is_exploded(faces.wild):
        fault = "give every toss of the Wild Die: any 6s, then one face that is not a 6"
    elif len(faces.character_points) != points:
        fault = f"give a die for each Character Point spent, which is {points}"
    elif not all(map(_is_exploded, faces.character_points)):
        fault = "give every toss of each Character Point's die: any 6s, then one face that is not a 6"
    else:
        return
    raise Refusal("faces_do_not_fit", f"The dice for the {purpose} come to {code}, so {fault}.")


def _is_exploded(faces: Faces) -> bool:
    return bool(faces) and faces[-1] != 6 and set(faces[:-1]) <= {6}
