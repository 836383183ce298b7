"""Sets of matching dice, and the clash of two of them."""

from typing import Annotated, ClassVar

from dicereferee.rules.dice import Faces
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import IN_WORDS

MOST_DICE = 10
Hand = Annotated[tuple[Annotated[int, about(minimum=1, maximum=6)], ...], about(minItems=1, maxItems=MOST_DICE)]


class Set(Value, frozen=True, order=True):
    """`count` dice showing `face`. The order of the fields is the order of strength."""

    schema_name: ClassVar = "DiceSet"

    count: int
    face: int

    def __str__(self) -> str:
        return f"{IN_WORDS[self.count]} {self.face}{'s' if self.count > 1 else ''}"


class Hits(Value, frozen=True):
    """Hits taken this round, a challenge's included."""

    attacker: int
    defender: int

    def __add__(self, other: "Hits") -> "Hits":
        return Hits(self.attacker + other.attacker, self.defender + other.defender)

    @property
    def net(self) -> int:
        """The round's worth to the attacker."""
        return self.defender - self.attacker


NO_HITS = Hits(0, 0)


def best_set(faces: Faces) -> Set:
    return Set(*max([(faces.count(face), face) for face in faces]))


def clash(attacker: Set, defender: Set) -> Hits:
    if attacker == defender:
        return NO_HITS
    damage = 1 + abs(attacker.count - defender.count)
    return Hits(0, damage) if attacker > defender else Hits(damage, 0)
