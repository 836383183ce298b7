"""Two skirmishes that differ only in one player's unchallenged dice look the same to every other seat."""

import json
import logging

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dicereferee.games.skirmish.kind import SKIRMISHES
from dicereferee.rules.dice import SeededDice
from tests.support.band import Band
from tests.support.client import new_key, timeless
from tests.support.effort import draws
from tests.support.notation import claim

ONLOOKERS = ("b", "x", "gm", "spectator")
HANDS = (1, 2, 3, 4, 5), (3, 3, 1, 2, 4)
GM_MOVES = [
    *[("correct", {"fighter": who} | change) for who in "ax" for change in ({"player": "b"}, {"gm": True})],
    *[("correct", {"fighter": "a"} | change) for change in ({"bot": "honest"}, {"fighting": 2}, {"side": "Them"})],
    *[("leave", {"fighter": who}) for who in "axb"],
    ("correct", {"fighter": "x", "bot": "honest"}),
    ("correct", {"order": ["y", "b", "x", "a"]}),
    ("invites", {"player": "x"}),
    ("end", {}),
]


class Loaded(SeededDice):
    """The same dice in both worlds, but for the first hidden hand."""

    def __init__(self, hand, path=""):
        super().__init__("both worlds", path)
        self.hand = hand

    def stream(self, purpose):
        return Loaded(self.hand, f"{self._purpose}/{purpose}")

    def roll_hidden(self, count):
        return self.hand if self._purpose == "/round/1/attacker" else self.roll(count)


def seen_with(api, caplog, hand, script):
    seen = []

    def tell(reply):
        told = {name: value for name, value in reply.json.items() if name != "invite"}
        seen.append([reply.status, told, reply.headers["Content-Length"]])

    def pry():
        for seat in ONLOOKERS:
            for suffix in ("", "/log", "/advice", "/proof"):
                tell(band.get(seat, suffix))
            tell(band.attempt("declare", seat, claim=claim("9x6")))
            headers = {"Authorization": f"Bearer {band.tokens[seat]}"}
            with api.app.test_client().get(f"{band.path}/events", headers=headers) as events:
                seen.append(next(events.iter_encoded()).decode() if events.status_code == 200 else events.status_code)

    caplog.clear()
    with pytest.MonkeyPatch.context() as patch, caplog.at_level(logging.DEBUG):
        patch.setattr(SKIRMISHES, "dice", lambda *_: Loaded(hand), raising=False)
        band = Band(api)
        assert tuple(band.do("attack", "a", target="x")["your_faces"]) == hand
        for seat, name, body in script:
            key = new_key()
            replies = [band.attempt(name, seat, key, **body) for _ in ("the move", "its retry")]
            for reply in replies if seat != "a" else ():
                tell(reply)
            pry()
    varying = {"created", "msecs", "relativeCreated", "milliseconds", "request_id", "asctime"}
    logged = [
        {name: str(value) for name, value in vars(record).items() if name not in varying} for record in caplog.records
    ]
    return timeless(json.dumps([seen, logged])).replace(band.id, "")


DECLARE, ACCEPT = ("a", "declare", {"claim": claim("3x4")}), ("x", "respond", {"response": "accept"})
TO_SHREWD = ("gm", "correct", {"fighter": "a", "bot": "shrewd"})
STEP = st.sampled_from([DECLARE, DECLARE, ACCEPT, ACCEPT, *[("gm", *move) for move in GM_MOVES]])


@pytest.mark.slow
@settings(max_examples=draws(25))
@given(st.lists(STEP, min_size=1, max_size=4))
@example([DECLARE, TO_SHREWD, ACCEPT])
def test_unchallenged_dice_leave_no_trace(api, caplog, script):
    assert seen_with(api, caplog, HANDS[0], script) == seen_with(api, caplog, HANDS[1], script)


@pytest.mark.slow
@pytest.mark.parametrize("move", GM_MOVES, ids=str)
def test_no_handover_or_departure_shows_them(api, caplog, move):
    script = [("gm", *move), DECLARE, ("gm", *move)]
    assert seen_with(api, caplog, HANDS[0], script) == seen_with(api, caplog, HANDS[1], script)


def test_the_two_worlds_do_differ_and_a_challenge_shows_it(api, caplog):
    script = [DECLARE, ("x", "respond", {"response": "challenge"})]
    assert seen_with(api, caplog, HANDS[0], script) != seen_with(api, caplog, HANDS[1], script)
