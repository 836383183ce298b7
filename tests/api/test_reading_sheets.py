import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.contract import validator
from tests.support.effort import draws

BLOCKS = (Path(__file__).parents[1] / "cases/stat_blocks.txt").read_text()
PLAIN = "Guard: Agility 3D, dodge 4D, Physique 2D+1, Acumen 2D. Move: 8. Body Points: 12. Equipment: spear; 2 torches."


def read(api, text):
    return api.post("/sheets/read", {"text": text})


def figures(sheet, *names):
    return [tuple(item.get(name) for name in ("name", *names)) for item in sheet["items"]]


@pytest.fixture(scope="module")
def three(api):
    return read(api, BLOCKS).ok


def test_a_block_from_a_pdf(three):
    warden = three["sheets"][0]
    codes = zip(
        ("agility", "coordination", "physique", "intellect", "acumen", "charisma"),
        ["2D+1", "2D", "3D", "3D", "2D", "2D"],
        strict=True,
    )
    assert warden["attributes"] == dict(codes)
    assert warden["skills"] == {
        "dodge": "3D",
        "marksmanship: crossbow": "4D",
        "lifting": "4D",
        "reading/writing": "2D+2",
        "know-how": "3D",
    }
    assert [warden[name] for name in ("name", "body_points", "move", "fate_points", "character_points", "purse")] == [
        "Lamp Warden",
        14,
        10,
        0,
        2,
        "3 gold",
    ]
    assert figures(warden, "quantity", "id", "damage", "adds_strength", "soak") == [
        ("light crossbow", 1, "light_crossbow", "4D", False, None),
        ("bolts", 12, "bolt", None, None, None),
        ("cosh", 1, None, "+1D+1", True, None),
        ("hard leather armor", 1, "hard_leather", None, None, "1D+1"),
        ("rope, hemp", 1, "hemp_rope", None, None, None),
        ("tally stick", 1, None, None, None, None),
    ]
    assert (warden["notes"], "strength_damage" in warden) == (["Wound levels: 2"], False)
    assert "Lamp Warden: the printed Strength Damage is 3D, but the house rules make it 2D." in three["notes"]
    assert any("reading/writing below the attribute" in note for note in three["notes"])


def test_a_creature_in_markdown(three):
    swift = three["sheets"][1]
    assert (swift["name"], swift["move"], swift["skills"]) == (
        "Cave Swift (Brown, Pale)",
        24,
        {"fighting": "4D", "flying": "4D+1"},
    )
    assert figures(swift, "kind", "damage", "skill", "soak") == [
        ("beak", "weapon", "+1D", "fighting", None),
        ("stiff feathers", "armor", None, None, "+1"),
    ]
    for words in ("finds its way", "6 (hopping)", "beak: dives from above", "sees in the dark"):
        assert any(words in note for note in swift["notes"]), words
    assert not any("Swift" in note and "Strength" in note for note in three["notes"])


def test_skills_as_bonuses(three):
    smuggler = three["sheets"][2]
    assert smuggler["skills"] == {
        "dodge": "4D",
        "melee combat": "4D+2",
        "melee combat: knives": "5D",
        "stamina": "4D+1",
        "survival": "3D+2",
    }
    assert figures(smuggler, "damage", "soak", "stowed") == [
        ("bone and hide armor", None, "1D", None),
        ("buckler", None, "+2", True),
        ("gaff", "+1D+2", None, None),
    ]
    assert smuggler["notes"] == ["Disadvantages: Debt (R2), owes the harbour master"]
    assert any("Smuggler: most skills are below" in note for note in three["notes"])


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace(". ", ".\r\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(": ", ":\n").replace(", ", ",\n"),
        lambda text: "\ufeff> " + text.replace("Move:", "**Move:**").replace("Agility", "__Agility:__"),
        lambda text: (
            text.replace("Physique", "Phy\u00adsique")
            .replace("Body Points", "Body\nPoints")
            .replace("Equipment", "Equip-\nment")
        ),
        lambda text: text.replace("2D+1", "2d6 + 1").replace("Body Points:", "BODY POINTS"),
        lambda text: "- " + text.replace(". ", "\n- ").replace("; ", "\n- "),
    ],
    ids=["lines", "hard spaces", "wrapped", "quoted markdown", "broken words", "other spellings", "bullets"],
)
def test_the_form_in_which_it_was_pasted_changes_nothing(api, retype):
    assert read(api, retype(PLAIN)).ok == read(api, PLAIN).ok


def test_blocks_on_one_line_and_an_attribute_in_passing(api):
    second = PLAIN.replace("Guard", "Ogre") + " Special Abilities: rage (has Physique 6D for a round)."
    assert [(one["name"], len(one["items"])) for one in read(api, f"{PLAIN} {second}").ok["sheets"]] == [
        ("Guard", 2),
        ("Ogre", 2),
    ]


