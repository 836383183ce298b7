"""The book's equipment, and finding it by the names that people use."""

import re
import tomllib
from collections import Counter, defaultdict
from importlib.resources import files
from typing import Annotated, Any, Literal

from rapidfuzz import fuzz, process

from dicereferee.rules.valiant.die_codes import PATTERN, read_code
from dicereferee.rules.valiant.goods import labels, names
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import read_price
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import listed, spoken

Kind = Literal["weapon", "gear", "supply", "consumable", "food", "armor"]

MOST_SUGGESTIONS = 3
_DATA = tomllib.loads((files(__package__) / "catalog.toml").read_text("utf-8"))
LICENSE = (files("dicereferee.rules.valiant") / "OGL-1.0a.txt").read_text("utf-8")


class CatalogGear(Value, frozen=True):
    id: str
    name: str
    kind: Kind
    price: Money | None = None


class CatalogArmor(Value, frozen=True):
    id: str
    name: str
    kind: Kind
    soak: str
    shield: Annotated[bool, about("A GM who counts a shield adds it to the armour's code.")]
    price: Money | None = None


class CatalogWeapon(Value, frozen=True):
    id: str
    name: str
    kind: Kind
    damage: str
    adds_strength: bool
    unwieldy: bool
    edged: bool
    skill: Annotated[str, about("What an encounter rolls to attack with it.")]
    price: Money | None = None
    ammunition: Annotated[str | None, about("The id of what it shoots.")] = None


Listed = CatalogGear | CatalogArmor | CatalogWeapon


def _rows(section: str, **defaults: str | bool) -> list[dict[str, Any]]:
    return [
        defaults
        | {name: value for name, value in row.items() if name not in ("also", "described")}
        | {"id": item_id, "price": read_price(row["price"]) if "price" in row else None}
        for item_id, row in _DATA[section].items()
    ]


WEAPONS = tuple(
    CatalogWeapon(**row, adds_strength=row["damage"].startswith("+"))
    for row in _rows("weapons", kind="weapon", unwieldy=False, edged=False, skill="melee combat")
)
ARMOR = tuple(CatalogArmor(**row) for row in _rows("armor", kind="gear", shield=False))
AMMUNITION = frozenset(weapon.ammunition for weapon in WEAPONS if weapon.ammunition)
GEAR = tuple(CatalogGear(**row) for row in _rows("gear"))
BY_ID: dict[str, Listed] = {item.id: item for items in (WEAPONS, ARMOR, GEAR) for item in items}
_ROWS = _DATA["weapons"] | _DATA["armor"] | _DATA["gear"]


def _known_names() -> dict[str, Listed]:
    known: dict[str, Listed] = {}
    for item in BY_ID.values():
        called = [item.id, item.name, *_ROWS[item.id].get("also", ())]
        if isinstance(item, CatalogArmor) and not item.shield:
            called += [f"{name} armor" for name in called]
        known |= dict.fromkeys(called, item)
    return known


def _words_index() -> dict[str, list[str]]:
    index: dict[str, list[str]] = defaultdict(list)
    for name_key, item in _BY_KEY.items():
        for word in name_key.split():
            if item.name not in index[word]:
                index[word].append(item.name)
    return dict(index)


def _harmless_words() -> dict[str, set[str]]:
    """For each entry, the words that add nothing to it: those of its other names, and of the book's description."""
    harmless = {item_id: set(names.key(f"or {row.get('described', '')}").split()) for item_id, row in _ROWS.items()}
    for name_key, item in _BY_KEY.items():
        harmless[item.id] |= set(name_key.split())
    return harmless


_KNOWN = _known_names()
# Names in their own order come last, and so win: an oil lamp is not lamp oil.
_BY_SPELLING = {
    spelling: item
    for in_any_order in (True, False)
    for name, item in _KNOWN.items()
    for spelling in names.spellings(name, in_any_order)
}
_BY_KEY = {names.key(name): item for name, item in _KNOWN.items()}
_KEYS = list(_BY_KEY)
_BY_WORD = _words_index()
_HARMLESS = _harmless_words()
_EVERY_WORD = set().union(*_HARMLESS.values())
_LENGTH = re.compile(r"(?<![0-9])(?:[0-9]*\.)?[0-9]+ ?(?:m|met(?:er|re)s?)\b(?: long)?", re.IGNORECASE)


@names.remembered
def find(name: str) -> Listed | None:
    """Only what the name certainly means."""
    if found := _spelt(name):
        return found
    written = labels.figures_in(name)
    if written.remarks:
        return None
    return _spelt(written.name) or _described(written.name)


def _spelt(name: str) -> Listed | None:
    return _BY_SPELLING.get(names.run_together(names.uninverted(name) if "," in name or "(" in name else name))


def _described(name: str) -> Listed | None:
    words = set(names.key(_LENGTH.sub("", name) if re.search("shield|buckler", name, re.IGNORECASE) else name).split())
    if not words <= _EVERY_WORD:
        return None
    fitting = {item for key, item in _BY_KEY.items() if words <= _HARMLESS[item.id] and set(key.split()) <= words}
    return fitting.pop() if len(fitting) == 1 else None


def soak_of(armor: str) -> str:
    """Of armour that is given by its clean code, or by its name."""
    if re.fullmatch(PATTERN, armor):
        return armor
    written, found = labels.figures_in(armor), find(armor)
    if code := written.soak or written.unmarked or (found.soak if isinstance(found, CatalogArmor) else None):
        return str(read_code(code))
    raise Refusal(
        "unknown_armor",
        f"The catalog has no armour called {spoken(armor)}.{suggestion(armor)} For any other, give its code.",
    )


@names.remembered
def suggestion(name: str) -> str:
    """A question that names the nearest items, or nothing if none is near."""
    name_key = names.key(name)
    misspelt = process.extract(name_key, _KEYS, scorer=fuzz.ratio, score_cutoff=72, limit=MOST_SUGGESTIONS)
    sharing_words = Counter([found for word in sorted(set(name_key.split())) for found in _BY_WORD.get(word, ())])
    near = [_BY_KEY[found].name for found, _, _ in misspelt]
    # A ruby ring is nothing like ring mail: what a thing is, its last word says.
    alike = [
        found
        for found, shared in sharing_words.most_common()
        if shared == len(name_key.split())
        or names.singular(names.words(names.uninverted(found))[-1]) in name_key.split()
    ]
    near += alike
    nearest = list(dict.fromkeys(near))[:MOST_SUGGESTIONS]
    return f" Did you mean {listed(nearest, 'or')}?" if nearest else ""
