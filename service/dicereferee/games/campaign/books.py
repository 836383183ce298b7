"""What a campaign keeps for the whole table, and what undo restores."""

from msgspec import Struct
from msgspec.structs import replace

from dicereferee.games.encounter.tracker import TableDice
from dicereferee.rules.valiant.goods.bargain import Bargain, Haggling
from dicereferee.rules.valiant.goods.lines import Wanted
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.valiant.rolls import Rolled, WildOne
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

STASH = "stash"
MOST_DAYS = 10**9
# It is kept as a sheet, so that the rules for sheets apply to it.
EMPTY_STASH = Sheet(name="The stash", body_points=0)


class Boosts(Value, frozen=True):
    """What a character's latest roll would come to with each further Character Point."""

    skill: str
    results: tuple[Rolled, ...]
    difficulty: int | None = None
    prices_a_list: bool = False


class Character(Value, frozen=True):
    sheet: Sheet
    revision: int = 0
    in_fight: bool = False
    # By their player, since the last award of Character Points.
    improved: tuple[str, ...] = ()
    # How often their player has written their notes, which no undo takes back.
    notes_written: int = 0
    # The rest lasts a day.
    treated: tuple[str, ...] = ()
    haggling: Haggling | None = None
    boosts: Boosts | None = None

    def on_a_new_day(self) -> "Character":
        return replace(self, treated=(), haggling=None, boosts=None)


class Errand(Value, frozen=True):
    """All that a list's prices follow from."""

    haggling: Haggling
    wanted: tuple[Wanted, ...]
    selling: tuple[Wanted, ...]
    difficulty: int
    # Those of the GM's wares that the list names, once it has been handed back.
    goods: tuple[Good, ...] | None = None


class ShoppingList(Value, frozen=True):
    errand: Errand
    bargain: Bargain
    # Of the move that last changed it, so that a list which is handed in again is not the same list.
    depth: int
    revision: int = 0

    @property
    def is_handed_back(self) -> bool:
        return self.errand.goods is not None


class Books(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Only a `Clerk`'s copy is ever changed."""

    name: str
    day: int
    wild_one: WildOne
    table_dice: TableDice
    party: dict[str, Character]
    stash: Sheet
    # By character.
    lists: dict[str, ShoppingList]
    # How many moves stand that the table has been told of. It names their dice.
    depth: int = 0
    # What the last fight's fallen foes had, until it is looted. Only the gm may know of it.
    spoils: Sheet | None = None

    def find(self, who: str) -> Character:
        if who not in self.party:
            raise Refusal("unknown_character", f"{spoken(who)} is not in the party: choose one of its ids.")
        return self.party[who]

    def sheets(self) -> dict[str, Sheet]:
        return {who: character.sheet for who, character in self.party.items()} | {STASH: self.stash}

    def players(self) -> list[str]:
        return [character.sheet.player for character in self.party.values() if character.sheet.player]
