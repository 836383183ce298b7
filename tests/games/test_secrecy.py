"""Two melees that differ only in unchallenged hidden dice look the same to everyone but their owner."""

import json
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicereferee.games.melee.kind import MELEES
from dicereferee.rules.dice import SeededDice
from tests.support.client import new_key, own_token, sha, timeless
from tests.support.duel import Duel
from tests.support.effort import draws
from tests.support.notation import GivenDice

OWN = {"second": own_token(), "gm": own_token()}
ONLOOKERS = ("second", "spectator", "gm")
READS = ("", "/rounds", "/advice")


class Loaded(SeededDice):
    """The same dice in both worlds, but for the first fighter's hidden hands."""

    def __init__(self, hands, path=""):
        super().__init__("both worlds", path)
        self.hands = hands

    def stream(self, purpose):
        path = f"{self._purpose}/{purpose}".lstrip("/")
        return GivenDice(self.hands[path]) if path in self.hands else Loaded(self.hands, path)


class World(logging.Handler):
    """Plays a script, and writes down all that the onlookers and the logs are told."""

    def __init__(self, api, hands, **options):
        super().__init__()
        self.api, self.seen, self.own_hands = api, [], []
        MELEES.dice = lambda *_: Loaded(hands)
        own = {seat: token for seat, token in OWN.items() if seat not in options}
        self.duel = Duel(api, token_hashes={seat: sha(token) for seat, token in own.items()}, **options)
        self.duel.tokens |= own
        self.note(self.duel.created["melee"])
        for seat in own:
            self.tell(self.duel.get(seat))

    def emit(self, record):
        varying = {"created", "msecs", "relativeCreated", "milliseconds", "request_id"}
        self.note({name: str(value) for name, value in vars(record).items() if name not in varying})

    def note(self, seen):
        text = json.dumps(seen).replace(self.duel.id, "the id")
        self.seen.append(timeless(text))

    def tell(self, reply):
        headers = {name: value for name, value in reply.headers.items() if name != "X-Request-ID"}
        self.note([reply.status, headers, reply.json])

    def pry(self):
        for seat in ONLOOKERS:
            for suffix in READS:
                self.tell(self.duel.get(seat, suffix))
            self.note(self.first_event(seat))
            self.tell(self.duel.declare(seat, "9x6"))
            self.tell(self.duel.respond(seat, "challenge", version=0))

    def first_event(self, seat):
        headers = {"Authorization": f"Bearer {self.duel.tokens[seat]}"}
        with self.api.app.test_client().get(f"{self.duel.path}/events", headers=headers) as events:
            return next(events.iter_encoded()).decode()

    def play(self, script, ending):
        for claims, response in script:
            view = self.duel.view("first")
            if view["phase"] == "finished":
                break
            self.own_hands.append(view.get("your_faces"))
            self.pry()
            self.move(self.duel.declare, view["attacker"], claims)
            self.pry()
            self.move(self.duel.respond, "second" if view["attacker"] == "first" else "first", response)
        self.move(lambda seat, _, key: self.duel.move("concede", seat, key), ending, None)
        self.pry()

    def move(self, make, seat, choice):
        key = new_key()
        for _ in ("the move", "its retry"):
            reply = make(seat, choice, key=key)
            if seat in ONLOOKERS:
                self.tell(reply)


@pytest.fixture(scope="module")
def api(make_api):
    yield make_api()
    del MELEES.dice


def run(api, hands, script, ending, **options):
    world = World(api, hands, **options)
    root = logging.getLogger()
    ours = logging.getLogger("dicereferee")
    root.addHandler(world)
    ours.setLevel(logging.DEBUG)
    try:
        world.play(script, ending)
    finally:
        root.removeHandler(world)
        ours.setLevel(logging.NOTSET)
    return world


HAND = st.lists(st.integers(1, 6), min_size=5, max_size=5)
ROUND = st.tuples(
    st.builds("{}x{}".format, st.integers(1, 4), st.integers(1, 6)), st.sampled_from(["accept", "challenge"])
)
OPTIONS = st.fixed_dictionaries(
    {
        "second": st.sampled_from([{}, {"hit_points": 5}]),
        "max_rounds": st.integers(1, 6),
        "house_rules": st.fixed_dictionaries(
            {
                "true_claim": st.sampled_from(["best", "held"]),
                "caught_liar": st.sampled_from(["real_dice", "round_ends"]),
            }
        ),
    }
)


@pytest.mark.slow
@settings(max_examples=draws(20))
@given(st.lists(ROUND, max_size=4), st.sampled_from(["first", "second"]), OPTIONS, st.data())
def test_unchallenged_dice_leave_no_trace(api, script, ending, options, data):
    ours, theirs = {}, {}
    for number in (1, 3, 5):
        purpose = f"round/{number}/attacker"
        challenged = number <= len(script) and script[number - 1][1] == "challenge"
        ours[purpose] = data.draw(HAND)
        theirs[purpose] = ours[purpose] if challenged else data.draw(HAND.filter(ours[purpose].__ne__))
    one, other = (run(api, hands, script, ending, **options) for hands in (ours, theirs))
    assert one.seen == other.seen


def test_the_two_worlds_do_differ_and_a_challenge_shows_it(api):
    hands = [6, 6, 6, 6, 1], [1, 2, 3, 4, 5]
    for response, alike in (("accept", True), ("challenge", False)):
        one, other = (run(api, {"round/1/attacker": hand}, [("4x6", response)], "first") for hand in hands)
        assert (one.own_hands[0], other.own_hands[0]) == hands
        assert (one.seen == other.seen) is alike


@settings(max_examples=draws(60))
@given(HAND, HAND, ROUND)
def test_a_bots_answer_does_not_depend_on_the_hidden_dice(api, ours, theirs, script):
    seen = []
    for hand in (ours, theirs):
        world = World(api, {"round/1/attacker": hand}, second={"bot": "shrewd"})
        world.duel.declare("first", script[0])
        seen.append(world.duel.view("spectator") | {"melee_id": "", "expires_at": ""})
    assert seen[0]["last_round"]["response"] == seen[1]["last_round"]["response"]
    assert seen[0] == seen[1] or seen[0]["last_round"]["response"] == "challenge"


def test_a_bots_accepted_bluff_looks_like_the_truth(api):
    worlds = [
        World(api, {"round/1/attacker": hand}, first={"bot": "shrewd"}) for hand in ([1, 2, 3, 4, 5], [3, 3, 1, 2, 4])
    ]
    for world in worlds:
        for suffix in READS:
            world.tell(world.duel.get("second", suffix))
        world.tell(world.duel.respond("second", "accept"))
    assert worlds[0].duel.rounds()[0]["claim"] == {"count": 2, "face": 3}
    assert worlds[0].seen == worlds[1].seen
