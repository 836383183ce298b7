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
# The same goes between two backticks, and into whatever could be taken for an address, such as discord.gg/x.
_BREAK_HERE = re.compile(r"(?<=:)(?=//)|(?<=`)(?=`)|(?<=\w\.)(?=[^\W\d_])|(?<=www)(?=\.)", re.IGNORECASE)
# A name often opens the line, where a mark would make it a command, a heading, a formula or an entry of a list.
_ACTS_AT_THE_START = re.compile(r"[!-/:-@\[-`{-~]|[0-9]{1,9}[.)](?: |$)")


def spoken(name: str) -> str:
    """A user's words, made inert for public chat."""
    if name.isalnum():
        return name
    inert = _BREAK_HERE.sub("\u200b", name.translate(_FOR_CHAT).strip())
    return f"\u200b{inert}" if _ACTS_AT_THE_START.match(inert) else inert


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def shown(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