def test_lifting_below_physique_is_a_bonus(api):
    reply = read(api, PLAIN.replace("2D+1,", "2D+1, lifting 1D, running 3D,")).ok
    assert (reply["sheets"][0]["skills"]["lifting"], "lifting cannot be below" in reply["notes"][0]) == ("3D+1", True)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "no_stat_block", "no attributes"),
        ("Once upon a time. Body Points: 9", "no_stat_block", "no attributes"),
        (
            "Ghost: Agility 3D, Acumen 4D. Move: 12.",
            "body_points_missing",
            "Ghost's stat block has no body points",
        ),
        (PLAIN + "; torch" * 600, "sheet_full", "500 lines"),
        (PLAIN + " Notes: " + "very " * 5000, "stat_block_too_long", "20,000"),
        ("A: Agility 1D. Body Points: 1\n" * 1001, "too_many_stat_blocks", "1,000"),
    ],
    ids=range(6),
)
def test_what_is_missing_or_too_much_is_named(api, text, code, words):
    reply = read(api, text)
    assert (reply.problem, words in reply.json["detail"]) == ((409, code), True)


PIECE = st.sampled_from(
    [*BLOCKS.split(), *"()[],;.:+-\n\t½", "99D+99", "0", "99999", "x", "dodge", "Magic 2D"]
) | st.text(max_size=4)


@pytest.mark.slow
@settings(max_examples=draws(300))
@given(st.lists(st.tuples(st.integers(0, len(BLOCKS)), st.integers(0, 12), PIECE), max_size=12))
def test_whatever_is_read_from_a_mangled_text_is_a_sheet_that_the_other_routes_take(api, changes):
    text = BLOCKS
    for place, cut, piece in changes:
        text = text[:place] + piece + text[place + cut :]
    # The whole block at the end sees to it that the text is never refused. A NUL is no part of any text.
    sheets = read(api, text.replace("\0", "") + "\n\nBirch: Agility 3D, Acumen 2D, Physique 2D. Body Points: 9.").ok[
        "sheets"
    ]
    assert (sheets[-1]["name"], sheets[-1]["body_points"]) == ("Birch", 9)
    assert len(sheets) > 1 or len(changes) > 3, "A few changes cannot spoil every block."
    for sheet in sheets:
        validator("Sheet").validate(sheet)
        assert api.post("/equipment/upkeep", {"sheet": sheet, "events": []}).ok


A = "Agility 3D, dodge 4D, Coordination 2D, Physique 3D, Intellect 2D, Acumen 2D, Charisma 2D."
BODY = "Body Points: 15"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"Name: Elara\nOccupation: Bard\nAge: 120\n{A} {BODY}", "Elara"),
        (f"Elara\nOccupation: Bard\nAge: 120\n{A} {BODY}", "Elara"),
        (f"Orc\nAttributes: {A}\n{BODY}", "Orc"),
        (f"## Aldric\n\nHuman Knight\n\n### Attributes\n\n{A}\n{BODY}", "Aldric"),
        (f"He leads his\ntribe. Orc Chief: {A} {BODY}", "Orc Chief"),
        (f"Capt. Orc: {A} {BODY}", "Capt. Orc"),
        (f"Orc\n{BODY}\n{A}", "Orc"),
        (f"Orc: {BODY}. {A}", "Orc"),
        ("**Orc**\n\n| Stat | Value |\n|---|---|\n| Agility | 3D |\n| dodge | 4D |\n| Body Points | 15 |", "Orc"),
        ("Orc\n\n| Agility | Acumen | Body Points |\n|:-:|:-:|:-:|\n| 3D | 2D | 15 |", "Orc"),
    ],
)
def test_each_layout_gives_every_block_its_own_name_and_body_points(api, text, name):
    second = text.replace(name, "Troll").replace("15", "40")
    sheets = read(api, f"{text}\n\n{second}").ok["sheets"]
    assert [(one["name"], one["body_points"], one["attributes"]["agility"]) for one in sheets] == [
        (name, 15, "3D"),
        ("Troll", 40, "3D"),
    ]


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Agility 2D, Acumen 2D, Charisma 5D\nSkills: dodge 3D, search 3D", {"dodge": "3D", "search": "3D"}),
        ("Agility 4D, Charisma 1D\n\n### Skills\n- dodge +1\n- riding +2", {"dodge": "4D+1", "riding": "4D+2"}),
        (
            "Agility 3D, dodge +1D, Coordination 1D, throwing +2D, pilotry +1D",
            {"dodge": "4D", "throwing": "3D", "pilotry": "2D"},
        ),
    ],
)
def test_a_skill_is_compared_with_its_own_attribute(api, text, skills):
    assert read(api, f"Orc\n{text}\n{BODY}").ok["sheets"][0]["skills"] == skills


