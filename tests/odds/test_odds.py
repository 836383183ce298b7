from collections import Counter
from fractions import Fraction
from urllib.parse import urlencode

import pytest

from tests.support import oracle_dice


@pytest.mark.parametrize(("shooting", "dodging"), [(1, 1), (1, 10), (10, 1), (4, 4), (5, 6), (6, 4), (7, 9), (10, 10)])
def test_ranged_odds_equal_icepools(api, shooting, dodging):
    oracle = oracle_dice.shot(shooting, dodging)
    odds = api.get(f"/odds/ranged?shooting={shooting}&dodging={dodging}").ok
    assert {row["damage"]: Fraction(row["exact"]) for row in odds["outcomes"]} == {
        damage: oracle.probability(damage) for damage in oracle.outcomes()
    }
    assert odds["expected_damage"] == pytest.approx(float(oracle.mean()))


def roll_odds(api, **query):
    return api.get(f"/odds/roll?{urlencode(query)}")


@pytest.mark.parametrize("wild_one", ["cancel", "complication"])
@pytest.mark.parametrize(
    ("dice", "pips", "points"), [(0, 2, 0), (0, 1, 2), (1, 0, 0), (2, -5, 1), (4, 2, 0), (7, -99, 2), (38, 1, 2)]
)
def test_roll_odds_equal_icepools(api, dice, pips, points, wild_one):
    oracle = oracle_dice.roll(dice, pips, points, wild_one, depth=48)
    for difficulty in (0, 2, 15, 150):
        odds = roll_odds(
            api, code=f"{dice}D{pips:+}", character_points=points, wild_one=wild_one, difficulty=difficulty
        ).ok
        assert Fraction(odds["success_exact"]) == oracle.probability(">=", difficulty)
    last = odds["tail"]["above"]
    listed = {total: float(oracle.probability(total)) for total in oracle.outcomes() if total <= last}
    assert {row["total"]: row["probability"] for row in odds["outcomes"]} == listed
    assert odds["tail"]["probability"] == float(oracle.probability(">", last)) < 1e-9


def test_a_far_difficulty_is_still_exact(api):
    # 166 sixes, and then a 4 or better.
    assert Fraction(roll_odds(api, code="1D", difficulty=1000).ok["success_exact"]) == Fraction(1, 2 * 6**166)


def test_points_and_penalties_shape_the_pool_as_in_a_roll(api):
    fated = roll_odds(api, code="3D+1", fate_point="true", actions=3, difficulty=15).ok
    assert fated == roll_odds(api, code="4D+2", difficulty=15).ok
    assert roll_odds(api, code="2D+2", actions=3, character_points=2, difficulty=0).ok["success"] == 0
    assert roll_odds(api, code="2D", fate_point="true", character_points=1).problem == (409, "points_mixed")


def test_the_limits(api):
    assert roll_odds(api, code="41D", actions=2).status == 200
    for query in ({"code": "41D"}, {"code": "21D", "fate_point": "true"}, {"code": "39D", "character_points": 2}):
        assert roll_odds(api, **query).problem == (409, "too_many_dice")
    assert "%2B" in api.get("/odds/roll?code=4D+2").json["detail"]
    assert api.get("/odds/melee?attacker=4&defender=4&attacker_hit_points=5").problem == (409, "hit_points_missing")


def test_odds_are_cacheable_and_whole(api):
    path = "/odds/melee?attacker=10&defender=3&caught_liar=round_ends"
    reply = api.get(path)
    assert api.get(path, headers={"If-None-Match": reply.headers["ETag"]}).status == 304
    mass = Counter()
    for bot in ("honest", "shrewd"):
        mass[bot] = sum(row["probability"] for row in reply.ok[bot]["outcomes"])
    assert list(mass.values()) == pytest.approx([1, 1])
