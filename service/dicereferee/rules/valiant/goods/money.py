"""Coins. All of it is whole numbers."""

from typing import Annotated

from dicereferee.rules.value import Value, about
from dicereferee.rules.words import counted

COPPER_PER_SILVER = 8
COPPER_PER_GOLD = 64


class Money(Value, frozen=True):
    """In the fewest coins: 8 copper are a silver, and 8 silver a gold. Swords are never converted."""

    gold: Annotated[int, about(format="int64")]
    silver: int
    copper: int
    swords: Annotated[int, about(format="int64")]
    in_copper: Annotated[int, about("Everything but the swords.", format="int64")]
    text: Annotated[str, about("In words, which are valid as a `purse`.")]

    @classmethod
    def of(cls, in_copper: int, swords: int = 0) -> "Money":
        gold, rest = divmod(in_copper, COPPER_PER_GOLD)
        silver, copper = divmod(rest, COPPER_PER_SILVER)
        parts = [
            f"{number} {coin}" for number, coin in ((gold, "gold"), (silver, "silver"), (copper, "copper")) if number
        ]
        text = " ".join([*parts, counted(swords, "sword")] if swords else parts) or "nothing"
        return cls(gold, silver, copper, swords, in_copper, text)

    def __add__(self, other: "Money") -> "Money":
        return Money.of(self.in_copper + other.in_copper, self.swords + other.swords)

    def __str__(self) -> str:
        return self.text

    def beyond(self, other: "Money") -> "Money":
        """What is left of this after paying as much of `other` as it can."""
        return Money.of(max(self.in_copper - other.in_copper, 0), max(self.swords - other.swords, 0))

    def share(self, parts: int, of: int, rounded_up: bool = False) -> "Money":
        extra = of - 1 if rounded_up else 0
        return Money.of((self.in_copper * parts + extra) // of, (self.swords * parts + extra) // of)

    def adjusted(self, percent: int) -> "Money":
        return Money.of(_percent(self.in_copper, percent), _percent(self.swords, percent))


NOTHING = Money.of(0)


def _percent(amount: int, percent: int) -> int:
    return max((amount * percent + 50) // 100, 1) if amount else 0
