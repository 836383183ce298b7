"""What people write around a thing's name: how many there are, its figures, and its measure."""

import re
from typing import NamedTuple

from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.goods.names import remembered

_CODE = r"\+? ?[0-9]{1,2} ?D(?: ?[-+] ?[0-9]{1,2})?(?![0-9a-z])|\+ ?[0-9]{1,2}(?![0-9a-z])"
_UNITS = (
    r"(?:square |sq\.? ?)?(?:m|cm|km|met(?:er|re)s?|ft|foot|feet|in|inch(?:es)?|yds?|yards?|lbs?|pounds?|kg|kilos?|oz"
    r"|ounces?|grams?|l|lit(?:er|re)s?|pints?|quarts?|gal|gallons?|hours?|hand(?:ed)?|h|person|man|sided)(?![a-z])|['\u2019\"]"
)
_NUMBER = r"[0-9]{1,5}(?:[.,][0-9]{1,2})?"
_MEASURE = re.compile(
    rf"(?:about )?{_NUMBER}[ -]?(?:{_UNITS})\.?(?: (?:long|tall|wide|high))?|range:? [0-9/ m]+"
    r"|(?:weight|wt|cost|price)[.:]? [0-9][\w ./]{0,15}",
    re.I,
)
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_OF_SOAK = r"damage resistance(?: totals?)?|protection|armou?r(?: value)?|av|soak"
_LABELS = rf"{_OF_SOAK}|(?:strength |str\.? )?damage|str(?:ength)?(?= ?\+)|dmg|dam"
_FIGURE = re.compile(
    rf"(?:\b(?P<before>{_LABELS})[.:]? ?)?(?P<code>{_CODE})(?: (?:to )?(?P<after>{_LABELS}))?(?: each)?",
    re.I,
)
_TRAILING_FIGURE = re.compile(rf"(?<![ :,])[ :,]+({_FIGURE.pattern})$", re.I)

_DAYS = r"(?P<unit>day|week)(?:s?['\u2019]?s?)(?: worth)?"
_LEADING_COUNT = re.compile(
    rf"(?P<count>[0-9]{{1,5}})(?: ?x | ?\u00d7 ?| {_DAYS}(?: of)? | (?!{_UNITS}))(?P<rest>.+)", re.I
)
_TRAILING_COUNT = re.compile(r"(?P<rest>.+?)(?:,? ?\u00d7 ?|,? x ?|[,:] )(?P<count>[0-9]{1,5})", re.I)
_TRAILING_DAYS = re.compile(rf"(?P<rest>.+?)(?:[,:]| -| for) (?P<count>[0-9]{{1,5}}) {_DAYS}", re.I)
_COUNT = re.compile(
    rf"(?:[x\u00d7] ?|(?:bundle|sheaf|pack|box|set) of )?(?P<count>[0-9]{{1,5}})(?: ?[x\u00d7]| {_DAYS})?", re.I
)
_IN_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER_WORDS = dict(zip(_IN_WORDS, range(2, 13), strict=True)) | {"twenty": 20, "a dozen": 12}
_DOZENS = re.compile(r"(?:(?P<count>[0-9]{1,2}) |one )?dozen ", re.I)
# A row of the book's tables ends with how hard the thing is to afford, and its price.
_PRICE_COLUMNS = re.compile(r" (?:VE|E|M|D|VD|H|L) \([0-9]+ ?[CSG]\)$")
_LEADING_WORD = re.compile(rf"({'|'.join(_NUMBER_WORDS)}) ", re.I)


class Counted(NamedTuple):
    name: str
    quantity: int | None = None
    # Whether the count is of days, which it is only for food.
    in_days: bool = False


class Figures(NamedTuple):
    """A name, and the figures that were written with it. A leading + on a code is kept."""

    name: str
    damage: str | None = None
    soak: str | None = None
    # A code that does not say which of the two it is.
    unmarked: str | None = None
    # Other words that shared a bracket with a figure.
    remarks: tuple[str, ...] = ()


@remembered
def count_in(text: str) -> Counted:
    name = re.sub(r"^([0-9]{1,2}),(?=[0-9]{3} )", r"\1", " ".join(text.split()).lstrip("\u2022*- "))
    if word := _LEADING_WORD.match(name):
        name = f"{_NUMBER_WORDS[word[1].lower()]} {name[word.end() :]}"
    if dozens := _DOZENS.match(name):
        name = f"{12 * int(dozens['count'] or 1)} {name[dozens.end() :]}"
    if not any(map(str.isdigit, name)):
        return Counted(text)
    for bracket in _BRACKETS.finditer(name):
        if (found := _COUNT.fullmatch(bracket[1].strip())) and (rest := name.replace(bracket[0], "", 1).strip()):
            # As in "Rations (3 days) x2".
            lots = _TRAILING_COUNT.fullmatch(rest) or _LEADING_COUNT.fullmatch(rest)
            each = _counted(lots["rest"] if lots else rest, found)
            return each._replace(quantity=(each.quantity or 0) * int(lots["count"])) if lots else each
    found = _LEADING_COUNT.fullmatch(name) or _TRAILING_COUNT.fullmatch(name) or _TRAILING_DAYS.fullmatch(name)
    return _counted(found["rest"], found) if found else Counted(text)


def _counted(name: str, found: re.Match[str]) -> Counted:
    unit = (found.groupdict().get("unit") or "").lower()
    return Counted(name.strip(), int(found["count"]) * (7 if unit == "week" else 1), bool(unit))


@remembered
def figures_in(text: str) -> Figures:
    """Brackets that only give a measure are dropped too. Any others stay, since they may make it another thing."""
    if not any(map(str.isdigit, text)):
        return Figures(text)
    written: dict[str, str] = {}
    remarks: list[str] = []

    def take(figure: re.Match[str]) -> None:
        label = (figure["before"] or figure["after"] or "").lower()
        written["unmarked" if not label else "soak" if re.fullmatch(_OF_SOAK, label) else "damage"] = with_its_sign(
            figure["code"]
        )

    def read_bracket(bracket: re.Match[str]) -> str:
        parts = [part.strip() for part in re.split(r";|,(?![0-9])", bracket[1])]
        figures = [figure for part in parts if (figure := _FIGURE.fullmatch(part))]
        others = [part for part in parts if part and not _FIGURE.fullmatch(part) and not _MEASURE.fullmatch(part)]
        for figure in figures:
            take(figure)
        remarks.extend(others if figures else ())
        return bracket[0] if others and not figures else ""

    name = _BRACKETS.sub(read_bracket, _PRICE_COLUMNS.sub("", " ".join(text.split()))).strip()
    if trailing := _TRAILING_FIGURE.search(name):
        # In "hide armor +1D", the word belongs to the name as well.
        take(trailing)
        is_named_armor = (trailing["before"] or "").lower() in ("armor", "armour")
        name = name[: trailing.end("before") if is_named_armor else trailing.start()]
    return Figures(name or text, remarks=tuple(remarks), **written)


def with_its_sign(code: str) -> str:
    """The clean code. Before a weapon's dice, a + says that strength is added."""
    return f"+{read_code(code)}" if code.strip().startswith("+") and read_code(code).dice else str(read_code(code))
