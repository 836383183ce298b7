"""Finding the stat blocks in a pasted text, and the labelled sections of each."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dicereferee.rules.valiant.skills import ATTRIBUTES

CODE = r"(?<![\w+])(?:\+ ?)?[0-9]{1,2} ?[dD]6?(?: ?[-+] ?[0-9]{1,2}(?! ?[dD]\b))?(?!\w)|\+ ?[0-9]{1,2}(?!\w)"
NUMBERED = ("body points", "move", "fate points", "character points", "wound levels", "strength damage")
_LISTED = (
    *("equipment", "gear", "weapons", "weapon", "armor", "armour", "natural abilities", "natural ability"),
    *("special abilities", "advantages", "disadvantages", "spells", "miracles", "description", "notes", "scale"),
    *("purse", "funds", "money", "gold", "silver", "copper"),
)
_ATTRIBUTE = re.compile(rf"\b({'|'.join(ATTRIBUTES)})\b:? ?\n?(?=[0-9]{{1,2}} ?D)", re.I)
_LABEL = re.compile(
    rf"\b({'|'.join(NUMBERED)})\b(?: ?:|(?= [0-9]))|\b({'|'.join(_LISTED)}) ?:".replace(" points", r"\spoints")
    .replace(" abilit", r"\sabilit").replace(" damage", r"\sdamage").replace(" levels", r"\slevels"),
    re.I,
)  # fmt: skip
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")
_PLAIN = str.maketrans(
    _CONTROLS
    | dict.fromkeys(map(ord, "\n\r\f\u2028\u2029"), "\n")
    | dict.fromkeys(map(ord, "*`\u200b\ufeff"), "")
    | dict.fromkeys(map(ord, "_|"), " ")
    | dict.fromkeys(map(ord, "\u2010\u2011\u2212"), "-")
)
_LONGEST_HEADING = 60
_LINES_ABOVE = 8


class Block(NamedTuple):
    name: str
    # Each attribute or label, in lower case, with the text that follows it. Text before any has the label "".
    sections: list[tuple[str, str]]


def blocks(pasted: str) -> Iterator[Block]:
    text = _plain(pasted)
    firsts = list(_first_attributes(text))
    headings = [_heading(text, after, first) for after, first in pairwise([0, *firsts])]
    for (_, name, body), end in zip(headings, [start for start, _, _ in headings[1:]] + [len(text)], strict=False):
        yield Block(name, _sections(text[body:end]))


def _plain(pasted: str) -> str:
    """Without Markdown, and with the words that a PDF broke made whole."""
    text = unicodedata.normalize("NFKC", pasted).replace("\r\n", "\n").translate(_PLAIN)
    lines = (" ".join(line.split()).lstrip("#>-\u2022 ") for line in text.split("\n"))
    text = "\n".join(line for line in lines if line)
    return re.sub(r"(?<=[^\W\d])(?:-[ \n]|\u00ad[ \n]?)(?=[a-z])", "", text).replace("\u00ad", "")


def _first_attributes(text: str) -> Iterator[int]:
    """A block begins where an attribute comes round again at the head of a list, and not in passing."""
    seen: set[str] = set()
    found = list(_ATTRIBUTE.finditer(text))
    for one, following in zip(found, [*found[1:], None], strict=False):
        before = text[max(one.start() - 2, 0) : one.start()]
        heads_a_list = (
            before[-1:] == "\n" or before == ": " or (following and following[1].lower() in seen - {one[1].lower()})
        )
        if not seen or (one[1].lower() in seen and heads_a_list):
            seen.clear()
            yield one.start()
        seen.add(one[1].lower())


def _heading(text: str, after: int, first: int) -> tuple[int, str, int]:
    """Where the name starts, the name, and where the rest of the block starts."""
    end = first
    for above in range(_LINES_ABOVE):
        start = max(text.rfind("\n", after, end) + 1, after)
        line = text[start:end]
        if _LABEL.search(line) or _ATTRIBUTE.search(line) or (after and re.search(CODE, line)):
            # The last block ends on this line, so the name can only be what follows its last sentence.
            _, stop, name = line.rpartition(". ")
            is_name = stop and not above and name.strip(" :") and not _LABEL.search(name)
            return (end - len(name), name.strip(" :"), end) if is_name else (first, "", first)
        name = line.strip(" :.,-\u2013\u2014")
        if name and (not above or (len(line) <= _LONGEST_HEADING and line[-1] not in ".,;")):
            return start, name, end
        if start == after:
            break
        end = start - 1
    return first, "", first


def _sections(body: str) -> list[tuple[str, str]]:
    marks, seen = {found.start(): found for found in _LABEL.finditer(body)}, set()
    for found in _ATTRIBUTE.finditer(body):
        if found[1].lower() not in seen:
            marks[found.start()] = found
        seen.add(found[1].lower())
    ordered = [marks[start] for start in sorted(marks)]
    ends = [mark.start() for mark in ordered[1:]] + [len(body)]
    sections = [("", body[: ordered[0].start()])] if ordered else []
    sections += [(mark[mark.lastindex or 1], body[mark.end() : end]) for mark, end in zip(ordered, ends, strict=False)]
    return [(" ".join(label.lower().split()), text.strip()) for label, text in sections]
