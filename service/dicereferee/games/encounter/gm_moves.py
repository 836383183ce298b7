"""The moves that only the gm makes."""

from typing import ClassVar, Self

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Position
from dicereferee.engine.seats import check_gm
from dicereferee.games.encounter.fight_move import FightMove
from dicereferee.games.encounter.tracker import Tracker, check_size
from dicereferee.rules.valiant.encounter import conditions, roster, turns
from dicereferee.rules.valiant.encounter.combatant import CombatantMove
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.roster import InitiativeThrow, Recruit
from dicereferee.rules.valiant.sheets import sizes


class GmMove(FightMove, frozen=True):
    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        check_gm(seat, "make this move")


class SheetMove(GmMove, frozen=True):
    """One that can make a sheet larger."""

    def play(self, position: Position[Tracker]) -> Step[Tracker]:
        before, step = position.game.state, super().play(position)
        if before.campaign:
            was, now = (
                {who: one.as_sheet() for who, one in each.encounter.party().items()} for each in (before, step.state)
            )
            sizes.check_growth(was, now, before.campaign.room)
        return step


class RollInitiative(GmMove, frozen=True, tag="initiative"):
    """Roll the new round's initiative. For the gm, in an encounter with `reroll_initiative`."""

    phases: ClassVar = ("awaiting_initiative",)
    rolls: tuple[InitiativeThrow, ...] = ()

    def apply(self, fight: Fight, seat: str) -> None:
        roster.roll_initiative(fight, self.rolls)


class Add(GmMove, frozen=True, tag="add"):
    """Bring in latecomers. For the gm. If the turns have begun, they act from the next round. Someone who
    left, and is given again by their id or their name, comes back as they left.
    """

    combatants: tuple[Recruit, ...]

    def apply(self, fight: Fight, seat: str) -> None:
        roster.add(fight, self.combatants)
        check_size(fight)


class Leave(CombatantMove, GmMove, frozen=True, tag="leave"):
    """Take someone out of the encounter. For the gm."""

    def apply(self, fight: Fight, seat: str) -> None:
        roster.leave(fight, self.combatant)


class Correct(roster.Correct, SheetMove, frozen=True, tag="correct"):
    """Heal someone, or correct anything on their sheet. For the gm."""

    def apply(self, fight: Fight, seat: str) -> None:
        roster.correct(fight, self)
        check_size(fight)


class SetCondition(conditions.SetCondition, SheetMove, frozen=True, tag="condition"):
    """Give or remove a condition. For the gm."""

    def apply(self, fight: Fight, seat: str) -> None:
        conditions.set_condition(fight, self)
        check_size(fight)


class EndRound(GmMove, frozen=True, tag="end_round"):
    """End the round. For the gm. Everyone who has yet to act passes, and the spells that are due go off."""

    phases: ClassVar = ("declaring", "acting")

    def apply(self, fight: Fight, seat: str) -> None:
        turns.end_round_now(fight)


class End(GmMove, frozen=True, tag="end"):
    """End the encounter. For the gm. Spells under way are lost, and streams close."""

    def apply(self, fight: Fight, seat: str) -> None:
        roster.end(fight)
