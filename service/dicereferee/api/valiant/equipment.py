"""Equipment upkeep."""

from typing import Annotated, Any, get_args

from marshmallow import ValidationError

from dicereferee.api.http.fields import AS_TYPED, Choice, Flag, Many, Text, Whole, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape, having, where
from dicereferee.rules.valiant.goods.catalog import Kind
from dicereferee.rules.valiant.goods.items import MOST_DAYS_UNSHARPENED, MOST_LINES, MOST_OF_AN_ITEM, Item
from dicereferee.rules.valiant.goods.upkeep import Event, EventType, Upkeep, keep_up
from dicereferee.rules.valiant.weapons import MOST_WEAR_PIPS
from dicereferee.rules.value import Value

routes = Resource("equipment", "What time, use and theft do to an equipment sheet.")

MOST_DAYS = 3650


def item_name(required: bool = False) -> Text:
    return Text("As it stands on the sheet.", pattern=AS_TYPED, required=required)


class KindOfItem(Shape):
    kind = Choice(get_args(Kind), "By default the catalog's, or else `gear`.")
    edged = Flag("By default the catalog's. Only edged weapons wear.")


class ItemSchema(KindOfItem):
    """A line of a sheet. A reply's lines are valid, unchanged, in the next request."""

    name = item_name(required=True)
    id = Text("The catalog's id. Give it for a thing that goes by another name, such as a named sword.")
    quantity = Whole(0, MOST_OF_AN_ITEM, "1 by default. A line of 0 is dropped.")
    days_unsharpened = Whole(0, MOST_DAYS_UNSHARPENED)
    wear_pips = Whole(0, MOST_WEAR_PIPS, "Goes into an attack's weapon as it is.")

    def build(self, loaded: dict[str, Any]) -> Item:
        return Item(**{"quantity": 1, **loaded})


class UpkeepEventSchema(KindOfItem):
    """Days passing, or something happening to the item that `name` names."""

    builds = Event

    type = Choice(get_args(EventType), required=True)
    name = item_name()
    quantity = Whole(1, MOST_OF_AN_ITEM, "For `days`, how many, up to 3,650. By default 1; but for a loss, all.")

    def check(self, loaded: dict[str, Any]) -> None:
        if loaded["type"] != "days" and "name" not in loaded:
            raise ValidationError({"name": ["Name the item: only `days` goes without."]})
        if loaded["type"] == "days" and loaded.get("quantity", 1) > MOST_DAYS:
            raise ValidationError({"quantity": [f"Must be at most {MOST_DAYS} days."]})

    def json_schema(self) -> dict[str, Any]:
        return {
            "if": where(type={"const": "days"}),
            "then": where(quantity={"maximum": MOST_DAYS}),
            "else": having("name"),
        }


class SheetAndEvents(Value, frozen=True):
    items: Annotated[tuple[Item, ...], Many(nested(ItemSchema), most=MOST_LINES)]
    events: Annotated[tuple[Event, ...], Many(nested(UpkeepEventSchema), "In the order they happen.")]


@routes.post(
    "/equipment/upkeep",
    body=SheetAndEvents,
    errors=(409,),
    example={
        "items": [{"name": "Longsword"}, {"name": "whetstone"}, {"name": "rations", "quantity": 10}],
        "events": [{"type": "stolen", "name": "whetstone"}, {"type": "days", "quantity": 14}],
    },
)
def keep_up_equipment(asked: SheetAndEvents) -> Upkeep:
    """Bring a sheet up to date.

    Each day eats one food, and blades wear without a whetstone. Using or losing what is not on the sheet is 409.
    """
    return keep_up(asked.items, asked.events)
