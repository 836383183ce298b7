"""Provable games, begun and played as a player would."""

from tests.support.band import Band
from tests.support.client import sha
from tests.support.duel import Duel


def seal(game, seat):
    return game.api.post(f"{game.path}/seal", {"seal": sha(f"from-{seat}")}, token=game.tokens[seat])


def give(game, seat, entropy=None):
    return game.api.post(f"{game.path}/entropy", {"entropy": entropy or f"from-{seat}"}, token=game.tokens[seat])


def begin(game, *seats):
    for step in (seal, give):
        for seat in seats:
            assert step(game, seat).ok
    return game


def begun(api, **options):
    return begin(Duel(api, provable=True, **options), "second", "first")


def opened(game, seat):
    return [roll["number"] for roll in game.get(seat, "/proof").ok["rolls"] if "secret" in roll]


def replace_seat(game, seat, **body):
    whose = "player" if isinstance(game, Band) else "seat"
    return game.api.post(f"{game.path}/invites", {whose: seat, **body}, token=game.tokens["gm"])


def join(game, seat, invite):
    resource, noun = ("/skirmishes", "skirmish") if isinstance(game, Band) else ("/melee", "melee")
    joined = game.api.post(f"{resource}/join", {f"{noun}_id": game.id, "invite": invite}).ok
    game.tokens[seat] = joined["token"]
    return joined[noun]


def take_over(game, seat):
    return join(game, seat, replace_seat(game, seat).ok["invite"])
