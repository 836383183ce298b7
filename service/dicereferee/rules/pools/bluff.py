"""One exchange of blows: a claim, its answer and the clash."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicereferee.rules.dice import Dice, Faces, Pool
from dicereferee.rules.pools.sets import NO_HITS, Hand, Hits, Set, best_set, clash
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, listed, shown, spoken

Answer = Literal["accept", "challenge"]
TrueClaim = Literal["best", "held"]
CaughtLiar = Literal["real_dice", "round_ends"]
Bot = Literal["shrewd", "honest"]


class HouseRules(Value, frozen=True, omit_defaults=False):
    true_claim: TrueClaim = "best"
    caught_liar: CaughtLiar = "real_dice"


BY_THE_BOOK = HouseRules()


class Exchange(Value, frozen=True):
    """What everyone may know of one claim and its outcome. Dice that nobody challenged are never put in it."""

    claim: Set
    response: Answer
    attacker_set: Annotated[Set, about("After an accept, the claim.")]
    hits: Hits
    text: ChatLine
    lied: Annotated[bool | None, about("Only after a challenge.")] = None
    attacker_faces: Annotated[Hand | None, about("Only after a challenge.")] = None
    defender_faces: Annotated[Hand | None, about("Absent if the round ended before the defender rolled.")] = None
    defender_set: Set | None = None


class Duellist(Struct, frozen=True):
    """One party to an exchange."""

    name: str
    # None for someone who cannot fall.
    hit_points_left: int | None = None

    def falls_to(self, hits: int) -> bool:
        return self.hit_points_left is not None and hits >= self.hit_points_left


Parties = tuple[Duellist, Duellist]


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


def answer_claim(faces: Faces, claim: Set, response: Answer, rules: HouseRules) -> Exchange:
    """The round as it stands before the defender rolls."""
    check_claim(claim, len(faces))
    if response == "accept":
        return Exchange(claim, response, attacker_set=claim, hits=NO_HITS, text="")
    lied = not is_true(claim, faces, rules)
    hits = Hits(1, 0) if lied else Hits(0, 1)
    return Exchange(claim, response, best_set(faces), hits, text="", lied=lied, attacker_faces=faces)


def comes_to_blows(answered: Exchange, rules: HouseRules) -> bool:
    return not (answered.lied and rules.caught_liar == "round_ends")


def defend(answered: Exchange, faces: Faces) -> Exchange:
    defence = best_set(faces)
    hits = answered.hits + clash(answered.attacker_set, defence)
    return replace(answered, defender_faces=faces, defender_set=defence, hits=hits)


def resolve(
    faces: Faces, claim: Set, response: Answer, defence: Pool, parties: Parties, rules: HouseRules, dice: Dice
) -> Exchange:
    """The rest of an exchange, once the claim is answered. If the challenge fells either party, it ends there."""
    attacker, defender = parties
    played = answer_claim(faces, claim, response, rules)
    if response == "challenge":
        dice.stream("attacker").reveal()
    felled = attacker.falls_to(played.hits.attacker) or defender.falls_to(played.hits.defender)
    if comes_to_blows(played, rules) and not felled:
        played = defend(played, defence.roll(dice.stream("defender")))
    return replace(played, text=_narrate(played, spoken(attacker.name), spoken(defender.name)))


def standing(duellist: Duellist) -> str:
    """For someone who has hit points."""
    left = duellist.hit_points_left or 0
    return (
        f"{spoken(duellist.name)} has {counted(left, 'hit point')} left."
        if left > 0
        else f"{spoken(duellist.name)} falls."
    )


def _narrate(played: Exchange, attacker: str, defender: str) -> str:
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
