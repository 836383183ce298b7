"""Pasted text as tokens: words, figures and marks, with the game's own attributes and labels picked out."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.sheets.pasted_text import Line, lines
from dicereferee.rules.valiant.sheets.vocabulary import (
    ANY_ATTRIBUTE,
    COINS,
    EQUIPMENT,
    LABELS,
    MONEY,
    NATURAL,
    NUMBERED,
    SHORT,
    TERMS,
)
from dicereferee.rules.valiant.skills import ATTRIBUTES, attributes_for

_SEPARATORS = ":=-\u2013\u2014"
# By their letters alone, which mends any lost or stray space.
_VOCABULARY = {re.sub("[ -]", "", word): term for word, term in TERMS.items()}
_BEGINNINGS = {letters[:length] for letters in _VOCABULARY for length in range(len(letters) + 1)}
_SHORTENED = {*"ft lb lbs oz in sq yd yds gal dmg capt sgt lt st dr mr mrs vs".split()}  # noqa: SIM905
_LONGEST_BRACKET = 150
_MISREAD = str.maketrans("lIS", "115", " ")

# A scanner takes 1 for l or I, and 5 for S. An l between digits fits two ways, so the run is never taken apart again.
_DIGITS = r"(?:[0-9]|(?<![^\W\d_])S(?=D\b)|(?<![^\W\d_])[lI](?=[0-9]| ?D(?![a-z]))|(?<=[0-9])[lI](?![a-z]))++"
_PIPS = rf"\s?[-+\u2013]\s?(?:{_DIGITS}|[lI](?![^\W\d_]))"
_DICE = r"\s?[dD](?:6|(?![^\W\d_]|[0-9])|(?<=D)(?=[A-Z][a-z]))"
_TOKEN = re.compile(
    rf"(?P<gap>\s*)(?:(?P<code>(?:\+\s?)?{_DIGITS}{_DICE}(?:{_PIPS}(?:{_DICE})?){{0,4}}"
    rf"|(?=\+){_PIPS}(?:\+{_DIGITS})?|[1-9]0\+\s?[12](?![0-9]))"
    rf"|(?P<number>[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|{_DIGITS}(?:\.[0-9](?![0-9dD]))?)"
    r"|(?P<word>[^\W\d_]+(?:(?:-\s{1,2}| ?\u00ad\s{0,2})[a-z][^\W\d_]*)*)|(?P<mark>\S)|\Z)"
)


@dataclass(slots=True, eq=False)
class Token:
    # A table is a row of attributes with no figures between them.
    kind: Literal["word", "code", "number", "mark", "attribute", "label", "table"]
    # Mended. For an attribute or a label, it is the game's own term.
    text: str
    written: str
    line: int
    # What comes before it: nothing, a space, a line's end, or a blank line.
    gap: Literal["", " ", "\n", "\n\n"]
    in_title: bool = False
    is_bullet: bool = False
    in_brackets: bool = False
    ends_sentence: bool = False
    is_read: bool = False
    is_prose: bool = False

    @property
    def is_figure(self) -> bool:
        return self.kind in ("code", "number")

    @property
    def starts_line(self) -> bool:
        return "\n" in self.gap


def tokens_of(pasted: str, pace: Pacing) -> list[Token]:
    tokens = list(pace(_lexed(list(pace(lines(pasted, pace))))))
    opened: list[int] = []
    for place, token in enumerate(pace(tokens)):
        # A bracket that is never closed must not swallow what follows it.
        opened = [] if token.gap == "\n\n" else opened[-3:]
        if token.text in "([":
            opened.append(place)
        elif token.text in ")]" and opened and place - (start := opened.pop()) < _LONGEST_BRACKET:
            for inner in tokens[start + 1 : place + 1]:
                inner.in_brackets = True
        elif token.text == "." and place:
            token.ends_sentence = tokens[place - 1].text.lower() not in _SHORTENED
    return list(pace(_with_terms(tokens)))


def as_text(tokens: Iterable[Token], mended: bool = True) -> str:
    spelt = (" " * bool(one.gap) + (one.text if mended and one.is_figure else one.written) for one in tokens)
    return "".join(spelt).strip(" ,;.:/")


def split(tokens: Sequence[Token], begins: Callable[[Token, Token], object]) -> list[list[Token]]:
    """Cut, outside brackets, wherever `begins` holds of a token and the one before it."""
    parts = [[tokens[0]]] if tokens else []
    for before, token in pairwise(tokens):
        if not token.in_brackets and begins(before, token):
            parts.append([])
        parts[-1].append(token)
    return parts


def _lexed(plain: list[Line]) -> Iterator[Token]:
    number = 1
    for found in _TOKEN.finditer("\n" + "\n".join(line.text for line in plain)):
        if (kind := found.lastgroup) not in ("code", "number", "word", "mark"):
            return
        breaks, raw = found["gap"].count("\n"), found[kind]
        number += breaks - (found.start() == 0)
        written = text = re.sub(r"[-\u00ad\s]", "", raw) if kind == "word" else raw.replace("\n", " ")
        if kind in ("code", "number"):
            text = written.translate(_MISREAD)
        line, gap = plain[number - 1], "\n\n" if breaks > 1 or not found.start() else "\n" * breaks or found["gap"][:1]
        yield Token(kind, text, written, number, gap, line.is_title, line.is_bullet and bool(breaks))  # type: ignore[arg-type]
        number += raw.count("\n")


def _with_terms(tokens: list[Token]) -> Iterator[Token]:
    place = attributes_in_a_row = 0
    while place < len(tokens):
        token, (term, end) = tokens[place], _term_at(tokens, place)
        attributes_in_a_row = attributes_in_a_row + 1 if term in ANY_ATTRIBUTE and term != "extranormal" else 0
        before, after = tokens[max(place - 2, 0) : place], tokens[end : end + 4]
        if attributes_in_a_row > 1 and not token.starts_line:
            token.kind = "table" if attributes_in_a_row == 2 else "word"
        elif kind := term and not token.in_brackets and _kind_of(term, token, before, after):
            token.written, token.kind, token.text, place = as_text(tokens[place:end]), kind, term, end - 1
            # Whatever sets a label off from its value is a colon.
            if kind == "label" and after and after[0].text in _SEPARATORS and not after[0].starts_line:
                after[0].text = ":"
        yield token
        place += 1


def _term_at(tokens: list[Token], start: int) -> tuple[str, int]:
    """The longest term that begins here, and where it ends."""
    letters, found = "", ("", start)
    for end, token in enumerate(tokens[start : start + 9] if tokens[start].kind == "word" else (), start + 1):
        if (letters := letters + token.text.lower().strip("-")) not in _BEGINNINGS:
            break
        found = (_VOCABULARY[letters], end) if letters in _VOCABULARY and token.text != "-" else found
    return found


def _kind_of(term: str, token: Token, before: list[Token], after: list[Token]) -> Literal["attribute", "label", ""]:
    following = next((one for one in after if one.text not in f"({_SEPARATORS}"), token)
    is_capital, mark = token.text[0].isupper(), after[0].text if after else ""
    has_dice = following.is_figure and re.match("[0-9]+[dD]|[1-9]0($|[+])|0$", following.text)
    # As in "scholar: magic 4D".
    is_speciality = term == "magic" and len(before) > 1 and before[1].text == ":" and attributes_for(before[0].text)
    if term in ANY_ATTRIBUTE and has_dice and (is_capital or term in ATTRIBUTES) and not is_speciality:
        return "attribute"
    if term in NATURAL:
        return "label" if mark in (":", "(") else ""
    # "5 CP" is copper, and so is "cp" wherever it stands.
    is_after_a_number = bool(before) and before[-1].kind == "number" and not following.is_figure
    if token.text.lower() in SHORT and (not token.text.isupper() or is_after_a_number):
        return ""
    begins = is_capital and (token.starts_line or bool(before and before[-1].text in ",;."))
    stands_alone = token.starts_line and is_capital and term not in COINS and (not after or after[0].starts_line)
    has_figure = bool(after) and after[0].is_figure and (term in NUMBERED or (begins and term in MONEY))
    is_set_off = mark == ":" or (
        begins
        and mark
        and mark in _SEPARATORS
        and bool(mark == "=" or following.gap or (following.is_figure and not after[0].gap))
    )
    names = [as_text(after[:length]) for length in (1, 2, 3)] if begins and token.starts_line else []
    heads_a_list = (term in EQUIPMENT and any(map(catalog.find, names))) or (
        term == "skills" and any(map(attributes_for, names))
    )
    is_a_label = is_set_off or stands_alone or has_figure or heads_a_list or term == "extranormal"
    return "label" if term in LABELS and is_a_label else ""
