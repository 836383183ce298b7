"""A whole shopping trip on one trading roll. The percentages are Open Game Content: see ../OGL-1.0a.txt."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, get_args

from msgspec.structs import replace

from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.valiant.goods.lines import PricedLine, Wanted, price_purchase
from dicereferee.rules.valiant.goods.money import NOTHING, Money
from dicereferee.rules.valiant.goods.prices import read_purse
from dicereferee.rules.valiant.goods.wares import Ware
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import spoken

HelpingSkill = Literal["bluff", "charm", "persuasion"]

HELPING_SKILLS = get_args(HelpingSkill)
USUAL_DIFFICULTY = 10
_HELP_DIFFICULTY = 10
# The least margin of each column, then the percentage with the buyer ahead and behind.
_PERCENTS = ((21, 50, 300), (16, 65, 200), (11, 75, 150), (6, 85, 125), (3, 90, 110), (0, 100, 100))


class Observed(Value, frozen=True):
    roll: Roll
    observed_by: str = ""


class Visit(Value, frozen=True):
    wanted: Iterable[Wanted]
    difficulty: int
    wares: Mapping[str, Ware]
    selling: Iterable[Wanted] = ()


class Help(Value, frozen=True):
    skill: HelpingSkill
    counted: bool
    modifier: int
    roll: Rolled | None = None
    note: str | None = None


class Haggling(Value, frozen=True):
    """The rolls that price a list."""

    trading: Rolled
    help: list[Help]
    witness: str

    def __str__(self) -> str:
        helps = "".join(
            f", {entry.skill} {entry.modifier:+}" if entry.counted else f", {entry.skill} left out (nobody saw it)"
            for entry in self.help
        )
        return f"{self.trading}, seen by {spoken(self.witness)}{helps}"


class Bargain(Value, frozen=True):
    percent: int
    margin: int
    trading: Rolled
    help: list[Help]
    lines: list[PricedLine]
    total: Annotated[Money, about("Unpriced lines are outside it.")]
    items: Annotated[list[Item], about("What was bought, ready for a sheet.")]
    text: Annotated[str, about("The list as the GM would hand it back, a row a line. Safe in public chat.")]
    purse_left: Annotated[Money | None, about("If the purse covers the total.")] = None
    short_by: Annotated[Money | None, about("If it does not.")] = None
    sold: Annotated[list[PricedLine] | None, about("If anything was offered for sale.")] = None
    proceeds: Annotated[Money | None, about("What those lines fetch. It counts toward the total.")] = None


def haggle(rolls: Mapping[str, Observed], roller: Roller) -> Haggling:
    """`rolls` is by skill: trading, and any that help."""
    trading = rolls["trading"]
    if not trading.observed_by.strip():
        raise Refusal("roll_not_observed", "Someone has to see the trading roll: say whom it was observed by.")
    rolled = roller.make("trading", trading.roll)
    helped = [_help(skill, rolls[skill], roller) for skill in HELPING_SKILLS if skill in rolls]
    return Haggling(rolled, helped, trading.observed_by)


def strike(haggling: Haggling, visit: Visit, purse: str, sold: Sequence[PricedLine] = ()) -> Bargain:
    margin = haggling.trading.total + sum(entry.modifier for entry in haggling.help) - visit.difficulty
    percent = next(ahead if margin > 0 else behind for least, ahead, behind in _PERCENTS if abs(margin) >= least)
    taken: Counter[str] = Counter()
    priced = [price_purchase(wanted, percent, visit.wares, taken) for wanted in visit.wanted]
    lines = [line for line, _ in priced]
    items = [item for line, item in priced if line.cost and line.quantity]
    bargain = Bargain(percent, margin, haggling.trading, haggling.help, lines, _total(lines), items, text="")
    if sold:
        bargain = replace(bargain, sold=list(sold), proceeds=_total(sold))
    if purse.strip():
        bargain = _pay(bargain, purse)
    return replace(bargain, text=_hand_back(bargain, haggling))


def _total(lines: Iterable[PricedLine]) -> Money:
    return sum((line.cost for line in lines if line.cost), NOTHING)


def _help(skill: HelpingSkill, observed: Observed, roller: Roller) -> Help:
    if not observed.observed_by.strip():
        return Help(skill, counted=False, modifier=0, note="Left out, since nobody saw it rolled.")
    rolled = roller.make(skill, observed.roll)
    size = max((abs(rolled.total - _HELP_DIFFICULTY) + 1) // 2, 1)
    return Help(skill, counted=True, modifier=size if rolled.meets(_HELP_DIFFICULTY) else -size, roll=rolled)


def _pay(bargain: Bargain, purse: str) -> Bargain:
    try:
        held = read_purse(purse) + (bargain.proceeds or NOTHING)
    except ValueError as reason:
        raise Refusal("purse_unreadable", f"The purse cannot be read: {reason}.") from None
    short = bargain.total.beyond(held)
    if short != NOTHING:
        return replace(bargain, short_by=short, items=[])
    return replace(bargain, purse_left=held.beyond(bargain.total))


def _hand_back(bargain: Bargain, haggling: Haggling) -> str:
    def row(line: PricedLine) -> str:
        note = f" ({spoken(line.note)})" if line.note else ""
        return f"{line.quantity} x {spoken(line.name)}: {line.cost or 'ask the GM'}{note}"

    rows = [f"Trading {haggling}: you pay {bargain.percent}%.", *map(row, bargain.lines), f"Total: {bargain.total}."]
    if bargain.sold:
        rows += [*(f"Selling {row(line)}" for line in bargain.sold), f"Sold for: {bargain.proceeds}."]
    if bargain.purse_left:
        rows.append(f"Left in the purse: {bargain.purse_left}.")
    if bargain.short_by:
        rows.append(f"The purse is short by {bargain.short_by}.")
    return "\n".join(rows)
