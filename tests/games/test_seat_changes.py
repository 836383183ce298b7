"""A gm replaces a seat and takes it, so as to see the dice behind a claim."""

import pytest

from tests.support.band import Band
from tests.support.client import new_key
from tests.support.duel import Duel
from tests.support.notation import claim
from tests.support.provable import begun, opened, take_over


def in_round_3(make, api):
    duel = make(api, max_rounds=9)
    duel.play_round(), duel.play_round()
    return duel


@pytest.mark.parametrize("make", [Duel, begun])
def test_once_a_claim_is_made_its_dice_go_to_no_later_holder(api, make):
    duel, key = in_round_3(make, api), new_key()
    hand = duel.declare("first", key=key).ok["your_faces"]
    take_over(duel, "first")
    seen = duel.view("first")
    assert (seen["reseated"], seen["first"]["reissues"]) == ("after_claim", 1)
    assert not seen.keys() & {"your_faces", "your_best_set"}
    assert duel.declare("first", key=key).problem == (409, "wrong_phase"), "The stored reply had the dice."
    assert make is Duel or opened(duel, "first") == [1, 3]
    assert duel.respond("second", "challenge").ok["last_round"]["attacker_faces"] == hand


@pytest.mark.parametrize("make", [Duel, begun])
def test_before_a_claim_the_bot_makes_it(api, make):
    duel = in_round_3(make, api)
    seen = take_over(duel, "first")
    assert (seen["phase"], seen["reseated"], "your_faces" in seen) == ("awaiting_response", "before_claim", False)
    assert seen["text"].startswith("Sigrun's seat was replaced, so the shrewd bot claimed for them.")
    assert make is Duel or opened(duel, "first") == [1, 3]


@pytest.mark.parametrize("provable", [False, True])
@pytest.mark.parametrize("has_claimed", [False, True])
def test_a_skirmish_keeps_the_dice_back_and_the_record_for_good(api, provable, has_claimed):
    band = Band(api, provable=provable)
    if provable:
        band.do("start")
    band.do("attack", "a", target="x")
    if has_claimed:
        band.do("declare", "a", claim=claim("2x6"))
    take_over(band, "a")
    seen = band.view("a")
    assert (seen["phase"], "your_faces" in seen) == ("awaiting_response", False)
    assert not provable or opened(band, "a") == []
    band.do("correct", fighter="a", bot="shrewd")
    assert {one["name"]: one.get("reissues", 0) for one in band.view("x")["players"]} == {"a": 1, "x": 0, "b": 0}
    assert "The GM replaces a's seat, and its old token stops working." in [line["text"] for line in band.log("x")]
