from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from dicereferee.rules.dice import SeededDice
from dicereferee.rules.valiant.die_codes import DieCode, read_code
from dicereferee.rules.valiant.rolls import BANDS, Roll, Roller, RollFaces, band_number
from dicereferee.rules.value import Refusal
from tests.support import oracle_dice
from tests.support.notation import GivenDice, faces


def rolled(code, plain="", wild="", points=(), actions=1, wild_one="cancel", **options):
    thrown = RollFaces(faces(plain), faces(wild), tuple(map(faces, points)))
    roll = Roll(read_code(code), faces=thrown, **{"character_points": len(points)} | options)
    return Roller(GivenDice([]), wild_one).make("roll", roll, actions)


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        (DieCode(3), ["3D", "3d", "3d6", "3D+0", " 3 D\r\n", "03D", "+3D"]),
        (DieCode(3, 2), ["3D+2", "3d6+2", "3D + 2", "3D\u00a0+\u00a02", "+3d6 +2"]),
        (DieCode(2, -1), ["2D-1", "2D − 1", "2d6–1"]),
        (DieCode(0, 2), ["+2", "+ 2", "0D+2"]),
        (DieCode(1, 6), ["d6+6", "1D6+6", "1D+6"]),
    ],
)
def test_codes_as_people_type_them(code, typed):
    assert {read_code(text) for text in typed} == {code}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1D20+4", "not d20"),
        ("3D2", "not d2"),
        ("3d66", "not d66"),
        ("3", "3D or \\+3"),
        ("100D", "at most 99"),
        ("3D+100", "at most 99"),
        ("3D+", "pips are missing"),
        ("4D 2", "%2B"),
        ("3D 6", "sign is missing"),
        ("3D*1D", "such as"),
        ("-1D", "such as"),
        ("٣D", "such as"),
        ("", "such as"),
    ],
)
def test_what_is_ambiguous_is_named(text, reason):
    with pytest.raises(ValueError, match=reason):
        read_code(text)


@given(st.builds(DieCode, st.integers(0, 99), st.integers(-99, 99)))
def test_a_code_reads_back_what_it_prints(code):
    assert read_code(str(code)) == code


@given(st.text("0126dD+- \n", max_size=7) | st.text())
def test_any_text_is_a_code_within_the_limits_or_a_reason(text):
    try:
        code = read_code(text)
    except ValueError as reason:
        code = str(reason)
    assert code.endswith(".") if isinstance(code, str) else (0 <= code.dice <= 99 and abs(code.pips) <= 99)


@pytest.mark.parametrize("wild_one", ["cancel", "complication"])
@pytest.mark.parametrize(("dice", "pips", "points"), [(1, 0, 0), (2, -3, 1), (3, 2, 0), (4, 1, 0), (0, 2, 2)])
def test_every_way_the_dice_can_fall_adds_up_to_icepools_distribution(dice, pips, points, wild_one):
    chains = [(6,) * sixes + (last,) for sixes in range(4) for last in range(1, 6)]
    plains = product(range(1, 7), repeat=max(dice - 1, 0))
    chance = Counter()
    for plain, wild, extra in product(plains, chains if dice else [()], product(chains, repeat=points)):
        roll = Roll(DieCode(dice, pips), points, faces=RollFaces(plain, wild, extra))
        tosses = len(plain) + len(wild) + sum(map(len, extra))
        chance[Roller(GivenDice([]), wild_one).make("roll", roll).total] += Fraction(1, 6**tosses)
    oracle = oracle_dice.roll(dice, pips, points, wild_one)
    # A fourth 6 is not among the chains, and takes the total past 21.
    assert [chance[total] for total in range(21)] == [oracle.probability(total) for total in range(21)]


def test_the_services_own_dice_follow_icepools_distribution():
    roll, count = Roll(DieCode(4, 2), character_points=1), 20_000
    totals = Counter(min(max(Roller(SeededDice(str(n))).make("roll", roll).total, 8), 35) for n in range(count))
    oracle = oracle_dice.roll(4, 2, 1).clip(8, 35)
    expected = [float(oracle.probability(total)) * count for total in range(8, 36)]
    assert chisquare([totals[total] for total in range(8, 36)], expected).pvalue > 0.001


def test_only_a_first_toss_of_1_is_a_critical_failure():
    assert not rolled("2D", "3", wild="6 1").critical_failure
    alone = rolled("1D+2", wild="1", points=["6 5"])
    assert (alone.total, alone.critical_failure, alone.cancelled) == (13, True, None)
    assert str(rolled("3D", "2 5", wild="1")) == "2 on 3D (2 5, wild 1, critical failure)"


@pytest.mark.parametrize("code", ["2D+2", "1D", "+9"])
def test_a_roll_penalised_to_nothing_fails_and_takes_no_points(code):
    result = Roller(GivenDice([])).make("roll", Roll(read_code(code), character_points=2, penalty_dice=1), actions=2)
    assert (result.total, result.faces, result.meets(0)) == (0, None, False)


def test_a_total_is_final():
    assert Roller(GivenDice([])).make("roll", Roll(total=14), actions=5).total == 14


@pytest.mark.parametrize(
    ("roll", "reason"),
    [
        ({"code": "3D", "plain": "1 2 3", "wild": "4"}, "need 2 faces"),
        ({"code": "3D", "plain": "1 2", "wild": "4", "actions": 2}, "come to 2D"),
        ({"code": "1D", "wild": "6"}, "not a 6"),
        ({"code": "1D", "wild": "3 3"}, "not a 6"),
        ({"code": "1D"}, "not a 6"),
        ({"code": "+2", "wild": "3"}, "no face for the Wild Die"),
        ({"code": "1D", "wild": "3", "character_points": 1}, "each Character Point spent, which is 1"),
        ({"code": "1D", "wild": "3", "points": ["6"]}, "Character Point's die"),
        ({"code": "1D", "plain": "2", "wild": "3", "points": ["2"], "fate_point": True}, "not both"),
    ],
)
def test_what_does_not_fit_is_refused(roll, reason):
    with pytest.raises(Refusal, match=reason):
        rolled(**roll)


def test_the_edges_of_the_bands():
    edges = [(0, 5), (6, 10), (11, 15), (16, 20), (21, 25), (26, 30), (31, 500)]
    assert [{BANDS[band_number(total)] for total in pair} for pair in edges] == [{band} for band in BANDS]
