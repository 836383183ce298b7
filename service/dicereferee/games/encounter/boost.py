"""A Character Point that is spent after the roll is seen."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, Self

from msgspec.structs import asdict, replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.seats import GM
from dicereferee.games.encounter import player_moves
from dicereferee.games.encounter.control import check_controls, controls
from dicereferee.games.encounter.fight_move import IN_PLAY, FightMove
from dicereferee.games.encounter.tracker import MOST_UNDONE, LastMove, Rolling, Tracker
from dicereferee.rules.valiant.encounter import declarations, log
from dicereferee.rules.valiant.encounter.actions import Attack
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.valiant.rolls import MOST_CHARACTER_POINTS, NO_THROW, Roll
from dicereferee.rules.value import Refusal, Value

Purpose = Literal["dodge", "attack", "damage", "soak", "casting", "skill"]
_MOVES: dict[object, type[FightMove]] = {
    move.__struct_config__.tag: move for move in (player_moves.Attack, player_moves.Cast, player_moves.UseSkill)
}


class BoostableRoll(Value, frozen=True):
    combatant: str
    purpose: Purpose


class Boost(BoostableRoll, Move[Tracker], frozen=True, tag="boost"):
    """Add a Character Point to a roll that has been seen. For the gm, or the roller's own player. A dodge takes one
    until somebody attacks the dodger. For any other roll the last move is made again, with the same dice and the
    point's die added. An undo then takes back only the point.
    """

    phases: ClassVar = IN_PLAY

    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        check_controls(tracker.encounter, seat, [move.combatant] if move and seat != GM else [])
        rolls = boostable(tracker, seat)
        if not (BoostableRoll(move.combatant, move.purpose) in rolls if move else rolls):
            detail = "No such roll can take a Character Point now. The view lists those that are boostable."
            raise Refusal("nothing_to_boost", detail)

    def play(self, position: Position[Tracker]) -> Step[Tracker]:
        tracker, last = position.game.state, position.game.state.last_move
        tracker.check_moves_left()
        if self.purpose == "dodge":
            return self._add_to_dodge(tracker)
        assert position.earlier is not None
        assert last is not None
        earlier, throw = position.earlier(1 + last.boosts), _throw(last.move, self)
        again = _with_throw(last.move, self, replace(throw, character_points=throw.character_points + 1))
        note = replace(self._line(tracker, earlier.encounter.round), undoes_from=earlier.log_length + 1)
        before = replace(earlier, moves=tracker.moves, log_length=note.number, undoable=tracker.undoable)
        replayed = _MOVES[again.__struct_config__.tag](**asdict(again))
        moved = replayed.play(replace(position, game=replace(position.game, state=before), seat=last.seat)).state
        moved = replace(moved, latest=(note, *moved.latest), last_move=LastMove(last.seat, again, last.boosts + 1))
        return Step(moved, moved.latest, undoable=True)

    def _add_to_dodge(self, tracker: Tracker) -> Step[Tracker]:
        """The depth stays, so that the point changes no later dice."""
        declarations.boost_dodge(fight := tracker.fight("boost"), self.combatant)
        moved = replace(
            tracker, moves=tracker.moves + 1, undoable=min(tracker.undoable + 1, MOST_UNDONE), last_move=None
        )
        return replace(moved.after(fight.outcome(), fight.entries), undoable=True)

    def _line(self, tracker: Tracker, this_round: int) -> LogEntry:
        roller = tracker.encounter.combatants[self.combatant]
        spent = log.numbers_of(roller, f" {roller} adds it to the {self.purpose}.")
        played = "The last move is played again, with a Character Point."
        entry = log.entry(tracker.log_length + 1, this_round, "boost", None, played, spent)
        is_unseen = all(one.unseen for one in tracker.latest)
        return replace(entry, combatant=roller.id, unseen=True) if is_unseen else entry


def boostable(tracker: Tracker, seat: str) -> list[BoostableRoll]:
    """The rolls that the service made, and whose roller is this seat's and has a point to add."""
    dodges = [
        BoostableRoll(one.id, "dodge")
        for one in tracker.encounter.combatants.values()
        if one.dodge_boosts and one.character_points and controls(seat, one)
    ]
    if tracker.last_move is None or tracker.undoable <= tracker.last_move.boosts:
        return dodges
    made = tracker.last_move.move

    def has_room(roll: BoostableRoll) -> bool:
        throw = _throw(made, roll)
        is_plain = not throw.is_the_tables and not throw.fate_point
        roller = tracker.encounter.combatants[roll.combatant]
        has_a_point = roller.character_points > 0 and controls(seat, roller)
        return is_plain and throw.character_points < MOST_CHARACTER_POINTS and has_a_point

    return [*filter(has_room, dict.fromkeys(_own_rolls(made, tracker.latest))), *dodges]


def _own_rolls(made: Rolling, latest: Sequence[LogEntry]) -> Iterator[BoostableRoll]:
    """Not those of an earlier spell that the move happened to set off."""
    for entry in latest:
        rolled = {(one.combatant, one.purpose): one.roll for one in entry.rolls + entry.gm_rolls}
        if entry.type == made.__struct_config__.tag:
            for purpose in ("attack", "casting", "skill", "damage"):
                if (roll := rolled.get((made.combatant, purpose))) and roll.faces:
                    yield BoostableRoll(made.combatant, purpose)
            # Whoever is hit may soak, even with no armour.
            if isinstance(made, Attack) and (made.combatant, "damage") in rolled:
                yield BoostableRoll(made.target, "soak")


def _throw(made: Rolling, roll: BoostableRoll) -> Roll:
    """What the move said of this roll."""
    if isinstance(made, Attack) and roll.purpose != "attack":
        return made.damage if roll.purpose == "damage" else made.soak or NO_THROW
    return made.roll


def _with_throw(made: Rolling, roll: BoostableRoll, throw: Roll) -> Rolling:
    return replace(made, **{roll.purpose if roll.purpose in ("damage", "soak") else "roll": throw})
