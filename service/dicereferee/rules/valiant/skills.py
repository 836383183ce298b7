"""Finding the die code for a skill on a sheet."""

import re
import tomllib
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files

from dicereferee.rules.valiant.goods import names

_BY_ATTRIBUTE = tomllib.loads((files(__package__) / "skills.toml").read_text("utf-8"))
ATTRIBUTES = tuple(_BY_ATTRIBUTE)
_SKILLS = [skill for name, skills in _BY_ATTRIBUTE.items() for skill in (name, *skills)]
BOOK_SKILLS = tuple(dict.fromkeys(skill for skills in _BY_ATTRIBUTE.values() for skill in skills))
_CALLED = {skill: skill for skill in _SKILLS} | {"melee": "melee combat", "favour": "favor", "dodging": "dodge"}
_BY_SPELLING = {
    spelling: skill for name, skill in _CALLED.items() for spelling in names.spellings(name, in_any_order=True)
}


@lru_cache(maxsize=4096)
def skill_key(skill: str) -> str:
    """Equal for two spellings of one skill."""
    return _BY_SPELLING.get(names.run_together(skill)) or names.key(skill)


def own_code(skills: Mapping[str, str], skill: str) -> str | None:
    wanted = skill_key(skill)
    return next((code for name, code in skills.items() if skill_key(name) == wanted), None)


def usual_spelling(skill: str) -> str:
    """The book's own, which also mends a word that a hyphen broke."""
    return _BY_SPELLING.get(names.run_together(skill), skill)


def broad_skill(skill: str) -> str:
    """Marksmanship, for the specialisation "marksmanship: crossbow" or "marksmanship (crossbow)"."""
    return re.split("[:(]", skill, maxsplit=1)[0].rstrip() or skill


@lru_cache(maxsize=4096)
def attributes_for(skill: str) -> list[str]:
    """Divination has two."""
    key = skill_key(broad_skill(skill))
    return [name for name, skills in _BY_ATTRIBUTE.items() if key in (name, *skills)]
