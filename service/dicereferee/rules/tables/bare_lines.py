"""Lines with no numbers or bullets are a list if the text has nothing else, or if they fit a die in their title."""

from collections.abc import Iterator
from itertools import groupby

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.tables.layouts import Layout
from dicereferee.rules.tables.numbering import die_in, in_order
from dicereferee.rules.tables.table import Die
from dicereferee.rules.tables.titles import SHORT_LINE, is_marked_as_a_title


def with_bare_lines(every: list[Layout], notes: list[str], pace: Pacing) -> Iterator[Layout]:
    is_only_lines = all(one.shape == "lines" for one in every)
    for _, grouped in groupby(pace(every), lambda one: id(one.heading)):
        section = list(grouped)
        # One list, with a blank line between its entries.
        if all(one.shape == "lines" and len(one.rows) == 1 for one in section):
            section = [Layout("lines", [one.rows[0] for one in section], section[0].heading)]
        # Whoever pastes several lists has named them, if only by their first lines.
        are_headed = is_only_lines and len(section) > 1 and all(len(one.rows) > 2 for one in section)
        for one in pace(section):
            if one.shape != "lines":
                yield one
                continue
            title = _title(one, are_headed, notes)
            listed = Layout("bullets", one.rows[1:] if title else one.rows, one.heading, title or one.above)
            die = die_in(listed.above) or die_in(one.heading.text if one.heading else "")
            if len(listed.rows) > 1 and (is_only_lines or _fits(len(listed.rows), die)):
                yield listed
            elif _looks_like_a_list(one):
                number = one.rows[0].line.number
                notes.append(f"The lines from line {number} are no table: number them, if they are one.")


def _title(lines: Layout, is_headed: bool, notes: list[str]) -> str:
    """The first line, unless that is an entry like the rest."""
    first, *rest = (row.line.text for row in lines.rows)
    stands_out = first[0].isupper() and len(first) < SHORT_LINE and all(one[0].islower() for one in rest)
    if is_marked_as_a_title(first) or _fits(len(rest), die_in(first)) or stands_out:
        return first
    if is_headed and len(first) < SHORT_LINE:
        notes.append(f"Line {lines.rows[0].line.number} is taken for a table's name, and not an entry.")
        return first
    return ""


def _looks_like_a_list(lines: Layout) -> bool:
    """Wrapped prose has long lines that begin in mid-sentence."""
    rest = [row.line.text for row in lines.rows[1:]]
    return len(rest) > 1 and all(len(text) < SHORT_LINE or not text[0].islower() for text in rest)


def _fits(entries: int, die: Die | None) -> bool:
    return in_order(entries, die)[0] == die
