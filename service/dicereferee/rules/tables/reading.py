"""Making tables of pasted text. What looks like one and gives none is named in the notes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count, groupby

from msgspec.structs import replace

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.pasted import lines_of
from dicereferee.rules.tables import grids, table
from dicereferee.rules.tables.grids import Entry, Listing
from dicereferee.rules.tables.layouts import Layout, layouts
from dicereferee.rules.tables.numbering import die_in, fitted, in_order, without_die
from dicereferee.rules.tables.rolling import CALL
from dicereferee.rules.tables.table import ELLIPSES, Die, Table, name_key
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken

_SHORT_LINE = 60
_SAYS_NOTHING = ("result", "results", "outcome", "entry", "description", "effect", "table", "roll")


def read(pasted: str, split_columns: bool, notes: list[str], pace: Pacing) -> list[Table]:
    found = [
        (layout, listing)
        for layout in pace(_with_bare_lines(list(layouts(lines_of(pasted, pace, link=r"\[{}\]"), pace)), notes, pace))
        for listing in _listings(layout, notes, pace)
    ]
    sharing = Counter(id(layout.heading) for layout, _ in found)
    tables: dict[str, Table] = {}
    anchors: dict[str, str] = {}
    for layout, listing in pace(found):
        has_the_heading = sharing[id(layout.heading)] == 1
        name, die = _name_and_die(layout, listing, has_the_heading)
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


def _with_bare_lines(every: list[Layout], notes: list[str], pace: Pacing) -> Iterator[Layout]:
    """Paragraphs are lists if the text has nothing else, or if their lines fit a die in their title."""
    is_only_lines = all(one.shape == "lines" for one in every)
    for _, grouped in groupby(pace(every), lambda one: id(one.heading)):
        section = list(grouped)
        if is_only_lines and all(len(one.rows) == 1 for one in section):
            section = [Layout("lines", [one.rows[0] for one in section], section[0].heading)]
        # Whoever pastes several lists has named them, if only by their first lines.
        are_headed = is_only_lines and len(section) > 1 and all(len(one.rows) > 2 for one in section)
        for one in pace(section):
            if one.shape != "lines":
                yield one
                continue
            first, *rest = (row.line.text for row in one.rows)
            stands_out = first[0].isupper() and len(first) < _SHORT_LINE and all(one[0].islower() for one in rest)
            is_plainly_a_title = _is_marked_as_a_title(first) or _fits(len(rest), die_in(first)) or stands_out
            if title := first if is_plainly_a_title or (are_headed and len(first) < _SHORT_LINE) else "":
                number = one.rows[0].line.number
                notes += [] if is_plainly_a_title else [f"Line {number} is taken for a table's name, and not an entry."]
            listed = Layout("bullets", one.rows[bool(title) :], one.heading, title or one.above)
            die = die_in(listed.above) or die_in(one.heading.text if one.heading else "")
            if len(listed.rows) > 1 and (is_only_lines or _fits(len(listed.rows), die)):
                yield listed
            elif len(rest) > 2 and all(len(text) < _SHORT_LINE or not text[0].islower() for text in rest):
                notes.append(
                    f"The lines from line {one.rows[0].line.number} are no table: number them, if they are one."
                )


def _fits(entries: int, die: Die | None) -> bool:
    return in_order(entries, die)[0] == die


def _is_marked_as_a_title(text: str) -> bool:
    """ "1d6 wolves" and "axe (d8)" are entries, and "d6 Weather" is a title."""
    has_its_die = re.match("[dD][0-9]+ [A-Z]", text)
    return len(text) <= table.NAME_LENGTH and bool(text.endswith((":", *ELLIPSES)) or has_its_die)


def _listings(layout: Layout, notes: list[str], pace: Pacing) -> list[Listing]:
    if len(layout.rows) > 2 * (most := table.MOST_ENTRIES):
        notes.append(f"The list on line {layout.rows[0].line.number} is no table: it goes past {most:,} entries.")
        return []
    rows = [Entry(row.line.number, row.spans, [" ".join(row.parts).strip()]) for row in layout.rows]
    found = grids.listings(layout, notes, pace) if layout.shape == "grid" else [Listing(rows, [""])]
    if not (usable := [one for one in found if len(one.entries) > 1]):
        notes.append(f"Line {rows[0].line} begins no table, which needs two entries or more.")
    return usable


def _name_and_die(layout: Layout, listing: Listing, has_the_heading: bool) -> tuple[str, Die | None]:
    """A heading names the table that has it to itself, unless a line nearer to it is plainly a title."""
    heading, above = layout.heading.text if layout.heading else "", layout.above
    is_at_an_end = without_die(above).strip(" :") in above and not above.lower().startswith("roll")
    is_plainly_a_title = above.endswith(ELLIPSES) or (die_in(above) and is_at_an_end and "," not in above)
    is_short = len(above) <= (table.NAME_LENGTH if above.endswith(ELLIPSES) else _SHORT_LINE)
    title = above if is_short and (above.endswith(ELLIPSES) or not above.endswith(".")) else ""
    header = listing.headers[0] if len(listing.headers) == 1 else ""
    if has_the_heading:
        choices = [title if is_plainly_a_title else "", heading, title, header, layout.anchor]
    else:
        choices = [title, header, layout.anchor, " and ".join(filter(None, listing.headers[:3])), heading]
    names = (" ".join(without_die(choice).split()).strip(" :,-\u2013\u2014") for choice in choices)
    name = next((one for one in names if any(map(str.isalnum, one)) and one.lower() not in _SAYS_NOTHING), "")
    return name, die_in(
        " ".join((listing.over_the_numbers, header, title * ("," not in title), heading * has_the_heading))
    )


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
