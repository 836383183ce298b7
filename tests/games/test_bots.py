import hashlib
from importlib.resources import files

import pytest

from dicereferee.odds import advice
from dicereferee.odds.equilibrium import Matchup
from dicereferee.rules.pools.bluff import HouseRules
from tests.support.duel import Duel, new_melee
from tests.support.notation import a_set, faces


def test_a_bot_moves_within_the_request_that_gives_it_the_move(api):
    duel = Duel(api, second={"bot": "honest"}, max_rounds=2)
    assert "second" not in duel.tokens
    view = duel.declare("first", "5x6").ok
    assert (view["version"], view["round"], view["phase"]) == (2, 2, "awaiting_response")
    assert view["last_round"]["response"] == "accept"
    assert duel.respond("first", "challenge").ok["last_round"]["lied"] is False


def test_a_bot_that_attacks_first_has_already_claimed(api):
    assert Duel(api, first={"bot": "shrewd"}).view("second")["allowed_moves"] == ["respond", "concede"]


def test_two_bots_finish_in_the_request_that_creates_them(api):
    bots = {"bot": "shrewd"}, {"bot": "honest"}
    duel, again = (Duel(api, *bots, max_rounds=100, seed="bots") for _ in range(2))
    assert (duel.created["melee"]["ended_by"], set(duel.tokens)) == ("round_limit", {"gm", "spectator"})
    assert [played["round"] for played in duel.rounds()] == list(range(1, 101))
    assert duel.rounds() == again.rounds()
    assert api.post("/melee", new_melee(*bots, max_rounds=101)).json["errors"][0]["pointer"] == "/max_rounds"


def test_the_solution_is_part_of_what_a_seed_gives():
    """Another solution would be as good, but would change how seeded bots play for integrators' tests."""
    solution = (files("dicereferee.odds") / "equilibrium.json").read_bytes()
    assert hashlib.sha256(solution).hexdigest()[:16] == "6eee9ea1d6f15270"


def test_advice_is_for_the_seat_to_move_unless_it_is_off(api):
    duel = Duel(api)
    assert [duel.get(seat, "/advice").status for seat in ("first", "second", "gm", "spectator")] == [200, 403, 403, 403]
    duel.declare("first")
    assert set(duel.get("second", "/advice").ok) == {"lie_probability", "challenge_frequency", "unusual_claim"}
    duel.respond("second")
    assert duel.get("second", "/advice").problem == (409, "wrong_phase")
    assert Duel(api, advice=False).get("first", "/advice").problem == (409, "advice_off")


@pytest.mark.parametrize("hand", ["1 2 3 4 6", "2 2 1 3 4", "3 3 1 2 4", "6 6 6 6 6"])
def test_the_advised_claims_are_few_and_equally_good(hand):
    advised = advice.for_attacker(Matchup(5, 4, HouseRules()), faces(hand))
    assert 1 <= len(advised.claims) <= 5
    assert sum(entry.frequency for entry in advised.claims) + advised.other_claims_frequency == pytest.approx(1)
    worths = [entry.expected_net_hits for entry in advised.claims]
    assert worths == pytest.approx([worths[0]] * len(worths), abs=1e-3)
    assert any(entry.lie for entry in advised.claims) == (hand != "6 6 6 6 6")


def test_the_chance_of_a_lie_makes_a_challenge_break_even():
    """Caught, a liar nets -1. So for four 6s, worth V: lie x -1 + (1 - lie) x (V + 1) = V."""
    # Of 1296 defences, 360 are a single die, 810 a pair, 120 a triple, and 5 a lower four.
    worth = (360 * 4 + 810 * 3 + 120 * 2 + 5 * 1) / 1296
    advised = advice.for_defender(Matchup(4, 4, HouseRules(caught_liar="round_ends")), a_set("4x6"))
    assert advised.lie_probability == pytest.approx(1 / (worth + 2), abs=1e-4)


@pytest.mark.parametrize(("rule", "lie"), [("best", 1), ("held", (5 / 6) ** 5)])
def test_a_claim_that_shrewd_never_makes_gets_the_plain_odds(rule, lie):
    advised = advice.for_defender(Matchup(5, 4, HouseRules(rule)), a_set("1x1"))
    assert (advised.unusual_claim, advised.lie_probability) == (True, pytest.approx(lie))
    # Believed, one 1 loses to anything, which is worth more than the hit for catching the lie.
    assert advised.challenge_frequency == 0


def test_against_a_bot_the_text_tells_the_players_own_round_and_the_hit_points_left(api):
    duel = Duel(api, {"hit_points": 8}, {"hit_points": 6, "bot": "shrewd"}, seed="demo")
    view = duel.declare("first", "3x5").ok
    left = [view[side]["hit_points"] - view[side]["hits_taken"] for side in ("first", "second")]
    assert view["text"].startswith(
        view["last_round"]["text"]
        + f" Sigrun has {left[0]} hit points left. Bandit has {left[1]} hit points left. Round 2"
    )
