"""Dice and seeds from the operating system."""

import secrets

from dicereferee.rules.dice import Dice, Faces


class SystemDice(Dice):
    def die(self, sides: int = 6) -> int:
        return secrets.randbelow(sides) + 1

    def roll(self, count: int, sides: int = 6) -> Faces:
        # One draw for the whole hand, read as digits: each draw is a call to the system.
        hand = secrets.randbelow(sides**count)
        return tuple([hand // sides**place % sides + 1 for place in range(count)])


def new_seed() -> str:
    return secrets.token_hex(16)
