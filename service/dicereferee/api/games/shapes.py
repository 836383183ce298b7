"""The parts of requests that every game shares."""

from typing import Annotated, Any

from dicereferee.api.common import seed_field
from dicereferee.api.http.fields import LARGEST_INTEGER, LIST_LENGTH, Flag, Table, Text, Whole
from dicereferee.api.http.shapes import Shape
from dicereferee.engine.game import id_pattern
from dicereferee.games.views import METADATA
from dicereferee.rules.value import Value, about

METADATA_ENTRIES = 16
METADATA_LENGTH = 500


def game_id_field(prefix: str) -> Text:
    expected = f"Must be the id that its creation returned: {prefix}_ and 32 hex digits."
    return Text(most=40, pattern=id_pattern(prefix), expected=expected, required=True)


class NewGameSchema(Shape):
    seed = seed_field("For tests: fixes every die. Each view then says `seeded`, but never shows the seed.")
    metadata = Table(Text(least=0, most=METADATA_LENGTH), METADATA, most=METADATA_ENTRIES)
    keep = Flag("Keep it for the full 30 days even if nobody moves, as for a game prepared for next week.")


class MoveSchema(Shape):
    version = Whole(0, LARGEST_INTEGER, "The version that the mover saw. If the game has moved on: 409.")

    def build(self, loaded: dict[str, Any]) -> object:
        # Which game is meant, and as of when, belongs to the call and not to the move.
        return super().build({name: value for name, value in loaded.items() if name not in ("version", "melee_id")})


class PlayerToInviteSchema(MoveSchema):
    player = Text("As on one of the combatants.", required=True)

    def build(self, loaded: dict[str, Any]) -> str:
        return str(loaded["player"])


NextAfter = Annotated[int | None, about("Send it as `after` for the next page. Absent on the last.")]


class Page(Value, frozen=True):
    after: Annotated[int, Whole(0, 10_000_000, "The number of the last line that you have. 0 by default.")] = 0
    limit: Annotated[int, Whole(1, LIST_LENGTH, "100 by default.")] = LIST_LENGTH
