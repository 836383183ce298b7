"""Rolling on a GM's tables, by themselves, on a journey and in a campaign."""

import re
from collections import Counter

import pytest

from tests.support.campaign import WOLF, Campaign, hero


def table(name, *texts, die=None):
    entries = [{"from": number, "to": number, "text": text} for number, text in enumerate(texts, 1)]
    return {"name": name, "die": die or f"d{len(texts)}", "entries": entries}


def roll(api, *tables, **body):
    return api.post("/tables/roll", {"tables": tables, "seed": "moor"} | body)


def texts(api, entry, *others):
    return {one["rolls"][0]["text"] for one in roll(api, table("T", entry), *others, name="t", count=100).ok["results"]}


@pytest.mark.parametrize(
    ("entry", "outcomes"),
    [
        ("1d6 wolves", [f"{n} wolves" for n in range(1, 7)]),
        ("1D goblins", [f"{n} goblins" for n in range(1, 7)]),
        ("lost for d4+1 days", [f"lost for {n} days" for n in range(2, 6)]),
        ("2d2 x 1,000 gold", ["2,000 gold", "3,000 gold", "4,000 gold"]),
        ("1d2*10gp (d8)", ["10gp (d8)", "20gp (d8)"]),
        ("d3-2 [beast]", ["0 fox", "1 fox"]),
        ("a pelt ([BEAST]) `dice: [[Notes#^beast]]` [sic]", ["a pelt (fox) fox [sic]"]),
    ],
)
def test_dice_that_count_something_are_rolled(api, entry, outcomes):
    assert texts(api, entry, table("Beast", "fox")) == set(outcomes)


@pytest.mark.parametrize(
    "entry",
    [
        "axe (d8)",
        "(1d6 at most)",
        "takes 2d6 damage",
        "1d6 fire damage",
        "deals 1d8 fire",
        "damage 2D each",
        "dodge 4D, +1D bonus",
        "roll d6 twice",
    ],
)
def test_other_dice_stay(api, entry):
    assert texts(api, entry) == {entry}


@pytest.mark.parametrize(
    ("die", "low", "middle", "high", "share"), [("2d6", 2, 4, 12, 6 / 36), ("d66", 11, 26, 66, 1 / 3)]
)
def test_the_dice_are_plain_and_fair(api, die, low, middle, high, share):
    entries = [{"from": low, "to": middle, "text": "low"}, {"from": middle + 1, "to": high, "text": "high"}]
    results = roll(api, table("All", "[T] " * 40), {"name": "T", "die": die, "entries": entries}, count=100).ok[
        "results"
    ]
    totals = Counter(one["total"] for result in results for one in result["rolls"][1:])
    assert set(totals) == {a * (10 if die == "d66" else 1) + b for a in range(1, 7) for b in range(1, 7)}
    assert sum(result["text"].count("low") for result in results) == pytest.approx(4000 * share, rel=0.1)


def test_a_generator_rolls_what_nothing_calls_and_is_safe_in_chat(api):
    tables = table("The innkeeper is...", "[Age]"), table("Age", "old"), table("Cry", "@everyone")
    (result,) = roll(api, *tables).ok["results"]
    assert result["text"] == "The innkeeper is old\nCry: @\u200beveryone"
    assert [(one["table"], one["text"]) for one in result["rolls"]] == [
        ("The innkeeper is...", "old"), ("Age", "old"), ("Cry", "@everyone")
    ]  # fmt: skip


def test_a_seed_gives_the_same_results_and_more_only_add_to_them(api):
    beasts = table("T", *(f"1d100 of {n}" for n in range(20)))
    first = api.post("/tables/roll", {"tables": [beasts], "count": 5}).ok
    assert roll(api, beasts, seed=first["seed"], count=9).ok["results"][:5] == first["results"]


def chain(length):
    return [table(f"T{n}", f"[T{n + 1}]") for n in range(length)]


