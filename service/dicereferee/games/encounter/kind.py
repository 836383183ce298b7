"""The encounter as a kind of game."""

from importlib.resources import files

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Table
from dicereferee.engine.packing import Packer
from dicereferee.engine.stored_form import from_format_1
from dicereferee.games.encounter.moves import controls
from dicereferee.games.encounter.tracker import MOST_UNDONE, Tracker
from dicereferee.games.encounter.view import EncounterView, view, what_is_next
from dicereferee.games.players import seat_of
from dicereferee.rules.people import known_as
from dicereferee.rules.value import Refusal


class Encounters(Kind[Tracker]):
    noun = "encounter"
    prefix = "e"
    stored_as = Game[Tracker]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    upgrades = (from_format_1(lambda tracker: int(tracker["log_length"])),)
    most_undone = MOST_UNDONE

    def view(self, game: Game[Tracker], seat: str) -> EncounterView:
        return view(game, seat)

    def seat_named(self, state: Tracker, name: str) -> str:
        return seat_of(known_as(name, state.encounter.players()))

    def check_invitation(self, state: Tracker, seat: str) -> None:
        if not any(controls(seat, combatant) for combatant in state.encounter.combatants.values()):
            raise Refusal("unknown_player", "No combatant has that `player`: add or correct one first.")

    def format_1_snapshot(self, state: Tracker, moves: int) -> int:
        return (state.depth - moves) % MOST_UNDONE

    def play(self, move: Move[Tracker], table: Table[Tracker]) -> Step[Tracker]:
        try:
            return super().play(move, table)
        except Refusal as error:
            raise type(error)(error.code, f"{error.detail} {what_is_next(table.game.state.encounter)}") from None


ENCOUNTERS = Encounters()
