"""Seeded play through the real rules, against the stated odds. Each bound is four standard errors."""

from collections import Counter
from statistics import mean, stdev

import pytest

from dicereferee.engine.game import FORMAT, Game, Step
from dicereferee.games.melee.kind import MELEES
from dicereferee.odds import bots
from dicereferee.odds.equilibrium import Matchup
from dicereferee.odds.melee import melee_odds
from dicereferee.rules.dice import Pool, SeededDice
from dicereferee.rules.pools import bluff, melee
from dicereferee.rules.pools.bluff import HouseRules
from dicereferee.rules.pools.melee import Fighter
from dicereferee.rules.pools.sets import Set, best_set
from tests.support.notation import NAMELESS

pytestmark = pytest.mark.slow

USUAL = HouseRules()
BOTH_SWITCHES = HouseRules("held", "round_ends")


def play_rounds(matchup, count, bot="shrewd", claims=None, responds=None):
    for number in range(count):
        dice = SeededDice(str(number))
        hand = dice.roll(matchup.attacker)
        best = best_set(hand)
        claim = claims(best) if claims else bots.choose_claim(bot, matchup, best, dice)
        response = responds or bots.choose_response(bot, matchup, claim, dice)
        yield bluff.resolve(hand, claim, response, Pool(matchup.defender), NAMELESS, matchup.rules, dice).hits


def within_error(seen, count, chance):
    return abs(seen / count - chance) <= 4 * (chance * (1 - chance) / count) ** 0.5 + 1 / count


@pytest.mark.parametrize(("bot", "rules"), [("honest", USUAL), ("shrewd", USUAL), ("shrewd", BOTH_SWITCHES)])
def test_rounds_fall_as_stated(bot, rules):
    matchup, count = Matchup(5, 4, rules), 15_000
    seen = Counter((hits.attacker, hits.defender) for hits in play_rounds(matchup, count, bot))
    stated = {
        (row.attacker_hits, row.defender_hits): row.probability for row in melee_odds(bot, matchup, None).outcomes
    }
    assert set(seen) <= set(stated)
    assert all(within_error(seen[hits], count, chance) for hits, chance in stated.items())


@pytest.mark.parametrize(
    ("bot", "rules", "points"),
    [
        ("honest", USUAL, (3, 5)),
        ("shrewd", USUAL, (1, 1)),
        ("shrewd", USUAL, (2, 1)),
        ("shrewd", BOTH_SWITCHES, (6, 3)),
    ],
)
def test_fights_are_won_as_stated(bot, rules, points):
    count, won = 3000, 0
    fighters = Fighter("A", 4, points[0], bot), Fighter("B", 5, points[1], bot)
    for seed in map(str, range(count)):
        dice = SeededDice(seed)
        game = Game(FORMAT, "", 0, {}, "", melee.roll_first(melee.set_up(*fighters, rules, 100), dice))
        won += MELEES.play_on(game, Step(game.state), dice).state.winner == "first"
    assert within_error(won, count, melee_odds(bot, Matchup(4, 5, rules), points).wins.attacker)


@pytest.mark.parametrize(
    ("player", "side"),
    [
        ({"claims": lambda best: Set(3, 6) if best != Set(3, 6) else Set(4, 6)}, 1),
        ({"claims": lambda best: Set(best.count % 5 + 1, best.face)}, 1),
        ({"claims": lambda best: best}, 1),
        ({"responds": "challenge"}, -1),
        ({"responds": "accept"}, -1),
    ],
    ids=["always lies big", "always lies by one", "never lies", "always challenges", "never challenges"],
)
def test_no_simple_player_beats_the_games_value(player, side):
    results = [hits.net for hits in play_rounds(Matchup(5, 4, USUAL), 12_000, **player)]
    assert side * (mean(results) - 1.040166) < 4 * stdev(results) / len(results) ** 0.5
