"""Making tables of pasted text. What looks like one and gives none is named in the notes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count

from msgspec.structs import replace

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.pasted import lines_of
from dicereferee.rules.tables import grids, table
from dicereferee.rules.tables.bare_lines import with_bare_lines
from dicereferee.rules.tables.grids import Entry, Listing
from dicereferee.rules.tables.layouts import Layout, layouts
from dicereferee.rules.tables.numbering import OPEN, fitted, in_order
from dicereferee.rules.tables.rolling import CALL
from dicereferee.rules.tables.table import Die, Table, name_key
from dicereferee.rules.tables.titles import name_and_die
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


def read(pasted: str, split_columns: bool, notes: list[str], pace: Pacing) -> list[Table]:
    found = [
        (layout, listing)
        for layout in pace(with_bare_lines(list(layouts(lines_of(pasted, pace, link=r"\[{}\]"), pace)), notes, pace))
        for listing in _listings(layout, notes, pace)
    ]
    sharing = Counter(id(layout.heading) for layout, _ in found)
    tables: dict[str, Table] = {}
    anchors: dict[str, str] = {}
    for layout, listing in pace(found):
        has_the_heading = sharing[id(layout.heading)] == 1
        name, die = name_and_die(layout, listing, has_the_heading)
        heading = layout.heading.text if layout.heading and has_the_heading else ""
        if re.search(r"[dD][0-9]+ ?\+ ?[0-9]*[dD][0-9]", f"{listing.over_the_numbers} {layout.above} {heading}"):
            notes.append(f"The list on line {listing.entries[0].line} is no table: its dice have to be of one size.")
            continue
        for column_name, column in _columns(name, listing, split_columns):
            if made := _table(_unique(column_name, tables), die, column, notes):
                tables[name_key(made.name)] = made
                anchors.setdefault(name_key(layout.anchor), made.name)
                table.check_count(len(tables))
    if not tables:
        reason = notes[0] if notes else 'Write each entry on a line of its own, as in "1. Fog" and "2. Rain".'
        raise Refusal("no_table", f"The text has no table. {reason}")
    table.check_size(linked := [_calling_by_name(one, anchors) for one in pace(tables.values())])
    return linked


def _listings(layout: Layout, notes: list[str], pace: Pacing) -> list[Listing]:
    if len(layout.rows) > 2 * (most := table.MOST_ENTRIES):
        notes.append(f"The list on line {layout.rows[0].line.number} is no table: it goes past {most:,} entries.")
        return []
    rows = [Entry(row.line.number, row.spans, [" ".join(row.parts).strip()]) for row in layout.rows]
    found = grids.listings(layout, notes, pace) if layout.shape == "grid" else [Listing(rows, [""])]
    if not (usable := [one for one in found if len(one.entries) > 1]):
        notes.append(f"Line {rows[0].line} begins no table, which needs two entries or more.")
    return usable


def _columns(name: str, listing: Listing, split_columns: bool) -> Iterator[tuple[str, Listing]]:
    if not split_columns or len(listing.headers) == 1:
        yield name, listing
        return
    for place, header in enumerate(listing.headers):
        entries = [one._replace(texts=[one.texts[place]]) for one in listing.entries]
        yield header or name, Listing(entries, [header])


def _table(name: str, named: Die | None, listing: Listing, notes: list[str]) -> Table | None:
    rows, headers = list(listing.entries), listing.headers if len(listing.headers) > 1 else [""]
    # A list may end with a number that is yet to be used, and a column may be shorter than those beside it.
    while rows[2:] and not any(rows[-1].texts):
        rows.pop()
    texts = [
        "; ".join(
            f"{header}: {text}" if header else text for header, text in zip(headers, row.texts, strict=True) if text
        )
        for row in rows
    ]
    spans = [row.spans for row in rows]
    if len(set(spans)) == 1 and spans[0] in ((), ((1, 1),)):
        spans = [(span,) for span in in_order(len(rows), named)[1]]
    # As in "70% clear" and "30% rain".
    shares = [int(found[1]) for text in texts if (found := re.search(r"\b([1-9][0-9]?) ?%", text))]
    if not rows[0].spans and len(shares) == len(rows) and sum(shares) == 100:
        spans = [((end - share + 1, end),) for share, end in zip(shares, accumulate(shares), strict=True)]
        texts = [re.sub(r"^[0-9]+ ?%[ :-]*", "", text) for text in texts]
    places = [place for place, some in enumerate(spans) for _ in some]
    die, entries = fitted([span for some in spans for span in some], [texts[place] for place in places], named)
    if fault := table.misfit(die, entries) or _too_much(die, entries):
        notes.append(f"The list on line {rows[0].line} is no table: on line {rows[places[fault[0]]].line}, {fault[1]}.")
        return None
    whose = f"{spoken(name)}, on line {rows[0].line},"
    notes += [f"{whose} names a {named}, but its entries are those of a {die}."] * bool(named and named != die)
    if not named and any(OPEN in span for some in spans for span in some):
        notes.append(f"{whose} has an open range and names no die, so it is rolled with a {die}.")
    if all(f" {number}." in text or f" {number})" in text for number, text in enumerate(texts, len(texts) + 1)):
        notes.append(f"{whose} seems to have two entries on each line: put each on a line of its own.")
    notes += [f"{whose} has {len(headers)} columns of results, which are rolled together."] * (len(headers) > 1)
    return Table(name, str(die), tuple(sorted(entries, key=lambda entry: entry.low)))


def _too_much(die: Die, entries: Sequence[table.RandomEntry]) -> tuple[int, str] | None:
    """Or too little."""
    if len(entries) > table.MOST_ENTRIES or not re.fullmatch(table.DIE_PATTERN, str(die)):
        return len(entries) - 1, f"it has gone past {table.MOST_ENTRIES:,} entries, or past any die"
    if too_long := [place for place, entry in enumerate(entries) if len(entry.text) > table.ENTRY_LENGTH]:
        return too_long[0], f"an entry is over {table.ENTRY_LENGTH:,} characters long"
    return None if any(entry.text for entry in entries) else (0, "its entries are blank")


def _unique(name: str, taken: Mapping[str, Table]) -> str:
    name = name[: table.NAME_LENGTH - 4].strip()
    # An ellipsis stays at the end, where it joins the name to its entry.
    stem = name.removesuffix("...").removesuffix("\u2026")
    choices = (
        name if name and number == 1 else f"{stem or 'Table'} {number}{name[len(stem) :]}" for number in count(1)
    )
    return next(one for one in choices if name_key(one) not in taken)


def _calling_by_name(one: Table, anchors: Mapping[str, str]) -> Table:
    """Obsidian calls a table by an id under it, which need not be its name."""

    def by_name(call: re.Match[str]) -> str:
        name = call["block"] and anchors.get(name_key(call["block"]))
        return f"[{name}]" if name and CALL.fullmatch(f"[{name}]") else call[0]

    return replace(one, entries=tuple(replace(entry, text=CALL.sub(by_name, entry.text)) for entry in one.entries))
