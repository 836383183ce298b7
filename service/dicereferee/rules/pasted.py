"""Text as people paste it, as lines without their markup. What is Markdown is left to its parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from dicereferee.rules.pacing import Pacing

_CHARACTERS = str.maketrans(
    dict.fromkeys([*range(0x9), *range(0xA, 0x20), *range(0x7F, 0xA1), *range(0x2000, 0x200B), 0x202F, 0x3000], " ")
    | dict.fromkeys(map(ord, "\n\r\u2028\u2029"), "\n")
    | dict.fromkeys(map(ord, "\u200b\ufeff"), "")
    | dict.fromkeys(map(ord, "\u2010\u2011\u2212\u2500\u2550"), "-")
    | dict.fromkeys(map(ord, "\u2502\u2551"), "|")
    | dict.fromkeys([*range(0x250C, 0x254C), *range(0x2552, 0x256D)], "+")
)
_FRONT_MATTER = re.compile(r"---\n(?:(?:[\w -]{1,40}:| *- | +\S).*\n){1,100}(?=--- *\n)")
_RULE = re.compile(r"[-=~^:+|*_ \t]{3,}")
# A code fence, or a line of Obsidian's tags.
_SAYS_NOTHING = re.compile(r"```\w*|(?:[Tt]ags:+ *)?#[a-z][\w/-]*(?:[ ,]+#[\w/-]+)*|#\w[\w/-]*(?:[ ,]+#[\w/-]+)+")
# What AsciiDoc, Obsidian's callouts, word processors and hasty typists put where Markdown has its own marks.
_TITLE = re.compile(r"(?:#+(?=[^\W\d])|=+ |\[![\w-]+\][-+]?) *")
_BULLET = re.compile(
    r"(?:[\u2022\u2023\u2043\u25a0-\u25ff\u2610-\u2612\u2713-\u27be\uf0a7-\uf0fc]|[\u2013\u00b7*]+\s|o\t|\[[ x]\] )\s*"
)
_WIKI_LINK = re.compile(r"(?P<dice>`dice: ?\[\[[^\[\]`]*\]\][^\[`]*`)|!?\[\[(?:[^\[\]]*[|#])?(?P<shown>[^\[\]|#]+)\]\]")
_PIPE = re.compile(r"(?<!\\)\|")
_FORMATTING = re.compile(r"<(?:!--|/?(?:br|b|i|u|s|p|a|em|strong|span|div|font|sub|sup|small|center|mark)\b)", re.I)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    indent: int
    # A list's bullet, or its number with the mark after it.
    marker: str = ""
    is_title: bool = False
    is_rule: bool = False
    is_front_matter: bool = False
    # If pipes or tabs part it.
    cells: tuple[str, ...] = ()
    has_pipes: bool = False

    @property
    def is_bullet(self) -> bool:
        return len(self.marker) == 1


def _pause(state: StateBlock | StateInline, *_: object) -> bool:
    """A rule that matches nothing, so that the parsing of a long text takes turns with other work."""
    next(state.env["turns"])
    return False


# People indent their notes without meaning code. And a grid may have no header, or rows that are longer than it.
_MARKDOWN = MarkdownIt().disable(["code", "fence", "html_block", "reference"])
_MARKDOWN.block.ruler.before("table", "pause", _pause, {"alt": ["paragraph", "blockquote"]})
_MARKDOWN.inline.ruler.before("text", "pause", _pause)


def lines_of(pasted: str, pace: Pacing, link: str = "{}") -> list[Line]:
    """One for each line that was pasted. `link` is the Markdown to put for Obsidian's `[[Name]]`."""
    text, turns = pasted.replace("\r\n", "\n").translate(_CHARACTERS), pace(count())
    front_matter = found[0].count("\n") if (found := _FRONT_MATTER.match(text)) else 0
    lines = [
        Line(number, raw, _indent(raw), is_rule=bool(raw.strip() and _RULE.fullmatch(raw)))
        for number, raw in enumerate(pace(text.split("\n")), 1)
    ]
    blocks: list[Token] = []
    _MARKDOWN.block.parse(text, _MARKDOWN, {"turns": turns}, blocks)
    for before, token in zip(pace(blocks), blocks[1:], strict=False):
        start, end = before.map or (0, 0)
        if before.type == "list_item_open":
            lines[start].marker, lines[start].text = before.info + before.markup, ""
        elif token.type == "inline":
            contents = token.content.split("\n")
            for line, content in zip(lines[start:end], contents, strict=False):
                line.text, line.is_title = content, before.type == "heading_open" and len(contents) == 1
    for line in pace(lines):
        line.is_front_matter = line.number <= front_matter
        _strip_markup(line, turns, link)
    return lines


def _indent(raw: str) -> int:
    return len(raw[: len(raw) - len(raw.lstrip(" \t>"))].replace(">", "").expandtabs(4))


def _strip_markup(line: Line, turns: Iterator[int], link: str) -> None:
    text = line.text.strip()
    if line.is_rule or _SAYS_NOTHING.fullmatch(text):
        text, line.marker = "", ""
    elif found := _TITLE.match(text):
        text, line.is_title = text[found.end() :], True
    elif found := _BULLET.match(text):
        text, line.marker = text[found.end() :], line.marker or "-"
    text = _WIKI_LINK.sub(lambda one: one["dice"] or ("{}" if "|" in one[0] else link).format(one["shown"]), text)
    # In "2d6*10", that is no emphasis.
    text = re.sub(r"(?<=[0-9])\*(?=[0-9])", r"\\*", text)
    line.has_pipes = bool(_PIPE.search(text)) and not re.match(r"[^|\t]+\t+[^|\s]", text)
    parts = _PIPE.split(text.removeprefix("|").removesuffix("|")) if line.has_pipes else text.split("\t")
    cells = tuple(_plain(part, turns) for part in parts)
    line.text = (" | " if line.has_pipes else " ").join(filter(None, cells))
    line.cells = cells if len(cells) > 1 or text.startswith("|") else ()


def _plain(markdown: str, turns: Iterator[int]) -> str:
    next(turns)
    if re.search(r"[\\*_`\[<&]", markdown):
        (parsed,) = _MARKDOWN.parseInline(markdown, {"turns": turns})
        # Bold type that runs over a line's end leaves half of its marks.
        markdown = "".join(map(_shown, parsed.children or ())).replace("**", "")
    return " ".join(markdown.split())


def _shown(token: Token) -> str:
    if token.type == "html_inline" and _FORMATTING.match(token.content):
        return " " * token.content.lower().startswith("<br")
    return f"`{token.content}`" if token.type == "code_inline" and "[[" in token.content else token.content