@pytest.mark.parametrize(
    ("belongings", "items"),
    [
        ("Equipment: short bow and 20 arrows (damage +1D+2)", "1 short_bow +1D+2, 20 arrow"),
        ("Equipment: light crossbow with 10 quarrels", "1 light_crossbow, 10 bolt"),
        ("Equipment: long bow; quiver of 20 arrows", "1 long_bow, 1 quiver, 20 arrow"),
        ("Equipment: long bow and a quiver (20 arrows)", "1 long_bow, 1 quiver, 20 arrow"),
        (
            "Equipment: 20 arrows (+1); ball and chain; mace and buckler",
            "20 arrow, 1 ball_and_chain, 1 mace, 1 buckler",
        ),
        ("Equipment:\n- mace\n- 1,000 gold\n- Tent, two-person\n- 2 dozen arrows", "1 mace, 1 tent, 24 arrow"),
        ("### Equipment\n* mace\n\n* chain mail\n\nOrcs raid farms, mostly at night", "1 mace, 1 chain_mail"),
        ("Equipment: 2 lbs. cheese; mace.", "1 2 lbs. cheese, 1 mace"),
        ("Equipment: hard leather (Armor: +1D+2)", "1 hard_leather soaks 1D+2"),
        ("Equipment: small\nshield\ndagger\n(damage +2D)", "1 small_shield, 1 dagger +2D"),
        ("Equipment: 2 daggers (damage +1D each); sap (Strength Damage +2D)", "2 dagger +1D, 1 sap +2D"),
        ("Equipment: breastplate (+2D+1); gambeson +1D", "1 breastplate soaks 2D+1, 1 gambeson soaks 1D"),
        ("Armor: odd thing (+1D)", "1 odd thing soaks 1D"),
        ("Natural Abilities: bite (+2D); keen nose (+1D); thick hide (+2)", "1 bite +2D, 1 thick hide soaks +2"),
        ("Equipment: Rations, 5 days; Rations (3 days) x2; Arrows (bundle of 20)", "5 rations, 6 rations, 20 arrow"),
    ],
)
def test_belongings_as_they_are_listed(api, belongings, items):
    def in_short(item):
        figure = f" {item['damage']}" if "damage" in item else f" soaks {item['soak']}" if "soak" in item else ""
        return f"{item['quantity']} {item.get('id', item['name'])}{figure}"

    assert ", ".join(map(in_short, read(api, f"Orc: {A} {BODY}.\n{belongings}").ok["sheets"][0]["items"])) == items


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("1,000 arrows", ("arrow", 1000)),
        ("• 2 torches", ("torch", 2)),
        ("Rations, 5 days", ("rations", 5)),
        ("Dagger E (4 S)", ("dagger", 1)),
        ("Tent, two-person M (7 G)", ("tent", 1)),
        ("Dagger, large kitchen knife, stiletto", ("dagger", 1)),
    ],
)
def test_a_row_that_is_copied_whole(api, name, line):
    (item,) = api.post("/equipment/upkeep", {"items": [{"name": name}], "events": []}).ok["items"]
    assert (item.get("id"), item["quantity"]) == line


def test_accents_are_never_normalised_in_one_long_run(api, monkeypatch):
    """Sorting them is quadratic, and 130,000 would outlast the worker's timeout."""
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    text = "Guard: Agility 3D, Physique 3D. Body Points: 14.\n" + "\u0301" * 65_000 + "\u0316" * 65_000
    assert api.post("/sheets/read", raw=json.dumps({"text": text}, ensure_ascii=False).encode()).status in (200, 409)
    assert 0 < max(lengths) <= 200


@pytest.mark.parametrize(
    ("damaged", "noted"),
    [
        ("Orc: Agility 3D,\nstealth 30, Acumen 2D.\nBody Points: 9", 'line 2, "stealth 30" is read as 3D'),
        ("Orc: Agility 3D, dodge ?D, Acumen 2D.\nBody Points: 9", 'line 1, "dodge ?D"'),
        ("Orc: Agility 3D+l, Acumen 2D.\nBody Points: 9", 'line 1, "3D+l" is read as 3D+1'),
        ("Orc: Agility 3D, Acumen\nCAVES 7\n2D.\nBody Points: 9", 'line 1, "Acumen CAVES 7 2D"'),
        ("Orc: Agility 3D, Acumen 2D.\nBody Points: 9. Equiprnent: mace (damage +1D)", 'line 2, "Equiprnent: mace (d'),
        ("Orc: Agility 3D, Acumen 2D.\nBody Points: 9. Gear: mace (damage +?D)", "takes the catalog's"),
        ("Orc: Agility 3D, Acumen 2D.\nBody Points: 9\nFunds 3D", 'line 3, "Funds 3D"'),
        ("Orc: Agility 3D, Acumen 2D.\nBody Points: 9\nNatural Armor (R2), tough", 'line 3, "Natural Armor (R2)"'),
        ("Raiders\nOrc\nAgility 3D, Acumen 2D.\nBody Points: 9", '"Raiders" could also be the name'),
    ],
)
def test_what_is_guessed_or_not_read_is_quoted_with_its_block_and_line(api, damaged, noted):
    assert any(note.startswith("Orc: ") and noted in note for note in read(api, damaged).ok["notes"])


