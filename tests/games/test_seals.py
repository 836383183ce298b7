"""The order in which a provable game takes seals and strings."""

from tests.support.band import Band
from tests.support.client import sha
from tests.support.documented_dice import by_the_docs
from tests.support.duel import Duel
from tests.support.provable import give, seal, take_over


def test_strings_are_taken_once_all_are_sealed_and_count_in_the_order_of_their_seals(api):
    duel = Duel(api, provable=True)
    assert "proof_seals" not in seal(duel, "second").ok
    assert seal(duel, "second").problem == (409, "seal_given")
    assert give(duel, "second").problem == (409, "seals_not_fixed")
    assert seal(duel, "gm").problem == (403, "not_a_fighter")
    assert api.post(f"{duel.path}/seal", {"seal": "AB" * 31}, token=duel.tokens["first"]).status == 422
    seals = [sha("from-second"), sha("from-first")]
    assert seal(duel, "first").ok["proof_seals"] == duel.view("spectator")["proof_seals"] == seals
    assert give(duel, "first", "another").problem == (409, "wrong_entropy")
    assert give(duel, "first").ok["phase"] == "awaiting_entropy"
    give(duel, "second")
    proof = duel.get("first", "/proof").ok
    assert (proof["seals"], proof["entropy"]) == (seals, ["from-second", "from-first"])
    expected = by_the_docs(proof["rolls"][0]["secret"], "from-second\nfrom-first", 6, 5)
    assert duel.view("first")["your_faces"] == list(expected)


def test_a_string_with_no_seal_is_refused(api):
    assert (
        give(Duel(api, provable=True), "first").problem
        == give(Band(api, provable=True), "a").problem
        == (409, "not_sealed")
    )


def test_start_first_fixes_the_seals_and_then_goes_on_without_a_missing_string(api):
    band = Band(api, provable=True)
    for seat in "ax":
        band.do("seal", seat, seal=sha(seat))
    assert band.do("start")["proof_seals"] == [sha("a"), sha("x")]
    assert band.attempt("seal", "b", seal=sha("b")).problem == (409, "seals_fixed")
    assert band.attempt("entropy", "b", entropy="b").problem == (409, "seals_fixed")
    assert band.do("entropy", "x", entropy="x")["phase"] == "awaiting_entropy"
    assert band.do("start")["phase"] == "awaiting_action"
    proof = band.get("x", "/proof").ok
    assert (len(proof["seals"]), proof["entropy"]) == (2, ["x"])


def test_a_new_holder_seals_afresh_before_the_seals_are_fixed_and_gives_nothing_after(api):
    duel = Duel(api, provable=True)
    seal(duel, "first"), take_over(duel, "first")
    seal(duel, "second"), seal(duel, "first"), take_over(duel, "first")
    assert give(duel, "first").problem == (409, "seals_fixed")
    begun = give(duel, "second").ok
    assert (begun["phase"], begun["proof_seals"]) == ("awaiting_claim", [sha("from-second"), sha("from-first")])
    assert duel.get("gm", "/proof").ok["entropy"] == ["from-second"]
