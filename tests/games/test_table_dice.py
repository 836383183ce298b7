"""A player chooses actions, targets and points, and nothing else about a roll."""

import json

import pytest

from tests.support.tracker import SPELLS, Tracker, in_order

FACES = {"faces": {"plain": [6], "wild": [5]}}
THROWS = [{"total": 999}, FACES, {"bonus_dice": 20}, {"bonus_pips": 99}, {"bonus_pips": -1}, {"penalty_dice": 1}]
BOLT = SPELLS[0] | {"damage": "2D", "effect": "The doors are sealed."}
MOVES = {"attack": {"target": "b"}, "cast": {"spell": "1s", "target": "b"}, "skill": {"skill": "dodge"}}
CHOSEN = [
    *((move, {"roll": throw}) for move in MOVES for throw in THROWS),
    *((move, {roll: throw}) for move in ("attack", "cast") for roll in ("damage", "soak") for throw in THROWS),
    ("attack", {"difficulty_modifier": -99}),
    ("cast", {"failure_face": 1}),
    ("skill", {"difficulty": 0}),
]


def new_fight(api, **options):
    hero = {"player": "p", "character_points": 5, "spells": [BOLT], "armor": "2D"}
    return Tracker(api, in_order("abc", a=hero, b=hero, c={"player": "q"}), **options)


def under_way(api, **options):
    fight = new_fight(api, **options)
    fight.declare(a="attack cast skill")
    return fight


def test_by_default_a_player_sets_nothing_of_a_roll(api):
    fight = new_fight(api)
    for throw in THROWS:
        plan = {"combatant": "a", "actions": ["dodge"], "dodge": throw}
        assert fight.attempt("declare", seat="p", declarations=[plan]).problem == (403, "gm_only"), throw
    before = fight.declare(a="attack cast skill")
    for move, chosen in CHOSEN:
        assert fight.attempt(move, "a", seat="p", **MOVES[move], **chosen).problem == (403, "gm_only"), chosen
    assert (fight.view(), before["table_dice"]) == (before, "gm")
    assert fight.do("attack", "a", seat="p", target="b", roll={"character_points": 2, "bonus_dice": 0})


@pytest.mark.parametrize(
    ("move", "chosen", "told"),
    [
        ("attack", {"difficulty_modifier": -99}, "The modifier is -99."),
        (
            "attack",
            {"roll": {"bonus_dice": 2, "bonus_pips": -1}},
            "a bonus of 2D and a penalty of 1 pip for the attack",
        ),
        ("attack", {"roll": {"total": 99}, "damage": {"bonus_pips": 3}}, "a has a bonus of 3 pips for damage."),
        ("attack", {"roll": {"total": 99}, "soak": FACES}, "b has the table's dice for soak."),
        ("skill", {"roll": {"penalty_dice": 1}}, "a has a penalty of 1D for skill."),
        ("skill", {"roll": {"total": 7}}, "7 (the table's roll)"),
        ("cast", {"damage": {"bonus_dice": 1}}, "a has a bonus of 1D for spell damage."),
        ("cast", {"roll": {"total": 0}, "failure_face": 1}, "The failure die is the table's."),
    ],
)
def test_the_gm_may_open_them_to_everyone_and_the_log_names_each(api, move, chosen, told):
    fight = under_way(api, table_dice="anyone")
    fight.do(move, "a", seat="p", **MOVES[move], **chosen)
    assert told in " ".join(line["text"] for line in fight.log("spectator"))


def test_a_spells_effect_is_known_to_the_gm_and_its_casters_player(api):
    fight = under_way(api)
    fight.cast("a", "1s", target="b")
    knows = {seat: BOLT["effect"] in json.dumps([fight.view(seat), fight.log(seat)]) for seat in fight.tokens}
    assert knows == {"gm": True, "p": True, "q": False, "spectator": False}


@pytest.mark.parametrize(
    ("heal", "penalty"),
    [({"heal": 8}, 2), ({"heal": 9}, 0), ({"body_points": 10}, 0), ({"heal": 9, "penalty_dice": 1}, 1), (None, 0)],
)
def test_whoever_is_healed_to_their_maximum_loses_their_penalty(api, heal, penalty):
    wounded = {"body_points": 1, "max_body_points": 10, "penalty_dice": 2}
    fight = Tracker(api, in_order("ab", a={"spells": [SPELLS[0] | {"healing": "2D"}]}, b=wounded))
    fight.declare(a="cast")
    view = fight.do("correct", "b", **heal) if heal else fight.cast("a", "1s", target="b", damage={"total": 9})
    assert fight.combatant("b")["penalty_dice"] == penalty
    assert ("no longer at -2D" in json.dumps(view["latest"])) is (penalty == 0)
