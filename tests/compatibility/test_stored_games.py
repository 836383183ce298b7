"""Games as every released format left them in each store must open, whole, and play on."""

import copy
import json

import pytest

from dicereferee.engine.game import FORMAT
from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.games.melee.kind import MELEES
from tests.compatibility.record import CENTURY, KEY, RELEASED, restore_redis, restore_sqlite, taken_up
from tests.support.band import Band
from tests.support.client import sha
from tests.support.documented_dice import by_the_docs
from tests.support.duel import Duel
from tests.support.notation import claim
from tests.support.processes import Server
from tests.support.provable import give, opened, replace_seat, seal
from tests.support.together import at_once
from tests.support.tracker import Tracker, in_order, sheet

NEWER_THAN_1_0 = ("condition", "wait", "boost", "end_round")
NEWER_THAN_1_1 = {"gm": ("end_round",), "player": ("boost",)}
RECORDED = sorted(RELEASED.glob("games-format-*.json"))
STORED = [(path.name, store) for path in RECORDED for store in ("sqlite", "redis")]
SINCE_FORMAT_2 = [(name, store) for name, store in STORED if name != "games-format-1.json"]
# Begun by release 1.0 or 1.1, and some played on by 1.2.
LONG_LIVED = "long-lived-games.json"


def recorded_in(name):
    return pytest.mark.parametrize("restored", [(name, store) for store in ("sqlite", "redis")], indirect=True, ids=str)


@pytest.fixture(params=STORED, ids=str)
def restored(request, make_api, tmp_path):
    name, store = request.param
    if store == "sqlite":
        games = restore_sqlite(RELEASED / name, tmp_path, CENTURY * (name == LONG_LIVED))
        return make_api(DICEREFEREE_DATA_DIR=str(tmp_path)), games
    redis = request.getfixturevalue("own_redis")
    games = restore_redis(RELEASED / name, redis.client)
    for key in redis.client.scan_iter() if name == LONG_LIVED else ():
        redis.client.expire(key, CENTURY)
    return make_api(REDIS_URL=redis.url), games


def as_it_is_shown_now(view):
    """Entropy now needs a seal, and only the gm and its caster's player are told of a spell's effect."""
    view = copy.deepcopy(view)
    if "seal" in view["allowed_moves"]:
        view["allowed_moves"].remove("entropy")
    for one in view.get("combatants", ()) if view["you"] == "spectator" else ():
        for spell in one.get("spells", ()):
            spell.pop("effect", None)
    return view


def holds(now, then):
    """A reply may have gained fields since, and a seat may have gained moves of a kind that its release lacked."""
    if isinstance(then, dict):
        if "allowed_moves" in then:
            newer = NEWER_THAN_1_1.get(then["you"], ()) if "expires_at" in then else NEWER_THAN_1_0
            gained = set(newer).difference(then["allowed_moves"])
            now = now | {"allowed_moves": [move for move in now["allowed_moves"] if move not in gained]}
            then = as_it_is_shown_now(then)
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_seat_sees_what_it_saw(restored):
    api, games = restored
    for name, game in games.items():
        for seat, replies in game["replies"].items():
            for path, then in replies.items():
                # A rematch's players have yet to show up, as they do by any other request.
                if name != "rematch" or path.endswith(game["id"]):
                    now = api.get(path + "?peek=true" * (name == "rematch"), token=game["tokens"][seat]).ok
                    assert holds(now, then), (path, seat)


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


@recorded_in("games-format-2-release-1.2.0.json")
def test_seals_own_tokens_leavers_and_a_waiting_rematch_play_on(restored):
    api, games = restored
    sealing, fixed, bluffing, rematch = (
        taken_up(Duel, api, games[name]) for name in ("sealing", "fixed", "bluffing", "rematch")
    )
    assert seal(sealing, "first").ok["proof_seals"] == [sha("from-second"), sha("from-first")]
    assert give(fixed, "second").ok["phase"] == "awaiting_claim"
    assert (bluffing.respond("first").ok["phase"], opened(bluffing, "first")) == ("finished", [0, 1, 3])
    assert ["deadline" in rematch.view(seat) for seat in ("first", "second")] == [False, True]

    band, fight = taken_up(Band, api, games["own"]), taken_up(Tracker, api, games["leaver"])
    assert replace_seat(band, "x", token_hash=sha(games["own"]["invites"]["ousted"])).problem == (409, "hash_replaced")
    assert band.do("respond", "x", response="accept")["phase"] == "awaiting_action"
    assert fight.get("q", "/sheets").ok["sheets"][0]["body_points"] == 7
    assert fight.do("boost", "a", purpose="attack", seat="p")["combatants"][0]["character_points"] == 1


def test_an_encounter_keeps_its_table_dice(restored):
    api, games = restored
    assert taken_up(Tracker, api, games["fight"]).view()["table_dice"] == "anyone"


