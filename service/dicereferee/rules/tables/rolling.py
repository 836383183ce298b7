"""Rolling on tables: the entry, the dice in it, and the tables that it calls."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Annotated, ClassVar

from dicereferee.rules.dice import Dice
from dicereferee.rules.pacing import Pacing
from dicereferee.rules.tables.table import ELLIPSES, MOST_DICE, Die, Table, checked, name_key
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import listed, spoken

MOST_RESULTS = 100
DEEPEST = 10
MOST_ROLLS = 10_000
MOST_TEXT = 2**20
_DOTS = ". \u2026"

CALL = re.compile(r"`dice: ?\[\[(?:[^\[\]`]*#)?\^?(?P<block>[^\[\]`#^]+)\]\][^\[`]*`|\[(?P<name>[^\[\]]+)\]")
_CODE = (
    r"(?<![\w+])(?P<die>[1-9][0-9]{0,5}D(?![0-9])|(?:[1-9][0-9]{0,5})?[dD](?:[1-9][0-9]{0,4}|%))"
    r"(?: ?(?P<more>[-+\u2013] ?[0-9]{1,4}))?(?: ?[x\u00d7*] ?(?P<times>[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}))?"
)
_PIECE = re.compile(rf"{CALL.pattern}|{_CODE}|(?P<opens>[(\[])|(?P<closes>[)\]])")
# What dice count comes after them, and is no word such as these.
_COUNTED = re.compile(
    r"[csegp]p\b| (?!(?:[\w-]{1,20} ){0,2}(?:damage|dmg)\b|(?:and|or|to|on|in|at|for|if|with|vs|against|is|dice|die"
    r"|rolls?|table|bonus|penalty)\b|x ?[0-9])(?:[^\W\d]|[\[`])",
    re.IGNORECASE,
)
_NOT_TO_COUNT = re.compile(r"\b(?:damage|dmg|deals?|inflicts?|rolls?|rolling|an?)[:,]? $", re.IGNORECASE)


class TableRoll(Value, frozen=True):
    table: str
    total: int
    text: Annotated[str, about("The entry, with its dice and its tables rolled, and otherwise as it was written.")]


class Result(Value, frozen=True):
    schema_name: ClassVar = "TableResult"

    text: Annotated[ChatLine, about("A line for each table that was rolled first.")]
    rolls: Annotated[list[TableRoll], about("Each comes before those that it called.")]


class TableRoller:
    """All the rolls of one request, which share its limits."""

    def __init__(self, tables: Iterable[Table], pace: Pacing) -> None:
        self._tables, self._turns = checked(pace(tables)), pace(count(1))
        self._rolls: list[TableRoll] = []
        self._within: list[Table] = []
        self._looping: dict[str, None] = {}
        self._spent = self._length = 0

    def named(self, name: str | None) -> list[Table]:
        """That table; or with no name, each that no other calls."""
        if name is not None:
            if name_key(name) not in self._tables:
                raise Refusal("unknown_table", f"No table is called {spoken(name)}.")
            return [self._tables[name_key(name)]]
        called = {other for key, table in self._tables.items() for other in self._calls(table) - {key}}
        if not (first := [table for key, table in self._tables.items() if key not in called]):
            names = listed([spoken(table.name) for table in self._tables.values()])
            raise Refusal("tables_loop", f"{names} all call each other: name one." if names else "There are no tables.")
        return first

    def results(self, name: str | None, how_many: int, dice: Dice) -> list[Result]:
        tables, results = self.named(name), []
        for number in range(1, how_many + 1):
            self._rolls, own = [], dice.stream(f"result/{number}")
            results.append(Result("\n".join(spoken(_line(one, self.roll(one, own))) for one in tables), self._rolls))
        return results

    def roll(self, table: Table, dice: Dice) -> str:
        if any(table is outer for outer in self._within):
            self._looping |= dict.fromkeys(outer.name for outer in self._within[self._within.index(table) :])
        self._within.append(table)
        total, place = Die.of(table.die).roll(dice), len(self._rolls)
        self._rolls.append(TableRoll(table.name, total, ""))
        text = self.filled_in(next(one.text for one in table.entries if one.low <= total <= one.high), dice)
        self._rolls[place] = TableRoll(table.name, total, text)
        self._within.pop()
        return text

    def filled_in(self, entry: str, dice: Dice) -> str:
        """With the tables that it calls rolled, and the dice that count something outside brackets."""
        depth = 0

        def fill(piece: re.Match[str]) -> str:
            nonlocal depth
            next(self._turns)
            depth = max(depth + bool(piece["opens"]) - bool(piece["closes"]), 0)
            if table := self._tables.get(name_key(piece["block"] or piece["name"] or "")):
                return self.roll(table, dice)
            if not piece["die"] or depth or not _counts_something(piece):
                return piece[0]
            self._spend(0)
            return _number(piece, dice)

        self._spend(len(entry))
        text = _PIECE.sub(fill, entry)
        self._length += max(len(text) - len(entry), 0)
        return text

    def _calls(self, table: Table) -> set[str]:
        next(self._turns)
        return {name_key(call["block"] or call["name"]) for one in table.entries for call in CALL.finditer(one.text)}

    def _spend(self, length: int) -> None:
        next(self._turns)
        self._spent, self._length = self._spent + 1, self._length + length
        if len(self._within) > DEEPEST or self._spent > MOST_ROLLS or self._length > MOST_TEXT:
            limit = (
                f"{DEEPEST} tables deep" if len(self._within) > DEEPEST else f"{MOST_ROLLS:,} rolls or 1 MiB of text"
            )
            loops = f" These call themselves: {listed([spoken(name) for name in self._looping])}." * bool(self._looping)
            raise Refusal("tables_loop" if loops else "too_many_rolls", f"The rolling goes past {limit}.{loops}")


def _line(table: Table, entry: str) -> str:
    if (name := table.name.strip()).endswith(ELLIPSES):
        return f"{name.strip(_DOTS)} {entry.lstrip(_DOTS)}"
    return f"{name}: {entry}"


def _counts_something(code: re.Match[str]) -> bool:
    before, is_all = code.string[max(code.start() - 12, 0) : code.start()], code[0] == code.string
    return is_all or (bool(_COUNTED.match(code.string, code.end())) and not _NOT_TO_COUNT.search(before))


def _number(code: re.Match[str], dice: Dice) -> str:
    if (die := Die.of(code["die"])).dice > MOST_DICE:
        raise Refusal("too_many_dice", f"A code has at most {MOST_DICE} dice, and an entry has {code['die']}.")
    more, times = (code["more"] or "0").replace("\u2013", "-").replace(" ", ""), code["times"] or "1"
    number = max(die.roll(dice) + int(more), 0) * int(times.replace(",", ""))
    return f"{number:,}" if "," in times else str(number)
