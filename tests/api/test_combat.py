import pytest

from tests.support.documented_dice import by_the_docs


def attack(api, defender=None, **attacker):
    top = {name: attacker.pop(name) for name in ("difficulty_modifier", "seed") if name in attacker}
    body = {"attacker": {"attack": {"total": 40}, "physique": "3D"} | attacker, "defender": defender or {}}
    return api.post("/combat/attack", body | top)


@pytest.mark.parametrize(
    ("attacker", "code"),
    [
        ({}, "1D"),
        ({"physique": "3D+2", "lifting_bonus": "+1"}, "2D"),
        ({"physique": "3D+1", "lifting_bonus": "+1"}, "1D"),
        ({"physique": "4D-1"}, "2D"),
        ({"lifting_total": "6D+2"}, "3D"),
        ({"physique": "1D"}, "0D"),
        ({"physique": "1D", "weapon": {"id": "rapier", "wear_pips": 1}}, "2D-1"),
        ({"weapon": {"id": "Sword, two-handed"}, "actions": 3}, "4D+1"),
        ({"lifting_bonus": "2D", "weapon": {"id": "long_sword"}, "damage": {"fate_point": True}}, "6D+2"),
        ({"weapon": {"id": "heavy_crossbow"}, "damage": {"fate_point": True}}, "4D+1"),
        ({"weapon": {"id": "long_bow"}}, "3D+2"),
        ({"weapon": {"damage": "2d6+1", "adds_strength": False, "wear_pips": 3}}, "2D-2"),
    ],
)
def test_the_damage_code(api, attacker, code):
    assert attack(api, **attacker).ok["damage"]["code"] == code


def test_exactly_seven_weapons_are_unwieldy(api):
    weapons = [weapon["id"] for weapon in api.get("/catalog").ok["weapons"]]
    hard = {name for name in weapons if attack(api, weapon={"id": name}).ok["difficulty"] == 15}
    assert hard == {"ball_and_chain", "bullwhip", "halberd", "nunchaku", "spear", "two_handed_sword", "trident"}


def test_the_working_names_every_die_and_point(api):
    result = attack(
        api,
        {"dodge": {"total": 12}, "armor": {"code": "2D+1", "fate_point": True}},
        attack={"code": "9D+1", "fate_point": True, "penalty_dice": 1},
        actions=3,
        weapon={"id": "halberd", "wear_pips": 2},
        difficulty_modifier=-20,
    ).ok
    working = {name: [tuple(part.values()) for part in parts] for name, parts in result["working"].items()}
    assert working == {
        "difficulty": [("dodge", 12), ("unwieldy", 5), ("modifier", -20), ("minimum", 6)],
        "attack": [("skill", 9, 1), ("fate_point", 9, 1), ("actions", -2, 0), ("penalty", -1, 0)],
        "dodge": [],
        "damage": [("strength", 1, 0), ("weapon", 3, 0), ("wear", 0, -2)],
        "soak": [("armor", 2, 1)],
    }
    assert [result[name]["code"] for name in ("attack", "damage", "soak")] == ["15D+2", "4D-2", "2D+1"]
    assert result["difficulty"] == 3


@pytest.mark.parametrize(("damage", "soak", "lost", "left"), [(20, 5, 8, 0), (4, 9, 0, 8), (9, 2, 7, 1)])
def test_body_points_stop_at_0_and_soak_never_heals(api, damage, soak, lost, left):
    result = attack(api, {"armor": {"total": soak}, "body_points": 8}, damage={"total": damage}).ok
    assert (result["body_points_lost"], result["body_points"]) == (lost, left)


def test_the_dodge_takes_the_defenders_penalty(api):
    assert attack(api, {"dodge": {"code": "5D"}, "actions": 3}).ok["dodge"]["code"] == "3D"


@pytest.mark.parametrize(
    ("attacker", "problem"),
    [
        ({"weapon": {"id": "halbred"}}, (409, "unknown_weapon")),
        ({"weapon": {"id": "tent"}}, (409, "unknown_weapon")),
        ({"weapon": {"id": "club", "wear_pips": 1}}, (409, "weapon_not_edged")),
        ({"lifting_total": "2D"}, (409, "lifting_below_physique")),
        ({"damage": {"fate_point": True, "character_points": 1}}, (409, "points_mixed")),
        ({"attack": {"total": 0}, "damage": {"faces": {"plain": [1], "wild": [2]}}}, (409, "faces_do_not_fit")),
        ({"lifting_total": "4D", "lifting_bonus": "1D"}, (422, "invalid_request")),
        ({"weapon": {"id": "club", "unwieldy": True}}, (422, "invalid_request")),
        ({"damage": {"total": 3, "fate_point": True}}, (422, "invalid_request")),
        ({"attack": {"total": 3, "penalty_dice": 1}}, (422, "invalid_request")),
    ],
)
def test_attacks_that_are_refused(api, attacker, problem):
    assert attack(api, **attacker).problem == problem


