"""One sheet goes shopping, travelling and fighting."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documented_dice import by_the_docs
from tests.support.effort import draws
from tests.support.tracker import Tracker

ATTRIBUTES = {"agility": "3D", "coordination": "3D", "physique": "4D", "intellect": "2D+1", "acumen": "2D"}
EVEN = {"total": 10, "observed_by": "GM"}
HIT = {"roll": {"total": 30}, "damage": {"total": 3}}


def bram(*items, **rest):
    lines = [{"name": item} if isinstance(item, str) else item for item in items]
    return {"name": "Bram", "player": "p", "body_points": 30, "attributes": ATTRIBUTES, "items": lines} | rest


def owned(sheet, field="quantity"):
    return {item["name"]: item.get(field) for item in sheet.get("items", ())}


def shop(api, sheet, *names, **rest):
    return api.post(
        "/market/bargain", {"sheet": sheet, "items": [{"name": name} for name in names], "trading": EVEN} | rest
    )


def fight_with(api, sheet, **rest):
    ogre = {"name": "Ogre", "body_points": 999, "attributes": ATTRIBUTES, "initiative": {"total": 1}}
    return Tracker(api, [{"sheet": sheet, "initiative": {"total": 9}} | rest, ogre])


def test_the_purse_pays_and_the_goods_join_their_lines(api):
    sheet = bram("5 arrows", {"name": "dagger", "wear_pips": 1}, purse="2 gold")
    bought = shop(api, sheet, "Arrow x3", "dagger").ok
    assert [(item["name"], item["quantity"], item.get("wear_pips")) for item in bought["sheet"]["items"]] == [
        *(("arrows", 8, None), ("dagger", 1, 1), ("dagger", 1, 0))
    ]
    assert bought["sheet"]["purse"] == bought["purse_left"]["text"] == "1 gold 1 silver 3 copper"
    assert owned(shop(api, bought["sheet"], "whetstone").ok["sheet"], "wear_pips")["dagger"] == 0


def test_a_short_purse_leaves_the_sheet_as_it_was(api):
    sheet = bram("5 arrows", purse="2 gp", character_points=1)
    short = shop(api, sheet, "plate", trading=EVEN | {"character_points": 1}).ok
    assert (short["sheet"], short["items"], short["short_by"]["text"]) == (sheet, [], "38 gold")
    assert "has no purse" in shop(api, bram(), "tent").ok["notes"][0]


def test_a_roll_with_no_code_takes_the_skill_and_its_points_from_the_sheet(api):
    sheet = bram(purse="0", skill_bonuses={"trading": "1D+2"}, character_points=2)
    struck = shop(api, sheet, trading={"observed_by": "GM", "character_points": 1}).ok
    assert (struck["trading"]["code"], struck["sheet"]["skills"], struck["sheet"]["character_points"]) == (
        "4D",
        {"trading": "4D"},
        1,
    )
    assert "skill_bonuses" not in struck["sheet"]
    assert shop(api, sheet, charm={"observed_by": "GM"}).problem == (409, "skill_missing")
    alone = api.post("/market/bargain", {"items": [], "trading": {"observed_by": "GM"}}).json
    assert alone["errors"] == [{"pointer": "/trading", "detail": "Give exactly one of `code` and `total`."}]


def test_the_gms_own_goods_are_eaten_and_dull_like_any_others(api):
    goods = [
        {"name": "Salted fish", "kind": "food", "price": "1 copper"},
        {"name": "Sabre", "damage": "+2D+1", "edged": True, "price": "1 gold"},
        {"name": "tent", "price": "1 silver"},
    ]
    bought = shop(api, bram(purse="2 gold"), "10 salted fish", "sabre", "Tent, two-person", goods=goods).ok
    assert bought["total"]["in_copper"] == 10 + 64 + 8
    back = api.post("/journeys", {"sheets": [bought["sheet"]], "nights": 14}).ok
    assert (back["hungry"], owned(back["sheets"][0], "wear_pips")) == (
        [{"name": "Bram", "days": 4}],
        {"Sabre": 2, "tent": None},
    )
    fight = fight_with(api, back["sheets"][0])
    fight.declare(bram="attack")
    assert (
        fight.do("attack", "bram", target="ogre", roll={"total": 30})["latest"][0]["rolls"][1]["roll"]["code"] == "4D-1"
    )


def test_a_journey_is_a_camp_each_night_on_the_best_survival(api):
    party = [
        bram("3 days of rations"),
        bram(name="Wenna", skills={"survival": "5D"}),
        bram(name="Hob", body_points=0, skills={"survival": "9D"}),
    ]
    table = [{"text": "wolves", "weight": 3}, {"text": "a pedlar"}]
    asked = {"sheets": party, "nights": 100, "base_chance": 100, "checks": 24, "table": table, "seed": "road"}
    journey = api.post("/journeys", asked).ok
    assert (journey["scout"], [one["days"] for one in journey["hungry"]]) == ("Wenna", [97, 100, 100])
    for number, night in list(enumerate(journey["nights"], start=1))[::33]:
        faces = by_the_docs("road", f"/night/{number}/checks", 100, 24)
        survival = {"code": "5D", "faces": night["survival"]["faces"]}
        camp = api.post("/camp", {"survival": survival, "faces": faces, "checks": 24, "base_chance": 100}).ok
        assert all(night[name] == camp[name] for name in ("survival", "chance", "checks", "encounters"))
        assert len(night["met"]) == night["encounters"]
    met = Counter(text for night in journey["nights"] for text in night.get("met", ()))
    assert met["wolves"] / met.total() == pytest.approx(0.75, abs=0.05)

    given = {
        "sheets": party,
        "nights": 1,
        "scout": " Bram",
        "rolls": [{"survival": {"total": 11}, "faces": [12, 13, 99]}],
    }
    assert (
        api.post("/journeys", given)
        .ok["text"]
        .startswith("1 night, with Bram as scout. Night 1: 1 encounter. Wenna goes 1 day")
    )
    assert api.post("/journeys", given | {"scout": "Nobody"}).problem == (409, "unknown_scout")


@pytest.mark.parametrize(
    ("items", "armor"),
    [
        (["soft leather", "chain mail", {"name": "plate", "stowed": True}], "2D"),
        (["chain mail", "buckler"], "2D"),
        (["chain mail", {"name": "buckler", "stowed": False}], "2D+2"),
        ([{"name": "chain mail", "soak": "1D"}, {"name": "Kite shield", "soak": "3D"}], "1D"),
        (["Bark coat (Armor Value +1D+2)"], "1D+2"),
        (["torch"], None),
    ],
)
def test_soak_is_the_best_armour_and_a_shield_that_is_held(api, items, armor):
    assert fight_with(api, bram(*items)).combatant("bram").get("armor") == armor


@pytest.mark.parametrize(
    ("items", "weapon", "left", "code"),
    [
        (["short bow", "1 arrow", "bolt"], "short bow", {"short bow": 1, "bolt": 1}, "out_of_ammunition"),
        (["light crossbow", "bolt"], "light crossbow", {"light crossbow": 1}, "out_of_ammunition"),
        (["javelin", "club"], "javelin", {"club": 1}, "not_owned"),
        ([{"name": "Pipe", "damage": "1D", "ammunition": "thorns"}, "thorn"], "pipe", {"Pipe": 1}, "out_of_ammunition"),
    ],
)
def test_a_players_character_shoots_only_what_is_on_the_sheet(api, items, weapon, left, code):
    fight = fight_with(api, bram(*items))
    fight.declare(bram="attack attack")
    fight.do("attack", "bram", target="ogre", weapon=weapon, **HIT)
    assert fight.attempt("attack", "bram", target="ogre", weapon=weapon, **HIT).problem == (409, code)
    assert owned(fight.get("p", "/sheets").ok["sheets"][0]) == left
    assert len(fight.do("undo")["combatants"][0]["items"]) == len(items)


def test_the_gms_creatures_never_run_out_and_a_specialisation_is_rolled(api):
    archer = {
        name: value
        for name, value in bram("short bow", skills={"marksmanship: bows": "7D"}).items()
        if name != "player"
    }
    fight = fight_with(api, archer)
    fight.declare(bram="attack")
    assert fight.do("attack", "bram", target="ogre")["latest"][0]["rolls"][0]["roll"]["code"] == "7D"


def test_the_sheets_come_back_with_wounds_and_spent_points(api):
    fight = fight_with(api, bram("club", character_points=3, purse="1 gold", notes=["Snores."]))
    fight.do("correct", "ogre", weapons=[{"id": "mace"}], armor="ring_mail")
    fight.declare(bram="attack", ogre="attack")
    fight.do("attack", "bram", target="ogre", roll={"character_points": 2})
    fight.do("attack", "ogre", target="bram", roll={"total": 30}, damage={"total": 99})
    mine, ogre = fight.get("gm", "/sheets").ok["sheets"]
    assert [mine[name] for name in ("body_points", "max_body_points", "character_points", "purse", "notes")] == [
        0,
        30,
        1,
        "1 gold",
        ["Snores."],
    ]
    assert [fight.get(seat, "/sheets").ok["sheets"] for seat in ("p", "spectator")] == [[mine], []]
    next_week = Tracker(api, [{"sheet": mine}, {"sheet": ogre, "count": 2}])
    assert (next_week.combatant("bram")["in_fight"], next_week.combatant("ogre_2")["armor"]) == (False, "1D+2")
    assert next_week.combatant("ogre_1")["weapons"] == [{"id": "mace", "name": "Mace"}]


def test_what_is_probably_not_meant_gets_a_note(api):
    low = bram(
        {"name": "Hook", "damage": "1D"},
        {"name": "Net", "kind": "weapon"},
        {"name": "10 torches", "quantity": 2},
        skills={"dodge": "+2"},
    )
    created = fight_with(api, low).created
    for words in (
        "dodge below the attribute",
        "Hook only by default",
        "cannot attack with Net",
        "quantity of 2 stands",
    ):
        assert any(words in note for note in created["notes"]), words
    assert "notes" not in fight_with(api, bram({"name": "Hook", "damage": "+1D"})).created
    custom = {"attacker": {"attack": {"total": 1}, "physique": "2D", "weapon": {"damage": "4D"}}, "defender": {}}
    assert "only by default" in api.post("/combat/attack", custom).ok["notes"][0]
    assert "skill bonus" in shop(api, bram(skills={"lifting": "1D"})).json["detail"]


NAME = st.sampled_from(
    [
        "long sword",
        "2 javelins",
        "short bow",
        "Arrows (20)",
        "7 days of rations",
        "chain mail",
        "buckler",
        "whetstone",
        "Gaff (+1D)",
        "odd thing",
        "3 2 foot poles",
        "x" * 100,
    ]
)
CODE = st.sampled_from(["1D", "3D+2", "+2", "2D-1", "3D+1D"])
ITEM = st.fixed_dictionaries(
    {"name": NAME},
    optional={
        "quantity": st.sampled_from([0, 1, 10_000]),
        "damage": CODE,
        "soak": CODE,
        "edged": st.booleans(),
        "stowed": st.booleans(),
        "wear_pips": st.integers(0, 3),
    },
)
SHEET = st.fixed_dictionaries(
    {
        "name": st.sampled_from(["Zoë", "n" * 100]),
        "body_points": st.sampled_from([0, 1, 100_000]),
        "attributes": st.just(ATTRIBUTES),
    },
    optional={
        "player": st.just("p "),
        "items": st.lists(ITEM, max_size=6),
        "purse": st.sampled_from(["", "3 swords", "1000000 g 1000000 s", "9 gold"]),
        "skills": st.dictionaries(st.sampled_from(["dodge", "survival"]), CODE),
        "skill_bonuses": st.dictionaries(st.sampled_from(["trading", "lifting", "marksmanship: bow"]), CODE),
        "strength_damage": CODE,
        "spells": st.just(
            [{"name": "Mend", "casting_seconds": 0, "casting_rounds": 1, "difficulty": 5, "healing": "1D"}]
        ),
    },
)


def through_a_fight(api, sheet, _):
    fight = (
        fight_with(api, sheet, count=2, weapons=[{"damage": "2D", "wear_pips": 1}], armor="1D")
        if _ == "buckler"
        else fight_with(api, sheet)
    )
    if (turn := fight.declare(others="attack")["turn"]) != "ogre":
        assert fight.attempt("attack", turn, target="ogre").status in (200, 409)
    return fight.get("gm", "/sheets").ok["sheets"][0]


ROUTES = [
    lambda api, sheet, name: shop(api, sheet, name, trading={"observed_by": "GM"}).ok["sheet"],
    lambda api, sheet, _: api.post(
        "/equipment/upkeep", {"sheet": sheet, "events": [{"type": "days", "quantity": 9}]}
    ).ok["sheet"],
    lambda api, sheet, _: api.post("/journeys", {"sheets": [sheet], "nights": 8}).ok["sheets"][0],
    through_a_fight,
]


@settings(max_examples=draws(40))
@given(SHEET, st.lists(st.tuples(st.sampled_from(ROUTES), NAME), min_size=1, max_size=3))
def test_any_sheet_from_any_reply_is_accepted_by_every_route(api, sheet, way):
    for route, name in way:
        sheet = route(api, sheet, name)
        for following in ROUTES:
            assert following(api, sheet, name)["name"]
