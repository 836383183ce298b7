"""Ids in paths and bodies. None of them can match a word like `declare`."""

from typing import Any, ClassVar

from werkzeug.routing import BaseConverter, ValidationError

from dicereferee.api.fields import Text
from dicereferee.rules.warriors import WARRIORS

EXAMPLE_MELEE_ID = "m_5f0c2a9e41b7d3688c1e07a4b92d6f13"
EXAMPLE_ENCOUNTER_ID = "e_c41d9b7702e6f58a3b0d6e1f94a7c285"


def game_id_field(prefix: str) -> Text:
    expected = f"Must be the id that its creation returned: {prefix}_ and 32 hex digits."
    return Text(most=40, pattern=f"^{prefix}_[0-9a-f]{{32}}$", expected=expected, required=True)


class MeleeId(BaseConverter):
    regex = "m_[0-9a-f]{32}"
    json_schema: ClassVar[dict[str, Any]] = game_id_field("m").json_schema


class EncounterId(BaseConverter):
    regex = "e_[0-9a-f]{32}"
    json_schema: ClassVar[dict[str, Any]] = game_id_field("e").json_schema


class WarriorId(BaseConverter):
    regex = "[1-9][0-9]{0,4}"
    json_schema: ClassVar[dict[str, Any]] = {"type": "integer", "minimum": 1, "maximum": WARRIORS}

    def to_python(self, value: str) -> int:
        if int(value) > WARRIORS:
            raise ValidationError
        return int(value)


CONVERTERS: dict[str, type[BaseConverter]] = {"melee_id": MeleeId, "encounter_id": EncounterId, "warrior_id": WarriorId}
