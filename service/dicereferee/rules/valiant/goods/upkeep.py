"""What time, use and theft do to an equipment sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.events import Event
from dicereferee.rules.valiant.goods.items import (
    UNSTATED,
    Item,
    check_room,
    completed,
    figures_named,
    identity,
    sameness,
    without_count,
)
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, listed, spoken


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

    def line(self) -> Item:
        return replace(self.item, quantity=self.quantity).dulled(self.days_unsharpened)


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
        return [stack.line() for stack in self._stacks]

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

    def without_count(self, name: str, quantity: int, notes: list[str]) -> tuple[str, int]:
        """A number in the name of a line, as in "7 league boots", is no count."""
        return (name, quantity) if self.has(name) else without_count(name, quantity, notes)

    def part_with(self, name: str, quantity: int) -> list[Item]:
        """Takes things off the sheet to be given or sold, with their wear and figures."""
        owned = self._owned(name)
        if not (loose := [stack for stack in owned if not stack.item.is_natural]):
            raise Refusal("natural", f"{spoken(owned[0].item.name)} is part of the body, and cannot be given or sold.")
        # Of two things that are one in the catalog, the one that was named goes first.
        loose.sort(key=lambda stack: stack.item.name.casefold() != name.casefold())
        before = [stack.line() for stack in loose]
        self._remove(loose, quantity)
        gone = (replace(was, quantity=was.quantity - stack.quantity) for was, stack in zip(before, loose, strict=True))
        return [item for item in gone if item.quantity]

    def undergo(self, event: Event) -> None:
        name, quantity = self.without_count(event.name, event.quantity or UNSTATED, self._notes)
        # A line from another sheet has been read already, and a number that is still in its name is part of that.
        name = event.name if event.kind and event.edged is not None and event.quantity else name
        event = replace(event, name=name, quantity=None if quantity == UNSTATED else quantity)
        match event.type:
            case "days":
                self.pass_days(event.quantity or 1)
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

    def pass_days(self, days: int, has_board: bool = False) -> None:
        hungry, eaten = 0 if has_board else days, []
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
        line = replace(event.figures or Item(""), name=event.name, quantity=event.quantity or 1)
        new = self._new_stack(replace(line, kind=event.kind, edged=event.edged))
        # More of something keeps the kind that the sheet gives it.
        same = [
            stack
            for stack in self._stacks
            if stack.identity == new.identity
            and event.kind in (None, stack.item.kind)
            and event.edged in (None, stack.item.edged)
        ]
        if event.figures:
            same, fitting = [], [stack for stack in same if sameness(stack.line()) == sameness(new.item)]
        else:
            if new.item.id or new.item.figures:
                same = [stack for stack in same if stack.item.figures == new.item.figures]
            elif same:
                # A name that is not in the catalog, and has no figures in it, means what the sheet has under it.
                same = _of_one_sort(same, event.name)
            # A new blade does not join worn ones.
            fitting = [stack for stack in same if not (stack.item.wears and stack.days_unsharpened)]
        if joined := next(iter(fitting), None):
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
        self.log.append(f"{outcome}: {_some(quantity, owned[0])}, with {sum(stack.quantity for stack in owned)} left.")

    def _owned(self, name: str) -> list[_Stack]:
        wanted = identity(name)
        if owned := [stack for stack in self._stacks if stack.identity == wanted]:
            return _of_one_sort(owned, name)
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


def _of_one_sort(owned: list[_Stack], name: str) -> list[_Stack]:
    """A magic sword never goes in place of a plain one."""
    sorts = {stack.item.figures: stack.item for stack in owned}
    if len(sorts) == 1:
        return owned
    # "Long sword +1" may have other figures than the one in its name.
    wanted = figures_named(name)
    with_those = [one for one, item in sorts.items() if wanted and wanted <= figures_named(item.name_in_full)]
    if len(fitting := [wanted] if wanted in sorts else with_those) != 1:
        choices = listed([spoken(item.name_in_full) for item in sorts.values()], "or")
        raise Refusal("which_item", f"{spoken(name)} could be {choices}: name one with its figures.")
    return [stack for stack in owned if stack.item.figures == fitting[0]]


def _check_held(owned: list[_Stack], quantity: int) -> None:
    if quantity > (held := sum(stack.quantity for stack in owned)):
        raise Refusal("not_owned", f"The sheet has only {_some(held, owned[0])} at that point, not {quantity}.")


def _some(quantity: int, stack: _Stack) -> str:
    return f"{quantity} x {spoken(stack.item.name)}"