@pytest.mark.parametrize(
    "table",
    [
        "Name   Agility  Physique  Acumen  Body Points\nOrc    3D       4D        2D      15",
        "Agility  Physique  Acumen\n3D       4D        2D\nBody Points: 15",
        "          Orc   Troll\nAgility   3D    2D\nPhysique  4D    6D\nAcumen    2D    1D\nBody Points 15  40",
        "Orc            Troll\nAgility 3D     Agility 2D\nPhysique 4D    Physique 6D\nBody Points 15   Body Points 40",
    ],
)
def test_a_table_in_plain_text_is_skipped_and_never_guessed_at(api, table):
    reply = read(api, f"{PLAIN}\n\n{table}").ok
    assert (reply["sheets"], "is a table" in reply["skipped"][0]["detail"]) == (read(api, PLAIN).ok["sheets"], True)


def test_a_markdown_table_gives_a_sheet_for_each_row(api):
    table = "| Name | Agility | Acumen | Body Points |\n|---|---|---|---|\n| Orc | 3D | 2D | 15 |\n| Rat | 4D | | 2 |"
    assert [(one["name"], one["attributes"], one["body_points"]) for one in read(api, table).ok["sheets"]] == [
        ("Orc", {"agility": "3D", "acumen": "2D"}, 15),
        ("Rat", {"agility": "4D"}, 2),
    ]


def test_a_chapter_of_prose_after_a_block_is_cut_short_with_a_note(api):
    reply = read(api, PLAIN + "\n" + "And so they went on down the road.\n" * 1000).ok
    assert (reply["sheets"][0]["body_points"], "is too long, and is not read" in reply["notes"][0]) == (12, True)


NAMELESS = "Agility 3D, Physique 3D, Acumen 2D. Body Points: 20."


@pytest.mark.parametrize(
    ("text", "name", "noted"),
    [
        (f"**The Game**\n\n+---+\n| Character Name: Giant |\n+---+\n\n{NAMELESS}", "Giant", None),
        (f"NAMO\nHe dreams. He makes ready for\nthe strangers, whom he\nfears.\n{NAMELESS}", "NAMO", "could also be"),
        (
            f"74 \u2022 Chapter Three\nHe fights with a serpent.\n{NAMELESS}",
            "74 \u2022 Chapter Three",
            "may be only prose",
        ),
        (f"Eel: {NAMELESS.replace('Agility 3D', 'Agility SD')}", "Eel", '"SD" is read as 5D'),
        (f"Eel\n{NAMELESS.replace('Physique 3D', 'Physique ?D')}", "Eel", "Physique has no figure that can be read"),
        (f"Dog: {NAMELESS.replace('20', '1S')}", "Dog", '"1S" is read as body points of 1'),
        (f"Dog: {NAMELESS} Move: xO.", "Dog", '"Move: xO" could not all be read'),
        (f"Gnome: {NAMELESS}\n\n# Reptiles\n\nNatural Armor: Scales, +1D", "Gnome", 'under the heading "Reptiles"'),
    ],
)
def test_what_a_scanner_or_a_layout_leaves_in_doubt_is_noted(api, text, name, noted):
    reply = api.post("/sheets/read", {"text": text}).ok
    assert [sheet["name"] for sheet in reply["sheets"]] == [name]
    assert noted in " ".join(reply["notes"]) if noted else reply["notes"] == []


def test_a_grid_whose_columns_run_downwards_is_skipped(api):
    grid = "Giant\n\n| Agility 3D | Acumen 2D |\n| stealth +4D | Advantages: size |\n| Physique 5D | Body Points 26 |"
    reply = api.post("/sheets/read", {"text": f"{grid}\n\nOrc: {NAMELESS}"}).ok
    assert ([one["name"] for one in reply["sheets"]], [one["name"] for one in reply["skipped"]]) == (["Orc"], ["Giant"])


def test_an_attribute_that_is_cut_off_from_its_figure_is_no_crash(api):
    reply = read(api, "Orc: Agility 3D. Body Points: 9. Intellect\n\n(2D+2):\n\nAgility 3D, Acumen 2D").ok
    assert [one["name"] for one in reply["sheets"]] == ["Orc"]
    assert [one["line"] for one in reply["skipped"]] == [1, 3]
