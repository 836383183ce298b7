"""Checks the shipped solution with no solver, over every distinct roll, with payoffs written from the rules."""

from collections import Counter
from functools import cache
from math import factorial, prod

import numpy as np
import pytest

from dicereferee.odds.equilibrium import PARTS, Matchup, claim_mix, shrewd
from dicereferee.odds.melee import melee_odds
from dicereferee.rules.pools.bluff import HouseRules
from dicereferee.rules.pools.sets import Set
from tests.support.notation import hands

RULES = [HouseRules(truth, liar) for truth in ("best", "held") for liar in ("real_dice", "round_ends")]
# In order of strength, so that a set's place is 6 x (count - 1) + face - 1.
SETS = [Set(count, face) for count in range(1, 11) for face in range(1, 7)]
PLACE = np.arange(60)
NET = np.sign(PLACE[:, None] - PLACE) * (1 + abs(PLACE[:, None] // 6 - PLACE // 6))


@cache
def rolls(dice):
    """For each distinct roll: its chance, the sets that it holds, and the place of the best."""
    tallies = [Counter(hand) for hand in hands(dice)]
    chance = np.array([factorial(dice) / prod(map(factorial, tally.values())) / 6**dice for tally in tallies])
    held = np.array([[tally[one.face] >= one.count for one in SETS[: 6 * dice]] for tally in tallies])
    return chance, held, (held * PLACE[: 6 * dice]).max(axis=1)


def gains(matchup):
    """The value of the shipped strategies, and what each side could gain by its best response."""
    chance, held, best = rolls(matchup.attacker)
    claims = SETS[: 6 * matchup.attacker]
    defence_chance, _, defence = rolls(matchup.defender)
    accepted = (NET[:, defence] @ defence_chance)[: len(claims)]
    true = held if matchup.rules.true_claim == "held" else best[:, None] == PLACE[: len(claims)]
    real = accepted[best][:, None]
    challenged = np.where(true, real + 1, (real if matchup.rules.caught_liar == "real_dice" else 0) - 1)

    plan = shrewd(matchup)
    made = np.array([[claim_mix(plan, one).get(claim, 0) for claim in claims] for one in claims])[best] / PARTS
    called = np.array([plan.challenges.get(claim, 0) for claim in claims]) / PARTS
    assert np.allclose(made.sum(axis=1), 1, rtol=0, atol=1e-12)
    assert 0 <= min(made.min(), called.min()) <= called.max() <= 1

    against_defender = called * challenged + (1 - called) * accepted
    value = chance @ (made * against_defender).sum(axis=1)
    held_to = np.minimum(chance @ (made * accepted), chance @ (made * challenged)).sum()
    return value, chance @ against_defender.max(axis=1) - value, value - held_to


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.true_claim}-{rules.caught_liar}")
def test_neither_side_gains_by_any_other_play(rules):
    for attacker in range(1, 11):
        for defender in range(1, 11):
            matchup = Matchup(attacker, defender, rules)
            value, attackers_gain, defenders_gain = gains(matchup)
            assert max(attackers_gain, defenders_gain) < 1e-6, matchup
            assert melee_odds("shrewd", matchup, None).expected_net_hits == pytest.approx(value, abs=1e-9)


def test_the_known_values(api):
    even, uneven = (api.get(f"/odds/melee?attacker={attacker}&defender=4").ok for attacker in (4, 5))
    found = [odds[bot]["expected_net_hits"] for odds in (even, uneven) for bot in ("shrewd", "honest")]
    assert found == pytest.approx([0.489038, 0, 1.040166, 0.610950], abs=1e-6)
