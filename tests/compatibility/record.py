"""Records a release for later ones to be held to: python -m tests.compatibility.record.

It writes this version's spec, and games in mid-play as each store holds them. A recording is never made again.
"""

import copy
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dicereferee import __version__
from dicereferee.app import create_app
from dicereferee.engine.game import FORMAT
from dicereferee.settings import Settings
from tests.support.band import Band
from tests.support.client import AppClient, own_token, sha
from tests.support.contract import spec
from tests.support.duel import Duel
from tests.support.notation import claim
from tests.support.processes import Redis
from tests.support.provable import begin, give, seal
from tests.support.tracker import ATTRIBUTES, SPELLS, Tracker, in_order

RELEASED = Path(__file__).parent / "released"
OLDEST = RELEASED / "games-format-1.json"
KEY = "a-key-from-before-the-upgrade"
CENTURY = 100 * 365 * 24 * 60 * 60


def play(api, oldest):
    """Leaves games that use as many stored fields as they can. Returns what a client would know of them."""
    rules = {"true_claim": "held", "caught_liar": "round_ends"}
    duel = Duel(api, {"hit_points": 30}, {"hit_points": 30}, house_rules=rules, seed="old", metadata={"channel": "7"})
    duel.play_round("3x3", "challenge")
    duel.declare("second", "2x4", key=KEY)
    invited = Duel(api, {"bot": "shrewd"}, {"invite": True}, turn_seconds=600, advice=False)

    wizard = {"player": "p", "character_points": 2, "spells": [SPELLS[5] | {"damage": "3D", "effect": "Smoke."}]}
    ogre = {"hidden": True, "armor": "1D", "weapons": [{"id": "halberd", "wear_pips": 1}], "skills": {"dodge": "4D"}}
    fight = Tracker(api, in_order("abcd", a=wizard, b=ogre), seed="old", wild_one="complication")
    fight.do("leave", "d")
    fight.declare(a="cast", b="attack dodge")
    fight.cast("a", "7s", target="b", damage={"total": 9}, soak={"total": 2})

    archer = {"name": "e", "player": "q", "body_points": 9, "character_points": 2, "purse": "2 gold", "notes": ["Shy."]}
    archer |= {
        "attributes": ATTRIBUTES | {"coordination": "3D"},
        "items": [{"name": "short bow"}, {"name": "3 arrows"}],
    }
    lurker = {"unseen": True, "side": "Foes", "group": "pack"}
    ambush = Tracker(api, [{"sheet": archer, "initiative": {"total": 99}}, *in_order("fg", g=lurker)], seed="old")
    ambush.do("condition", "f", name="stunned", penalty_dice=1, rounds=2)
    first_reply = ambush.attempt("correct", "f", body_points=1, key=KEY).ok
    # Enough to need several bundles of receipts and of undo.
    for body_points in range(2, 13):
        ambush.do("correct", "f", body_points=body_points)
    ambush.declare(e="attack wait")
    ambush.do("attack", "e", target="f", seat="q")

    band = begin(Band(api, provable=True), *"axb")
    band.exchange("x")
    band.move("attack", target="a")

    games = {"duel": (duel, "/rounds"), "invited": (invited, "/rounds"), "fight": (fight, "/log")}
    games |= {"ambush": (ambush, "/log"), "band": (band, "/log")}
    games |= with_seals(api) | with_own_tokens(api) | with_a_leaver(api) | played_on(api, oldest)
    known = {
        name: {
            "id": game.id,
            "tokens": game.tokens,
            "invites": game.created.get("invites", {}),
            "replies": {
                seat: {
                    game.path + end: game.get(seat, end or "?peek=true").ok
                    for end in ("", past)
                    if end == "" or name != "rematch"
                }
                for seat in game.tokens
            },
        }
        for name, (game, past) in games.items()
    }
    # For one seat only, since a proof holds thousands of hashes.
    known["band"]["replies"]["x"][f"{band.path}/proof"] = band.get("x", "/proof").ok
    known["ambush"]["first_reply"] = first_reply
    return known


