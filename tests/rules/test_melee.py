import pytest

from dicereferee.rules.pools import melee
from dicereferee.rules.pools.bluff import HouseRules
from dicereferee.rules.pools.melee import Fighter, HitsBySeat
from tests.support.notation import GivenDice, a_set, faces


def begin(rolls, first=None, second=None, max_rounds=None):
    fighters = Fighter("Sigrun", 4, first), Fighter("Bandit", 3, second)
    return melee.roll_first(melee.set_up(*fighters, HouseRules(), max_rounds), GivenDice(faces(rolls)))


def play(game, claims, response, then_rolls=""):
    return melee.respond(melee.declare(game, a_set(claims)), response, GivenDice(faces(then_rolls)))


@pytest.mark.parametrize(("first", "second", "rounds"), [(None, None, 1), (3, None, 100), (None, 3, 100)])
def test_the_round_limit_follows_from_hit_points(first, second, rounds):
    assert begin("1 2 3 4", first, second).max_rounds == rounds


def test_roles_swap_and_hits_stay_with_their_seats():
    game, _ = play(begin("5 5 1 2", 9, 9), "2x5", "accept", then_rolls="1 2 3   6 6 6")
    assert (game.round, game.attacker, game.hidden_faces) == (2, "second", (6, 6, 6))
    game, played = play(game, "3x6", "challenge", then_rolls="1 2 3 4   1 1 1 1")
    assert played.hits_by_seat == HitsBySeat(first=4, second=0)
    assert (game.first.hits_taken, game.second.hits_taken, game.attacker) == (4, 2, "first")


@pytest.mark.parametrize(("claims", "winner"), [("4x6", "second"), ("2x5", "first")])
def test_a_challenge_that_fells_someone_ends_it_before_the_defender_rolls(claims, winner):
    game, played = play(begin("5 5 1 2", 1, 1), claims, "challenge")
    assert (game.ended_by, game.winner, played.defender_faces) == ("defeat", winner, None)


def test_a_defeat_in_the_last_round_is_a_defeat():
    game, _ = play(begin("5 5 1 2", None, 2, max_rounds=1), "2x5", "accept", then_rolls="1 2 3")
    assert (game.ended_by, game.winner) == ("defeat", "first")


def test_the_round_limit_has_no_winner_and_forgets_the_hidden_dice():
    game, _ = play(begin("5 5 1 2"), "4x6", "accept", then_rolls="1 2 3")
    assert (game.ended_by, game.winner, game.to_move, game.hidden_faces) == ("round_limit", None, None, ())
