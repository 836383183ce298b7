"""Setting up, rolls and points, seats, undo and the log."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicereferee.games.encounter import tracker
from tests.support.client import new_key, timeless
from tests.support.documented_dice import by_the_docs
from tests.support.events import Events
from tests.support.tracker import ATTRIBUTES, SPELLS, Tracker, in_order, sheet


def codes(view):
    return {roll["purpose"]: roll["roll"].get("code") for entry in view["latest"] for roll in entry.get("rolls", ())}


def test_a_count_makes_combatants_with_ids_and_names_of_their_own(api):
    goblins = sheet("Goblin", 9, count=2)
    others = [
        sheet("Old Hob", 8),
        sheet("old hob", 7),
        sheet("哥布林", 6),
        sheet("🐉", 5),
        sheet("Goblin", 4, id="Actor.7"),
    ]
    fight = Tracker(api, [goblins, *others])
    view = fight.do("add", combatants=[goblins])
    assert view["order"] == [
        *(f"goblin_{n}" for n in range(1, 5)),
        "old_hob",
        "old_hob_2",
        "哥布林",
        "combatant",
        "Actor.7",
    ]
    assert [one["name"] for one in view["combatants"]][2:6] == ["Goblin 3", "Goblin 4", "Old Hob", "old hob"]
    assert fight.attempt("add", combatants=[sheet("x", 1, id="Actor.7")]).problem == (409, "id_taken")


@pytest.mark.parametrize(
    ("combatants", "code"),
    [
        ([sheet("a", 1, count=100), sheet("b", 1)], "too_many_combatants"),
        ([{"name": "a", "body_points": 1}], "skill_missing"),
        ([sheet("a", 1, weapons=[{"id": "halbred"}])], "unknown_weapon"),
        ([sheet("a", 1, skills={"Melee": "3D", "melee_combat": "4D"})], "listed_twice"),
        ([sheet("a", 1, skills={"lifting": "2D"})], "lifting_below_physique"),
        ([sheet("a", 1, count=100, skills={f"{n:060}": "1D" for n in range(100)})], "encounter_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_sheet_is_refused_at_the_start(api, combatants, code):
    assert api.post("/encounters", {"combatants": combatants}).problem == (409, code)


@pytest.mark.parametrize(("meters", "penalty"), [(9, 1), (10, 2), (25, 3)])
def test_movement_and_actions_cost_dice_on_actions_but_not_on_damage_or_soak(api, meters, penalty):
    skills = {"Melee Combat": "9D+60", "dodge": "6D", "lifting": "6D"}
    fight = Tracker(api, in_order("ab", a={"skills": skills, "weapons": [{"id": "Longsword"}]}, b={"armor": "2d6"}))
    plan = {"combatant": "a", "actions": ["attack", "dodge"], "move_meters": meters}
    assert codes(fight.do("declare", declarations=[plan], others={"actions": ["other", "other"]})) == {
        "dodge": f"{6 - penalty}D"
    }
    assert codes(fight.do("attack", "a", target="b")) == {
        "attack": f"{9 - penalty}D+60",
        "damage": "5D+2",
        "soak": "2D",
    }


def test_a_dodge_holds_until_the_round_ends(api):
    fight = Tracker(api, in_order("ab"))
    blow = {"target": "a", "roll": {"total": 16}, "damage": {"total": 1}}
    dodging = {"combatant": "a", "actions": ["dodge"], "dodge": {"total": 17}}
    fight.do("declare", declarations=[dodging], others={"actions": ["attack", "attack"]})
    fight.do("attack", "b", **blow)
    fight.do("attack", "b", **blow)
    assert fight.combatant("a")["body_points"] == 20
    fight.declare(a="", b="attack")
    fight.do("attack", "b", **blow)
    assert fight.combatant("a")["body_points"] == 19


def test_a_skill_falls_back_to_its_attribute_and_takes_a_wounds_penalty(api):
    fight = Tracker(api, in_order("a", a={"penalty_dice": 1}))
    fight.declare(a="skill skill")
    assert codes(fight.do("skill", "a", skill="Stealth")) == {"skill": "1D"}
    assert fight.attempt("skill", "a", skill="basket weaving").problem == (409, "skill_missing")
    fight.do("correct", "a", skills={"Basket-weaving": "5D"}, attributes={"magic": "1D"})
    assert fight.combatant("a")["attributes"] == ATTRIBUTES | {"magic": "1D"}
    assert codes(fight.do("skill", "a", skill="basket weaving")) == {"skill": "3D"}


def test_points_are_deducted_as_spent_and_refused_when_gone(api):
    fight = Tracker(api, in_order("ab", a={"character_points": 3, "fate_points": 1}))

    def left():
        return tuple(fight.combatant("a")[points] for points in ("character_points", "fate_points"))

    fight.declare(a="attack attack attack attack")
    fight.do("attack", "a", target="b", roll={"character_points": 2}, damage={"character_points": 1})
    assert left() == (3, 1), "3D less 3D has no dice, so it misses and takes no points"
    assert codes(fight.do("attack", "a", target="b", roll={"fate_point": True}, damage={"total": 0}))["attack"] == "3D"
    fight.do(
        "attack", "a", target="b", roll={"total": 30, "character_points": 1}, damage={"total": 0, "character_points": 1}
    )
    assert left() == (1, 0)
    for throws in (
        {"roll": {"fate_point": True}},
        {"roll": {"character_points": 1}, "damage": {"character_points": 1}},
    ):
        assert fight.attempt("attack", "a", target="b", **throws).problem == (409, "points_gone")


def test_a_refused_move_says_what_is_allowed_and_changes_nothing(api):
    fight = Tracker(api, in_order("ab"))

    def refused(*move, **body):
        before = fight.view()
        reply = fight.attempt(*move, **body)
        assert (reply.status, fight.view()) == (409, before)
        return reply.json["detail"]

    fine = {"combatant": "a", "actions": ["dodge"]}
    sixth = {"combatant": "b", "actions": ["attack"] * 5, "move_meters": 10}
    assert refused("declare", declarations=[fine, sixth]) == (
        "b may declare 5 actions, not 6, counting 1 action for movement. Round 1: a and b are to declare."
    )
    assert "a and b are to declare" in refused("attack", "a", target="b")
    assert "has declared" in refused("declare", declarations=[fine, fine])
    fight.declare(a="attack")
    assert refused("pass", "b") == "It is not b's turn. Round 1: a is to act or pass, with attack left."
    assert "may attack or pass" in refused("cast", "a", spell="1s")
    assert "use bare hands" in refused("attack", "a", target="b", weapon="sword")
    assert "need 2 faces" in refused("attack", "a", target="b", roll={"faces": {"plain": [], "wild": [3]}})


def test_a_player_acts_only_for_their_own_characters(api):
    fight = Tracker(api, in_order("abc", a={"player": "gm "}, b={"player": "gm "}, c={"armor": "1D"}))
    mine = {"seat": "gm "}
    assert (fight.view("gm ")["you"], fight.view("gm ")["allowed_moves"]) == ("player", ["declare"])
    assert fight.attempt("declare", declarations=[{"combatant": "c", "actions": []}], **mine).status == 403
    assert fight.attempt("declare", others={"actions": []}, seat="spectator").status == 403
    assert fight.do("declare", others={"actions": ["attack"]}, **mine)["to_declare"] == ["c"]
    fight.declare()
    assert fight.attempt("attack", "a", target="c", soak={"total": 0}, **mine).problem == (403, "not_your_character")
    for move in (("undo",), ("end",), ("leave", "a"), ("correct", "a")):
        assert fight.attempt(*move, **mine).problem == (403, "gm_only")
    assert fight.do("attack", "a", target="c", **mine)["turn"] == "b"


def test_players_join_by_invitation_and_follow_a_stream(server):
    fight = Tracker(server.api, in_order("ab", a={"player": "一"}), invite_players=True)

    def join(player, invite):
        fight.tokens[player] = server.api.post("/encounters/join", {"encounter_id": fight.id, "invite": invite}).ok[
            "token"
        ]

    join("一", fight.created["invites"]["一"])
    assert fight.attempt("invites", player="late").problem == (409, "unknown_player")
    fight.do("correct", "b", player="late")
    join("late", fight.do("invites", player="late")["invite"])
    with Events(f"{server.url}{fight.path}/events", fight.tokens["late"]) as events:
        assert next(events)["players"] == [{"name": "一", "seated": True}, {"name": "late", "seated": True}]
        key = new_key()
        first, again = (fight.attempt("declare", others={"actions": ["dodge"]}, seat="一", key=key) for _ in range(2))
        assert first.content == again.content
        assert next(events)["to_declare"] == ["b"]
        fight.do("end")
        assert [view["phase"] for view in events] == ["finished"]
    assert server.api.delete(fight.path, token=fight.tokens["gm"]).status == 204


NUMBERS = st.lists(st.integers(1, 9), min_size=8, max_size=8)


@settings(max_examples=8)
@given(NUMBERS, NUMBERS)
def test_hidden_numbers_and_a_pending_spells_fate_leave_no_trace(api, ours, theirs):
    def seen(n):
        ogre = {
            "hidden": True,
            "body_points": 900 + n[0],
            "character_points": n[1],
            "armor": f"{n[2]}D",
            "attributes": dict.fromkeys(ATTRIBUTES, f"{n[3] + 3}D"),
            "weapons": [{"name": "Club", "damage": f"{n[4]}D", "unwieldy": n[4] > 4}],
            "spells": [SPELLS[-1] | {"difficulty": 3 * n[5]}],
        }
        fight = Tracker(
            api, [sheet("a", 50, player="p"), sheet("ogre", n[6], **ogre)], seed="same", table_dice="anyone"
        )
        moves = [
            lambda: fight.declare(a="attack cast", ogre="dodge attack skill cast" + " other" * (n[7] % 2)),
            lambda: fight.do("attack", "a", target="ogre", roll={"total": 999}, seat="p"),
            lambda: fight.cast("a", "11s", total=2 * n[5]),
            lambda: fight.do("attack", "ogre", target="a", roll={"total": n[0]}),
            lambda: fight.do("skill", "ogre", skill="stealth", roll={"character_points": 1}),
            lambda: fight.do("cast", "ogre", spell="11s"),
            lambda: fight.do("correct", "ogre", heal=n[1], fate_points=n[2]),
            lambda: fight.do("undo"),
        ]
        told = []
        for move in moves:
            gms = move()
            told += [gms["text"], [entry["text"] for entry in gms["latest"]], fight.view("p"), fight.view("spectator")]
            told += [fight.attempt(name, "ogre", seat="p").json["detail"] for name in ("pass", "correct")]
        assert str(ogre["body_points"]) in json.dumps(gms)
        return timeless(json.dumps([told, fight.log("p"), fight.log("spectator")])).replace(fight.id, "")

    assert seen(ours) == seen(theirs)


def test_undo_is_logged_and_keeps_the_dice_for_a_character_point(api):
    fight = Tracker(api, in_order("ab", a={"character_points": 1}))
    before = fight.declare(a="skill")
    first = fight.do("skill", "a", skill="agility")["latest"][0]
    undone = fight.do("undo")
    assert (undone["combatants"], undone["turn"], undone["version"]) == (before["combatants"], "a", 4)
    assert (fight.log("spectator")[-1]["text"], undone["latest"][0]["undoes_from"]) == (
        "The GM undoes the last move.",
        first["number"],
    )
    again = fight.do("skill", "a", skill="agility", roll={"character_points": 1})["latest"][0]
    assert first["rolls"][0]["roll"]["faces"].items() < again["rolls"][0]["roll"]["faces"].items()


def test_undo_reaches_back_20_moves(make_api, store_environment):
    fight = Tracker(make_api(**store_environment), in_order("a"))
    assert fight.attempt("undo").problem == (409, "nothing_to_undo")
    for body_points in range(1, 31):
        fight.do("correct", "a", body_points=body_points)
    assert fight.do("undo", moves=19)["combatants"][0]["body_points"] == 11
    assert fight.do("undo")["combatants"][0]["body_points"] == 10
    assert fight.attempt("undo").problem == (409, "nothing_to_undo")


def test_the_log_is_paged(api):
    fight = Tracker(api, [sheet("Goblin", 1, count=100)])
    fight.declare(others="dodge")
    assert [entry["number"] for entry in fight.log()] == list(range(1, 303))
    assert fight.get("gm", "/log?after=299&limit=2").ok["next_after"] == 301
    assert fight.get("gm", "/log?after=999").ok == {"entries": []}


def test_at_the_limit_on_moves_the_gm_can_still_end_it(api, monkeypatch):
    monkeypatch.setattr(tracker, "MOST_MOVES", 1)
    fight = Tracker(api, in_order("a"))
    fight.declare()
    assert fight.attempt("pass", "a").problem == fight.attempt("undo").problem == (409, "too_many_moves")
    assert fight.do("end")["phase"] == "finished"


def test_a_seed_pins_an_encounters_dice(api):
    fight = Tracker(api, [{"name": "a", "body_points": 1, "attributes": {"acumen": "6D", "agility": "6D"}}], seed="pin")
    fight.declare(others="dodge")
    faces = [tuple(roll["roll"]["faces"]["plain"]) for entry in fight.log() for roll in entry.get("rolls", ())]
    assert faces == [
        by_the_docs("pin", f"/{stream}/plain", 6, 5) for stream in ("setup/a/initiative", "move/1/a/dodge")
    ]


@pytest.mark.parametrize("written", ["Dodges", "DODGING", " dodge "])
def test_a_skill_is_found_however_the_sheet_spells_it(api, written):
    fight = Tracker(
        api, in_order("ab", a={"skills": {written: "7D", "Combat, melee": "9D"}, "weapons": [{"id": "mace"}]})
    )
    assert codes(fight.declare(a="dodge attack")) == {"dodge": "6D"}
    assert codes(fight.do("attack", "a", target="b"))["attack"] == "8D"


def test_the_player_of_a_hidden_character_sees_its_dice_but_not_its_casting(api):
    fight = Tracker(api, in_order("ab", a={"hidden": True, "player": "p"}))
    fight.declare(a="skill cast")
    assert codes(fight.do("skill", "a", skill="stealth", seat="p")) == {"skill": "2D"}
    assert codes(fight.view("spectator")) == codes(fight.do("cast", "a", spell="11s", seat="p")) == {}


def test_body_points_and_their_maximum_make_way_for_each_other_or_are_refused(api):
    fight = Tracker(api, in_order("a"))
    for change, points in (({"body_points": 30}, 30), ({"max_body_points": 5}, 5)):
        (one,) = fight.do("correct", "a", **change)["combatants"]
        assert one["body_points"] == one["max_body_points"] == points
    assert fight.attempt("correct", "a", body_points=30, max_body_points=20).problem == (409, "above_maximum")
