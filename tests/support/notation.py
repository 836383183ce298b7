"""Dice as a table writes them: "1 2 2 4 6" for a hand, and "4x6" for four 6s."""

from itertools import combinations_with_replacement

from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import Duellist
from dicereferee.rules.pools.sets import Set

NAMELESS = Duellist("Attacker"), Duellist("Defender")


def faces(text):
    return tuple(int(face) for face in text.split())


def a_set(text):
    return Set(*map(int, text.split("x")))


def claim(text):
    return dict(zip(("count", "face"), map(int, text.split("x")), strict=True))


def hands(*sizes):
    """Every distinct hand of these sizes."""
    return [hand for size in sizes for hand in combinations_with_replacement(range(1, 7), size)]


class GivenDice(Dice):
    """These faces, handed out in order."""

    def __init__(self, faces):
        self._faces = iter(faces)

    def die(self, sides=6):
        return next(self._faces)
