"""The encounter as a kind of game."""

from importlib.resources import files

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.packing import Packer
from dicereferee.games.encounter.control import controls
from dicereferee.games.encounter.tracker import MOST_UNDONE, Tracker
from dicereferee.games.encounter.view import view, what_is_next
from dicereferee.games.players import seat_of
from dicereferee.rules.people import known_as
from dicereferee.rules.value import Refusal
from dicereferee.settings import Settings


class Encounters(Kind[Tracker]):
    noun = "encounter"
    prefix = "e"
    stored_as = Game[Tracker]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    most_undone = MOST_UNDONE
    view = staticmethod(view)

    def seat_named(self, state: Tracker, name: str) -> str:
        return seat_of(known_as(name, state.encounter.players()))

    def check_invitation(self, game: Game[Tracker], seat: str) -> None:
        if game.state.campaign:
            raise Refusal("seats_in_campaign", "This fight has its campaign's seats: replace the seat there.")
        if not any(controls(seat, combatant) for combatant in game.state.encounter.combatants.values()):
            raise Refusal("unknown_player", "No combatant has that player: add or correct one first.")

    def lifetime(self, settings: Settings, state: Tracker) -> int | None:
        return settings.campaign_seconds if state.campaign and not state.campaign.is_home else settings.game_seconds

    def play(self, move: Move[Tracker], position: Position[Tracker]) -> Step[Tracker]:
        try:
            return super().play(move, position)
        except Refusal as error:
            raise type(error)(error.code, f"{error.detail} {what_is_next(position.game.state.encounter)}") from None


ENCOUNTERS = Encounters()
