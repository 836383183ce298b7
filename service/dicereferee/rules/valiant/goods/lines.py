"""The price of one line of a shopping list, bought or sold."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec.structs import replace

from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.items import UNSTATED, Item, figures_named, identity, without_count
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import read_price
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.goods.wares import Ware
from dicereferee.rules.value import Value, about

Status = Literal["priced", "corrected", "unpriced"]
PriceSource = Literal["gm", "book", "guess"]


class Wanted(Value, frozen=True):
    name: str
    quantity: int = UNSTATED
    price: str = ""
    gm_price: str = ""

    def counted(self, notes: list[str], out_of: Pack | None = None) -> "Wanted":
        name, quantity = (out_of.without_count if out_of else without_count)(self.name, self.quantity, notes)
        return replace(self, name=name, quantity=1 if quantity == UNSTATED else quantity)


class PricedLine(Value, frozen=True):
    name: str
    quantity: int
    status: Annotated[Status, about("`corrected`: the player's price was not the standard one.")]
    id: Annotated[str | None, about("The catalog's, if the name is in it.")] = None
    price_source: PriceSource | None = None
    standard: Annotated[Money | None, about("For one, or for `bundle`.")] = None
    cost: Annotated[Money | None, about("For all: adjusted if they are bought, and what they fetch if sold.")] = None
    note: Annotated[str | None, about("A correction, a near miss in the catalog, or why a price cannot be read.")] = (
        None
    )
    bundle: Annotated[int | None, about("How many `standard` is for, if the GM's ware is named with a count.")] = None


def price_purchase(
    wanted: Wanted, percent: int, wares: Mapping[str, Ware], taken: Counter[str]
) -> tuple[PricedLine, Item]:
    """`taken` is what the list's earlier lines have had of each ware's stock, and gains this line's."""
    notes: list[str] = []
    wanted = wanted.counted(notes)
    ware, quantity = wares.get(same := identity(wanted.name)), wanted.quantity
    if ware and ware.item.quantity != UNSTATED and quantity > (stock := ware.item.quantity - taken[same]):
        notes.append(f"The merchant has {stock}, not {quantity}.")
        quantity = stock
    taken[same] += quantity
    if ware and (in_full := ware.item.name_in_full) != wanted.name and figures_named(in_full):
        notes.append(f"It is the merchant's {in_full}.")
    found = catalog.find(ware.item.id if ware and ware.item.id else wanted.name)
    guess, bundle = _read(wanted.price, "The price", notes), 1
    prices: dict[PriceSource, Money | None]
    # The GM has overruled the book, so even a price that cannot be read does not fall back to it.
    if wanted.gm_price.strip():
        prices = {"gm": _read(wanted.gm_price, "The GM's price", notes)}
    elif ware and ware.price.strip():
        prices, bundle = {"gm": _read(ware.price, "The GM's price", notes)}, ware.bundle
    else:
        prices = {"book": found.price if found else None, "guess": guess}
        if found is None:
            notes.append(f"Not in the catalog.{catalog.suggestion(wanted.name)}")
        elif found.price is None:
            notes.append("The book gives no price.")

    line = PricedLine(wanted.name, quantity, "unpriced", found.id if found else None)
    for source, standard in prices.items():
        if standard:
            status: Status = "corrected" if guess and guess != standard else "priced"
            if status == "corrected":
                notes.append(f"The standard price is {standard}{f' for {bundle}' * (bundle > 1)}, not {guess}.")
            line = replace(line, status=status, price_source=source, standard=standard)
            cost = standard.share(quantity, bundle, rounded_up=True).adjusted(percent)
            line = replace(line, cost=cost, bundle=bundle if bundle > 1 else None)
            break
    bought = replace(ware.item if ware else Item(wanted.name), quantity=quantity, id=line.id)
    return replace(line, note=" ".join(notes) or None), bought


def price_sale(offered: Wanted, item: Item, wares: Mapping[str, Ware]) -> PricedLine:
    """The GM's price, or else half the lower of the book's and a ware's. No roll alters it."""
    notes: list[str] = []
    found, ware = catalog.BY_ID.get(item.id or ""), wares.get(identity(item.name))
    # Each is a price, how many it is for, and what part of it is paid.
    offers: list[tuple[PriceSource, Money | None, int, int]]
    if offered.gm_price.strip():
        offers = [("gm", _read(offered.gm_price, "The GM's price", notes), 1, 1)]
    else:
        offers = [("book", found.price if found else None, 1, 2)]
        offers += [("gm", _read(ware.price, "The GM's price", notes), ware.bundle, 2)] if ware else []
    line = PricedLine(item.name_in_full, offered.quantity, "unpriced", item.id)
    priced = [
        (price.share(offered.quantity, bundle * part), source, price, bundle)
        for source, price, bundle, part in offers
        if price
    ]
    if not priced:
        return replace(line, note=" ".join(notes) or "It has no price, and so is not sold.")
    cost, source, standard, bundle = min(priced, key=lambda offer: (offer[0].swords, offer[0].in_copper))
    line = replace(line, status="priced", price_source=source, standard=standard, cost=cost)
    return replace(line, note=" ".join(notes) or None, bundle=bundle if bundle > 1 else None)


def _read(price: str, whose: str, notes: list[str]) -> Money | None:
    try:
        return read_price(price) if price.strip() else None
    except ValueError as reason:
        notes.append(f"{whose} cannot be read: {reason}.")
        return None
