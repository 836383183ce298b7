"""The equipment, natural weapons, money and spells in a stat block."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.goods import catalog, labels, names
from dicereferee.rules.valiant.goods.catalog import CatalogArmor, CatalogWeapon
from dicereferee.rules.valiant.goods.items import (
    UNSTATED,
    Item,
    check_room,
    completed,
    is_worn,
    with_figures,
    without_count,
)
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.goods.prices import coins_in
from dicereferee.rules.valiant.sheets import vocabulary
from dicereferee.rules.valiant.sheets.account import Account, code_of
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH, Spell
from dicereferee.rules.valiant.sheets.tokens import Token, as_text, split
from dicereferee.rules.words import spoken

_AMMUNITION = {"crossbow": "bolt", "bow": "arrow"}
_HOLDER = r"(?: an?)?(?: (?:box|case|bundle|sheaf|pouch|bag) of)?"
_JOINS = re.compile(rf" (?:and|with|of|&){_HOLDER} (?![^()]{{0,300}}\))| \((?=[0-9]+ [a-z ]+\)$)", re.IGNORECASE)
_STRIKES = re.compile(
    r"\b(?:bite|claw|teeth|tooth|fang|horn|tusk|tail|beak|talon|sting|hoo[fv]|kick|trample|gore|pincer)", re.I
)
_PART_OF_A_BODY = re.compile(r"(?!damage|with )[^\W\d][^0-9()]{0,40}", re.I)
_SECONDS = {"s": 1, "r": 5, "m": 60, "h": 3600}
_SPELL_FIGURES = {
    "difficulty": r"difficulty:? ?([0-9]{1,3})",
    "time": r"(?:casting(?: time)?:? ?)?([0-9]{1,2}(?:\.[0-9])?) ?(s|sec|second|round|min|minute|hour)s?",
    "damage": r"(?:damage:? ?)([0-9]{1,2}D(?:\+[0-9])?)|([0-9]{1,2}D(?:\+[0-9])?) damage",
    "healing": r"(?:healing|heals):? ?([0-9]{1,2}D(?:\+[0-9])?)",
    "skill": r"(?:skill:? )?(alteration|apportation|conjuration|divination|favor|strife)",
}
_MOST_SPELLS = 100


class Belongings:
    def __init__(self, account: Account) -> None:
        self.items: list[Item] = []
        self.spells: dict[str, Spell] = {}
        self._money: Money | None = None
        self._account = account

    @property
    def purse(self) -> str | None:
        return self._money.text if self._money else None

    def read(self, head: Token, listing: list[Token], within: str) -> None:
        """`within` is the label of the list that a natural weapon stands in."""
        label = head.text
        if label in vocabulary.NATURAL:
            own, *others = split(listing, lambda before, token: before.text == ";" or token.is_bullet) or [[]]
            self._read_natural(head, own)
            label, listing = within, [token for entry in others for token in entry]
            self._account.excuse(listing if within in vocabulary.PROSE else [])
        if label in vocabulary.MONEY and listing:
            figure = listing[:1] if label in vocabulary.COINS else listing
            self._read_money([head, *figure], as_text(figure) + f" {label}" * (label in vocabulary.COINS), swords=True)
        elif label in (*vocabulary.EQUIPMENT, *vocabulary.ABILITIES, "spells", "miracles"):
            entries = [entry for entry in _entries(_without_page_numbers(listing, self._account)) if entry]
            check_room(len(self.items) + len(entries))
            for entry in entries:
                if label in ("spells", "miracles"):
                    self._read_spell(entry, label)
                elif label in vocabulary.ABILITIES or not self._read_money(entry, as_text(entry)):
                    self._read_entry(entry, label)
            if label not in ("spells", "miracles"):
                self._account.take(head)

    def _read_money(self, tokens: list[Token], text: str, swords: bool = False) -> bool:
        if money := coins_in(text, swords):
            self._money = self._money + money if self._money else money
            self._account.take(*tokens)
        return bool(money)

    def _read_entry(self, entry: list[Token], label: str) -> None:
        codes = {token: code_of(token) for token in entry if token.kind == "code"}
        doubtful = [token for token, code in codes.items() if code != token.text or not _is_likely(token.text)]
        text = as_text(dataclasses.replace(one, text=codes.get(one) or one.text) for one in entry).removeprefix("and ")
        if text.lower() == "none":
            self._account.take(*entry)
            return
        used: Counter[str] = Counter()
        for part in _apart(text) if len(text) <= 3 * NAME_LENGTH else ():
            used += self._read_item(part, label, doubtful)
        for token in entry if used else ():
            figure = labels.with_its_sign(code) if (code := codes.get(token)) else token.text
            if not token.is_figure or used[figure] > 0 or token in doubtful:
                used[figure] -= 1
                self._account.take(token)
        if used and doubtful:
            item = self.items[-1] if self.items else Item("")
            self._account.guessed(entry, f"{item.name} of {item.damage or item.soak or 'no figure'}")

    def _read_item(self, text: str, label: str, doubtful: list[Token]) -> Counter[str]:
        """Returns the figures that went onto the sheet."""
        written = labels.figures_in(text)
        is_an_attack = (
            label == "attacks" and bool(written.damage or written.unmarked) and not catalog.find(written.name)
        )
        is_natural = label in vocabulary.ABILITIES or (is_an_attack and bool(_STRIKES.search(written.name)))
        if label in ("armor", "armour") and written.unmarked:
            written = written._replace(soak=written.soak or written.unmarked, unmarked=None)
        # Among natural abilities, a bare code is as often a bonus to some skill.
        is_for_fighting = not is_natural or _STRIKES.search(written.name) or is_worn(written.name)
        has_figures = written.damage or written.soak or (written.unmarked and is_for_fighting)
        if not 0 < len(written.name) <= NAME_LENGTH or (is_natural and not has_figures):
            return Counter()
        name, quantity = without_count(written.name, UNSTATED, [])
        bare, _, bracket = name.partition(" (")
        is_unreadable = not has_figures and re.match("damage|armou?r value", bracket, re.I) and catalog.find(bare)
        found = None if is_natural else catalog.find(name := bare if is_unreadable else name)
        if (doubtful or is_unreadable) and isinstance(found, CatalogArmor | CatalogWeapon):
            written = labels.Figures(
                name, *((found.damage, None) if isinstance(found, CatalogWeapon) else (None, found.soak))
            )
            self._account.decided(f"the {name}'s figures are in doubt, so it takes the catalog's.")
        item = Item(name, quantity, found.id if found else None)
        item = item if item.id == "quiver" else with_figures(item, written)
        for remark in written.remarks:
            self._account.remark(f"{name}: {remark}")
        if found and found.id in catalog.AMMUNITION and quantity == UNSTATED and name.lower().endswith("s"):
            self._account.decided(f"no number of {name} is given, so there is 1.")
        if written.unmarked and not found:
            self._account.decided(f"{text} is read as {'a weapon' if item.damage else 'armour'}.")
        if item.damage and not found:
            item = replace(item, skill="fighting", edged=False) if is_natural else self._at_range(item)
        is_armor = isinstance(found, CatalogArmor) or (item.soak and not item.damage)
        unknown: list[str] = []
        item = completed(replace(item, kind="armor" if is_armor else None, natural=is_natural or None), unknown)
        self._account.notes += [f"{spoken(self._account.name)}: {note}" for note in unknown]
        if is_armor and item.is_a_shield:
            item = replace(item, stowed=True)
            self._account.decided(f"the {name} is stowed, and soaks only once it is no longer stowed.")
        self.items += [item] if item.quantity else []
        counts = Counter(re.findall("[0-9,]+", written.name)) - Counter(re.findall("[0-9,]+", name))
        return counts + Counter([name, item.damage or "", *([item.soak, f"+{item.soak}"] if item.soak else [])])

    def _at_range(self, item: Item) -> Item:
        if item.name.lower().startswith(("throwing ", "thrown ")):
            return replace(item, skill="throwing")
        last_word = names.words(item.name)[-1]
        if shot := next((shot for ending, shot in _AMMUNITION.items() if last_word.endswith(ending)), None):
            self._account.decided(f"the {item.name} is read as a weapon that takes marksmanship, and shoots {shot}s.")
            return replace(item, skill="marksmanship", ammunition=shot)
        return item

    def _read_natural(self, head: Token, entry: list[Token]) -> None:
        """As in "Natural Armor: Scales (R2), +1D to damage resistance". Its words are kept in the sheet's notes too."""
        rank = {one for before, one in pairwise(entry) if before.text == "R" and one.is_figure}
        figure = next((one for one in entry if one.kind == "code" and one not in rank), None)
        if not figure or not (code := code_of(figure)):
            self._account.missed.add(head)
            return
        phrases = (one.strip(" -\u2013\u2014") for one in re.split(r"[,:]|\([^()]*\)|--|(?= \+)", as_text(entry)))
        name = next((one for one in phrases if _PART_OF_A_BODY.fullmatch(one)), head.text.capitalize())
        if "armo" in head.text:
            item = Item(name, 1, kind="armor", soak=str(read_code(code)))
        elif "ranged" in head.text:
            item = Item(name, 1, kind="weapon", damage=str(read_code(code)), adds_strength=False, skill="marksmanship")
        else:
            damage = labels.with_its_sign(code)
            item = Item(name, 1, kind="weapon", damage=damage, adds_strength=damage.startswith("+"), skill="fighting")
        self.items.append(replace(item, edged=False, natural=True))
        check_room(len(self.items))
        self._account.excuse([figure, *(one for one in rank if one.kind == "number")])
        if code != figure.written.replace(" ", "") or not _is_likely(code):
            self._account.guessed([figure], code)

    def _read_spell(self, entry: list[Token], label: str) -> None:
        """As in "Spark (difficulty 11, casting time 3 seconds, damage 3D)"."""
        name, given, read = (
            as_text(takewhile(lambda one: one.text != "(", entry)),
            dict[str, list[str]](),
            list[Token](),
        )
        for is_mark, run in groupby((one for one in entry if one.in_brackets), lambda one: one.text in ",;)"):
            part = [] if is_mark else list(run)
            for what, pattern in _SPELL_FIGURES.items():
                if what not in given and (found := re.fullmatch(pattern, as_text(part), re.I)):
                    given[what], read = [group.lower() for group in found.groups() if group], read + part
        is_new = names.run_together(name) not in self.spells and len(self.spells) < _MOST_SPELLS
        if "difficulty" in given and "time" in given and 0 < len(name) <= NAME_LENGTH and is_new:
            (time, unit), (difficulty,) = given.pop("time"), given.pop("difficulty")
            spell = Spell(
                name, float(time) * _SECONDS[unit[0]], int(difficulty), "magic" if label == "spells" else "miracle"
            )
            rest = {what: text if what == "skill" else text.upper() for what, (text,) in given.items()}
            self.spells[names.run_together(name)] = replace(spell, **rest)
            self._account.take(*(one for one in entry if not one.in_brackets and not one.is_figure), *read)


