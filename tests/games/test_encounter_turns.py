"""Turns and spell timing, among them the faults that other trackers' users report."""

import pytest

from tests.support.tracker import SPELLS, Tracker, in_order, sheet

KILL = {"roll": {"total": 30}, "damage": {"total": 99}}
DEADLY = [spell | {"damage": "99D"} for spell in SPELLS]


@pytest.mark.parametrize("removal", [("leave", {}), ("correct", {"body_points": 0})], ids=["leaves", "falls"])
@pytest.mark.parametrize(("removed", "course"), [("a", "a b c d |"), ("b", "a b c d |"), ("c", "a b d |")])
def test_removing_someone_before_at_or_after_the_turn_skips_nobody(api, removal, removed, course):
    fight = Tracker(api, in_order("abcd"))
    fight.declare()
    fight.do("pass", "a")
    assert fight.do(removal[0], removed, **removal[1])["turn"] == ("c" if removed == "b" else "b")
    fight.finish_round()
    assert fight.course() == course


def test_with_initiative_tied_a_spell_goes_off_after_the_right_turn(api):
    sharp = {"attributes": {"acumen": "2D+1"}}
    fight = Tracker(api, [sheet("a", 9), sheet("b", 9), sheet("c", 9), sheet("d", 9), sheet("e", 9, **sharp)])
    fight.declare(a="cast")
    fight.do("pass", "e")
    due = fight.cast("a", "2s")["pending_spells"][0]["due"]
    assert (due["text"], due["after"]) == ("after 2 more turns", "c")
    fight.finish_round()
    assert fight.course() == "e a b c *a d |"


def test_a_spell_due_on_its_casters_turn_waits_for_that_turn(api):
    fight = Tracker(api, in_order("abc"))
    fight.declare(others="", b="cast")
    assert fight.cast("b", "6s")["pending_spells"][0]["due"]["text"] == "on b's turn in round 2"
    assert len(fight.declare(b="")["pending_spells"]) == 1
    fight.finish_round()
    assert fight.course() == "b | a b *b c |"


def test_a_reader_on_another_worker_sees_every_move(server):
    fight = Tracker(server.api, in_order("ab"))
    for _ in range(6):
        moved = fight.declare(others="dodge")
        assert [fight.view() for _ in range(4)] == [moved] * 4


@pytest.mark.parametrize(
    ("removed", "after_passes", "course"),
    [("c", 0, "a b d *a e |"), ("b", 0, "a b c d *a e |"), ("b", 1, "a b c *a d e |")],
)
def test_only_turns_that_really_happen_are_counted(api, removed, after_passes, course):
    fight = Tracker(api, in_order("abcde"))
    fight.declare(a="cast")
    fight.cast("a", "2s")
    if after_passes:
        fight.do("pass", "b")
    fight.do("leave", removed)
    fight.finish_round()
    assert fight.course() == course


def test_a_dodge_is_a_turn_and_doing_nothing_is_not(api):
    fight = Tracker(api, in_order("abcde"))
    fight.declare(a="cast", b="dodge", c="")
    assert fight.cast("a", "2s")["turn"] == "d"
    fight.finish_round()
    assert fight.course() == "a b d *a e |"


def test_spells_go_in_the_order_cast_but_after_the_last_turn_before_the_end_of_the_round(api):
    fight = Tracker(api, in_order("abcde"))
    fight.declare(a="cast", b="cast", c="cast")
    for who, spell in (("a", "5s"), ("b", "3s"), ("c", "2s")):
        view = fight.cast(who, spell)
    assert [spell["due"]["when"] for spell in view["pending_spells"]] == ["end_of_round", "after_turn", "after_turn"]
    fight.finish_round()
    assert fight.course() == "a b c d e *b *c *a |"


def test_a_caster_felled_by_an_earlier_spell_of_the_same_moment_loses_theirs(api):
    fight = Tracker(api, in_order("abcd", a={"spells": DEADLY}))
    fight.declare(a="cast", b="cast")
    fight.cast("a", "3s", target="b")
    fight.cast("b", "2s")
    fight.finish_round()
    assert fight.course() == "a b c d *a !b |"


