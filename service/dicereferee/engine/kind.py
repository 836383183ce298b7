"""What each kind of game has to supply."""

from abc import ABC, abstractmethod
from typing import Generic

from dicereferee.engine.game import Game, S, Step, id_pattern
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.packing import Packer
from dicereferee.engine.seats import Seat
from dicereferee.engine.system_dice import SystemDice
from dicereferee.rules.dice import Dice, SeededDice
from dicereferee.rules.value import Refusal, Value
from dicereferee.settings import Settings


class Kind(ABC, Generic[S]):
    noun: str
    # The first letter of its ids.
    prefix: str
    stored_as: type[Game[S]]
    # A phrasebook of typical text makes a small game smaller still.
    packer: Packer
    # As stored, with its log, receipts and undo. A kind with no cap has to bound each of those itself.
    most_bytes: int | None = 4 * 2**20
    # The log's older lines are forgotten, a page at a time.
    lines_kept: int | None = None
    most_undone = 0

    @property
    def id_pattern(self) -> str:
        return id_pattern(self.prefix)

    @abstractmethod
    def view(self, game: Game[S], seat: str) -> Value:
        """All that this seat may know. Nothing else about a game leaves the server."""

    @abstractmethod
    def check_invitation(self, game: Game[S], seat: str) -> None:
        """Refuses unless the gm may give this seat to someone now."""

    def seat_named(self, state: S, name: str) -> str:
        """The seat that the gm means, in asking for an invitation."""
        return name

    def reseat(self, game: Game[S], name: str, seat: Seat, dice: Dice) -> Step[S]:
        """What follows from a seat's being vacated or taken. The game still has its seats as they were."""
        return Step(game.state)

    def welcome(self, state: S, seat: str) -> S | None:
        """The state once this seat has shown up, if the game is waiting for it to."""
        return None

    def lifetime(self, settings: Settings, state: S) -> int | None:
        """Seconds from a game's last change, or from its deadline, until it is forgotten, if it ever is."""
        return settings.game_seconds

    def wrong_phase(self, state: S) -> str:
        return "This is not the time for that move."

    def play(self, move: Move[S], position: Position[S]) -> Step[S]:
        if position.game.state.phase not in move.phases:
            raise Refusal("wrong_phase", self.wrong_phase(position.game.state))
        move.check(position.game.state, position.seat, move)
        return move.play(position)

    def play_on(self, game: Game[S], step: Step[S], dice: Dice) -> Step[S]:
        """Whatever follows by itself from the opening or any change, such as the moves of bots."""
        return step

    def seconds_to_move(self, game: Game[S]) -> int | None:
        """The time that the next move has, in a game that has a clock."""
        return None

    def missed_move(self, game: Game[S], dice: Dice) -> Step[S]:
        """The move made for a player whose deadline has passed."""
        return Step(game.state)

    def dice(self, seed: str | None, state: S | None = None) -> Dice:
        return SystemDice() if seed is None else SeededDice(seed)
