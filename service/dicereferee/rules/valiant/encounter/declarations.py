"""Declaring a round's actions."""

from msgspec.structs import replace

from dicereferee.rules.valiant.encounter import log
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.rolls import MOST_ACTIONS, NO_THROW, Roll
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import counted

_MOVE: tuple[Action, ...] = ("move",)


class Declaration(Value, frozen=True):
    actions: tuple[Action, ...]
    combatant: str = ""
    move_meters: int = 0
    dodge: Roll | None = None


class Declare(Value, frozen=True):
    declarations: tuple[Declaration, ...] = ()
    others: Declaration | None = None


def declare(fight: Fight, who: str, declaration: Declaration) -> None:
    combatant = fight.standing(who)
    if combatant.declared is not None:
        raise Refusal("already_declared", f"{combatant} has declared for this round. The gm can undo that.")
    declared = _with_movement(combatant, declaration)
    if declared.count("dodge") > 1:
        raise Refusal("dodge_twice", f"One dodge holds for the whole round: declare only one for {combatant}.")
    if declaration.dodge and "dodge" not in declared:
        raise Refusal("undeclared_action", f"A dodge is an action: add it to {combatant}'s actions.")
    left = tuple(action for action in declared if action != "dodge")
    combatant = fight.put(replace(combatant, declared=declared, actions_left=left))

    moving = f", moving {declaration.move_meters} m" if declaration.move_meters else ""
    penalty = f" (-{len(declared) - 1}D)" if len(declared) > 1 else ""
    line = [log.numbers_of(combatant, f" {', '.join(declared) or 'nothing'}{moving}{penalty}"), log.Phrase(".")]
    if "dodge" in declared:
        roll, source = combatant.roll_of("dodge", declaration.dodge or NO_THROW)
        dodge = fight.roll(who, "dodge", roll, len(declared))
        boosts = fight.roller(who).boosts("dodge", roll, len(declared)) if combatant.character_points else ()
        fight.put(replace(fight.combatants[who], dodge=dodge.total, dodge_boosts=boosts))
        line.append(log.rolls(combatant, "dodge", dodge, source))
    fight.note("declare", who, f"{combatant} declares", *line)


def boost_dodge(fight: Fight, who: str) -> None:
    dodger = fight.combatants[who].after_spending(Roll(character_points=1))
    dodge = dodger.dodge_boosts[0]
    fight.put(replace(dodger, dodge=dodge.total, dodge_boosts=dodger.dodge_boosts[1:]))
    # Whether a hidden combatant dodges is one of their numbers.
    spent = log.numbers_of(dodger, f" {dodger} adds it to the dodge.")
    fight.note("boost", who, "A Character Point is spent.", spent, log.rolls(dodger, "dodge", dodge))


def _with_movement(combatant: Combatant, declaration: Declaration) -> tuple[Action, ...]:
    if declaration.move_meters and not combatant.move:
        raise Refusal("cannot_move", f"{combatant} has a Move of 0.")
    moves = declaration.move_meters // combatant.move if combatant.move else 0
    if (count := len(declaration.actions) + moves) > MOST_ACTIONS:
        movement = f", counting {counted(moves, 'action')} for movement" if moves else ""
        raise Refusal("too_many_actions", f"{combatant} may declare {MOST_ACTIONS} actions, not {count}{movement}.")
    return declaration.actions + _MOVE * moves
