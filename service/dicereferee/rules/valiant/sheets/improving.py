"""Character Points raising a skill or an attribute by a pip."""

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import MOST_DICE, DieCode
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.valiant.sheets.sheet import MOST_SKILLS, Sheet
from dicereferee.rules.valiant.skills import (
    ATTRIBUTES,
    BOOK_SKILLS,
    attributes_for,
    broad_skill,
    skill_key,
    usual_spelling,
)
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken

_FOR_AN_ATTRIBUTE = 10
_COST_DOUBLE = {"magic", "miracles"}


def cost_of(sheet: Sheet, name: str) -> int:
    dice = _as_it_stands(sheet, name).dice
    if skill_key(name) in ATTRIBUTES:
        return max(dice * _FOR_AN_ATTRIBUTE, 1)
    cost = dice * 2 if _COST_DOUBLE.intersection(attributes_for(name)) else dice
    return max((cost + 1) // 2 if broad_skill(name) != name else cost, 1)


def codes_of(sheet: Sheet) -> dict[str, DieCode]:
    """Of all that can be rolled or improved: the attributes, the sheet's skills, and the book's others."""
    known = set(map(skill_key, sheet.skills))
    learnable = [skill for skill in BOOK_SKILLS if skill not in known and sheet.attribute_behind(skill)]
    return {name: _as_it_stands(sheet, name) for name in (*sheet.attributes, *sheet.skills, *sorted(learnable))}


def improve(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    """The sheet, and a sentence that tells of the change."""
    key, before = skill_key(name), _as_it_stands(sheet, name)
    if key in ATTRIBUTES:
        name, attributes = key, sheet.attributes | {key: _raised(before)}
        rising = [skill for skill in sheet.skills if key in (sheet.attribute_behind(skill), skill_key(skill))]
    else:
        name = next(
            (skill for skill in sheet.skills if skill_key(skill) == key), usual_spelling(" ".join(name.split()))
        )
        attributes = sheet.attributes
        rising = [name, *(skill for skill in sheet.skills if skill_key(broad_skill(skill)) == key)]
    skills = sheet.skills | {skill: _raised(_as_it_stands(sheet, skill)) for skill in rising}
    if len(skills) > MOST_SKILLS:
        raise Refusal("sheet_full", f"A sheet holds at most {MOST_SKILLS} skills.")
    cost = cost_of(sheet, name)
    if cost > (held := sheet.character_points or 0):
        detail = f"Improving {spoken(name)} costs {counted(cost, 'Character Point')}, and {sheet} has {held}."
        raise Refusal("points_gone", detail)
    told = f"Improved: {spoken(name)} from {before} to {_raised(before)}, for {counted(cost, 'Character Point')}."
    return replace(sheet.after_spending(Roll(character_points=cost)), attributes=attributes, skills=skills), told


def _as_it_stands(sheet: Sheet, name: str) -> DieCode:
    """A new skill starts from its attribute, and a new specialisation from its skill."""
    if code := sheet.attribute(skill_key(name)) or sheet.code_for(name)[0]:
        return code
    if behind := attributes_for(name):
        raise Refusal(
            "attribute_missing", f"{sheet} has no {listed(behind, 'or')}, and so cannot learn {spoken(name)}."
        )
    detail = f"{spoken(name)} is neither in the book nor on {sheet}'s sheet: check its spelling, or put it there first."
    raise Refusal("unknown_skill", detail)


def _raised(code: DieCode) -> str:
    if (raised := (code + DieCode(0, 1)).carried()).dice > MOST_DICE:
        raise Refusal("too_many_dice", f"A code has at most {MOST_DICE} dice.")
    return str(raised)
