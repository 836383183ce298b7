"""A whole shopping trip on one trading roll. The percentages are Open Game Content: see ../OGL-1.0a.txt."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, get_args

from msgspec.structs import replace

from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.items import UNSTATED, Item, identity, without_count
from dicereferee.rules.valiant.goods.money import NOTHING, Money
from dicereferee.rules.valiant.goods.prices import read_price, read_purse
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import spoken

Status = Literal["priced", "corrected", "unpriced"]
PriceSource = Literal["gm", "book", "guess"]
HelpingSkill = Literal["bluff", "charm", "persuasion"]

HELPING_SKILLS = get_args(HelpingSkill)
USUAL_DIFFICULTY = 10
_HELP_DIFFICULTY = 10
# The least margin of each column, then the percentage with the buyer ahead and behind.
_PERCENTS = ((21, 50, 300), (16, 65, 200), (11, 75, 150), (6, 85, 125), (3, 90, 110), (0, 100, 100))


class Wanted(Value, frozen=True):
    name: str
    quantity: int = UNSTATED
    price: str = ""
    gm_price: str = ""


class Observed(Value, frozen=True):
    roll: Roll
    observed_by: str = ""


class Good(Value, frozen=True):
    """Something that the GM's own merchant sells."""

    item: Item
    price: str


class Visit(Value, frozen=True):
    wanted: Iterable[Wanted]
    # By skill: trading, and any that help.
    rolls: Mapping[str, Observed]
    difficulty: int
    purse: str
    goods: Iterable[Good] = ()


class Help(Value, frozen=True):
    skill: HelpingSkill
    counted: bool
    modifier: int
    roll: Rolled | None = None
    note: str | None = None


class PricedLine(Value, frozen=True):
    name: str
    quantity: int
    status: Annotated[Status, about("`corrected`: the player's price was not the standard one.")]
    id: Annotated[str | None, about("The catalog's, if the name is in it.")] = None
    price_source: PriceSource | None = None
    standard: Annotated[Money | None, about("For one.")] = None
    cost: Annotated[Money | None, about("For all, adjusted.")] = None
    note: Annotated[str | None, about("A correction, a near miss in the catalog, or why a price cannot be read.")] = (
        None
    )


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


def haggle(visit: Visit, roller: Roller) -> Bargain:
    trading, helping = visit.rolls["trading"], visit.rolls
    if not trading.observed_by.strip():
        raise Refusal("roll_not_observed", "Someone has to see the trading roll: say whom it was observed by.")
    rolled = roller.make("trading", trading.roll)
    helped = [_help(skill, helping[skill], roller) for skill in HELPING_SKILLS if skill in helping]
    margin = rolled.total + sum(entry.modifier for entry in helped) - visit.difficulty
    percent = next(ahead if margin > 0 else behind for least, ahead, behind in _PERCENTS if abs(margin) >= least)

    on_sale = {identity(good.item.name): good for good in visit.goods}
    priced = [_price(wanted, percent, on_sale) for wanted in visit.wanted]
    lines = [line for line, _ in priced]
    total = sum((line.cost for line in lines if line.cost), NOTHING)
    items = [item for line, item in priced if line.cost and line.quantity]
    bargain = Bargain(percent, margin, rolled, helped, lines, total, items, text="")
    if visit.purse.strip():
        bargain = _pay(bargain, visit.purse)
    return replace(bargain, text=_hand_back(bargain, trading.observed_by))


def _help(skill: HelpingSkill, observed: Observed, roller: Roller) -> Help:
    if not observed.observed_by.strip():
        return Help(skill, counted=False, modifier=0, note="Left out, since nobody saw it rolled.")
    rolled = roller.make(skill, observed.roll)
    size = max((abs(rolled.total - _HELP_DIFFICULTY) + 1) // 2, 1)
    return Help(skill, counted=True, modifier=size if rolled.meets(_HELP_DIFFICULTY) else -size, roll=rolled)


def _price(wanted: Wanted, percent: int, on_sale: Mapping[str, Good]) -> tuple[PricedLine, Item]:
    notes: list[str] = []
    name, quantity = without_count(wanted.name, wanted.quantity, notes)
    good = on_sale.get(identity(name)) if on_sale else None
    gm_price = wanted.gm_price.strip() or (good.price if good else "")
    item = replace(wanted, name=name, quantity=1 if quantity == UNSTATED else quantity, gm_price=gm_price)
    found = catalog.find(good.item.id if good and good.item.id else name)
    guess = _read(item.price, "The price", notes)
    prices: dict[PriceSource, Money | None]
    if item.gm_price.strip():
        # The GM has overruled the book, so even a price that cannot be read does not fall back to it.
        prices = {"gm": _read(item.gm_price, "The GM's price", notes)}
    else:
        prices = {"book": found.price if found else None, "guess": guess}
        if found is None:
            notes.append(f"Not in the catalog.{catalog.suggestion(item.name)}")
        elif found.price is None:
            notes.append("The book gives no price.")

    line = PricedLine(item.name, item.quantity, "unpriced", found.id if found else None)
    for source, standard in prices.items():
        if standard:
            status: Status = "corrected" if guess and guess != standard else "priced"
            if status == "corrected":
                notes.append(f"The standard price is {standard}, not {guess}.")
            cost = standard.adjusted(item.quantity, percent)
            line = replace(line, status=status, price_source=source, standard=standard, cost=cost)
            break
    bought = replace(good.item if good else Item(name), quantity=line.quantity, id=line.id)
    return replace(line, note=" ".join(notes) or None), bought


def _read(price: str, whose: str, notes: list[str]) -> Money | None:
    try:
        return read_price(price) if price.strip() else None
    except ValueError as reason:
        notes.append(f"{whose} cannot be read: {reason}.")
        return None


def _pay(bargain: Bargain, purse: str) -> Bargain:
    try:
        held = read_purse(purse)
    except ValueError as reason:
        raise Refusal("purse_unreadable", f"The purse cannot be read: {reason}.") from None
    short = bargain.total.beyond(held)
    if short != NOTHING:
        return replace(bargain, short_by=short, items=[])
    return replace(bargain, purse_left=held.beyond(bargain.total))


def _hand_back(bargain: Bargain, witness: str) -> str:
    helps = "".join(
        f", {entry.skill} {entry.modifier:+}" if entry.counted else f", {entry.skill} left out (nobody saw it)"
        for entry in bargain.help
    )
    rows = [f"Trading {bargain.trading}, seen by {spoken(witness)}{helps}: you pay {bargain.percent}%."]
    for line in bargain.lines:
        note = f" ({spoken(line.note)})" if line.note else ""
        rows.append(f"{line.quantity} x {spoken(line.name)}: {line.cost or 'ask the GM'}{note}")
    rows.append(f"Total: {bargain.total}.")
    if bargain.purse_left:
        rows.append(f"Left in the purse: {bargain.purse_left}.")
    if bargain.short_by:
        rows.append(f"The purse is short by {bargain.short_by}.")
    return "\n".join(rows)
