"""Sheets as a GM keeps them in a word processor, Obsidian or a spreadsheet."""

import pytest

FIGURES = "Agility 3D, dodge 4D, Physique 3D, Acumen 2D"
TOP = f"Ysolde\n{FIGURES}\nBody Points: 12/30\n"
THINGS = "Equipment: long sword, 5 torches"


def read(api, text):
    reply = api.post("/sheets/read", {"text": text}).ok
    (sheet,) = reply["sheets"]
    return sheet, reply["notes"]


@pytest.mark.parametrize(
    "text",
    [
        TOP + "**Equipment** long sword, 5 torches",
        TOP + "**Equipment**\n\nlong sword, 5 torches",
        TOP + "Equipment - long sword, 5 torches",
        TOP + "Equipment long sword, 5 torches",
        TOP + "Possessions\tlong sword, 5 torches",
        TOP + "INVENTORY\n\u27a2 long sword\n\uf0b7\t5 torches",
        TOP + "Equipment:\n1. long sword\n2. 5 torches",
        f"Ysolde\n{FIGURES}\nBody Points: ~~24~~ 12/30\nGear:\n- long sword\n- ~~50 gold~~\n- 5 torches",
        TOP + "Gear\nlong sword\t1\ntorches\t5",
        TOP + "| Item | Qty |\n|-|-|\n| long sword | 1 |\n| torches | 5 |",
        f"Ysolde\n{FIGURES}\nCurrent BP: 12\nMax BP = 30\n{THINGS}",
        f"1. Ysolde: {FIGURES}. HP 12/30. {THINGS}",
        f"Name:\nYsolde\nAGILITY: 3D\no\tDodge: 4D\nPHYSIQUE: 3D\nACUMEN: 2D\nBODY POINTS \u2014 12/30\n{THINGS}",
        f"# Character Sheet\n**Name** Ysolde\n## Combat\n{FIGURES}\nBody Points: 12/30\n{THINGS}",
        "# Ysolde\n> [!info] Stats\n> **Agility** 3D\n> - [[Dodge]] 4D\n> **Physique** 3D\n> **Acumen** 2D\n"
        "> **Body Points**:: 12/30\n\n## Gear\n- [ ] [[Swords|long sword]]\n- [x] torches x5",
        f"---\nname: Ysolde\nagility: 3D\ndodge: 4D\nphysique: 3D\nacumen: 2D\nbody_points: 12/30\n---\n{THINGS}",
        "\tAgility\tDodge\tPhysique\tAcumen\tBP\tGear\nYsolde\t3D\t4D\t3D\t2D\t12/30\tlong sword, 5 torches",
    ],
)
def test_each_reads_as_the_plain_block_does(api, text):
    assert read(api, text) == read(api, TOP + THINGS)


@pytest.mark.parametrize(
    "text",
    [
        f"Tam\nPlayer: Lee Ash\nClass: thief\n{FIGURES}\nBody Points: 9\n",
        f"Name: Tam\tPlayer: Lee Ash\tClass: thief\n{FIGURES}\nBody Points: 9\n",
        "Name\tClass\tPlayer\tAgility\tAcumen\tBP\nTam\tthief\tLee Ash\t3D\t2D\t9\n",
    ],
)
def test_a_player_is_read_and_is_no_part_of_the_name(api, text):
    sheets = api.post("/sheets/read", {"text": text + text.replace("Tam", "Una")}).ok["sheets"]
    assert [(one["name"], one["player"], one["notes"]) for one in sheets] == [
        (name, "Lee Ash", ["Class: thief"]) for name in ("Tam", "Una")
    ]


def test_what_is_not_carried_or_no_longer_so_is_not_taken(api):
    text = "Ysolde\nAgility 3D, dodge 4D (was 3D+2)\nBP 9\nGear:\n- 3 torches\nLeft at the inn:\n- 200 gold"
    sheet, _ = read(api, text)
    assert (sheet["skills"], [one["name"] for one in sheet["items"]], "purse" in sheet) == (
        {"dodge": "4D"},
        ["torches"],
        False,
    )
    assert api.post("/sheets/read", {"text": text.replace("BP 9", "Body Points -3")}).status == 409


def test_a_blank_form_is_not_named_after_its_page(api):
    sheet, notes = read(api, f"# Character Sheet\nName: ______\n{FIGURES}\nBody Points: 20")
    assert (sheet["name"], notes) == ("Unnamed", ["Unnamed: no name stands before the attributes."])


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Stuff: long sword", '"Stuff" is kept as a note'),
        ("Equipment: dagger\n112\nMove: 10", 'dagger 112" could not all be read'),
        ("Equipment: dagger;\n112\narrows", "may be a page's number"),
        ("Equipment: cloak of\n7 winds and\n9 rains (lasts 3 days\nor 4)", "cloak of 7 winds"),
    ],
)
def test_what_is_in_doubt_is_noted_once(api, text, noted):
    assert sum(noted in note for note in read(api, TOP + text)[1] if "catalog" not in note) == 1


def test_a_suggestion_is_of_the_same_kind_of_thing(api):
    _, notes = read(api, TOP + "Equipment: ruby ring; rusty sword")
    assert ["Did you mean" in note for note in notes] == [False, True]


@pytest.mark.parametrize("path", ["/sheets/read", "/tables/read"])
def test_a_text_that_is_too_long_is_told_so_in_any_script(api, path):
    assert api.post(path, {"text": "\u00f6" * 262_001}).problem == (422, "invalid_request")
