"""The campaign's requests."""

from typing import Any, ClassVar, get_args

from marshmallow import ValidationError

from dicereferee.api.games.shapes import TOKEN_HASH, MoveSchema, NewGameSchema, TokenHashesSchema
from dicereferee.api.http.fields import LARGEST_INTEGER, ByName, Choice, Flag, Many, Text, WholeNumber, nested
from dicereferee.api.http.shapes import Shape, T, where
from dicereferee.api.tables import COUNT_FIELD, NAME_FIELD, tables_field
from dicereferee.api.valiant import market, roll_shapes
from dicereferee.api.valiant.equipment import UpkeepEventSchema
from dicereferee.api.valiant.journey_shapes import REGAINED_FIELD, RoadFields
from dicereferee.api.valiant.roll_shapes import ThrowSchema
from dicereferee.api.valiant.sheet_shapes import ITEMS_FIELD, PURSE_FIELD, SheetSchema, item_name, price_field
from dicereferee.engine.seating import Reseating
from dicereferee.games.campaign import fights, goods_moves, market_moves, rolled_moves, roster_moves
from dicereferee.games.campaign.books import MOST_DAYS
from dicereferee.games.campaign.roster_moves import MOST_IN_A_PARTY
from dicereferee.games.campaign.screen import MOST_CREATURES
from dicereferee.games.campaign.setup import NewCampaign, Stash
from dicereferee.games.campaign.state import MOST_UNDONE
from dicereferee.games.campaign.undo import Undo
from dicereferee.games.campaign.view import TABLE_DICE
from dicereferee.games.encounter.tracker import TableDice
from dicereferee.rules.people import ID_LENGTH
from dicereferee.rules.valiant.encounter.roster import MOST_COMBATANTS
from dicereferee.rules.valiant.goods.items import MOST_LINES, MOST_OF_AN_ITEM
from dicereferee.rules.valiant.sheets.sheet import MOST_POINTS

_CHARACTER = "A character's id."
_OR_THE_STASH = "A character's id, or `stash`."
_REVISION = WholeNumber(0, LARGEST_INTEGER, "As you read it.", required=True)


def _characters(about: str) -> Many:
    return Many(Text(), f"Their ids. {about}", most=MOST_IN_A_PARTY)


def _lines(about: str) -> Many:
    return Many(item_name(), about, most=MOST_LINES)


_UNSOLD = _lines("The same for what is sold. Needed only if the list also buys a thing of that name.")


def _prices(about: str) -> ByName:
    return ByName(price_field("For one."), about, MOST_LINES)


class StashSchema(Shape[Stash]):
    """What belongs to the whole party."""

    purse = PURSE_FIELD
    items = ITEMS_FIELD

    def build(self, loaded: dict[str, Any]) -> Stash:
        return Stash(purse=loaded.get("purse"), items=loaded.get("items", ()))


class PreparedFields(Shape[T]):
    name = Text()
    goods = market.GOODS_FIELD
    tables = tables_field("The GM's random tables, in 512 KiB.")
    wild_one = roll_shapes.WILD_ONE_FIELD
    table_dice = Choice(get_args(TableDice), f"{TABLE_DICE} By default only the gm.")


class NewCampaignSchema(NewGameSchema[NewCampaign], PreparedFields[NewCampaign]):
    name = Text(required=True)
    party = Many(nested(SheetSchema), "Each `player` gets a seat.", most=MOST_IN_A_PARTY)
    bestiary = Many(nested(SheetSchema), "The GM's creatures.", most=MOST_CREATURES)
    stash = nested(StashSchema)
    day = WholeNumber(1, MOST_DAYS, "1 by default.")
    invite_players = Flag("Get an invitation for each player, rather than a token.")
    token_hashes = nested(TokenHashesSchema)


class CampaignSeatToInviteSchema(MoveSchema[Reseating]):
    """Exactly one of `player` and `gm`."""

    exactly_one = ("player", "gm")

    player = Text("As on a sheet in the party, or in the view's `players`.")
    gm = Flag("Must be true. The gm's old token stands until the new one is first used.")
    token_hash = TOKEN_HASH

    def check(self, loaded: dict[str, Any]) -> None:
        super().check(loaded)
        if loaded.get("gm") is False:
            raise ValidationError({"gm": ["Must be true. For a player, give `player` alone."]})

    def json_schema(self) -> dict[str, Any]:
        schema = super().json_schema()
        return schema | {"else": schema["else"] | where(gm={"const": True})}

    def build(self, loaded: dict[str, Any]) -> Reseating:
        return Reseating(loaded.get("player"), loaded.get("token_hash"))


class CharacterQuerySchema(Shape[str]):
    character = Text(_CHARACTER, required=True)


class AddSheetsSchema(MoveSchema[roster_moves.Add]):
    sheets = Many(nested(SheetSchema), least=1, most=MOST_CREATURES, required=True)
    to = Choice(get_args(roster_moves.Shelf), "`party` by default, where two may not share a name.")


