"""What a pasted table is called, and the die that the words around it name."""

import re

from dicereferee.rules.tables.grids import Listing
from dicereferee.rules.tables.layouts import Layout
from dicereferee.rules.tables.numbering import die_in, without_die
from dicereferee.rules.tables.table import ELLIPSES, NAME_LENGTH, Die

SHORT_LINE = 60
_SAYS_NOTHING = ("result", "results", "outcome", "entry", "description", "effect", "table", "roll")


def name_and_die(layout: Layout, listing: Listing, has_the_heading: bool) -> tuple[str, Die | None]:
    """A heading names the table that has it to itself, unless a line nearer to it is plainly a title."""
    heading = layout.heading.text if layout.heading else ""
    title = layout.above if _could_be_a_title(layout.above) else ""
    header = listing.headers[0] if len(listing.headers) == 1 else ""
    if has_the_heading:
        choices = [title if _is_plainly_a_title(title) else "", heading, title, header, layout.anchor]
    else:
        choices = [title, header, layout.anchor, " and ".join(filter(None, listing.headers[:3])), heading]
    names = (" ".join(without_die(choice).split()).strip(" :,-\u2013\u2014") for choice in choices)
    name = next((one for one in names if any(map(str.isalnum, one)) and one.lower() not in _SAYS_NOTHING), "")
    # A line with a comma is a sentence, whose dice may be for something else.
    around = (listing.over_the_numbers, header, "" if "," in title else title, heading if has_the_heading else "")
    return name, die_in(" ".join(around))


def is_marked_as_a_title(text: str) -> bool:
    """ "1d6 wolves" and "axe (d8)" are entries, and "d6 Weather" is a title."""
    has_its_die = re.match("[dD][0-9]+ [A-Z]", text)
    return len(text) <= NAME_LENGTH and bool(text.endswith((":", *ELLIPSES)) or has_its_die)


def _could_be_a_title(text: str) -> bool:
    if text.endswith(ELLIPSES):
        return len(text) <= NAME_LENGTH
    return len(text) <= SHORT_LINE and not text.endswith(".")


def _is_plainly_a_title(text: str) -> bool:
    """As "The inn is..." and "Weather (d6)" are, and "Roll a d6" is not."""
    has_a_die_at_an_end = die_in(text) is not None and without_die(text).strip(" :") in text
    is_a_sentence = "," in text or text.lower().startswith("roll")
    return text.endswith(ELLIPSES) or (has_a_die_at_an_end and not is_a_sentence)
