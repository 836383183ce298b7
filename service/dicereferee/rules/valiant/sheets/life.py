"""What happens to a character between fights: to their things, their purse, their wounds and their points."""

from collections.abc import Iterable

from msgspec.structs import replace

from dicereferee.rules.valiant.goods.items import Item, without_count
from dicereferee.rules.valiant.goods.money import NOTHING, Money
from dicereferee.rules.valiant.goods.prices import MOST_IN_A_PURSE, coins_in, read_price, read_purse
from dicereferee.rules.valiant.goods.upkeep import Event, Pack, Upkeep
from dicereferee.rules.valiant.sheets.sheet import MOST_POINTS, Sheet, settled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken

_PAID = {"pay": "Paid", "use": "Paid", "stolen": "Stolen", "destroyed": "Destroyed"}


def live(sheet: Sheet, items: Iterable[Item], events: Iterable[Event], notes: list[str]) -> tuple[Upkeep, Sheet]:
    pack, sheet = Pack(items, notes), settled(sheet, notes)
    for event in events:
        if money := _money_in(event, pack):
            sheet = _with_money(sheet, event, money)
            pack.log.append(f"{_PAID.get(event.type, 'Earned')}: {money}. The purse holds {sheet.purse}.")
        elif event.type == "heal":
            before, sheet = sheet, sheet.healed(event.quantity or 1)
            notes += (
                [] if sheet.max_body_points else [f"{sheet} has no maximum of body points, and so counts as unhurt."]
            )
            regained = counted(sheet.body_points - before.body_points, "body point")
            pack.log.append(f"Healed: {regained}.{sheet.relief(before)}")
        elif event.type == "award":
            sheet = _awarded(sheet, event)
            points = {"Character Point": event.character_points, "Fate Point": event.fate_points}
            pack.log.append(f"Awarded: {listed([counted(n, noun) for noun, n in points.items() if n]) or 'nothing'}.")
        else:
            pack.undergo(event)
    return pack.upkeep(), replace(sheet, items=tuple(pack.items()))


def _money_in(event: Event, pack: Pack) -> Money | None:
    if event.type in ("earn", "pay"):
        try:
            return read_price(event.amount)
        except ValueError as error:
            raise Refusal("unreadable_amount", f"{spoken(event.amount)} is not an amount of money: {error}.") from None
    name, _ = without_count(event.name, 1, [])
    # A sheet may have coins among its items, and what is said to be a kind of item is one.
    if event.type not in ("acquire", *_PAID) or event.kind or (event.type != "acquire" and pack.has(name)):
        return None
    money = coins_in(f"{event.quantity} {name}" if event.quantity else event.name)
    return None if money == NOTHING else money


def _with_money(sheet: Sheet, event: Event, money: Money) -> Sheet:
    try:
        purse = read_purse((sheet.purse or "").strip() or "nothing")
    except ValueError as error:
        raise Refusal("unreadable_purse", f"{sheet}'s purse cannot be read: {error}.") from None
    if event.type in _PAID and money.beyond(purse) != NOTHING:
        raise Refusal("purse_short", f"{sheet}'s purse holds {purse} at that point, which does not cover {money}.")
    after = purse.beyond(money) if event.type in _PAID else purse + money
    if max(after.gold, after.swords) > MOST_IN_A_PURSE:
        raise Refusal("sheet_full", f"A purse holds at most {MOST_IN_A_PURSE:,} of a coin.")
    return replace(sheet, purse=after.text)


def _awarded(sheet: Sheet, event: Event) -> Sheet:
    for name in ("character_points", "fate_points"):
        if awarded := getattr(event, name):
            if (points := (getattr(sheet, name) or 0) + awarded) > MOST_POINTS:
                raise Refusal("sheet_full", f"A sheet holds at most {MOST_POINTS:,} points of each kind.")
            sheet = replace(sheet, **{name: points})
    return sheet
