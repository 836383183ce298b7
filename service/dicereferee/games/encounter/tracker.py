"""An encounter's stored state: the fight, which undo restores, and the record of it, which undo does not."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.system_dice import new_seed
from dicereferee.fair_shares.turns import Pace
from dicereferee.games.players import SetupWithPlayers
from dicereferee.rules.dice import Dice, SeededDice
from dicereferee.rules.valiant.encounter import actions, roster, turns
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.valiant.encounter.roster import Recruit
from dicereferee.rules.valiant.encounter.state import Encounter, Phase
from dicereferee.rules.valiant.rolls import WildOne
from dicereferee.rules.value import Refusal, Value

TableDice = Literal["anyone", "gm"]
TABLE_DICE = (
    "Who may say more of a roll than the points to spend on it: the table's `faces`, `total` or `failure_face`, "
    "a bonus, a penalty, a modifier or a difficulty."
)
# The moves that can be made again with a Character Point added.
Rolling = actions.Attack | actions.Cast | actions.UseSkill

MOST_MOVES = 5000
MOST_NOTES = 100
MOST_UNDONE = 20
MOST_SHEET_KIB = 512


class LastMove(Value, frozen=True):
    seat: str
    move: Rolling
    # How many points have been added to it since. Each can be undone by itself.
    boosts: int = 0


class InCampaign(Value, frozen=True):
    campaign_id: str
    # The bytes that the party members' sheets may come to here.
    room: int = 0
    # How many of the campaign's `fight` moves have arrived.
    musters: int = 0
    # Until the campaign has the sheets back, the fight lasts as long as it does.
    is_home: bool = False


class Tracker(Value, frozen=True):
    encounter: Encounter
    # As secret as a token: every die of the encounter follows from it.
    dice_seed: str
    moves: int
    # Moves that stand, and how many of the last of those can be undone.
    depth: int
    undoable: int
    log_length: int
    latest: tuple[LogEntry, ...]
    table_dice: TableDice
    notes: tuple[str, ...] = ()
    # If it rolled: kept so that it can be made again with a Character Point added.
    last_move: LastMove | None = None
    campaign: InCampaign | None = None

    @property
    def phase(self) -> Phase:
        return self.encounter.phase

    def fight(self, purpose: str) -> Fight:
        return Fight.of(self.encounter, SeededDice(self.dice_seed).stream(purpose), self.log_length, Pace().through)

    def after(self, encounter: Encounter, entries: Sequence[LogEntry], notes: Sequence[str] = ()) -> Step["Tracker"]:
        log_length = self.log_length + len(entries)
        moved = replace(self, encounter=encounter, log_length=log_length, latest=tuple(entries))
        return Step(replace(moved, notes=tuple(dict.fromkeys(notes))[:MOST_NOTES]), entries)

    def check_moves_left(self) -> None:
        if self.moves >= MOST_MOVES:
            detail = f"An encounter lasts at most {MOST_MOVES:,} moves: end it, and start another."
            raise Refusal("too_many_moves", detail)


class NewEncounter(SetupWithPlayers[Tracker], frozen=True):
    combatants: tuple[Recruit, ...]
    wild_one: WildOne = "cancel"
    reroll_initiative: bool = False
    table_dice: TableDice = "gm"

    def players(self) -> list[str]:
        return [recruit.sheet.player for recruit in self.combatants if recruit.sheet.player]

    def opening(self, dice: Dice) -> Step[Tracker]:
        tracker = empty_tracker(self.seed or new_seed(), self.wild_one, self.table_dice, self.reroll_initiative)
        fight = tracker.fight("setup")
        roster.enlist(fight, self.combatants)
        turns.begin_round(fight)
        check_size(fight)
        return tracker.after(fight.outcome(), fight.entries, fight.notes)


def empty_tracker(seed: str, wild_one: WildOne, table_dice: TableDice, reroll_initiative: bool = False) -> Tracker:
    nobody = Encounter("declaring", 1, {}, (), {}, wild_one, reroll_initiative)
    return Tracker(nobody, seed, moves=0, depth=0, undoable=0, log_length=0, latest=(), table_dice=table_dice)


def check_size(fight: Fight) -> None:
    """A campaign's party has a budget of its own."""
    others = {who: one for who, one in fight.combatants.items() if not one.character}
    if len(msgspec.json.encode(others)) > MOST_SHEET_KIB * 1024:
        detail = f"The sheets together come to more than {MOST_SHEET_KIB} KiB: list only what the fight needs."
        raise Refusal("encounter_too_large", detail)