@pytest.mark.parametrize(
    ("tables", "code", "words"),
    [
        ([table("T", "a", "b", die="d3")], "table_does_not_fit", "no entry has 3"),
        ([table("T", "a", "b", "c", die="d2")], "table_does_not_fit", "a d2 cannot give 3"),
        ([table("T", "a"), table("t", "b")], "listed_twice", "Two tables"),
        ([table("A", "[B]"), table("B", "[C]"), table("C", "[B]")], "tables_loop", "themselves: B and C."),
        ([table("A", "[B]"), table("B", "[A]")], "tables_loop", "A and B"),
        (chain(11), "too_many_rolls", "10 tables deep"),
        ([table("A", "[B]" * 101), table("B", "[C]" * 100), table("C", "")], "too_many_rolls", "10,000 rolls"),
        ([table("A", "[B]" * 300), table("B", "b" * 5000)], "too_many_rolls", "1 MiB"),
        ([table("T", "100d6 rats")], "too_many_dice", "99 dice"),
    ],
    ids=range(9),
)
def test_refusals_name_the_cause(api, tables, code, words):
    assert (reply := roll(api, *tables)).problem == (409, code)
    assert words in reply.json["detail"]


def test_ten_deep_is_allowed(api):
    assert roll(api, *chain(10)).ok["results"][0]["rolls"][0]["text"] == "[T10]"


def test_a_journey_draws_from_tables_or_rolls_its_own_rows(api):
    road = {"sheets": [hero("Bram")], "nights": 9, "base_chance": 100, "seed": "moor"}
    tables = [table("Road", "1d6 [Beast]"), table("Beast", "wolves"), table("Inn", "ale")]
    for way in ({"table_name": "road"}, {"table": [{"text": "1D [beast]"}]}):
        met = [
            one
            for night in api.post("/journeys", road | way | {"tables": tables}).ok["nights"]
            for one in night.get("met", ())
        ]
        assert len(set(met)) > 2
        assert all(re.fullmatch("[1-6] wolves", one) for one in met)
    assert api.post("/journeys", road | {"tables": tables}).problem == (409, "table_name_needed")
    both = {"tables": tables, "table_name": "Road", "table": [{"text": "fog"}]}
    assert api.post("/journeys", road | both).problem == (409, "listed_twice")
    assert api.post("/journeys", road | {"table_name": "Road"}).problem == (409, "unknown_table")


@pytest.mark.parametrize(
    ("entry", "foes"),
    [
        ("3 wolves", {"wolf": 3}),
        ("Two hungry dire wolves, led by a zombie", {"dire_wolf": 2, "zombie": 1}),
        ("4 Lizardmen and 12 zombies", {"lizardman": 4, "zombie": 12}),
        ("2 hours of wolves howling, a wolf's den and 2 dead zombies", {}),
        ("a pair of wolves", {"wolf": 2}),
        ("3 days of rain, wolves howl", {}),
    ],
)
def test_the_gm_is_offered_the_fight_that_an_entry_counts(api, entry, foes):
    bestiary = [WOLF | {"name": name} for name in ("Wolf", "Dire wolf", "Zombie", "Lizardman")]
    campaign = Campaign(api, bestiary=bestiary, tables=[table("Road", entry)])
    for move in ({"move": "roll_table"}, {"move": "journey", "nights": 9, "base_chance": 100, "table_name": "Road"}):
        (line,) = campaign.do(move.pop("move"), **move)["latest"]
        offered = line.get("sightings", [{"foes": []}])[0]["foes"]
        assert {foe["creature"]: foe["count"] for foe in offered} == foes
    assert len(campaign.fight(*offered).view()["order"]) == 2 + sum(foes.values())


def test_a_campaign_keeps_its_tables_through_an_export_and_an_undo(api):
    campaign = Campaign(api, tables=(tables := [table("Road", "fog", "rain")]))
    assert campaign.attempt("prepare", tables=[table("T", "a", die="d2")]).problem == (409, "table_does_not_fit")
    campaign.do("prepare", tables=[])
    assert campaign.attempt("roll_table", name="Road").problem == (409, "unknown_table")
    campaign.do("undo")
    assert Campaign(api, **campaign.get("gm", "/export").ok).get("gm", "/preparations").ok["tables"] == tables
    assert campaign.attempt("roll_table", seat="ann").problem == (403, "gm_only")
