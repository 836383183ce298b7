"""The odds of a shot that takes its most damaging face."""

from fractions import Fraction
from math import comb

from dicereferee.odds.hands import ways


def damage_chances(shooting: int, dodging: int) -> dict[int, Fraction]:
    # Of the defender's dice, only the number of different faces matters.
    showing = {faces: comb(6, faces) * ways(dodging, [range(1, dodging + 1)] * faces) for faces in range(1, 7)}

    def rolls_dealing_at_most(damage: int) -> int:
        return sum(
            rolls * ways(shooting, [range(damage + 1)] * faces + [range(shooting + 1)] * (6 - faces))
            for faces, rolls in showing.items()
        )

    at_most = [0, *map(rolls_dealing_at_most, range(shooting + 1))]
    return {damage: Fraction(at_most[damage + 1] - at_most[damage], at_most[-1]) for damage in range(shooting + 1)}
