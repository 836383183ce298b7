"""The encounter as a stored game: who may make each move, and undo."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from dicereferee.play import encounter_view
from dicereferee.play.encounter_view import EncounterView, Tracker, controls, what_is_next
from dicereferee.play.errors import NotYourSeat
from dicereferee.play.game import Game, Kind, Step
from dicereferee.play.referee import check_gm
from dicereferee.play.seats import SPECTATOR
from dicereferee.play.system_dice import new_seed
from dicereferee.rules.dice import SeededDice
from dicereferee.rules.encounter import declarations, roster, turns
from dicereferee.rules.encounter.declarations import Declaration
from dicereferee.rules.encounter.fight import Fight
from dicereferee.rules.encounter.log import Entry
from dicereferee.rules.encounter.roster import Recruit
from dicereferee.rules.encounter.state import Encounter, Phase, yet_to_declare
from dicereferee.rules.rolls import WildOne
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted

MOST_MOVES = 5000
MOST_UNDONE = 20
MOST_SHEET_BYTES = 512 * 1024

_IN_PLAY: tuple[Phase, ...] = ("awaiting_initiative", "declaring", "acting")

FightRule = Callable[..., None]


class Encounters(Kind[Tracker]):
    noun = "encounter"
    prefix = "e"
    decoder = msgspec.json.Decoder(Game[Tracker])

    def view(self, game: Game[Tracker], seat: str) -> EncounterView:
        return encounter_view.view(game, seat)

    def is_over(self, state: Tracker) -> bool:
        return state.encounter.phase == "finished"


def opening(
    combatants: Sequence[Recruit], wild_one: WildOne, reroll_initiative: bool, seed: str | None
) -> Step[Tracker]:
    nobody = Encounter("declaring", 1, {}, (), {}, wild_one, reroll_initiative)
    tracker = Tracker(nobody, seed or new_seed(), moves=0, depth=0, undoable=0, log_length=0, latest=())
    fight = _fight(tracker, "setup")
    roster.begin(fight, combatants)
    _check_size(fight)
    return _logged(replace(tracker, encounter=fight.frozen()), fight.entries)


def declare(
    game: Game[Tracker], seat: str, declared: Sequence[Declaration], others: Declaration | None
) -> Step[Tracker]:
    def rule(fight: Fight) -> None:
        _check_controls(fight, seat, *(declaration.combatant for declaration in declared))
        for declaration in declared:
            declarations.declare(fight, declaration.combatant, declaration)
        for who in yet_to_declare(fight.combatants, fight.order):
            if others and controls(seat, fight.combatants[who]):
                declarations.declare(fight, who, others)
        if not fight.entries:
            raise Refusal("nobody_declared", "Give `declarations`, or `others`, for someone of yours who has yet to.")

    return _play(game.state, ("declaring",), rule)


def act(game: Game[Tracker], seat: str, action: FightRule, **move: Any) -> Step[Tracker]:
    def rule(fight: Fight) -> None:
        # A soak roll is the target's to make, and to spend points on.
        soaking = [move["target"]] if "soak" in move and "target" in move else []
        _check_controls(fight, seat, move["combatant"], *soaking)
        action(fight, **move)

    return _play(game.state, ("acting",), rule)


def direct(game: Game[Tracker], seat: str, direction: FightRule, **move: Any) -> Step[Tracker]:
    """One of the gm's own moves."""

    def rule(fight: Fight) -> None:
        check_gm(seat, "make this move")
        direction(fight, **move)
        if direction in (roster.add, roster.correct):
            _check_size(fight)

    phases: tuple[Phase, ...] = ("awaiting_initiative",) if direction is roster.roll_initiative else _IN_PLAY
    return _play(game.state, phases, rule, limited=direction is not roster.end)


def undo(game: Game[Tracker], seat: str, snapshot: Callable[[int], Tracker], moves: int) -> Step[Tracker]:
    check_gm(seat, "undo")
    tracker = game.state
    _check_moves_left(tracker)
    if moves > tracker.undoable:
        raise Refusal("nothing_to_undo", f"Only {counted(tracker.undoable, 'move')} can be undone now.")
    earlier = snapshot((tracker.depth - moves) % MOST_UNDONE)
    text = f"The GM undoes {'the last move' if moves == 1 else f'the last {moves} moves'}."
    entry = Entry(tracker.log_length + 1, earlier.encounter.round, "undo", text, undoes_from=earlier.log_length + 1)
    counts = {"moves": tracker.moves + 1, "depth": earlier.depth, "undoable": tracker.undoable - moves}
    return _logged(replace(tracker, encounter=earlier.encounter, **counts), [entry])


def check_has_character(tracker: Tracker, player: str) -> None:
    if all(combatant.player != player for combatant in tracker.encounter.combatants.values()):
        raise Refusal("unknown_player", "No combatant has that `player`: add or correct one first.")


def _play(
    tracker: Tracker, phases: tuple[Phase, ...], rule: Callable[[Fight], None], limited: bool = True
) -> Step[Tracker]:
    # By depth, so that a move made again after an undo gets the same dice: undo is no way to fish for better.
    fight = _fight(tracker, f"move/{tracker.depth + 1}")
    try:
        if fight.phase not in phases:
            raise Refusal("wrong_phase", "This is not the time for that move.")
        rule(fight)
    except (Refusal, NotYourSeat) as error:
        raise type(error)(error.code, f"{error.detail} {what_is_next(tracker.encounter)}") from None
    if limited:
        _check_moves_left(tracker)
    turns.play_on(fight)
    counts = {
        "moves": tracker.moves + 1,
        "depth": tracker.depth + 1,
        "undoable": min(tracker.undoable + 1, MOST_UNDONE),
    }
    step = _logged(replace(tracker, encounter=fight.frozen(), **counts), fight.entries)
    return step._replace(snapshot=tracker.depth % MOST_UNDONE)


def _fight(tracker: Tracker, purpose: str) -> Fight:
    return Fight(tracker.encounter, SeededDice(tracker.dice_seed).stream(purpose), tracker.log_length)


def _logged(tracker: Tracker, entries: Sequence[Entry]) -> Step[Tracker]:
    return Step(replace(tracker, log_length=tracker.log_length + len(entries), latest=tuple(entries)), entries)


def _check_controls(fight: Fight, seat: str, *ids: str) -> None:
    if seat == SPECTATOR:
        raise NotYourSeat("not_your_character", "The spectator only watches: send a player's or the gm's token.")
    for combatant in map(fight.find, ids):
        if not controls(seat, combatant):
            raise NotYourSeat(
                "not_your_character", f"Only {combatant}'s own player, or the gm, acts or rolls for them."
            )


def _check_moves_left(tracker: Tracker) -> None:
    if tracker.moves >= MOST_MOVES:
        raise Refusal("too_many_moves", f"An encounter lasts at most {MOST_MOVES:,} moves: end it, and start another.")


def _check_size(fight: Fight) -> None:
    if len(msgspec.json.encode(fight.combatants)) > MOST_SHEET_BYTES:
        detail = (
            f"The sheets together come to more than {MOST_SHEET_BYTES // 1024} KiB: list only what the fight needs."
        )
        raise Refusal("encounter_too_large", detail)
