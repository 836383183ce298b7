"""A game as it is stored, and what each kind of game has to supply."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import msgspec

from dicereferee.play.errors import StoreDown
from dicereferee.play.seats import Seat
from dicereferee.rules.value import Value

S = TypeVar("S")

# Raise this when a stored field changes its name, meaning or default, and migrate in `Kind.read`.
FORMAT = 1
_OPENING = b'{"format":%d,' % FORMAT


class Game(Value, Generic[S], frozen=True):
    format: int
    id: str
    version: int
    seats: dict[str, Seat]
    salt: str
    state: S
    seed: str | None = None
    metadata: dict[str, str] | None = None
    turn_seconds: int | None = None
    # In seconds since the epoch.
    deadline: float | None = None


class Step(NamedTuple, Generic[S]):
    """What a move leads to."""

    state: S
    history: Sequence[Value] = ()
    # The slot in which to keep the game as it was before the move.
    snapshot: int | None = None


class Kind(ABC, Generic[S]):
    noun: str
    prefix: str
    decoder: msgspec.json.Decoder[Game[S]]

    @abstractmethod
    def view(self, game: Game[S], seat: str) -> Value:
        """All that this seat may know. Nothing else about a game leaves the server."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    def missed_move(self, game: Game[S]) -> Step[S]:
        """The move made for a player whose deadline has passed. With none, the game stays as it is."""
        return Step(game.state)

    def read(self, document: bytes) -> Game[S]:
        # During a rolling upgrade, an old worker must not drop the fields that it does not know.
        if not document.startswith(_OPENING):
            raise StoreDown(f"This {self.noun} was stored by a newer release.")
        return self.decoder.decode(document)
