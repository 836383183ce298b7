"""Cutting tokens into stat blocks. A block runs from its name to the next block's."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise, takewhile
from typing import NamedTuple

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.sheets.tokens import Token, as_text
from dicereferee.rules.valiant.skills import attributes_for

_LONGEST_NAME = 60
_LINES_ABOVE = 30
_TOKENS_AROUND = 300


class Head(NamedTuple):
    """Where a block starts, and where its name ends."""

    start: int
    end: int
    name: str = ""
    # Whether it is a title, or has a colon after it.
    is_marked: bool = False
    # Another line that could be the name.
    rival: str = ""
    is_like_prose: bool = False


class Block(NamedTuple):
    head: Head
    line: int
    tokens: list[Token]
    # For the first block, what stands before its name.
    preface: list[Token]


def blocks(tokens: list[Token], pace: Pacing) -> Iterator[Block]:
    heads = chain(_heads(tokens, pace), [Head(len(tokens), len(tokens))])
    for number, (head, following) in enumerate(pairwise(heads)):
        preface = [] if number else tokens[max(head.start - _TOKENS_AROUND, 0) : head.start]
        body = tokens[head.end : following.start]
        # A chapter's title, just before a name, belongs to neither block.
        for part in (preface, body):
            while part and part[-1].in_title and not part[-1].is_figure:
                part.pop()
        yield Block(head, tokens[head.start].line, body, preface)


def _heads(tokens: list[Token], pace: Pacing) -> Iterator[Head]:
    """Every block has attributes and body points, and shows itself by whichever of them comes first."""
    seen: list[str] = []
    floor = 0
    for place, token in enumerate(pace(tokens)):
        if token.kind in ("attribute", "table") or token.text == "body points":
            head = _head(tokens, floor, place)
            if not seen or _opens_a_block(tokens, place, head, seen):
                seen.clear()
                yield head
            seen = [*(one for one in seen if one != token.text), token.text]
            floor = place + 1


def _opens_a_block(tokens: list[Token], place: int, head: Head, seen: list[str]) -> bool:
    """Or else it belongs to the block so far, or is only named in passing."""
    token, is_named = tokens[place], bool(head.name) and _is_set_off(tokens, head.start)
    if token.kind != "attribute":
        return token.kind == "table" or (token.text in seen and (bool(head.name) or tokens[head.start].gap == "\n\n"))
    ahead = takewhile(lambda one: one.kind != "label", tokens[place : place + _TOKENS_AROUND])
    listed = len({one.text for one in ahead if one.kind == "attribute"})
    is_a_new_paragraph = is_named and tokens[head.start].gap == "\n\n"
    is_first = token.text in ("agility", "reflexes") and (seen != ["body points"] or is_a_new_paragraph)
    follows_a_block = (
        len(seen) > 1 and seen[-1] == "body points" and token.text not in ("magic", "miracles", "extranormal")
    )
    has_colon = head.is_marked and not tokens[head.start].in_title
    if (is_named or tokens[head.start].gap == "\n\n") and (head.is_marked or listed > 1 or (is_first and is_named)):
        return token.text in seen or is_first or follows_a_block or has_colon
    return listed > 2 and ((token.text in seen and token.gap != " ") or follows_a_block)


def _is_set_off(tokens: list[Token], place: int) -> bool:
    before, token = tokens[place - 1], tokens[place]
    return token.gap == "\n\n" or token.in_title or before.ends_sentence or before.is_figure or before.text == ")"


def _head(tokens: list[Token], floor: int, first: int) -> Head:
    """A name with a colon after it; or else the nearest title above; or else the nearest line that is like a name."""
    found: list[Head] = []
    passed_label = passed_blank = False
    # With no name, a block starts where its paragraph does.
    nameless = first
    for start, end in islice(_lines_above(tokens, floor, first), _LINES_ABOVE):
        kinds = {token.kind for token in tokens[start:end]}
        # What stands under a heading such as "Appearance" may be only that.
        if found and kinds & {"label", "code"} and not tokens[start].in_title:
            break
        passed_label, passed_blank = passed_label or "label" in kinds, passed_blank or tokens[end].gap == "\n\n"
        nameless = start if tokens[start].gap == "\n\n" and not passed_blank else nameless
        head = _name_in(tokens[start:end], start, shares_the_line=end == first and not tokens[first].starts_line)
        if head and tokens[start].in_title:
            return head._replace(rival=found[0].name if found else "")
        # Beyond a label and a blank line, anything but a title is more likely to be the last block's.
        if not head or (passed_label and passed_blank):
            continue
        if head.is_marked and not found:
            return _unwrapped(tokens, floor, head)
        if found and found[0].is_like_prose and head.name.isupper():
            return head._replace(rival=found[0].name)
        head = head._replace(is_like_prose=_is_like_prose(head, tokens[head.end]))
        if not found or (found[-1].start == end and tokens[end].gap != "\n\n" and head.name[0].isupper()):
            found.append(head)
    # "Pim the Bold" is more of a name than "Small goblin".
    best, *others = sorted(found[:2], key=_has_small_letters) or [Head(nameless, nameless)]
    return best._replace(rival=others[0].name if others else "")


def _is_like_prose(head: Head, following: Token) -> bool:
    """As a line from the middle of a paragraph is, or a page's footer."""
    runs_on = following.kind == "word" and following.text.islower() and following.gap == "\n"
    is_odd = not head.name[0].isupper() or any(mark in head.name for mark in ";\u2022")
    return runs_on or is_odd or sum(map(str.islower, head.name.split())) > 3


