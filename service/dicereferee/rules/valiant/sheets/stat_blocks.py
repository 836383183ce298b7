"""Finding the stat blocks in a pasted text, and the labelled sections of each."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise, tee, zip_longest
from typing import NamedTuple

from dicereferee.rules.valiant.sheets.pasted_text import TITLE, plain
from dicereferee.rules.valiant.skills import ATTRIBUTES

CODE = r"(?<![\w+])(?:\+ ?)?[0-9]{1,2} ?[dD]6?(?: ?[-+] ?[0-9]{1,2}(?! ?[dD]\b))?(?!\w)|\+ ?[0-9]{1,2}(?!\w)"
NUMBERED = ("body points", "move", "fate points", "character points", "wound levels", "strength damage")
_LISTED = (
    *("equipment", "gear", "weapons", "weapon", "armor", "armour", "natural abilities", "natural ability"),
    *("special abilities", "advantages", "disadvantages", "spells", "miracles", "description", "notes", "scale"),
    *("purse", "funds", "money", "gold", "silver", "copper"),
)
_ATTRIBUTE = re.compile(rf"\b({'|'.join(ATTRIBUTES)})\b:?\s{{0,3}}(?=[0-9]{{1,2}} ?D)", re.I)
# Not within brackets, as in "leather (Armor: +1D)".
_LABEL = re.compile(
    rf"(?:\b({'|'.join(NUMBERED)})\b(?: ?:|(?= [0-9]))|\b({'|'.join(_LISTED)}) ?:)(?![^()\n]{{0,60}}\))"
    .replace(" points", r"\spoints").replace(" abilit", r"\sabilit")
    .replace(" damage", r"\sdamage").replace(" levels", r"\slevels"),
    re.I,
)  # fmt: skip
_STAND_ALONE = frozenset((*ATTRIBUTES, *NUMBERED, *_LISTED, "skills")) - {"gold", "silver", "copper"}
_SENTENCE_END = re.compile(r".*(?:\b[a-z]+|[0-9)D])\. ")
_LONGEST_HEADING = 60
_LINES_ABOVE = 20


class _Heading(NamedTuple):
    start: int
    name: str
    # Where the rest of the block starts.
    body: int


class Block(NamedTuple):
    name: str
    # Each attribute or label, in lower case, with the text that follows it. Text before any has the label "".
    sections: list[tuple[str, str]]


def blocks(pasted: str) -> Iterator[Block]:
    """Each is looked for only when it is asked for, so that the caller can pause between them."""
    text = plain(pasted, _STAND_ALONE)
    firsts = _first_attributes(text)
    if (start := next(firsts, None)) is None:
        return
    opening = _heading(text, 0, start, None)
    # The first block shows which labels, if any, this text puts above the attributes.
    leading = _labels(text[opening.body : start])
    later = (_heading(text, after, first, leading) for after, first in pairwise(chain([start], firsts)))
    for heading, following in pairwise(chain([opening], later, [_Heading(len(text), "", len(text))])):
        preface = [("", text[: opening.start][-_LINES_ABOVE * _LONGEST_HEADING :])] if heading is opening else []
        yield Block(heading.name, [*preface, *_sections(text[heading.body : following.start])])


def _labels(text: str) -> set[str]:
    return {found[found.lastindex or 1].lower() for found in _LABEL.finditer(text)}


def _first_attributes(text: str) -> Iterator[int]:
    """A block begins where an attribute comes round again at the head of a list, and not in passing."""
    seen: set[str] = set()
    found, ahead = tee(_ATTRIBUTE.finditer(text))
    for one, following in zip_longest(found, islice(ahead, 1, None)):
        before = text[max(one.start() - 2, 0) : one.start()]
        heads_a_list = (
            before[-1:] == "\n" or before == ": " or (following and following[1].lower() in seen - {one[1].lower()})
        )
        if not seen or (one[1].lower() in seen and heads_a_list):
            seen.clear()
            yield one.start()
        seen.add(one[1].lower())


def _heading(text: str, after: int, first: int, leading: set[str] | None) -> _Heading:
    """A name on the attributes' own line; or else the nearest title above; or else the nearest line like one."""
    end, likeliest = first, None
    for above in range(_LINES_ABOVE):
        start = max(text.rfind("\n", after, end) + 1, after)
        line = text[start:end]
        label = _LABEL.search(line)
        is_own = leading is None or (label and _labels(line) <= leading)
        if _ATTRIBUTE.search(line) or (not is_own and (label or re.search(CODE, line))):
            # The last block ends on this line, so a name here can only be what follows its last sentence.
            _, stop, rest = line.rpartition(". ")
            if stop and not above and _name(rest) and not _LABEL.search(rest):
                return _Heading(end - len(rest), _name(rest), end)
            break
        head = line[: label.start()] if label else line
        if (
            not above
            and not head.startswith(TITLE)
            and (sentence := _SENTENCE_END.match(head))
            and _name(head[sentence.end() :])
        ):
            start, head = start + sentence.end(), head[sentence.end() :]
        found = _Heading(start, _name(head), start + len(head))
        if found.name and (head.startswith(TITLE) or not above):
            return found
        if found.name and len(head) <= _LONGEST_HEADING and head.rstrip()[-1] not in ".,;" and ": " not in found.name:
            likeliest = likeliest or found
        if start == after:
            break
        end = start - 1
    return likeliest or (_Heading(0, "", 0) if leading is None else _Heading(first, "", first))


def _name(words: str) -> str:
    return words.removeprefix(TITLE).strip(" :;.,-\u2013\u2014")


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
    return [(" ".join(label.lower().split()), text.replace(f"\n{TITLE}", "\n\n").strip()) for label, text in sections]
