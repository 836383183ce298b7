"""A line on a character's equipment sheet."""

from msgspec.structs import replace

from dicereferee.rules.valiant.goods import catalog, names
from dicereferee.rules.valiant.goods.catalog import CatalogWeapon, Kind
from dicereferee.rules.valiant.weapons import MOST_WEAR_PIPS
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

MOST_LINES = 500
MOST_OF_AN_ITEM = 10_000
DAYS_PER_PIP = 7
# The count stops here, so that a sheet is always valid as the next request.
MOST_DAYS_UNSHARPENED = 1_000_000


class Item(Value, frozen=True):
    name: str
    quantity: int
    id: str | None = None
    kind: Kind | None = None
    edged: bool | None = None
    days_unsharpened: int | None = None
    wear_pips: int | None = None

    @property
    def wears(self) -> bool:
        return self.kind == "weapon" and bool(self.edged)

    def dulled(self, days: int) -> "Item":
        """The item after this many days in all without a whetstone."""
        if not self.wears:
            return replace(self, days_unsharpened=None, wear_pips=None)
        wear = min(days // DAYS_PER_PIP, MOST_WEAR_PIPS)
        return replace(self, days_unsharpened=min(days, MOST_DAYS_UNSHARPENED), wear_pips=wear)


def identity(name: str) -> str:
    """Equal for two names of one thing."""
    found = catalog.find(name)
    return f"#{found.id}" if found else names.key(name)


def completed(item: Item) -> Item:
    """The item with what it leaves out taken from the catalog."""
    found = catalog.find(item.id or item.name)
    if item.id and not found:
        detail = f"The catalog has no id `{spoken(item.id)}`.{catalog.suggestion(item.id)} Mend it, or leave it out."
        raise Refusal("unknown_item", detail)
    edged = item.edged if item.edged is not None else isinstance(found, CatalogWeapon) and found.edged
    kind = item.kind or (found.kind if found else "weapon" if edged else "gear")
    days = max(item.days_unsharpened or 0, (item.wear_pips or 0) * DAYS_PER_PIP)
    return replace(item, id=found.id if found else None, kind=kind, edged=edged).dulled(days)
