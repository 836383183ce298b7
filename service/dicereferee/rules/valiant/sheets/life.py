"""What happens to a character between fights: to their things, their purse, their wounds and their points."""

from collections.abc import Iterable

from msgspec.structs import replace

from dicereferee.rules.valiant.goods.events import Event
from dicereferee.rules.valiant.goods.items import Item, without_count
from dicereferee.rules.valiant.goods.money import NOTHING, Money
from dicereferee.rules.valiant.goods.prices import coins_in
from dicereferee.rules.valiant.goods.upkeep import Pack, Upkeep
from dicereferee.rules.valiant.sheets.holdings import after_earning, after_paying, amount_of
from dicereferee.rules.valiant.sheets.improving import improve
from dicereferee.rules.valiant.sheets.sheet import MOST_POINTS, Sheet, settled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed

_PAID = {"pay": "Paid", "use": "Paid", "stolen": "Stolen", "destroyed": "Destroyed"}


def live(sheet: Sheet, items: Iterable[Item], events: Iterable[Event], notes: list[str]) -> tuple[Upkeep, Sheet]:
    pack, sheet = Pack(items, notes), settled(sheet, notes)
    for event in events:
        if money := money_in(event, pack):
            sheet = (after_paying if event.type in _PAID else after_earning)(sheet, money)
            pack.log.append(f"{_PAID.get(event.type, 'Earned')}: {money}. The purse holds {sheet.purse}.")
        elif event.type == "heal":
            before, sheet = sheet, sheet.healed(event.quantity or 1)
            notes += (
                [] if sheet.max_body_points else [f"{sheet} has no maximum of body points, and so counts as unhurt."]
            )
            regained = counted(sheet.body_points - before.body_points, "body point")
            pack.log.append(f"Healed: {regained}.{sheet.relief(before)}")
        elif event.type == "award":
            sheet = awarded(sheet, event)
            pack.log.append(f"Awarded: {points_in(event)}.")
        elif event.type == "improve":
            sheet, told = improve(sheet, event.name)
            pack.log.append(told)
        else:
            pack.undergo(event)
    return pack.upkeep(), replace(sheet, items=tuple(pack.items()))


def money_in(event: Event, pack: Pack) -> Money | None:
    if event.type in ("earn", "pay"):
        return amount_of(event.amount)
    name, _ = without_count(event.name, 1, [])
    # A sheet may have coins among its items, and what is said to be a kind of item is one.
    is_an_item = event.kind or event.figures or (event.type != "acquire" and pack.has(name))
    if event.type not in ("acquire", *_PAID) or is_an_item:
        return None
    money = coins_in(f"{event.quantity} {name}" if event.quantity else event.name)
    return None if money == NOTHING else money


def points_in(award: Event) -> str:
    points = {"Character Point": award.character_points, "Fate Point": award.fate_points}
    return listed([counted(number, noun) for noun, number in points.items() if number]) or "nothing"


def awarded(sheet: Sheet, award: Event) -> Sheet:
    for name in ("character_points", "fate_points"):
        if more := getattr(award, name):
            if (points := (getattr(sheet, name) or 0) + more) > MOST_POINTS:
                raise Refusal("sheet_full", f"A sheet holds at most {MOST_POINTS:,} points of each kind.")
            sheet = replace(sheet, **{name: points})
    return sheet
