"""Conditions, the unseen, waiting, groups, spells on several targets, bonuses, and what the log tells."""

import copy
import json

import pytest

from tests.support.documented_dice import by_the_docs
from tests.support.tracker import SPELLS, Tracker, in_order, sheet, standing

HIT = {"roll": {"total": 30}, "damage": {"total": 10}}


def codes(view):
    return [(roll["purpose"], roll["roll"].get("code")) for entry in view["latest"] for roll in entry.get("rolls", ())]


def course(fight):
    """As `Tracker.course`, with ~ where a condition ends."""
    marks = {"turn": "{}", "round": "|", "spell": "*{}"}
    shown = [
        "~" if "no longer" in one["text"] else marks.get(one["type"], "").format(one.get("combatant"))
        for one in fight.log()
    ]
    return " ".join(filter(None, shown[1:])).removeprefix("| ")


@pytest.mark.parametrize(
    ("meanwhile", "second_round"),
    [(None, "a ~ b c"), (("leave", {}), "a ~ c"), (("correct", {"body_points": 0}), "a ~ c")],
    ids=["stays", "leaves", "falls"],
)
def test_a_condition_ends_just_before_the_turn_in_which_it_was_given(api, meanwhile, second_round):
    fight = Tracker(api, in_order("abc"))
    fight.declare()
    fight.do("pass", "a")
    fight.do("condition", "c", name="stunned", rounds=1)
    fight.finish_round()
    if meanwhile:
        fight.do(meanwhile[0], "b", **meanwhile[1])
    fight.declare()
    fight.finish_round()
    assert course(fight) == f"a b c | {second_round} |"


def test_a_condition_costs_dice_until_it_runs_out_or_is_removed(api):
    fight = Tracker(api, in_order("a"))
    fight.do("condition", "a", name="prone", penalty_dice=1)
    fight.do("condition", "a", name="dazed", penalty_dice=1, rounds=2)
    assert [codes(fight.declare(a="dodge")) for _ in range(3)] == [[("dodge", code)] for code in ("1D", "1D", "2D")]
    fight.do("condition", "a", name="Prone", remove=True)
    assert codes(fight.declare(a="dodge")) == [("dodge", "3D")]
    assert fight.attempt("condition", "a", name="prone", remove=True).problem == (409, "unknown_condition")


@pytest.mark.parametrize(
    "revealing", [("attack", {"target": "a"}), ("cast", {"spell": "1s"}), ("correct", {"unseen": False})]
)
def test_the_unseen_are_in_nothing_that_the_table_gets_until_they_are_revealed(api, revealing):
    blast = [SPELLS[1] | {"damage": "1D"}]
    lurker = sheet("Lurker", 49, unseen=True, side="Shadows", character_points=1)
    fight = Tracker(api, [*in_order("ab", a={"player": "p", "spells": blast}, b={"player": "p"}), lurker])
    told = [fight.created["encounter"]["text"]]

    def pry():
        told.extend(fight.view(seat) for seat in ("p", "spectator"))
        for move in ("attack", "pass", "end"):
            told.append(
                fight.attempt(
                    move,
                    "a" if move != "end" else None,
                    seat="spectator",
                    **{"target": "b"} if move == "attack" else {},
                ).json
            )

    fight.do("declare", others={"actions": ["attack", "cast", "wait"]}, seat="p"), pry()
    fight.declare(others="dodge skill attack cast"), pry()
    guesses = [
        fight.attempt("attack", "a", target=who, seat="p").json["detail"].replace(who, "")
        for who in ("lurker", "nobody")
    ]
    assert guesses[0] == guesses[1]
    fight.cast("a", "2s", targets=["lurker", "b"]), pry()
    fight.do("attack", "a", target="lurker", **HIT), fight.do("pass", "b"), pry()
    fight.do("condition", "a", name="uneasy", rounds=1)
    fight.do("skill", "lurker", skill="stealth", roll={"character_points": 1}), pry()
    everything = json.dumps([told, fight.log("p"), fight.log("spectator"), fight.get("p", "/sheets").ok]).lower()
    assert "lurker" not in everything
    assert "shadows" not in everything

    fight.do(revealing[0], "lurker", **revealing[1])
    assert "lurker" in fight.view("spectator")["order"]
    assert "Lurker" in fight.view("spectator")["latest"][0]["text"]


@pytest.mark.parametrize(
    ("after", "expected"), [("d", "a b c d *a b e |"), ("c", "a b c b *a d e |"), (None, "a b c d *a e b |")]
)
def test_whoever_waits_acts_later_and_counts_toward_a_spell_once_then(api, after, expected):
    fight = Tracker(api, in_order("abcde"))
    fight.declare(a="cast", b="wait attack")
    fight.cast("a", "2s")
    assert fight.attempt("wait", "b", after="a").problem == (409, "no_turn_to_wait_for")
    waiting = fight.do("wait", "b", **{"after": after} if after else {})
    assert waiting["to_act"] == [who for who in expected.split()[2:] if who.isalpha()]
    assert fight.attempt("wait", "c").problem == (409, "undeclared_action")
    fight.finish_round()
    assert course(fight) == expected


