"""Making a sheet of one stat block. Each figure is marked as it is read, and those that are left are reported."""

import re
from itertools import accumulate, dropwhile, pairwise, takewhile

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import DieCode, read_code
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.sheets import sheet as sheets
from dicereferee.rules.valiant.sheets import vocabulary
from dicereferee.rules.valiant.sheets.account import Account, code_of
from dicereferee.rules.valiant.sheets.belongings import Belongings
from dicereferee.rules.valiant.sheets.pasted_text import UNNAMED
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.valiant.sheets.stat_blocks import Block
from dicereferee.rules.valiant.sheets.talents import Talents
from dicereferee.rules.valiant.sheets.tokens import Token, as_text, split
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken

# Far more than any character needs, and short enough to read without holding others up.
LONGEST_BLOCK = 20_000
_NUMBERS = {
    "body points": sheets.MOST_BODY_POINTS,
    "max body points": sheets.MOST_BODY_POINTS,
    "move": sheets.MOST_METERS,
    "character points": sheets.MOST_POINTS,
    "fate points": sheets.MOST_POINTS,
}
_USUAL_ATTRIBUTES = ("agility", "coordination", "physique", "intellect", "acumen", "charisma")
_BELONGINGS = (*vocabulary.NATURAL, *vocabulary.ABILITIES, *vocabulary.EQUIPMENT, *vocabulary.MONEY, "spells")


def read(block: Block, notes: list[str]) -> Sheet:
    """Prose goes to the sheet's own notes. What had to be decided, or could not be read, goes to `notes`."""
    name = block.head.name[: sheets.NAME_LENGTH].strip() or UNNAMED
    whose = f"{spoken(name)}'s stat block"
    tokens = _within_the_limit(block.tokens, whose)
    account = Account(name)
    if name == UNNAMED:
        account.decided("no name stands before the attributes.")
    elif block.head.is_like_prose:
        account.decided(f"line {block.line} is taken for the name, but may be only prose.")
    elif block.head.rival:
        account.decided(f'"{block.head.rival}" could also be the name.')
    if rest := block.tokens[len(tokens) :]:
        account.decided(f"the text from line {rest[0].line} to the next block is too long, and is not read.")
    talents, belongings, numbers = Talents(tokens, account), Belongings(account), dict[str, int]()
    account.leave(block.preface)
    strengths, labels, player = [], [""], None
    for section in split(tokens, lambda _, token: token.kind in ("attribute", "label")):
        head = section[0]
        label, listing = (head.text, _listing(section)) if head.kind in ("attribute", "label") else ("", [])
        if head.kind == "attribute" or label in ("skills", "extranormal"):
            talents.read(section, listing)
        elif label in _NUMBERS and label not in numbers:
            numbers |= _number(head, listing, account)
        elif label == "strength damage" and listing and (code := code_of(listing[0])):
            strengths.append(read_code(code))
            account.take(head, listing[0])
        elif label == "player" and set(labels) <= {"", *vocabulary.PROSE}:
            # Further down, it may be the next block's.
            named = list(takewhile(lambda one: not one.starts_line and one.text not in ",;", section[2:]))
            player = as_text(named)[: sheets.NAME_LENGTH] or None
            account.take(*section[:2], *named)
        elif label in vocabulary.PROSE or label == "wound levels":
            account.excuse(listing if label != "wound levels" else listing[:1])
        else:
            belongings.read(head, listing, within=labels[-1])
        if label and label in labels and head.kind == "label":
            account.guessed([head], "part of this block, though it comes for the second time")
        labels += [] if label in vocabulary.NATURAL else [label]
        account.leave(section)
    if "max body points" in numbers:
        numbers.setdefault("body points", numbers["max body points"])
    if "body points" not in numbers:
        raise Refusal("body_points_missing", f'{whose} has no body points: add a line such as "Body Points: 20".')
    sheet = Sheet(
        name=name,
        player=player,
        body_points=0,
        attributes=talents.attributes(),
        skills=talents.totals(),
        items=tuple(belongings.items),
        spells=tuple(belongings.spells.values()),
        purse=belongings.purse,
    )
    numbers["max body points"] = max(numbers.get("max body points") or numbers["body points"], 1)
    sheet = replace(sheet, **{label.replace(" ", "_"): number for label, number in numbers.items()})
    _compare_strength(sheet, strengths, account)
    _note_doubts(sheet, [*block.preface, *tokens], account)
    account.close(tokens)
    sheet = replace(sheets.settled(sheet, account.notes), notes=account.remarks())
    notes += dict.fromkeys(account.notes)
    return sheet


