"""What a blade or a shot at someone is worth to a bot in a skirmish."""

from functools import cache

from dicereferee.odds.equilibrium import Matchup
from dicereferee.odds.melee import melee_odds
from dicereferee.odds.ranged import damage_chances
from dicereferee.rules.pools.bluff import Bot, HouseRules
from dicereferee.rules.pools.sets import MOST_DICE
from dicereferee.rules.pools.skirmish.state import Fighter

# No exchange deals more.
_MOST_HITS = MOST_DICE + 1


def blade_worth(bot: Bot, attacker: Fighter, target: Fighter, rules: HouseRules) -> float:
    """Each hit is worth a share of its victim's dice, so the strong and the nearly fallen are the best targets."""
    matchup = Matchup(attacker.fighting, target.fighting, rules)
    dealt, taken = _expected_hits(bot, matchup)
    return _worth(dealt, target) - _worth(taken, attacker)


def shot_worth(shooting: int, target: Fighter) -> float:
    return _worth(_expected_damage(shooting, target.dodging), target)


def _worth(expected: list[float], victim: Fighter) -> float:
    left = victim.hit_points - victim.hits_taken
    return expected[min(left, _MOST_HITS)] / left * max(victim.fighting, victim.shooting or 0)


def _by_points_left(chances: list[tuple[int, float]]) -> list[float]:
    """The hits to expect, for each number of hit points: those beyond the last are wasted."""
    return [sum(min(hits, left) * chance for hits, chance in chances) for left in range(_MOST_HITS + 1)]


@cache
def _expected_hits(bot: Bot, matchup: Matchup) -> tuple[list[float], list[float]]:
    outcomes = melee_odds(bot, matchup, None).outcomes
    dealt = _by_points_left([(one.defender_hits, one.probability) for one in outcomes])
    return dealt, _by_points_left([(one.attacker_hits, one.probability) for one in outcomes])


@cache
def _expected_damage(shooting: int, dodging: int) -> list[float]:
    return _by_points_left([(damage, float(chance)) for damage, chance in damage_chances(shooting, dodging).items()])
