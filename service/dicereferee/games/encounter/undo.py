"""Taking moves back."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.seats import check_gm
from dicereferee.games.encounter.fight_move import IN_PLAY
from dicereferee.games.encounter.tracker import Tracker
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted


class Undo(Move[Tracker], frozen=True, tag="undo"):
    """Take back the last moves. For the gm, and logged for all to see. The very next move gets the undone move's dice
    for each roll that both make: the same combatant's attack on another target does. Any other move in between
    changes them.
    """

    phases: ClassVar = (*IN_PLAY, "finished")
    moves: int = 1

    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        check_gm(seat, "undo")
        if (move.moves if move else 1) > tracker.undoable:
            raise Refusal("nothing_to_undo", f"Only {counted(tracker.undoable, 'move')} can be undone now.")

    def play(self, position: Position[Tracker]) -> Step[Tracker]:
        tracker = position.game.state
        tracker.check_moves_left()
        assert position.earlier is not None
        earlier = position.earlier(self.moves)
        text = f"The GM undoes {'the last move' if self.moves == 1 else f'the last {self.moves} moves'}."
        number, first_undone = tracker.log_length + 1, earlier.log_length + 1
        entry = LogEntry(number, earlier.encounter.round, "undo", text, undoes_from=first_undone)
        entries = [entry]
        # A boost leaves the depth as it was. Any lines that it took the place of stand again.
        following = tracker if self.moves == 1 else position.earlier(self.moves - 1)
        if earlier.depth == following.depth:
            text = f"{text.removesuffix('.')}, which takes back a Character Point."
            was_replayed = _dodges(earlier) == _dodges(following)
            again = (one for one in earlier.latest if was_replayed and one.type != "boost")
            entries = [replace(entry, text=text), *(replace(one, number=n) for n, one in enumerate(again, number + 1))]
        undone = replace(tracker, moves=tracker.moves + 1, depth=earlier.depth, undoable=tracker.undoable - self.moves)
        step = replace(undone, last_move=None).after(earlier.encounter, entries)
        return replace(step, undone=self.moves)


def _dodges(tracker: Tracker) -> list[int]:
    return [len(one.dodge_boosts) for one in tracker.encounter.combatants.values()]
