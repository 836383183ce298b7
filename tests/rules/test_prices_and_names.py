import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicereferee.rules.valiant.goods import catalog, names
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import read_price


@pytest.mark.parametrize(
    ("copper", "swords", "typed"),
    [
        (152, 0, ["2 gold 3 silver", "2G 3S", "2g3s", "3 sp, 2 gp", "2 Gold and 3 Silver.", "gold: 2, silver: 3"]),
        (152, 0, ["19S", "2 g.p. 3 s.p. a piece", "2 gold crowns + 3 silver pieces", "２ｇ ３ｓ", "\t2g.3s.\r\n"]),
        (68, 0, ["1 crown, 4 pennies", "a crown and four pence", "68c each"]),
        (32, 0, ["0.5 gold", ".5 gp", "0,5 G"]),
        (64_000, 0, ["1,000 gold", "1000gp"]),
        (8, 3, ["3 swords 1 silver"]),
        (0, 0, ["free", "0", "0 gp"]),
    ],
)
def test_prices_as_people_type_them(copper, swords, typed):
    assert {read_price(text) for text in typed} == {Money.of(copper, swords)}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("5", "needs a coin"),
        ("2 gold 3", "needs a coin"),
        ("1 000 gold", "needs a coin"),
        ("gold", "needs a coin"),
        ("4-12 S", "range"),
        ("-3 gold", "negative"),
        ("2 gold or 3 swords", "not one price"),
        ("2 pp", "'pp'"),
        ("gold/silver", "'/'"),
        ("1.000 gold", "fraction or thousands"),
        ("0.5 copper", "whole coins"),
        ("2 gold 1 crown", "twice"),
        ("9999999 gold", "more than"),
    ],
)
def test_a_doubtful_price_is_never_guessed(text, reason):
    with pytest.raises(ValueError, match=reason):
        read_price(text)


@given(st.builds(Money.of, st.integers(0, 64_000_000), st.integers(0, 1_000_000)))
def test_money_reads_back_what_it_prints(money):
    assert read_price(str(money)) == money


@given(st.text("019gscp.,-+ a²", max_size=12) | st.text())
def test_any_text_is_money_or_a_reason_and_has_a_key(text):
    try:
        price = read_price(text).in_copper
    except ValueError as reason:
        price = str(reason)
    assert "literal" not in price if isinstance(price, str) else price >= 0
    assert names.key(text) == names.key(f" {text} ") or not any(map(str.isalnum, text))


@pytest.mark.parametrize(
    ("item_id", "typed"),
    [
        ("long_sword", ["Longswords", "LONG-SWORD", "sword, long", "Broadsword", " a long\u00a0sword\r\n"]),
        ("two_handed_sword", ["Sword, two-handed", "2H sword", "2-handed swords", "twohanded sword"]),
        ("armor_oil", ["armour oil", "Armor Oil", "oil (armour)"]),
        ("battle_axe", ["battleaxes", "Battle-ax", "axe, battle"]),
        ("quarterstaff", ["quarterstaves", "quarter staffs"]),
        ("small_knife", ["small knives", "knife, sm."]),
        ("chain_mail", ["chainmail", "Chain mail armour"]),
        ("healers_pack", ["Healer’s pack", "healers packs"]),
        ("lockpicks", ["lock pick", "Lockpicks"]),
        ("light_crossbow", ["lt. xbow", "Crossbow (light)", "light cross bow"]),
        ("hemp_rope", ["rope, hemp", "Hemp rope (15m)"]),
        ("ball_and_chain", ["ball & chain", "ball-chain", "chain and ball"]),
        ("lamp", ["oil lamp", "Lamp, oil", "oil lamps"]),
        ("lamp_oil", ["lamp oil", "Oil, lamp", "oil (lamp)"]),
        ("compass", ["compasses"]),
        ("tinder_box", ["tinderboxes"]),
        ("rations", ["ration", "Rations (a day)"]),
    ],
)
def test_names_as_people_type_them(item_id, typed):
    assert [getattr(catalog.find(name), "id", name) for name in typed] == [item_id] * len(typed)


def test_every_item_is_found_by_its_own_id_and_name():
    everything = (*catalog.WEAPONS, *catalog.ARMOR, *catalog.GEAR)
    assert (len(catalog.WEAPONS), len(catalog.ARMOR), len(catalog.GEAR)) == (36, 14, 70)
    for item in everything:
        assert catalog.find(item.id) is catalog.find(item.name) is item


@pytest.mark.parametrize(
    ("name", "suggested"),
    [
        ("halbred", "Halberd"),
        ("rope", "Hemp rope (15 m) or Silk rope"),
        ("5 torches", "Torch"),
        ("win", "Wine"),
        ("Crossbow and bolts", "Bolt"),
        ("crossbow w/ bolts", "Bolt"),
        ("lamp & oil", "Lamp"),
    ],
)
def test_a_near_miss_is_suggested_and_never_assumed(name, suggested):
    assert catalog.find(name) is None
    assert suggested in catalog.suggestion(name)


def test_names_outside_the_catalog_match_only_their_own_spellings():
    assert names.key("Red Potatoes") == names.key("potato, red")
    assert names.key("Épée") == names.key("epees")
    different = ["cap", "cape", "कील", "कुल", "🍎", "🍞", "???", "!"]
    assert len(set(map(names.key, different))) == len(different)
