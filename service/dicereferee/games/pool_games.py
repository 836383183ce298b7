"""What melees and skirmishes share: bots, advice, and dice that can be proved."""

import secrets
from abc import abstractmethod
from typing import ClassVar, Protocol, Self, TypeVar

from msgspec.structs import replace

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import Game, State, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Table
from dicereferee.games.bluffing import Sight
from dicereferee.odds.advice import Advice
from dicereferee.rules.dice import Dice
from dicereferee.rules.proof import Ledger, Proof, ProvableDice
from dicereferee.rules.value import Refusal


class PoolState(State, Protocol):
    @property
    def ledger(self) -> Ledger | None: ...

    @property
    def advice(self) -> bool: ...


P = TypeVar("P", bound=PoolState)


def new_ledger(seed: str | None, exchanges: int) -> Ledger:
    if seed is not None:
        raise Refusal("seeded_game", "Whoever knows a game's seed knows its dice: leave out `seed` or `provable`.")
    return Ledger.opened(secrets.token_hex(32), exchanges)


def with_ledger(state: P, ledger: Ledger) -> P:
    return replace(state, ledger=ledger)  # type: ignore[type-var]


class GiveEntropy(Move[P], frozen=True):
    phases: ClassVar = ("awaiting_entropy",)
    entropy: str

    @staticmethod
    def givers(state: P) -> list[str]:
        """The seats of the people who fight."""
        raise NotImplementedError

    @classmethod
    def awaited(cls, state: P) -> list[str]:
        if state.ledger is None or state.phase not in cls.phases:
            return []
        return [seat for seat in cls.givers(state) if seat not in state.ledger.entropy]

    @classmethod
    def check(cls, state: P, seat: str, move: Self | None) -> None:
        if seat not in cls.givers(state):
            raise NotYourSeat("not_a_fighter", "Only the players give entropy: send a player's token.")
        if seat not in cls.awaited(state):
            raise Refusal("entropy_given", "This seat has given its entropy, and cannot change it.")

    def play(self, table: Table[P]) -> Step[P]:
        ledger = table.game.state.ledger
        assert ledger is not None
        return Step(with_ledger(table.game.state, replace(ledger, entropy=ledger.entropy | {table.seat: self.entropy})))


class PoolKind(Kind[P]):
    give_entropy: type[GiveEntropy[P]]

    @abstractmethod
    def begin(self, step: Step[P], dice: Dice) -> Step[P]:
        """Starts the fight, once no more entropy is awaited."""

    @abstractmethod
    def play_bots(self, game: Game[P], step: Step[P], dice: Dice) -> Step[P]:
        """Bots move until it is a person's move, or the game is over."""

    @abstractmethod
    def hidden_roll(self, state: P) -> tuple[int, str] | None:
        """The number of the roll that some seat can now see alone, and that seat."""

    @abstractmethod
    def sight(self, game: Game[P], seat: str) -> Sight:
        """Refuses unless the seat is to claim or to answer a claim."""

    def dice(self, seed: str | None, state: P | None = None) -> Dice:
        return ProvableDice(state.ledger, super().dice(seed)) if state and state.ledger else super().dice(seed)

    def play_on(self, game: Game[P], step: Step[P], dice: Dice) -> Step[P]:
        if (ledger := step.state.ledger) and step.state.phase == "awaiting_entropy":
            # Whoever takes over a seat gives entropy of their own.
            entropy = {seat: given for seat, given in ledger.entropy.items() if not game.seats[seat].is_open}
            step = replace(step, state=with_ledger(step.state, replace(ledger, entropy=entropy)))
            if self.give_entropy.awaited(step.state):
                return step
            dice = self.dice(None, step.state)
            step = self.begin(step, dice)
        step = self.play_bots(game, step, dice)
        if not isinstance(dice, ProvableDice):
            return step
        ledger, hidden = dice.ledger, self.hidden_roll(step.state)
        if hidden and hidden[1] in game.seats and (holder := game.seats[hidden[1]].token):
            ledger = ledger.showing(hidden[0], holder)
        return replace(step, state=with_ledger(step.state, ledger))

    def advise(self, game: Game[P], seat: str) -> Advice:
        if game.state.phase not in ("awaiting_claim", "awaiting_response"):
            raise Refusal("wrong_phase", self.wrong_phase(game.state))
        sight = self.sight(game, seat)
        if not game.state.advice:
            raise Refusal("advice_off", f"This {self.noun} was created with advice turned off.")
        return sight.advise()

    def proof(self, game: Game[P], seat: str) -> Proof:
        if game.state.ledger is None:
            raise Refusal("not_provable", f"This {self.noun} was created without `provable`, so it has no proof.")
        return game.state.ledger.proof(game.seats[seat].token or "")
