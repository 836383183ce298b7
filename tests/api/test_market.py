import pytest
from hypothesis import given
from hypothesis import strategies as st


def bargain(api, *items, total=10, **rest):
    return api.post("/market/bargain", {"items": items, "trading": {"total": total, "observed_by": "GM"}} | rest)


def test_the_edges_of_the_haggling_table(api):
    columns = {(0, 2): (100, 100), (3, 5): (90, 110), (6, 10): (85, 125), (11, 15): (75, 150), (16, 20): (65, 200)}
    for sizes, percents in (columns | {(21, 50): (50, 300)}).items():
        for size in sizes:
            assert tuple(bargain(api, total=50 + m, difficulty=50).ok["percent"] for m in (size, -size)) == percents


@pytest.mark.parametrize(("total", "modifier"), [(0, -5), (7, -2), (9, -1), (10, 1), (12, 1), (13, 2), (20, 5)])
def test_what_a_helping_roll_adds(api, total, modifier):
    assert bargain(api, persuasion={"total": total, "observed_by": "Hob"}).ok["margin"] == modifier


def test_whose_price_counts(api):
    lines = bargain(
        api,
        {"name": "tent", "price": "7 crowns"},
        {"name": "tent", "price": "7 gold", "gm_price": "2 swords"},
        {"name": "tent", "price": "cheap"},
        {"name": "tent", "gm_price": "9"},
        {"name": "tnet", "price": "1 silver"},
        {"name": "armour oil", "price": ""},
    ).ok["lines"]
    assert [(line["status"], line.get("price_source"), line.get("cost", {}).get("in_copper")) for line in lines] == [
        ("priced", "book", 448),
        ("corrected", "gm", 0),
        ("priced", "book", 448),
        ("unpriced", None, None),
        ("priced", "guess", 8),
        ("unpriced", None, None),
    ]
    for line, words in zip(lines[1:], ("not 7 gold", "'cheap'", "needs a coin", "Tent?", "no price"), strict=True):
        assert words in line["note"]


def test_lines_round_half_up_and_never_to_nothing(api):
    prices = ["1 copper", "3 copper 3 swords", "free"]
    lines = bargain(api, *({"name": "thing", "gm_price": price} for price in prices), total=31).ok["lines"]
    assert [(line["cost"]["in_copper"], line["cost"]["swords"]) for line in lines] == [(1, 0), (2, 2), (0, 0)]


def test_the_list_as_the_gm_hands_it_back(api):
    items = {"name": "Halberd", "price": "3G"}, {"name": "torches", "quantity": 5}, {"name": "Goat"}
    assert bargain(api, *items, total=21, bluff={"total": 30}, purse="4 crowns").ok["text"].splitlines() == [
        "Trading 21 (the table's roll), seen by GM, bluff left out (nobody saw it): you pay 75%.",
        "1 x Halberd: 3 gold (The standard price is 4 gold, not 3 gold.)",
        "5 x torches: 4 copper",
        "1 x Goat: ask the GM (Not in the catalog.)",
        "Total: 3 gold 4 copper.",
        "Left in the purse: 7 silver 4 copper.",
    ]


def test_gold_does_not_pay_for_swords(api):
    result = bargain(api, {"name": "favour", "price": "2 swords"}, purse="100 gold 1 sword").ok
    assert (result["short_by"]["swords"], "purse_left" in result) == (1, False)
    assert bargain(api, purse="lots").problem == (409, "purse_unreadable")


def test_the_largest_total_is_exact_in_javascript(api):
    dearest = {"name": "x", "quantity": 10_000, "price": "1000000 g 1000000 s 1000000 c"}
    total = bargain(api, *[dearest] * 500, total=0, difficulty=30).ok["total"]["in_copper"]
    assert total == 73_000_000 * 10_000 * 500 * 3 < 2**53


ITEM = st.fixed_dictionaries(
    {"name": st.sampled_from(["tent", "torch", "goat", "arrows"]), "quantity": st.integers(1, 99)},
    optional={"price": st.builds("{}c {} swords".format, st.integers(0, 99), st.integers(0, 3))},
)


@given(st.lists(ITEM, max_size=6), st.integers(0, 40), st.integers(0, 40), st.integers(0, 9), st.integers(0, 9))
def test_lines_sum_to_the_total_and_a_better_roll_never_costs_more(api, items, trading, charm, better, charmer):
    worse, best = (
        bargain(api, *items, total=total, charm={"total": helped, "observed_by": "GM"}).ok
        for total, helped in ((trading, charm), (trading + better, charm + charmer))
    )
    for coin in ("in_copper", "swords"):
        dear, cheap = ([line["cost"][coin] for line in result["lines"] if "cost" in line] for result in (worse, best))
        assert (sum(dear), sum(cheap)) == (worse["total"][coin], best["total"][coin])
        assert all(low <= high for low, high in zip(cheap, dear, strict=True))


def test_the_catalog_carries_its_licence(api):
    text = api.get("/catalog").ok["license"]["text"]
    for line in ("OPEN GAME LICENSE", "D6 Fantasy (WEG 51013)", "D6 Space (WEG51012)", "Dice Referee, Copyright"):
        assert line in text
