"""Where faces come from. Rules never roll for themselves: they are handed one of these."""

import hashlib
import struct
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from dicereferee.rules.value import Value

T = TypeVar("T")
Faces = tuple[int, ...]

_WORD_VALUES = 2**32
_WORDS = struct.Struct(">8I")


class Dice(ABC):
    @abstractmethod
    def die(self, sides: int = 6) -> int:
        """One face, from 1 to `sides`."""

    def stream(self, purpose: str) -> "Dice":
        """The dice kept for one purpose, so that changing one roll leaves the others as they fell."""
        return self

    def roll(self, count: int, sides: int = 6) -> Faces:
        return tuple([self.die(sides) for _ in range(count)])

    def roll_hidden(self, count: int) -> Faces:
        """Dice that only their roller sees, unless they are revealed. Only provable dice need to be told."""
        return self.roll(count)

    def reveal(self) -> None:
        return None

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.die(len(choices)) - 1]


class SeededDice(Dice):
    """Dice drawn from SHA-256, because `random` promises no stable sequence.

    What a seed gives is public: neither this method nor the name of a stream may ever change.
    """

    def __init__(self, seed: str, purpose: str = "") -> None:
        self._seed = seed
        self._purpose = purpose
        self._blocks = 0
        self._words: list[int] = []

    def stream(self, purpose: str) -> "SeededDice":
        return SeededDice(self._seed, f"{self._purpose}/{purpose}")

    def die(self, sides: int = 6) -> int:
        # Words past the last whole multiple of `sides` would favour the low faces.
        fair = _WORD_VALUES - _WORD_VALUES % sides
        while True:
            if not self._words:
                self._words = self._next_block()
            word = self._words.pop()
            if word < fair:
                return word % sides + 1

    def _next_block(self) -> list[int]:
        digest = hashlib.sha256(f"{self._seed}\0{self._purpose}\0{self._blocks}".encode()).digest()
        self._blocks += 1
        return list(reversed(_WORDS.unpack(digest)))


class Pool(Value, frozen=True):
    """Plain d6: how many to roll, or the faces that the table rolled."""

    dice: int = 0
    faces: Faces = ()
    # Whose they are.
    name: str | None = None

    def roll(self, dice: Dice) -> Faces:
        return self.faces or dice.roll(self.dice)
