"""The solved round: how often to make each claim, and to challenge it. scripts/solve.py writes the data."""

from functools import cache
from importlib.resources import files

import msgspec

from dicereferee.rules.pools.bluff import HouseRules
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.value import Value

# Frequencies are stored as whole parts of this.
PARTS = 10**9


class Matchup(Value, frozen=True):
    """The two fighting numbers and the house rules: all that the solution depends on."""

    attacker: int
    defender: int
    rules: HouseRules

    def __str__(self) -> str:
        return f"{self.attacker} {self.defender} {self.rules.true_claim} {self.rules.caught_liar}"


class Strategy(Value, frozen=True):
    # For each best set, the parts in which to make each claim.
    claims: dict[Set, dict[Set, int]]
    # For each claim, the parts in which to challenge it. Absent is never.
    challenges: dict[Set, int]


class Solution(Value, frozen=True, array_like=True):
    """A strategy as stored. A set is its count x 10 + its face; a best set left out is claimed truthfully."""

    claims: dict[int, dict[int, int]]
    challenges: dict[int, int]


_SOLUTIONS = msgspec.json.decode((files(__package__) / "equilibrium.json").read_bytes(), type=dict[str, msgspec.Raw])


@cache
def shrewd(matchup: Matchup) -> Strategy:
    solution = msgspec.json.decode(_SOLUTIONS[str(matchup)], type=Solution)
    return Strategy({_set(best): _by_set(mix) for best, mix in solution.claims.items()}, _by_set(solution.challenges))


HONEST = Strategy(claims={}, challenges={})


def claim_mix(strategy: Strategy, best: Set) -> dict[Set, int]:
    return strategy.claims.get(best) or {best: PARTS}


def _set(number: int) -> Set:
    return Set(*divmod(number, 10))


def _by_set(parts: dict[int, int]) -> dict[Set, int]:
    return {_set(number): share for number, share in parts.items()}
