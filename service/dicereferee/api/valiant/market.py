"""The catalog, and bargaining."""

from typing import Annotated, Any

from dicereferee.api.common import Seed
from dicereferee.api.http.fields import AS_TYPED, Many, Text, Whole, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.api.valiant.equipment import item_name
from dicereferee.api.valiant.roll_shapes import Rolling, RollSchema, difficulty_field
from dicereferee.rules.valiant.goods import bargain as bargaining
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.valiant.goods.bargain import HELPING_SKILLS, USUAL_DIFFICULTY, Observed, Wanted, haggle
from dicereferee.rules.valiant.goods.catalog import CatalogArmor, CatalogGear, CatalogWeapon
from dicereferee.rules.valiant.goods.items import MOST_LINES, MOST_OF_AN_ITEM
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.value import Value

routes = Resource("market", "The catalog, and a whole shopping list priced on one roll.")

_NOTICE = (
    "The names, figures and prices in this catalog are Open Game Content from D6 Fantasy (WEG 51013), used under "
    "the Open Game License 1.0a. If you pass them on, pass on the licence. Its owners do not endorse this service."
)


def _price(about: str) -> Text:
    return Text(about, least=0, pattern=AS_TYPED, example="2 gold 3 silver")


class ObservedRollSchema(RollSchema):
    """A roll, and who saw it made."""

    observed_by = Text("Without a witness, a trading roll is refused and a helping roll is left out.", least=0)

    def build(self, loaded: dict[str, Any]) -> Observed:
        return Observed(observed_by=loaded.pop("observed_by", ""), roll=Roll(**loaded))


class WantedItemSchema(Shape):
    builds = Wanted

    name = item_name(required=True)
    quantity = Whole(1, MOST_OF_AN_ITEM, "1 by default.")
    price = _price("The player's price for one, as typed: 2G 3S, 2gp, 1 crown 4 pennies, 3 swords.")
    gm_price = _price("The GM's price for one. It overrules the book.")


class ShoppingList(Rolling, frozen=True):
    items: Annotated[tuple[Wanted, ...], Many(nested(WantedItemSchema), most=MOST_LINES)]
    trading: Annotated[Observed, nested(ObservedRollSchema)]
    bluff: Annotated[Observed | None, nested(ObservedRollSchema)] = None
    charm: Annotated[Observed | None, nested(ObservedRollSchema)] = None
    persuasion: Annotated[Observed | None, nested(ObservedRollSchema)] = None
    difficulty: Annotated[int, difficulty_field("The merchant's. 10 by default.")] = USUAL_DIFFICULTY
    purse: Annotated[str, _price("What the buyer has, typed like a price.")] = ""


class Bargain(bargaining.Bargain, frozen=True, kw_only=True):
    seed: Seed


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
    body=ShoppingList,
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
    helping = {skill: roll for skill in HELPING_SKILLS if (roll := getattr(asked, skill))}
    struck = haggle(asked.items, asked.trading, helping, asked.difficulty, asked.purse, asked.roller)
    return asked.with_seed(struck, Bargain)
