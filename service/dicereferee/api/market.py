"""The catalog, and bargaining."""

from typing import Any, get_args

from flask import Response

from dicereferee.api.common import SeededReply
from dicereferee.api.equipment import ItemSchema, item_name
from dicereferee.api.fields import AS_TYPED, Choice, Count, Flag, Many, Text, Whole, Words
from dicereferee.api.replies import cacheable, rolled
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import RolledSchema, Rolling, RollSchema, difficulty_field, roller_for
from dicereferee.api.shapes import Reply, Shape, nested
from dicereferee.rules import catalog
from dicereferee.rules.bargain import HELPING_SKILLS, USUAL_DIFFICULTY, Observed, PriceSource, Status, Wanted, haggle
from dicereferee.rules.rolls import Roll
from dicereferee.rules.sheet import MOST_LINES, MOST_OF_AN_ITEM

routes = Resource("market", "The catalog, and a whole shopping list priced on one roll.")

_NOTICE = (
    "The names, figures and prices in this catalog are Open Game Content from D6 Fantasy (WEG 51013), used under "
    "the Open Game License 1.0a. If you pass them on, pass on the licence. Its owners do not endorse this service."
)


def _price(about: str) -> Text:
    return Text(about, least=0, pattern=AS_TYPED, examples=["2 gold 3 silver"])


def _observed(observed_by: str = "", **roll: Any) -> Observed:
    return Observed(Roll(**roll), observed_by)


class ObservedRollSchema(RollSchema):
    """A roll, and who saw it made."""

    builds = _observed

    observed_by = Text("Without a witness, a trading roll is refused and a helping roll is left out.", least=0)


class WantedItemSchema(Shape):
    builds = Wanted

    name = item_name(required=True)
    quantity = Whole(1, MOST_OF_AN_ITEM, "1 by default.")
    price = _price("The player's price for one, as typed: 2G 3S, 2gp, 1 crown 4 pennies, 3 swords.")
    gm_price = _price("The GM's price for one. It overrules the book.")


class ShoppingListSchema(Rolling):
    items = Many(nested(WantedItemSchema), most=MOST_LINES, required=True)
    trading = nested(ObservedRollSchema, required=True)
    bluff = nested(ObservedRollSchema)
    charm = nested(ObservedRollSchema)
    persuasion = nested(ObservedRollSchema)
    difficulty = difficulty_field("The merchant's. 10 by default.")
    purse = _price("What the buyer has, typed like a price.")


class MoneySchema(Reply):
    """In the fewest coins: 8 copper are a silver, and 8 silver a gold. Swords are never converted."""

    gold = Count(format="int64", required=True)
    silver = Count(required=True)
    copper = Count(required=True)
    swords = Count(format="int64", required=True)
    in_copper = Count("Everything but the swords.", format="int64", required=True)


class HelpSchema(Reply):
    skill = Choice(HELPING_SKILLS, required=True)
    counted = Flag(required=True)
    modifier = Count(required=True)
    roll = nested(RolledSchema)
    note = Words()


class PricedLineSchema(Reply):
    name = Words(required=True)
    id = Words("The catalog's, if the name is in it.")
    quantity = Count(required=True)
    status = Choice(get_args(Status), "`corrected`: the player's price was not the standard one.", required=True)
    price_source = Choice(get_args(PriceSource))
    standard = nested(MoneySchema, "For one.")
    cost = nested(MoneySchema, "For all, adjusted.")
    note = Words("A correction, a near miss in the catalog, or why a price cannot be read.")


class BargainSchema(SeededReply):
    percent = Count(required=True)
    margin = Count(required=True)
    trading = nested(RolledSchema, required=True)
    help = Many(nested(HelpSchema), required=True)
    lines = Many(nested(PricedLineSchema), required=True)
    total = nested(MoneySchema, "Unpriced lines are outside it.", required=True)
    items = Many(nested(ItemSchema), "What was priced, ready for a sheet.", required=True)
    purse_left = nested(MoneySchema, "If the purse covers the total.")
    short_by = nested(MoneySchema, "If it does not.")
    text = Words("The list as the GM would hand it back, a row a line. Safe in public chat.", required=True)


class CatalogGearSchema(Reply):
    id = Words(required=True)
    name = Words(required=True)
    kind = Choice(get_args(catalog.Kind), required=True)
    price = nested(MoneySchema)


class CatalogArmorSchema(CatalogGearSchema):
    soak = Words(required=True)
    shield = Flag("A GM who counts a shield adds it to the armour's code.", required=True)


class CatalogWeaponSchema(CatalogGearSchema):
    damage = Words(required=True)
    adds_strength = Flag(required=True)
    unwieldy = Flag(required=True)
    edged = Flag(required=True)
    skill = Words("What an encounter rolls to attack with it.", required=True)


class ContentLicenseSchema(Reply):
    name = Words(required=True)
    notice = Words(required=True)
    text = Words(required=True)


class CatalogSchema(Reply):
    weapons = Many(nested(CatalogWeaponSchema), required=True)
    armor = Many(nested(CatalogArmorSchema), required=True)
    gear = Many(nested(CatalogGearSchema), required=True)
    license = nested(ContentLicenseSchema, required=True)


@routes.get("/catalog", reply=CatalogSchema, cacheable=True)
def get_catalog() -> Response:
    """Fetch the book's weapons, armour and gear."""
    terms = {"name": "Open Game License 1.0a", "notice": _NOTICE, "text": catalog.LICENSE}
    return cacheable({"weapons": catalog.WEAPONS, "armor": catalog.ARMOR, "gear": catalog.GEAR, "license": terms})


@routes.post(
    "/market/bargain",
    body=ShoppingListSchema(),
    reply=BargainSchema,
    errors=(409,),
    example={
        "items": [{"name": "Longsword"}, {"name": "torches", "quantity": 5}, {"name": "Goat", "price": "1 crown"}],
        "trading": {"code": "4D", "observed_by": "GM"},
        "purse": "12 gold",
    },
)
def bargain(
    items: tuple[Wanted, ...], trading: Observed, difficulty: int = USUAL_DIFFICULTY, purse: str = "", **rest: Any
) -> Response:
    """Price a shopping list.

    Names match the catalog whatever their case, punctuation, word order, plural or spelling. A near miss is
    suggested and a price that cannot be read is explained, each in its line's `note`: nothing is guessed.
    """
    helping = {skill: rest.pop(skill) for skill in HELPING_SKILLS if skill in rest}
    roller, seed = roller_for(**rest)
    return rolled(haggle(items, trading, helping, difficulty, purse, roller), seed)
