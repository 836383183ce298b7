"""Provable dice, as the service rolls and opens them. test_cheats.py has the verifiers."""

from tests.support.band import Band
from tests.support.client import sha
from tests.support.documented_dice import by_the_docs
from tests.support.duel import Duel, new_melee
from tests.support.provable import begun, give, opened, seal, take_over


def test_nothing_is_rolled_until_every_player_has_given_entropy(api):
    duel = Duel(api, second={"invite": True}, provable=True)
    assert duel.view("first")["allowed_moves"] == ["seal", "concede"]
    assert duel.declare("first").problem == (409, "wrong_phase")
    assert give(duel, "gm").problem == (403, "not_a_fighter")
    assert give(duel, "first", "two words").status == 422
    waiting = seal(duel, "first").ok
    assert (waiting["phase"], "your_faces" in waiting) == ("awaiting_entropy", False)
    assert waiting["text"] == "Nothing is rolled until there is entropy from Bandit."
    assert duel.get("first", "/proof").ok["rolls"] == []

    take_over(duel, "first"), take_over(duel, "second")
    seal(duel, "second"), seal(duel, "first")
    assert give(duel, "second").ok["phase"] == "awaiting_entropy"
    assert give(duel, "second").problem == (409, "entropy_given")
    assert len(give(duel, "first").ok["your_faces"]) == 5
    assert duel.get("gm", "/proof").ok["entropy"] == ["from-second", "from-first"]
    assert api.post("/melee", new_melee(provable=True, seed="s")).problem == (409, "seeded_game")
    assert Duel(api).get("gm", "/proof").problem == (409, "not_provable")


def test_the_dice_follow_the_manuals_sums(api):
    duel = begun(api, max_rounds=3)
    hand = duel.view("first")["your_faces"]
    played = duel.play_round()["last_round"]
    proof = duel.get("first", "/proof").ok
    assert (len(proof["commitments"]), sha("".join(proof["commitments"]))) == (6, duel.created["melee"]["proof_root"])
    assert proof["rolls"][2] == {"number": 2}
    for roll, faces in zip(proof["rolls"], (hand, played["defender_faces"]), strict=False):
        assert sha(roll["secret"]) == proof["commitments"][roll["number"]]
        assert roll["faces"] == faces == list(by_the_docs(roll["secret"], "from-second\nfrom-first", 6, len(faces)))


def test_a_bluff_is_opened_only_to_the_token_that_saw_it_for_good(api):
    duel = begun(api, max_rounds=9)
    duel.play_round(response="accept"), duel.play_round(response="challenge")
    assert [opened(duel, seat) for seat in ("first", "second", "gm")] == [[0, 1, 2, 3, 4], [1, 2, 3], [1, 2, 3]]
    take_over(duel, "first")
    duel.move("concede", "second")
    assert opened(duel, "first") == opened(duel, "spectator") == [1, 2, 3]


def test_in_a_skirmish_a_secret_does_not_pass_with_its_fighter(api):
    band = Band(api, provable=True)
    seal(band, "a")
    assert band.view()["text"] == "Nothing is rolled until there is entropy from x and b."
    band.do("start")
    assert give(band, "a").ok["turn"] == "a"
    band.do("attack", "a", target="x")
    band.do("correct", fighter="a", bot="shrewd")
    band.do("respond", "x", response="accept")
    band.do("correct", fighter="a", player="b")
    band.do("attack", "x", target="y")
    band.do("leave", fighter="y")
    assert [opened(band, seat) for seat in ("a", "b", "x", "gm")] == [[0, 1], [1], [1, 2], [1]]
    assert len(band.get("gm", "/proof").ok["commitments"]) == 2000


def test_the_clock_starts_either_game_without_the_missing_entropy(api):
    duel, band = Duel(api, provable=True, turn_seconds=1), Band(api, provable=True, turn_seconds=1)
    assert duel.get("first", "?after=1&wait=10").ok["phase"] == "awaiting_claim"
    assert band.get("gm", "?after=1&wait=10").ok["phase"] == "awaiting_action"
    assert opened(duel, "first") == [0]