def test_two_who_wait_for_each_other_both_act(api):
    fight = Tracker(api, in_order("abc"))
    fight.declare(a="wait skill", b="wait skill")
    fight.do("wait", "a", after="b"), fight.do("wait", "b", after="a")
    fight.finish_round()
    assert course(fight) == "a b c a b |"


def test_a_group_shares_one_initiative_roll_each_round_and_sides_are_shown(api):
    goblins = {
        "name": "Goblin",
        "count": 5,
        "group": "mob",
        "side": "Them",
        "body_points": 5,
        "attributes": {"acumen": "20D"},
    }
    fight = Tracker(api, [goblins, sheet("a", 9, side="Us")], reroll_initiative=True)
    fight.do("add", combatants=[goblins | {"count": 1, "side": "Them "}])

    def initiatives(view):
        return {one["initiative"] for one in view["combatants"] if one["side"] == "Them"}

    assert len(initiatives(fight.declare(others=""))) == 1
    assert initiatives(fight.do("initiative", rolls=[{"combatant": "goblin_3", "roll": {"total": 7}}])) == {7}
    assert [fight.view()["sides_standing"], fight.do("correct", "a", body_points=0)["sides_standing"]] == [
        ["Them", "Us"],
        ["Them"],
    ]


def test_a_spell_rolls_once_for_several_targets_who_each_soak_and_another_heals(api):
    spells = [
        SPELLS[0] | {"damage": "3D"},
        {"name": "Mend", "casting_seconds": 0, "casting_rounds": 1, "difficulty": 1, "healing": "2D"},
    ]
    fight = Tracker(api, in_order("abcd", a={"spells": spells}, b={"armor": "+2"}, c={"armor": "+5"}))
    fight.declare(a="cast cast")
    view = fight.cast("a", "1s", targets=["b", "c", "d"], damage={"total": 21})
    assert [one["body_points"] for one in view["combatants"]] == [20, 1, 4, 0]
    assert (
        fight.cast("a", "Mend", targets=["c", "d"], damage={"total": 17})["pending_spells"][0]["due"]["when"]
        == "end_of_round"
    )
    assert [one["body_points"] for one in fight.finish_round()["combatants"]] == [20, 1, 20, 17]


def test_bonus_dice_and_pips_go_on_any_roll_and_are_not_doubled(api):
    fight = Tracker(api, in_order("ab", a={"fate_points": 1}, b={"armor": "1D"}))
    bonus = {"bonus_dice": 1, "bonus_pips": 2}
    fight.declare(a="attack")
    view = fight.do(
        "attack",
        "a",
        target="b",
        roll={"bonus_dice": 1, "bonus_pips": 50, "fate_point": True},
        damage=bonus,
        soak=bonus,
    )
    assert codes(view) == [("attack", "7D+50"), ("damage", "2D+2"), ("soak", "2D+2")]
    assert "a spends a Fate Point on the attack." in view["latest"][0]["text"]
    assert api.post("/rolls", {"roll": {"code": "3D"} | bonus}).ok["roll"]["code"] == "4D+2"
    assert api.get("/odds/roll?code=3D&bonus_dice=1&bonus_pips=2").ok == api.get("/odds/roll?code=4D%2B2").ok


@pytest.mark.parametrize(
    ("soak", "code", "words"),
    [
        ({"character_points": 2}, "0D", "b spends 2 Character Points on soak."),
        ({"fate_point": True}, "3D", "b spends a Fate Point on soak."),
    ],
)
def test_the_unarmoured_may_spend_points_on_soak(api, soak, code, words):
    fight = Tracker(api, in_order("ab", b={"character_points": 2, "fate_points": 1}))
    fight.declare(a="attack")
    (entry, *_) = fight.do("attack", "a", target="b", roll={"total": 30}, damage={"total": 19}, soak=soak)["latest"]
    rolled, after = entry["rolls"][-1]["roll"], fight.combatant("b")
    assert (rolled["code"], words in entry["text"], after["body_points"]) == (code, True, min(1 + rolled["total"], 20))
    assert after["character_points"] + 2 * after["fate_points"] == 2


def test_a_hidden_casters_failure_and_other_spells_stay_with_the_gm(api):
    fight = Tracker(api, in_order("ab", a={"hidden": True, "spells": [SPELLS[0], SPELLS[0] | {"name": "Doom"}]}))
    fight.declare(a="cast")
    (entry,) = (
        one for one in fight.cast("a", "1s", total=0, target="b", failure_face=8)["latest"] if one["type"] == "spell"
    )
    assert entry["text"] == "a's 1s is due. It fails. Another spell goes off on b."
    assert "Failure table, 8: 1s comes out as Doom." in entry["gm_text"]


