"""Games in which the spec's examples are legal moves."""

from tests.support.band import Band
from tests.support.contract import example
from tests.support.duel import Duel
from tests.support.notation import claim
from tests.support.tracker import Tracker


def ready_for(api, path):
    """The address, the body and the token with which this route's example succeeds."""
    body, (_, resource, *rest) = example(path), path.split("/")
    if resource not in _GAMES or rest in ([], ["resolve"]):
        return path, body, None
    game, seat, invite = _GAMES[resource](api, rest[-1])
    ids = {"melee_id": game.id, "encounter_id": game.id, "skirmish_id": game.id}
    known = ids | {"version": game.view()["version"], "invite": invite}
    return path.format(**ids), body | {name: known[name] for name in known if name in body}, game.tokens[seat]


def _melee(api, move):
    duel = Duel(api, second={"invite": move == "join"}, max_rounds=9, provable=move == "entropy")
    if move == "rematch":
        duel.move("concede", "first")
    if move == "respond":
        duel.declare("first")
    seat = {"respond": "second", "invites": "gm"}.get(move, "first")
    return duel, seat, duel.created.get("invites", {}).get("second")


def _encounter(api, move):
    wenna, goblins = example("/encounters")["combatants"]
    first = {"initiative": {"total": 999}}
    combatants = [wenna, goblins | first] if move == "attack" else [wenna | first, goblins]
    fight = Tracker(api, combatants, reroll_initiative=True, invite_players=True)
    if move in ("attack", "cast", "skill", "pass", "wait", "undo", "initiative"):
        fight.declare(others="" if move == "initiative" else "attack cast skill wait")
    return fight, "gm", fight.created["invites"][wenna["player"]]


def _skirmish(api, move):
    band = Band(
        api, example("/skirmishes")["fighters"], invite_players=move == "join", provable=move in ("entropy", "start")
    )
    if move in ("declare", "respond"):
        band.move("attack", target="bandit_1")
    if move == "respond":
        band.move("declare", claim=claim("2x6"))
    if move == "rematch":
        band.do("end")
    seat = "player one" if move in ("attack", "declare", "shoot", "pass", "entropy") else "gm"
    return band, seat, band.created.get("invites", {}).get("player one")


_GAMES = {"skirmishes": _skirmish, "melee": _melee, "encounters": _encounter}
