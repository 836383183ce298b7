"""The encounter tracker's moves."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response

from dicereferee.api import encounter_requests as requests
from dicereferee.api.access import venue
from dicereferee.api.encounter_replies import EncounterViewSchema
from dicereferee.api.encounters import ONE_ENCOUNTER
from dicereferee.api.games import path_links
from dicereferee.api.operation import View
from dicereferee.api.replies import reply
from dicereferee.api.resource import Resource
from dicereferee.api.shapes import Shape
from dicereferee.play import encounter
from dicereferee.play.encounter_view import Tracker
from dicereferee.play.game import Game, Step
from dicereferee.play.receipts import Attempt
from dicereferee.rules.encounter import actions, roster
from dicereferee.rules.encounter.declarations import Declaration

routes = Resource("encounter_moves", "Moves in an encounter. Each returns the mover's view, with what just happened.")


def _a_move(name: str, body: Shape, **example: Any) -> Callable[[View], View]:
    return routes.post(
        f"{ONE_ENCOUNTER}/{name}",
        access="token",
        keyed=True,
        body=body,
        reply=EncounterViewSchema,
        errors=(403,),
        links=path_links("encounter", "", ["get_encounter"]),
        example={"version": 1} | example,
    )


def _make(
    rule: Callable[..., Step[Tracker]],
    encounter_id: str,
    token: str,
    attempt: Attempt,
    version: int | None = None,
    **move: Any,
) -> Response:
    return reply(venue().encounter_referee.move(encounter_id, token, version, attempt, partial(rule, **move)))


@_a_move(
    "declare",
    requests.DeclareMoveSchema(),
    declarations=[{"combatant": "wenna", "actions": ["cast", "dodge"]}],
    others={"actions": ["attack"], "move_meters": 8},
)
def declare_actions(
    declarations: tuple[Declaration, ...] = (), others: Declaration | None = None, **move: Any
) -> Response:
    """Declare the round's actions.

    Dodges are rolled now. Once everyone in the fight has declared, the turns begin.
    """
    return _make(encounter.declare, declared=declarations, others=others, **move)


@_a_move("attack", requests.AttackMoveSchema(), combatant="goblin_1", target="wenna")
def make_attack(**move: Any) -> Response:
    """Attack.

    The target is chosen now, and not when declaring. A turn ends by itself with its last roll.
    """
    return _make(encounter.act, action=actions.attack, **move)


@_a_move("cast", requests.CastMoveSchema(), combatant="wenna", spell="Fire Dart", target="goblin_1")
def begin_spell(**move: Any) -> Response:
    """Begin a spell.

    The casting is rolled now, for the gm's eyes only. The spell goes off by itself when it is due.
    """
    return _make(encounter.act, action=actions.cast, **move)


@_a_move("skill", requests.SkillMoveSchema(), combatant="wenna", skill="acrobatics", difficulty=10)
def use_skill(**move: Any) -> Response:
    """Roll any other skill."""
    return _make(encounter.act, action=actions.use_skill, **move)


@_a_move("pass", requests.CombatantMoveSchema(), combatant="wenna")
def pass_turn(**move: Any) -> Response:
    """End a turn.

    Any rolls that were declared and not made are given up.
    """
    return _make(encounter.act, action=actions.pass_turn, **move)


@_a_move("initiative", requests.InitiativeMoveSchema(), rolls=[{"combatant": "wenna", "roll": {"total": 14}}])
def reroll_initiative(**move: Any) -> Response:
    """Roll the new round's initiative.

    For the gm, in an encounter with `reroll_initiative`.
    """
    return _make(encounter.direct, direction=roster.roll_initiative, **move)


@_a_move(
    "add",
    requests.AddMoveSchema(),
    combatants=[{"name": "Wolf", "body_points": 15, "attributes": {"agility": "4D", "physique": "3D", "acumen": "3D"}}],
)
def add_combatants(**move: Any) -> Response:
    """Bring in latecomers.

    For the gm. If the turns have begun, they act from the next round.
    """
    return _make(encounter.direct, direction=roster.add, **move)


@_a_move("leave", requests.CombatantMoveSchema(), combatant="goblin_3")
def remove_combatant(**move: Any) -> Response:
    """Take someone out of the encounter.

    For the gm.
    """
    return _make(encounter.direct, direction=roster.leave, **move)


@_a_move("correct", requests.CorrectMoveSchema(), combatant="wenna", heal=6)
def correct_combatant(**move: Any) -> Response:
    """Heal someone, or correct any of their numbers.

    For the gm.
    """
    return _make(encounter.direct, direction=roster.correct, **move)


@_a_move("undo", requests.UndoMoveSchema(), moves=1)
def undo_moves(moves: int = 1, **move: Any) -> Response:
    """Take back the last moves.

    For the gm, and logged for all to see. A move made again gets the same dice, so this is also how a Character
    Point is spent after seeing the roll.
    """

    def rule(game: Game[Tracker], seat: str) -> Step[Tracker]:
        return encounter.undo(game, seat, partial(venue().encounter_referee.snapshot, game), moves)

    return _make(rule, **move)


@_a_move("end", requests.EndMoveSchema())
def end_encounter(**move: Any) -> Response:
    """End the encounter.

    For the gm. Spells under way are lost, and streams close.
    """
    return _make(encounter.direct, direction=roster.end, **move)
