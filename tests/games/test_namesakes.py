"""A magic thing and a plain one of the same name are never taken for each other, and no odd name is stuck."""

import pytest

from tests.support.campaign import EVEN, Campaign, hero, things

MAGIC = {"name": "javelin", "damage": "+4D"}
PLAIN = {"name": "javelin", "quantity": 2}


def with_items(api, *items, **rest):
    return Campaign(api, party=[hero("Bram", "ann", items=list(items), **rest), hero("Wenna", "bo")])


def sorts(sheet):
    return sorted((item.get("damage", ""), item["quantity"]) for item in sheet.get("items", ()))


@pytest.mark.parametrize(
    ("owned", "acquired", "after"),
    [
        (MAGIC, "5 javelins", [("", 5), ("+4D", 1)]),
        (PLAIN, "Javelin (damage +4D)", [("", 2), ("+4D", 1)]),
        (MAGIC, "Javelin (damage +4D)", [("+4D", 2)]),
        ({"name": "war quoit", "damage": "2D"}, "5 war quoits", [("2D", 6)]),
    ],
)
def test_acquiring(api, owned, acquired, after):
    campaign = with_items(api, owned)
    campaign.do("upkeep", "bram", events=[{"type": "acquire", "name": acquired}])
    assert sorts(campaign.sheet("bram")) == after


@pytest.mark.parametrize("items", [(MAGIC, PLAIN), (PLAIN, MAGIC), ({"name": "2 javelins"}, MAGIC)])
@pytest.mark.parametrize(
    ("thrown", "damage", "after"),
    [("Javelin", "3D", [("", 1), ("+4D", 1)]), ("javelin (damage +4D)", "5D", [("", 2)])],
)
def test_the_one_that_is_named_is_thrown(api, items, thrown, damage, after):
    """Physique 3D gives 1D of strength, and the book's javelin adds 2D."""
    campaign = with_items(api, *items)
    fight = campaign.fight("wolf", characters=["bram"])
    assert "javelin (damage +4D)" in {one["name"] for one in fight.combatant("bram")["weapons"]}
    fight.do("correct", "bram", initiative=99), fight.declare(others="attack")
    latest = fight.do("attack", "bram", target="wolf", weapon=thrown, roll={"total": 50})["latest"]
    rolls = [roll for line in latest for roll in line.get("rolls", ())]
    assert [one["roll"]["code"] for one in rolls if one["purpose"] == "damage"] == [damage]
    fight.do("end")
    assert sorts(campaign.sheet("bram")) == after


def test_a_weapon_that_is_corrected_by_its_id_does_not_come_home_twice(api):
    campaign = with_items(api, {"name": "longsword"})
    fight = campaign.fight("wolf")
    fight.do("correct", "bram", weapons=[{"id": "long_sword"}, {"id": "long_sword", "name": "Sting"}]), fight.do("end")
    assert [item["name"] for item in campaign.sheet("bram")["items"]] == ["longsword", "Sting"]


def handed_back(api, *goods):
    campaign = with_items(api)
    campaign.do("prepare", goods=goods)
    campaign.do("shop", "bram", items=[{"name": "dagger"}], trading=EVEN)
    assert campaign.hand_back("bram").ok
    return campaign


@pytest.mark.parametrize("stock", [0, 1])
def test_a_ware_that_came_after_the_hand_back_is_neither_told_of_nor_sold(api, stock):
    campaign, ware = handed_back(api), {"name": "Dagger (damage +5D)", "price": "9 gold", "quantity": stock}
    campaign.do("prepare", goods=[ware])
    assert sorts(campaign.buy("bram", "ann").ok["party"][0]["sheet"]) == [("", 1)]
    assert campaign.get("gm", "/export").ok["goods"] == [ware]


def test_a_magic_ware_that_has_become_a_plain_one_is_not_sold(api):
    campaign = handed_back(api, {"name": "Dagger (damage +5D)", "price": "1 gold"})
    campaign.do("prepare", goods=[{"name": "Dagger", "price": "1 gold"}])
    assert campaign.buy("bram", "ann").problem == (409, "out_of_stock")


