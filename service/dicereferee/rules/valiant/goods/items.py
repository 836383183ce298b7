"""A line on a character's equipment sheet."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.goods import catalog, labels, names
from dicereferee.rules.valiant.goods.catalog import CatalogArmor, CatalogWeapon, Kind
from dicereferee.rules.valiant.skills import skill_key
from dicereferee.rules.valiant.weapons import MOST_WEAR_PIPS
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

MOST_LINES = 500
MOST_OF_AN_ITEM = 10_000
DAYS_PER_PIP = 7
# The count stops here, so that a sheet is always valid as the next request.
MOST_DAYS_UNSHARPENED = 1_000_000
# A quantity that was left out: it is the count in the name, or else 1.
UNSTATED = -1
_USED_UP = {"potion", "elixir", "salve", "scroll"}
_THEIR_HOLDERS = {"case", "tube", "belt", "rack"}


class Item(Value, frozen=True):
    """What is None comes from the catalog."""

    name: str
    quantity: int = UNSTATED
    id: str | None = None
    kind: Kind | None = None
    edged: bool | None = None
    days_unsharpened: int | None = None
    wear_pips: int | None = None
    damage: str | None = None
    adds_strength: bool | None = None
    unwieldy: bool | None = None
    skill: str | None = None
    ammunition: str | None = None
    soak: str | None = None
    stowed: bool | None = None
    natural: bool | None = None

    def __str__(self) -> str:
        return f"{self.quantity} x {spoken(self.name_in_full)}"

    @property
    def figures(self) -> frozenset[str]:
        """What tells it from others of its name: its own damage and soak, or else the dice in its name."""
        return frozenset(str(read_code(code)) for code in (self.damage, self.soak) if code) or figures_named(self.name)

    @property
    def name_in_full(self) -> str:
        written = [f"{label} {code}" for label, code in (("damage", self.damage), ("soak", self.soak)) if code]
        return self.name if self.figures <= figures_named(self.name) else f"{self.name} ({', '.join(written)})"

    @property
    def is_natural(self) -> bool:
        """Claws and teeth are, whether or not the sheet says so."""
        return (self.id is None and skill_key(self.skill or "") == "fighting") if self.natural is None else self.natural

    @property
    def wears(self) -> bool:
        return self.kind == "weapon" and bool(self.edged)

    @property
    def is_a_shield(self) -> bool:
        found = catalog.BY_ID.get(self.id or "")
        return (
            found.shield
            if isinstance(found, CatalogArmor)
            else not {"shield", "buckler"}.isdisjoint(names.words(self.name))
        )

    def dulled(self, days: int) -> "Item":
        """The item after this many days in all without a whetstone."""
        if not self.wears:
            return replace(self, days_unsharpened=None, wear_pips=None)
        wear = min(days // DAYS_PER_PIP, MOST_WEAR_PIPS)
        return replace(self, days_unsharpened=min(days, MOST_DAYS_UNSHARPENED), wear_pips=wear)


def identity(name: str) -> str:
    """Equal for two names of one thing."""
    found = catalog.find(name)
    return f"#{found.id}" if found else names.key(labels.figures_in(name).name)


def figures_named(name: str) -> frozenset[str]:
    written = labels.figures_in(name)
    return frozenset(str(read_code(code)) for code in (written.damage, written.soak, written.unmarked) if code)


def sameness(item: Item) -> tuple[str, frozenset[str], Item]:
    """Equal for lines that can be one. A new blade does not join worn ones."""
    return identity(item.name), item.figures, replace(item, name="", quantity=0, stowed=None)


def joined(owned: Sequence[Item], more: Iterable[Item]) -> list[Item]:
    lines, places = list(owned), {sameness(item): place for place, item in enumerate(owned)}
    for item in more:
        place = places.get(same := sameness(item))
        if place is None or lines[place].quantity + item.quantity > MOST_OF_AN_ITEM:
            places[same] = len(lines)
            lines.append(item)
        else:
            lines[place] = replace(lines[place], quantity=lines[place].quantity + item.quantity)
    return lines


def check_room(lines: int, on_a_line: int = 0) -> None:
    if lines > MOST_LINES or on_a_line > MOST_OF_AN_ITEM:
        detail = f"A sheet holds at most {MOST_LINES} lines, and {MOST_OF_AN_ITEM:,} of an item on a line."
        raise Refusal("sheet_full", detail)


def without_count(name: str, quantity: int, notes: list[str]) -> tuple[str, int]:
    """The name without a count, and the quantity: as given, or else that count, or else still UNSTATED."""
    rest, count, in_days = labels.count_in(name)
    if count is None or count > MOST_OF_AN_ITEM:
        return name, quantity
    if in_days and (found := catalog.find(rest)) and found.kind != "food":
        return name, quantity
    if quantity not in (UNSTATED, count):
        notes.append(f"{spoken(name)} has a count in its name, but its quantity of {quantity} stands.")
    return rest, count if quantity == UNSTATED else quantity


def without_figures(name: str, notes: list[str]) -> str:
    """A name from which no reading can take a count, a damage or a soak."""
    plain, read = "", name
    while read != plain:
        plain, read = read, labels.figures_in(without_count(read, UNSTATED, [])[0]).name
    if labels.figures_in(plain) != labels.Figures(plain):
        raise Refusal("not_a_name", f"{spoken(name)} is only a figure: give the thing's name.")
    written = labels.figures_in(name)
    if written.damage or written.soak or written.unmarked:
        notes.append(f"{spoken(name)} is read as {spoken(plain)}: its figures are the catalog's or the GM's.")
    return plain


def completed(item: Item, notes: list[str]) -> Item:
    """The item with its quantity, its id and its kind, and the figures that are written in its name."""
    # An item that has been through here has its kind, and a number that is still in its name is part of that.
    name, quantity = (
        (item.name, item.quantity)
        if item.kind and item.edged is not None and item.quantity != UNSTATED
        else without_count(item.name, item.quantity, notes)
    )
    found = catalog.find(item.id or name)
    if item.id and not found:
        detail = f"The catalog has no id {spoken(item.id)}.{catalog.suggestion(item.id)} Mend it, or leave it out."
        raise Refusal("unknown_item", detail)
    written = labels.figures_in(name)
    is_only_pips = written.unmarked and not read_code(written.unmarked).dice
    if is_only_pips and found and found.kind in ("weapon", "armor") and not (item.damage or item.soak):
        notes.append(f"{spoken(name)} has {written.unmarked} in all. If that is a bonus, give its whole figure.")
    item = with_figures(replace(item, name=name, id=found.id if found else None), written)
    edged = item.edged if item.edged is not None else isinstance(found, CatalogWeapon) and found.edged
    implied: Kind = "weapon" if edged or item.damage else "armor" if item.soak else _kind_by_name(written.name)
    kind = item.kind or (found.kind if found and (found.kind != "gear" or not item.damage) else implied)
    if kind == "gear" and not (found or item.kind):
        notes.append(f"{spoken(name)} is not in the catalog, so it counts as plain gear.{catalog.suggestion(name)}")
    days = max(item.days_unsharpened or 0, (item.wear_pips or 0) * DAYS_PER_PIP)
    return replace(item, quantity=1 if quantity == UNSTATED else quantity, kind=kind, edged=edged).dulled(days)


def _kind_by_name(name: str) -> Kind:
    words = [names.singular(word) for word in names.words(name)]
    return "gear" if _USED_UP.isdisjoint(words) or words[-1] in _THEIR_HOLDERS else "supply"


_WORN = re.compile(
    r"(?:armou?r|mail|shield|buckler|leather|hide|plate|helm|helmet|scale|fur|skin|shell|carapace|jerkin|gambeson"
    r"|cuirass|hauberk|brigandine|coat|jacket|vest|cloak|robe|tunic|greave|bracer)s?\b",
    re.IGNORECASE,
)


def is_worn(name: str) -> bool:
    return bool(_WORN.search(name))


def with_figures(item: Item, written: labels.Figures) -> Item:
    # The dice of a potion or a scroll are not those of a weapon.
    if not item.id and item.kind in (None, "supply") and _kind_by_name(written.name) == "supply":
        return item
    damage, soak, found = written.damage, written.soak, catalog.BY_ID.get(item.id or "")
    if written.unmarked:
        worn = isinstance(found, CatalogArmor) or (not isinstance(found, CatalogWeapon) and is_worn(written.name))
        damage, soak = (damage, soak or written.unmarked) if worn else (damage or written.unmarked, soak)
    if damage and item.damage is None and item.id not in catalog.AMMUNITION:
        adds_strength = damage.startswith("+") if item.adds_strength is None else item.adds_strength
        item = replace(item, damage=damage, adds_strength=adds_strength)
    return replace(item, soak=str(read_code(soak))) if soak and item.soak is None else item
