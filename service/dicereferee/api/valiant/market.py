"""The catalog, and bargaining."""

from typing import Annotated, Any, ClassVar

from marshmallow import ValidationError, validates_schema
from msgspec.structs import replace

from dicereferee.api.common import Seed
from dicereferee.api.http.fields import Many, Text, WholeNumber, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape, having, where
from dicereferee.api.valiant import roll_shapes
from dicereferee.api.valiant.roll_shapes import Code, Rolling, RollingSchema, RollOptions, RollSchema
from dicereferee.api.valiant.sheet_shapes import ItemFields, Notes, SheetSchema, item_name, noted, price_field
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.rules.valiant.goods import bargain as bargaining
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.bargain import HELPING_SKILLS, Observed, Visit
from dicereferee.rules.valiant.goods.catalog import CatalogArmor, CatalogGear, CatalogWeapon
from dicereferee.rules.valiant.goods.items import MOST_LINES, MOST_OF_AN_ITEM
from dicereferee.rules.valiant.goods.lines import Wanted
from dicereferee.rules.valiant.goods.wares import Good, by_identity
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.valiant.sheets import shopping
from dicereferee.rules.valiant.sheets.sheet import Sheet, settled
from dicereferee.rules.value import Value, about

routes = Resource("market", "The catalog, and a whole shopping list priced on one roll.")

_SKILLS = ("trading", *HELPING_SKILLS)
_WHOLE_ROLL = RollSchema()
_NOTICE = (
    "The names, figures and prices in this catalog are Open Game Content from D6 Fantasy (WEG 51013), used under "
    "the Open Game License 1.0a. If you pass them on, pass on the licence. Its owners do not endorse this service."
)


class ObservedRollSchema(RollOptions[Observed]):
    """A roll, and who saw it made. Beside a `sheet` it needs no `code` or `total`, and takes the skill from there."""

    at_most_one = ("code", "total")

    code = Code()
    penalty_dice = roll_shapes.penalty_field()
    observed_by = Text("Without a witness, a trading roll is refused and a helping roll is left out.", least=0)

    def build(self, loaded: dict[str, Any]) -> Observed:
        return Observed(observed_by=loaded.pop("observed_by", ""), roll=Roll(**loaded))


class WantedItemSchema(Shape[Wanted]):
    name = item_name(required=True)
    quantity = WholeNumber(1, MOST_OF_AN_ITEM, "By default the count in the name, or else 1.")
    price = price_field("The player's price for one, as typed: 2G 3S, 2gp, 1 crown 4 pennies, 3 swords.")
    gm_price = price_field("The GM's price for one. It overrules the book.")


class OfferedItemSchema(Shape[Wanted]):
    """Something from the sheet. It fetches half the lower of the book's price and a ware's, whatever the roll."""

    name = item_name(required=True)
    quantity = WholeNumber(1, MOST_OF_AN_ITEM, "By default the count in the name, or else 1.")
    gm_price = price_field("What the GM pays for one, in place of that.")


class GoodSchema(ItemFields[Good]):
    """Something that the GM's own merchant sells. It overrules the catalog, and keeps its kind and figures."""

    quantity = WholeNumber(0, MOST_OF_AN_ITEM, "The stock, in single things. By default there is no limit.")
    price = price_field("For one; or, with a count in the name, as in Arrows (20), for that many.", required=True)


GOODS_FIELD = Many(nested(GoodSchema), most=MOST_LINES)
WANTED_FIELD = Many(nested(WantedItemSchema), most=MOST_LINES)
SELLING_FIELD = Many(nested(OfferedItemSchema), most=MOST_LINES)
MERCHANT_FIELD = roll_shapes.difficulty_field("The merchant's. 10 by default.")


class ShoppingList(Rolling, frozen=True):
    trading: Observed
    items: tuple[Wanted, ...] = ()
    selling: tuple[Wanted, ...] = ()
    bluff: Observed | None = None
    charm: Observed | None = None
    persuasion: Observed | None = None
    difficulty: int = bargaining.USUAL_DIFFICULTY
    purse: str = ""
    sheet: Sheet | None = None
    goods: tuple[Good, ...] = ()


