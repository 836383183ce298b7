"""What each seat may know of a melee."""

from datetime import UTC, datetime

from dicereferee.play.game import Game
from dicereferee.rules.bluff import HouseRules, Round, Side, TimedMove
from dicereferee.rules.dice import Faces
from dicereferee.rules.melee import SIDES, Bot, Ending, Melee, Phase, opponent
from dicereferee.rules.sets import Set, best_set
from dicereferee.rules.value import Value
from dicereferee.rules.words import counted, spoken


class FighterView(Value, frozen=True):
    name: str
    fighting: int
    hits_taken: int
    hit_points: int | None = None
    bot: Bot | None = None
    invited: bool = False
    reissues: int = 0


class MeleeView(Value, frozen=True):
    melee_id: str
    version: int
    phase: Phase
    round: int
    max_rounds: int
    house_rules: HouseRules
    advice: bool
    attacker: Side
    you: str
    allowed_moves: tuple[str, ...]
    first: FighterView
    second: FighterView
    text: str
    to_move: Side | None = None
    your_faces: Faces | None = None
    your_best_set: Set | None = None
    claim: Set | None = None
    missed_moves: tuple[TimedMove, ...] = ()
    turn_seconds: int | None = None
    deadline: datetime | None = None
    last_round: Round | None = None
    ended_by: Ending | None = None
    winner: Side | None = None
    seeded: bool = False
    metadata: dict[str, str] | None = None

    def fighter(self, side: Side) -> FighterView:
        return self.first if side == "first" else self.second


def view(game: Game[Melee], viewer: str) -> MeleeView:
    melee = game.state
    faces = melee.hidden_faces if viewer == melee.attacker else ()
    return MeleeView(
        melee_id=game.id,
        version=game.version,
        phase=melee.phase,
        round=melee.round,
        max_rounds=melee.max_rounds,
        house_rules=melee.house_rules,
        advice=melee.advice,
        attacker=melee.attacker,
        you=viewer,
        allowed_moves=_allowed_moves(melee, viewer),
        first=_fighter(game, "first"),
        second=_fighter(game, "second"),
        text=_line(melee),
        to_move=melee.to_move,
        your_faces=faces or None,
        your_best_set=best_set(faces) if faces else None,
        claim=melee.claim,
        missed_moves=melee.missed_moves,
        turn_seconds=game.turn_seconds,
        deadline=datetime.fromtimestamp(game.deadline, UTC) if game.deadline else None,
        last_round=melee.last_round,
        ended_by=melee.ended_by,
        winner=melee.winner,
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def _allowed_moves(melee: Melee, viewer: str) -> tuple[str, ...]:
    if melee.ended_by or viewer not in SIDES:
        return ()
    if viewer != melee.to_move:
        return ("concede",)
    return ("respond" if melee.claim else "declare", "concede")


def _fighter(game: Game[Melee], side: Side) -> FighterView:
    fighter, seat = game.state.fighter(side), game.seats.get(side)
    return FighterView(
        name=fighter.name,
        fighting=fighter.fighting,
        hits_taken=fighter.hits_taken,
        hit_points=fighter.hit_points,
        bot=fighter.bot,
        invited=seat is not None and seat.is_open,
        reissues=seat.reissues if seat else 0,
    )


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
