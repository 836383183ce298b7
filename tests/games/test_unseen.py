"""What players can tell of someone whom they are not to know of, and what dice they may bring."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.effort import draws
from tests.support.tracker import Tracker, in_order, sheet

# The manual's list, as far as a bystander who only passes can show in it.
COUNTERS = ("version", "log_length", "undoable_moves")
OF_ANY_GAME = ("encounter_id", "expires_at")
DEEDS = st.sampled_from(["pass", "attack", "condition", "3s", "5s", "7s", "10s"])


def told(fight):
    view = {name: value for name, value in fight.view("p").items() if name not in (*COUNTERS, *OF_ANY_GAME, "latest")}
    return view, [line | {"number": 0} for line in fight.log("p")]


def run_to_a_seen_turn(fight):
    while (view := fight.view())["phase"] == "declaring" or view["turn"] == "lurker":
        if view["phase"] == "declaring":
            fight.declare(others="attack cast other")
        else:
            fight.do("pass", "lurker")
    return view


def play(fight, who, deed):
    if deed == "attack":
        fight.do("attack", who, target="c" if who == "a" else "a", roll={"total": 20}, damage={"total": 1})
    elif deed == "condition":
        fight.do("condition", "a", name="dazed", rounds=1)
    elif deed != "pass":
        fight.attempt("cast", who, spell=deed, roll={"total": 30})
    if fight.view().get("turn") == who:
        fight.do("pass", who)


@pytest.mark.slow
@settings(max_examples=draws(40))
@given(initiative=st.integers(46, 52), deeds=st.lists(DEEDS, min_size=3, max_size=9))
def test_a_bystander_changes_nothing_that_players_get_until_a_spell_comes_early(api, initiative, deeds):
    seen = in_order("abcd", a={"player": "p"})
    alone = Tracker(api, seen, seed="s")
    watched = Tracker(api, [*seen, sheet("Lurker", initiative, unseen=True, side="Shadows")], seed="s")
    for deed in deeds:
        views = [run_to_a_seen_turn(fight) for fight in (alone, watched)]
        spells = [[line for line in fight.log("p") if line["type"] == "spell"] for fight in (alone, watched)]
        if len(spells[1]) > len(spells[0]):
            break
        (view, log), (other_view, other_log) = told(alone), told(watched)
        assert view == other_view
        # A spell that came one turn early has another place among the lines.
        assert sorted(map(str, log)) == sorted(map(str, other_log)) if spells[0] else log == other_log
        for fight in (alone, watched):
            play(fight, views[0]["turn"], deed)


@pytest.mark.parametrize("secrecy", ["hidden", "unseen"])
def test_a_groups_initiative_does_not_tell_of_a_secret_fellow(api, secrecy):
    wolves = [sheet("Chief", 77, group="pack", **{secrecy: True}), {"name": "Wolf", "body_points": 9, "group": "pack"}]
    fight = Tracker(api, wolves)
    assert "shares the group's initiative of 77" in str(fight.log())
    assert not any(words in str(fight.log("spectator")) for words in ("77", "shares"))


def test_a_spells_effect_and_a_stray_onto_the_unseen_are_for_the_gm(api):
    sleep = {"name": "Sleep", "casting_seconds": 1, "difficulty": 10, "damage": "1D", "effect": "The target sleeps"}
    strays = 0
    for seed in "abcdef":
        fight = Tracker(api, in_order("al", a={"player": "p", "spells": [sleep]}, l={"unseen": True}), seed=seed)
        fight.declare(others="", a="cast")
        fight.do("cast", "a", spell="Sleep", target="a", roll={"total": 1}, failure_face=9)
        strays += "goes off on l" in str(fight.log())
        assert not any(words in str(fight.log("p")) for words in ("unseen", "For the GM", "sleeps", "on l"))
    assert strays


THROWN = [
    ("attack", {"target": "b", "roll": {"total": 999}}),
    ("attack", {"target": "b", "damage": {"total": 999}}),
    ("attack", {"target": "b", "soak": {"total": 0}}),
    ("skill", {"skill": "dodge", "roll": {"faces": {"plain": [6], "wild": [5]}}}),
    ("cast", {"spell": "1s", "roll": {"total": 999}}),
    ("cast", {"spell": "1s", "failure_face": 1}),
]


@pytest.mark.parametrize(("move", "body"), THROWN)
def test_the_gm_can_keep_the_tables_dice_to_themselves(api, move, body):
    fight = Tracker(api, in_order("ab", a={"player": "p"}, b={"player": "p", "armor": "1D"}), table_dice="gm")
    dodge = [{"combatant": "a", "actions": ["dodge"], "dodge": {"total": 999}}]
    assert fight.attempt("declare", declarations=dodge, seat="p").problem == (403, "gm_only")
    assert fight.declare(a=f"{move} other")["table_dice"] == "gm"
    assert fight.attempt(move, "a", seat="p", **body).problem == (403, "gm_only")
    assert fight.do(move, "a", **body)["version"] == 3


def test_someone_who_is_revealed_under_a_new_name_is_not_called_by_the_old(api):
    fight = Tracker(api, [sheet("Bandit", 9, id="x", unseen=True), sheet("Bram", 8, player="p")])
    fight.do("correct", "x", unseen=False, name="Old pedlar")
    assert ("reveals Old pedlar" in str(fight.log("p")), "Bandit" in str(fight.log("p"))) == (True, False)
