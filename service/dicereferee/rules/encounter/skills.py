"""Finding the die code for a skill on a sheet."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files

from dicereferee.rules import names

_BY_ATTRIBUTE = tomllib.loads((files("dicereferee.rules") / "data/skills.toml").read_text("utf-8"))
ATTRIBUTES = tuple(_BY_ATTRIBUTE)
_SAME_AS = {"melee": "meleecombat", "favour": "favor", "dodging": "dodge"}


@lru_cache(maxsize=4096)
def skill_key(skill: str) -> str:
    key = names.run_together(skill)
    return _SAME_AS.get(key, key)


_ATTRIBUTE_OF = {skill_key(skill): name for name, skills in _BY_ATTRIBUTE.items() for skill in (name, *skills)}


def own_code(skills: Mapping[str, str], skill: str) -> str | None:
    wanted = skill_key(skill)
    return next((code for name, code in skills.items() if skill_key(name) == wanted), None)


def attribute_for(skill: str) -> str | None:
    return _ATTRIBUTE_OF.get(skill_key(skill))
