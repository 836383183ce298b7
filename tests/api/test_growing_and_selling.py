"""Improving, treating, selling, bundles and lodging, on the stateless routes. The figures are worked from the rules."""

import pytest

from tests.support.campaign import EVEN, things

ODO = {
    "name": "Odo",
    "body_points": 20,
    "character_points": 40,
    "purse": "9 gold",
    "attributes": {"agility": "3D", "coordination": "2D+2", "physique": "3D", "acumen": "2D", "magic": "2D"},
    "skills": {"dodge": "4D+2", "marksmanship": "5D", "marksmanship: crossbow": "5D+1", "alteration": "3D"},
}


def upkeep(api, *events, **sheet):
    return api.post("/equipment/upkeep", {"sheet": ODO | sheet, "events": events})


def bargain(api, owned=(), trading=EVEN, **body):
    return api.post("/market/bargain", {"sheet": ODO | {"items": owned}, "trading": trading, **body})


@pytest.mark.parametrize(
    ("name", "cost", "changed"),
    [
        ("Dodging", 4, {"dodge": "5D"}),
        ("Stealth", 3, {"stealth": "3D+1"}),
        ("throwing", 2, {"throwing": "3D"}),
        ("alteration", 6, {"alteration": "3D+1"}),
        ("conjuration", 4, {"conjuration": "2D+1"}),
        ("alteration: wood", 3, {"alteration: wood": "3D+1"}),
        ("marksmanship (crossbow)", 3, {"marksmanship: crossbow": "5D+2"}),
        ("marksmanship: sling", 3, {"marksmanship: sling": "5D+1"}),
        ("Coordination", 20, {"coordination": "3D", "marksmanship": "5D+1", "marksmanship: crossbow": "5D+2"}),
    ],
)
def test_a_pip_costs_what_the_book_says_and_raises_nothing_else(api, name, cost, changed):
    sheet = upkeep(api, {"type": "improve", "name": name}).ok["sheet"]
    assert sheet["attributes"] | sheet["skills"] == ODO["attributes"] | ODO["skills"] | changed
    assert sheet["character_points"] == 40 - cost


def test_a_pip_costs_at_least_1_and_some_things_cannot_be_learnt(api):
    assert (
        upkeep(api, {"type": "improve", "name": "hide"}, attributes={"acumen": "+1"}).ok["sheet"]["character_points"]
        == 39
    )
    codes = [upkeep(api, {"type": "improve", "name": name}).problem for name in ("charm", "miracles", "dogde")]
    assert codes == [(409, "attribute_missing"), (409, "attribute_missing"), (409, "unknown_skill")]
    assert upkeep(api, {"type": "improve", "name": "dodge", "quantity": 2}).problem == (409, "field_unused")
    assert upkeep(api, {"type": "improve"}).status == 422


def test_every_line_of_a_sheet_can_be_acquired_as_it_is(api):
    lines = [
        {"name": "dagger"},
        {"name": "dagger", "days_unsharpened": 15},
        {"name": "dagger", "damage": "+3D"},
        {"name": "2 gold", "kind": "gear", "quantity": 1, "edged": False},
        {"name": "small shield", "stowed": False},
        {"name": "claws", "damage": "+1D", "natural": True},
    ]
    items = upkeep(api, items=lines).ok["sheet"]["items"]
    once = upkeep(api, *({"type": "acquire"} | item for item in items)).ok["sheet"]
    assert (once["items"], once["purse"]) == (items, "9 gold")
    twice = upkeep(api, *({"type": "acquire"} | item for item in items), items=items).ok["sheet"]["items"]
    assert twice == [item | {"quantity": 2} for item in items]
    assert upkeep(api, {"type": "use", "name": "dagger", "damage": "+9D"}, items=items).problem == (409, "field_unused")


def test_potions_are_used_up_and_the_text_says_how_many_are_left(api):
    names = ["Potions of flight", "Scroll: Fire Dart", "scroll case", "mirror"]
    reply = upkeep(
        api, *({"type": "use", "name": name} for name in names), items=[{"name": name, "quantity": 2} for name in names]
    )
    assert list(things(reply.ok["sheet"]).values()) == [1, 1, 2, 2]
    assert [line[-12:] for line in reply.json["log"][-4:]] == ["with 1 left."] * 2 + ["with 2 left."] * 2


@pytest.mark.parametrize(
    ("line", "goods", "copper"),
    [
        # A long sword is 3 gold in the book, and a torch 4 copper.
        ({"name": "Longsword"}, [], 96),
        ({"name": "long sword"}, [{"name": "long sword", "price": "1 gold 1 copper"}], 32),
        ({"name": "long sword"}, [{"name": "long sword", "price": "9 gold"}], 96),
        ({"name": "long sword", "gm_price": "5 gold"}, [], 320),
        ({"name": "3 pearls"}, [{"name": "Pearls (4)", "price": "7 copper"}], 2),
        ({"name": "pearls", "quantity": 2, "gm_price": "3 copper"}, [], 6),
    ],
)
def test_what_a_thing_fetches_whatever_the_roll(api, line, goods, copper):
    owned = [{"name": "long sword"}, {"name": "pearl", "quantity": 3}]
    for total in (0, 99):
        sold = bargain(api, owned, EVEN | {"total": total}, selling=[line], goods=goods).ok
        assert (sold["proceeds"]["in_copper"], sold["purse_left"]["in_copper"]) == (copper, 9 * 64 + copper)
        assert sum(things(sold["sheet"]).values()) == 4 - sold["sold"][0]["quantity"]