class OfASheet(MoveSchema[T]):
    exactly_one = ("character", "creature")

    character = Text(_CHARACTER)
    creature = Text("An id in the bestiary.")


class EditSheetSchema(OfASheet[roster_moves.Edit]):
    """Exactly one of `character` and `creature`."""

    revision = _REVISION
    sheet = nested(SheetSchema, required=True)


class RemoveSheetSchema(OfASheet[roster_moves.Remove]):
    """Exactly one of `character` and `creature`."""


class PrepareSchema(MoveSchema[roster_moves.Prepare], PreparedFields[roster_moves.Prepare]):
    """Whatever is left out stays as it is."""


class CampaignUpkeepSchema(MoveSchema[goods_moves.Upkeep]):
    character = Text(_OR_THE_STASH, required=True)
    events = Many(nested(UpkeepEventSchema), "In the order they happen.", required=True)


class GiveSchema(MoveSchema[goods_moves.Give]):
    """Exactly one of `name` and `amount`."""

    exactly_one = ("name", "amount")
    needs: ClassVar = {"quantity": ("name",)}

    giver = Text(_OR_THE_STASH, required=True, sent_as="from")
    to = Text(_OR_THE_STASH, required=True)
    name = item_name()
    quantity = WholeNumber(1, MOST_OF_AN_ITEM, "By default the count in the name, or else 1.")
    amount = price_field("Typed like a price.")


class AmongCharacters(MoveSchema[T]):
    among = _characters("By default all who have a player; or everyone, if none has.")


class SplitSchema(AmongCharacters[goods_moves.Split]):
    pass


class AwardSchema(AmongCharacters[goods_moves.Award]):
    character_points = WholeNumber(0, MOST_POINTS)
    fate_points = WholeNumber(0, MOST_POINTS)


class LootSchema(MoveSchema[goods_moves.Loot]):
    pass


class ByCharacter(MoveSchema[T]):
    character = Text(_CHARACTER, required=True)


class ShopSchema(ByCharacter[market_moves.Shop]):
    """Only the table's own dice need `observed_by`. Only the gm sets a `gm_price` or the `difficulty`."""

    items = market.WANTED_FIELD
    selling = market.SELLING_FIELD
    trading = nested(market.ObservedRollSchema)
    bluff = nested(market.ObservedRollSchema)
    charm = nested(market.ObservedRollSchema)
    persuasion = nested(market.ObservedRollSchema)
    difficulty = market.MERCHANT_FIELD


class HandBackSchema(ByCharacter[market_moves.HandBack]):
    revision = _REVISION
    prices = _prices("The GM's price for one, by the line's name. An empty one takes an earlier correction back.")
    selling_prices = _prices("The same for what is sold. Needed only if the list also buys a thing of that name.")
    struck = _lines("The names of lines to take off the list.")
    unsold = _UNSOLD
    difficulty = market.MERCHANT_FIELD


class BuySchema(ByCharacter[market_moves.Buy]):
    revision = _REVISION
    without = _lines("The names of lines to leave out.")
    unsold = _UNSOLD


class DropListSchema(ByCharacter[market_moves.DropList]):
    pass


class RollSkillSchema(ByCharacter[rolled_moves.RollSkill]):
    skill = Text("A skill or an attribute.", required=True)
    difficulty = roll_shapes.difficulty_field()
    roll = nested(ThrowSchema)


class CampaignBoostSchema(ByCharacter[rolled_moves.Boost]):
    pass


class TreatSchema(ByCharacter[rolled_moves.Treat]):
    patient = Text(_CHARACTER, required=True)
    roll = nested(ThrowSchema)
    faces = REGAINED_FIELD


class CampaignJourneySchema(MoveSchema[rolled_moves.Journey], RoadFields[rolled_moves.Journey]):
    characters = _characters("By default the whole party. The others neither eat nor heal.")


class RollTableSchema(MoveSchema[rolled_moves.RollTable]):
    name = NAME_FIELD
    count = COUNT_FIELD


class FoeSchema(Shape[fights.Foe]):
    creature = Text("An id in the bestiary.", required=True)
    count = WholeNumber(1, MOST_COMBATANTS, "1 by default.")
    hidden = Flag("Keeps their numbers from players and spectators. True by default.")
    unseen = Flag("Keeps them from the table altogether, until they are revealed, attack or cast.")
    id = Text("Its id in the fight, by which a map can know it. By default made from its name.", most=ID_LENGTH)
    name = Text("What the table knows it as. By default the creature's.")
    group = Text("Foes with the same group share one initiative roll.")


class FightSchema(MoveSchema[fights.Fight]):
    characters = _characters("By default the whole party; but during a fight, nobody.")
    foes = Many(nested(FoeSchema), most=MOST_COMBATANTS)
    reroll_initiative = Flag("As for an encounter, in the move that starts the fight.")


class CampaignUndoSchema(MoveSchema[Undo]):
    moves = WholeNumber(1, MOST_UNDONE, "1 by default.")