def test_physique_is_needed_only_where_strength_counts(api):
    def without_physique(**attacker):
        return api.post("/combat/attack", {"attacker": {"attack": {"total": 1}} | attacker, "defender": {}})

    assert without_physique().problem == without_physique(weapon={"id": "sling"}).problem == (409, "physique_missing")
    assert without_physique(weapon={"id": "blowgun"}).status == without_physique(damage={"total": 3}).status == 200


def test_a_character_point_spent_after_seeing_the_roll_keeps_the_dice(api):
    for seed in map(str, range(30)):
        rolls = [
            api.post("/rolls", {"roll": {"code": "4D", "character_points": points}, "seed": seed}).ok["roll"]
            for points in (0, 1, 2)
        ]
        first, second = rolls[2]["faces"]["character_points"]
        assert rolls[1]["faces"] == rolls[0]["faces"] | {"character_points": [first]}
        assert rolls[2]["total"] == rolls[0]["total"] + sum(first) + sum(second)


def test_each_rolls_dice_are_pinned_to_the_seed(api):
    six = {"code": "6D"}
    fight = attack(api, {"dodge": six, "armor": six}, attack={"code": "6D+99"}, physique="12D", seed="pin").ok
    seen = six | {"observed_by": "GM"}
    haggled = api.post("/market/bargain", {"items": [], "trading": seen, "charm": seen, "seed": "pin"}).ok
    cast = {"casting_seconds": 1, "caster": "A", "order": ["A"], "roll": six, "difficulty": 1, "seed": "pin"}
    night = api.post("/camp", {"survival": six, "seed": "pin"}).ok
    first = api.post("/combat/initiative", {"combatants": [{"name": "A", "acumen": six}], "seed": "pin"}).ok
    rolls = {name: fight[name] for name in ("attack", "dodge", "damage", "soak")} | {
        "roll": api.post("/rolls", {"roll": six, "seed": "pin"}).ok["roll"],
        "casting": api.post("/spells/cast", cast).ok["roll"],
        "trading": haggled["trading"],
        "charm": haggled["help"][0]["roll"],
        "survival": night["survival"],
        "combatants/0": first["order"][0]["roll"],
    }
    for purpose, roll in rolls.items():
        wild = roll["faces"]["wild"]
        assert tuple(roll["faces"]["plain"]) == by_the_docs("pin", f"/{purpose}/plain", 6, 5)
        assert tuple(wild) == by_the_docs("pin", f"/{purpose}/wild", 6, len(wild))
    assert tuple(check["face"] for check in night["checks"]) == by_the_docs("pin", "/checks", 100, 3)


def test_initiative_ties_go_to_acumen_and_then_to_the_list(api):
    def order(**acumens):
        combatants = [{"name": name, "acumen": acumen} for name, acumen in acumens.items()]
        return "".join(
            entry["name"] for entry in api.post("/combat/initiative", {"combatants": combatants}).ok["order"]
        )

    low = {"code": "1D+2", "faces": {"plain": [], "wild": [5]}}
    high = {"code": "2D", "faces": {"plain": [3], "wild": [4]}}
    assert order(A=low, B=high, C=high, D={"total": 8}) == "DBCA"
    assert order(A={"total": 7}, B=high, C={"total": 7}) == "ABC"
    assert order(A=low, B={"total": 7}, C=high) == "CBA"
    fated = {"combatants": [{"name": "A", "acumen": {"code": "2D", "fate_point": True}}]}
    assert api.post("/combat/initiative", fated).problem == (409, "fate_on_initiative")


def test_only_a_failed_casting_goes_to_the_table(api):
    cast = {"casting_seconds": 1, "caster": "Wenna", "order": ["Wenna"], "spell": "Bolt", "face": 10}
    assert "failure" not in api.post("/spells/cast", cast | {"roll": {"total": 12}, "difficulty": 12}).ok
    failed = api.post("/spells/cast", cast | {"roll": {"total": 11}, "difficulty": 12}).ok
    assert (failed["success"], failed["failure"]["outcome"], failed["failure"]["target"]) == (False, "self", "Wenna")
    assert api.post("/spells/cast", cast | {"roll": {"total": 11}}).status == 422


def test_the_chance_of_an_encounter_falls_with_each_band(api):
    def chances(base, totals):
        return [api.post("/camp", {"survival": {"total": total}, "base_chance": base}).ok["chance"] for total in totals]

    assert chances(18, (5, 6, 11, 16, 21, 26, 31)) == [18, 15, 12, 9, 6, 3, 3]
    assert chances(15, (6, 16, 26)) == [13, 8, 3]
    for base in (0, 1, 7, 100):
        falling = chances(base, range(35))
        assert falling == sorted(falling, reverse=True)
    assert api.post("/camp", {"survival": {"total": 5}, "faces": [1, 2]}).problem == (409, "faces_do_not_fit")
