"""A new campaign, and the export from which the same one can be made again."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.moves import no_parts
from dicereferee.engine.seats import GM
from dicereferee.engine.system_dice import new_seed
from dicereferee.games.campaign.books import EMPTY_STASH, Books
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.roster_moves import Add, Prepare, admitted
from dicereferee.games.campaign.screen import Screen
from dicereferee.games.campaign.state import Campaign, Told
from dicereferee.games.encounter.tracker import TableDice
from dicereferee.games.players import SetupWithPlayers
from dicereferee.rules.dice import Dice
from dicereferee.rules.people import tidied
from dicereferee.rules.tables.table import Table
from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.valiant.rolls import WildOne
from dicereferee.rules.valiant.sheets import sizes
from dicereferee.rules.valiant.sheets.holdings import purse_of
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Value

# An export has to load, though wear adds digits to a full sheet, and a fight and its campaign can each fill the
# party's budget before the sheets come home.
_IMPORTED_SHEET_BYTES = sizes.SHEET_BYTES * 9 // 8
_IMPORTED_PARTY_BYTES = 2 * sizes.PARTY_BYTES * 9 // 8


class Stash(Value, frozen=True, kw_only=True):
    purse: str | None = None
    items: tuple[Item, ...]


class NewCampaign(SetupWithPlayers[Campaign], frozen=True):
    name: str
    party: tuple[Sheet, ...] = ()
    bestiary: tuple[Sheet, ...] = ()
    stash: Stash = Stash(items=())
    day: int = 1
    goods: tuple[Good, ...] = ()
    tables: tuple[Table, ...] = ()
    wild_one: WildOne = "cancel"
    table_dice: TableDice = "gm"

    def players(self) -> list[str]:
        return [sheet.player for sheet in self.party if sheet.player]

    def opening(self, dice: Dice) -> Step[Campaign]:
        books = Books(self.name, self.day, self.wild_one, self.table_dice, {}, EMPTY_STASH, {})
        seated = tuple(dict.fromkeys(map(tidied, self.players())))
        clerk = Clerk(Campaign(books, self.seed or new_seed(), seated, Told(GM)), GM, 1, no_parts)
        clerk.tell("prepare", "The campaign begins.")
        clerk.books.stash = admitted(clerk, replace(EMPTY_STASH, purse=self.stash.purse, items=self.stash.items))
        # The stash cannot be edited, so its purse has to be readable.
        purse_of(clerk.books.stash)
        Add(self.party).apply(clerk)
        if self.bestiary:
            Add(self.bestiary, "bestiary").apply(clerk)
        Prepare(goods=self.goods or None, tables=self.tables or None).apply(clerk)
        for sheet in clerk.books.sheets().values():
            sizes.check_sheet(sheet, _IMPORTED_SHEET_BYTES)
        sizes.check_party(clerk.books.sheets(), _IMPORTED_PARTY_BYTES)
        return clerk.step(is_final=True)


class Export(Value, frozen=True):
    """A body for POST /campaigns."""

    schema_name: ClassVar = "CampaignExport"

    name: str
    party: list[Sheet]
    bestiary: list[Sheet]
    stash: Stash
    day: int
    goods: tuple[Good, ...]
    tables: tuple[Table, ...]
    wild_one: WildOne
    table_dice: TableDice
    metadata: dict[str, str] | None = None


def stash_of(books: Books) -> Stash:
    return Stash(purse=books.stash.purse, items=books.stash.items)


def export(game: Game[Campaign], screen: Screen, in_the_fight: Mapping[str, Sheet]) -> Export:
    books = game.state.books
    party = [in_the_fight.get(who, character.sheet) for who, character in books.party.items()]
    bestiary = [creature.sheet for creature in screen.creatures(list(screen.index))]
    options = books.wild_one, books.table_dice, game.metadata
    return Export(books.name, party, bestiary, stash_of(books), books.day, screen.goods(), screen.tables(), *options)
