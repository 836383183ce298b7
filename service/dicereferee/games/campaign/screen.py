"""What is behind the GM's screen. Each creature is stored by itself, so a move reads only those that it names."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.json import decode, encode

from dicereferee.engine.moves import PartReader
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.rules.tables import table
from dicereferee.rules.tables.table import Table
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.valiant.sheets.sizes import KIB, check_sheet
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

MOST_CREATURES = 500
BESTIARY_BYTES = 1280 * KIB
GOODS_BYTES = 256 * KIB
_creature = "creature:{}".format


class Creature(Value, frozen=True):
    id: str
    revision: int
    sheet: Sheet


class Listed(NamedTuple):
    name: str
    size: int


class Screen:
    def __init__(self, read: PartReader) -> None:
        self._read = read
        # The parts that the move is to store.
        self.written: dict[str, bytes] = {}

    @cached_property
    def index(self) -> dict[str, Listed]:
        """By id, in the order added."""
        return decode(self._read(["bestiary"])[0] or b"{}", type=dict[str, Listed])

    def creatures(self, ids: Sequence[str]) -> list[Creature]:
        stored = self._read([_creature(who) for who in ids])
        if b"" in stored:
            who = spoken(ids[stored.index(b"")])
            raise Refusal("unknown_creature", f"{who} is not in the bestiary: choose one of its ids.")
        return [decode(json, type=Creature) for json in taking_turns(stored)]

    def put(self, creatures: Iterable[Creature]) -> None:
        for creature in creatures:
            check_sheet(creature.sheet)
            self.written[_creature(creature.id)] = encode(creature)
            self.index[creature.id] = Listed(creature.sheet.name, len(encode(creature.sheet)))
        if len(self.index) > MOST_CREATURES or sum(one.size for one in self.index.values()) > BESTIARY_BYTES:
            detail = (
                f"A bestiary holds at most {MOST_CREATURES} creatures, in {BESTIARY_BYTES // KIB:,} KiB: remove some."
            )
            raise Refusal("bestiary_full", detail)
        self.written["bestiary"] = encode(self.index)

    def remove(self, creature: Creature) -> None:
        del self.index[creature.id]
        self.written |= {_creature(creature.id): b"", "bestiary": encode(self.index)}

    def goods(self) -> tuple[Good, ...]:
        return decode(self._read(["goods"])[0] or b"[]", type=tuple[Good, ...])

    def tables(self) -> tuple[Table, ...]:
        return decode(self._read(["tables"])[0] or b"[]", type=tuple[Table, ...])

    def set_tables(self, tables: Sequence[Table]) -> None:
        table.checked(taking_turns(tables))
        table.check_size(tables)
        self.written["tables"] = encode(tables)

    def set_goods(self, goods: Sequence[Good]) -> None:
        if len(json := encode(goods)) > GOODS_BYTES:
            raise Refusal("too_many_goods", f"The wares may come to at most {GOODS_BYTES // KIB} KiB.")
        self.written["goods"] = json