def test_what_cannot_be_sold_stays(api):
    owned = [{"name": "pearl"}, {"name": "bite", "damage": "+1D", "skill": "fighting"}, {"name": "dagger"}]
    unpriced = bargain(api, owned, selling=[{"name": "pearl"}]).ok
    assert (unpriced["sold"][0]["status"], things(unpriced["sheet"])["pearl"]) == ("unpriced", 1)
    assert bargain(api, owned, selling=[{"name": "bite", "gm_price": "1 gold"}]).problem == (409, "natural")
    assert bargain(api, owned, selling=[{"name": "dagger"}] * 2).problem == (409, "not_owned")
    short = bargain(api, owned, selling=[{"name": "dagger"}], items=[{"name": "99 long swords"}]).ok
    assert ("short_by" in short, "dagger" in things(short["sheet"])) == (True, True)
    assert api.post("/market/bargain", {"selling": [{"name": "dagger"}], "trading": EVEN}).status == 422
    assert bargain(api).status == 422


def test_a_sale_pays_for_a_purchase(api):
    sold = bargain(
        api, [{"name": "long sword"}], selling=[{"name": "long sword"}], items=[{"name": "cart", "price": "10 gold"}]
    )
    assert sold.ok["sheet"]["purse"] == "4 silver"


def test_part_of_a_bundle_costs_its_share_and_lines_share_the_stock(api):
    goods = [{"name": "Arrows (20)", "price": "1 gold", "quantity": 30}]
    bought = bargain(api, items=[{"name": "7 arrows"}, {"name": "arrows x40"}, {"name": "arrow"}], goods=goods).ok
    assert [(line["quantity"], line["cost"]["in_copper"]) for line in bought["lines"]] == [(7, 23), (23, 74), (0, 0)]
    assert (bought["lines"][1]["note"], things(bought["sheet"])) == ("The merchant has 23, not 40.", {"Arrows": 30})


def test_a_lodged_party_rests_eats_nothing_and_meets_nothing_but_its_blades_wear(api):
    odo = ODO | {"max_body_points": 900, "attributes": {"physique": "3D"}, "items": [{"name": "dagger"}]}
    stay = {"sheets": [odo], "nights": 7, "lodged": True, "base_chance": 100, "seed": "inn"}
    rested = api.post("/journeys", stay).ok
    assert {(night["encounters"], night["healing"][0]["physique"]["code"]) for night in rested["nights"]} == {(0, "4D")}
    assert (rested["hungry"], rested["scout"], rested["sheets"][0]["items"][0]["wear_pips"]) == ([], "", 1)
    assert api.post("/journeys", stay | {"pace": "hard"}).ok["nights"][0]["healing"][0]["physique"]["code"] == "2D"


@pytest.mark.parametrize(("total", "faces", "regained"), [(0, [], 0), (5, [], 2), (6, [4], 4), (16, [6, 6, 6], 10)])
def test_a_treatment_heals_by_the_table_up_to_the_maximum(api, total, faces, regained):
    patient = ODO | {"max_body_points": 30, "penalty_dice": 1}
    treated = api.post("/treatments", {"healer": ODO, "patient": patient, "roll": {"total": total}, "faces": faces}).ok
    assert (treated["patient"]["body_points"], "penalty_dice" in treated["patient"]) == (20 + regained, regained < 10)


def test_a_healer_treats_themselves_with_their_pack_and_pays_their_points(api):
    odo = ODO | {"max_body_points": 90, "skills": {"healing": "3D"}, "items": [{"name": "Healers' pack"}]}
    treated = api.post("/treatments", {"healer": odo, "roll": {"character_points": 1}}).ok
    assert (treated["roll"]["code"], treated["healer"]) == ("3D+1", treated["patient"])
    assert (treated["healer"]["character_points"], treated["healer"]["body_points"] > 20) == (39, True)
    assert api.post("/treatments", {"healer": odo, "patient": ODO}).problem == (409, "unhurt")


def test_the_reader_marks_what_is_natural(api):
    block = "Bear: Agility 3D, Physique 5D. Body Points: 30. Equipment: dagger. "
    block += "Natural Abilities: claws (damage +1D); thick fur (Armor Value +2)."
    (bear,) = api.post("/sheets/read", {"text": block}).ok["sheets"]
    assert {item["name"]: item.get("natural") for item in bear["items"]} == {
        "dagger": None,
        "claws": True,
        "thick fur": True,
    }
