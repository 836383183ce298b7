"""The account of one stat block: what was read, what was guessed, and what is left over."""

import re
from collections.abc import Sequence
from itertools import groupby
from textwrap import wrap

from dicereferee.rules.valiant.die_codes import PATTERN
from dicereferee.rules.valiant.sheets.sheet import MOST_NOTES
from dicereferee.rules.valiant.sheets.tokens import Token, as_text, split
from dicereferee.rules.words import listed, spoken

# A sentence of more tokens than this, with no die code in it, is prose.
_LONGEST_ENTRY = 12
_MOST_LINES_NOTED_APART = 20
_REMARK_LENGTH = 500


def code_of(figure: Token) -> str | None:
    """The die code that it is, or that it would be if a scanner has taken its D for a 0."""
    code = re.sub(r"^(\+?[1-9])0(?=$|\+)", r"\1D", figure.text)
    return code if re.fullmatch(PATTERN, code) else None


class Account:
    def __init__(self, name: str) -> None:
        self.name = name
        self.notes: list[str] = []
        self._remarks: list[str] = []
        # Words that stand where a figure should have come with them.
        self.missed: set[Token] = set()

    def decided(self, what: str) -> None:
        self.notes.append(spoken(f"{self.name}: {what}"))

    def guessed(self, tokens: Sequence[Token], meaning: str) -> None:
        self.decided(f'on line {tokens[0].line}, "{as_text(tokens, mended=False)}" is read as {meaning}.')

    def take(self, *tokens: Token) -> None:
        for token in tokens:
            token.is_read = True
            if token.is_figure and token.text != token.written.replace(" ", ""):
                self.guessed([token], token.text)

    def excuse(self, tokens: Sequence[Token]) -> None:
        """They are prose, whose figures belong on no sheet. A natural weapon's always do."""
        for entry in split(tokens, lambda before, _: before.text == ";"):
            for token in () if any(token.text == "Natural" for token in entry) else entry:
                token.is_prose = True

    def remark(self, text: str) -> None:
        self._remarks += [text] if any(map(str.isalnum, text)) else []

    def leave(self, section: Sequence[Token]) -> None:
        """What has not been read of it goes to the sheet's own notes."""
        label = section[0].text if section and section[0].kind == "label" else ""
        for run in (list(run) for is_read, run in groupby(section, lambda token: token.is_read) if not is_read):
            if label and run[0] is section[0]:
                text = as_text(run[1:], mended=False)
                self.remark(text and f"{label.capitalize()}: {text}")
            elif not all(token.is_figure for token in run):
                for entry in split(run, lambda before, one: before.text == ";" or one.gap == "\n\n"):
                    self.remark(as_text(entry, mended=False).lstrip(") ,;.:"))
        for sentence in split(section, lambda before, token: before.ends_sentence or token.gap == "\n\n"):
            is_plain = not any(one.is_read or one.kind in ("code", "label", "attribute") for one in sentence)
            if is_plain and len(sentence) > _LONGEST_ENTRY and sum(one.text in ";," for one in sentence) < 4:
                self.excuse(sentence)

    def close(self, tokens: Sequence[Token]) -> None:
        """Quotes every phrase with a figure that nothing has read."""
        quotes: dict[int, dict[str, None]] = {}
        for phrase in split(tokens, lambda before, one: before.text in ",;." or one.kind in ("label", "attribute")):
            for line, on_the_line in groupby(phrase, lambda one: one.line):
                near = list(on_the_line)
                if any(not (one.is_read or one.is_prose) and (one.is_figure or one in self.missed) for one in near):
                    quoted = phrase if len(phrase) < 2 * _LONGEST_ENTRY else near
                    quotes.setdefault(line, {})[f'"{as_text(quoted, mended=False)}"'] = None
                    if quoted is phrase:
                        break
        places = [f"on line {line}, {listed(list(phrases))}" for line, phrases in quotes.items()]
        for place in places if len(places) <= _MOST_LINES_NOTED_APART else ["; ".join(places)]:
            self.decided(f"{place} could not all be read.")

    def remarks(self) -> tuple[str, ...]:
        # Many short remarks are run together, so that none is lost to the limit on their number.
        remarks = self._remarks if len(self._remarks) <= MOST_NOTES // 2 else [listed(self._remarks)]
        return tuple(line for remark in remarks for line in wrap(remark, _REMARK_LENGTH))[:MOST_NOTES]
