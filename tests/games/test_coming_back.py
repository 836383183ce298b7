"""In any encounter: leaving and coming back, a point on an older dodge, and what the log says of arrows."""

import pytest

from tests.support.tracker import Tracker, in_order, sheet

RICH = {"character_points": 3, "body_points": 900}


@pytest.mark.parametrize("again", [sheet("a", 1, player="p"), sheet("Someone", 1, id="a")], ids=["name", "id"])
def test_whoever_comes_back_is_the_same_combatant_as_they_left(api, again):
    fight = Tracker(api, in_order("ab", a={"player": "p", "character_points": 3}))
    fight.do("correct", "a", body_points=7), fight.do("condition", "a", name="dazed", rounds=1), fight.do("leave", "a")
    fight.do("end_round")
    view = fight.do("add", combatants=[again])
    assert (view["order"], "comes back as they left" in view["notes"][0]) == (["a", "b"], True)
    assert (fight.combatant("a")["body_points"], "conditions" in fight.combatant("a")) == (7, False)
    fight.do("correct", "a", body_points=2, character_points=1)
    (kept,) = fight.get("p", "/sheets").ok["sheets"]
    assert (kept["body_points"], kept["character_points"]) == (2, 1)


def test_a_foe_who_fell_and_was_cleared_away_is_not_the_next_of_that_name(api):
    fight = Tracker(api, in_order("ab"))
    fight.do("correct", "b", body_points=0), fight.do("leave", "b")
    assert fight.do("add", combatants=[sheet("b", 1)])["combatants"][1]["body_points"] == 20


def test_a_dodge_takes_a_point_until_the_dodger_is_attacked(api):
    def dodge_and_attack(points):
        fight = Tracker(api, in_order("abc", a=RICH, b=RICH | {"player": "p"}, c=RICH), seed="dodge")
        mine = {"combatant": "b", "actions": ["dodge", "skill"], "dodge": {"character_points": points}}
        fight.do("declare", declarations=[mine], seat="p")
        fight.declare(others="attack attack")
        fight.do("attack", "a", target="c")
        return fight

    fight, from_the_start = dodge_and_attack(0), dodge_and_attack(1)
    before = fight.combatant("b")
    assert fight.view("p")["boostable"] == [{"combatant": "b", "purpose": "dodge"}]
    fight.do("boost", "b", purpose="dodge", seat="p")
    assert fight.combatant("b") == from_the_start.combatant("b") != before
    assert [line["type"] for line in fight.do("undo")["latest"]] == ["undo"]
    assert fight.combatant("b") == before
    fight.do("boost", "b", purpose="dodge", seat="p")
    attacks = [one.do("attack", "a", target="b")["latest"][0]["text"] for one in (fight, from_the_start)]
    assert attacks[0] == attacks[1]
    assert fight.attempt("boost", "b", purpose="dodge", seat="p").problem == (409, "nothing_to_boost")


def test_a_shot_tells_how_many_are_left_of_the_kind_that_was_shot(api):
    quiver = [{"name": "short bow"}, {"name": "Fire arrows", "id": "arrow", "quantity": 5}, {"name": "5 arrows"}]
    archer = {"name": "a", "body_points": 9, "attributes": {"coordination": "3D", "physique": "2D"}, "items": quiver}
    fight = Tracker(api, [{"sheet": archer, "player": "p", "initiative": {"total": 99}}, *in_order("b", b=RICH)])
    fight.declare(a="attack")
    assert "a has 4 x Fire arrows left." in fight.do("attack", "a", target="b")["latest"][0]["text"]


def test_the_gm_corrects_anything_on_a_sheet(api):
    fight = Tracker(api, in_order("a", a={"player": "p"}))
    changes = {"purse": "3 gold", "notes": ["owes Odo a favour"], "conditions": [{"name": "lamed"}]}
    assert "Odo" not in fight.do("correct", "a", **changes)["latest"][0]["text"]
    assert changes.items() <= fight.get("p", "/sheets").ok["sheets"][0].items()
