"""Small helpers for the lines of `text` that clients post in chat."""

import re
from collections.abc import Iterable, Sequence

IN_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LINE_BREAKS = "\t\n\r\u2028\u2029"
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# A zero-width space stops @everyone, <b>, [[1d6]] and [a](link) from acting in chat, and leaves their look.
_FOR_CHAT = str.maketrans(
    {mark: f"{mark}\u200b" for mark in "@<[]"}
    | dict.fromkeys(_LINE_BREAKS, " ")
    | dict.fromkeys(_DIRECTION_OVERRIDES, "")
)
_BARE_ADDRESS = re.compile(r":(?=//)|www(?=\.)", re.IGNORECASE)


def spoken(name: str) -> str:
    """A user's words, made inert for public chat."""
    if name.isalnum():
        return name
    inert = _BARE_ADDRESS.sub("\\g<0>\u200b", name.translate(_FOR_CHAT).strip())
    # A name often opens the line, where a slash would make it a chat command.
    return f"\u200b{inert}" if inert.startswith("/") else inert


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def shown(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
