"""The melee as a state machine: rounds of bluffing until someone falls, yields or time is called."""

from typing import Annotated, Literal

from msgspec.structs import asdict, replace

from dicereferee.rules.dice import Dice, Faces, Pool
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.bluff import Answer, Bot, Duellist, Exchange, HouseRules
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.proof import Ledger
from dicereferee.rules.value import Value, about

Phase = Literal["awaiting_players", "awaiting_entropy", "awaiting_claim", "awaiting_response", "finished"]
Ending = Literal["defeat", "concession", "round_limit"]
Side = Literal["first", "second"]
TimedMove = Literal["declare", "respond"]
Reseated = Literal["before_claim", "after_claim"]

SIDES: tuple[Side, Side] = ("first", "second")
ROUNDS_WITH_HIT_POINTS = 100


class Fighter(Value, frozen=True):
    name: str
    fighting: int
    hit_points: int | None = None
    bot: Bot | None = None
    hits_taken: int = 0

    @property
    def duellist(self) -> Duellist:
        return Duellist(self.name, None if self.hit_points is None else self.hit_points - self.hits_taken)


class HitsBySeat(Value, frozen=True):
    first: int
    second: int


class Round(Exchange, frozen=True, kw_only=True):
    """A finished round, the same for every seat."""

    round: int
    attacker: Side
    hits_by_seat: HitsBySeat
    missed_moves: Annotated[tuple[TimedMove, ...], about("Moves that `shrewd` made for a player who was late.")] = ()


class Melee(Value, frozen=True):
    first: Fighter
    second: Fighter
    house_rules: HouseRules
    max_rounds: int
    round: int
    hidden_faces: Faces
    claim: Set | None = None
    missed_moves: tuple[TimedMove, ...] = ()
    last_round: Round | None = None
    ended_by: Ending | None = None
    winner: Side | None = None
    advice: bool = True
    # Who attacks in round 1.
    opener: Side = "first"
    ledger: Ledger | None = None
    # When the attacker's seat changed hands, if that keeps this round's dice from its new holder.
    reseated: Reseated | None = None
    # The seats that have yet to show up. Nothing is rolled until they have.
    absent: tuple[str, ...] = ()
    # The hashes of the own tokens that have lost their seats in this round.
    unseated: tuple[str, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.ended_by:
            return "finished"
        if not self.hidden_faces:
            return "awaiting_entropy" if self.ledger else "awaiting_players"
        return "awaiting_response" if self.claim else "awaiting_claim"

    @property
    def attacker(self) -> Side:
        return "first" if (self.opener == "first") == (self.round % 2 == 1) else "second"

    @property
    def defender(self) -> Side:
        return opponent(self.attacker)

    @property
    def to_move(self) -> Side | None:
        if not self.hidden_faces:
            return None
        return self.defender if self.claim else self.attacker

    def fighter(self, side: Side) -> Fighter:
        return self.first if side == "first" else self.second


def opponent(side: Side) -> Side:
    return "second" if side == "first" else "first"


def set_up(first: Fighter, second: Fighter, rules: HouseRules, max_rounds: int | None) -> Melee:
    if max_rounds is None:
        max_rounds = ROUNDS_WITH_HIT_POINTS if first.hit_points or second.hit_points else 1
    return Melee(first, second, rules, max_rounds, round=1, hidden_faces=())


def roll_first(melee: Melee, dice: Dice) -> Melee:
    return replace(melee, hidden_faces=_roll(melee.fighter(melee.attacker), 1, dice))


def declare(melee: Melee, claim: Set) -> Melee:
    bluff.check_claim(claim, len(melee.hidden_faces))
    return replace(melee, claim=claim)


def respond(melee: Melee, response: Answer, dice: Dice) -> tuple[Melee, Round]:
    exchange = _exchange(melee, response, dice)
    hits = exchange.hits
    taken = (hits.attacker, hits.defender) if melee.attacker == "first" else (hits.defender, hits.attacker)
    by_seat, missed, number = HitsBySeat(*taken), melee.missed_moves, melee.round
    played = Round(**asdict(exchange), round=number, attacker=melee.attacker, hits_by_seat=by_seat, missed_moves=missed)
    first = replace(melee.first, hits_taken=melee.first.hits_taken + by_seat.first)
    second = replace(melee.second, hits_taken=melee.second.hits_taken + by_seat.second)
    melee = replace(melee, first=first, second=second, last_round=played)
    return _after_round(melee, dice), played


def concede(melee: Melee, side: Side) -> Melee:
    return _end(melee, "concession", opponent(side))


def _exchange(melee: Melee, response: Answer, dice: Dice) -> Exchange:
    assert melee.claim is not None
    attacker, defender = melee.fighter(melee.attacker), melee.fighter(melee.defender)
    defence, parties = Pool(defender.fighting), (attacker.duellist, defender.duellist)
    dice = dice.stream(f"round/{melee.round}")
    return bluff.resolve(melee.hidden_faces, melee.claim, response, defence, parties, melee.house_rules, dice)


def _after_round(melee: Melee, dice: Dice) -> Melee:
    for side in SIDES:
        if melee.fighter(side).duellist.falls_to(0):
            return _end(melee, "defeat", opponent(side))
    if melee.round == melee.max_rounds:
        return _end(melee, "round_limit", None)
    faces = _roll(melee.fighter(melee.defender), melee.round + 1, dice)
    return replace(_between_rounds(melee), round=melee.round + 1, hidden_faces=faces)


def _end(melee: Melee, ending: Ending, winner: Side | None) -> Melee:
    return replace(_between_rounds(melee), absent=(), ended_by=ending, winner=winner)


def _between_rounds(melee: Melee) -> Melee:
    return replace(melee, hidden_faces=(), claim=None, missed_moves=(), reseated=None, unseated=())


def _roll(fighter: Fighter, number: int, dice: Dice) -> Faces:
    return dice.stream(f"round/{number}/attacker").roll_hidden(fighter.fighting)