def test_the_log_says_when_a_correction_raises_the_maximum(api):
    assert (
        "a new maximum of 280" in Tracker(api, in_order("a")).do("correct", "a", body_points=280)["latest"][0]["text"]
    )


def test_divination_is_a_skill_of_both_crafts(api):
    seer = {"attributes": {"magic": "2D", "miracles": "5D"}, "spells": [SPELLS[0] | {"skill": "divination"}]}
    fight = Tracker(api, in_order("a", a=seer))
    fight.declare(a="skill cast")
    assert codes(fight.do("skill", "a", skill="divination")) == [("skill", "4D")]
    assert codes(fight.do("cast", "a", spell="1s")) == [("casting", "1D")]


def test_a_name_keeps_its_marks_in_its_id_and_a_seed_keeps_its_dice(api):
    sita = {"name": "सीता", "body_points": 1, "attributes": {"acumen": "6D"}, "player": "Zoe\u0308 "}
    fight = Tracker(api, [sita, sheet("b", 0, player="Zo\u00eb")], seed="pin")
    assert (fight.view()["order"], len(fight.view()["players"])) == (["सीता", "b"], 1)
    assert tuple(fight.log()[0]["rolls"][0]["roll"]["faces"]["plain"]) == by_the_docs(
        "pin", "/setup/स_त/initiative/plain", 6, 5
    )
    assert fight.tokens["Zoe\u0308 "] == fight.tokens["Zo\u00eb"]
    assert fight.attempt("correct", "b", name=" सीता").problem == (409, "name_taken")


def last_rolls(view):
    return {one["purpose"]: one["roll"] for entry in view["latest"] for one in entry.get("rolls", [])}


@pytest.mark.parametrize(("who", "purpose"), [("a", "attack"), ("a", "damage"), ("b", "soak")])
def test_a_player_adds_a_point_to_their_own_roll_and_an_undo_takes_back_only_the_point(api, who, purpose):
    rich = {"character_points": 3, "armor": "1D", "skills": {"fighting": "20D"}, "body_points": 900}
    fight = Tracker(api, in_order("ab", a=rich | {"player": "a"}, b=rich | {"player": "b"}), seed="boost")
    other, steps = "ab".replace(who, ""), [fight.declare(a="attack")]
    steps.append(fight.do("attack", "a", target="b", seat="a"))
    seen = last_rolls(steps[-1])
    assert {"combatant": who, "purpose": purpose} in fight.view(who)["boostable"]
    assert {roll["combatant"] for roll in fight.view(other)["boostable"]} == {other}
    assert fight.attempt("boost", who, purpose=purpose, seat=other).problem == (403, "not_your_character")
    for points, seat in ((1, who), (2, "gm")):
        steps.append(fight.do("boost", who, purpose=purpose, seat=seat))
        rolls = copy.deepcopy(last_rolls(steps[-1]))
        added = rolls[purpose]["faces"].pop("character_points")
        assert (len(added), fight.combatant(who)["character_points"]) == (points, 3 - points)
        assert rolls[purpose]["total"] == seen[purpose]["total"] + sum(map(sum, added))
        assert [roll["faces"] for roll in rolls.values()] == [roll["faces"] for roll in seen.values()]
    assert fight.attempt("boost", who, purpose=purpose).problem == (409, "nothing_to_boost")
    assert "undo" not in json.dumps(fight.log(other)).replace("undoes_from", "")
    for earlier in reversed(steps[:-1]):
        assert fight.do("undo")["combatants"] == earlier["combatants"]
        attacks = [
            [one["text"] for one in log if one["type"] == "attack"]
            for log in (standing(fight.log()), earlier["latest"])
        ]
        assert attacks[0] == attacks[1]
    assert [entry["number"] for entry in fight.log()] == list(range(1, fight.view()["log_length"] + 1))


def test_a_dodge_takes_a_point_but_the_tables_own_roll_or_a_pauper_does_not(api):
    fight = Tracker(api, in_order("abc", a={"character_points": 1}, b={"character_points": 1}))
    own = {"combatant": "b", "actions": ["dodge", "other"], "dodge": {"total": 9}}
    view = fight.do("declare", declarations=[own], others={"actions": ["dodge", "other"]})
    assert view["boostable"] == [{"combatant": "a", "purpose": "dodge"}]
    dodges = [one["dodge"] for one in view["combatants"]]
    after = [one["dodge"] for one in fight.do("boost", "a", purpose="dodge")["combatants"]]
    assert (after[0] > dodges[0], after[1:]) == (True, dodges[1:])


