"""The fields that every game's view has, as the API's reference describes them."""

from datetime import UTC, datetime
from typing import Annotated

from dicereferee.engine.game import Game, S
from dicereferee.rules.value import about

Version = Annotated[int, about("Rises by one with each change.")]
Headline = Annotated[str, about("A plain line that is the same for every seat, and safe in public chat.")]
Seeded = Annotated[bool, about("True if the game was created with a seed.")]
# Optional, as any field that a view gains has to be: a retry is answered with the reply that was stored.
ExpiresAt = Annotated[datetime | None, about("When the game is forgotten, unless it changes before then.")]
Deadline = Annotated[datetime | None, about("For the next move. The clock waits for every player to show up.")]
ProofRoot = Annotated[str | None, about("In a provable game. Keep it, and only then choose your entropy.")]
ProofSeals = Annotated[
    list[str] | None, about("Every player's seal, once they are fixed. Keep them, and only then send your entropy.")
]
RematchId = Annotated[str | None, about("The game that follows this one, once someone has asked for it.")]
METADATA = "Strings of your own, such as actor ids or a channel. Every seat sees them."
Metadata = Annotated[dict[str, str] | None, about(METADATA)]


def expiry(game: Game[S]) -> datetime | None:
    return moment(game.expires_at) if game.expires else None


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
