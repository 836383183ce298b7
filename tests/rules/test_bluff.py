import pytest

from dicereferee.rules.dice import Pool
from dicereferee.rules.pools.bluff import HouseRules, resolve
from dicereferee.rules.pools.sets import Hits, best_set, clash
from dicereferee.rules.value import Refusal
from tests.support.notation import NAMELESS, GivenDice, a_set, faces, hands

ACCEPT, CHALLENGE = "accept", "challenge"


def fight(hand, claims, response, against, **house_rules):
    defender = Pool(faces=faces(against))
    return resolve(faces(hand), a_set(claims), response, defender, NAMELESS, HouseRules(**house_rules), GivenDice([]))


def oracle_rank(hand):
    """Looks for runs in the written-out hand, longest and highest first. The tens digit is the count."""
    written = "".join(map(str, hand))
    return next(10 * run + int(face) for run in range(6, 0, -1) for face in "654321" if face * run in written)


def test_every_pair_of_hands_clashes_as_the_oracle_says():
    ranked = [(best_set(hand), oracle_rank(hand)) for hand in hands(4, 5, 6)]
    assert len(ranked) == 126 + 252 + 462
    for attack, ours in ranked:
        for defence, theirs in ranked:
            dealt = 1 + ours // 10 - theirs // 10 if ours > theirs else 0
            taken = 1 + theirs // 10 - ours // 10 if theirs > ours else 0
            assert clash(attack, defence) == Hits(taken, dealt)


@pytest.mark.parametrize(("hand", "best"), [("1 2 4 6", "1x6"), ("5 2 5 2", "2x5"), ("6 6 2 2 2", "3x2"), ("3", "1x3")])
def test_only_one_set_counts(hand, best):
    assert best_set(faces(hand)) == a_set(best)


def test_a_caught_liar_fights_with_the_real_dice():
    result = fight("1 2 2 4 6", claims="4x6", response=CHALLENGE, against="3 3 3 5")
    assert result.hits == Hits(attacker=3, defender=0)
    assert result.text == (
        "Attacker claims four 6s. Defender challenges: 1 2 2 4 6, a lie. "
        "Defender rolls 3 3 3 5: three 3s against two 2s. Attacker takes 3 hits."
    )


def test_an_accepted_lie_is_as_good_as_the_truth():
    lie = fight("1 2 4 6", claims="4x6", response=ACCEPT, against="2 2 2 5")
    assert lie == fight("6 6 6 6", claims="4x6", response=ACCEPT, against="2 2 2 5")
    assert lie.hits == Hits(attacker=0, defender=2)


def test_a_wrong_challenge_still_costs_a_hit_when_the_clash_is_tied():
    assert fight("4 4 1 2", claims="2x4", response=CHALLENGE, against="4 4 3 5").hits == Hits(0, 1)


@pytest.mark.parametrize(
    ("claims", "is_best", "is_held"),
    [("3x6", True, True), ("2x6", False, True), ("2x2", False, True), ("3x2", False, False), ("1x1", False, False)],
)
def test_what_counts_as_true(claims, is_best, is_held):
    for rule, true in (("best", is_best), ("held", is_held)):
        result = fight("2 2 6 6 6", claims, CHALLENGE, against="1 3 4 5", true_claim=rule)
        assert result.lied is not true
        assert result.attacker_set == a_set("3x6")


def test_round_ends_spares_the_clash_only_for_a_liar():
    caught = fight("1 2 2 4", claims="4x6", response=CHALLENGE, against="3 3 3 5", caught_liar="round_ends")
    assert (caught.hits, caught.defender_faces) == (Hits(1, 0), None)
    honest = fight("1 2 2 4", claims="2x2", response=CHALLENGE, against="3 3 3 5", caught_liar="round_ends")
    assert honest.hits == Hits(2, 1)


def test_nobody_claims_more_dice_than_they_rolled():
    with pytest.raises(Refusal, match="4 or less"):
        fight("1 2 3 4", claims="5x6", response=ACCEPT, against="1")
