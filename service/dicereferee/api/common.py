"""Fields and shapes that several resources share."""

from typing import Annotated, TypeVar

from msgspec import field
from msgspec.structs import asdict

from dicereferee.api.http.fields import Many, Text, WholeNumber
from dicereferee.api.http.shapes import Shape, T
from dicereferee.engine.system_dice import new_seed
from dicereferee.rules.dice import Dice, Pool, SeededDice
from dicereferee.rules.pools.sets import MOST_DICE
from dicereferee.rules.value import Value, about

V = TypeVar("V", bound=Value)

SEED_LENGTH = 200
# Room for the longest text, or for the tables that are read from it, with every letter escaped.
LARGE_BODY_BYTES = 3 * 2**20
MOST_TEXT = 262_000
PASTED_FIELD = Text(
    "As printed or pasted, in Markdown or plain.", least=0, most=MOST_TEXT, pattern=r"^[^\u0000]*$", required=True
)
Seed = Annotated[str, about("Send it with the same request to get the same dice.")]


def face(about: str | None = None, required: bool = False) -> WholeNumber:
    return WholeNumber(1, 6, about, required=required)


def hand(required: bool = False) -> Many:
    return Many(face(), least=1, most=MOST_DICE, required=required)


def seed_field(about: str = "The same request and seed give the same dice, in every release.") -> Text:
    return Text(about, most=SEED_LENGTH)


NAME_FIELD = Text("Whose dice they are, for `text`.")


class PoolSchema(Shape[Pool]):
    """Plain d6: how many to roll, or the faces that the table rolled. Exactly one of the two."""

    exactly_one = ("dice", "faces")

    dice = WholeNumber(1, MOST_DICE)
    faces = hand()
    name = NAME_FIELD


class Seeded(Value, frozen=True, kw_only=True):
    # Without a seed, a request gets a new one, which its reply carries.
    seed: str = field(default_factory=new_seed)

    @property
    def dice(self) -> Dice:
        return SeededDice(self.seed)

    def with_seed(self, result: Value, reply: type[V]) -> V:
        return reply(**asdict(result), seed=self.seed)


class SeededSchema(Shape[T]):
    seed = seed_field()
