"""Tables as GMs keep them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.effort import draws

FOUR = [(1, 1, "fog"), (2, 2, "rain"), (3, 3, "hail"), (4, 4, "sun")]


def read(api, text, **options):
    reply = api.post("/tables/read", {"text": text} | options).ok
    assert api.post("/tables/roll", {"tables": reply["tables"], "name": reply["tables"][0]["name"]}).ok
    return reply


def entries(table):
    return [(one["from"], one["to"], one["text"]) for one in table["entries"]]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "Weather\n1. fog\n2. rain\n3. hail\n4. sun",
        "\ufeff# Weather (d4)\n\n1) fog\n\n2) rain\n\n3) hail\n\n4) sun\n",
        "**Weather:**\n1: fog\n2: rain\n3: hail\n4: sun",
        "d4 Weather\n1\tfog\n2\train\n3\thail\n4\tsun",
        "Weather\n-------\n1 fog\n2 rain\n3 hail\n4 sun",
        "Weather\n1 - fog\n2 - rain\n3 \u2013 hail\n4 - sun",
        "## Weather\nRoll once a day.\n\n1. fog\n1. rain\n1. hail\n1. sun",
        "Weather\n1,fog\n2,rain\n3,hail\n4,sun",
        "Weather\n1;fog\n2;rain\n3;hail\n4;sun\n5;",
        "Weather\nfog\nrain\nhail\nsun",
        "Weather\n1.fog\n2.rain\n3.hail\n4.sun",
        "Weather\n1\nfog\n2\nrain\n3\nhail\n4\nsun",
        "Weather\n- fog\n- *rain*\n- [hail](https://example.com)\n- [[Sunshine|sun]]",
        "Weather\n\u25cf\u00a0fog\n\u25cf rain\n\uf0b7\thail\n\u2022 sun",
        "> Weather\n> - **1.** fog\n> - **2.** rain\n> - **3.** hail\n> - **4.** sun",
        "Weather:\nfog\nrain\nhail\nsun",
        "# Weather\nfog\n\nrain\n\nhail\n\nsun",
        "Weather\n\nfog\nrain\nhail\nsun",
        "| Weather |\n|---|\n| fog |\n| rain |\n| hail |\n| sun |",
        "d4 | Weather\n--- | ---\n1 | fog\n2 | rain\n3 | hail\n4 | sun",
        "| | |\n|-|-|\n|**d4**|**Weather**|\n|**1**|fog|\n|**2**|rain|\n|**3**|hail|\n|**4**|sun|",
        "# Weather\n| 1 | fog | 3 | hail |\n|-|-|-|-|\n| 2 | rain | 4 | sun |",
        "| d4 | Weather | | |\n|-|-|-|-|\n| 1 | fog | 3 | hail |\n| 2 | rain | 4 | sun |",
        "d4\tWeather\td4\tWeather\n1\tfog\t3\thail\n2\train\t4\tsun",
        "| d4 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| Weather | fog | rain | hail | sun |",
        "---\ntags:\n  - a\n  - b\n---\n| dice: 1d4 | Result |\n|-|-|\n|1|fog|\n|2|rain|\n|3|hail|\n|4|sun|\n^Weather",
    ],
)
def test_every_way_of_writing_one_table(api, text, ending):
    reply = read(api, text.replace("\n", ending))
    assert reply.keys() == {"tables"}
    (table,) = reply["tables"]
    assert (table["name"], table["die"], entries(table)) == ("Weather", "d4", FOUR)


@pytest.mark.parametrize(
    ("text", "die", "expected"),
    [
        ("01 - 05 a\n06\u201396 b\n97\u201300 c", "d100", [(1, 5, "a"), (6, 96, "b"), (97, 100, "c")]),
        ("1-6 - a\n7 - Fog\n8,9 - b\n10+ - c", "d10", [(1, 6, "a"), (7, 7, "Fog"), (8, 9, "b"), (10, 10, "c")]),
        ("d8\n1-5: a\n6+: b", "d8", [(1, 5, "a"), (6, 8, "b")]),
        ("2-6. a\n7. b\n8-12. c", "2d6", [(2, 6, "a"), (7, 7, "b"), (8, 12, "c")]),
        ("2d6\n6 or less: a\n7+: b", "2d6", [(2, 6, "a"), (7, 12, "b")]),
        ("11-36 a\n41-66 b", "d66", [(11, 36, "a"), (41, 66, "b")]),
        ("1-65. a\n66. b", "1d66", [(1, 65, "a"), (66, 66, "b")]),
        ("1,3: odd\n2,4: even", "d4", [(1, 1, "odd"), (2, 2, "even"), (3, 3, "odd"), (4, 4, "even")]),
        ("1. a long\nline, of\n20 words\n2. b", "d2", [(1, 1, "a long line, of 20 words"), (2, 2, "b")]),
        ("1. a\n   1. x\n   2. y\n2. b\n  - z", "d2", [(1, 1, "a 1. x 2. y"), (2, 2, "b - z")]),
        ("1. a\n\nMore of it.\n\n2. b\n\nProse.", "d2", [(1, 1, "a More of it."), (2, 2, "b")]),
        ("3 wolves\n1 bear\n2 bats", "d3", [(1, 1, "3 wolves"), (2, 2, "1 bear"), (3, 3, "2 bats")]),
        ("1. 2d6*10 and 1d4*5\n2. <name> & co", "d2", [(1, 1, "2d6*10 and 1d4*5"), (2, 2, "<name> & co")]),
        ("|d2|a|\n|-|-|\n|1|x \\| y|\n|2|z<br>w|", "d2", [(1, 1, "x | y"), (2, 2, "z w")]),
        ("1-2. x | y\n3\tz | w", "d3", [(1, 2, "x | y"), (3, 3, "z | w")]),
        ("00  a\n01  b\n02  c", "d3", [(1, 1, "b"), (2, 2, "c"), (3, 3, "a")]),
        ("00-49: a\n50-99: b", "d100", [(1, 49, "a"), (50, 99, "b"), (100, 100, "a")]),
        ("1-9. a\n0. b", "d10", [(1, 9, "a"), (10, 10, "b")]),
        ("|01->99|a|\n|00|b|", "d100", [(1, 99, "a"), (100, 100, "b")]),
        ("- 70% clear\n- 30%: ~~rain~~ [[Storm]]", "d100", [(1, 70, "clear"), (71, 100, "~~rain~~ [Storm]")]),
        ("Mood (2d3)\n- a\n- b\n- c\n- d\n- e", "2d3", [(n, n, text) for n, text in enumerate("abcde", 2)]),
    ],
)
def test_ranges_and_entries(api, text, die, expected):
    (table,) = read(api, text)["tables"]
    assert (table["die"], entries(table)) == (die, expected)


def test_columns_of_results(api):
    text = "# People\n|d3|Name|Trade|\n|-|-|-|\n|1|Ash|smith|\n|2|Bo|cook|\n|3|Cy||"
    reply = read(api, text)
    assert entries(reply["tables"][0]) == [
        (1, 1, "Name: Ash; Trade: smith"),
        (2, 2, "Name: Bo; Trade: cook"),
        (3, 3, "Name: Cy"),
    ]
    assert "2 columns" in reply["notes"][0]
    tables = read(api, text, split_columns=True)["tables"]
    assert [(one["name"], one["die"]) for one in tables] == [("Name", "d3"), ("Trade", "d2")]


def test_several_blocks_of_bare_lines_are_named_by_their_first(api):
    reply = read(api, "Beasts\nfox\nowl\n\n50\njade\nonyx\nopal")
    assert [(one["name"], one["die"]) for one in reply["tables"]] == [("Beasts", "d2"), ("50", "d3")]
    assert reply["notes"] == ["Line 5 is taken for a table's name, and not an entry."]


def test_a_row_with_no_number_is_not_run_into_the_one_above(api):
    reply = read(api, "|1|a|\n||more|\n|2|b|\n|3 o m\u00e1s|c|")
    assert entries(reply["tables"][0]) == [(1, 1, "a more"), (2, 2, "b")]
    assert "line 4 is left out" in reply["notes"][0]


def test_a_cell_beyond_the_header_is_kept(api):
    assert entries(read(api, "|d2|a|\n|-|-|\n|1|x|more|\n|2|y|")["tables"][0])[0] == (1, 1, "a: x; more")


def test_names_are_unique_and_the_entries_decide_the_die(api):
    reply = read(api, "1. a\n2. b\n\nInn (d6)\n1. c\n2. d\nINN\n1. e\n2. f\n\nis...\n1. g\n2. h\n\nis...\n1. i\n2. j")
    assert [one["name"] for one in reply["tables"]] == ["Table 1", "Inn", "INN 2", "is...", "is 2..."]
    assert reply["notes"] == ["Inn, on line 5, names a d6, but its entries are those of a d2."]


@pytest.mark.parametrize(
    ("broken", "noted"),
    [
        ("1. a\n2. b\n4. c", "on line 7, no entry has 3"),
        ("1 a\n2 b\n4 c\n5 d", "on line 7, no entry has 3"),
        ("1-3. a\n3-6. b", "on line 6, two entries have 3"),
        ("|1|a|4|c|\n|2|b|5|d|", "on line 5, no entry has 3"),
        ("d8+d12\n2-10. a\n11-20. b", "of one size"),
        ("- alone", "Line 5 begins no table"),
        ("fog\nrain\nhail\nsun", "from line 5 are no table"),
        ("1.\n2.", "its entries are blank"),
        ("1. a\n2. " + "b" * 5001, "over 5,000 characters"),
        ("- a\n" * 1001, "past 1,000 entries"),
    ],
    ids=range(10),
)
def test_what_gives_no_table_is_named_with_its_line(api, broken, noted):
    reply = read(api, f"1. x\n2. y\n\n# Broken\n{broken}")
    assert len(reply["tables"]) == 1
    assert noted in reply["notes"][0]


def test_a_text_with_no_table_or_too_many(api):
    assert api.post("/tables/read", {"text": "Only a sentence."}).problem == (409, "no_table")
    assert "no entry has 2" in api.post("/tables/read", {"text": "1. a\n3. b"}).json["detail"]
    assert len(read(api, "1. a\n2. b\n" * 200)["tables"]) == 200
    assert api.post("/tables/read", {"text": "1. a\n2. b\n" * 201}).problem == (409, "too_many_tables")


def test_the_most_that_can_be_read_can_be_rolled(api):
    assert len(read(api, ("# T\n" + "- a\n" * 1000) * 15)["tables"]) == 15
    assert api.post("/tables/read", {"text": ("# T\n" + "- a\n" * 1000) * 18}).problem == (409, "too_many_tables")


def test_obsidians_ids_become_names(api):
    text = "1. `dice: [[Beasts#^x1]]`\n2. `dice: [[Other#^gone]]`\n\n# Beast\n1. fox\n2. owl\n^x1"
    assert entries(read(api, text)["tables"][0]) == [(1, 1, "[Beast]"), (2, 2, "`dice: [[Other#^gone]]`")]


PIECES = [
    "1. ",
    "2. ",
    "3-6 ",
    "00",
    "0",
    "6+",
    "<2",
    "- ",
    "|",
    "|-|",
    "\t",
    "\n",
    "\n",
    "\n\n",
    "# ",
    "d6",
    "1",
    "2",
    "a",
    "  ",
    "^a",
]


@settings(max_examples=draws(400))
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.booleans())
def test_whatever_is_read_can_be_rolled(api, pieces, split):
    read(api, "1. x\n2. y\n# Next\n" + "".join(pieces), split_columns=split)


@pytest.mark.parametrize(
    ("text", "die", "first", "note"),
    [
        ("1\tGoblin\t7\t15\tclub\n2\tOrc\t15\t13\taxe\n3\tOgre\t59\t11\tlog", "d3", "Goblin; 7; 15; club", "columns"),
        ("|Item|Cost|\n|-|-|\n|rope|1|\n|lamp|5|\n|tent|20|", "d3", "Item: rope; Cost: 1", "columns"),
        ("|d6|Met|\n|-|-|\n|Nat 1|dragon|\n|2-3|b|\n|4|c|\n|5-6|d|", "2d3", "b", "line 3 is left out"),
        ("2 or less: a\n3-11: b\n12+: c", "2d6", "a", "open range"),
        ("6 or less: a\n7-9: b\n10+: c", "d10", "a", "open range"),
        ("1. fog\t3. sun\n2. rain\t4. hail", "d2", "fog 3. sun", "two entries on each line"),
        ("# Weather\n1. a\n2. b\n# Names\nAnn\nBob\nCy", "d2", "a", "from line 5 are no table"),
        ("# Weather\n1. a\n2. b\n# Names\nAnn\n\nBob\n\nCy", "d2", "a", "from line 5 are no table"),
        ("<0. a\n<0. b\n# Next\n1. c\n2. d", "d2", "c", "line 1 is no table"),
    ],
)
def test_what_may_have_been_meant_otherwise_gets_a_note(api, text, die, first, note):
    reply = read(api, text)
    assert [(one["die"], one["entries"][0]["text"]) for one in reply["tables"]] == [(die, first)]
    assert note in " ".join(reply["notes"])


NUMBERS_AND_WORDS = st.sampled_from(["1", "2", "3", "4-6", "<0", "7+", "", "a", "d6"])


@settings(max_examples=draws(400))
@given(st.lists(st.lists(NUMBERS_AND_WORDS, min_size=2, max_size=7), min_size=2, max_size=5), st.booleans())
def test_any_grid_of_numbers_and_words_is_read_or_noted(api, rows, has_a_rule):
    lines = [f"|{'|'.join(row)}|" for row in rows]
    read(api, "\n".join(["1. x", "2. y", "# Next", lines[0], *["|-|-|"] * has_a_rule, *lines[1:]]))
