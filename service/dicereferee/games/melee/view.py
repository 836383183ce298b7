"""What each seat may know of a melee."""

from typing import Annotated, ClassVar

from dicereferee.engine.game import Game, id_pattern
from dicereferee.engine.moves import allowed_moves, names
from dicereferee.engine.seats import Seat
from dicereferee.games import views
from dicereferee.games.entropy import fixed_seals
from dicereferee.games.melee.moves import MOVES, Entropy
from dicereferee.rules.pools.bluff import Bot, HouseRules, standing
from dicereferee.rules.pools.melee import (
    SIDES,
    Ending,
    Fighter,
    Melee,
    Phase,
    Reseated,
    Round,
    Side,
    TimedMove,
    opponent,
)
from dicereferee.rules.pools.sets import Hand, Set, best_set
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import counted, listed, spoken


class FighterView(Value, frozen=True):
    schema_name: ClassVar = "Fighter"

    name: str
    fighting: int
    hits_taken: int
    hit_points: int | None = None
    bot: Bot | None = None
    invited: Annotated[bool, about("True while the seat waits for someone to join.")] = False
    reissues: Annotated[int, about("How often the gm has replaced this seat's token.")] = 0


class MeleeView(Value, frozen=True):
    """A melee as one seat may see it."""

    melee_id: Annotated[str, about(pattern=id_pattern("m"))]
    version: views.Version
    phase: Phase
    round: int
    max_rounds: int
    house_rules: HouseRules
    advice: Annotated[bool, about("Whether the fighters may ask for advice.")]
    attacker: Side
    you: Annotated[str, about(enum=[*SIDES, "spectator", "gm"])]
    allowed_moves: Annotated[list[Annotated[str, about(enum=names(MOVES))]], about("What you may do now.")]
    first: FighterView
    second: FighterView
    text: views.Headline
    expires_at: views.ExpiresAt = None
    to_move: Side | None = None
    your_faces: Annotated[Hand | None, about("Shown to the round's attacker alone, not even to the gm.")] = None
    your_best_set: Set | None = None
    claim: Set | None = None
    missed_moves: Annotated[tuple[TimedMove, ...], about("As in a round, for the one under way.")] = ()
    turn_seconds: int | None = None
    deadline: views.Deadline = None
    last_round: Round | None = None
    ended_by: Ending | None = None
    winner: Side | None = None
    reseated: Annotated[
        Reseated | None,
        about(
            "The attacker's seat has changed hands, and its new holder is not shown this round's dice. "
            "If that came before the claim, `shrewd` made the claim."
        ),
    ] = None
    proof_root: views.ProofRoot = None
    proof_seals: views.ProofSeals = None
    awaited: Annotated[tuple[Side, ...], about("Those who have yet to show up, or to give their seal or entropy.")] = ()
    rematch_id: views.RematchId = None
    seeded: views.Seeded = False
    metadata: views.Metadata = None

    def fighter(self, side: Side) -> FighterView:
        return self.first if side == "first" else self.second


def view(game: Game[Melee], seat: str) -> MeleeView:
    melee, attacker = game.state, game.state.attacker
    faces = melee.hidden_faces if seat == attacker and not melee.reseated else ()
    return MeleeView(
        melee_id=game.id,
        version=game.version,
        expires_at=views.moment(game.expires_at),
        phase=melee.phase,
        round=melee.round,
        max_rounds=melee.max_rounds,
        house_rules=melee.house_rules,
        advice=melee.advice,
        attacker=attacker,
        you=seat,
        allowed_moves=allowed_moves(MOVES, melee, seat),
        first=_fighter(melee.first, game.seats.get("first")),
        second=_fighter(melee.second, game.seats.get("second")),
        text=_line(melee),
        to_move=melee.to_move,
        your_faces=faces or None,
        your_best_set=best_set(faces) if faces else None,
        claim=melee.claim,
        missed_moves=melee.missed_moves,
        turn_seconds=game.turn_seconds,
        deadline=views.moment(game.deadline) if game.deadline else None,
        last_round=melee.last_round,
        ended_by=melee.ended_by,
        winner=melee.winner,
        proof_root=melee.ledger.root if melee.ledger else None,
        proof_seals=fixed_seals(melee),
        reseated=melee.reseated,
        awaited=tuple(side for side in SIDES if side in (*melee.absent, *Entropy.awaited(melee))),
        rematch_id=game.rematch_id,
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def _fighter(one: Fighter, seat: Seat | None) -> FighterView:
    invited, reissues = (seat.is_open, seat.reissues) if seat else (False, 0)
    return FighterView(one.name, one.fighting, one.hits_taken, one.hit_points, one.bot, invited, reissues)


def _line(melee: Melee) -> str:
    """All that the last move did, and what comes next. It is the same for every seat, so any of them can post it."""
    name = {"first": spoken(melee.first.name), "second": spoken(melee.second.name)}
    if awaited := Entropy.awaited(melee):
        return f"Nothing is rolled until there is entropy from {listed([name[side] for side in awaited])}."
    if absent := [name[side] for side in SIDES if side in melee.absent]:
        return f"Nothing is rolled until {listed(absent)} {'is' if len(absent) == 1 else 'are'} here."
    if melee.winner and melee.ended_by == "concession":
        return f"{name[opponent(melee.winner)]} concedes, and {name[melee.winner]} wins."
    lines, attacker = [], melee.attacker
    # A bot claims within the move that ended the last round, whose result has then not been told.
    if (played := melee.last_round) and (melee.claim is None or melee.fighter(attacker).bot):
        lines += [_late(move, played.attacker, name) for move in played.missed_moves]
        lines.append(played.text)
        for one in (melee.first, melee.second):
            if one.hit_points and one.hit_points > one.hits_taken:
                lines.append(standing(one.duellist))
    lines += [_late(move, attacker, name) for move in melee.missed_moves]
    if melee.reseated == "before_claim":
        lines.append(f"{name[attacker]}'s seat was replaced, so the shrewd bot claimed for them.")
    if melee.claim:
        asked = f"Will {name[opponent(attacker)]} accept or challenge?"
        lines.append(f"Round {melee.round}: {name[attacker]} claims {melee.claim}. {asked}")
    elif melee.winner:
        lines.append(f"{name[opponent(melee.winner)]} falls, and {name[melee.winner]} wins.")
    elif melee.ended_by:
        lines.append(f"The melee ends after {counted(melee.round, 'round')}.")
    else:
        lines.append(f"Round {melee.round}: {name[attacker]} has rolled, and is to claim.")
    return " ".join(lines)


def _late(move: TimedMove, attacker: Side, name: dict[str, str]) -> str:
    side, did = (attacker, "claimed") if move == "declare" else (opponent(attacker), "answered")
    return f"{name[side]}'s time ran out, so the shrewd bot {did} for them."
