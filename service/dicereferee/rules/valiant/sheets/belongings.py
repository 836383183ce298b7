"""The equipment, natural weapons and money in a stat block."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from dicereferee.rules.valiant.goods import catalog, labels, names
from dicereferee.rules.valiant.goods.catalog import CatalogArmor
from dicereferee.rules.valiant.goods.items import (
    MOST_LINES,
    UNSTATED,
    Item,
    completed,
    is_worn,
    with_figures,
    without_count,
)
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import read_price
from dicereferee.rules.valiant.goods.upkeep import check_room
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH

_EQUIPMENT = ("equipment", "gear", "weapons", "weapon", "armor", "armour")
_NATURAL = ("natural abilities", "natural ability")
_COINS = ("gold", "silver", "copper")
_AMMUNITION = {"crossbow": "bolt", "bow": "arrow"}
_NOT_SHORTENED = "".join(
    rf"(?<!\b{unit}\.)" for unit in ("ft", "lb", "lbs", "oz", "in", "sq", "yd", "yds", "gal", "dmg")
)
# The list ends with its sentence or its paragraph, or with a line that nothing carries on from.
_LIST_END = rf"\.(?=\s){_NOT_SHORTENED}|\n(?=[A-Z][\w ]{{0,30}}:)|(?<![,;])\n\n(?=[A-Z])"
_JOINED = re.compile(r"(?P<one>.+?) (?:(?:and|with|of|&) (?P<other>.+)|\((?P<within>[0-9]+ [a-z ]+)\))", re.IGNORECASE)
_STRIKES = re.compile(
    r"\b(?:bite|claw|teeth|tooth|fang|horn|tusk|tail|beak|talon|sting|hoo[fv]|kick|trample|gore|pincer)", re.I
)


class Belongings:
    def __init__(self, decided: Callable[[str], None], unused: list[str]) -> None:
        self.items: list[Item] = []
        self._money: Money | None = None
        self._decided, self._unused = decided, unused

    @property
    def purse(self) -> str | None:
        return self._money.text if self._money else None

    def read(self, label: str, text: str) -> bool:
        """Whether the section is one of belongings."""
        if label in ("purse", "funds", "money", *_COINS):
            return self._read_money(f"{text.strip(' ,.;')} {label}" if label in _COINS else text)
        if label not in _EQUIPMENT + _NATURAL:
            return False
        listing, *prose = _split(text, _LIST_END)
        self._unused += [" ".join(". ".join(prose).split())] if "".join(prose).strip() else []
        entries = [one for entry in _entries(listing) for one in _apart(entry)]
        check_room(len(self.items) + len(entries), 0)
        for entry in entries:
            if not (label in _EQUIPMENT and (self._read_money(entry, swords=False) or entry.lower() == "none")):
                self._read_item(entry, label)
        return True

    def _read_money(self, text: str, swords: bool = True) -> bool:
        try:
            money = read_price(text[:NAME_LENGTH]) if len(text) <= NAME_LENGTH else None
        except ValueError:
            return False
        # Among equipment, "2 swords" are blades and not coins.
        if money is None or (money.swords and not swords):
            return False
        self._money = self._money + money if self._money else money
        return True

    def _read_item(self, entry: str, label: str) -> None:
        is_natural = label in _NATURAL
        written = labels.figures_in(entry) if len(entry) <= 3 * NAME_LENGTH else labels.Figures(entry)
        if label in ("armor", "armour") and written.unmarked:
            written = written._replace(soak=written.soak or written.unmarked, unmarked=None)
        # Among natural abilities, a bare code is as often a bonus to some skill.
        is_for_fighting = not is_natural or _STRIKES.search(written.name) or is_worn(written.name)
        has_figures = written.damage or written.soak or (written.unmarked and is_for_fighting)
        if len(written.name) > NAME_LENGTH or (is_natural and not has_figures):
            self._unused.append(entry)
            return
        name, quantity = without_count(written.name, UNSTATED, [])
        found = None if is_natural else catalog.find(name)
        item = with_figures(Item(name, quantity, found.id if found else None), written)
        self._unused += [f"{name}: {remark}" for remark in written.remarks]
        if found and found.id in catalog.AMMUNITION and quantity == UNSTATED and name.lower().endswith("s"):
            self._decided(f"no number of {name} is given, so there is 1.")
        if written.unmarked and not found:
            self._decided(f"{entry} is read as {'a weapon' if item.damage else 'armour'}.")
        if item.damage and not found:
            item = replace(item, skill="fighting", edged=False) if is_natural else self._at_range(item)
        is_armor = isinstance(found, CatalogArmor) or (item.soak and not item.damage)
        item = completed(replace(item, kind="armor" if is_armor else None), [])
        if is_armor and item.is_a_shield:
            item = replace(item, stowed=True)
            self._decided(f"the {name} is stowed, and soaks only once `stowed` is false.")
        self.items += [item] if item.quantity else []

    def _at_range(self, item: Item) -> Item:
        if item.name.lower().startswith(("throwing ", "thrown ")):
            return replace(item, skill="throwing")
        last_word = names.words(item.name)[-1]
        if ammunition := next((shot for ending, shot in _AMMUNITION.items() if last_word.endswith(ending)), None):
            self._decided(f"the {item.name} is read as a weapon that takes marksmanship, and shoots {ammunition}s.")
            return replace(item, skill="marksmanship", ammunition=ammunition)
        return item


def _entries(listing: str) -> Iterator[str]:
    # A list with one thing to a line has no commas or semicolons. In any other, a line's end is only a wrap.
    separator = ";" if len(_split(listing, "[;,]")) > 1 else "\n"
    parts = _split(listing, separator)[: MOST_LINES + 1]
    for part in parts if separator == ";" else _unwrapped(parts):
        part = " ".join(part.split())
        # The book's own names have commas in them.
        is_one_name = "," in part and len(part) <= NAME_LENGTH and _is_one_thing(part)
        for entry in [part] if is_one_name else _split(part, ",(?![0-9]{3})"):
            if entry := entry.strip(" .:").removeprefix("and ").strip():
                yield entry


def _is_one_thing(part: str) -> bool:
    """As "Tent, two-person" and "Rations, 5 days" are."""
    return bool(catalog.find(labels.count_in(part).name))


def _unwrapped(lines: list[str]) -> list[str]:
    """A line that only finishes the one above is joined to it."""
    whole: list[str] = []
    for line in lines:
        joined = f"{whole[-1]} {line}" if whole and len(whole[-1]) + len(line) < NAME_LENGTH else ""
        if joined and (line.startswith("(") or (catalog.find(joined) and not catalog.find(whole[-1]))):
            whole[-1] = joined
        else:
            whole.append(line)
    return whole


def _apart(entry: str) -> list[str]:
    """A bow and its arrows, or a quiver of them, are two things. The figures at the end are the bow's."""
    joined = _JOINED.fullmatch(entry) if len(entry) <= NAME_LENGTH else None
    if not joined or catalog.find(entry):
        return [entry]
    one, other = joined["one"], joined["other"] or joined["within"]
    other_name = labels.figures_in(other).name
    first, second = (catalog.find(labels.count_in(name).name) for name in (one, other_name))
    if second and second.id in catalog.AMMUNITION and (first or "bow" in one.lower()):
        return [one + other.removeprefix(other_name), other_name] if other.startswith(other_name) else [one, other]
    if "quiver" in other.lower() and len(unpacked := _apart(other.removeprefix("a "))) > 1:
        return [one, *unpacked]
    return [one, other] if first and second and f"{one} of " not in entry else [entry]


def _split(text: str, separator: str) -> list[str]:
    """Outside brackets only."""
    parts, start, depth = [], 0, 0
    for mark in re.finditer(rf"(?P<opens>[(\[])|(?P<closes>[)\]])|{separator}", text):
        depth = max(depth + bool(mark["opens"]) - bool(mark["closes"]), 0)
        if not depth and not mark["closes"]:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [*parts, text[start:]]
