"""What a caller can say has happened to a sheet."""

from typing import Literal

from dicereferee.rules.valiant.goods.catalog import Kind
from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed

EventType = Literal["use", "stolen", "destroyed", "acquire", "days", "earn", "pay", "heal", "award", "improve"]

OF_AN_ITEM = ("use", "stolen", "destroyed", "acquire")
_TYPES_THAT_TAKE = {
    "amount": ("earn", "pay"),
    "character_points": ("award",),
    "fate_points": ("award",),
    "name": (*OF_AN_ITEM, "days", "improve"),
    "kind": (*OF_AN_ITEM, "days"),
    "edged": (*OF_AN_ITEM, "days"),
    "quantity": (*OF_AN_ITEM, "days", "heal"),
}


class Event(Value, frozen=True):
    type: EventType
    name: str = ""
    quantity: int | None = None
    kind: Kind | None = None
    edged: bool | None = None
    amount: str = ""
    character_points: int = 0
    fate_points: int = 0
    # Any other fields of the item that is acquired. Its own name is blank.
    figures: Item | None = None


def checked(event: Event) -> Event:
    """Refuses a field that this type of event would pass over."""
    idle = [name for name, types in _TYPES_THAT_TAKE.items() if getattr(event, name) and event.type not in types]
    if event.figures and event.type != "acquire":
        idle += [name for name in Item.__struct_fields__ if getattr(event.figures, name) != getattr(Item(""), name)]
    if idle:
        fields = listed([f"`{name}`" for name in idle], "or")
        raise Refusal("field_unused", f"An event of type `{event.type}` takes no {fields}.")
    if event.type in _TYPES_THAT_TAKE["amount"] and not event.amount.strip():
        raise Refusal("unreadable_amount", f"To {event.type}, give an amount, such as 2 gold.")
    return event
