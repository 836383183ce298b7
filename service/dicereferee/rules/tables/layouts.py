"""Finding the lists and grids in pasted lines, each with what stands above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.pasted import Line
from dicereferee.rules.tables.numbering import OPEN, Numbered, Span, numbered, spans_in
from dicereferee.rules.tables.table import D66, ELLIPSES

Shape = Literal["numbers", "bullets", "grid", "lines"]
# How far down to look for the number that shows whether a list goes on.
_LINES_AHEAD = 12


@dataclass(slots=True)
class Row:
    line: Line
    spans: tuple[Span, ...]
    # Of its text, one for each line that it runs over.
    parts: list[str]


@dataclass(slots=True)
class Layout:
    shape: Shape
    rows: list[Row]
    heading: Line | None
    # The last line of a paragraph that stands just over it.
    above: str = ""
    # How many rows stand over a rule.
    headers: int = 0
    # The id by which Obsidian calls it, which also ends it.
    anchor: str = ""


def layouts(lines: Sequence[Line], pace: Pacing) -> Iterator[Layout]:
    """A paragraph is one too, of `lines`."""
    said = [
        line
        for line in pace(lines)
        if (line.text or line.marker or line.is_rule or line.cells) and not line.is_front_matter
    ]
    heading, last = None, None
    for place, line in enumerate(pace(said)):
        ahead, is_adjacent = said[place + 1 : place + _LINES_AHEAD], said[place - 1].number == line.number - 1
        if last and re.fullmatch(r"\^[\w-]+", line.text):
            last.anchor = line.text[1:]
        elif line.is_rule and last and last.shape == "grid" and is_adjacent:
            last.headers = last.headers or len(last.rows)
        elif line.is_rule or line.is_title:
            yield from [last] if last else []
            heading, last = line if line.is_title else heading, None
        elif not (last and not last.anchor and _takes(last, line, is_adjacent, ahead)):
            yield from [last] if last else []
            shape, row = _first_row(line, ahead)
            last = Layout(
                shape,
                [row],
                heading,
                last.rows[-1].line.text
                if last and last.shape == "lines" and (shape != "lines" or not last.rows[1:])
                else "",
            )
    yield from [last] if last else []


def _number_of(line: Line) -> Numbered | None:
    if spans := spans_in(line.marker):
        return Numbered(spans, line.text, True)
    if len(line.cells) == 2 and not line.has_pipes and (spans := spans_in(line.cells[0])):
        return Numbered(spans, line.cells[1], True)
    if _is_of_a_grid(line) and not ((first := numbered(line.cells[0])) and first.is_marked and first.text):
        return None
    return numbered(line.text)


def _is_of_a_grid(line: Line) -> bool:
    return bool(line.cells) and not line.marker


def _follows(spans: Sequence[Span], before: Sequence[Span]) -> bool:
    """In a d66, 21 follows 16."""
    return bool(spans and before) and spans[0][0] in (before[-1][1] + 1, D66.after(before[-1][1]))


def _next_numbers(ahead: Sequence[Line], indent: int) -> Iterator[tuple[Span, ...]]:
    section = takewhile(lambda line: not (line.is_title or line.is_rule), ahead)
    return (found.spans for line in section if line.indent <= indent + 1 and (found := _number_of(line)))


def _begins_a_list(spans: tuple[Span, ...], ahead: Iterator[tuple[Span, ...]]) -> bool:
    """For numbers with no mark after them. "1 bear" and "2 bats" are not enough, but a range or a third is."""
    (low, high), second = spans[0], next(ahead, ())
    is_a_start = low in (OPEN, 0, 1, 2, 3, D66.least) and _follows(second, spans)
    return is_a_start and (low != high or second[0][0] != second[0][1] or next(ahead, ((0, 0),)) > second)


def _first_row(line: Line, ahead: Sequence[Line]) -> tuple[Shape, Row]:
    number = _number_of(line)
    if (
        number
        and number.spans
        and (number.is_marked or _begins_a_list(number.spans, _next_numbers(ahead, line.indent)))
    ):
        return "numbers", Row(line, number.spans, [number.text])
    return "bullets" if line.marker else "grid" if line.cells else "lines", Row(line, (), [line.text])


def _takes(layout: Layout, line: Line, is_adjacent: bool, ahead: Sequence[Line]) -> bool:
    """Adds the line to the layout, if it belongs there."""
    last = layout.rows[-1]
    if layout.shape == "grid":
        is_row = _is_of_a_grid(line) and (
            is_adjacent or _follows(spans_in(line.cells[0]), spans_in(last.line.cells[0]))
        )
    elif layout.shape == "lines":
        is_row = is_adjacent and _first_row(line, ahead)[0] == "lines"
    elif line.indent > last.line.indent + 1 or _is_part_of_an_entry(layout, line, is_adjacent, ahead):
        last.parts.append(f"{line.marker} {line.text}".strip())
        return True
    elif layout.shape == "numbers":
        if not (number := _number_of(line)) or not _goes_on(layout, number):
            return False
        layout.rows.append(Row(line, number.spans, [number.text]))
        return True
    else:
        is_row = line.is_bullet
    layout.rows += [Row(line, (), [line.text])] * is_row
    return is_row


def _goes_on(layout: Layout, number: Numbered) -> bool:
    """A list goes on past a gap too, so that the gap is found. A 1 or its own first number begins another, unless
    all are the same.
    """
    first, last = layout.rows[0], layout.rows[-1]
    if number.spans[0][0] in (1, first.spans[0][0]) and not _follows(number.spans, last.spans):
        return number.spans == first.spans == last.spans
    is_alike = number.is_marked or not (_number_of(first.line) or number).is_marked
    return _follows(number.spans, last.spans) or is_alike


def _is_part_of_an_entry(layout: Layout, line: Line, is_adjacent: bool, ahead: Sequence[Line]) -> bool:
    """As a line that was wrapped is, and whatever stands between two numbers."""
    last, number = layout.rows[-1], _number_of(line) if layout.shape == "numbers" else None
    following = next(_next_numbers(ahead, last.line.indent), ()) if layout.shape == "numbers" else ()
    if number and _follows(number.spans, last.spans):
        return False
    if _follows(following, last.spans) and not (number and number.is_marked):
        return True
    if not is_adjacent or line.cells or line.marker or (number and _goes_on(layout, number)):
        return False
    is_like_a_title = line.text.endswith((":", *ELLIPSES)) or line.text[0].isupper()
    is_over_a_list = bool(ahead) and _first_row(ahead[0], ahead[1:])[0] != "lines"
    is_between_ones = layout.rows[0].spans == last.spans == following and not line.text.endswith((":", *ELLIPSES))
    return not (is_like_a_title and is_over_a_list) or is_between_ones
