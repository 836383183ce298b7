"""One move's work on a campaign's books."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import PartReader
from dicereferee.fair_shares.turns import Pace
from dicereferee.games.campaign.books import STASH, Books, Character, ShoppingList
from dicereferee.games.campaign.log import Entry, EntryType
from dicereferee.games.campaign.screen import Screen
from dicereferee.games.campaign.state import MOST_UNDONE, Campaign, Told
from dicereferee.rules.dice import SeededDice
from dicereferee.rules.valiant.rolls import Roller
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal

MOST_NOTES = 100
Revised = TypeVar("Revised", Character, ShoppingList)


class Clerk:
    def __init__(self, campaign: Campaign, seat: str, version: int, parts: PartReader) -> None:
        """`version` is the one that the move will give the campaign."""
        self.campaign, self.seat, self.version, self.screen = campaign, seat, version, Screen(parts)
        self.books: Books = replace(campaign.books, party=dict(campaign.books.party), lists=dict(campaign.books.lists))
        self.fight = replace(campaign.fight, muster=None) if campaign.fight and campaign.encounter_id else None
        self.lines: list[Entry] = []
        self.notes: list[str] = []
        self.pace = Pace().through
        self.is_undoable = True

    def roller(self, purpose: str = "") -> Roller:
        """By default by depth, so that a move which is made again after an undo gets the same dice."""
        dice = SeededDice(self.campaign.dice_seed).stream(purpose or f"move/{self.books.depth + 1}")
        return Roller(dice, self.books.wild_one)

    def sheet(self, who: str) -> Sheet:
        """The stash, or a character's sheet, to be changed."""
        return self.books.stash if who == STASH else self.character_sheet(who)

    def character_sheet(self, who: str) -> Sheet:
        if (character := self.books.find(who)).in_fight:
            raise Refusal("in_fight", f"The fight has {character.sheet}'s sheet until it ends: make the change there.")
        return character.sheet

    def put(self, who: str, sheet: Sheet) -> None:
        if who == STASH:
            self.books.stash = sheet
        elif sheet != self.books.party[who].sheet:
            self.sheet(who)
            self.mark(who, sheet=sheet)

    def mark(self, who: str, **changes: Any) -> None:
        self.books.party[who] = replace(self.books.party[who], **changes)

    def among(self, ids: Sequence[str] | None, by_default: Sequence[str]) -> list[str]:
        """Characters, each once, and at least one."""
        if not (chosen := list(dict.fromkeys(by_default if ids is None else ids))):
            raise Refusal("nobody_named", "That takes at least one character of the party.")
        return [who for who in chosen if self.books.find(who)]

    def tell(self, kind: EntryType, text: str, who: str | None = None, **details: Any) -> None:
        number, character = self.campaign.log_length + len(self.lines) + 1, None if who == STASH else who
        self.lines.append(Entry(number, self.campaign.books.day, kind, text, character, **details))

    def step(self, is_final: bool = False, undone: int = 0) -> Step[Campaign]:
        """Nothing up to a final move can be undone."""
        was, books = self.campaign, self.books
        books.party, retired_sheets = _revised(was.books.party, books.party, "sheet", was.retired_sheets)
        books.lists, retired_lists = _revised(was.books.lists, books.lists, "depth", was.retired_lists)
        told = Told(self.seat, tuple(self.lines), tuple(dict.fromkeys(self.notes))[:MOST_NOTES])
        is_public = not all(line.unseen for line in self.lines)
        books.depth += is_public and not undone
        is_undoable = self.is_undoable and not is_final and not undone
        campaign = replace(
            was,
            books=books,
            told=told if is_public else was.told,
            told_the_gm=None if is_public else told,
            log_length=was.log_length + len(self.lines),
            undoable=0 if is_final else min(was.undoable + is_undoable - undone, MOST_UNDONE),
            retired_sheets=retired_sheets,
            retired_lists=retired_lists,
            fight=self.fight,
        )
        return Step(campaign, self.lines, is_undoable, undone, self.screen.written)


def _revised(
    before: Mapping[str, Revised], after: Mapping[str, Revised], field: str, retired: int
) -> tuple[dict[str, Revised], int]:
    """Each with its revision, which rises when that field changes, even by an undo."""

    revised = {}
    for who, now in after.items():
        was = before.get(who)
        revision = was.revision + int(getattr(was, field) != getattr(now, field)) if was else retired + 1
        revised[who] = replace(now, revision=revision)
    return revised, max([retired, *(before[who].revision for who in before.keys() - after.keys())])
