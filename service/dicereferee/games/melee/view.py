"""What each seat may know of a melee."""

from datetime import datetime
from typing import Annotated, ClassVar

from dicereferee.engine.game import Game
from dicereferee.engine.moves import allowed_moves, names
from dicereferee.games.melee.moves import MOVES
from dicereferee.games.views import ExpiresAt, Headline, Metadata, Seeded, Version, id_pattern, moment
from dicereferee.rules.pools.bluff import Bot, HouseRules
from dicereferee.rules.pools.melee import SIDES, Ending, Melee, Phase, Round, Side, TimedMove, opponent
from dicereferee.rules.pools.sets import Hand, Set, best_set
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import counted, spoken


class FighterView(Value, frozen=True):
    schema_name: ClassVar = "Fighter"

    name: str
    fighting: int
    hits_taken: int
    hit_points: int | None = None
    bot: Bot | None = None
    invited: Annotated[bool, about("True while the seat waits for someone to join.")] = False
    reissues: Annotated[int, about("How often the gm has replaced this seat's token or invitation.")] = 0


class MeleeView(Value, frozen=True):
    """A melee as one seat may see it."""

    melee_id: Annotated[str, about(pattern=id_pattern("m"))]
    version: Version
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
    text: Headline
    expires_at: ExpiresAt = None
    to_move: Side | None = None
    your_faces: Annotated[Hand | None, about("Shown to the round's attacker alone, not even to the gm.")] = None
    your_best_set: Set | None = None
    claim: Set | None = None
    missed_moves: Annotated[tuple[TimedMove, ...], about("As in a round, for the one under way.")] = ()
    turn_seconds: int | None = None
    deadline: Annotated[datetime | None, about("For the next move. The clock stands still while a seat is empty.")] = (
        None
    )
    last_round: Round | None = None
    ended_by: Ending | None = None
    winner: Side | None = None
    seeded: Seeded = False
    metadata: Metadata = None

    def fighter(self, side: Side) -> FighterView:
        return self.first if side == "first" else self.second


def view(game: Game[Melee], viewer: str) -> MeleeView:
    melee = game.state
    faces = melee.hidden_faces if viewer == melee.attacker else ()
    return MeleeView(
        melee_id=game.id,
        version=game.version,
        expires_at=moment(game.expires_at),
        phase=melee.phase,
        round=melee.round,
        max_rounds=melee.max_rounds,
        house_rules=melee.house_rules,
        advice=melee.advice,
        attacker=melee.attacker,
        you=viewer,
        allowed_moves=allowed_moves(MOVES, melee, viewer),
        first=_fighter(game, "first"),
        second=_fighter(game, "second"),
        text=_line(melee),
        to_move=melee.to_move,
        your_faces=faces or None,
        your_best_set=best_set(faces) if faces else None,
        claim=melee.claim,
        missed_moves=melee.missed_moves,
        turn_seconds=game.turn_seconds,
        deadline=moment(game.deadline) if game.deadline else None,
        last_round=melee.last_round,
        ended_by=melee.ended_by,
        winner=melee.winner,
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def _fighter(game: Game[Melee], side: Side) -> FighterView:
    one, seat = game.state.fighter(side), game.seats.get(side)
    invited, reissues = (seat.is_open, seat.reissues) if seat else (False, 0)
    return FighterView(one.name, one.fighting, one.hits_taken, one.hit_points, one.bot, invited, reissues)


def _line(melee: Melee) -> str:
    """The same for every seat, so that any of them can post it."""
    attacker = spoken(melee.fighter(melee.attacker).name)
    if melee.claim:
        defender = spoken(melee.fighter(melee.defender).name)
        return f"Round {melee.round}: {attacker} claims {melee.claim}. Will {defender} accept or challenge?"
    if melee.ended_by is None:
        news = f"Round {melee.round}: {attacker} has rolled, and is to claim."
    elif melee.winner is None:
        news = f"The melee ends after {counted(melee.round, 'round')}."
    else:
        winner, loser = (spoken(melee.fighter(side).name) for side in (melee.winner, opponent(melee.winner)))
        if melee.ended_by == "concession":
            return f"{loser} concedes, and {winner} wins."
        news = f"{loser} falls, and {winner} wins."
    return f"{melee.last_round.text} {news}" if melee.last_round else news
