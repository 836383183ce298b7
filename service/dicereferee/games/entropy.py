"""How a provable game begins: each player seals a string of entropy, and sends it once all the seals are fixed."""

import secrets
from typing import ClassVar, Protocol, Self, TypeVar

from msgspec.structs import replace

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import State, Step
from dicereferee.engine.moves import Move, Position
from dicereferee.rules.proof import Ledger, digest
from dicereferee.rules.value import Refusal


class PoolState(State, Protocol):
    @property
    def ledger(self) -> Ledger | None: ...

    @property
    def advice(self) -> bool: ...

    @property
    def absent(self) -> tuple[str, ...]: ...

    @property
    def unseated(self) -> tuple[str, ...]: ...


P = TypeVar("P", bound=PoolState)


def new_ledger(seed: str | None, exchanges: int) -> Ledger:
    if seed is not None:
        raise Refusal("seeded_game", "Whoever knows a game's seed knows its dice: leave out `seed` or `provable`.")
    return Ledger.opened(secrets.token_hex(32), exchanges)


def ledger_of(state: PoolState) -> Ledger:
    assert state.ledger is not None, "Only a provable game awaits entropy."
    return state.ledger


def changed(state: P, **fields: object) -> P:
    return replace(state, **fields)  # type: ignore[type-var]


def fixed_seals(state: PoolState) -> list[str] | None:
    if state.ledger is None or (state.phase == "awaiting_entropy" and state.ledger.awaited is None):
        return None
    return state.ledger.seals()


class Giving(Move[P], frozen=True):
    """A seal or a string. Each game says who gives them."""

    phases: ClassVar = ("awaiting_entropy",)

    @staticmethod
    def givers(state: P) -> list[str]:
        """The seats of the people who fight."""
        raise NotImplementedError

    @classmethod
    def awaited(cls, state: P) -> list[str]:
        if state.ledger is None or state.phase not in cls.phases:
            return []
        if state.ledger.awaited is not None:
            return list(state.ledger.awaited)
        return [seat for seat in cls.givers(state) if seat not in state.ledger.entropy]

    @classmethod
    def check(cls, state: P, seat: str, move: Self | None) -> None:
        if seat not in cls.givers(state):
            raise NotYourSeat("not_a_fighter", "Only the players give entropy: send a player's token.")
        ledger = ledger_of(state)
        if ledger.entropy.get(seat):
            raise Refusal("entropy_given", "This seat has given its entropy, and cannot change it.")
        if ledger.awaited is not None and seat not in ledger.awaited:
            raise Refusal("seals_fixed", "The seals were fixed without this token's, so it gives no entropy.")

    def entered_in(self, ledger: Ledger, seat: str) -> Ledger:
        raise NotImplementedError

    def play(self, position: Position[P]) -> Step[P]:
        state = position.game.state
        return Step(changed(state, ledger=self.entered_in(ledger_of(state), position.seat)))


class GiveSeal(Giving[P], frozen=True):
    seal: str

    @classmethod
    def check(cls, state: P, seat: str, move: Self | None) -> None:
        super().check(state, seat, move)
        if seat in ledger_of(state).unopened:
            raise Refusal("seal_given", "This seat has sealed its entropy, and cannot change it.")

    def entered_in(self, ledger: Ledger, seat: str) -> Ledger:
        return ledger.with_seal(seat, self.seal)


class GiveEntropy(Giving[P], frozen=True):
    entropy: str

    @classmethod
    def check(cls, state: P, seat: str, move: Self | None) -> None:
        super().check(state, seat, move)
        ledger = ledger_of(state)
        if seat not in ledger.unopened:
            raise Refusal("not_sealed", "Entropy is sealed first: send its SHA-256 as this seat's `seal`.")
        if ledger.awaited is None:
            raise Refusal("seals_not_fixed", "Others have yet to seal: wait until the view has `proof_seals`.")
        if move and digest(move.entropy) != ledger.unopened[seat]:
            raise Refusal("wrong_entropy", "That is not the string that this seat sealed: its SHA-256 is another.")

    def entered_in(self, ledger: Ledger, seat: str) -> Ledger:
        return ledger.with_string(seat, self.entropy)
