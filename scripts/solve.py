"""Solves one round of the melee for every matchup, and writes odds/equilibrium.json. Run by `make solve`.

Hands are grouped by their best set. That loses nothing, which is checked here and, over every distinct
roll, by tests/odds/test_equilibrium.py.
"""

import json
from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path
from typing import get_args

import numpy as np
from scipy.optimize import linprog

from dicereferee.odds import equilibrium
from dicereferee.odds.equilibrium import PARTS, Matchup
from dicereferee.odds.hands import FACES, best_set_chances, claims
from dicereferee.odds.melee import worth
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.bluff import CaughtLiar, Exchange, HouseRules, TrueClaim
from dicereferee.rules.pools.sets import MOST_DICE, Set, best_set

TOLERANCE = 1e-8
# Ten of a kind comes up once in 6**9 rolls, and HiGHS drops coefficients under 1e-9.
SCALE = 1e3
OPTIONS = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}


@cache
def challenges(dice: int, rules: HouseRules) -> dict[tuple[Set, Set], list[Exchange]]:
    """What a challenge can turn up for each best set and claim: a lie, the truth, or under `held` either."""
    found: dict[tuple[Set, Set], dict[bool | None, Exchange]] = defaultdict(dict)
    for hand in combinations_with_replacement(FACES, dice):
        for claim in claims(dice):
            answered = bluff.answer_claim(hand, claim, "challenge", rules)
            found[best_set(hand), claim][answered.lied] = answered
    return {key: list(rounds.values()) for key, rounds in found.items()}


def number_of(claim: Set) -> int:
    return claim.count * 10 + claim.face


def minimise(costs, **constraints):
    result = linprog(costs, method="highs-ds", options=OPTIONS, **constraints)
    assert result.success, result.message
    return result


class Game:
    """Payoffs to the attacker. Rows are best sets, and columns claims."""

    def __init__(self, matchup: Matchup) -> None:
        self.bests = list(best_set_chances(matchup.attacker))
        self.claims = claims(matchup.attacker)
        self.chance = np.array(list(best_set_chances(matchup.attacker).values()))
        any_hand = (1,) * matchup.attacker
        self.accepted = np.array(
            [worth(bluff.answer_claim(any_hand, claim, "accept", matchup.rules), matchup) for claim in self.claims]
        )
        outcomes = challenges(matchup.attacker, matchup.rules)
        # The most that any hand of the group could get, so that the defender is safe against all of them.
        self.challenged = np.array(
            [
                [max(worth(one, matchup) for one in outcomes[best, claim]) for claim in self.claims]
                for best in self.bests
            ]
        )

    def solve_attacker(self) -> tuple[np.ndarray, float]:
        """How often each best set makes each claim. It never understates, so its group shares one truth."""
        rows, columns = self.challenged.shape
        per_claim = np.tile(np.eye(columns), rows)
        weight = np.repeat(self.chance, columns)
        answers = [np.tile(self.accepted, rows), self.challenged.ravel()]
        allowed = [(0, 1 if claim >= best else 0) for best in self.bests for claim in self.claims]
        # The last variables are each claim's worth: no more than under the defender's better answer.
        result = minimise(
            np.r_[np.zeros(rows * columns), -np.ones(columns)],
            A_ub=np.vstack([np.c_[-per_claim * weight * payoff, np.eye(columns)] for payoff in answers]) * SCALE,
            b_ub=np.zeros(2 * columns),
            A_eq=np.c_[np.kron(np.eye(rows), np.ones(columns)), np.zeros((rows, columns))],
            b_eq=np.ones(rows),
            bounds=allowed + [(None, None)] * columns,
        )
        return result.x[: rows * columns].reshape(rows, columns), -result.fun

    def solve_defender(self, value: float) -> np.ndarray:
        """How often to challenge each claim.

        Many answers hold the attacker to the game's value. This is the one that best punishes a player
        who claims at random, so that claims which the solution never makes get a sensible answer too.
        """
        rows, columns = self.challenged.shape
        gain = self.challenged - self.accepted
        # The last variables are each best set's worth: no less than that of any claim.
        no_better_claim = np.c_[
            np.tile(np.eye(columns), (rows, 1)) * gain.reshape(-1, 1), -np.kron(np.eye(rows), np.ones((columns, 1)))
        ]
        result = minimise(
            np.r_[self.chance @ gain, np.zeros(rows)],
            A_ub=np.vstack([no_better_claim, np.r_[np.zeros(columns), self.chance] * SCALE]),
            b_ub=np.r_[-np.tile(self.accepted, rows), (value + TOLERANCE) * SCALE],
            bounds=[(0, 1)] * columns + [(None, None)] * rows,
        )
        return result.x[:columns]


def in_parts(sets: list[Set], frequencies: np.ndarray) -> dict[int, int]:
    parts = {number_of(claim): round(float(share) * PARTS) for claim, share in zip(sets, frequencies, strict=True)}
    return {number: min(share, PARTS) for number, share in parts.items() if share > 0}


def solve(matchup: Matchup) -> list[dict]:
    game = Game(matchup)
    mixes, value = game.solve_attacker()
    bluffs = {}
    for best, mix in zip(game.bests, mixes, strict=True):
        parts = in_parts(game.claims, mix)
        parts[max(parts, key=parts.get)] += PARTS - sum(parts.values())
        if list(parts) != [number_of(best)]:
            bluffs[number_of(best)] = parts
    return [bluffs, in_parts(game.claims, game.solve_defender(value))]


def main() -> None:
    numbers = range(1, MOST_DICE + 1)
    house_rules = [HouseRules(*pair) for pair in product(get_args(TrueClaim), get_args(CaughtLiar))]
    matchups = [Matchup(*each) for each in product(numbers, numbers, house_rules)]
    rows = [f'"{matchup}":{json.dumps(solve(matchup), separators=(",", ":"))}' for matchup in matchups]
    Path(equilibrium.__file__).with_suffix(".json").write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