def test_a_line_whose_name_begins_with_a_number_is_given_sold_and_lost(api):
    campaign = with_items(api, {"name": "7 league boots", "quantity": 3, "kind": "gear", "edged": False})
    boots = {"name": "7 league boots"}
    assert campaign.give("bram", "wenna", **boots).ok
    campaign.do("shop", "bram", selling=[boots | {"gm_price": "1 gold"}], trading=EVEN)
    assert campaign.hand_back("bram").ok
    assert campaign.buy("bram").ok["party"][0]["sheet"]["purse"] == "11 gold"
    campaign.do("upkeep", "bram", events=[boots | {"type": "destroyed"}])
    assert (sorts(campaign.sheet("bram")), campaign.sheet("wenna")["items"][0]["name"]) == ([], "7 league boots")


def test_a_scroll_of_shield_is_not_said_to_soak(api):
    campaign = with_items(api, {"name": "Scroll of shield"}, {"name": "Small shield"})
    told = [
        str(campaign.give("bram", "wenna", name=name).ok.get("notes")) for name in ("Scroll of shield", "Small shield")
    ]
    assert ["is stowed" in notes for notes in told] == [False, True]


def attacking(campaign):
    fight = campaign.fight("wolf", characters=["bram"])
    fight.do("correct", "bram", initiative=99), fight.declare(others="attack attack")
    return fight


def test_the_last_plain_one_that_is_thrown_leaves_only_the_magic_one_to_hand(api):
    fight = attacking(with_items(api, {"name": "javelin"}, MAGIC))
    fight.do("attack", "bram", target="wolf", weapon="javelin", roll={"total": 1})
    assert [one["name"] for one in fight.combatant("bram")["weapons"]] == ["javelin (damage +4D)"]


def test_magic_arrows_join_no_plain_ones_and_are_shot_last(api):
    campaign = with_items(api, {"name": "short bow"}, {"name": "Arrows +1", "quantity": 3})
    campaign.do("upkeep", "bram", events=[{"type": "acquire", "name": "20 arrows"}])
    assert campaign.give("bram", "wenna", name="10 arrows").ok
    assert campaign.give("bram", "wenna", name="Arrows +1").ok
    fight = attacking(campaign)
    fight.do("attack", "bram", target="wolf", roll={"total": 1}), fight.do("end")
    assert things(campaign.sheet("bram")) == {"short bow": 1, "Arrows +1": 2, "arrows": 9}
    assert things(campaign.sheet("wenna")) == {"arrows": 10, "Arrows +1": 1}


@pytest.mark.parametrize("name", ["Potion of healing (2D)", "Scroll of fireball (damage 5D)"])
def test_dice_in_the_name_of_a_potion_make_no_weapon_of_it(api, name):
    campaign = with_items(api, {"name": name, "quantity": 2}, {"name": "dagger"})
    campaign.do("upkeep", "bram", events=[{"type": "use", "name": name}])
    assert things(campaign.sheet("bram")) == {name: 1, "dagger": 1}
    assert [one["name"] for one in campaign.fight("wolf").combatant("bram")["weapons"]] == ["dagger"]


def test_a_bare_bonus_in_a_name_is_pointed_out(api):
    acquired = with_items(api).do("upkeep", "bram", events=[{"type": "acquire", "name": "Long sword +1"}])
    assert "has +1 in all" in str(acquired["notes"])


@pytest.mark.parametrize("name", ["Long sword +1", "Long sword +1 (damage +3D)"])
def test_a_thing_whose_name_has_other_figures_than_its_own_can_be_named(api, name):
    campaign = with_items(api, {"name": "long sword"}, {"name": "Long sword +1", "damage": "+3D"})
    assert campaign.give("bram", "wenna", name=name).ok
    assert sorts(campaign.sheet("wenna")) == [("+3D", 1)]


def test_the_gms_price_and_the_log_tell_namesakes_apart(api):
    campaign = with_items(api, MAGIC, PLAIN)
    campaign.do("shop", "bram", selling=[{"name": "javelin"}, {"name": "javelin (damage +4D)"}], trading=EVEN)
    assert campaign.hand_back("bram", selling_prices={"Javelin (damage +4D)": "50 gold"}).ok
    assert [line["cost"]["text"] for line in campaign.list("bram")["sold"]] == ["1 gold", "50 gold"]
    told = campaign.edit("bram", items=[PLAIN | {"quantity": 3}]).ok["latest"][0]["text"]
    assert "Gained: 1 x javelin. Gone: 1 x javelin (damage +4D)." in told
