"""The moves that a player makes for their own combatants, and the gm for anyone."""

from typing import ClassVar, Self

from dicereferee.games.encounter.control import check_controls, controls, find_in_sight
from dicereferee.games.encounter.fight_move import FightMove
from dicereferee.games.encounter.tracker import Tracker
from dicereferee.rules.valiant.encounter import actions, declarations
from dicereferee.rules.valiant.encounter.combatant import Action, CombatantMove
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.state import Encounter
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.value import Refusal


class Declare(declarations.Declare, FightMove, frozen=True, tag="declare"):
    """Declare the round's actions. Dodges are rolled now. Once everyone in the fight has declared, the turns begin."""

    phases: ClassVar = ("declaring",)

    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        named = [declaration.combatant for declaration in move.declarations] if move else []
        check_controls(tracker.encounter, seat, named)
        if not named and not ((move is None or move.others) and _own_undeclared(tracker.encounter, seat)):
            raise Refusal("nobody_declared", "Give declarations for someone of yours who has yet to declare.")

    def apply(self, fight: Fight, seat: str) -> None:
        for declaration in self.declarations:
            declarations.declare(fight, declaration.combatant, declaration)
        if self.others:
            for who in _own_undeclared(fight, seat):
                declarations.declare(fight, who, self.others)

    def sets_a_roll(self) -> bool:
        return _is_any_set(*(declaration.dodge for declaration in self.declarations))


class OnTurn(CombatantMove, FightMove, frozen=True):
    """A move of the combatant whose turn it is."""

    phases: ClassVar = ("acting",)
    action: ClassVar[Action | None] = None

    @classmethod
    def check(cls, tracker: Tracker, seat: str, move: Self | None) -> None:
        actor, targets = (move.combatant, move.others_named()) if move else (tracker.encounter.turn or "", [])
        # A soak roll is the target's to make, and to spend points on.
        check_controls(tracker.encounter, seat, [actor, *(targets[:1] if move and move.gives_soak() else ())])
        actions.check_turn(tracker.encounter, actor, cls.action)
        for who in targets:
            find_in_sight(tracker.encounter, seat, who)

    def others_named(self) -> list[str]:
        return []

    def gives_soak(self) -> bool:
        return False


class Attack(actions.Attack, OnTurn, frozen=True, tag="attack"):
    """Attack. The target is chosen now, and not when declaring. A turn ends by itself with its last roll."""

    action: ClassVar[Action] = "attack"

    def apply(self, fight: Fight, seat: str) -> None:
        actions.attack(fight, self)

    def others_named(self) -> list[str]:
        return [self.target]

    def sets_a_roll(self) -> bool:
        return bool(self.difficulty_modifier) or _is_any_set(self.roll, self.damage, self.soak)

    def gives_soak(self) -> bool:
        return self.soak is not None


class Cast(actions.Cast, OnTurn, frozen=True, tag="cast"):
    """Begin a spell. The casting is rolled now, for the gm's eyes only. The spell goes off by itself when it is due."""

    action: ClassVar[Action] = "cast"

    def apply(self, fight: Fight, seat: str) -> None:
        actions.cast(fight, self)

    def others_named(self) -> list[str]:
        return [who for who in (self.target, *self.targets) if who]

    def sets_a_roll(self) -> bool:
        return self.failure_face is not None or _is_any_set(self.roll, self.damage, self.soak)

    def gives_soak(self) -> bool:
        return self.soak is not None


class UseSkill(actions.UseSkill, OnTurn, frozen=True, tag="skill"):
    """Roll any other skill."""

    action: ClassVar[Action] = "skill"

    def apply(self, fight: Fight, seat: str) -> None:
        actions.use_skill(fight, self)

    def sets_a_roll(self) -> bool:
        return self.difficulty is not None or _is_any_set(self.roll)


class Wait(actions.Wait, OnTurn, frozen=True, tag="wait"):
    """Wait. It takes a declared `wait`. The rest of the turn comes later in the round."""

    action: ClassVar[Action] = "wait"

    def apply(self, fight: Fight, seat: str) -> None:
        actions.wait(fight, self)

    def others_named(self) -> list[str]:
        return [self.after] if self.after else []


class Pass(OnTurn, frozen=True, tag="pass"):
    """End a turn. Any rolls that were declared and not made are given up."""

    def apply(self, fight: Fight, seat: str) -> None:
        actions.pass_turn(fight, self.combatant)


def _is_any_set(*rolls: Roll | None) -> bool:
    return any(roll and not roll.is_only_points for roll in rolls)


def _own_undeclared(encounter: Encounter, seat: str) -> list[str]:
    return [who for who in encounter.yet_to_declare() if controls(seat, encounter.combatants[who])]
