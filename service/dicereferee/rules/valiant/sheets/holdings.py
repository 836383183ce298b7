"""Money and things going onto a sheet, and coming off it."""

from collections.abc import Iterable

from msgspec.structs import replace

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.goods.items import Item, check_room, completed, joined
from dicereferee.rules.valiant.goods.money import NOTHING, Money
from dicereferee.rules.valiant.goods.prices import MOST_IN_A_PURSE, read_price, read_purse
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


def amount_of(text: str) -> Money:
    try:
        return read_price(text)
    except ValueError as error:
        raise Refusal("unreadable_amount", f"{spoken(text)} is not an amount of money: {error}.") from None


def purse_of(sheet: Sheet) -> Money:
    try:
        return read_purse((sheet.purse or "").strip() or "nothing")
    except ValueError as error:
        raise Refusal("unreadable_purse", f"{sheet}'s purse cannot be read: {error}.") from None


def with_purse(sheet: Sheet, money: Money) -> Sheet:
    if max(money.gold, money.swords) > MOST_IN_A_PURSE:
        raise Refusal("sheet_full", f"A purse holds at most {MOST_IN_A_PURSE:,} of a coin.")
    return replace(sheet, purse=money.text)


def after_earning(sheet: Sheet, money: Money) -> Sheet:
    return with_purse(sheet, purse_of(sheet) + money)


def after_paying(sheet: Sheet, money: Money) -> Sheet:
    if money.beyond(purse := purse_of(sheet)) != NOTHING:
        raise Refusal("purse_short", f"{sheet}'s purse holds {purse} at that point, which does not cover {money}.")
    return with_purse(sheet, purse.beyond(money))


def after_receiving(sheet: Sheet, items: Iterable[Item], notes: list[str], pace: Pacing) -> Sheet:
    """The sheet's own items have to be complete."""
    received = [completed(item, notes) for item in pace(items)]
    notes += [
        f"{spoken(item.name)} is stowed, and soaks only while it is held."
        for item in received
        if item.is_a_shield and (item.soak or item.id) and item.stowed is not False
    ]
    check_room(len(lines := joined(sheet.items, received)))
    # This lets a new whetstone do its work.
    return replace(sheet, items=tuple(Pack(pace(lines), notes).items()))