def test_a_spell_whose_target_has_left_does_nothing_even_to_a_namesake(api):
    fight = Tracker(api, in_order("abc", a={"spells": DEADLY}))
    fight.declare(a="cast")
    fight.cast("a", "5s", target="c")
    fight.do("leave", "c")
    fight.do("add", combatants=[sheet("c", 1, id="c_2")])
    view = fight.finish_round()
    assert [(one["id"], one["body_points"]) for one in view["combatants"]] == [("a", 20), ("b", 20), ("c_2", 20)]
    assert "no effect" in next(entry["text"] for entry in view["latest"] if entry["type"] == "spell")


@pytest.mark.parametrize(
    ("face", "fallen", "words"),
    [(7, [[]], "lost"), (8, [["b"]], "Doom goes off on b"), (9, [["a"], ["b"]], "astray"), (10, [["a"]], "turns on a")],
)
def test_a_failed_spell_goes_to_the_table_when_it_is_due(api, face, fallen, words):
    spells = [DEADLY[1], DEADLY[0] | {"name": "Doom"}]
    fight = Tracker(api, in_order("ab", a={"spells": spells}))
    fight.declare(a="cast")
    assert fight.cast("a", "2s", total=9, target="b", failure_face=face)["pending_spells"][0]["success"] is False
    view = fight.finish_round()
    assert [one["id"] for one in view["combatants"] if not one["in_fight"]] in fallen
    assert words in next(entry["text"] for entry in view["latest"] if entry["type"] == "spell")


def test_one_spell_at_a_time(api):
    fight = Tracker(api, in_order("ab"))
    fight.declare(a="cast cast cast")
    fight.cast("a", "1s")
    assert fight.cast("a", "2s")["allowed_moves"][0] == "pass"
    assert fight.attempt("cast", "a", spell="1s").problem == (409, "spell_under_way")


def test_when_a_target_has_fallen_another_is_chosen(api):
    fight = Tracker(api, in_order("abc"))
    fight.declare(a="attack attack")
    fight.do("attack", "a", target="b", **KILL)
    assert fight.attempt("attack", "a", target="b").problem == (409, "out_of_the_fight")
    assert fight.do("attack", "a", target="c", **KILL)["to_declare"] == ["a"]


def test_latecomers_and_the_healed_act_from_the_next_declaration(api):
    fight = Tracker(api, in_order("abc"))
    assert fight.do("add", combatants=[sheet("d", 1)])["to_declare"] == ["a", "b", "c", "d"]
    fight.declare()
    fight.do("add", combatants=[sheet("e", 99)])
    fight.do("correct", "b", body_points=0)
    fight.do("correct", "b", heal=500)
    assert fight.combatant("b")["body_points"] == 20
    fight.finish_round()
    fight.declare()
    fight.finish_round()
    assert fight.course() == "a c d | e a b c d |"


def test_correcting_initiative_in_mid_round_gives_nobody_two_turns(api):
    fight = Tracker(api, in_order("abcd"))
    fight.declare()
    fight.do("pass", "a")
    fight.do("correct", "a", initiative=0)
    assert fight.do("correct", "d", initiative=99)["order"] == ["d", "b", "c", "a"]
    fight.finish_round()
    assert fight.course() == "a b d c |"


def test_initiative_can_be_rolled_each_round(api):
    fight = Tracker(api, in_order("ab"), reroll_initiative=True)
    assert fight.attempt("initiative").problem == (409, "wrong_phase")
    assert fight.declare(others="")["phase"] == "awaiting_initiative"
    view = fight.do("initiative", rolls=[{"combatant": "b", "roll": {"total": 999}}])
    assert (view["round"], view["to_declare"]) == (2, ["b", "a"])


def test_a_fight_with_nobody_standing_waits_for_the_gm(api):
    fight = Tracker(api, in_order("a"))
    view = fight.do("correct", "a", body_points=0)
    assert (view["round"], view["text"]) == (1, "Round 1: nobody is left standing.")
    assert fight.do("leave", "a")["order"] == []
    assert fight.do("end")["allowed_moves"] == ["undo"]


def test_the_fallen_need_no_new_initiative(api):
    fight = Tracker(api, in_order("ab", b={"attributes": {}}), reroll_initiative=True)
    fight.do("correct", "b", body_points=0)
    fight.declare(others="")
    assert fight.do("initiative")["to_declare"] == ["a"]
