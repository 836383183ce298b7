"""What the GM's own merchant sells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dicereferee.rules.valiant.goods.items import UNSTATED, Item, identity, without_count
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


class Good(Item, frozen=True, kw_only=True):
    """Its `quantity` is the stock, in single things. A count in its name makes `price` that of so many."""

    price: str

    @property
    def identity(self) -> str:
        return identity(without_count(self.name, UNSTATED, [])[0])


class Ware(NamedTuple):
    """A good as it is sold: the item, with no count in its name, and how many of it the price is for."""

    item: Item
    price: str
    bundle: int


def by_identity(goods: Iterable[Good]) -> dict[str, Ware]:
    wares = {}
    for good in goods:
        name, count = without_count(good.name, UNSTATED, [])
        item = Item(*(getattr(good, field) for field in Item.__struct_fields__))
        wares[good.identity] = Ware(replace(item, name=name), good.price, max(count, 1))
    return wares


def after_selling(goods: Sequence[Good], bought: Iterable[Item]) -> list[Good]:
    """The goods with their stock lowered."""
    sold: Counter[str] = Counter()
    for item in bought:
        sold[identity(item.name)] += item.quantity
    left = list(goods)
    # Of two goods with one name, it is the last that is sold.
    for place, good in reversed(list(enumerate(goods))):
        if (wanted := sold.pop(good.identity, 0)) and good.quantity != UNSTATED:
            if wanted > good.quantity:
                detail = f"Only {good.quantity} of {spoken(good.name)} are left: leave that line out, or ask again."
                raise Refusal("out_of_stock", detail)
            left[place] = replace(good, quantity=good.quantity - wanted)
    return left
