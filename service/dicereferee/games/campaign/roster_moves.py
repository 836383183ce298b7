"""The moves that change who and what is in it."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec.structs import replace

from dicereferee.engine.seats import GM
from dicereferee.games.campaign.books import STASH, Books, Character
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.log import differences
from dicereferee.games.campaign.move import CampaignMove, check_controls, refuse_a_player
from dicereferee.games.campaign.screen import Creature
from dicereferee.games.campaign.state import Campaign
from dicereferee.games.encounter.tracker import TableDice
from dicereferee.rules.people import Register, known_as, tidied
from dicereferee.rules.tables.table import Table
from dicereferee.rules.valiant.goods.items import completed
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.valiant.rolls import WildOne
from dicereferee.rules.valiant.sheets.holdings import purse_of
from dicereferee.rules.valiant.sheets.sheet import Sheet, settled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken

Shelf = Literal["party", "bestiary"]
MOST_IN_A_PARTY = 100


class Add(CampaignMove, frozen=True, tag="add"):
    """Add sheets to the party or the bestiary. For the gm. A new `player` gets a seat by an invitation."""

    sheets: tuple[Sheet, ...]
    to: Shelf = "party"

    def apply(self, clerk: Clerk) -> None:
        if self.to == "bestiary":
            self._to_the_bestiary(clerk)
            return
        if len(clerk.books.party) + len(self.sheets) > MOST_IN_A_PARTY:
            raise Refusal("party_full", f"A party has at most {MOST_IN_A_PARTY} characters: remove some.")
        register = Register([STASH, *clerk.books.party], (), "character")
        for sheet in (admitted(clerk, sheet) for sheet in clerk.pace(self.sheets)):
            _check_name(clerk.books, None, sheet)
            who, _ = register.enrol(sheet.name, "", one_of_many=False)
            clerk.books.party[who] = Character(sheet)
            clerk.tell("add", f"{sheet} joins the party, with {_worth(sheet)}.", who)

    def _to_the_bestiary(self, clerk: Clerk) -> None:
        register = Register(clerk.screen.index, (), "creature")
        clerk.screen.put(
            Creature(register.enrol(sheet.name, "", one_of_many=False)[0], clerk.version, admitted(clerk, sheet))
            for sheet in clerk.pace(self.sheets)
        )
        clerk.tell("add", f"The bestiary gains {counted(len(self.sheets), 'creature')}.", unseen=True)


class Edit(CampaignMove, frozen=True, tag="edit"):
    """Replace a sheet. A player may change only their own `notes`, and what is `stowed`. If the sheet has changed
    since that `revision`, it is 409 `stale_sheet`.
    """

    revision: int
    sheet: Sheet
    character: str = ""
    creature: str = ""

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        if move and move.creature:
            super().check(campaign, seat, move)
        check_controls(campaign.books, seat, move.character if move else None)

    def apply(self, clerk: Clerk) -> None:
        if self.creature:
            (creature,) = clerk.screen.creatures([self.creature])
            self._check_revision(creature)
            clerk.screen.put([Creature(creature.id, clerk.version, admitted(clerk, self.sheet))])
            clerk.tell("edit", f"The bestiary's {self.sheet} is edited.", unseen=True)
            return
        character, before = clerk.books.find(self.character), clerk.sheet(self.character)
        self._check_revision(character)
        after = admitted(clerk, self.sheet)
        if clerk.seat != GM:
            if _beyond_a_player(after) != _beyond_a_player(admitted(clerk, before)):
                raise refuse_a_player("change more of a sheet than its notes, and what is stowed")
            clerk.mark(self.character, notes_written=character.notes_written + (after.notes != before.notes))
            clerk.is_undoable = after.items != before.items
        _check_name(clerk.books, self.character, after)
        clerk.put(self.character, after)
        renamed = f" The name is now {after}." * (after.name != before.name)
        text = f"{before}'s sheet is edited{' by the GM' * (clerk.seat == GM)}.{renamed}{differences(before, after)}"
        clerk.tell("edit", text, self.character, unseen=before.without_secrets() == after.without_secrets())

    def _check_revision(self, kept: Character | Creature) -> None:
        if self.revision != kept.revision:
            raise Refusal("stale_sheet", f"{kept.sheet}'s sheet has changed since you read it: edit the new one.")


class Remove(CampaignMove, frozen=True, tag="remove"):
    """Remove a character or a creature. For the gm. A player who has no character left keeps their seat, to watch."""

    character: str = ""
    creature: str = ""

    def apply(self, clerk: Clerk) -> None:
        if self.creature:
            clerk.screen.remove(creature := clerk.screen.creatures([self.creature])[0])
            clerk.tell("remove", f"The bestiary loses {creature.sheet}.", unseen=True)
            return
        sheet = clerk.character_sheet(self.character)
        del clerk.books.party[self.character]
        clerk.books.lists.pop(self.character, None)
        clerk.tell("remove", f"{sheet} leaves the party, with {_worth(sheet)}.", self.character)


class Prepare(CampaignMove, frozen=True, tag="prepare"):
    """Set the campaign's name, the GM's wares and tables, or its options. For the gm. A fight under way keeps its
    options.
    """

    name: str | None = None
    goods: tuple[Good, ...] | None = None
    tables: tuple[Table, ...] | None = None
    wild_one: WildOne | None = None
    table_dice: TableDice | None = None

    def apply(self, clerk: Clerk) -> None:
        options = {name: value for name in ("name", "wild_one", "table_dice") if (value := getattr(self, name))}
        for name, value in options.items():
            setattr(clerk.books, name, value)
        if options:
            told = [f"{name.replace('_', ' ')} to {spoken(value)}" for name, value in options.items()]
            clerk.tell("prepare", f"The GM sets the {listed(told)}.")
        if self.goods is not None:
            _check_goods(clerk, self.goods)
            clerk.screen.set_goods(self.goods)
            clerk.tell("prepare", f"The GM's merchant has {counted(len(self.goods), 'ware')}.", unseen=True)
        if self.tables is not None:
            clerk.screen.set_tables(self.tables)
            clerk.tell("prepare", f"The GM has {counted(len(self.tables), 'table')}.", unseen=True)


def admitted(clerk: Clerk, sheet: Sheet) -> Sheet:
    """The sheet as a campaign keeps it: with every item complete, and a maximum to heal to."""
    items = tuple(Pack(clerk.pace(sheet.items), clerk.notes).items())
    player = sheet.player and known_as(sheet.player, [*clerk.campaign.seated, *clerk.books.players()])
    most = sheet.max_body_points or max(sheet.body_points, 1)
    try:
        purse_of(sheet)
    except Refusal as unreadable:
        clerk.notes.append(unreadable.detail)
    return replace(settled(sheet, clerk.notes), items=items, player=player, max_body_points=most)


def _check_name(books: Books, who: str | None, sheet: Sheet) -> None:
    taken = {tidied(one.sheet.name).casefold() for other, one in books.party.items() if other != who}
    if tidied(sheet.name).casefold() in taken:
        raise Refusal("name_taken", f"The party has a {sheet} already, and the log could not tell them apart.")


def _check_goods(clerk: Clerk, goods: Sequence[Good]) -> None:
    """A fault is found now, and not when a player buys."""
    seen = set()
    for good in clerk.pace(goods):
        completed(good, [])
        if good.identity in seen:
            clerk.notes.append(f"{spoken(good.name)} is among the wares twice, and only the last is sold.")
        seen.add(good.identity)


def _beyond_a_player(sheet: Sheet) -> Sheet:
    return replace(sheet, notes=(), items=tuple(replace(item, stowed=None) for item in sheet.items))


def _worth(sheet: Sheet) -> str:
    return f"{counted(len(sheet.items), 'line')} of equipment and a purse of {spoken(sheet.purse or 'nothing')}"
