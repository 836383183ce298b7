"""Seats that are given by the hash of a token which its holder made."""

import json

import pytest

from tests.support.band import Band, two_a_side
from tests.support.client import HttpClient, new_key, own_token, sha
from tests.support.duel import Duel, new_melee
from tests.support.notation import claim
from tests.support.provable import begin, opened
from tests.support.sockets import Socket
from tests.support.tracker import Tracker, in_order

ANN, BEN, GM = own_token(), own_token(), own_token()


def duel(api, **options):
    game = Duel(api, token_hashes={"first": sha(ANN), "second": sha(BEN), "gm": sha(GM)}, **options)
    game.tokens |= {"first": ANN, "second": BEN, "gm": GM}
    return game


def in_round_3(api):
    game = duel(api, max_rounds=9)
    game.view("first"), game.view("second"), game.play_round(), game.play_round()
    return game


def band(api, **options):
    game = Band(api, token_hashes={"gm": sha(GM), "players": {"a": sha(ANN), "x": sha(BEN)}}, **options)
    game.tokens |= {"a": ANN, "x": BEN, "gm": GM}
    return game


def fight(api):
    combatants = in_order("ax", a={"player": "a"}, x={"player": "x", "hidden": True})
    game = Tracker(api, combatants, token_hashes={"gm": sha(GM), "players": {"a": sha(ANN), "x": sha(BEN)}})
    game.tokens |= {"a": ANN, "x": BEN, "gm": GM}
    return game


def reseat(game, name, token=None):
    body = {"seat" if isinstance(game, Duel) else "player": name} | ({"token_hash": sha(token)} if token else {})
    return game.api.post(f"{game.path}/invites", body, token=GM)


def seat_of(game, token):
    reply = game.api.get(game.path, token=token)
    return reply.json.get("player", reply.json["you"]) if reply.status == 200 else reply.problem


REVOKED = (401, "invalid_token")
ALL_THREE = pytest.mark.parametrize(("make", "anns"), [(in_round_3, "first"), (band, "a"), (fight, "a")])


@ALL_THREE
def test_the_creator_is_given_nothing_that_opens_such_a_seat(api, make, anns):
    game = make(api)
    assert {"first", "second", "gm", "invites"}.isdisjoint({*game.created, *game.created["tokens"]})
    assert {"a", "x"}.isdisjoint(game.created["tokens"].get("players", ()))
    assert (seat_of(game, ANN), seat_of(game, GM)) == (anns, "gm")
    for guess in (sha(ANN), f"own.{sha(ANN)[:32]}", f"{anns}.{ANN[4:]}", own_token()):
        assert seat_of(game, guess) == REVOKED
    assert sha(ANN) not in json.dumps([game.created, game.view("spectator")])


@ALL_THREE
def test_a_hash_is_replaced_in_that_game_alone_and_in_public(api, make, anns):
    game, other, heir = make(api), make(api), own_token()
    assert "invite" not in reseat(game, anns, heir).ok
    assert (seat_of(game, ANN), seat_of(game, heir), seat_of(other, ANN)) == (REVOKED, anns, anns)
    seen = game.view("spectator")
    assert (seen.get(anns) or seen["players"][0])["reissues"] == 1
    assert reseat(game, anns).ok["invite"]
    assert seat_of(game, heir) == REVOKED


@ALL_THREE
def test_one_hash_never_holds_two_seats(api, make, anns):
    game = make(api)
    assert [reseat(game, anns, token).problem for token in (BEN, GM)] == [(409, "hash_on_two_seats")] * 2
    assert seat_of(game, ANN) == anns


def test_a_hash_overrules_invite_players_for_its_own_seat(api):
    game = band(api, invite_players=True)
    assert list(game.created["invites"]) == ["b"]
    assert {one["name"]: one["seated"] for one in game.view()["players"]} == {"a": True, "x": True, "b": False}
    reseat(game, "b", late := own_token())
    assert seat_of(game, late) == "b"
    joining = {"skirmish_id": game.id, "invite": game.created["invites"]["b"]}
    assert api.post("/skirmishes/join", joining).problem == (401, "invalid_invite")


