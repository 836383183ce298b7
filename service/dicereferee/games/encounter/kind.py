"""The encounter as a kind of game."""

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Table
from dicereferee.games.encounter.moves import controls
from dicereferee.games.encounter.tracker import Tracker
from dicereferee.games.encounter.view import EncounterView, view, what_is_next
from dicereferee.rules.value import Refusal


class Encounters(Kind[Tracker]):
    noun = "encounter"
    prefix = "e"
    stored_as = Game[Tracker]

    def view(self, game: Game[Tracker], seat: str) -> EncounterView:
        return view(game, seat)

    def check_invitation(self, state: Tracker, seat: str) -> None:
        if not any(controls(seat, combatant) for combatant in state.encounter.combatants.values()):
            raise Refusal("unknown_player", "No combatant has that `player`: add or correct one first.")

    def play(self, move: Move[Tracker], table: Table[Tracker]) -> Step[Tracker]:
        try:
            return super().play(move, table)
        except Refusal as error:
            raise type(error)(error.code, f"{error.detail} {what_is_next(table.game.state.encounter)}") from None


ENCOUNTERS = Encounters()
