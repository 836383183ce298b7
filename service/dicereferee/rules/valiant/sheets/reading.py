"""Making a sheet of a stat block."""

import re
from textwrap import wrap

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import MOST_DICE, DieCode, read_code
from dicereferee.rules.valiant.sheets import sheet as sheets
from dicereferee.rules.valiant.sheets.belongings import Belongings
from dicereferee.rules.valiant.sheets.pasted_text import TITLE
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.valiant.sheets.stat_blocks import CODE, Block
from dicereferee.rules.valiant.skills import (
    ATTRIBUTES,
    attributes_for,
    broad_skill,
    own_code,
    skill_key,
    usual_spelling,
)
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import listed, spoken

# Far more than any character needs, and short enough to read without holding others up.
LONGEST_BLOCK = 20_000
_NUMBERS = {
    "body points": sheets.MOST_BODY_POINTS,
    "move": sheets.MOST_METERS,
    "character points": sheets.MOST_POINTS,
    "fate points": sheets.MOST_POINTS,
}
_PUNCTUATION = " ,;.:/\n"


def read(block: Block, notes: list[str]) -> Sheet:
    """What cannot be used goes to the sheet's own notes, and what had to be decided to `notes`."""
    return _Reading(block, notes).sheet()


class _Reading:
    def __init__(self, block: Block, notes: list[str]) -> None:
        self._block, self._notes = block, notes
        self._name = block.name[: sheets.NAME_LENGTH].strip() or "Unnamed"
        self._attributes: dict[str, str] = {}
        # Each skill's code as written, and the attribute that it is listed under.
        self._skills: dict[str, tuple[DieCode, str]] = {}
        self._signed: set[str] = set()
        self._numbers: dict[str, int] = {}
        self._unused: list[str] = []
        self._belongings = Belongings(self._decided, self._unused)

    def sheet(self) -> Sheet:
        if sum(len(label) + len(text) for label, text in self._block.sections) > LONGEST_BLOCK:
            detail = f"{spoken(self._name)}'s stat block runs to over {LONGEST_BLOCK:,} characters: cut its prose."
            raise Refusal("stat_block_too_long", detail)
        if not self._block.name:
            self._decided("no name stands before the attributes.")
        for label, text in self._block.sections:
            self._read_section(label, text)
        if "body points" not in self._numbers:
            detail = f"{spoken(self._name)}'s stat block has no body points: add a line such as `Body Points: 20`."
            raise Refusal("body_points_missing", detail)
        if "acumen" not in self._attributes:
            self._decided("there is no Acumen, so initiative and scouting will need the table's own totals.")
        sheet = Sheet(
            name=self._name,
            body_points=self._numbers["body points"],
            attributes=self._attributes,
            skills=self._totals(),
            move=self._numbers.get("move"),
            character_points=self._numbers.get("character points"),
            fate_points=self._numbers.get("fate points"),
            items=tuple(self._belongings.items),
            purse=self._belongings.purse,
        )
        self._compare_strength(sheet)
        return replace(sheets.settled(sheet, self._notes), notes=self._sheets_notes())

    def _decided(self, what: str) -> None:
        self._notes.append(spoken(f"{self._name}: {what}"))

    def _leave(self, label: str, text: str) -> None:
        if text := " ".join(text.split()).strip(_PUNCTUATION).removeprefix(TITLE):
            self._unused.append(f"{label.capitalize()}: {text}" if label else text)

    def _read_section(self, label: str, text: str) -> None:
        if label in ATTRIBUTES and label not in self._attributes and re.match(CODE, text):
            self._read_attribute(label, " ".join(text.split()))
        elif label in _NUMBERS and label not in self._numbers and (number := re.match("[0-9]{1,6}(?![0-9dD])", text)):
            self._read_number(label, int(number[0]), text[number.end() :])
        elif label != "strength damage" and not self._belongings.read(label, text):
            self._leave(label, text)

    def _read_number(self, label: str, number: int, rest: str) -> None:
        self._numbers[label] = min(number, _NUMBERS[label])
        same_line, _, below = rest.partition("\n")
        if number > _NUMBERS[label] or re.match(r" ?(\(|/ ?[0-9]|[-+])", same_line):
            self._decided(f"of {label} {number}{same_line[:60].rstrip(_PUNCTUATION)}, {self._numbers[label]} is taken.")
            self._leave(label, f"{number}{same_line}")
        else:
            self._leave("", same_line)
        self._leave("", below)

    def _read_attribute(self, attribute: str, text: str) -> None:
        _, own, *rest = re.split(f"({CODE})", text)
        self._attributes[attribute], last = str(read_code(own)), ""
        for words, code in zip(rest[::2], rest[1::2], strict=False):
            *before, name = re.split(r"[,;.](?![^(]{0,60}\))", words.rstrip(_PUNCTUATION))
            self._leave("", ",".join(before).strip(")"))
            name = name.strip(_PUNCTUATION).removeprefix("Skills: ")
            # As in "melee combat 3D (swords 4D)".
            name = f"{broad_skill(last)}: {name[1:]}" if name.startswith("(") and ")" not in name and last else name
            name = name.lstrip(") ")
            name = usual_spelling(name) if len(name) <= sheets.NAME_LENGTH else name
            if (
                not re.search(r"\w", name)
                or len(name) > sheets.NAME_LENGTH
                or own_code(dict.fromkeys(self._skills, "0D"), name)
            ):
                self._leave("", f"{name} {code}")
            else:
                self._skills[last := name] = read_code(code), self._attribute_of(name, attribute)
                self._signed |= {name} if code.startswith("+") else set()
            if len(self._skills) > sheets.MOST_SKILLS // 5:
                raise Refusal(
                    "sheet_full", f"{spoken(self._name)}'s stat block lists over {sheets.MOST_SKILLS // 5} skills."
                )
        self._leave("", rest[-1].strip(")"))

    def _attribute_of(self, skill: str, listed_under: str) -> str:
        """Skills may come in one list, after all the attributes."""
        usual = [name for name in attributes_for(skill) if name in self._attributes]
        return usual[0] if usual and listed_under not in usual else listed_under

    def _totals(self) -> dict[str, str]:
        under = {skill: read_code(self._attributes[attribute]) for skill, (_, attribute) in self._skills.items()}
        low = [skill for skill, (code, _) in self._skills.items() if code.in_pips < under[skill].in_pips]
        bonuses = []
        if 2 * len(low) > len(self._skills):
            bonuses = list(self._skills)
            self._decided("most skills are below their attributes, so all are read as bonuses and added to them.")
        elif self._skills and len(self._signed) == len(self._skills):
            bonuses = list(self._skills)
            self._decided("every skill has a +, so all are read as bonuses and added to their attributes.")
        physique = read_code(self._attributes.get("physique", "0D"))
        for skill in (skill for skill in self._skills if skill_key(skill) == "lifting"):
            under[skill] = physique
            if not bonuses and self._skills[skill][0].in_pips < physique.in_pips:
                bonuses = [skill]
                self._decided("lifting cannot be below Physique, so it is read as a bonus and added to it.")
        totals = {skill: str(code) for skill, (code, _) in self._skills.items()}
        for skill in sorted(bonuses, key=lambda skill: broad_skill(skill) != skill):
            broad = own_code(totals, broad_skill(skill)) if broad_skill(skill) != skill else None
            total = ((read_code(broad) if broad else under[skill]) + self._skills[skill][0]).carried()
            totals[skill] = str(DieCode(min(total.dice, MOST_DICE), max(total.pips, -MOST_DICE)))
        return totals

    def _compare_strength(self, sheet: Sheet) -> None:
        for text in (text for label, text in self._block.sections if label == "strength damage"):
            printed, physique = re.match(CODE, text), sheet.attribute("physique")
            self._leave("" if printed else "strength damage", text[printed.end() :] if printed else text)
            if (
                printed
                and physique
                and read_code(printed[0]) != (ours := weapons.strength(physique, None, sheet.lifting))
            ):
                self._decided(
                    f"the printed Strength Damage is {read_code(printed[0])}, but the house rules make it {ours}."
                )

    def _sheets_notes(self) -> tuple[str, ...]:
        # Many short remarks are run together, so that none is lost to the limit on their number.
        remarks = self._unused if len(self._unused) <= sheets.MOST_NOTES // 2 else [listed(self._unused)]
        return tuple(line for remark in remarks for line in wrap(remark, sheets.NOTE_LENGTH))[: sheets.MOST_NOTES]
