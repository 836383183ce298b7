import copy
from datetime import datetime, timedelta

import pytest

from dicereferee.engine.archive import Archive
from dicereferee.engine.errors import StoreDown
from tests.support.band import Band, fighter
from tests.support.client import new_key
from tests.support.duel import Duel
from tests.support.provable import join, replace_seat
from tests.support.together import at_once


def ask(duel, seat, key=None, **body):
    return duel.api.post(f"{duel.path}/rematch", body, token=duel.tokens[seat], key=key)


def going_on(duel, view):
    rematch = copy.copy(duel)
    rematch.id, rematch.path = view["melee_id"], f"/melee/{view['melee_id']}"
    return rematch


def finished(api, **options):
    duel = Duel(api, {"hit_points": 40}, {"hit_points": 40}, max_rounds=1, **options)
    duel.play_round("3x6", "challenge")
    return duel


def test_a_melees_rematch_has_the_same_tokens_and_the_other_attacker(api):
    duel = finished(api, metadata={"channel": "7"}, turn_seconds=600, house_rules={"true_claim": "held"})
    old, new = duel.view("second"), ask(duel, "second", version=3).ok
    assert (new["version"], new["round"], new["attacker"], len(new["your_faces"])) == (1, 1, "second", 4)
    assert new["first"]["hits_taken"] == new["second"]["hits_taken"] == 0
    assert all(new[name] == old[name] for name in ("metadata", "turn_seconds", "house_rules", "max_rounds"))
    assert (duel.view()["rematch_id"], duel.view()["version"]) == (new["melee_id"], 4)
    assert ask(duel, "first", version=3).ok["melee_id"] == new["melee_id"]
    assert duel.view()["version"] == 4

    duel.id, duel.path = new["melee_id"], f"/melee/{new['melee_id']}"
    played = duel.play_round("1x1", "challenge")["last_round"]
    assert (played["attacker"], played["hits_by_seat"]["second"]) == ("second", played["hits"]["attacker"])
    assert ask(duel, "gm").ok["attacker"] == "first"


def test_who_may_ask_and_when(api):
    assert ask(Duel(api), "first").problem == (409, "wrong_phase")
    duel, key = finished(api), new_key()
    assert ask(duel, "spectator").problem == (403, "not_a_fighter")
    new_id = ask(duel, "gm").ok["melee_id"]
    second_to_ask = ask(duel, "first", key)
    api.post("/melee/concede", {"melee_id": new_id}, token=duel.tokens["first"])
    assert ask(duel, "first", key).content == second_to_ask.content


def test_a_rematch_that_was_deleted_is_not_rolled_again(api):
    duel = finished(api)
    new_id = ask(duel, "gm").ok["melee_id"]
    api.delete(f"/melee/{new_id}", token=duel.tokens["gm"])
    assert (ask(duel, "second").problem, duel.view()["rematch_id"]) == ((409, "rematch_gone"), new_id)


def test_an_unplayed_rematch_lasts_as_long_as_the_game_that_points_to_it(api):
    duel = finished(api)
    expiries = [datetime.fromisoformat(view["expires_at"]) for view in (ask(duel, "gm").ok, duel.view())]
    assert abs(expiries[0] - expiries[1]) < timedelta(minutes=1)


def test_once_there_is_a_rematch_a_seat_is_replaced_only_there(api):
    duel = finished(api)
    rematch = going_on(duel, ask(duel, "gm", wait_for_all=True).ok)
    assert replace_seat(duel, "second").problem == (409, "has_rematch")
    assert replace_seat(rematch, "second").ok
    assert [one.status for one in (rematch.get("second"), ask(duel, "second"), duel.get("second"))] == [401, 401, 200]


def test_all_who_ask_at_once_get_one_game(server):
    duel = finished(server.api)
    replies = at_once(lambda number: ask(duel, ("first", "second", "gm")[number % 3], new_key(), version=3), 9)
    assert {reply.ok["melee_id"] for reply in replies} == {duel.view()["rematch_id"]}
    assert len({tuple(reply.json["your_faces"]) for reply in replies if reply.json["you"] == "second"}) == 1


