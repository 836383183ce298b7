"""A campaign's stored state: the books, which undo restores, and the record of them, which it does not."""

from typing import ClassVar

from dicereferee.games.campaign.books import Books
from dicereferee.games.campaign.log import Entry
from dicereferee.rules.valiant.encounter.roster import Recruit
from dicereferee.rules.value import Value

MOST_UNDONE = 20


class Told(Value, frozen=True):
    """What one move added to the log, and its notes, which are for the gm and the seat that made it."""

    seat: str
    lines: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()


class Muster(Value, frozen=True):
    """Whom a `fight` move sends into the encounter."""

    characters: tuple[str, ...]
    foes: tuple[Recruit, ...]
    reroll_initiative: bool = False


class FightOrder(Value, frozen=True):
    encounter_id: str
    # How many `fight` moves it has had.
    musters: int
    # The last of them. The next move drops it, since no move is made before the encounter has it.
    muster: Muster | None = None
    # Whether the sheets are back. The next move then drops the whole order.
    is_home: bool = False


class Campaign(Value, frozen=True):
    phase: ClassVar = "playing"

    books: Books
    # As secret as a token: every die of the campaign follows from it.
    dice_seed: str
    # All who have been given a seat, with or without a character.
    seated: tuple[str, ...]
    told: Told
    # A later move that the table is not to know of, and which therefore leaves `told` as it was.
    told_the_gm: Told | None = None
    log_length: int = 0
    undoable: int = 0
    # The highest revision of any sheet or list that is gone, so that a new one is never taken for it.
    retired_sheets: int = 0
    retired_lists: int = 0
    fight: FightOrder | None = None

    @property
    def encounter_id(self) -> str | None:
        return self.fight.encounter_id if self.fight and not self.fight.is_home else None

    def players(self) -> list[str]:
        return list(dict.fromkeys((*self.seated, *self.books.players())))
