"""The numbers beside a pasted table's entries, and the die that they call for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dicereferee.rules.tables.table import D66, MOST_DICE, Die, RandomEntry, misfit

# The end of a range such as "6+" or "2 or less", which the die decides.
OPEN = -1
Span = tuple[int, int]

_END = r" ?(?:->?|[\u2013\u2014]|\.\.|to) ?[0-9]{1,5}|\+| or (?:more|less|higher|lower)"
_ONE = rf"(?:[<>]=? ?|[\u2264\u2265] ?)?[0-9]{{1,5}}(?:{_END})?"
_KEY = rf"{_ONE}(?:(?: ?[,/&]| or) ?{_ONE}){{0,20}}"
_CELL = re.compile(rf"[(\[#]?({_KEY})[.:)\]]?")
_KEYED = re.compile(
    rf"[(\[#]?(?P<key>{_KEY})(?:(?P<mark> ?(?:[.:,;)\]]{{1,2}}(?![0-9])|[-\u2013\u2014=](?= )))| |$) ?(?P<text>.*)"
)
_DIE = re.compile(r"(?<!\w)((?:[1-9][0-9]?)?[dD](?:[1-9][0-9]{0,4}\b|%))")


class Numbered(NamedTuple):
    spans: tuple[Span, ...]
    text: str
    # With only a space after it, the number may be part of the entry, as in "2 goblins".
    is_marked: bool


def numbered(text: str) -> Numbered | None:
    found = _KEYED.fullmatch(text)
    return found and Numbered(_spans(found["key"]), found["text"], found["mark"] is not None)


def spans_in(cell: str) -> tuple[Span, ...]:
    return _spans(found[1]) if (found := _CELL.fullmatch(cell)) else ()


def die_in(text: str) -> Die | None:
    return Die.of(found[1]) if (found := _DIE.search(text)) else None


def without_die(title: str) -> str:
    """As in "Weather (roll 1d6)" or "dice: d20 - Weather"."""
    return re.sub(
        rf"(?i)(?:[(\[] ?)?(?:\b(?:dice: ?|roll (?:an? )?))?{_DIE.pattern}(?:\+[0-9]+\b)?(?: ?[)\]])?", " ", title
    )


def _spans(key: str) -> tuple[Span, ...]:
    spans = []
    for part in re.findall(_ONE, key.replace("->", "-")):
        low, *high = map(int, re.findall("[0-9]+", part))
        if re.search(r"\+|more|higher|[>\u2265]", part):
            spans.append((low + bool(re.search(">(?!=)", part)), OPEN))
        elif re.search("less|lower|[<\u2264]", part):
            spans.append((OPEN, low - bool(re.search("<(?!=)", part))))
        elif high and low and not high[0]:
            spans.append((low, 10 ** (len(part) - len(part.rstrip("0")))))
        else:
            spans += [(0, 0), (1, high[0])] if high and high[0] and not low else [(low, high[0] if high else low)]
    joined = spans[:1]
    for low, last in spans[1:]:
        joined[-1:] = [(joined[-1][0], last)] if low == joined[-1][1] + 1 > 1 else [joined[-1], (low, last)]
    return tuple(joined)


def in_order(entries: int, named: Die | None) -> tuple[Die, list[Span]]:
    """For entries that have no numbers. Eleven of them can be a 2d6."""
    totals = [named.least] if named else []
    while named and len(totals) < entries:
        totals.append(named.after(totals[-1]))
    if named and totals[-1] == named.most:
        return named, [(total, total) for total in totals]
    return Die(1, entries), [(total, total) for total in range(1, entries + 1)]


def fitted(spans: Sequence[Span], texts: Sequence[str], named: Die | None) -> tuple[Die, list[RandomEntry]]:
    """The die that was named, if the numbers fit it. Otherwise the one that they suggest, which they may not fit."""
    # A die's 0 or 00 is its highest face. At the foot of a list, that is a ten's or a hundred's.
    top = max(high for _, high in spans) + 1
    top = top if spans[0] == (0, 0) else 10 ** len(str(top - 1))
    spans = [(top, top) if span == (0, 0) else span for span in spans]
    ends = [end for span in spans for end in span if end != OPEN]
    least, most = min(ends, default=1), max(ends, default=1)
    # "2 or less" to "12+" is how a 2d6 is written.
    least = 1 if any(low == OPEN for low, _ in spans) and (least, most) != (2, 12) else least
    is_d66 = least == 11 and all(1 <= end % 10 <= 6 for end in ends) and most <= 66
    is_a_sum = 1 < least <= MOST_DICE and most / least in (3, 4, 6, 8, 10, 12, 20)
    for die in filter(None, (named, D66 if is_d66 else Die(least, most // least) if is_a_sum else Die(1, most))):
        entries = [
            RandomEntry(die.least if low == OPEN else low, die.most if high == OPEN else high, text)
            for (low, high), text in zip(spans, texts, strict=True)
        ]
        if not misfit(die, entries):
            break
    return die, entries
