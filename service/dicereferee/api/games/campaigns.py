"""Campaigns: their routes, and those of their moves."""

from typing import Annotated, ClassVar

import msgspec

from dicereferee.api.common import LARGE_BODY_BYTES
from dicereferee.api.games import campaign_requests as requests
from dicereferee.api.games.lifecycle import GameResource, PlayersTokens, create_for_players
from dicereferee.api.games.seat_call import SeatCall
from dicereferee.api.games.shapes import NextAfter, Page, PageSchema
from dicereferee.api.http.operation import Contract
from dicereferee.api.http.replies import Encoded
from dicereferee.api.tables import WEATHER
from dicereferee.engine.game import Game
from dicereferee.engine.moves import PartReader
from dicereferee.engine.seats import check_gm
from dicereferee.games.campaign import fights
from dicereferee.games.campaign.kind import CAMPAIGNS
from dicereferee.games.campaign.log import Entry
from dicereferee.games.campaign.move import check_controls
from dicereferee.games.campaign.screen import Creature, Screen
from dicereferee.games.campaign.setup import Export, NewCampaign, export
from dicereferee.games.campaign.skills import SkillCost, skills_of
from dicereferee.games.campaign.state import Campaign
from dicereferee.games.campaign.view import CampaignView, log_view
from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.rules.tables.table import Table
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.value import Value, about

# Three times the largest export, for a client that escapes every letter outside ASCII.
MOST_IMPORTED_BYTES = 10 * 2**20

_ABOUT = "A Project Valiant party that is kept from week to week, with a seat for each player."
routes = GameResource(CAMPAIGNS, CampaignView, "/campaigns", "campaigns", _ABOUT)
CampaignCall = SeatCall[Campaign, CampaignView]


class CreatedCampaign(Value, frozen=True):
    campaign: Annotated[Encoded[CampaignView], about("The gm's view.")]
    tokens: PlayersTokens
    invites: Annotated[
        dict[str, str] | None, about("By the player's name. Each works once, at POST /campaigns/join.")
    ] = None


class Bestiary(Value, frozen=True):
    creatures: list[Creature]


class Preparations(Value, frozen=True):
    goods: tuple[Good, ...]
    tables: tuple[Table, ...]


class Skills(Value, frozen=True):
    skills: list[SkillCost]


class LogPage(Value, frozen=True):
    schema_name: ClassVar = "CampaignLogPage"

    entries: list[Entry]
    next_after: NextAfter = None


_FOLLOWING = ("get_campaign", "get_campaign_log", "get_bestiary", "export_campaign", "award_points", "delete_campaign")
_WOLF = {"name": "Wolf", "body_points": 14, "attributes": {"agility": "3D", "physique": "3D", "acumen": "2D"}}
_BRAM = {
    "name": "Bram",
    "player": "player one",
    "body_points": 24,
    "max_body_points": 30,
    "character_points": 9,
    "attributes": {"agility": "3D", "physique": "3D", "intellect": "2D", "acumen": "3D"},
    "items": [{"name": "long sword"}, {"name": "7 rations"}],
    "purse": "5 gold",
}


@routes.post(
    "/campaigns",
    body=requests.NewCampaignSchema,
    most_bytes=MOST_IMPORTED_BYTES,
    status=201,
    keyed=True,
    links=routes.links("/campaign", *_FOLLOWING),
    example={
        "name": "The Moor",
        "party": [_BRAM],
        "bestiary": [_WOLF],
        "stash": {"purse": "3 gold"},
        "tables": [WEATHER],
    },
)
def create_campaign(setup: NewCampaign, call: CampaignCall) -> CreatedCampaign:
    """Start a campaign, or load an export.

    It does not expire, unless the server has been set to forget campaigns. The body may be up to 10 MiB.
    """
    return CreatedCampaign(*create_for_players(setup, call))


routes.add_lifecycle(
    "player-3be1a07c55d2",
    Contract(doc="Trade an invitation for a token."),
    "Each event's data is a CampaignView, and the stream behaves as a melee's does.",
    Contract(
        name="invite_to_campaign",
        doc="""Invite a new player, or replace a lost token.

        For the gm alone. Any token that the player had stops working, in a fight too.""",
        body=requests.CampaignSeatToInviteSchema,
        example={"player": "player one", "version": 1},
    ),
    "InvitedToCampaign",
)


@routes.get(f"{routes.one}/log", access="token", query=PageSchema)
def get_campaign_log(page: Page, call: CampaignCall) -> LogPage:
    """Read a page of the log.

    At least the last 50,000 lines are kept. A page of lines that have been forgotten begins at the oldest that has not.
    """
    game, seat = call.look()
    lines, next_after = call.read_log(game, page)
    return LogPage(log_view([msgspec.json.decode(line, type=Entry) for line in lines], seat), next_after)


