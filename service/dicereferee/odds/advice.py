"""What the solved round says to the player whose move it is."""

from math import comb
from typing import Annotated

from dicereferee.odds.equilibrium import PARTS, Matchup, claim_mix, shrewd
from dicereferee.odds.hands import best_set_chances
from dicereferee.odds.melee import worth
from dicereferee.rules.dice import Faces
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.sets import Set, best_set
from dicereferee.rules.value import Value, about

MOST_CLAIMS = 5


class ClaimAdvice(Value, frozen=True):
    claim: Set
    frequency: Annotated[float, about("How often to make it with these dice.")]
    expected_net_hits: Annotated[float, about("Its worth against a shrewd defender.")]
    lie: bool


class Advice(Value, frozen=True):
    """The first two fields are for the attacker, and the rest for the defender. Never post it in public."""

    claims: Annotated[list[ClaimAdvice] | None, about("At most five, the commonest first.")] = None
    other_claims_frequency: Annotated[
        float | None, about("How often `shrewd` makes one of its rarer claims instead.")
    ] = None
    lie_probability: Annotated[float | None, about("If a shrewd attacker made this claim.")] = None
    challenge_frequency: float | None = None
    unusual_claim: Annotated[
        bool | None, about("`shrewd` never makes this claim, so `lie_probability` is the dice's plain odds against it.")
    ] = None


def for_attacker(matchup: Matchup, faces: Faces) -> Advice:
    plan = shrewd(matchup)
    mix = claim_mix(plan, best_set(faces))
    commonest = sorted(mix, key=mix.__getitem__, reverse=True)[:MOST_CLAIMS]
    advised = []
    for claim in commonest:
        challenged = plan.challenges.get(claim, 0) / PARTS
        caught = bluff.answer_claim(faces, claim, "challenge", matchup.rules)
        believed = bluff.answer_claim(faces, claim, "accept", matchup.rules)
        expected = challenged * worth(caught, matchup) + (1 - challenged) * worth(believed, matchup)
        advised.append(ClaimAdvice(claim, mix[claim] / PARTS, expected, lie=bool(caught.lied)))
    return Advice(advised, other_claims_frequency=(PARTS - sum(mix[claim] for claim in commonest)) / PARTS)


def for_defender(matchup: Matchup, claim: Set) -> Advice:
    plan = shrewd(matchup)
    makers = {
        best: chance * claim_mix(plan, best).get(claim, 0)
        for best, chance in best_set_chances(matchup.attacker).items()
    }
    made = sum(makers.values())
    # A claim that the solution never makes says nothing about the dice, so their plain odds stand.
    true = makers.get(claim, 0) / made if made else _chance_true(matchup, claim)
    challenged = plan.challenges.get(claim, 0) / PARTS
    return Advice(lie_probability=1 - true, challenge_frequency=challenged, unusual_claim=not made)


def _chance_true(matchup: Matchup, claim: Set) -> float:
    dice = matchup.attacker
    if matchup.rules.true_claim == "best":
        return best_set_chances(dice).get(claim, 0.0)
    holding: int = sum(comb(dice, count) * 5 ** (dice - count) for count in range(claim.count, dice + 1))
    return holding / int(6**dice)