def _has_small_letters(head: Head) -> bool:
    return any(word.islower() and len(word) > 3 for word in head.name.split())


def _lines_above(tokens: list[Token], floor: int, end: int) -> Iterator[tuple[int, int]]:
    """From the nearest upwards. A sentence that begins within a line counts as a line."""
    for start in range(end - 1, floor - 1, -1):
        token = tokens[start]
        begins_a_sentence = tokens[start - 1].ends_sentence and not token.in_title and token.text[0].isupper()
        if (token.starts_line or begins_a_sentence) and not token.in_brackets:
            yield start, end
            end = start


def _name_in(line: list[Token], start: int, shares_the_line: bool) -> Head | None:
    words = list(takewhile(lambda one: one.kind not in ("label", "code") or one.in_brackets, line))
    colons = [at for at, token in enumerate(words) if token.text == ":" and not token.in_brackets]
    # As in "Birch: Agi1ity 3D", where the first attribute is past reading.
    if colons and line[len(words) :] and line[0].text[0].isupper() and not attributes_for(as_text(words)):
        words = words[: colons[0] + 1]
    elif words and words[-1].text == ":" and line[len(words) :] and line[len(words)].kind == "code":
        return None
    name = as_text(words).strip(" -\u2013\u2014")
    if not any(map(str.isalpha, name)) or (len(name) > _LONGEST_NAME and not shares_the_line and not line[0].in_title):
        return None
    if line[0].in_title or words[-1].text == ":":
        return Head(start, start + len(words), name, is_marked=True)
    is_in_a_list = line[0].is_bullet and line[0].gap != "\n\n"
    is_plain = words[-1].text != "," if shares_the_line else not (colons or words[-1].text in ".,;" or is_in_a_list)
    return Head(start, start + len(words), name) if is_plain and len(words) == len(line) else None


def _unwrapped(tokens: list[Token], floor: int, head: Head) -> Head:
    """The line above is the start of this name if it had no room for more. Otherwise it may be another name."""
    start, end = next(_lines_above(tokens, floor, head.start), (0, 0))
    above, first = tokens[start:end], tokens[head.start]
    is_words = above and above[0].text[0].isupper() and all(one.kind == "word" or one.text in ",'-" for one in above)
    if not is_words or _is_set_off(tokens, end) or above[0].in_title or above[0].is_bullet or first.is_bullet:
        return head
    text, own_line = as_text(above), [one for one in tokens[end : end + _TOKENS_AROUND] if one.line == first.line]
    is_full = len(own_line) > head.end - end and len(text) + 2 + len(first.text) > len(as_text(own_line))
    if (is_full or above[-1].text == "," or not above[0].starts_line) and len(text) < _LONGEST_NAME:
        return Head(start, head.end, as_text(tokens[start : head.end]), True, head.name)
    return head._replace(rival=text)