def _without_page_numbers(listing: list[Token], account: Account) -> list[Token]:
    """A number on a line of its own is one, unless many of something follow it. It is left to be quoted."""
    kept = []
    for place, token in enumerate(listing):
        after = list(takewhile(lambda one: one.kind == "word", listing[place + 1 : place + 4]))
        is_alone = (
            token.kind == "number"
            and token.starts_line
            and all(one.starts_line for one in listing[place + 1 : place + 2])
        )
        is_a_count = any(one.text.endswith("s") or coins_in(f"1 {one.text}") for one in after)
        if is_alone and is_a_count and not token.in_brackets:
            account.guessed([token], "a count, though it may be a page's number")
        kept += [token] * (not is_alone or is_a_count or token.in_brackets)
    return kept


def _is_likely(code: str) -> bool:
    return bool(re.fullmatch(r"\+?(1?[0-9][dD]6?([-+][0-9])?)|\+[0-9]", code))


def _begins_an_entry(before: Token, token: Token) -> bool:
    return before.text == ";" or token.is_bullet or (before.text == ")" and token.starts_line and token.text.istitle())


def _entries(listing: list[Token]) -> Iterator[list[Token]]:
    if not any((token.text in ",;" and not token.in_brackets) or token.is_bullet for token in listing):
        yield from _one_to_a_line(listing)
        return
    for part in split(listing, _begins_an_entry):
        # The book's own names have commas in them, as "Tent, two-person" does.
        is_one_thing = len(part) < NAME_LENGTH // 4 and _known(as_text(part))
        yield from [part] if is_one_thing else split(part, lambda before, _: before.text == ",")


