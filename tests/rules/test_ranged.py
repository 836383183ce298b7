import pytest

from dicereferee.rules.dice import Pool
from dicereferee.rules.pools.ranged import shoot
from dicereferee.rules.value import Refusal
from tests.support.notation import GivenDice, faces, hands

NO_DICE = GivenDice([])


def shot(shooting, at, pick=None):
    return shoot(Pool(faces=faces(shooting)), Pool(faces=faces(at)), pick, NO_DICE)


@pytest.mark.slow
@pytest.mark.parametrize("size", [4, 5, 6])
def test_every_pair_of_hands_shoots_as_the_oracle_says(size):
    defenders = [Pool(faces=hand) for hand in hands(4, 5, 6)]
    for hand in hands(size):
        attacker = Pool(faces=hand)
        dice_showing = {face: sum(die == face for die in hand) for face in range(1, 7)}
        for defender in defenders:
            damage, pick = 0, None
            for face in defender.faces:
                # Hands are in rising order, so a later face wins a tie.
                if dice_showing[face] >= max(damage, 1):
                    damage, pick = dice_showing[face], face
            result = shoot(attacker, defender, None, NO_DICE)
            assert (result.damage, result.pick) == (damage, pick)


def test_the_attackers_count_is_the_damage():
    assert shot("1 1 3 5", at="1 3 3 3", pick=3).damage == 1
    assert [(option.face, option.damage) for option in shot("1 1 3 5", at="1 3 6 6").options] == [(1, 2), (3, 1)]


@pytest.mark.parametrize("pick", [2, 5, 6])
def test_a_pick_has_to_be_shared(pick):
    with pytest.raises(Refusal, match="pick 1 or 3"):
        shot("1 1 3 5", at="1 3 6 6", pick=pick)
