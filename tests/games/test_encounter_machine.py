"""Random fights, with what must always hold checked after every move."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.effort import draws
from tests.support.tracker import SPELLS, Tracker, sheet, standing

PLAN = st.lists(st.sampled_from(["attack", "cast", "cast", "skill", "other"]), max_size=3)
PICK = st.integers(0, 99)
RECORD = ("version", "expires_at", "latest", "boostable", "log_length", "undoable_moves", "allowed_moves")
HARMFUL = [spell | {"damage": "2D"} for spell in SPELLS]


def fighter(name, initiative):
    return sheet(name, initiative, body_points=12, character_points=2, fate_points=1, armor="1D", spells=HARMFUL)


class RandomFight(RuleBasedStateMachine):
    def __init__(self, api, seen):
        super().__init__()
        self.api, self.seen = api, seen

    @initialize(initiatives=st.lists(st.integers(1, 3), min_size=3, max_size=6), seed=PICK, rerolls=st.booleans())
    def set_up(self, initiatives, seed, rerolls):
        combatants = [fighter(f"c{place}", total) for place, total in enumerate(initiatives)]
        self.fight = Tracker(self.api, combatants, seed=str(seed), reroll_initiative=rerolls)
        self.view, self.earlier = self.fight.created["encounter"], []
        self.log = list(self.view["latest"])

    def move(self, *move, **body):
        reply = self.fight.attempt(*move, **body)
        if reply.status != 200:
            assert (reply.status, self.fight.view()) == (409, self.view)
            return
        self.earlier.append(self.view)
        self.view = reply.json
        self.log += self.view["latest"]

    def someone(self, pick):
        return self.view["order"][pick % len(self.view["order"])]

    @rule(
        plans=st.lists(PLAN, min_size=2, max_size=2), picks=st.lists(PICK, min_size=4, max_size=8), dodges=st.booleans()
    )
    def play_for_a_while(self, plans, picks, dodges):
        for pick in picks:
            allowed = self.view["allowed_moves"]
            throw = [{}, {}, {"character_points": 1}, {"fate_point": True}, {"total": 25}][pick % 5]
            if "initiative" in allowed:
                self.move("initiative")
            elif "declare" in allowed:
                first = {"combatant": self.view["to_declare"][0], "actions": plans[0] + ["dodge"] * dodges}
                self.move("declare", declarations=[first], others={"actions": plans[1]})
            elif "cast" in allowed:
                self.move(
                    "cast", self.view["turn"], spell=SPELLS[pick % 8]["name"], target=self.someone(pick), roll=throw
                )
            elif "attack" in allowed and pick % 7:
                self.move("attack", self.view["turn"], target=self.someone(pick), roll=throw, damage=throw)
            elif "skill" in allowed:
                self.move("skill", self.view["turn"], skill="stealth", roll=throw)
            elif "pass" in allowed:
                self.move("pass", self.view["turn"])

    @rule(pick=PICK, change=st.sampled_from([{"body_points": 0}, {"heal": 9}, {"initiative": 0}, {"initiative": 9}]))
    def correct(self, pick, change):
        self.move("correct", self.someone(pick), **change)

    @precondition(lambda self: len(self.view["order"]) > 2)
    @rule(pick=PICK)
    def leave(self, pick):
        self.move("leave", self.someone(pick))

    @rule(initiative=st.integers(0, 4))
    def join_late(self, initiative):
        self.move("add", combatants=[fighter("late", initiative)])

    @precondition(lambda self: self.view["undoable_moves"])
    @rule(pick=PICK)
    def undo_restores_the_state(self, pick):
        moves = min(1 + pick % 3, self.view["undoable_moves"])
        self.view = self.fight.do("undo", moves=moves)
        self.log += self.view["latest"]
        restored, self.earlier = self.earlier[-moves], self.earlier[:-moves]
        assert self.view | dict.fromkeys(RECORD) == restored | dict.fromkeys(RECORD)

    @invariant()
    def nothing_goes_below_0(self):
        for one in self.view["combatants"]:
            assert min(one["body_points"], one["character_points"], one["fate_points"]) >= 0

    @invariant()
    def nobody_acts_twice_or_is_skipped_and_every_spell_is_resolved_once(self):
        owed, had_turn, casting, turn = set(), set(), set(), None
        for entry in standing(self.log):
            kind, who = entry["type"], entry.get("combatant")
            if kind == "round":
                assert not owed
                owed, had_turn = set(casting), set()
            elif kind == "declare" and "declares nothing" not in entry["text"]:
                owed.add(who)
            elif kind == "turn":
                assert who in owed - had_turn
                owed, had_turn, turn = owed - {who}, had_turn | {who}, who
            elif kind in ("attack", "cast", "skill", "pass"):
                assert who == turn
            elif kind in ("fall", "leave"):
                owed.discard(who)
            if kind in ("cast", "spell", "spell_lost"):
                assert (who in casting) == (kind != "cast")
                casting ^= {who}
        assert casting == {spell["caster"] for spell in self.view["pending_spells"]}
        assert all(spell["due"]["round"] >= self.view["round"] for spell in self.view["pending_spells"])

    def teardown(self):
        if hasattr(self, "fight"):
            assert self.fight.log() == self.log
            self.seen.update(entry["type"] for entry in self.log)


@pytest.mark.slow
def test_random_fights(api):
    seen = Counter()
    run_state_machine_as_test(
        lambda: RandomFight(api, seen), settings=settings(max_examples=40, stateful_step_count=25)
    )
    assert min(seen[kind] for kind in ("attack", "spell", "spell_lost", "fall", "leave", "undo", "initiative")) >= 5, (
        seen
    )


@pytest.mark.parametrize("people", [2, 4, 7])
@settings(max_examples=draws(12))
@given(data=st.data())
def test_with_no_one_falling_each_spell_lands_where_the_stateless_route_says(api, people, data):
    seconds = data.draw(st.lists(st.integers(0, 28).map(lambda n: n / 2), min_size=people, max_size=people))
    spells = [[{"name": "It", "casting_seconds": time, "difficulty": 1}] for time in seconds]
    fight = Tracker(api, [sheet(f"c{place}", 9 - place, spells=known) for place, known in enumerate(spells)])
    order = fight.declare(others="cast")["order"]
    for who in order:
        fight.cast(who, "It")
    for _ in range(2):
        fight.declare(others="dodge")

    log = fight.log()
    for who, time in zip(order, seconds, strict=True):
        lands = api.post("/spells/cast", {"casting_seconds": time, "caster": who, "order": order}).ok["lands"]
        (went_off,) = (entry for entry in log if entry["type"] == "spell" and entry["combatant"] == who)
        last_turn = [entry["combatant"] for entry in log[: went_off["number"]] if entry["type"] == "turn"][-1]
        expected = {"caster_turn": who, "after_turn": lands.get("after"), "end_of_round": order[-1]}[lands["when"]]
        assert (went_off["round"], last_turn) == (lands["round"], expected)
