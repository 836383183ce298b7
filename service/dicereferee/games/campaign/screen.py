"""What is behind the GM's screen. Each creature is stored by itself, so a move reads only those that it names."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.json import decode, encode

from dicereferee.engine.moves import PartReader
from dicereferee.fair_shares.turns import taking_turns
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


class Screen:
    def __init__(self, read: PartReader) -> None:
        self._read = read
        # The parts that the move is to store.
        self.written: dict[str, bytes] = {}

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of each creature, by its id, in the order added."""
        return decode(self._read(["bestiary"])[0] or b"{}", type=dict[str, int])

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
            self.sizes[creature.id] = len(encode(creature.sheet))
        if len(self.sizes) > MOST_CREATURES or sum(self.sizes.values()) > BESTIARY_BYTES:
            detail = (
                f"A bestiary holds at most {MOST_CREATURES} creatures, in {BESTIARY_BYTES // KIB:,} KiB: remove some."
            )
            raise Refusal("bestiary_full", detail)
        self.written["bestiary"] = encode(self.sizes)

    def remove(self, creature: Creature) -> None:
        del self.sizes[creature.id]
        self.written |= {_creature(creature.id): b"", "bestiary": encode(self.sizes)}

    def goods(self) -> tuple[Good, ...]:
        return decode(self._read(["goods"])[0] or b"[]", type=tuple[Good, ...])

    def set_goods(self, goods: Sequence[Good]) -> None:
        if len(json := encode(goods)) > GOODS_BYTES:
            raise Refusal("too_many_goods", f"The wares may come to at most {GOODS_BYTES // KIB} KiB.")
        self.written["goods"] = json