def with_seals(api):
    sealing, fixed, bluffing = (Duel(api, provable=True, max_rounds=2) for _ in range(3))
    seal(sealing, "second")
    seal(fixed, "second"), seal(fixed, "first"), give(fixed, "first")
    begin(bluffing, "second", "first")
    bluffing.play_round(response="accept"), bluffing.declare("second")

    ended = Duel(api, provable=True, turn_seconds=600)
    ended.move("concede", "second")
    rematch = copy.copy(ended)
    rematch.id = api.post(f"{ended.path}/rematch", {"wait_for_all": True}, token=ended.tokens["first"]).ok["melee_id"]
    rematch.path = f"/melee/{rematch.id}"
    duels = {"sealing": sealing, "fixed": fixed, "bluffing": bluffing, "ended": ended, "rematch": rematch}
    return {name: (duel, "/rounds") for name, duel in duels.items()}


def with_own_tokens(api):
    own = {seat: own_token() for seat in ("gm", "a", "ousted")}
    band = Band(api, token_hashes={"gm": sha(own["gm"]), "players": {"a": sha(own["ousted"])}})
    band.tokens |= {"gm": own["gm"], "a": own["ousted"]}
    band.move("attack", target="x"), band.move("declare", claim=claim("2x6"))
    band.do("invites", player="a", token_hash=sha(own["a"]))
    band.tokens["a"] = own["a"]
    band.created["invites"] = {"ousted": own["ousted"]}
    return {"own": (band, "/log")}


def with_a_leaver(api):
    spy = {"player": "p", "hidden": True, "character_points": 3, "weapons": [{"id": "dagger"}]}
    fight = Tracker(api, in_order("abc", a=spy, c={"player": "q"}), seed="old", table_dice="gm")
    fight.do("correct", "c", body_points=7), fight.do("leave", "c")
    fight.declare(others="attack")
    fight.do("attack", "a", target="b", seat="p"), fight.do("boost", "a", purpose="attack", seat="p")
    return {"leaver": (fight, "/log")}


def taken_up(kind, api, known):
    """A recorded game, to play on in."""
    game = kind.__new__(kind)
    game.api, game.id, game.tokens, game.created = api, known["id"], dict(known["tokens"]), {}
    if kind is Duel:
        game.path = f"/melee/{game.id}"
    return game


def played_on(api, oldest):
    """The games that the first release began, a few moves later."""

    duel, fight = taken_up(Duel, api, oldest["duel"]), taken_up(Tracker, api, oldest["fight"])
    duel.respond("first", "challenge"), duel.declare("first", key=KEY)
    for body_points in (11, 12):
        fight.do("correct", "c", body_points=body_points)
    return {"oldest duel": (duel, "/rounds"), "oldest fight": (fight, "/log")}


def record_games(folder):
    def played(oldest, **settings):
        lasting = Settings(data_dir=folder, game_seconds=CENTURY, unplayed_game_seconds=CENTURY, **settings)
        return play(AppClient(create_app(lasting)), oldest)

    on_sqlite = {"games": played(restore_sqlite(OLDEST, folder))}
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database:
        on_sqlite["dump"] = list(database.iterdump())
    with Redis(folder / "redis") as redis:
        client = redis.client
        on_redis = {"games": played(restore_redis(OLDEST, client), redis_url=redis.url), "dump": {}}
        for key in client.keys("dr:{*"):
            on_redis["dump"][key.decode()] = (
                [line.decode() for line in client.lrange(key, 0, -1)]
                if client.type(key) == b"list"
                else {name.decode(): value.hex() for name, value in client.hgetall(key).items()}
            )
    return {"sqlite": on_sqlite, "redis": on_redis}


def restore_sqlite(recording, folder, added_seconds=0):
    recorded = json.loads(recording.read_text())["sqlite"]
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database:
        database.executescript("\n".join(recorded["dump"]))
        database.executescript(f"UPDATE games SET expires = expires + {added_seconds}")
    return recorded["games"]


def restore_redis(recording, client):
    recorded = json.loads(recording.read_text())["redis"]
    for key, value in recorded["dump"].items():
        if isinstance(value, list):
            client.rpush(key, *value)
        else:
            # The oldest format was all text. Later ones are recorded in hex.
            client.hset(
                key, mapping={name: one if recording == OLDEST else bytes.fromhex(one) for name, one in value.items()}
            )
    return recorded["games"]


def main():
    for last in RELEASED.glob("openapi-*.json"):
        last.unlink()
    (RELEASED / f"openapi-{__version__}.json").write_text(json.dumps(spec(), separators=(",", ":")) + "\n")
    games = RELEASED / f"games-format-{FORMAT}-release-{__version__}.json"
    if not games.exists():
        with tempfile.TemporaryDirectory() as folder:
            games.write_text(json.dumps(record_games(Path(folder)), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
