"""Provable dice: secrets that are fixed before the players give their entropy. docs/provable-dice.md has the sums."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated

from msgspec.structs import replace

from dicereferee.rules.dice import Dice, Faces, SeededDice
from dicereferee.rules.value import Value, about

ENTROPY_PATTERN = "^[!-~]{1,64}$"
HASH_PATTERN = "^[0-9a-f]{64}$"
_ROLES = ("attacker", "defender")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def root_of(commitments: Iterable[str]) -> str:
    return digest("".join(commitments))


def faces_of(secret: str, entropy: Sequence[str], dice: int) -> Faces:
    return SeededDice(secret, "\n".join(entropy)).roll(dice)


class ProvenRoll(Value, frozen=True):
    """`secret` and `faces` are there if the dice were shown to all, or to this very token."""

    number: Annotated[
        int, about("Exchange or shot k, from 0, has roll 2k for the attacker and 2k + 1 for the defender.")
    ]
    secret: str | None = None
    faces: Faces | None = None


class Proof(Value, frozen=True):
    """What `dicereferee verify` checks."""

    root: str
    commitments: Annotated[list[str], about("The SHA-256 of each roll's secret, in the order of their numbers.")]
    seals: Annotated[list[str], about("The SHA-256 of each player's entropy, in the order in which they sealed.")]
    entropy: Annotated[list[str], about("In the order of their seals. One that was withheld is left out.")]
    rolls: Annotated[list[ProvenRoll], about("Every roll that has been made.")]


class Ledger(Value, frozen=True):
    """A provable game's secrets, and who may see which. Sets of rolls are bit masks, to stay small."""

    # Every roll's secret follows from it, so it is never shown.
    master: str
    rolls: int
    root: str
    # By seat, in the order of their seals. It is blank until the string itself comes.
    entropy: dict[str, str]
    # How many dice each roll had, as a hex digit. 0 is a roll that was not made.
    made: str = ""
    hidden: int = 0
    # The hidden rolls that each token, by its hash, was shown.
    shown_to: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    # The seals of the strings that have not come.
    unopened: dict[str, str] = {}  # noqa: RUF012
    # From the fixing of the seals until the game begins: the seats whose strings it waits for.
    awaited: tuple[str, ...] | None = None

    @classmethod
    def opened(cls, master: str, exchanges: int) -> "Ledger":
        rootless = cls(master, 2 * exchanges, "", {})
        return replace(rootless, root=root_of(rootless.commitments()))

    def seals(self) -> list[str]:
        return [self.unopened.get(seat) or digest(string) for seat, string in self.entropy.items()]

    def strings(self) -> list[str]:
        return [string for string in self.entropy.values() if string]

    def with_seal(self, seat: str, seal: str) -> "Ledger":
        return replace(self, entropy=self.entropy | {seat: ""}, unopened=self.unopened | {seat: seal})

    def with_string(self, seat: str, string: str) -> "Ledger":
        given = replace(self, entropy=self.entropy | {seat: string}, unopened=_without(self.unopened, seat))
        return given.without(seat)

    def without(self, seat: str) -> "Ledger":
        """Before the seals are fixed, the seat has to seal afresh. After, its string is no longer waited for."""
        if self.awaited is None:
            return replace(self, entropy=_without(self.entropy, seat), unopened=_without(self.unopened, seat))
        return replace(self, awaited=tuple(other for other in self.awaited if other != seat))

    def among(self, givers: Collection[str]) -> "Ledger":
        """Waits for nobody who has left, and fixes the seals once every giver has one."""
        ledger = self
        for seat in self.unopened.keys() - givers:
            ledger = ledger.without(seat)
        return ledger.hurried() if ledger.awaited is None and ledger.entropy.keys() >= set(givers) else ledger

    def hurried(self) -> "Ledger":
        """Fixes the seals that there are. If they are fixed already, the missing strings are withheld."""
        return replace(self, awaited=tuple(self.unopened) if self.awaited is None else ())

    def secret(self, number: int) -> str:
        return digest(f"{self.master}\0{number}")

    def commitments(self) -> list[str]:
        return [digest(self.secret(number)) for number in range(self.rolls)]

    def faces(self, number: int, dice: int) -> Faces:
        return faces_of(self.secret(number), self.strings(), dice)

    def showing(self, number: int, holder: str) -> "Ledger":
        return replace(self, shown_to=self.shown_to | {holder: self.shown_to.get(holder, 0) | 1 << number})

    def proof(self, holder: str) -> Proof:
        closed = self.hidden & ~self.shown_to.get(holder, 0)
        rolls = [
            ProvenRoll(number)
            if closed >> number & 1
            else ProvenRoll(number, self.secret(number), self.faces(number, int(dice, 16)))
            for number, dice in enumerate(self.made)
            if dice != "0"
        ]
        return Proof(self.root, self.commitments(), self.seals(), self.strings(), rolls)


def _without(by_seat: dict[str, str], seat: str) -> dict[str, str]:
    return {other: value for other, value in by_seat.items() if other != seat}


class ProvableDice(Dice):
    """Rolls the streams `round/<k + 1>/attacker` and `/defender` from a ledger, and enters each roll in it.

    Whatever else is drawn, such as a bot's choice, comes from `otherwise`.
    """

    def __init__(self, ledger: Ledger, otherwise: Dice) -> None:
        self.ledger, self._otherwise = ledger, otherwise

    def die(self, sides: int = 6) -> int:
        return self._otherwise.die(sides)

    def stream(self, purpose: str) -> Dice:
        return _Stream(self, purpose)


class _Stream(Dice):
    def __init__(self, dice: ProvableDice, path: str) -> None:
        self._dice, self._path = dice, path

    def die(self, sides: int = 6) -> int:
        return self._dice.die(sides)

    def stream(self, purpose: str) -> Dice:
        return _Stream(self._dice, f"{self._path}/{purpose}")

    def roll(self, count: int, sides: int = 6) -> Faces:
        ledger, number = self._dice.ledger, self._number
        self._dice.ledger = replace(
            ledger, made=f"{ledger.made[:number]:0<{number}}{count:x}{ledger.made[number + 1 :]}"
        )
        return ledger.faces(number, count)

    def roll_hidden(self, count: int) -> Faces:
        self._dice.ledger = replace(self._dice.ledger, hidden=self._dice.ledger.hidden | 1 << self._number)
        return self.roll(count)

    def reveal(self) -> None:
        self._dice.ledger = replace(self._dice.ledger, hidden=self._dice.ledger.hidden & ~(1 << self._number))

    @property
    def _number(self) -> int:
        _, exchange, role = self._path.split("/")
        return 2 * (int(exchange) - 1) + _ROLES.index(role)