@pytest.mark.parametrize("a_seat_is_replaced", [False, True])
def test_a_crash_between_making_the_game_and_marking_the_old_one(make_api, own_redis, a_seat_is_replaced):
    duel, write = finished(make_api(REDIS_URL=own_redis.url)), Archive.write

    def crash_on_the_old_game(archive, draft, *rest):
        if draft.game.id == duel.id:
            raise StoreDown("Crashed.")
        return write(archive, draft, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Archive, "write", crash_on_the_old_game)
        assert ask(duel, "first").status == 503
    games = set(own_redis.client.keys("dr:{m_*"))
    assert (len(games), "rematch_id" in duel.view()) == (2, False)
    if a_seat_is_replaced:
        replace_seat(duel, "second")
        assert going_on(duel, ask(duel, "first").ok).get("second").status == 401
        return
    assert f"dr:{{{ask(duel, 'second').ok['melee_id']}}}".encode() in games == set(own_redis.client.keys("dr:{m_*"))


def test_a_seed_is_derived_and_secrets_are_new(api):
    one, other = (ask(finished(api, seed="again"), "second").ok for _ in range(2))
    assert (one["seeded"], one["your_faces"]) == (True, other["your_faces"])
    assert one["your_faces"] != Duel(api, {"fighting": 4}, seed="again").view("first")["your_faces"]
    provable = Duel(api, provable=True)
    root = provable.move("concede", "first").ok["proof_root"]
    again = ask(provable, "first").ok
    assert (again["phase"], again["proof_root"] != root) == ("awaiting_entropy", True)


def test_a_skirmishs_rematch_has_those_it_began_with_in_reverse_order_as_they_are_now_played(api):
    band = Band(api)
    band.exchange("x", "5x6", "challenge")
    band.do("leave", fighter="b")
    band.do("add", fighters=[fighter("late", "Us")])
    band.do("correct", fighter="y", player="x", hit_points=9)
    band.do("end")
    fighters = band.do("rematch", "a")["fighters"]
    assert [(one["id"], one["player"], one["hit_points"], one["hits_taken"]) for one in fighters] == [
        (who, player, 50, 0) for who, player in zip("ybxa", "xbxa", strict=True)
    ]
    band.id = band.view()["rematch_id"]
    assert band.do("pass", "x")["turn"] == "b"


@pytest.mark.parametrize("provable", [False, True])
def test_a_rematch_waits_for_a_guest_whatever_the_host_asks(api, provable):
    duel = Duel(api, {"invite": True}, provable=provable, turn_seconds=600)
    join(duel, "first", invite := duel.created["invites"]["first"])
    duel.move("concede", "first")
    assert {ask(duel, seat, wait_for_all=False).problem for seat in ("second", "gm")} == {(403, "must_wait_for_all")}
    rematch = going_on(duel, ask(duel, "second").ok)
    assert api.post("/melee/join", {"melee_id": rematch.id, "invite": invite}).problem == (409, "invite_used")
    waiting = rematch.view("second")
    assert ("first" in waiting["awaited"], waiting.keys() & {"deadline", "your_faces"}) == (True, set())
    assert ("deadline" in rematch.view("first"), "your_faces" in rematch.view("second")) == (True, not provable)


def test_it_waits_only_if_asked_to_when_the_creator_has_every_token(api):
    phases = [ask(finished(api), "first", **body).ok["phase"] for body in ({}, {"wait_for_all": True})]
    assert phases == ["awaiting_claim", "awaiting_players"]


def test_only_a_skirmishs_gm_may_start_its_rematchs_clock_without_the_others(api):
    def ended():
        band = Band(api, invite_players=True, turn_seconds=600)
        for player, invite in band.created["invites"].items():
            join(band, player, invite)
        band.do("end")
        return band

    assert ended().attempt("rematch", "a", wait_for_all=False).problem == (403, "must_wait_for_all")
    waiting = ended().do("rematch", "a")
    assert (waiting["awaited"], "deadline" in waiting) == (["b", "x"], False)
    assert "deadline" in ended().do("rematch", wait_for_all=False)