@routes.get(f"{routes.one}/bestiary", access="token", errors=(403,))
def get_bestiary(call: CampaignCall) -> Bestiary:
    """Read the bestiary.

    For the gm alone.
    """

    def read(_: Game[Campaign], seat: str, parts: PartReader) -> Bestiary:
        check_gm(seat, "read the bestiary")
        return Bestiary((screen := Screen(parts)).creatures(list(screen.index)))

    return call.referee.read(call.game_id, call.request.token, read)


@routes.get(f"{routes.one}/preparations", access="token", errors=(403,))
def get_preparations(call: CampaignCall) -> Preparations:
    """Read what `prepare` has put behind the GM's screen.

    For the gm alone.
    """

    def read(_: Game[Campaign], seat: str, parts: PartReader) -> Preparations:
        check_gm(seat, "read the GM's preparations")
        return Preparations((screen := Screen(parts)).goods(), screen.tables())

    return call.referee.read(call.game_id, call.request.token, read)


@routes.get(
    f"{routes.one}/skills",
    access="token",
    query=requests.CharacterQuerySchema,
    errors=(403, 409),
    example={"character": "bram"},
)
def list_skills(who: str, call: CampaignCall) -> Skills:
    """List all that a character can roll, with what it costs to improve.

    For the gm, or that character's player.
    """
    game, seat = call.look()
    check_controls(game.state.books, seat, who)
    return Skills(skills_of(game.state.books.find(who), seat))


@routes.get(f"{routes.one}/export", access="token", errors=(403,))
def export_campaign(call: CampaignCall) -> Export:
    """Export the campaign, as a body for POST /campaigns.

    For the gm alone. It has no token, seed, log or list. During a fight, it has the sheets as they stand there.
    """

    def read(game: Game[Campaign], seat: str, parts: PartReader) -> Export:
        check_gm(seat, "export the campaign")
        encounters, fight = call.request.engine.referee(ENCOUNTERS), game.state.encounter_id
        fighting = fights.sheets_in(game.state, encounters.archive.load(fight).game.state.encounter) if fight else {}
        return export(game, Screen(parts), fighting)

    return call.referee.read(call.game_id, call.request.token, read)


_OF_MOVES = "Moves in a campaign. Each is made to it as it stands, so `version` is needed only with `undo`."
moving = GameResource(CAMPAIGNS, CampaignView, "/campaigns", "campaign_moves", _OF_MOVES, LARGE_BODY_BYTES)

moving.add_move("add_sheets", requests.AddSheetsSchema, sheets=[_WOLF | {"name": "Dire wolf"}], to="bestiary")
moving.add_move("edit_sheet", requests.EditSheetSchema, character="bram", revision=1, sheet=_BRAM | {"move": 9})
moving.add_move("remove_sheet", requests.RemoveSheetSchema, creature="wolf")
moving.add_move("prepare_campaign", requests.PrepareSchema, goods=[{"name": "Arrows (20)", "price": "1 gold"}])
moving.add_move(
    "keep_up_sheet", requests.CampaignUpkeepSchema, character="bram", events=[{"type": "improve", "name": "dodge"}]
)
moving.add_move("give_goods", requests.GiveSchema, **{"from": "stash", "to": "bram", "amount": "2 gold"})
moving.add_move("split_stash", requests.SplitSchema)
moving.add_move("award_points", requests.AwardSchema, character_points=3)
moving.add_move("hand_in_list", requests.ShopSchema, character="bram", items=[{"name": "5 torches"}])
moving.add_move("hand_back_list", requests.HandBackSchema, character="bram", revision=1, prices={"torches": "2 cp"})
moving.add_move("buy_list", requests.BuySchema, character="bram", revision=2)
moving.add_move("drop_list", requests.DropListSchema, character="bram")
moving.add_move("roll_skill", requests.RollSkillSchema, character="bram", skill="search", difficulty=10)
moving.add_move("boost_campaign_roll", requests.CampaignBoostSchema, character="bram")
moving.add_move("treat_wound", requests.TreatSchema, character="bram", patient="bram")
moving.add_move("make_campaign_journey", requests.CampaignJourneySchema, nights=3, table=[{"text": "wolves"}])
moving.add_move("roll_campaign_table", requests.RollTableSchema, name="Weather")
moving.add_move("start_fight", requests.FightSchema, foes=[{"creature": "wolf", "count": 2}])
moving.add_move("loot_the_fallen", requests.LootSchema)
moving.add_move("undo_campaign_moves", requests.CampaignUndoSchema, moves=1)
