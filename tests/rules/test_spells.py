import pytest

from dicereferee.rules.dice import SeededDice
from dicereferee.rules.valiant.spell_failure import FailedSpell, fail
from dicereferee.rules.valiant.spell_timing import Landing, landing
from dicereferee.rules.value import Refusal


@pytest.mark.parametrize(
    ("seconds", "caster", "lands"),
    [
        (0, "C", Landing(1, "caster_turn")),
        (0.25, "C", Landing(1, "caster_turn")),
        (1, "F", Landing(1, "caster_turn")),
        (1.01, "A", Landing(1, "after_turn", "C")),
        (3, "C", Landing(1, "after_turn", "F")),
        (3, "D", Landing(1, "end_of_round")),
        (5, "A", Landing(1, "after_turn", "F")),
        (5.5, "A", Landing(2, "caster_turn")),
        (6.5, "A", Landing(2, "after_turn", "C")),
        (10, "A", Landing(2, "after_turn", "F")),
        (11, "B", Landing(3, "caster_turn")),
        (3600, "B", Landing(720, "end_of_round")),
    ],
)
def test_when_a_spell_lands(seconds, caster, lands):
    assert landing(seconds, caster, "ABCDEF", 1) == lands


def test_rounds_count_from_the_one_in_which_casting_starts():
    assert landing(6, "A", "AB", 7) == Landing(8, "caster_turn")


def test_the_caster_has_a_turn():
    with pytest.raises(Refusal, match="order"):
        landing(1, "Z", "AB", 1)


def failures(**failed):
    return [fail(FailedSpell(**failed), SeededDice(str(seed))) for seed in range(200)]


def test_the_whole_table():
    rolled = {failure.face: failure.outcome for failure in failures()}
    assert rolled == dict.fromkeys(range(1, 8), "lost") | {8: "random_spell", 9: "random_target", 10: "self"}


def test_a_stray_spell_picks_from_the_lists():
    lists = {"spell": "Bolt", "caster": "Wenna", "spells": ("Light", "Sleep"), "targets": ("Hob", "Ogre")}
    picks = {face: {(found.spell, found.target) for found in failures(face=face, **lists)} for face in (7, 8, 9, 10)}
    assert picks == {
        7: {(None, None)},
        8: {("Light", None), ("Sleep", None)},
        9: {("Bolt", "Hob"), ("Bolt", "Ogre")},
        10: {("Bolt", "Wenna")},
    }


def test_with_no_list_the_pick_is_the_gms():
    failure = fail(FailedSpell(face=8, kind="miracle", spell="Bless"), SeededDice("a"))
    assert failure.spell is None
    assert failure.text == "Failure table, 8: Bless comes out as a random miracle, for the GM to pick."
