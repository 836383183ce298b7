"""The odds of a die code. A distribution here is a list of whole-number weights, indexed by total."""

from fractions import Fraction
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from dicereferee.rules.valiant.die_codes import DieCode
from dicereferee.rules.valiant.rolls import Roll, WildOne, check_points, final_code
from dicereferee.rules.value import Refusal

MOST_DICE = 40
# Totals are listed until less than this is left above them.
NEGLIGIBLE = Fraction(1, 10**9)
# Enough for three exploding dice to leave less than that.
_TAIL_TOTALS = 120


class RollOdds(NamedTuple):
    code: DieCode
    chances: dict[int, Fraction]
    # The chance of a total above those listed.
    tail: Fraction
    success: Fraction | None


def roll_odds(roll: Roll, actions: int, wild_one: WildOne, difficulty: int | None) -> RollOdds:
    check_points("roll", roll)
    code = final_code(roll, actions)
    points = roll.character_points
    if code is None or (code == DieCode(0) and not points):
        return RollOdds(DieCode(0), {0: Fraction(1)}, Fraction(0), None if difficulty is None else Fraction(0))
    if code.dice + points > MOST_DICE:
        detail = f"That is {code.dice + points} dice once doubled and added up: odds go up to {MOST_DICE}."
        raise Refusal("too_many_dice", detail)

    # Failure takes finitely many explosions, so weights up to the difficulty make success exact.
    length = max(6 * code.dice + _TAIL_TOTALS, (difficulty or 0) - code.pips)
    whole: int = 6 ** (code.dice + points + length // 6 + 1)
    weights = _dice_weights(code.dice, wild_one, [whole] + [0] * length)
    for _ in range(points):
        weights = _add_exploding(weights)

    by_total: dict[int, int] = {}
    for rolled, weight in enumerate(weights):
        total = max(rolled + code.pips, 0)
        by_total[total] = by_total.get(total, 0) + weight
    success = None
    if difficulty is not None:
        success = 1 - Fraction(sum(weight for total, weight in by_total.items() if total < difficulty), whole)

    chances, left = {}, whole
    for total, weight in by_total.items():
        if weight and left * NEGLIGIBLE.denominator >= whole:
            chances[total], left = Fraction(weight, whole), left - weight
    return RollOdds(code, chances, Fraction(left, whole), success)


def _dice_weights(dice: int, wild_one: WildOne, nothing: list[int]) -> list[int]:
    if not dice:
        return nothing
    plain = _add_dice(nothing, dice - 1, highest=6)
    weights = _add_exploding(plain)
    if wild_one == "cancel":
        # Move the sixth in which the Wild Die shows 1 from "plain + 1" to "plain without its highest".
        cancelled = _without_highest(dice - 1, nothing)
        weights = [w + (new - old) // 6 for w, old, new in zip(weights, [0, *plain], cancelled, strict=False)]
    return weights


def _without_highest(dice: int, nothing: list[int]) -> list[int]:
    if not dice:
        return nothing
    weights, lower = [0] * len(nothing), [0] * len(nothing)
    for highest in range(1, 7):
        up_to = _add_dice(nothing, dice, highest)
        for total, weight in enumerate(map(sub, up_to[highest:], lower[highest:])):
            weights[total] += weight
        lower = up_to
    return weights


def _add_dice(nothing: list[int], dice: int, highest: int) -> list[int]:
    """The weight of each sum of plain d6 in which no face is above `highest`."""
    counts = [1]
    for _ in range(dice):
        running = [0] * highest + list(accumulate([0, *counts] + [0] * (highest - 1)))
        counts = list(map(sub, running[highest:], running))
    each = nothing[0] // 6**dice
    return [count * each for count in counts] + [0] * (len(nothing) - len(counts))


def _add_exploding(weights: list[int]) -> list[int]:
    added: list[int] = []
    for total in range(len(weights)):
        after_a_six = added[total - 6] if total >= 6 else 0
        added.append((sum(weights[max(total - 5, 0) : total]) + after_a_six) // 6)
    return added
