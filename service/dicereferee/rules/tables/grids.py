"""Taking a grid apart: its header, the columns that number it, and the columns of results."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.tables.layouts import Layout
from dicereferee.rules.tables.numbering import Span, die_in, spans_in
from dicereferee.rules.value import Refusal

MOST_COLUMNS = 200
MOST_CELLS = 50_000


class Entry(NamedTuple):
    line: int
    spans: tuple[Span, ...]
    # One for each column of results.
    texts: list[str]


class Listing(NamedTuple):
    """What is to be one table, or one for each column."""

    entries: list[Entry]
    headers: list[str]
    over_the_numbers: str = ""


def listings(grid: Layout, notes: list[str], pace: Pacing) -> list[Listing]:
    lines, rows = (
        [row.line.number for row in grid.rows],
        _filled_columns([row.line.cells for row in grid.rows], grid.rows[0].line.number),
    )
    if not rows:
        return []
    headers = grid.headers
    if len(rows) < len(rows[0]) > 3 and all(map(spans_in, rows[0][1:])) and not _is_numbered([row[0] for row in rows]):
        # Its numbers run along the top.
        lines, rows, headers = lines[:1] * len(rows[0]), [list(column) for column in zip(*rows, strict=True)], 0
    columns = list(zip(*rows, strict=True))
    numbering = (place for place, column in enumerate(columns) if _is_numbered(column) and _may_number(place, column))
    first = next(numbering, None) if len(columns) > 1 else None
    if first is None:
        headers += (
            any(map(die_in, rows[headers % len(rows)])) and not any(map(any, rows[:headers])) and grid.headers > 0
        )
        entries = [Entry(line, (), row) for line, row in zip(lines[headers:], rows[headers:], strict=True) if any(row)]
        return [Listing(entries, rows[headers - 1] if headers else [""] * len(columns))]
    rows = [[row[first], *row[:first], *row[first + 1 :]] for row in rows]
    headers = len(list(takewhile(lambda row: not spans_in(row[0]), rows)))
    # What stands under a header and its rule is a first entry, as "Nat 1" is, unless the numbers begin below it.
    if 0 < grid.headers < headers and any(rows[grid.headers - 1]) and spans_in(rows[headers][0])[0][0] > 1:
        headers = grid.headers
    header = rows[headers - 1] if headers else [""] * len(columns)
    body = [(line, row) for line, row in zip(lines[headers:], rows[headers:], strict=True) if row != header]
    cuts = [0, *(place for place in range(2, len(header) - 1) if _folds_at(place, header, body)), len(header)]
    if len({end - start for start, end in pairwise(cuts)}) > 1:
        cuts = [0, len(header)]
    found: list[Listing] = []
    for start, end in pace(pairwise(cuts)):
        entries = _entries([(line, row[start:end]) for line, row in body], notes)
        # Numbers that begin again are those of another table.
        if found and entries[0].spans[0][0] != found[-1].entries[0].spans[0][0]:
            found[-1].entries.extend(entries)
        else:
            found.append(Listing(entries, header[start + 1 : end], header[start]))
    return found


def _filled_columns(rows: list[tuple[str, ...]], line: int) -> list[list[str]]:
    filled = sorted({place for row in rows for place, cell in enumerate(row) if cell})
    if len(filled) > MOST_COLUMNS or len(filled) * len(rows) > MOST_CELLS:
        detail = f"The grid on line {line} has over {MOST_COLUMNS} columns or {MOST_CELLS:,} cells: cut it in parts."
        raise Refusal("grid_too_large", detail)
    return [[row[place] if place < len(row) else "" for place in filled] for row in rows] if filled else []


def _is_numbered(column: tuple[str, ...] | list[str]) -> bool:
    return 2 * sum(bool(spans_in(cell)) for cell in column) > sum(map(bool, column))


def _may_number(place: int, column: tuple[str, ...]) -> bool:
    """A later column that is headed "Cost" holds results."""
    header = next(filter(None, column))
    return not place or bool(spans_in(header) or die_in(header)) or header.lower() in ("roll", "#", "die", "dice", "%")


def _folds_at(place: int, header: list[str], body: list[tuple[int, list[str]]]) -> bool:
    cells = [row[place] for _, row in body if row[place]]
    is_headed_alike = header[place] in ("", header[0]) or die_in(header[place]) is not None
    return is_headed_alike and bool(cells) and all(map(spans_in, cells))


def _entries(rows: list[tuple[int, list[str]]], notes: list[str]) -> list[Entry]:
    """A row whose number is blank finishes the one above."""
    entries: list[Entry] = []
    for line, (number, *texts) in rows:
        if spans := spans_in(number):
            entries.append(Entry(line, spans, texts))
        elif number or (any(texts) and not entries):
            notes.append(f"The row on line {line} is left out, since it has no number that can be read.")
        elif entries:
            entries[-1].texts[:] = [
                f"{above} {text}".strip() for above, text in zip(entries[-1].texts, texts, strict=True)
            ]
    return entries
