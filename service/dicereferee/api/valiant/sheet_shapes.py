"""Sheets and their parts, as every route that takes or returns one has them."""

from typing import Annotated, get_args

from dicereferee.api.http.fields import AS_TYPED, Choice, Flag, Many, Seconds, Table, Text, Whole, nested
from dicereferee.api.http.shapes import Shape
from dicereferee.api.valiant.roll_shapes import CodeText, DamageCode, difficulty_field
from dicereferee.rules.valiant.goods.catalog import Kind
from dicereferee.rules.valiant.goods.items import MOST_DAYS_UNSHARPENED, MOST_LINES, MOST_OF_AN_ITEM, Item
from dicereferee.rules.valiant.sheets import sheet
from dicereferee.rules.valiant.sheets.sheet import Sheet, Spell
from dicereferee.rules.valiant.skills import ATTRIBUTES
from dicereferee.rules.valiant.spell_failure import Craft
from dicereferee.rules.valiant.weapons import MOST_WEAR_PIPS
from dicereferee.rules.value import about

MOST_CASTING_SECONDS = 7 * 24 * 60 * 60
MOST_CASTING_ROUNDS = 10_000
EFFECT_LENGTH = 500

Notes = Annotated[list[str] | None, about("Where the request is accepted, but is probably not what was meant.")]


def noted(notes: list[str]) -> list[str] | None:
    return list(dict.fromkeys(notes)) or None


def item_name(required: bool = False) -> Text:
    return Text("As it stands on the sheet.", pattern=AS_TYPED, required=required)


def price_field(about: str, required: bool = False) -> Text:
    return Text(about, least=0, pattern=AS_TYPED, example="2 gold 3 silver", required=required)


def casting_seconds_field() -> Seconds:
    return Seconds(MOST_CASTING_SECONDS, "A round is 5 seconds.", required=True)


def casting_rounds_field() -> Whole:
    return Whole(
        0, MOST_CASTING_ROUNDS, "Added to `casting_seconds`, at 5 seconds each. For whole rounds, make that 0."
    )


class KindOfItem(Shape):
    kind = Choice(get_args(Kind), "By default the catalog's, or else `gear`.")
    edged = Flag("By default the catalog's. Only edged weapons wear.")


class ItemSchema(KindOfItem):
    """A line of a sheet. A reply's lines are valid, unchanged, in the next request."""

    builds = Item

    name = item_name(required=True)
    id = Text("The catalog's id. Give it for a thing that goes by another name, such as a named sword.")
    quantity = Whole(0, MOST_OF_AN_ITEM, "By default the count in the name, or else 1. A line of 0 is dropped.")
    days_unsharpened = Whole(0, MOST_DAYS_UNSHARPENED)
    wear_pips = Whole(0, MOST_WEAR_PIPS, "Goes into an attack's weapon as it is.")
    damage = DamageCode("Makes it a weapon. This and the figures below are by default the catalog's.")
    adds_strength = Flag("For a weapon that is not in the catalog, true by default.")
    unwieldy = Flag("Adds 5 to the difficulty.")
    skill = Text("What to roll to hit. For claws and teeth, `fighting`.")
    ammunition = Text("The name of the item that each attack uses up. A thrown weapon uses itself.", pattern=AS_TYPED)
    soak = CodeText("Makes it armour.")
    stowed = Flag("Stowed armour does not soak. A shield is stowed unless this is false.")


class SpellSchema(Shape):
    builds = Spell

    name = Text(required=True)
    casting_seconds = casting_seconds_field()
    difficulty = difficulty_field(required=True)
    kind = Choice(get_args(Craft), "`magic` by default. It names the attribute to roll without a skill.")
    skill = Text()
    damage = CodeText()
    ignores_armor = Flag()
    effect = Text("Announced for the GM when the spell goes off.", most=EFFECT_LENGTH, pattern=AS_TYPED)
    healing = CodeText("Body points that each target regains, up to their maximum.")
    casting_rounds = casting_rounds_field()


AttributesSchema = Shape.from_dict({attribute: CodeText() for attribute in ATTRIBUTES}, name="Attributes")


class SheetFields(Shape):
    """What a sheet, a new combatant and a correction all have."""

    attributes = nested(AttributesSchema, "An attribute is rolled for any of its skills that `skills` lacks.")
    skills = Table(CodeText(), "Each skill's total, attribute included, by its name.", sheet.MOST_SKILLS)
    skill_bonuses = Table(CodeText(), "Skills as the dice above their attribute. Replies give them as totals.")
    strength_damage = CodeText("The GM's own figure, in place of half of Physique and Lifting.")
    max_body_points = Whole(1, sheet.MOST_BODY_POINTS, "Where healing stops. By default the body points at the start.")
    move = Whole(0, sheet.MOST_METERS, "In metres. 10 by default.")
    character_points = Whole(0, sheet.MOST_POINTS)
    fate_points = Whole(0, sheet.MOST_POINTS)
    spells = Many(nested(SpellSchema))
    player = Text("Who plays this combatant. Each name gets a seat.")


def items_field() -> Many:
    return Many(nested(ItemSchema), most=MOST_LINES)


class SheetSchema(SheetFields):
    """A character, kept by the caller. A sheet from any reply is valid, unchanged, wherever a request takes one."""

    builds = Sheet

    name = Text(required=True)
    body_points = Whole(0, sheet.MOST_BODY_POINTS, required=True)
    items = items_field()
    purse = price_field("Typed like a price.")
    notes = Many(Text(most=sheet.NOTE_LENGTH, pattern=AS_TYPED), "Carried along as they are.", most=sheet.MOST_NOTES)