class ShoppingListSchema(RollingSchema[ShoppingList]):
    """It has `items` to buy, or a `sheet` and what it is `selling`, or both."""

    needs: ClassVar = {"selling": ("sheet",)}

    items = WANTED_FIELD
    selling = SELLING_FIELD
    trading = nested(ObservedRollSchema, required=True)
    bluff = nested(ObservedRollSchema)
    charm = nested(ObservedRollSchema)
    persuasion = nested(ObservedRollSchema)
    difficulty = MERCHANT_FIELD
    purse = price_field("What the buyer has, typed like a price.")
    sheet = nested(SheetSchema, "The buyer. It pays from its own purse, and gets the goods.")
    goods = GOODS_FIELD

    def check(self, loaded: dict[str, Any]) -> None:
        super().check(loaded)
        if not loaded.keys() & {"items", "selling"}:
            raise ValidationError({"items": ["This field is required."]})

    @validates_schema(pass_original=True)
    def _check_rolls_need_no_sheet(self, loaded: object, sent: dict[str, Any], **_: object) -> None:
        for skill in () if "sheet" in sent else (skill for skill in _SKILLS if skill in sent):
            try:
                _WHOLE_ROLL.check(sent[skill])
            except ValidationError as error:
                raise ValidationError({skill: error.messages}) from None

    def json_schema(self) -> dict[str, Any]:
        alone = where(items={}, **dict.fromkeys(_SKILLS, _WHOLE_ROLL.json_schema())) | {"required": ["items"]}
        with_a_sheet = {"if": having("selling"), "else": having("items")}
        return super().json_schema() | {"if": having("sheet"), "then": with_a_sheet, "else": alone}


class Bargain(bargaining.Bargain, frozen=True, kw_only=True):
    seed: Seed
    sheet: Annotated[Sheet | None, about("If one was sent. If its purse is short, it is as it was.")] = None
    notes: Notes = None


class ContentLicense(Value, frozen=True):
    name: str
    notice: str
    text: str


class Catalog(Value, frozen=True):
    weapons: tuple[CatalogWeapon, ...]
    armor: tuple[CatalogArmor, ...]
    gear: tuple[CatalogGear, ...]
    license: ContentLicense


@routes.get("/catalog", cacheable=True)
def get_catalog() -> Catalog:
    """Fetch the book's weapons, armour and gear."""
    terms = ContentLicense("Open Game License 1.0a", _NOTICE, catalog.LICENSE)
    return Catalog(catalog.WEAPONS, catalog.ARMOR, catalog.GEAR, terms)


@routes.post(
    "/market/bargain",
    body=ShoppingListSchema,
    errors=(409,),
    example={
        "items": [{"name": "Longsword"}, {"name": "torches", "quantity": 5}, {"name": "Goat", "price": "1 crown"}],
        "trading": {"code": "4D", "observed_by": "GM"},
        "purse": "12 gold",
    },
)
def bargain(asked: ShoppingList) -> Bargain:
    """Price a shopping list.

    Names match the catalog whatever their case, punctuation, word order, plural or spelling. A near miss is
    suggested and a price that cannot be read is explained, each in its line's `note`: nothing is guessed.
    """
    rolls = {skill: roll for skill in _SKILLS if (roll := getattr(asked, skill))}
    wares = by_identity(taking_turns(asked.goods))
    visit = Visit(taking_turns(asked.items), asked.difficulty, wares, taking_turns(asked.selling))
    if asked.sheet is None:
        return asked.with_seed(bargaining.strike(bargaining.haggle(rolls, asked.roller), visit, asked.purse), Bargain)
    notes: list[str] = []
    sheet = settled(asked.sheet, notes)
    if asked.purse.strip():
        notes.append("`purse` is left aside, since a sheet pays from its own.")
    haggling, spent = shopping.haggle(sheet, rolls, asked.roller, notes)
    struck, after = shopping.trade(spent, haggling, visit, notes, taking_turns)
    return replace(asked.with_seed(struck, Bargain), sheet=after or sheet, notes=noted(notes))
