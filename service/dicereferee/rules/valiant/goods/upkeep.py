"""What time, use and theft do to an equipment sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.catalog import Kind
from dicereferee.rules.valiant.goods.items import (
    MOST_LINES,
    MOST_OF_AN_ITEM,
    UNSTATED,
    Item,
    completed,
    identity,
    without_count,
)
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, listed, spoken

EventType = Literal["use", "stolen", "destroyed", "acquire", "days", "earn", "pay", "heal", "award"]


class Event(Value, frozen=True):
    type: EventType
    name: str = ""
    quantity: int | None = None
    kind: Kind | None = None
    edged: bool | None = None
    amount: str = ""
    character_points: int = 0
    fate_points: int = 0


class Upkeep(Value, frozen=True):
    items: list[Item]
    hungry_days: Annotated[int, about("Days on which there was no food.")]
    log: list[str]
    text: ChatLine


def keep_up(items: Iterable[Item], events: Iterable[Event], notes: list[str]) -> Upkeep:
    pack = Pack(items, notes)
    for event in events:
        pack.undergo(event)
    return pack.upkeep()


def checked(event: Event) -> Event:
    """Refuses a field that this type of event would pass over."""
    owners: dict[str, tuple[str, ...]] = {
        "amount": ("earn", "pay"),
        "character_points": ("award",),
        "fate_points": ("award",),
    }
    owners |= dict.fromkeys(("name", "kind", "edged"), ("use", "stolen", "destroyed", "acquire", "days"))
    owners["quantity"] = (*owners["name"], "heal")
    if idle := [f"`{name}`" for name, types in owners.items() if getattr(event, name) and event.type not in types]:
        raise Refusal("field_unused", f"An event of type `{event.type}` takes no {listed(idle, 'or')}.")
    if event.type in owners["amount"] and not event.amount.strip():
        raise Refusal("unreadable_amount", f"To {event.type}, give an amount, such as 2 gold.")
    return event


def check_room(lines: int, on_a_line: int) -> None:
    if lines > MOST_LINES or on_a_line > MOST_OF_AN_ITEM:
        detail = f"A sheet holds at most {MOST_LINES} lines, and {MOST_OF_AN_ITEM:,} of an item on a line."
        raise Refusal("sheet_full", detail)


@dataclass(slots=True)
class _Stack:
    """A line of the sheet while the events run. A day changes only the two numbers."""

    item: Item
    identity: str
    quantity: int
    days_unsharpened: int

    @classmethod
    def of(cls, item: Item, notes: list[str]) -> "_Stack":
        item = completed(item, notes)
        return cls(item, identity(item.name), item.quantity, item.days_unsharpened or 0)


class Pack:
    """A sheet's items, while events happen to them."""

    def __init__(self, items: Iterable[Item], notes: list[str]) -> None:
        self._notes = notes
        self.hungry_days = 0
        self.log: list[str] = []
        self._stacks = [self._new_stack(item) for item in items if item.quantity]
        self._drop_empty()
        self._sharpen()

    def items(self) -> list[Item]:
        return [replace(stack.item, quantity=stack.quantity).dulled(stack.days_unsharpened) for stack in self._stacks]

    def upkeep(self) -> Upkeep:
        return Upkeep(self.items(), self.hungry_days, self.log, " ".join(self.log) or "Nothing has changed.")

    @property
    def meals(self) -> int:
        return sum(stack.quantity for stack in self._stacks if stack.item.kind == "food")

    def give_meals(self, meals: int) -> None:
        if meals:
            self._remove([stack for stack in self._stacks if stack.item.kind == "food"], meals)

    def has(self, name: str) -> bool:
        return identity(name) in (stack.identity for stack in self._stacks)

    def undergo(self, event: Event) -> None:
        name, quantity = without_count(event.name, event.quantity or UNSTATED, self._notes)
        event = replace(event, name=name, quantity=None if quantity == UNSTATED else quantity)
        match event.type:
            case "days":
                self._pass_days(event.quantity or 1)
            case "acquire":
                self._acquire(event)
            case "use":
                self._use(event.name, event.quantity or 1)
            case "stolen" | "destroyed":
                owned = self._owned(event.name)
                lost = event.quantity or sum(stack.quantity for stack in owned)
                self._remove(owned, lost)
                self.log.append(f"{event.type.title()}: {_some(lost, owned[0])}.")
            case _:
                raise Refusal("sheet_needed", f"`{event.type}` happens to a character: send a `sheet`, not `items`.")

    def _new_stack(self, item: Item) -> _Stack:
        stack = _Stack.of(item, self._notes)
        if not (stack.item.id or item.kind or stack.item.kind != "gear") and (
            hint := catalog.suggestion(stack.item.name)
        ):
            self.log.append(f"{spoken(item.name)} is not in the catalog, so it counts as gear.{hint}")
        return stack

    def _pass_days(self, days: int) -> None:
        hungry, eaten = days, []
        sharpened = self._has_whetstone()
        for stack in self._stacks:
            if hungry and stack.item.kind == "food":
                meals = min(hungry, stack.quantity)
                hungry, stack.quantity = hungry - meals, stack.quantity - meals
                eaten.append(_some(meals, stack))
            elif not sharpened and stack.item.edged:
                stack.days_unsharpened += days
        self._drop_empty()
        self.hungry_days += hungry
        news = [f"ate {listed(eaten)}"] if eaten else []
        news += [f"{counted(hungry, 'day')} without food"] if hungry else []
        news += ["no whetstone for the blades"] if not sharpened and any(s.item.wears for s in self._stacks) else []
        self.log.append(f"{counted(days, 'day')}: {'; '.join(news)}.")

    def _acquire(self, event: Event) -> None:
        new = self._new_stack(Item(event.name, event.quantity or 1, kind=event.kind, edged=event.edged))
        # More of something keeps the kind that the sheet gives it.
        same = [
            stack
            for stack in self._stacks
            if stack.identity == new.identity
            and event.kind in (None, stack.item.kind)
            and event.edged in (None, stack.item.edged)
        ]
        # A new blade does not join worn ones.
        if joined := next((stack for stack in same if not (stack.item.wears and stack.days_unsharpened)), None):
            joined.quantity += new.quantity
        else:
            new.item = same[0].item if same else new.item
            self._stacks.append(new)
        check_room(len(self._stacks), (joined or new).quantity)
        self.log.append(f"Acquired: {_some(new.quantity, new)}.")
        self._sharpen()

    def _use(self, name: str, quantity: int) -> None:
        owned = self._owned(name)
        kind = owned[0].item.kind
        if kind in ("supply", "food"):
            self._remove(owned, quantity)
        elif kind != "consumable":
            _check_held(owned, quantity)
        outcome = {"supply": "Used up", "food": "Eaten", "consumable": "Used and replaced"}.get(kind or "", "Used")
        self.log.append(f"{outcome}: {_some(quantity, owned[0])}.")

    def _owned(self, name: str) -> list[_Stack]:
        wanted = identity(name)
        if owned := [stack for stack in self._stacks if stack.identity == wanted]:
            return owned
        on_sheet = [stack.item.name for stack in self._stacks]
        near = process.extractOne(name, on_sheet, scorer=fuzz.partial_ratio, processor=str.casefold, score_cutoff=75)
        hint = f" Did you mean {spoken(near[0])}?" if near else ""
        raise Refusal("not_owned", f"{spoken(name)} is not on the sheet at that point, so it is not owned.{hint}")

    def _remove(self, owned: list[_Stack], quantity: int) -> None:
        _check_held(owned, quantity)
        for stack in owned:
            taken = min(quantity, stack.quantity)
            quantity, stack.quantity = quantity - taken, stack.quantity - taken
        self._drop_empty()

    def _drop_empty(self) -> None:
        self._stacks = [stack for stack in self._stacks if stack.quantity]

    def _has_whetstone(self) -> bool:
        return any(stack.item.id == "whetstone" and stack.item.kind != "food" for stack in self._stacks)

    def _sharpen(self) -> None:
        dull = [stack for stack in self._stacks if stack.days_unsharpened and stack.item.wears]
        if dull and self._has_whetstone():
            for stack in dull:
                stack.days_unsharpened = 0
            self.log.append("The whetstone restores every edge.")


def _check_held(owned: list[_Stack], quantity: int) -> None:
    if quantity > (held := sum(stack.quantity for stack in owned)):
        raise Refusal("not_owned", f"The sheet has only {_some(held, owned[0])} at that point, not {quantity}.")


def _some(quantity: int, stack: _Stack) -> str:
    return f"{quantity} x {spoken(stack.item.name)}"
