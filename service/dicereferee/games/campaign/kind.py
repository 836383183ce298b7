"""The campaign as a kind of game."""

from importlib.resources import files

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.packing import Packer
from dicereferee.engine.seats import GM, Seat
from dicereferee.games.campaign.state import MOST_UNDONE, Campaign
from dicereferee.games.campaign.view import view
from dicereferee.games.players import seat_of
from dicereferee.rules.dice import Dice
from dicereferee.rules.people import known_as
from dicereferee.rules.value import Refusal
from dicereferee.settings import Settings

MOST_PLAYERS = 1000


class Campaigns(Kind[Campaign]):
    noun = "campaign"
    prefix = "c"
    stored_as = Game[Campaign]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    most_bytes = None
    lines_kept = 50_000
    most_undone = MOST_UNDONE
    view = staticmethod(view)

    def seat_named(self, state: Campaign, name: str) -> str:
        return seat_of(known_as(name, state.players()))

    def check_invitation(self, game: Game[Campaign], seat: str) -> None:
        if seat != GM and seat not in map(seat_of, game.state.players()):
            raise Refusal("unknown_player", "No sheet in the party has that player: add or edit one first.")
        if seat not in game.seats and len(game.state.seated) >= MOST_PLAYERS:
            raise Refusal("too_many_players", f"A campaign seats at most {MOST_PLAYERS:,} players: reuse a name.")

    def reseat(self, game: Game[Campaign], name: str, seat: Seat, dice: Dice) -> Step[Campaign]:
        new = [player for player in game.state.players() if seat_of(player) == name and name not in game.seats]
        return Step(replace(game.state, seated=(*game.state.seated, *new)))

    def lifetime(self, settings: Settings, state: Campaign) -> int | None:
        return settings.campaign_seconds


CAMPAIGNS = Campaigns()
