"""What each seat may know of an encounter."""

from collections.abc import Container, Iterable
from typing import Annotated, ClassVar

from msgspec.structs import replace

from dicereferee.engine.game import Game, id_pattern
from dicereferee.engine.moves import allowed_moves, names
from dicereferee.engine.seats import GM
from dicereferee.games.encounter import gm_moves, player_moves
from dicereferee.games.encounter.boost import Boost, BoostableRoll, boostable
from dicereferee.games.encounter.control import controls, sees
from dicereferee.games.encounter.tracker import TABLE_DICE, TableDice, Tracker
from dicereferee.games.encounter.undo import Undo
from dicereferee.games.players import Player, Role, player_in, role, roll_call
from dicereferee.games.views import ExpiresAt, Headline, Metadata, Seeded, Version, expiry
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.valiant.encounter.state import Casting, Encounter, Phase
from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.valiant.rolls import WILD_ONE, Rolled, WildOne
from dicereferee.rules.valiant.sheets.sheet import Condition, Spell
from dicereferee.rules.valiant.spell_timing import Moment
from dicereferee.rules.valiant.weapons import Weapon
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import counted, listed

MOST_NAMES_IN_A_LINE = 6


MOVES = (
    player_moves.Declare, player_moves.Attack, player_moves.Cast, player_moves.UseSkill, player_moves.Wait,
    player_moves.Pass, gm_moves.RollInitiative, gm_moves.Add, gm_moves.Leave, gm_moves.Correct, gm_moves.SetCondition,
    gm_moves.End, Undo, Boost, gm_moves.EndRound,
)  # fmt: skip


class CombatantView(Value, frozen=True):
    """For a hidden combatant, only the gm and its own player get more than the required fields, `player` and `side`."""

    schema_name: ClassVar = "Combatant"

    id: str
    name: str
    in_fight: Annotated[bool, about("False at 0 body points.")]
    hidden: bool
    player: str | None = None
    side: str | None = None
    initiative: int | None = None
    body_points: int | None = None
    max_body_points: int | None = None
    character_points: int | None = None
    fate_points: int | None = None
    penalty_dice: int | None = None
    move: int | None = None
    attributes: Annotated[dict[str, str] | None, about(schema_name="Attributes")] = None
    skills: Annotated[dict[str, str] | None, about("Die codes, by skill.")] = None
    weapons: tuple[Weapon, ...] | None = None
    armor: str | None = None
    spells: Annotated[tuple[Spell, ...] | None, about("Only the gm and its own player get each `effect`.")] = None
    declared: Annotated[tuple[Action, ...] | None, about("Absent until they have declared.")] = None
    actions_left: tuple[Action, ...] | None = None
    action_penalty: Annotated[int | None, about("Dice off each action this round.")] = None
    dodge: Annotated[int | None, about("The total that holds for this round.")] = None
    items: Annotated[tuple[Item, ...], about("If they were given as a sheet.")] = ()
    conditions: tuple[Condition, ...] = ()
    group: Annotated[str | None, about("Those of one group share an initiative roll.")] = None
    unseen: Annotated[bool, about("Only the gm and its own player know that it is there.")] = False
    character: Annotated[str | None, about("In a campaign's fight, the id of a party member there.")] = None


class Due(Value, frozen=True):
    """As things stand, and as far as this seat can see: it changes if someone falls, leaves or is revealed."""

    round: int
    when: Moment
    text: Annotated[str, about('Such as "after 2 more turns".')]
    after: Annotated[str | None, about("Whose turn that will be, once it is known.")] = None
    turns: Annotated[int | None, about("Other people's turns still to pass.")] = None


class PendingSpell(Value, frozen=True):
    caster: str
    spell: str
    due: Due
    target: str | None = None
    success: Annotated[bool | None, about("For the gm alone.")] = None
    roll: Annotated[Rolled | None, about("For the gm alone.")] = None
    targets: Annotated[tuple[str, ...], about("All of them, if there are several.")] = ()


class EncounterView(Value, frozen=True):
    """An encounter as one seat may see it."""

    encounter_id: Annotated[str, about(pattern=id_pattern("e"))]
    version: Version
    phase: Phase
    round: int
    you: Role
    allowed_moves: Annotated[
        list[Annotated[str, about(enum=names(MOVES))]], about("What you may do now. Each is the last part of its path.")
    ]
    order: Annotated[tuple[str, ...], about("Every combatant's id, by initiative.")]
    combatants: Annotated[list[CombatantView], about("In that order.")]
    to_declare: Annotated[list[str], about("Who has yet to declare.")]
    to_act: Annotated[list[str], about("That combatant, and those whose turns follow this round.")]
    pending_spells: Annotated[list[PendingSpell], about("In the order cast.")]
    players: list[Player]
    latest: Annotated[list[LogEntry], about("What the last move added to the log, with its dice.")]
    log_length: int
    undoable_moves: int
    reroll_initiative: bool
    text: Headline
    expires_at: ExpiresAt = None
    wild_one: Annotated[WildOne | None, about(WILD_ONE)] = None
    table_dice: Annotated[TableDice | None, about(TABLE_DICE)] = None
    turn: Annotated[str | None, about("Whose turn it is.")] = None
    player: Annotated[str | None, about("Your name, if you are a player.")] = None
    sides_standing: Annotated[tuple[str, ...], about("The sides that have someone in the fight.")] = ()
    notes: Annotated[tuple[str, ...], about("For the gm: what the last move did that may not be what was meant.")] = ()
    boostable: Annotated[list[BoostableRoll] | None, about("The rolls that you can add a point to, with `boost`.")] = (
        None
    )
    out_of_ammunition: Annotated[
        tuple[str, ...], about("If the turn is yours to play: the names of the weapons that cannot be used.")
    ] = ()
    seeded: Seeded = False
    metadata: Metadata = None
    campaign_id: Annotated[str | None, about("If this is a campaign's fight.")] = None


