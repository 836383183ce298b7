"""What a store promises. One test suite holds Redis and SQLite to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

# A deleted game's id stays taken this long, so that a late retry of its creation cannot bring it back.
TOMBSTONE_SECONDS = 600
# The `expires_at` of a game that is kept for good: later than any other.
NEVER = 2**40


class StoreDown(Exception):
    """The store is unreachable or full. A write may or may not have been made."""


class StoreUnfit(StoreDown):
    """The store answers, but cannot take a move. The message names the cause and its cure, and holds no secret."""


class Stored(Struct, frozen=True):
    """A game is one document, which every change replaces, and named parts, which a change may leave alone."""

    # The id of the last commit.
    head: str
    document: bytes
    parts: Mapping[str, bytes]


class Commit(Struct, frozen=True):
    id: str
    game_id: str
    # The head that the change was made from; empty for a new game.
    parent: str
    document: bytes
    # An empty one is deleted.
    parts: Mapping[str, bytes]
    # In seconds since the epoch.
    expires_at: int


class Audit(Struct, frozen=True):
    """Each entry is a sentence, and holds no secret."""

    # Settings under which games can be lost, with their cure.
    risks: list[str] = []
    # What could not be checked.
    doubts: list[str] = []


# Called with a game's id and its new head and document, or with None when the game has to be read again.
Wake = Callable[[str, Stored | None], None]


class Listener(Protocol):
    def follow(self, game_id: str) -> None:
        """Start waking for this game. The first wake-up is a None, once no later change can be missed."""

    def unfollow(self, game_id: str) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    """Nothing that a call returns, and no wake-up, rests on a write that a failover could still undo."""

    name: str

    def load(self, game_id: str, parts: Sequence[str] = ()) -> Stored | None:
        """The game with those of its parts. One that it lacks is empty."""

    def commit(self, commit: Commit) -> bool:
        """Write all of it or nothing. False if the head is not its parent, which a lost reply can also cause."""

    def delete(self, game_id: str) -> None: ...

    def ids(self, prefix: str) -> list[str]:
        """Those of the games whose ids begin so, and perhaps of some just deleted. It is slow: for operators."""

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        """Keep `value` under `name` unless something is there already, and return what is there."""

    def count(self, name: str, seconds: int, amount: int = 1) -> tuple[int, float]:
        """Add to a counter that lasts `seconds`. Returns the count and the seconds it has left."""

    def listen(self, wake: Wake) -> Listener: ...

    def check(self) -> None:
        """Does all that a move needs of the store."""

    def audit(self) -> Audit:
        """Looks at how the store is set up."""

    def close(self) -> None: ...
