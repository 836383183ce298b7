"""What each seat may know of a skirmish."""

from typing import Annotated

from dicereferee.engine.game import Game, id_pattern
from dicereferee.engine.moves import allowed_moves, names
from dicereferee.games import views
from dicereferee.games.entropy import fixed_seals
from dicereferee.games.players import Player, Role, player_in, role, roll_call, seat_of
from dicereferee.games.skirmish.moves import MOVES, Entropy, seat_shown_the_hand
from dicereferee.rules.pools.bluff import Bot, HouseRules
from dicereferee.rules.pools.sets import Hand, Set, best_set
from dicereferee.rules.pools.skirmish.state import Ending, Entry, Fighter, Phase, Skirmish
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import counted, listed, spoken


class SkirmishFighter(Value, frozen=True):
    """With neither `player` nor `bot`, the gm plays this fighter."""

    id: str
    name: str
    side: str
    fighting: int
    dodging: int
    hit_points: int
    hits_taken: int
    in_fight: Annotated[bool, about("False once the hits reach the hit points.")]
    shooting: int | None = None
    player: str | None = None
    bot: Bot | None = None


class SkirmishView(Value, frozen=True):
    """A skirmish as one seat may see it."""

    skirmish_id: Annotated[str, about(pattern=id_pattern("s"))]
    version: views.Version
    phase: Phase
    round: int
    you: Role
    allowed_moves: Annotated[
        list[Annotated[str, about(enum=names(MOVES))]], about("What you may do now. Each is the last part of its path.")
    ]
    house_rules: HouseRules
    advice: Annotated[bool, about("Whether the fighters may ask for advice.")]
    fighters: Annotated[list[SkirmishFighter], about("In the order of their turns.")]
    players: Annotated[list[Player], about("Those who play a fighter, and any others whose seat has been replaced.")]
    latest: Annotated[list[Entry], about("What the last move added to the log: at most its last 250 lines.")]
    log_length: int
    text: views.Headline
    expires_at: views.ExpiresAt = None
    player: Annotated[str | None, about("Your name, if you are a player.")] = None
    turn: Annotated[str | None, about("The id of the fighter whose turn it is.")] = None
    target: Annotated[str | None, about("Whom they are attacking.")] = None
    to_move: Annotated[str | None, about("Which of the two is to move.")] = None
    your_faces: Annotated[Hand | None, about("Shown only to the seat that plays the attacker.")] = None
    your_best_set: Set | None = None
    claim: Set | None = None
    turn_seconds: int | None = None
    deadline: views.Deadline = None
    ended_by: Ending | None = None
    winner: Annotated[str | None, about("The last side standing.")] = None
    proof_root: views.ProofRoot = None
    proof_seals: views.ProofSeals = None
    awaited: Annotated[
        tuple[str, ...], about("The players who have yet to show up for the clock, or to seal or give entropy.")
    ] = ()
    rematch_id: views.RematchId = None
    seeded: views.Seeded = False
    metadata: views.Metadata = None


def view(game: Game[Skirmish], seat: str) -> SkirmishView:
    skirmish, fighters = game.state, game.state.fighters.values()
    faces = skirmish.hidden_faces if seat_shown_the_hand(skirmish) == seat else ()
    players = roll_call(game, [*skirmish.players(), *skirmish.replaced])
    return SkirmishView(
        skirmish_id=game.id,
        version=game.version,
        phase=skirmish.phase,
        round=max(skirmish.round, 1),
        you=role(seat),
        allowed_moves=allowed_moves(MOVES, skirmish, seat),
        house_rules=skirmish.house_rules,
        advice=skirmish.advice,
        fighters=[_fighter(fighter) for fighter in fighters],
        players=players,
        latest=skirmish.latest,
        log_length=skirmish.log_length,
        text=_news(skirmish),
        expires_at=views.moment(game.expires_at),
        player=player_in(seat, players),
        turn=skirmish.turn,
        target=skirmish.target,
        to_move=skirmish.to_move.id if skirmish.to_move else None,
        your_faces=faces or None,
        your_best_set=best_set(faces) if faces else None,
        claim=skirmish.claim,
        turn_seconds=game.turn_seconds,
        deadline=views.moment(game.deadline) if game.deadline else None,
        ended_by=skirmish.ended_by,
        winner=skirmish.winner,
        proof_root=skirmish.ledger.root if skirmish.ledger else None,
        proof_seals=fixed_seals(skirmish),
        awaited=_players_in(skirmish, [*skirmish.absent, *Entropy.awaited(skirmish)]),
        rematch_id=game.rematch_id,
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def what_is_next(skirmish: Skirmish) -> str:
    """The same for every seat, so that any of them can post it."""
    if skirmish.phase == "finished":
        return "The skirmish is over."
    if late := [spoken(player) for player in _players_in(skirmish, Entropy.awaited(skirmish))]:
        return f"Nothing is rolled until there is entropy from {listed(late)}."
    if skirmish.target is None:
        return f"It is {skirmish.to_move}'s turn."
    attacker, defender = skirmish.parties()
    if skirmish.claim is None:
        return f"{attacker} attacks {defender}, has rolled, and is to claim."
    return f"{attacker} attacks {defender}, and claims {skirmish.claim}. Will {defender} accept or challenge?"


def _players_in(skirmish: Skirmish, seats: list[str]) -> tuple[str, ...]:
    return tuple(player for player in skirmish.players() if seat_of(player) in seats) if seats else ()


def _news(skirmish: Skirmish) -> str:
    untold = [f"The log has {counted(skirmish.untold, 'earlier line')} of this move."] if skirmish.untold else []
    return " ".join([*untold, *(entry.text for entry in skirmish.latest), what_is_next(skirmish)])


def _fighter(one: Fighter) -> SkirmishFighter:
    numbers = (one.fighting, one.dodging, one.hit_points, one.hits_taken)
    return SkirmishFighter(one.id, one.name, one.side, *numbers, one.in_fight, one.shooting, one.player, one.bot)
