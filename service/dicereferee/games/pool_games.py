"""What melees and skirmishes share: waiting for the players, hidden dice, bots, advice and proofs."""

from abc import abstractmethod

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Setup
from dicereferee.engine.seats import Seat
from dicereferee.games.bluffing import Decision
from dicereferee.games.entropy import GiveEntropy, GiveSeal, P, changed
from dicereferee.odds.advice import Advice
from dicereferee.rules.dice import Dice
from dicereferee.rules.proof import Proof, ProvableDice
from dicereferee.rules.value import Refusal

_BEFORE_PLAY = ("awaiting_players", "awaiting_entropy")
_IN_AN_EXCHANGE = ("awaiting_claim", "awaiting_response")


class PoolKind(Kind[P]):
    give_seal: type[GiveSeal[P]]
    give_entropy: type[GiveEntropy[P]]
    # Whether play may begin without some of the players. In a duel, one of the two is often the gm.
    gm_may_start: bool

    @abstractmethod
    def begin(self, step: Step[P], dice: Dice) -> Step[P]:
        """Starts the fight, once nothing more is awaited."""

    @abstractmethod
    def rematch(self, state: P, waits_for_all: bool) -> Setup[P]:
        """The next game, but for its seats, seed, clock and metadata."""

    @abstractmethod
    def play_bots(self, game: Game[P], step: Step[P], dice: Dice) -> Step[P]:
        """Bots move until it is a person's move, or the game is over."""

    @abstractmethod
    def hidden_roll(self, state: P) -> tuple[int, str] | None:
        """The number of the roll that some seat can now see alone, and that seat."""

    @abstractmethod
    def keep_hand_back(self, game: Game[P], dice: Dice) -> Step[P]:
        """The attacker's seat is to be shown its dice no more. If they are unclaimed, `shrewd` claims them."""

    @abstractmethod
    def decision(self, game: Game[P], seat: str) -> Decision:
        """Refuses unless the seat is to claim or to answer a claim."""

    def dice(self, seed: str | None, state: P | None = None) -> Dice:
        return ProvableDice(state.ledger, super().dice(seed)) if state and state.ledger else super().dice(seed)

    def seconds_to_move(self, game: Game[P]) -> int | None:
        """The clock stands still until every player has shown up, and whenever one's seat is empty."""
        if not game.turn_seconds or game.is_over or game.state.absent:
            return None
        seats = [game.seats.get(seat) for seat in self.give_entropy.givers(game.state)]
        return game.turn_seconds if all(seat and not seat.is_open for seat in seats) else None

    def welcome(self, state: P, seat: str) -> P | None:
        return _with_absence(state, seat, False) if seat in state.absent else None

    def check_invitation(self, game: Game[P], seat: str) -> None:
        if game.rematch_id:
            raise Refusal("has_rematch", f"This {self.noun} has a rematch: replace the seat there.")

    def reseat(self, game: Game[P], name: str, seat: Seat, dice: Dice) -> Step[P]:
        state, old = game.state, game.seats.get(name, Seat())
        if state.phase in _IN_AN_EXCHANGE and old.by_own_token:
            state = changed(state, unseated=(*state.unseated, old.token))
        if seat.token in state.unseated:
            raise Refusal(
                "hash_replaced", "That token lost its seat in this exchange: seat it once the exchange is over."
            )
        if state.absent or state.phase in _BEFORE_PLAY:
            state = _with_absence(state, name, seat.is_open or seat.by_own_token)
        if state.ledger and state.phase in _BEFORE_PLAY:
            return Step(changed(state, ledger=state.ledger.without(name)))
        _, roller = self.hidden_roll(state) or (0, None)
        # Dice that were rolled for an empty seat have been shown to nobody, and go to whoever takes it.
        is_secret = roller == name and (state.phase == "awaiting_response" or not old.is_open)
        return self.keep_hand_back(replace(game, state=state), dice) if is_secret else Step(state)

    def play_on(self, game: Game[P], step: Step[P], dice: Dice) -> Step[P]:
        if step.state.phase in _BEFORE_PLAY:
            ledger = step.state.ledger and step.state.ledger.among(self.give_entropy.givers(step.state))
            if (ledger and ledger.awaited != ()) or (step.state.absent and not self.gm_may_start):
                return replace(step, state=changed(step.state, ledger=ledger))
            step = replace(step, state=changed(step.state, ledger=ledger and replace(ledger, awaited=None), absent=()))
            dice = self.dice(game.seed, step.state)
            step = self.begin(step, dice)
        step = self.play_bots(game, step, dice)
        if not isinstance(dice, ProvableDice):
            return step
        ledger, hidden = dice.ledger, self.hidden_roll(step.state)
        if hidden and hidden[1] in game.seats and (holder := game.seats[hidden[1]].token):
            ledger = ledger.showing(hidden[0], holder)
        return replace(step, state=changed(step.state, ledger=ledger))

    def advise(self, game: Game[P], seat: str) -> Advice:
        if game.state.phase not in _IN_AN_EXCHANGE:
            raise Refusal("wrong_phase", self.wrong_phase(game.state))
        decision = self.decision(game, seat)
        if not game.state.advice:
            raise Refusal("advice_off", f"This {self.noun} was created with advice turned off.")
        return decision.advise()

    def proof(self, game: Game[P], seat: str) -> Proof:
        if game.state.ledger is None:
            raise Refusal("not_provable", f"This {self.noun} was created without `provable`, so it has no proof.")
        return game.state.ledger.proof(game.seats[seat].token or "")


def _with_absence(state: P, seat: str, is_absent: bool) -> P:
    others = tuple(other for other in state.absent if other != seat)
    return changed(state, absent=(*others, seat) if is_absent else others)
