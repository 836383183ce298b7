"""A game between two moves."""

from collections.abc import Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from dicereferee.engine.seats import Seat
from dicereferee.rules.value import Value
from dicereferee.store.interface import NEVER


class State(Protocol):
    """A kind's own part of a game. Its phase is `finished` once it is over."""

    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=State)
# Of the stored form. Raise it whenever a stored field goes, or changes its meaning or default.
FORMAT = 3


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
    expires_at: int = 0
    rematch_id: str | None = None
    # The length of the log.
    lines: int = 0
    # All that is stored beside the document, if the kind has a cap on that.
    part_bytes: int = 0

    @property
    def is_over(self) -> bool:
        return self.state.phase == "finished"

    @property
    def expires(self) -> bool:
        return self.expires_at != NEVER

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline


class Step(Struct, Generic[S], frozen=True):
    """What a move leads to."""

    state: S
    log: Sequence[Value] = ()
    # Whether to keep the game as it was before the move; or how many of those kept games this step takes back.
    undoable: bool = False
    undone: int = 0
    # JSON that is kept beside the game, by name, because few moves need it. An empty one is deleted.
    parts: Mapping[str, bytes] | None = None


def id_pattern(prefix: str) -> str:
    return f"^{prefix}_[0-9a-f]{{32}}$"