def test_the_view_names_a_weapon_that_has_nothing_left_to_shoot(api):
    items = [{"name": "short bow"}, {"name": "arrow"}, {"name": "dagger"}]
    archer = {"name": "a", "body_points": 9, "attributes": {"coordination": "3D", "physique": "2D"}, "items": items}
    fight = Tracker(
        api, [{"sheet": archer, "player": "p", "initiative": {"total": 99}}, *in_order("b", b={"body_points": 900})]
    )
    assert "out_of_ammunition" not in fight.declare(a="attack attack")
    assert fight.do("attack", "a", target="b")["out_of_ammunition"] == ["short bow"]


def test_an_earlier_spell_that_a_move_sets_off_takes_no_point_and_the_unarmoured_can_soak_with_one(api):
    rich = {"character_points": 3, "body_points": 900, "skills": {"fighting": "20D"}}
    dart = {"name": "dart", "casting_seconds": 2, "difficulty": 0, "damage": "3D"}
    fight = Tracker(api, in_order("abc", a=rich | {"spells": [dart]}, b=rich, c=rich), seed="x")
    fight.declare(a="cast", b="dodge", c="attack")
    assert fight.do("cast", "a", spell="dart", target="b")["boostable"][:-1] == [
        {"combatant": "a", "purpose": "casting"}
    ]
    view = fight.do("attack", "c", target="a")
    assert "spell" in [entry["type"] for entry in view["latest"]]
    assert [tuple(roll.values()) for roll in view["boostable"]] == [("c", "attack"), ("c", "damage"), ("a", "soak")]
    wounded = fight.combatant("a")["body_points"]
    fight.do("boost", "a", purpose="soak")
    assert (fight.combatant("a")["body_points"] > wounded, fight.combatant("a")["character_points"]) == (True, 2)


def test_the_gm_ends_a_round_as_if_everyone_had_passed(api):
    at_once, one_by_one = (Tracker(api, in_order("abcd", a={"player": "p"})) for _ in "12")
    for fight in (at_once, one_by_one):
        fight.declare(a="cast", others="attack")
        fight.cast("a", "2s")
    assert at_once.attempt("end_round", seat="p").problem == (403, "gm_only")
    assert at_once.do("end_round")["combatants"] == one_by_one.finish_round()["combatants"]
    assert at_once.course() == one_by_one.course() == "a b c *a d |"
    assert (at_once.do("end_round")["round"], at_once.do("undo", moves=2)["turn"]) == (3, "b")


def test_a_hidden_heros_player_reads_their_own_results_and_nobody_elses(api):
    hidden = {"hidden": True, "body_points": 30}
    fight = Tracker(api, in_order("ab", a=hidden | {"player": "a"}, b=hidden | {"player": "b"}))
    fight.declare(a="attack")
    fight.do("attack", "a", target="b", **HIT)
    lines = [next(one for one in fight.log(seat) if one["type"] == "attack") for seat in ("a", "b", "spectator")]
    assert {line["text"] for line in lines} == {"a attacks b with bare hands. A hit."}
    assert [line.get("own_text") for line in lines] == [
        "a attacks b with bare hands. a rolls fighting by agility: 30 (the table's roll). A hit. "
        "a rolls damage: 10 (the table's roll).",
        "a attacks b with bare hands. A hit. b loses 10 body points, and has 20.",
        None,
    ]
    assert not any("asides" in line for line in lines)


def test_whoever_leaves_keeps_their_sheet_and_lasting_conditions_go_on_to_the_next_fight(api):
    fight = Tracker(api, in_order("ab", a={"body_points": 32, "player": "p"}))
    fight.do("correct", "a", body_points=19, penalty_dice=1)
    fight.do("condition", "a", name="lamed", penalty_dice=1), fight.do("condition", "a", name="dazed", rounds=2)
    fight.do("leave", "a")
    assert [fight.get(seat, "/sheets").ok["combatants"] for seat in ("gm", "p", "spectator")] == [["b", "a"], ["a"], []]
    (kept,) = fight.get("p", "/sheets").ok["sheets"]
    assert (kept["body_points"], kept["conditions"]) == (19, [{"name": "lamed", "penalty_dice": 1}])
    poorly = [{"healing": [{"name": "a", "physique": {"total": 3}}]}]
    rested = api.post("/journeys", {"sheets": [kept], "nights": 1, "rolls": poorly}).ok["sheets"][0]
    again = Tracker(api, [{"sheet": rested}])
    again.declare(a="skill")
    assert codes(again.do("skill", "a", skill="agility")) == [("skill", "1D")]
    assert (fight.do("undo")["order"], fight.get("gm", "/sheets").ok["combatants"]) == (["a", "b"], ["a", "b"])