def view(game: Game[Tracker], seat: str) -> EncounterView:
    tracker, encounter = game.state, game.state.encounter
    seen = {who: one for who, one in encounter.combatants.items() if sees(seat, one)}
    players = roll_call(game, (one.player for one in seen.values()))
    order = tuple(who for who in encounter.order if who in seen)
    to_act = [] if encounter.turn is None else [who for who in (encounter.turn, *encounter.yet_to_act()) if who in seen]
    actor = seen.get(encounter.turn or "")
    return EncounterView(
        encounter_id=game.id,
        version=game.version,
        expires_at=expiry(game),
        phase=encounter.phase,
        round=encounter.round,
        you=role(seat),
        allowed_moves=allowed_moves(MOVES, tracker, seat),
        order=order,
        combatants=[_combatant(seen[who], seat, encounter.order, seen) for who in order],
        to_declare=[who for who in encounter.yet_to_declare() if who in seen],
        to_act=to_act,
        pending_spells=[_pending(encounter, who, to_act, seat) for who in encounter.castings if who in seen],
        players=players,
        latest=log_view(encounter, tracker.latest, seat),
        log_length=tracker.log_length,
        undoable_moves=tracker.undoable,
        wild_one=encounter.wild_one,
        table_dice=tracker.table_dice,
        reroll_initiative=encounter.reroll_initiative,
        text=what_is_next(encounter),
        turn=encounter.turn if encounter.turn in seen else None,
        sides_standing=tuple(dict.fromkeys(one.side for one in seen.values() if one.side and one.in_fight)),
        notes=tracker.notes if seat == GM else (),
        boostable=boostable(tracker, seat) or None,
        out_of_ammunition=actor.spent_weapons() if actor and controls(seat, actor) else (),
        player=player_in(seat, players),
        seeded=game.seed is not None,
        metadata=game.metadata,
        campaign_id=tracker.campaign.campaign_id if tracker.campaign else None,
    )


def log_view(encounter: Encounter, entries: Iterable[LogEntry], seat: str) -> list[LogEntry]:
    if seat == GM:
        return list(entries)
    own = {who for who, combatant in encounter.combatants.items() if controls(seat, combatant)}
    return [entry.for_the_table(own) for entry in entries if not entry.unseen or entry.combatant in own]


def what_is_next(encounter: Encounter) -> str:
    """The same for every seat, so that any of them can post it."""
    if encounter.phase == "finished":
        return "The encounter is over."
    if encounter.phase == "awaiting_initiative":
        return f"Round {encounter.round}: the GM is to roll initiative."
    if encounter.turn is not None:
        actor = encounter.combatants[encounter.turn]
        if actor.unseen:
            return f"Round {encounter.round}: the GM is to move."
        left = "" if actor.hidden else f", with {listed(actor.actions_left)} left"
        return f"Round {encounter.round}: {actor} is to act or pass{left}."
    waiting = encounter.yet_to_declare()
    if not waiting:
        return f"Round {encounter.round}: nobody is left standing."
    if not (waiting := [who for who in waiting if not encounter.combatants[who].unseen]):
        return f"Round {encounter.round}: the GM is to move."
    shown = [str(encounter.combatants[who]) for who in waiting[:MOST_NAMES_IN_A_LINE]]
    shown += [f"{len(waiting) - len(shown)} more"] if len(waiting) > len(shown) else []
    return f"Round {encounter.round}: {listed(shown)} {'is' if len(waiting) == 1 else 'are'} to declare."


def _combatant(one: Combatant, seat: str, order: tuple[str, ...], seen: Container[str]) -> CombatantView:
    if one.hidden and not controls(seat, one):
        return CombatantView(one.id, one.name, one.in_fight, one.hidden, one.player, one.side)
    # CombatantView's fields are the list of what may be shown.
    shown = {name: getattr(one, name) for name in CombatantView.__struct_fields__ if name != "action_penalty"}
    this_round = {"actions_left": None} if one.declared is None else {"action_penalty": one.actions - 1}
    conditions = tuple(replace(each, ends_before=_first_seen(each.ends_before, order, seen)) for each in one.conditions)
    spells = one.spells if controls(seat, one) or not one.spells else one.without_secrets().spells
    return CombatantView(**shown | this_round | {"conditions": conditions, "spells": spells})


def _first_seen(who: str | None, order: tuple[str, ...], seen: Container[str]) -> str | None:
    """That combatant, or if they are unseen the next in the order who is not."""
    return next((one for one in order[order.index(who) :] if one in seen), None) if who in order else None


def _pending(encounter: Encounter, who: str, to_act: list[str], seat: str) -> PendingSpell:
    """It is due as if those whom this seat cannot see were not there."""
    casting = encounter.castings[who]
    unseen = {one.id for one in encounter.combatants.values() if not sees(seat, one)}
    uncounted = sum(one in unseen or (seat != GM and one in encounter.departed) for one in casting.unseen_turns)
    due = _due(replace(casting, turns=casting.turns + uncounted), encounter.combatants[who], to_act)
    targets = tuple(target for target in casting.targets if target not in unseen)
    pending = PendingSpell(
        who, casting.spell.name, due, next(iter(targets), None), targets=targets if targets[1:] else ()
    )
    return replace(pending, success=casting.succeeds, roll=casting.roll) if seat == GM else pending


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