def _within_the_limit(tokens: list[Token], whose: str) -> list[Token]:
    """Whole lines of it. A chapter of prose may follow a block, before the next."""
    lengths = accumulate(len(token.written) + bool(token.gap) for token in tokens)
    over = next((token for token, length in zip(tokens, lengths, strict=True) if length > LONGEST_BLOCK), None)
    kept = [token for token in tokens[:LONGEST_BLOCK] if not over or token.line < over.line]
    if over and not any(token.text.endswith("body points") for token in kept):
        raise Refusal("stat_block_too_long", f"{whose} runs to over {LONGEST_BLOCK:,} characters: cut its prose.")
    return kept


def _listing(section: list[Token]) -> list[Token]:
    """What follows the label, to the end of its sentence or its paragraph, or to a line with a label of its own."""
    listing = section[2:] if len(section) > 1 and section[1].text == ":" else section[1:]
    for place, (before, token) in enumerate(pairwise(listing), 1):
        is_new = token.text[0].isupper() and not token.is_bullet and before.text not in ",;"
        has_label = token.starts_line and any(
            one.text == ":" for one in takewhile(lambda one: not one.starts_line, listing[place + 1 : place + 7])
        )
        ends = before.ends_sentence and token.gap and not token.is_bullet
        if not token.in_brackets and (ends or token.in_title or (is_new and (token.gap == "\n\n" or has_label))):
            return listing[:place]
    return listing


def _number(label: Token, listing: list[Token], account: Account) -> dict[str, int]:
    name, most = label.text, _NUMBERS[label.text]
    if not listing or listing[0].kind != "number":
        account.missed.update(listing[:1])
        return {}
    # A scanner may part a number's digits, as in "2 6".
    figures = listing[: 2 if re.fullmatch("[0-9] [0-9]", as_text(listing[:2])) else 1]
    written = float(re.sub("[ ,]", "", as_text(figures))[:12])
    of_a_maximum = re.fullmatch("[0-9]+ ?(?:/|of) ?([0-9]{1,5})", as_text(listing[:3]))
    numbers = {name: min(int(written), most)}
    # Or take its last digit for a letter, as in "1S".
    joined = [
        one for one in listing[1:2] if one.kind == "word" and not one.gap and len(one.text) < 3 and one.text != "m"
    ]
    if len(figures) > 1 or numbers[name] != written or joined:
        account.guessed([*figures, *joined], f"{name} of {numbers[name]}")
    elif name == "body points" and of_a_maximum and int(of_a_maximum[1]) >= max(written, 1):
        numbers["max body points"], figures = int(of_a_maximum[1]), listing[:3]
    account.take(label, *figures)
    if any(token.is_figure for token in listing[len(figures) :]):
        account.remark(f"{name.capitalize()}: {as_text(listing)}")
        account.take(*(token for token in listing if not token.is_figure))
    return numbers


def _note_doubts(sheet: Sheet, tokens: list[Token], account: Account) -> None:
    """Of an attribute that is named but not read, and of belongings under an odd label or another's heading."""
    unread = {one.text: one.line for one in tokens if one.text.istitle() and one.text.lower() in _USUAL_ATTRIBUTES}
    for name, line in unread.items():
        if not sheet.attribute(name.lower()):
            account.decided(f"on line {line}, {name} has no figure that can be read.")
    for remark in account.remarks():
        label, _, things = remark.partition(": ")
        if label.lower() not in vocabulary.TERMS and catalog.find(re.split("[,;(]", things)[0][: sheets.NAME_LENGTH]):
            account.decided(f'"{label}" is kept as a note. If it lists what is carried, call it "Equipment".')
    after_the_figures = list(dropwhile(lambda one: one.text != "body points", tokens))
    headed = list(dropwhile(lambda one: not (one.in_title and one.kind == "word"), after_the_figures))
    if taken := next((one for one in headed if one.kind == "label" and one.text in _BELONGINGS), None):
        heading = as_text(one for one in headed if one.line == headed[0].line)
        account.decided(f'what is on line {taken.line} is taken, though it stands under the heading "{heading}".')


def _compare_strength(sheet: Sheet, printed: list[DieCode], account: Account) -> None:
    physique = sheet.attribute("physique")
    ours = weapons.strength(physique, None, sheet.lifting) if physique else None
    for code in (code for code in printed if code != ours):
        instead = f"the house rules make it {ours}" if ours else "there is no Physique to work it out from"
        account.decided(f"the printed Strength Damage is {code}, but {instead}.")
