"""Records a release for later ones to be held to: python -m tests.compatibility.record.

It writes this version's spec and, for a new stored format, games in mid-play as each store holds them.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dicereferee import __version__
from dicereferee.app import create_app
from dicereferee.games import KINDS
from dicereferee.settings import Settings
from tests.support.band import Band
from tests.support.client import AppClient
from tests.support.contract import spec
from tests.support.duel import Duel
from tests.support.processes import Redis
from tests.support.tracker import ATTRIBUTES, SPELLS, Tracker, in_order

RELEASED = Path(__file__).parent / "released"
FORMAT = max(kind.format for kind in KINDS)
KEY = "a-key-from-before-the-upgrade"
CENTURY = 100 * 365 * 24 * 60 * 60


def play(api):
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

    band = Band(api, provable=True)
    for player in "axb":
        band.do("entropy", player, entropy=f"from-{player}")
    band.exchange("x")
    band.move("attack", target="a")

    games = {"duel": (duel, "/rounds"), "invited": (invited, "/rounds"), "fight": (fight, "/log")}
    games |= {"ambush": (ambush, "/log"), "band": (band, "/log")}
    known = {
        name: {
            "id": game.id,
            "tokens": game.tokens,
            "invites": game.created.get("invites", {}),
            "replies": {seat: {game.path + end: game.get(seat, end).ok for end in ("", past)} for seat in game.tokens},
        }
        for name, (game, past) in games.items()
    }
    # For one seat only, since a proof holds thousands of hashes.
    known["band"]["replies"]["x"][f"{band.path}/proof"] = band.get("x", "/proof").ok
    known["ambush"]["first_reply"] = first_reply
    return known


def record_games(folder):
    def played(**settings):
        lasting = Settings(data_dir=folder, game_seconds=CENTURY, unplayed_game_seconds=CENTURY, **settings)
        return play(AppClient(create_app(lasting)))

    on_sqlite = {"games": played()}
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database:
        on_sqlite["dump"] = list(database.iterdump())
    with Redis(folder / "redis") as redis:
        on_redis, client = {"games": played(redis_url=redis.url)}, redis.client
        hashes = {key.decode(): client.hgetall(key) for key in client.keys("dr:{*")}
        on_redis["dump"] = {
            key: {name.decode(): one.hex() for name, one in value.items()} for key, value in hashes.items()
        }
    return {"sqlite": on_sqlite, "redis": on_redis}


def main():
    (RELEASED / f"openapi-{__version__}.json").write_text(json.dumps(spec(), separators=(",", ":")) + "\n")
    games = RELEASED / f"games-format-{FORMAT}.json"
    if not games.exists():
        with tempfile.TemporaryDirectory() as folder:
            games.write_text(json.dumps(record_games(Path(folder)), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
