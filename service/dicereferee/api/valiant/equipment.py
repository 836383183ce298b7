"""Equipment upkeep."""

from typing import Annotated, Any, get_args

from marshmallow import ValidationError
from msgspec.structs import asdict

from dicereferee.api.http.fields import Choice, Many, WholeNumber, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape, having, where
from dicereferee.api.valiant.sheet_shapes import (
    ITEMS_FIELD,
    ItemFields,
    Notes,
    SheetSchema,
    item_name,
    noted,
    price_field,
)
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.rules.valiant.goods import upkeep
from dicereferee.rules.valiant.goods.events import OF_AN_ITEM, Event, EventType, checked
from dicereferee.rules.valiant.goods.items import MOST_OF_AN_ITEM, Item
from dicereferee.rules.valiant.goods.upkeep import keep_up
from dicereferee.rules.valiant.sheets.life import live
from dicereferee.rules.valiant.sheets.sheet import MOST_POINTS, Sheet
from dicereferee.rules.value import Value, about

routes = Resource("equipment", "What time, use and theft do to an equipment sheet.")

MOST_DAYS = 3650
_WITH_A_NAME = (*OF_AN_ITEM, "improve")


class UpkeepEventSchema(ItemFields[Event]):
    """Days passing, or something happening to the item that `name` names. The last five types need a `sheet`.

    `acquire` takes any field of an item. `improve` raises the skill or the attribute that `name` names by a pip.
    """

    type = Choice(get_args(EventType), required=True)
    name = item_name()
    quantity = WholeNumber(
        1, MOST_OF_AN_ITEM, "For `days`, up to 3,650. For `heal`, body points. By default 1; but for a loss, all."
    )
    amount = price_field("For `earn` and `pay`. Typed like a price.")
    character_points = WholeNumber(0, MOST_POINTS, "For `award`.")
    fate_points = WholeNumber(0, MOST_POINTS, "For `award`.")

    def check(self, loaded: dict[str, Any]) -> None:
        if loaded["type"] in _WITH_A_NAME and "name" not in loaded:
            raise ValidationError({"name": ["Name the item, or the skill."]})
        if loaded["type"] == "days" and loaded.get("quantity", 1) > MOST_DAYS:
            raise ValidationError({"quantity": [f"Must be at most {MOST_DAYS} days."]})

    def build(self, loaded: dict[str, Any]) -> Event:
        figures = {name: loaded.pop(name) for name in list(loaded) if name not in Event.__struct_fields__}
        return Event(**loaded, figures=Item("", **figures) if figures else None)

    def json_schema(self) -> dict[str, Any]:
        return {
            "if": where(type={"const": "days"}),
            "then": where(quantity={"maximum": MOST_DAYS}),
            "else": {"if": where(type={"enum": list(_WITH_A_NAME)}), "then": having("name")},
        }


class SheetAndEvents(Value, frozen=True, kw_only=True):
    items: tuple[Item, ...] = ()
    events: tuple[Event, ...]
    sheet: Sheet | None = None


class SheetAndEventsSchema(Shape[SheetAndEvents]):
    """Exactly one of `sheet` and `items`."""

    exactly_one = ("sheet", "items")

    items = ITEMS_FIELD
    events = Many(nested(UpkeepEventSchema), "In the order they happen.", required=True)
    sheet = nested(SheetSchema)


class Upkeep(upkeep.Upkeep, frozen=True):
    sheet: Annotated[Sheet | None, about("If one was sent.")] = None
    notes: Notes = None


@routes.post(
    "/equipment/upkeep",
    body=SheetAndEventsSchema,
    errors=(409,),
    example={
        "items": [{"name": "Longsword"}, {"name": "whetstone"}, {"name": "rations", "quantity": 10}],
        "events": [{"type": "stolen", "name": "whetstone"}, {"type": "days", "quantity": 14}],
    },
)
def keep_up_equipment(asked: SheetAndEvents) -> Upkeep:
    """Bring a sheet up to date.

    Each day eats one food, and blades wear without a whetstone. Using or losing what is not on the sheet is 409.
    With a sheet, money that is named as an item, such as "20 gold", goes to or from its purse.
    """
    notes: list[str] = []
    events = taking_turns(map(checked, asked.events))
    if asked.sheet:
        kept, sheet = live(asked.sheet, taking_turns(asked.sheet.items), events, notes)
    else:
        kept, sheet = keep_up(taking_turns(asked.items), events, notes), None
    return Upkeep(**asdict(kept), sheet=sheet, notes=noted(notes))
