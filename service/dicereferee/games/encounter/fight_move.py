"""What the moves that change a fight have in common."""

from typing import ClassVar

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.seats import check_gm
from dicereferee.games.encounter.tracker import MOST_UNDONE, LastMove, Rolling, Tracker
from dicereferee.rules.valiant.encounter import turns
from dicereferee.rules.valiant.encounter.fight import Fight

IN_PLAY: tuple[str, ...] = ("awaiting_initiative", "declaring", "acting")


class FightMove(Move[Tracker], frozen=True):
    """A move that changes the fight, and can be undone."""

    phases: ClassVar = IN_PLAY

    def apply(self, fight: Fight, seat: str) -> None:
        raise NotImplementedError

    def sets_a_roll(self) -> bool:
        """Whether it says anything of a roll's dice, size or difficulty, beyond the points to spend on it."""
        return False

    def play(self, position: Position[Tracker]) -> Step[Tracker]:
        tracker = position.game.state
        if tracker.table_dice == "gm" and self.sets_a_roll():
            check_gm(position.seat, "give the table's dice, a bonus, a penalty or a difficulty in this encounter")
        # By depth, so that a move made again after an undo gets the same dice: undo is no way to fish for better.
        fight = tracker.fight(f"move/{tracker.depth + 1}")
        self.apply(fight, position.seat)
        if fight.phase != "finished":
            tracker.check_moves_left()
        turns.play_on(fight)
        # At its end, a campaign's fight sends the sheets home.
        undoable = 0 if tracker.campaign and fight.phase == "finished" else min(tracker.undoable + 1, MOST_UNDONE)
        moved = replace(tracker, moves=tracker.moves + 1, depth=tracker.depth + 1, undoable=undoable)
        moved = replace(moved, last_move=LastMove(position.seat, self) if isinstance(self, Rolling) else None)
        return replace(moved.after(fight.outcome(), fight.entries, fight.notes), undoable=True)
