"""What a caller can ask of a game. Each is a value, whoever brought it: a request, a bot or the clock."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import ClassVar, Generic, Self

from msgspec import Struct

from dicereferee.engine.game import Game, S, Step
from dicereferee.rules.dice import Dice
from dicereferee.rules.value import Refusal, Value

# Gives what steps have kept beside the game under these names. One that is not there is empty.
PartReader = Callable[[Sequence[str]], list[bytes]]


def no_parts(names: Sequence[str]) -> list[bytes]:
    return [b""] * len(names)


class Position(Struct, Generic[S], frozen=True):
    """All that a move is played with."""

    game: Game[S]
    seat: str
    dice: Dice
    # The state as it was so many undoable moves ago.
    earlier: Callable[[int], S] | None = None
    parts: PartReader | None = None


class Move(Value, Generic[S], frozen=True):
    """Its `tag` is its name in `allowed_moves`. `phases` and `check` say who may make it, and nothing else does."""

    phases: ClassVar[Collection[str]]

    @classmethod
    def check(cls, state: S, seat: str, move: Self | None) -> None:
        """Refuses unless the seat may make this move now; or, given None, some move of this type."""
        raise NotImplementedError

    def play(self, position: Position[S]) -> Step[S]:
        raise NotImplementedError


def names(moves: Iterable[type[Move[S]]]) -> list[str]:
    return [str(move.__struct_config__.tag) for move in moves]


def allowed_moves(moves: Iterable[type[Move[S]]], state: S, seat: str) -> list[str]:
    allowed, phase = [], state.phase
    for move in moves:
        if phase in move.phases:
            try:
                move.check(state, seat, None)
            except Refusal:
                continue
            allowed.append(move)
    return names(allowed)


class Setup(Value, Generic[S], frozen=True, kw_only=True):
    """A game as its creator asks for it."""

    seed: str | None = None
    metadata: dict[str, str] | None = None
    turn_seconds: int | None = None
    # Whether it gets a played game's lifetime from the start.
    keep: bool = True

    def seats(self) -> dict[str, bool]:
        """The seats besides the gm's and the spectator's, and whether each is to be filled by invitation."""
        raise NotImplementedError

    def hashes(self) -> dict[str, str]:
        """For each seat that is taken from the start by its holder's own token, that token's hash."""
        return {}

    def absent(self) -> tuple[str, ...]:
        """The seats whose tokens the creator is not given, so that their players have yet to show up."""
        hashes = self.hashes()
        return tuple(seat for seat, invited in self.seats().items() if invited or seat in hashes)

    def opening(self, dice: Dice) -> Step[S]:
        raise NotImplementedError
