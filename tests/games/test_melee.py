import time
from datetime import datetime

import pytest

from dicereferee.engine.recent_texts import RecentTexts
from dicereferee.games.melee.kind import MELEES
from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.notation import claim
from tests.support.processes import eventually

NOWHERE = "m_" + "0" * 32


def test_a_whole_melee(api):
    duel = Duel(api, {"hit_points": 6}, {"hit_points": 6}, seed="whole", metadata={"channel": "42", "empty": ""})
    view = duel.view("spectator")
    assert (view["version"], view["round"], view["phase"], view["to_move"]) == (1, 1, "awaiting_claim", "first")
    assert (view["seeded"], view["metadata"]) == (True, {"channel": "42", "empty": ""})
    assert "whole" not in str(duel.created)

    while view["phase"] != "finished":
        view = duel.play_round("3x4", "challenge")
    rounds = duel.rounds()
    assert view["version"] == 1 + 2 * len(rounds)
    assert [played["attacker"] for played in rounds] == [("first", "second")[n % 2] for n in range(len(rounds))]
    assert rounds[-1] == view["last_round"]
    for side in ("first", "second"):
        assert view[side]["hits_taken"] == sum(played["hits_by_seat"][side] for played in rounds)
        assert (view[side]["hits_taken"] < 6) == (view["winner"] == side)
    assert (view["ended_by"], view["allowed_moves"]) == ("defeat", [])


def test_each_seat_is_told_what_it_may_do(api):
    duel = Duel(api)
    seats = ("first", "second", "spectator", "gm")
    assert [duel.view(seat)["allowed_moves"] for seat in seats] == [["declare", "concede"], ["concede"], [], []]
    duel.declare("first")
    assert [duel.view(seat)["allowed_moves"] for seat in seats] == [["concede"], ["respond", "concede"], [], []]
    assert [seat for seat in seats if "your_faces" in duel.view(seat)] == ["first"]
    assert duel.get("first").headers["Cache-Control"] == "no-store"


def test_house_rules_reach_the_game(api):
    duel = Duel(api, house_rules={"caught_liar": "round_ends"})
    assert duel.view()["house_rules"] == {"true_claim": "best", "caught_liar": "round_ends"}
    # Five dice can never have one 1 as their best set.
    played = duel.play_round("1x1", "challenge")["last_round"]
    assert (played["hits"], "defender_faces" in played) == ({"attacker": 1, "defender": 0}, False)


@pytest.mark.parametrize(("loser", "winner"), [("first", "second"), ("second", "first")])
def test_either_fighter_may_concede_in_mid_bluff(api, loser, winner):
    duel = Duel(api)
    duel.declare("first")
    view = duel.move("concede", loser).ok
    assert (view["ended_by"], view["winner"], duel.rounds()) == ("concession", winner, [])
    assert duel.move("concede", winner).problem == (409, "wrong_phase")


def test_checks_run_in_their_order_and_change_nothing(api):
    duel, other = Duel(api), Duel(api)
    before = duel.view("first")
    everything_wrong = {"melee_id": NOWHERE, "claim": claim("9x7"), "version": 9}

    def declare(token, **mended):
        return api.post("/melee/declare", everything_wrong | mended, token=token)

    stranger, fit = other.tokens["second"], {"claim": claim("9x6"), "melee_id": duel.id}
    assert declare(None).problem == (401, "missing_token")
    assert declare(stranger).problem == (422, "invalid_request")
    assert declare(stranger, claim=claim("9x6")).problem == (404, "melee_not_found")
    assert declare(stranger, **fit).problem == (401, "invalid_token")
    assert declare(duel.tokens["second"], **fit).problem == (409, "stale_version")
    assert duel.respond("gm").problem == (409, "wrong_phase")
    assert declare(duel.tokens["second"], **fit, version=1).problem == (403, "not_your_move")
    assert declare(duel.tokens["gm"], **fit, version=1).problem == (403, "not_a_fighter")
    assert declare(duel.tokens["first"], **fit, version=1).problem == (409, "claim_too_large")
    assert duel.view("first") == before


def test_a_token_cannot_be_moved_to_another_seat(api):
    duel = Duel(api)
    for forged in (duel.tokens["second"].replace("second", "first"), "first.", "first", "é"):
        assert api.get(duel.path, token=forged).problem == (401, "invalid_token")


