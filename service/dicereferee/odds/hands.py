"""Counting the ways that plain d6 can fall, without listing them."""

from collections.abc import Iterable
from functools import cache
from math import comb

from dicereferee.rules.pools.sets import Set

FACES = range(1, 7)


def ways(dice: int, limits: Iterable[range]) -> int:
    """How many ordered rolls show each face a number of times within its limit, and no other face."""
    by_dice_used = [1] + [0] * dice
    for limit in limits:
        by_dice_used = [
            sum(by_dice_used[used - count] * comb(used, count) for count in limit if count <= used)
            for used in range(dice + 1)
        ]
    return by_dice_used[dice]


def claims(dice: int) -> list[Set]:
    """Every claim that this many dice allow, weakest first."""
    return [Set(count, face) for count in range(1, dice + 1) for face in FACES]


@cache
def best_set_chances(dice: int) -> dict[Set, float]:
    """For each set that can be the best of this many dice, weakest first."""
    chances = {}
    for best in claims(dice):
        # A lower face may match the count and still lose. A higher one may not.
        others = [range(best.count + (face < best.face)) for face in FACES if face != best.face]
        if found := comb(dice, best.count) * ways(dice - best.count, others):
            chances[best] = found / 6**dice
    return chances


def example_hand(best: Set, dice: int) -> tuple[int, ...]:
    """A hand of this many dice whose best set is `best`."""
    others = [face for face in FACES if face != best.face for _ in range(best.count - (face > best.face))]
    return (best.face,) * best.count + tuple(others[: dice - best.count])
