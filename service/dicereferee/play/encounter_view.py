"""What each seat may know of an encounter."""

from collections.abc import Iterable
from functools import lru_cache

from dicereferee.play.game import Game
from dicereferee.play.seats import GM, SPECTATOR, derive
from dicereferee.rules.encounter.actions import ROLLED_ACTIONS
from dicereferee.rules.encounter.combatant import Action, Combatant, Spell
from dicereferee.rules.encounter.log import Entry
from dicereferee.rules.encounter.state import Casting, Encounter, Phase, yet_to_act, yet_to_declare
from dicereferee.rules.rolls import Rolled, WildOne
from dicereferee.rules.spell_timing import Moment
from dicereferee.rules.value import Value
from dicereferee.rules.weapons import Weapon
from dicereferee.rules.words import counted, listed

MOST_NAMES_IN_A_LINE = 6


class Tracker(Value, frozen=True):
    """The stored state: the encounter, which undo restores, and the record of it, which undo does not."""

    encounter: Encounter
    # As secret as a token: every die of the encounter follows from it.
    dice_seed: str
    moves: int
    # Moves that stand, and how many of the last of those can be undone.
    depth: int
    undoable: int
    log_length: int
    latest: tuple[Entry, ...]


class CombatantView(Value, frozen=True):
    id: str
    name: str
    in_fight: bool
    hidden: bool
    player: str | None = None
    initiative: int | None = None
    body_points: int | None = None
    max_body_points: int | None = None
    character_points: int | None = None
    fate_points: int | None = None
    penalty_dice: int | None = None
    move: int | None = None
    attributes: dict[str, str] | None = None
    skills: dict[str, str] | None = None
    weapons: tuple[Weapon, ...] | None = None
    armor: str | None = None
    spells: tuple[Spell, ...] | None = None
    declared: tuple[Action, ...] | None = None
    actions_left: tuple[Action, ...] | None = None
    action_penalty: int | None = None
    dodge: int | None = None


class Due(Value, frozen=True):
    round: int
    when: Moment
    text: str
    after: str | None = None
    turns: int | None = None


class PendingSpell(Value, frozen=True):
    caster: str
    spell: str
    due: Due
    target: str | None = None
    success: bool | None = None
    roll: Rolled | None = None


class PlayerView(Value, frozen=True):
    name: str
    seated: bool
    reissues: int = 0


class EncounterView(Value, frozen=True):
    encounter_id: str
    version: int
    phase: Phase
    round: int
    you: str
    allowed_moves: list[str]
    order: tuple[str, ...]
    combatants: list[CombatantView]
    to_declare: list[str]
    to_act: list[str]
    pending_spells: list[PendingSpell]
    players: list[PlayerView]
    latest: list[Entry]
    log_length: int
    undoable_moves: int
    wild_one: WildOne
    reroll_initiative: bool
    text: str
    turn: str | None = None
    player: str | None = None
    seeded: bool = False
    metadata: dict[str, str] | None = None


@lru_cache(maxsize=4096)
def seat_of(player: str) -> str:
    """A player's name may be any text, but a seat's goes into tokens."""
    return f"player-{derive('player', player)[:12]}"


def controls(seat: str, combatant: Combatant) -> bool:
    return seat == GM or (combatant.player is not None and seat_of(combatant.player) == seat)


