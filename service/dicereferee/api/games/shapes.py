"""The parts of requests that every game shares."""

from typing import Annotated, Any, ClassVar

from dicereferee.api.common import seed_field
from dicereferee.api.http.fields import LARGEST_INTEGER, LIST_LENGTH, ByName, Flag, Text, WholeNumber
from dicereferee.api.http.shapes import Shape, T
from dicereferee.engine.game import id_pattern
from dicereferee.engine.seating import Reseating
from dicereferee.games.players import TokenHashes
from dicereferee.games.views import METADATA
from dicereferee.rules.proof import HASH_PATTERN
from dicereferee.rules.value import Value, about

METADATA_ENTRIES = 16
METADATA_LENGTH = 500


def game_id_field(prefix: str) -> Text:
    expected = f"Must be the id that its creation returned: {prefix}_ and 32 hex digits."
    return Text(most=40, pattern=id_pattern(prefix), expected=expected, required=True)


class NewGameSchema(Shape[T]):
    seed = seed_field("For tests: fixes every die. Each view then says `seeded`, but never shows the seed.")
    metadata = ByName(Text(least=0, most=METADATA_LENGTH), METADATA, most=METADATA_ENTRIES)
    keep = Flag("True by default. With false, it is forgotten after a day unless somebody moves.")


class MoveSchema(Shape[T]):
    of_the_call: ClassVar[tuple[str, ...]] = ("version",)

    version = WholeNumber(0, LARGEST_INTEGER, "The version that the mover saw. If the game has moved on: 409.")


def hash_field(about: str, required: bool = False) -> Text:
    expected = "Must be 64 lower-case hex digits."
    return Text(about, least=64, most=64, pattern=HASH_PATTERN, expected=expected, required=required)


OWN_TOKENS = """Seats for people who have made their own tokens: `own.` and 32 random hex digits.

    Give each token's SHA-256, which is no secret. Those seats are taken from the start, and the reply has no token or
    invitation for them. Not with `seed`.
    """
TOKEN_HASH = hash_field("The SHA-256 of the player's own token. It is seated at once, and the reply has no `invite`.")


class TokenHashesSchema(Shape[TokenHashes]):
    __doc__ = OWN_TOKENS

    gm = hash_field("The gm's.")
    players = ByName(hash_field("That player's."), "By the player's name. It overrules `invite_players`.")


class PlayerToInviteSchema(MoveSchema[Reseating]):
    player = Text("As on one of the combatants.", required=True)
    token_hash = TOKEN_HASH

    def build(self, loaded: dict[str, Any]) -> Reseating:
        return Reseating(loaded.pop("player"), **loaded)


NextAfter = Annotated[int | None, about("Send it as `after` for the next page. Absent on the last.")]


class Page(Value, frozen=True):
    after: int = 0
    limit: int = LIST_LENGTH


class PageSchema(Shape[Page]):
    after = WholeNumber(0, 10000000, "The number of the last line that you have. 0 by default.")
    limit = WholeNumber(1, LIST_LENGTH, "100 by default.")
