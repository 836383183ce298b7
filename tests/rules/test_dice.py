from collections import Counter
from itertools import pairwise

import pytest
from scipy.stats import chisquare

from dicereferee.engine.system_dice import SystemDice
from dicereferee.rules.dice import SeededDice
from tests.support.documented_dice import by_the_docs


# With three billion sides, about a third of the words are rejected.
@pytest.mark.parametrize("sides", [6, 10, 100, 10368, 3_000_000_000])
@pytest.mark.parametrize("seed", ["a", "骰子 🎲"])
def test_a_seed_gives_the_documented_dice(seed, sides):
    assert SeededDice(seed).stream("attack").stream("wild").roll(30, sides) == by_the_docs(
        seed, "/attack/wild", sides, 30
    )


def test_rolling_on_one_stream_leaves_another_as_it_fell():
    dice = SeededDice("a")
    before = dice.stream("defender").roll(10)
    assert dice.stream("attacker").roll(10) != before
    assert dice.stream("defender").roll(10) == before


@pytest.mark.parametrize("sides", [6, 10, 100])
def test_seeded_dice_are_uniform(sides):
    tally = Counter(SeededDice("uniform").roll(60_000, sides))
    assert sorted(tally) == list(range(1, sides + 1))
    assert chisquare(list(tally.values())).pvalue > 0.001


def test_neighbouring_dice_and_neighbouring_seeds_are_independent():
    in_a_row = SeededDice("pairs").roll(36_000)
    first_of_each = [SeededDice(str(seed)).die() for seed in range(36_000)]
    for rolled in (in_a_row, first_of_each):
        pairs = Counter(list(pairwise(rolled))[::2])
        assert len(pairs) == 36
        assert chisquare(list(pairs.values())).pvalue > 0.001


def test_the_systems_dice_show_every_face_and_no_other():
    assert set(SystemDice().roll(1000)) == {1, 2, 3, 4, 5, 6}
