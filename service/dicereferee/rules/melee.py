"""The melee as a state machine: rounds of bluffing until someone falls, yields or time is called."""

from typing import Literal

from msgspec.structs import replace

from dicereferee.rules import bluff
from dicereferee.rules.bluff import Answer, HitsBySeat, HouseRules, Round, Side, TimedMove
from dicereferee.rules.dice import Dice, Faces
from dicereferee.rules.sets import Set
from dicereferee.rules.value import Value
from dicereferee.rules.words import spoken

Phase = Literal["awaiting_claim", "awaiting_response", "finished"]
Ending = Literal["defeat", "concession", "round_limit"]
Bot = Literal["shrewd", "honest"]

SIDES: tuple[Side, Side] = ("first", "second")
ROUNDS_WITH_HIT_POINTS = 100


class Fighter(Value, frozen=True):
    name: str
    fighting: int
    hit_points: int | None = None
    bot: Bot | None = None
    hits_taken: int = 0

    def falls_to(self, hits: int) -> bool:
        return self.hit_points is not None and self.hits_taken + hits >= self.hit_points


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

    @property
    def phase(self) -> Phase:
        if self.ended_by:
            return "finished"
        return "awaiting_response" if self.claim else "awaiting_claim"

    @property
    def attacker(self) -> Side:
        return "first" if self.round % 2 else "second"

    @property
    def defender(self) -> Side:
        return opponent(self.attacker)

    @property
    def to_move(self) -> Side | None:
        if self.ended_by:
            return None
        return self.defender if self.claim else self.attacker

    def fighter(self, side: Side) -> Fighter:
        return self.first if side == "first" else self.second


def opponent(side: Side) -> Side:
    return "second" if side == "first" else "first"


def begin(
    first: Fighter, second: Fighter, rules: HouseRules, max_rounds: int | None, dice: Dice, advice: bool = True
) -> Melee:
    if max_rounds is None:
        max_rounds = ROUNDS_WITH_HIT_POINTS if first.hit_points or second.hit_points else 1
    return Melee(first, second, rules, max_rounds, 1, _roll(first, 1, "attacker", dice), advice=advice)


def declare(melee: Melee, claim: Set) -> Melee:
    bluff.check_claim(claim, len(melee.hidden_faces))
    return replace(melee, claim=claim)


def respond(melee: Melee, response: Answer, dice: Dice) -> tuple[Melee, Round]:
    played = _play_round(melee, response, dice)
    hits = played.hits
    taken = (hits.attacker, hits.defender) if melee.attacker == "first" else (hits.defender, hits.attacker)
    played = replace(
        played,
        round=melee.round,
        attacker=melee.attacker,
        hits_by_seat=HitsBySeat(*taken),
        missed_moves=melee.missed_moves,
    )
    melee = replace(
        melee,
        first=replace(melee.first, hits_taken=melee.first.hits_taken + taken[0]),
        second=replace(melee.second, hits_taken=melee.second.hits_taken + taken[1]),
        last_round=played,
    )
    return _after_round(melee, dice), played


def concede(melee: Melee, side: Side) -> Melee:
    return _end(melee, "concession", opponent(side))


def _play_round(melee: Melee, response: Answer, dice: Dice) -> Round:
    assert melee.claim is not None
    attacker, defender = melee.fighter(melee.attacker), melee.fighter(melee.defender)
    played = bluff.answer_claim(melee.hidden_faces, melee.claim, response, melee.house_rules)
    felled = attacker.falls_to(played.hits.attacker) or defender.falls_to(played.hits.defender)
    if bluff.comes_to_blows(played, melee.house_rules) and not felled:
        played = bluff.defend(played, _roll(defender, melee.round, "defender", dice))
    return replace(played, text=bluff.narrate(played, spoken(attacker.name), spoken(defender.name)))


def _after_round(melee: Melee, dice: Dice) -> Melee:
    for side in SIDES:
        if melee.fighter(side).falls_to(0):
            return _end(melee, "defeat", opponent(side))
    if melee.round == melee.max_rounds:
        return _end(melee, "round_limit", None)
    faces = _roll(melee.fighter(melee.defender), melee.round + 1, "attacker", dice)
    return replace(melee, round=melee.round + 1, hidden_faces=faces, claim=None, missed_moves=())


def _end(melee: Melee, ending: Ending, winner: Side | None) -> Melee:
    return replace(melee, hidden_faces=(), claim=None, missed_moves=(), ended_by=ending, winner=winner)


def _roll(fighter: Fighter, number: int, role: str, dice: Dice) -> Faces:
    return dice.stream(f"round/{number}/{role}").roll(fighter.fighting)
