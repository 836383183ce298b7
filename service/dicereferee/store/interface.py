"""What a store promises. One test suite holds Redis and SQLite to it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

RECEIPTS_PER_SEAT = 32
# A deleted game's id stays taken this long, so that a late retry of its creation cannot bring it back.
TOMBSTONE_SECONDS = 600

# Called with a game's id and its new document, or with None when the game has to be read again.
Wake = Callable[[str, bytes | None], None]


class StoreDown(Exception):
    """The store is unreachable or full. A write may or may not have been made."""


class Stored(NamedTuple):
    head: str
    document: bytes
    receipt: bytes | None


class Commit(NamedTuple):
    id: str
    game_id: str
    # The head that the change was made from; empty for a new game.
    parent: str
    document: bytes
    seat: str
    receipt: bytes
    lifetime: int
    history: Sequence[bytes] = ()
    # A slot number and an earlier document to keep in it.
    snapshot: tuple[int, bytes] | None = None


class Listener(Protocol):
    def follow(self, game_id: str) -> None:
        """Start waking for this game. The first wake-up is a None, once no later change can be missed."""

    def unfollow(self, game_id: str) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    name: str

    def load(self, game_id: str, commit_id: str = "") -> Stored | None:
        """The game, with the receipt of `commit_id` if that is among its recent commits."""

    def commit(self, commit: Commit) -> bool:
        """Write all of it or nothing. True if it is stored, now or by an earlier try; False if it lost."""

    def history(self, game_id: str, start: int, count: int) -> list[bytes]: ...

    def snapshot(self, game_id: str, slot: int) -> bytes | None: ...

    def delete(self, game_id: str) -> None: ...

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        """Keep `value` under `name` unless something is there already, and return what is there."""

    def count(self, name: str, seconds: int) -> tuple[int, float]:
        """Add one to a counter that lasts `seconds`. Returns the count and the seconds it has left."""

    def listen(self, wake: Wake) -> Listener: ...

    def ping(self) -> None: ...

    def warnings(self) -> list[str]:
        """Ways in which the store is set up to lose games."""

    def close(self) -> None: ...
