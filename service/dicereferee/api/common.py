"""Fields and shapes that several resources share."""

from typing import Any

from dicereferee.api.fields import Many, Text, Whole, Words
from dicereferee.api.shapes import Reply, Shape
from dicereferee.play.system_dice import new_seed
from dicereferee.rules.dice import Dice, Pool, SeededDice
from dicereferee.rules.sets import MOST_DICE

SEED_LENGTH = 200


def face(about: str | None = None, **options: Any) -> Whole:
    return Whole(1, 6, about, **options)


def hand(about: str | None = None, required: bool = False) -> Many:
    return Many(face(), about, least=1, most=MOST_DICE, required=required)


def seed_field(about: str = "The same request and seed give the same dice, in every release.") -> Text:
    return Text(about, most=SEED_LENGTH)


def chat_line() -> Words:
    return Words("A plain line that is safe in public chat.", required=True)


def seeded(seed: str | None) -> tuple[Dice, str]:
    """Dice from the caller's seed, or from a new one that the reply will carry."""
    seed = seed or new_seed()
    return SeededDice(seed), seed


class PoolSchema(Shape):
    """Plain d6: how many to roll, or the faces that the table rolled. Exactly one of the two."""

    builds = Pool
    exactly_one = ("dice", "faces")

    dice = Whole(1, MOST_DICE)
    faces = hand()


class Seeded(Shape):
    seed = seed_field()


class SeededReply(Reply):
    text = chat_line()
    seed = Words("Send it with the same request to get the same dice.", required=True)
