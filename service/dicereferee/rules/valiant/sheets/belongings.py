"""The equipment, natural weapons and money in a stat block."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from dicereferee.rules.valiant.goods import catalog, labels, names
from dicereferee.rules.valiant.goods.catalog import CatalogArmor
from dicereferee.rules.valiant.goods.items import MOST_LINES, UNSTATED, Item, completed, with_figures, without_count
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import read_price
from dicereferee.rules.valiant.goods.upkeep import check_room
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH

_EQUIPMENT = ("equipment", "gear", "weapons", "weapon", "armor", "armour")
_NATURAL = ("natural abilities", "natural ability")
_COINS = ("gold", "silver", "copper")
_AMMUNITION = {"crossbow": "bolt", "bow": "arrow"}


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
        # The list ends with its sentence, or with a line that nothing carries on from.
        listing, *prose = _split(text, r"\.(?=\s)(?<!\bft\.)|\n(?=[A-Z][\w ]{0,30}:)")
        self._unused += [" ".join(". ".join(prose).split())] if "".join(prose).strip() else []
        entries = list(_entries(listing))
        check_room(len(self.items) + len(entries), 0)
        for entry in entries:
            if not (label in _EQUIPMENT and (self._read_money(entry, swords=False) or entry.lower() == "none")):
                self._read_item(entry, is_natural=label in _NATURAL)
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

    def _read_item(self, entry: str, is_natural: bool) -> None:
        written = labels.figures_in(entry) if len(entry) <= 3 * NAME_LENGTH else labels.Figures(entry)
        has_figures = written.damage or written.soak or (written.unmarked and not is_natural)
        if len(written.name) > NAME_LENGTH or (is_natural and not has_figures):
            self._unused.append(entry)
            return
        name, quantity = without_count(written.name, UNSTATED, [])
        found = None if is_natural else catalog.find(name)
        item = with_figures(Item(name, quantity, found.id if found else None), written)
        self._unused += [f"{name}: {remark}" for remark in written.remarks]
        if written.unmarked and not found:
            self._decided(f"{entry} is read as {'a weapon' if item.damage else 'armour'}.")
        if item.damage and not found:
            item = replace(item, skill="fighting", edged=False) if is_natural else self._as_a_bow(item)
        is_armor = isinstance(found, CatalogArmor) or (item.soak and not item.damage)
        item = completed(replace(item, kind="armor" if is_armor else None), [])
        if is_armor and item.is_a_shield:
            item = replace(item, stowed=True)
            self._decided(f"the {name} is stowed, and soaks only once `stowed` is false.")
        self.items += [item] if item.quantity else []

    def _as_a_bow(self, item: Item) -> Item:
        last_word = names.words(item.name)[-1]
        if ammunition := next((shot for ending, shot in _AMMUNITION.items() if last_word.endswith(ending)), None):
            self._decided(f"the {item.name} is read as a weapon that takes marksmanship, and shoots {ammunition}s.")
            return replace(item, skill="marksmanship", ammunition=ammunition)
        return item


def _entries(listing: str) -> Iterator[str]:
    # A list with one thing to a line has no commas or semicolons. In any other, a line's end is only a wrap.
    separator = ";" if len(_split(listing, "[;,]")) > 1 else "\n"
    for part in _split(listing, separator)[: MOST_LINES + 1]:
        part = " ".join(part.split())
        # The book's own names have commas in them.
        is_one_name = "," in part and len(part) <= NAME_LENGTH and catalog.find(part)
        for entry in [part] if is_one_name else _split(part, ",(?![0-9]{3})"):
            if entry := entry.strip(" .:").removeprefix("and ").strip():
                yield entry


def _split(text: str, separator: str) -> list[str]:
    """Outside brackets only."""
    parts, start, depth = [], 0, 0
    for mark in re.finditer(rf"(?P<opens>[(\[])|(?P<closes>[)\]])|{separator}", text):
        depth = max(depth + bool(mark["opens"]) - bool(mark["closes"]), 0)
        if not depth and not mark["closes"]:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [*parts, text[start:]]