def skirmish(**body):
    return {"fighters": two_a_side(), **body}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (new_melee(token_hashes={"first": sha(ANN), "gm": sha(ANN)}), "hash_on_two_seats"),
        (new_melee(second={"bot": "shrewd"}, token_hashes={"second": sha(ANN)}), "hash_unwanted"),
        (new_melee(second={"invite": True}, token_hashes={"second": sha(ANN)}), "hash_unwanted"),
        (new_melee(seed="a", token_hashes={"gm": sha(ANN)}), "seeded_game"),
        (skirmish(token_hashes={"players": {"a": sha(ANN), "b": sha(ANN)}}), "hash_on_two_seats"),
        (skirmish(token_hashes={"players": {"y": sha(ANN)}}), "unknown_player"),
        (skirmish(token_hashes={"players": {"a": sha(ANN), " a": sha(BEN)}}), "listed_twice"),
    ],
)
def test_a_hash_that_has_no_seat_of_its_own_is_refused(api, body, code):
    assert api.post("/melee" if "first" in body else "/skirmishes", body).problem == (409, code)


@pytest.mark.parametrize("sent", [ANN, sha(ANN).upper(), sha(ANN) + "\n"], ids=["token", "capitals", "newline"])
def test_what_is_no_hash_is_refused_and_not_repeated(api, sent):
    reply = api.post("/melee", new_melee(token_hashes={"first": sent}))
    assert (reply.status, reply.json["errors"][0]["pointer"]) == (422, "/token_hashes/first")
    assert ANN not in reply.content.decode()


def test_a_stored_reply_goes_only_to_the_token_that_earned_it(api):
    game, key, heir = in_round_3(api), new_key(), own_token()
    first = game.declare("first", key=key).ok
    assert game.declare("first", key=key).ok == first
    assert game.declare("second", key=key).problem == (409, "wrong_phase")
    assert "your_faces" not in game.respond("second", key=key).ok["last_round"], "Each seat has keys of its own."
    reseat(game, "first", heir)
    assert game.declare("first", key=key).problem == REVOKED
    game.tokens["first"] = heir
    assert game.declare("first", key=key).problem == (403, "not_your_move")


def test_a_repeated_creation_is_the_same_game(api):
    body, key = new_melee(token_hashes={"first": sha(ANN)}), new_key()
    assert api.post("/melee", body, key=key).ok == api.post("/melee", body, key=key).ok


def test_the_gm_cannot_borrow_a_seat_and_give_it_back_unnoticed(api):
    game = band(api)
    game.do("attack", "a", target="x")
    game.do("declare", "a", claim=claim("2x6"))
    reseat(game, "a", spy := own_token())
    assert "your_faces" not in api.get(game.path, token=spy).ok
    assert reseat(game, "a", ANN).problem == (409, "hash_replaced")
    game.do("respond", "x", response="accept")
    reseat(game, "a", ANN)
    assert seat_of(game, ANN) == "a"


def test_an_attacker_cannot_be_moved_to_the_defenders_seat(api):
    game = in_round_3(api)
    reseat(game, "first", own_token())
    assert reseat(game, "second", ANN).problem == (409, "hash_replaced")


def test_it_proves_its_own_hand_and_plays_the_rematch(api):
    game = duel(api, provable=True, max_rounds=1)
    begin(game, "first", "second")
    game.play_round()
    assert [opened(game, seat) for seat in ("first", "second", "gm")] == [[0, 1], [1], [1]]
    game.path = f"/melee/{api.post(f'{game.path}/rematch', {}, token=BEN).ok['melee_id']}"
    assert [seat_of(game, token) for token in (ANN, BEN, GM)] == ["first", "second", "gm"]
    assert api.delete(game.path, token=GM).status == 204


def test_a_follow_ends_when_its_token_leaves_the_seat(server):
    game = fight(HttpClient(server.url))
    with Socket(server.url) as socket:
        follow = socket.follow(game, "a")
        reseat(game, "a", own_token()), reseat(game, "x", ANN)
        assert socket.hear(follow).get("ended") == "revoked"