def _one_to_a_line(listing: list[Token]) -> list[list[Token]]:
    """A line that only finishes the one above is joined to it."""
    entries: list[list[Token]] = []
    for line in split(listing, lambda _, token: token.starts_line):
        above = entries[-1] if entries and len(entries[-1]) < NAME_LENGTH // 4 else []
        is_whole = _known(as_text(above)) or (above and above[-1].text == ")")
        is_wrapped = listing[-1].ends_sentence and not (is_whole and _known(as_text(line)))
        if above and (line[0].text == "(" or is_wrapped or (not is_whole and _known(as_text(above + line)))):
            above += line
        else:
            entries.append(line)
    return entries


def _known(text: str) -> catalog.Listed | None:
    return catalog.find(labels.count_in(labels.figures_in(text).name).name) if len(text) <= NAME_LENGTH else None


def _apart(entry: str) -> list[str]:
    """A bow and its arrows, or a quiver of them, are two things. The figures at the end are the bow's."""
    name = labels.figures_in(entry).name
    figures = entry.removeprefix(name) if entry.startswith(name) else ""
    first, *rest = (part if "(" in part else part.rstrip(")") for part in _JOINS.split(entry.removesuffix(figures)))
    others = [found.id if (found := _known(part)) else "" for part in rest]
    if not rest or not all(others) or catalog.find(entry):
        return [entry]
    if set(others) <= {"quiver", *catalog.AMMUNITION} and (_known(first) or "bow" in first.lower()):
        return [first + figures, *rest]
    return [first, *rest[:-1], rest[-1] + figures] if _known(first) and " of " not in entry else [entry]
