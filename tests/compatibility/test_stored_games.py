"""Games as every released format left them in each store must open, whole, and play on."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.games.melee.kind import MELEES
from tests.compatibility.record import FORMAT, KEY, RELEASED, restore_redis, restore_sqlite
from tests.support.documented_dice import by_the_docs
from tests.support.duel import Duel
from tests.support.events import Events
from tests.support.notation import claim
from tests.support.sockets import Socket
from tests.support.tracker import Tracker, in_order

NEWER_THAN_1_0 = ("condition", "wait", "boost", "end_round")
NEWER_THAN_1_1 = {"gm": ("end_round",), "player": ("boost",)}
RECORDED = sorted(RELEASED.glob("games-format-*.json"))
STORED = [(path.name, store) for path in RECORDED for store in ("sqlite", "redis")]
SINCE_FORMAT_2 = [(name, store) for name, store in STORED if name != "games-format-1.json"]


@pytest.fixture(params=STORED, ids=str)
def restored(request, make_api, tmp_path):
    name, store = request.param
    if store == "sqlite":
        games = restore_sqlite(RELEASED / name, tmp_path)
        return make_api(DICEREFEREE_DATA_DIR=str(tmp_path)), games
    redis = request.getfixturevalue("own_redis")
    games = restore_redis(RELEASED / name, redis.client)
    return make_api(REDIS_URL=redis.url), games


def holds(now, then):
    """A reply may have gained fields since, and a seat may have gained moves of a kind that its release lacked."""
    if isinstance(then, dict):
        if "allowed_moves" in then:
            newer = NEWER_THAN_1_1.get(then["you"], ()) if "expires_at" in then else NEWER_THAN_1_0
            gained = set(newer).difference(then["allowed_moves"])
            now = now | {"allowed_moves": [move for move in now["allowed_moves"] if move not in gained]}
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_seat_sees_what_it_saw(restored):
    api, games = restored
    for game in games.values():
        for seat, replies in game["replies"].items():
            for path, then in replies.items():
                assert holds(api.get(path, token=game["tokens"][seat]).ok, then), (path, seat)


def test_melees_play_on(restored):
    api, games = restored
    duel, invited = games["duel"], games["invited"]
    retry = {"melee_id": duel["id"], "claim": claim("2x4")}
    assert api.post("/melee/declare", retry, token=duel["tokens"]["second"], key=KEY).ok["version"] == 4
    view = api.post(
        "/melee/respond", {"melee_id": duel["id"], "response": "challenge"}, token=duel["tokens"]["first"]
    ).ok
    assert tuple(view["last_round"]["attacker_faces"]) == by_the_docs("old", "/round/2/attacker", 6, 4)

    joined = api.post("/melee/join", {"melee_id": invited["id"], "invite": invited["invites"]["second"]}).ok
    assert "deadline" in joined["melee"]
    answer = {"melee_id": invited["id"], "response": "accept"}
    assert api.post("/melee/respond", answer, token=joined["token"]).ok["phase"] == "finished"


def test_an_encounter_plays_on_and_can_still_be_undone(restored):
    api, games = restored

    def move(name, **body):
        return api.post(f"/encounters/{games['fight']['id']}/{name}", body, token=games["fight"]["tokens"]["gm"]).ok

    move("attack", combatant="b", target="c", roll={"total": 14})
    move("pass", combatant="c")
    assert [one["body_points"] for one in move("declare", others={"actions": ["dodge"]})["combatants"]] == [20, 13, 20]
    assert move("undo", moves=6)["order"] == ["a", "b", "c", "d"]


@pytest.mark.parametrize("restored", SINCE_FORMAT_2, indirect=True, ids=str)
def test_old_receipts_and_undo_are_read_from_their_bundles_and_a_skirmish_plays_on(restored):
    api, games = restored
    ambush, band = games["ambush"], games["band"]
    path, gm = f"/encounters/{ambush['id']}", ambush["tokens"]["gm"]
    retry = api.post(f"{path}/correct", {"combatant": "f", "body_points": 1}, token=gm, key=KEY)
    assert retry.ok == ambush["first_reply"]
    undone = api.post(f"{path}/undo", {"moves": 13}, token=gm).ok
    assert [one["body_points"] for one in undone["combatants"] if one["id"] == "f"] == [1]
    claimed = api.post(f"/skirmishes/{band['id']}/declare", {"claim": claim("2x6")}, token=band["tokens"]["x"]).ok
    assert (claimed["phase"], claimed["to_move"]) == ("awaiting_response", "a")


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"format":%d' % FORMAT, b'"format":%d' % (FORMAT + 1)), (b'"fighting":5', b'"fighting":5,"luck":2')],
    ids=["a newer format", "an unknown field"],
)
def test_a_game_that_cannot_be_read_whole_is_left_alone(make_api, own_redis, old, new):
    duel = Duel(make_api(REDIS_URL=own_redis.url))
    key = f"dr:{{{duel.id}}}"
    newer = MELEES.packer.pack(MELEES.packer.unpack(own_redis.client.hget(key, "doc")).replace(old, new))
    own_redis.client.hset(key, mapping={"doc": newer, "head": "newer"})
    assert duel.declare("first").problem == (503, "store_unavailable")
    assert own_redis.client.hget(key, "doc") == newer


def test_a_last_move_with_a_field_that_this_release_lacks_is_left_alone_too(make_api, own_redis):
    fight = Tracker(make_api(REDIS_URL=own_redis.url), in_order("ab"))
    fight.declare(others="attack"), fight.do("attack", "a", target="b")
    key, packer = f"dr:{{{fight.id}}}", ENCOUNTERS.packer
    stored = json.loads(packer.unpack(own_redis.client.hget(key, "doc")))
    stored["state"]["last_move"]["move"]["feint"] = True
    own_redis.client.hset(key, mapping={"doc": packer.pack(json.dumps(stored).encode()), "head": "newer"})
    assert fight.api.get(fight.path, token=fight.tokens["gm"]).problem == (503, "store_unavailable")


def test_whoever_follows_such_a_game_is_sent_to_look_for_a_newer_instance(server_on_redis, redis_server):
    duel = Duel(server_on_redis.api)
    key, url = f"dr:{{{duel.id}}}", server_on_redis.url
    with Socket(url) as socket, Events(f"{url}{duel.path}/events", duel.tokens["gm"]) as events:
        socket.follow(duel, "gm"), next(events)
        redis_server.client.hset(key, mapping={"doc": b'{"format":99}', "head": "newer"})
        redis_server.client.publish(key, "")
        assert list(events) == []
        with pytest.raises(ConnectionClosed, match="1011"):
            socket.hear()