def view(game: Game[Tracker], seat: str) -> EncounterView:
    tracker, encounter = game.state, game.state.encounter
    players = dict.fromkeys(one.player for one in encounter.combatants.values() if one.player is not None)
    to_declare = _to_declare(encounter)
    to_act = []
    if encounter.turn is not None:
        to_act = [encounter.turn, *yet_to_act(encounter.combatants, encounter.order, encounter.castings)]
    return EncounterView(
        encounter_id=game.id,
        version=game.version,
        phase=encounter.phase,
        round=encounter.round,
        you=seat if seat in (GM, SPECTATOR) else "player",
        allowed_moves=_allowed_moves(tracker, seat, to_declare),
        order=encounter.order,
        combatants=[_combatant(encounter.combatants[who], seat) for who in encounter.order],
        to_declare=to_declare,
        to_act=to_act,
        pending_spells=[_pending(encounter, who, to_act, seat) for who in encounter.castings],
        players=[_player(game, name) for name in players],
        latest=log_view(encounter, tracker.latest, seat),
        log_length=tracker.log_length,
        undoable_moves=tracker.undoable,
        wild_one=encounter.wild_one,
        reroll_initiative=encounter.reroll_initiative,
        text=what_is_next(encounter),
        turn=encounter.turn,
        player=next((name for name in players if seat_of(name) == seat), None),
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def log_view(encounter: Encounter, entries: Iterable[Entry], seat: str) -> list[Entry]:
    if seat == GM:
        return list(entries)
    own = {who for who, combatant in encounter.combatants.items() if controls(seat, combatant)}
    return [entry.for_the_table(own) for entry in entries]


def what_is_next(encounter: Encounter) -> str:
    """The same for every seat, so that any of them can post it."""
    if encounter.phase == "finished":
        return "The encounter is over."
    if encounter.phase == "awaiting_initiative":
        return f"Round {encounter.round}: the GM is to roll initiative."
    if encounter.turn is not None:
        actor = encounter.combatants[encounter.turn]
        left = "" if actor.hidden else f", with {listed(actor.actions_left)} left"
        return f"Round {encounter.round}: {actor} is to act or pass{left}."
    waiting = _to_declare(encounter)
    if not waiting:
        return f"Round {encounter.round}: nobody is left standing."
    names = [str(encounter.combatants[who]) for who in waiting[:MOST_NAMES_IN_A_LINE]]
    names += [f"{len(waiting) - len(names)} more"] if len(waiting) > len(names) else []
    return f"Round {encounter.round}: {listed(names)} {'is' if len(waiting) == 1 else 'are'} to declare."


def _to_declare(encounter: Encounter) -> list[str]:
    return yet_to_declare(encounter.combatants, encounter.order) if encounter.phase == "declaring" else []


def _allowed_moves(tracker: Tracker, seat: str, to_declare: list[str]) -> list[str]:
    encounter = tracker.encounter
    moves = ["declare"] if any(controls(seat, encounter.combatants[who]) for who in to_declare) else []
    if encounter.turn is not None and controls(seat, actor := encounter.combatants[encounter.turn]):
        possible = [action for action in ROLLED_ACTIONS if action != "cast" or actor.id not in encounter.castings]
        moves += [*(action for action in possible if action in actor.actions_left), "pass"]
    if seat == GM:
        moves += ["initiative"] if encounter.phase == "awaiting_initiative" else []
        moves += ["add", "leave", "correct", "end"] if encounter.phase != "finished" else []
        moves += ["undo"] if tracker.undoable else []
    return moves


def _combatant(one: Combatant, seat: str) -> CombatantView:
    if one.hidden and not controls(seat, one):
        return CombatantView(one.id, one.name, one.in_fight, one.hidden, one.player)
    has_declared = one.declared is not None
    return CombatantView(
        id=one.id,
        name=one.name,
        in_fight=one.in_fight,
        hidden=one.hidden,
        player=one.player,
        initiative=one.initiative,
        body_points=one.body_points,
        max_body_points=one.max_body_points,
        character_points=one.character_points,
        fate_points=one.fate_points,
        penalty_dice=one.penalty_dice,
        move=one.move,
        attributes=one.attributes,
        skills=one.skills,
        weapons=one.weapons,
        armor=one.armor,
        spells=one.spells,
        declared=one.declared,
        actions_left=one.actions_left if has_declared else None,
        action_penalty=one.actions - 1 if has_declared else None,
        dodge=one.dodge,
    )


def _player(game: Game[Tracker], name: str) -> PlayerView:
    seat = game.seats.get(seat_of(name))
    return PlayerView(name, seated=seat is not None and not seat.is_open, reissues=seat.reissues if seat else 0)


def _pending(encounter: Encounter, who: str, to_act: list[str], seat: str) -> PendingSpell:
    casting = encounter.castings[who]
    due = _due(casting, encounter.combatants[who], to_act)
    if seat != GM:
        return PendingSpell(who, casting.spell.name, due, casting.target)
    return PendingSpell(who, casting.spell.name, due, casting.target, casting.succeeds, casting.roll)


def _due(casting: Casting, caster: Combatant, to_act: list[str]) -> Due:
    if not casting.counting:
        turn = f"{caster}'s turn in round {casting.round}"
        if casting.turns == 0:
            return Due(casting.round, "caster_turn", f"on {turn}")
        return Due(casting.round, "after_turn", f"{casting.turns} turns after {turn}", turns=casting.turns)
    others = [who for who in to_act[: casting.turns + 1] if who != caster.id]
    if len(others) < casting.turns:
        return Due(casting.round, "end_of_round", "at the end of the round")
    text = f"after {counted(casting.turns, 'more turn')}"
    return Due(casting.round, "after_turn", text, others[casting.turns - 1], casting.turns)
