"""Pasted lines as a book would print them: a table's rows as phrases, and each label with its colon."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from dicereferee.rules import pasted
from dicereferee.rules.normal_forms import normalized
from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.sheets.vocabulary import EQUIPMENT, NUMBERED, POINTS, TERMS
from dicereferee.rules.valiant.skills import ATTRIBUTES

# It marks a row under attributes that stand side by side, which would have to be read downwards. No other line has it.
IN_COLUMNS = "|"
UNNAMED = "Unnamed"
_NAME = re.compile(r"(?i:(?:character )?name)(?: ?[:=\u2013\u2014-]+ ?| (?=[A-Z])|$)")
_SAYS_NOTHING = re.compile(
    r"\b(?:Attributes|ATTRIBUTES|Stats|Statistics)(?::|$)|^\.\. .*"
    r"|^(?i:typical|combat|stat ?block|details|derived(?: \w+)?|(?:\w+ )?(?:attributes|stats)(?: (?:and|&) skills)?):?$"
)
_BOLD_LABEL = re.compile(rf"(?im)^([^\w\n]{{0,8}}(\*\*|__)(?:{'|'.join(TERMS)})\2)(?= +\w)")
_POINTS = "|".join(word for word, term in TERMS.items() if term in POINTS)
_POINTS_AFTER = re.compile(rf"(?i)([0-9]{{1,5}}) ({_POINTS})\b[ ,;.]*")
_RUN_TOGETHER = re.compile(rf"(?<=[a-z])(?={'|'.join(term.title() for term in (*ATTRIBUTES, *NUMBERED))})")
_COUNTS = ("qty", "quantity", "count", "number", "amount", "no.", "#")


class Line(NamedTuple):
    text: str
    is_title: bool = False
    is_bullet: bool = False


def lines(text: str, pace: Pacing) -> Iterator[Line]:
    """One for each line that was pasted, so that they keep their numbers."""
    every = pasted.lines_of(_BOLD_LABEL.sub(r"\1:", normalized("NFKC", text)), pace)
    above = blank = pasted.Line(-1, "", 0)
    header, side_by_side = list[str](), False
    for line, below in zip(every, [*every[1:], blank], strict=True):
        cells = [cell.strip(" :") for cell in pace(line.cells)]
        heads = [cell.lower().startswith(tuple(ATTRIBUTES)) and _has_digits(cell) for cell in pace(cells)]
        side_by_side = sum(heads) > 1 or (side_by_side and bool(cells or line.is_rule))
        header = header if cells or line.is_rule else []
        is_listed = _is_listed(line, above)
        if side_by_side and cells and not any(heads) and not cells[0].lower().startswith(tuple(TERMS)):
            yield Line(f"{IN_COLUMNS} {_plain(line.text)}")
        elif len(cells) > 1 and not _has_digits(line.text) and _is_a_header([one.lower() for one in cells], below):
            header = [cell.lower() for cell in cells]
            label = TERMS.get(header[0], "gear").title()
            yield Line(f"{label}:" if _lists_things(header) and not above.is_title else "")
        elif cells:
            yield _row(cells, header)
        else:
            is_a_numbered_name = len(line.marker) > 1 and below.text.lower().startswith("agility")
            is_title = line.is_title or (not _has_digits(line.text) and (below.is_rule or is_a_numbered_name))
            yield _line(
                line.text if is_listed or is_title else f"{line.marker} {line.text}", is_title, is_listed, below
            )
        above = replace(line, marker=line.marker * is_listed) if line.text else above


def _is_listed(line: pasted.Line, above: pasted.Line) -> bool:
    """A figure that was wrapped can look like a list's mark, as "+ 1" and "20. Move" do."""
    if line.is_bullet or not line.marker:
        return line.is_bullet and not (line.marker == "+" and line.text[:1].isdigit() and above.marker != "+")
    heads_a_list = TERMS.get(above.text.lower().rstrip(":")) in (*EQUIPMENT, "skills", "spells")
    begins_a_block = ": agility" in line.text.lower() and (above.number < line.number - 1 or above.text.endswith("."))
    return heads_a_list or begins_a_block or (len(above.marker) > 1 and ": agility" not in above.text.lower())


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_a_header(names: list[str], below: pasted.Line) -> bool:
    is_over_a_rule = below.is_rule and (len(names) > 2 or names[0] != "name")
    return is_over_a_rule or sum(name in TERMS for name in names) > 1 or _lists_things(names)


def _lists_things(header: list[str]) -> bool:
    is_of_things = header[0] in ("item", "name") or TERMS.get(header[0]) in EQUIPMENT
    return is_of_things and set(header).isdisjoint(ATTRIBUTES) and not set(header).isdisjoint((*_COUNTS, "damage"))


def _row(cells: list[str], header: list[str]) -> Line:
    # A spreadsheet's corner is often blank.
    header = ["name", *header] if header and len(cells) == len(header) + 1 and header[0] != "name" else header
    under = [(heading, cell) for heading, cell in zip(header + [""] * len(cells), cells, strict=False) if cell]
    if sum(heading in TERMS for heading in header) > 1 and not _lists_things(header):
        named = [pair for pair in under if pair[0] == "name"] or [pair for pair in under[:1] if pair[0] not in TERMS]
        name = named[0] if named else ("", "")
        # A block's figures follow its name and its player, so a column of words goes last.
        under.sort(key=lambda pair: (pair[0] != "player", pair[0] not in TERMS and not _has_digits(pair[1])))
        rest = ", ".join(f"{TERMS.get(pair[0], pair[0]).title()}: {pair[1]}" for pair in under if pair != name)
        return _line(f"{name[1]}: {rest}.".lstrip(": "))
    if len(cells) == 2 and cells[1].isdigit() and catalog.find(cells[0][:100]) and cells[0].lower() not in TERMS:
        return _line(f"{cells[0]} x{cells[1]}", is_bullet=True)
    if header and _lists_things(header):
        count = "".join(f" x{cell}" for heading, cell in under if heading in _COUNTS)
        rest = ", ".join(f"{heading} {cell}" for heading, cell in under[1:] if heading not in _COUNTS and cell != "-")
        return _line(cells[0] + f" ({rest})" * bool(rest) + count, is_bullet=True)
    if cells[1:] and ":" in cells[0] and _NAME.match(cells[0]):
        return _line(f"{cells[0]} Notes: {', '.join(cells[1:])}")
    return _line(" ".join([cells[0] + ":" * (cells[0].lower() in (*TERMS, "name")), *cells[1:]]))


def _plain(text: str) -> str:
    """Without what is struck out, or the marks of AsciiDoc and reStructuredText, whose fields begin with a colon."""
    return re.sub(
        r"^:(?=\w)", "", " ".join(re.sub("[_|]", " ", re.sub("~~[^~]{1,300}~~|[*`]|:(?=:)", "", text)).split())
    )


def _line(written: str, is_title: bool = False, is_bullet: bool = False, below: pasted.Line | None = None) -> Line:
    text = _SAYS_NOTHING.sub("", _RUN_TOGETHER.sub(" ", _plain(written)))
    if named := _NAME.match(text):
        is_on_the_next_line = below and below.text and not re.search("[0-9:]", below.text) and "_" not in written
        return Line(text[named.end() :].lstrip(" .") or ("" if is_on_the_next_line else UNNAMED), is_title=True)
    # As in "33 Body Points, 5 CP". By itself, "5 CP" is copper.
    if not _POINTS_AFTER.sub("", text) and re.search("(?i)points|[bhf]p", text):
        text = _POINTS_AFTER.sub(r"\2: \1. ", text)
    return Line(text, is_title, is_bullet)
