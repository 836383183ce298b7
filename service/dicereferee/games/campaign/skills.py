"""What a character can roll, and what it would cost to improve."""

from typing import Annotated

from dicereferee.engine.seats import GM
from dicereferee.games.campaign.books import Character
from dicereferee.rules.valiant.sheets import improving
from dicereferee.rules.valiant.skills import ATTRIBUTES, skill_key
from dicereferee.rules.value import Value, about


class SkillCost(Value, frozen=True):
    name: str
    code: str
    on_sheet: bool
    cost: Annotated[int, about("Of one more pip, in Character Points.")]
    improvable: Annotated[bool, about("Whether you may improve it now, and there are the points.")]


def skills_of(character: Character, seat: str) -> list[SkillCost]:
    sheet, skills = character.sheet, []
    for name, code in improving.codes_of(sheet).items():
        cost, may = (
            improving.cost_of(sheet, name),
            seat == GM or skill_key(name) not in (*ATTRIBUTES, *character.improved),
        )
        can = may and not character.in_fight and cost <= (sheet.character_points or 0)
        skills.append(SkillCost(name, str(code), name in sheet.skills or name in sheet.attributes, cost, can))
    return skills
