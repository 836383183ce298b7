"""One round of the melee: a claim, its answer and the clash."""

from typing import Literal

from msgspec.structs import replace

from dicereferee.rules.dice import Dice, Faces, Pool
from dicereferee.rules.sets import NO_HITS, Hits, Set, best_set, clash
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import counted, listed, shown

Answer = Literal["accept", "challenge"]
TrueClaim = Literal["best", "held"]
CaughtLiar = Literal["real_dice", "round_ends"]
Side = Literal["first", "second"]
TimedMove = Literal["declare", "respond"]


class HouseRules(Value, frozen=True, omit_defaults=False):
    true_claim: TrueClaim = "best"
    caught_liar: CaughtLiar = "real_dice"


class HitsBySeat(Value, frozen=True):
    first: int
    second: int


class Round(Value, frozen=True):
    """What everyone may know of a round. Dice that nobody challenged are never put in it."""

    claim: Set
    response: Answer
    attacker_set: Set
    hits: Hits
    lied: bool | None = None
    attacker_faces: Faces | None = None
    defender_faces: Faces | None = None
    defender_set: Set | None = None
    text: str = ""
    # The rest is filled in only within a game.
    round: int | None = None
    attacker: Side | None = None
    hits_by_seat: HitsBySeat | None = None
    missed_moves: tuple[TimedMove, ...] = ()


def check_claim(claim: Set, fighting: int) -> None:
    if claim.count > fighting:
        raise Refusal(
            "claim_too_large",
            f"The attacker rolled {counted(fighting, 'die', 'dice')}: claim a count of {fighting} or less.",
        )


def is_true(claim: Set, faces: Faces, rules: HouseRules) -> bool:
    if rules.true_claim == "held":
        return faces.count(claim.face) >= claim.count
    return claim == best_set(faces)


def answer_claim(faces: Faces, claim: Set, response: Answer, rules: HouseRules) -> Round:
    """The round as it stands before the defender rolls."""
    check_claim(claim, len(faces))
    if response == "accept":
        return Round(claim, response, attacker_set=claim, hits=NO_HITS)
    lied = not is_true(claim, faces, rules)
    hits = Hits(1, 0) if lied else Hits(0, 1)
    return Round(claim, response, best_set(faces), hits, lied=lied, attacker_faces=faces)


def comes_to_blows(answered: Round, rules: HouseRules) -> bool:
    return not (answered.lied and rules.caught_liar == "round_ends")


def defend(answered: Round, faces: Faces) -> Round:
    defence = best_set(faces)
    hits = answered.hits + clash(answered.attacker_set, defence)
    return replace(answered, defender_faces=faces, defender_set=defence, hits=hits)


def resolve(faces: Faces, claim: Set, response: Answer, defender: Pool, rules: HouseRules, dice: Dice) -> Round:
    """A whole round, for a table that keeps its own secrets and its own tally."""
    played = answer_claim(faces, claim, response, rules)
    if comes_to_blows(played, rules):
        played = defend(played, defender.roll(dice.stream("defender")))
    return replace(played, text=narrate(played, "Attacker", "Defender"))


def narrate(played: Round, attacker: str, defender: str) -> str:
    lines = [f"{attacker} claims {played.claim}."]
    if played.attacker_faces is None:
        lines.append(f"{defender} accepts.")
    else:
        verdict = "a lie" if played.lied else "the truth"
        lines.append(f"{defender} challenges: {shown(played.attacker_faces)}, {verdict}.")
    if played.defender_faces is not None:
        rolled = shown(played.defender_faces)
        lines.append(f"{defender} rolls {rolled}: {played.defender_set} against {played.attacker_set}.")
    taken = ((attacker, played.hits.attacker), (defender, played.hits.defender))
    wounds = [f"{name} takes {counted(hits, 'hit')}" for name, hits in taken if hits]
    lines.append(f"{listed(wounds)}." if wounds else "Nobody is hit.")
    return " ".join(lines)