def test_a_retry_gets_the_first_reply_even_after_the_game_has_moved_on(api):
    duel, key = Duel(api, max_rounds=9), new_key()
    first = duel.declare("first", key=key, version=1)
    duel.respond("second")
    duel.play_round()
    assert duel.declare("first", key=key, version=1).content == first.content
    assert duel.view()["version"] == 5


def test_a_key_belongs_to_one_request_of_one_seat(api):
    duel, key = Duel(api), new_key()
    assert duel.declare("first", "9x6", key=key).problem == (409, "claim_too_large")
    assert duel.declare("first", "2x6", key=key).ok
    assert duel.declare("first", "3x6", key=key).problem == (409, "idempotency_key_reused")
    assert duel.move("concede", "first", key=key).problem == (409, "idempotency_key_reused")
    assert duel.respond("second", key=key).ok["you"] == "second"
    assert duel.move("concede", "first", key="short").json["errors"][0]["pointer"] == "/Idempotency-Key"


def test_a_keyed_creation_happens_once(api):
    key = new_key()
    first = api.post("/melee", new_melee(), key=key)
    melee_id, tokens = first.ok["melee"]["melee_id"], first.ok["tokens"]
    assert api.post("/melee/concede", {"melee_id": melee_id}, token=tokens["first"]).ok
    again = api.post("/melee", dict(reversed(new_melee().items())), key=key)
    assert (again.status, again.content) == (201, first.content)
    assert api.post("/melee", new_melee(max_rounds=2), key=key).problem == (409, "idempotency_key_reused")

    api.delete(f"/melee/{melee_id}", token=tokens["gm"])
    assert api.post("/melee", new_melee(), key=key).problem == (409, "idempotency_key_reused")
    assert api.get(f"/melee/{melee_id}", token=tokens["gm"]).status == 404


def test_only_the_gm_deletes(api):
    duel = Duel(api)
    assert api.delete(duel.path, token=duel.tokens["first"]).problem == (403, "gm_only")
    assert api.delete(duel.path, token=duel.tokens["gm"]).status == 204
    assert duel.get("gm").problem == duel.get("gm", "/rounds").problem == (404, "melee_not_found")
    assert [api.delete(duel.path, token=token).status for token in (duel.tokens["gm"], "made-up")] == [404, 401]


@pytest.mark.slow
def test_a_move_earns_a_melee_the_longer_life(make_api, store_environment):
    api = make_api(**store_environment, DICEREFEREE_UNPLAYED_GAME_SECONDS="2")
    played = Duel(api, keep=False)
    assert played.declare("first").ok
    untouched = Duel(api, keep=False)
    eventually(lambda: untouched.get("gm").status == 404)
    assert played.get("gm").status == 200


def test_tokens_and_keys_are_not_stored(make_api, own_redis):
    api, key = make_api(REDIS_URL=own_redis.url), new_key()
    created = api.post("/melee", new_melee(), key=key).ok
    assert api.post(
        "/melee/concede", {"melee_id": created["melee"]["melee_id"]}, token=created["tokens"]["first"], key=key
    ).ok
    written = b"".join(path.read_bytes() for path in own_redis.folder.rglob("*.aof")).decode(errors="replace")
    parts = own_redis.client.hgetall(f"dr:{{{created['melee']['melee_id']}}}")
    replies = [RecentTexts(MELEES.packer, parts[name]).text(0) for name in (b"seat:creator", b"seat:first")]
    written += b"".join([MELEES.packer.unpack(parts[b"doc"]), *replies]).decode()
    assert "Sigrun concedes" in written
    for secret in (key, *created["tokens"].values()):
        assert secret.rpartition(".")[2] not in written


def test_a_view_says_when_the_game_expires_and_a_creator_may_ask_for_a_short_term(api):
    def days_left(view):
        return round((datetime.fromisoformat(view["expires_at"]).timestamp() - time.time()) / 86400, 2)

    duel = Duel(api, keep=False)
    assert [days_left(view) for view in (duel.view(), duel.declare("first").ok, Duel(api).view())] == [
        1,
        30,
        30,
    ]


def test_a_missing_token_is_asked_for_in_the_way_of_http(make_api):
    assert make_api().post("/melee/declare", {}).headers["WWW-Authenticate"] == "Bearer"
