"""Nobody sees their dice, and no clock runs, until every player is there."""

import time
from datetime import datetime

import pytest

from tests.support.band import Band
from tests.support.client import own_token, sha
from tests.support.duel import Duel
from tests.support.provable import begin, give, join, replace_seat, seal, take_over
from tests.support.together import at_once

ANN, BEN = own_token(), own_token()
DAY = 24 * 60 * 60


def by_hash(api, **options):
    duel = Duel(api, token_hashes={"second": sha(BEN)}, turn_seconds=600, **options)
    duel.tokens["second"] = BEN
    return duel


def band_by_hash(api, **options):
    band = Band(api, token_hashes={"players": {"a": sha(ANN), "x": sha(BEN)}}, **options)
    band.tokens |= {"a": ANN, "x": BEN}
    return band


def stands_still(view):
    return not view.keys() & {"your_faces", "deadline"}


def test_a_duel_rolls_nothing_until_its_invitation_is_used(api):
    duel = Duel(api, second={"invite": True}, turn_seconds=600)
    waiting = duel.view("first")
    assert (waiting["phase"], waiting["awaited"], waiting["allowed_moves"]) == (
        "awaiting_players",
        ["second"],
        ["concede"],
    )
    assert (waiting["text"], stands_still(waiting)) == ("Nothing is rolled until Bandit is here.", True)
    assert duel.declare("first").problem == duel.get("first", "/advice").problem == (409, "wrong_phase")
    assert "deadline" in join(duel, "second", duel.created["invites"]["second"])
    assert len(duel.view("first")["your_faces"]) == 5


@pytest.mark.parametrize("part", ["", "/rounds", "/advice", "?peek=false"])
def test_a_hash_shows_up_with_any_request_but_a_peek(api, part):
    duel = by_hash(api)
    peeked = duel.get("second", "?peek=true").ok
    assert (peeked["version"], peeked["phase"], stands_still(duel.view("first"))) == (1, "awaiting_players", True)
    duel.get("second", part)
    begun = duel.view("first")
    assert (begun["version"], len(begun["your_faces"]), "deadline" in begun, "awaited" in begun) == (2, 5, True, False)


def test_showing_up_returns_the_view_after_it_and_happens_once(server):
    duel = by_hash(server.api)
    views = at_once(lambda _: duel.view("second"), 6)
    assert {(view["version"], view["phase"]) for view in views} == {(2, "awaiting_claim")}


def test_a_provable_duels_clock_waits_too(api):
    duel = by_hash(api, provable=True)
    assert (seal(duel, "first").ok["phase"], stands_still(duel.view("first"))) == ("awaiting_entropy", True)
    assert "deadline" in seal(duel, "second").ok


@pytest.mark.parametrize("provable", [False, True])
def test_a_host_who_has_sat_in_the_guests_seat_cannot_pass_it_on_in_the_first_round(api, provable):
    duel = Duel(api, second={"invite": True}, provable=provable, max_rounds=3)
    join(duel, "second", duel.created["invites"]["second"])
    if provable:
        begin(duel, "first", "second")
    for move in (lambda: duel.declare("first"), lambda: duel.respond("second")):
        refusals = {replace_seat(duel, "second").problem, replace_seat(duel, "first", token_hash=sha(ANN)).problem}
        assert refusals == {(409, "first_round")}
        assert move().ok
    assert replace_seat(duel, "second").ok


def test_nor_can_they_have_the_dice_rolled_by_vacating_it(api):
    duel = Duel(api, provable=True)
    seal(duel, "first"), seal(duel, "second"), give(duel, "first")
    invite = replace_seat(duel, "second").ok["invite"]
    assert (duel.view("first")["awaited"], stands_still(duel.view("first"))) == (["second"], True)
    assert join(duel, "second", invite)["phase"] == "awaiting_claim"


@pytest.mark.parametrize("provable", [False, True])
def test_a_skirmishs_clock_waits_for_everyone_or_for_the_gms_start(api, provable):
    met, started = (band_by_hash(api, turn_seconds=600, provable=provable) for _ in range(2))
    assert (stands_still(met.view("a")), "x" in met.view()["awaited"]) == (True, True)
    if not provable:
        assert stands_still(met.do("pass", "a")), "One player's move does not start the clock of another."
    assert "deadline" in met.view("x")
    assert started.attempt("start", "a").problem == (403, "gm_only")
    assert "deadline" in started.do("start")
    assert started.attempt("start").problem == (409, "wrong_phase")
    assert "deadline" in replace_seat(started, "b", token_hash=sha(own_token())).ok["skirmish"]


def test_with_no_clock_a_skirmish_waits_for_nobody(api):
    band = band_by_hash(api)
    assert (band.view("a")["version"], "awaited" in band.view(), "start" in band.view()["allowed_moves"]) == (
        1,
        False,
        False,
    )


def test_filling_a_seat_that_nobody_has_held_is_no_replacement(api):
    duel, band = Duel(api, second={"invite": True}), Band(api, invite_players=True)
    replace_seat(duel, "second")
    assert "reissues" not in take_over(duel, "second")["second"]
    seated = replace_seat(band, "a", token_hash=sha(ANN)).ok["skirmish"]
    assert (seated["players"][0], seated["log_length"]) == ({"name": "a", "seated": True}, 1)


@pytest.mark.parametrize("token", ["own.a", f"own.{'A' * 32}", f"own.{'a' * 33}"])
def test_an_own_token_that_could_be_guessed_holds_no_seat(api, token):
    duel = Duel(api, token_hashes={"second": sha(token)})
    assert api.get(duel.path, token=token).problem == (401, "invalid_token")


@pytest.mark.parametrize(("keep", "days"), [(True, 32), (False, 3)])
def test_a_game_outlives_its_deadline_by_its_whole_lifetime(api, keep, days):
    view = Duel(api, turn_seconds=2 * DAY, keep=keep).view()
    assert round((datetime.fromisoformat(view["expires_at"]).timestamp() - time.time()) / DAY, 2) == days
