"""A Character Point that is spent after the roll is seen: the last move is made again, with one more die."""

from typing import ClassVar, Literal, Self

import msgspec
from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Table
from dicereferee.engine.seats import check_gm
from dicereferee.games.encounter.moves import IN_PLAY, Attack, Cast, Declare, UseSkill
from dicereferee.games.encounter.tracker import Tracker
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.valiant.rolls import MOST_CHARACTER_POINTS, NO_THROW, Roll
from dicereferee.rules.value import Refusal, Value

Purpose = Literal["dodge", "attack", "damage", "soak", "casting", "skill"]
Rolling = Attack | Cast | UseSkill | Declare


class BoostableRoll(Value, frozen=True):
    combatant: str
    purpose: Purpose


class Boost(BoostableRoll, Move[Tracker], frozen=True, tag="boost"):
    phases: ClassVar = IN_PLAY

    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        check_gm(seat, "add a Character Point after the roll")
        rolls = boostable(tracker)
        if not (BoostableRoll(move.combatant, move.purpose) in rolls if move else rolls):
            detail = (
                "No such roll of the last move can take a Character Point: the view's `boostable` lists those that can."
            )
            raise Refusal("nothing_to_boost", detail)

    def play(self, table: Table[Tracker]) -> Step[Tracker]:
        tracker = table.game.state
        tracker.check_moves_left()
        assert table.earlier is not None
        assert tracker.last_move is not None
        earlier, made = table.earlier(1), msgspec.convert(tracker.last_move.move, Rolling)
        throw = _throw(made, self) or NO_THROW
        again = _with_throw(made, self, replace(throw, character_points=throw.character_points + 1))
        text, number = "The GM takes the last move back, to add a Character Point.", tracker.log_length + 1
        note = LogEntry(number, earlier.encounter.round, "undo", text, undoes_from=earlier.log_length + 1)
        before = replace(earlier, moves=tracker.moves, log_length=number, undoable=tracker.undoable - 1)
        moved = again.play(table._replace(game=replace(table.game, state=before), seat=tracker.last_move.seat)).state
        # The game as it was before the move is kept already, so one undo takes back the move with its point.
        return Step(replace(moved, latest=(note, *moved.latest)), [note, *moved.latest])


def boostable(tracker: Tracker) -> list[BoostableRoll]:
    """The last move's rolls that the service made, and whose roller has a point to add."""
    if tracker.last_move is None or not tracker.undoable:
        return []
    made, rolls = msgspec.convert(tracker.last_move.move, Rolling), []
    for logged in (logged for entry in tracker.latest for logged in entry.rolls + entry.gm_rolls):
        if logged.purpose == "initiative" or logged.purpose == "healing" or logged.roll.faces is None:
            continue
        roll = BoostableRoll(logged.combatant, logged.purpose)
        throw = _throw(made, roll)
        has_room = throw and not (throw.faces or throw.fate_point) and throw.character_points < MOST_CHARACTER_POINTS
        if has_room and tracker.encounter.combatants[roll.combatant].character_points and roll not in rolls:
            rolls.append(roll)
    return rolls


def _throw(made: Rolling, roll: BoostableRoll) -> Roll | None:
    """What the move said of this roll. None if the roll was not its own, but that of a spell which went off."""
    match made, roll.purpose:
        case Declare(), "dodge":
            own = next((one for one in made.declarations if one.combatant == roll.combatant), made.others)
            return (own.dodge or NO_THROW) if own else None
        case Attack() | Cast() | UseSkill(), "attack" | "casting" | "skill":
            return made.roll
        case Attack() | Cast(), "damage" if roll.combatant == made.combatant:
            return made.damage
        case Attack() | Cast(), "soak" if [roll.combatant] == made.others_named()[:1]:
            return made.soak or NO_THROW
    return None


def _with_throw(made: Rolling, roll: BoostableRoll, throw: Roll) -> Rolling:
    if not isinstance(made, Declare):
        return replace(made, **{roll.purpose if roll.purpose in ("damage", "soak") else "roll": throw})
    named = {one.combatant: one for one in made.declarations}
    own = named.get(roll.combatant, made.others)
    assert own is not None
    named[roll.combatant] = replace(own, combatant=roll.combatant, dodge=throw)
    return replace(made, declarations=tuple(named.values()))