@recorded_in(LONG_LIVED)
@pytest.mark.parametrize(("name", "corrections"), [("untouched", 70), ("played on", 75)])
def test_a_long_log_its_undo_and_its_last_replies_come_through(restored, name, corrections):
    api, games = restored
    fight = taken_up(Tracker, api, games[name])
    for body_points in (70, corrections, corrections - 31):
        retry = fight.attempt("correct", "a", body_points=body_points, key=f"the-key-of-correction-{body_points}").ok
        assert (retry["version"], retry["combatants"][0]["body_points"]) == (body_points + 1, body_points)
    told = [line["text"] for line in fight.log()[2:]]
    assert told == [f"The GM corrects a: body points {number}." for number in range(1, corrections + 1)]
    assert [corrections - fight.do("undo", moves=moves)["combatants"][0]["body_points"] for moves in (3, 4, 13)] == [
        3,
        7,
        20,
    ]
    assert fight.attempt("undo").problem == (409, "nothing_to_undo")
    assert [line["number"] for line in fight.log()] == list(range(1, corrections + 6))


@recorded_in(LONG_LIVED)
def test_what_the_first_two_releases_left_half_done(restored):
    api, games = restored
    untidy, replaced = taken_up(Tracker, api, games["untidy"]), taken_up(Duel, api, games["replaced"])
    retry = untidy.attempt("correct", "a", heal=1, armor="1d", key="the-key-of-an-untidy-request")
    assert (retry.problem, untidy.view()["version"]) == ((409, "idempotency_key_reused"), 2)
    assert replaced.declare("first", key="the-key-of-the-first-holder").problem == (409, "wrong_phase")

    unsealed, reissued = taken_up(Duel, api, games["unsealed"]), taken_up(Band, api, games["reissued"])
    assert seal(unsealed, "first").ok["proof_seals"] == [sha("from-second"), sha("from-first")]
    assert give(unsealed, "first").ok["phase"] == "awaiting_claim"
    assert {"name": "a", "seated": False, "reissues": 1} in reissued.view()["players"]


@pytest.mark.parametrize("restored", [(LONG_LIVED, "redis")], indirect=True, ids=str)
def test_a_full_store_still_shows_and_deletes_an_old_game_and_nothing_old_is_left_behind(restored, own_redis):
    api, games = restored
    kept, doomed = (taken_up(Tracker, api, games[name]) for name in ("played on", "untouched"))
    own_redis.client.config_set("maxmemory", 1)
    assert (len(kept.log()), kept.attempt("end").status) == (77, 503)
    assert api.delete(doomed.path, token=doomed.tokens["gm"]).status == 204
    own_redis.client.config_set("maxmemory", 0)
    assert len(kept.log()) == 77
    assert own_redis.client.keys(f"*{kept.id}*") == [key := f"dr:{{{kept.id}}}".encode()]
    assert sorted(own_redis.client.hkeys(key)) == [b"doc", b"head", b"log", b"log:0", b"seat:gm", b"undo"]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_workers_that_meet_an_old_game_at_once_migrate_it_once(store, own_redis, tmp_path):
    (tmp_path / "data").mkdir()
    if store == "sqlite":
        games, environment = restore_sqlite(RELEASED / LONG_LIVED, tmp_path / "data", CENTURY), {}
    else:
        games, environment = restore_redis(RELEASED / LONG_LIVED, own_redis.client), {"REDIS_URL": own_redis.url}
    with Server(tmp_path, environment, workers=3) as server:
        fight = taken_up(Tracker, server.api, games["untouched"])
        at_once(lambda number: fight.do("correct", "a", heal=number) if number % 2 else fight.log(), 12)
        assert [line["number"] for line in fight.log()] == list(range(1, 79))


def test_a_seed_gives_the_fights_that_it_gave_in_the_first_release(api):
    bots = Duel(api, *[{"bot": "shrewd", "hit_points": 30}] * 2, seed="again")
    pair = [sheet("a", 9, weapons=[{"id": "long_sword"}], armor="1D"), sheet("सीता", 8, body_points=99)]
    fight = Tracker(api, pair, seed="again")
    target = fight.declare(others="attack dodge")["order"][1]
    fight.do("attack", "a", target=target, roll={"total": 99}), fight.do("attack", target, target="a")
    rolls = [roll["roll"] for entry in fight.log() for roll in entry.get("rolls", ())]
    assert [[one | {"text": ""} for one in bots.rounds()], rolls] == json.loads(
        (RELEASED / "seeded-fights.json").read_text()
    )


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
    own_redis.client.hset(
        key, mapping={"doc": packer.pack(json.dumps(stored, separators=(",", ":")).encode()), "head": "newer"}
    )
    assert fight.api.get(fight.path, token=fight.tokens["gm"]).problem == (503, "store_unavailable")
