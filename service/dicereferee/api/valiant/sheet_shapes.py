"""Sheets and their parts, as every route that takes or returns one has them."""

from typing import Annotated, get_args

from dicereferee.api.http.fields import AS_TYPED, ByName, Choice, Flag, Many, Seconds, Text, WholeNumber, nested
from dicereferee.api.http.shapes import Shape, T, Texts
from dicereferee.api.valiant.roll_shapes import CodeText, DamageCode, difficulty_field, penalty_field
from dicereferee.rules.valiant.goods.catalog import Kind
from dicereferee.rules.valiant.goods.items import MOST_DAYS_UNSHARPENED, MOST_LINES, MOST_OF_AN_ITEM, Item
from dicereferee.rules.valiant.sheets import sheet
from dicereferee.rules.valiant.sheets.sheet import Condition, Sheet, Spell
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


CASTING_SECONDS_FIELD = Seconds(MOST_CASTING_SECONDS, "A round is 5 seconds.", required=True)
CASTING_ROUNDS_FIELD = WholeNumber(
    0, MOST_CASTING_ROUNDS, "Added to `casting_seconds`, at 5 seconds each. For whole rounds, make that 0."
)


class ItemFields(Shape[T]):
    kind = Choice(
        get_args(Kind), "By default the catalog's. Otherwise a potion or a scroll is `supply`, and the rest `gear`."
    )
    edged = Flag("By default the catalog's. Only edged weapons wear.")
    name = item_name(required=True)
    id = Text("The catalog's id. Give it for a thing that goes by another name, such as a named sword.")
    quantity = WholeNumber(0, MOST_OF_AN_ITEM, "By default the count in the name, or else 1. A line of 0 is dropped.")
    days_unsharpened = WholeNumber(0, MOST_DAYS_UNSHARPENED)
    wear_pips = WholeNumber(0, MOST_WEAR_PIPS, "Goes into an attack's weapon as it is.")
    damage = DamageCode("Makes it a weapon. This and the figures below are by default the catalog's.")
    adds_strength = Flag("For a weapon that is not in the catalog, true by default.")
    unwieldy = Flag("Adds 5 to the difficulty.")
    skill = Text("What to roll to hit. For claws and teeth, `fighting`.")
    ammunition = Text("The name of the item that each attack uses up. A thrown weapon uses itself.", pattern=AS_TYPED)
    soak = CodeText("Makes it armour.")
    stowed = Flag("Stowed armour does not soak. A shield is stowed unless this is false.")
    natural = Flag(
        "Claws, teeth or hide: never given, sold or looted. By default, a weapon of `fighting` with no `id`."
    )


class ItemSchema(ItemFields[Item]):
    """A line of a sheet. A reply's lines are valid, unchanged, in the next request."""


class SpellSchema(Shape[Spell]):
    name = Text(required=True)
    casting_seconds = CASTING_SECONDS_FIELD
    difficulty = difficulty_field(required=True)
    kind = Choice(get_args(Craft), "`magic` by default. It names the attribute to roll without a skill.")
    skill = Text()
    damage = CodeText()
    ignores_armor = Flag()
    effect = Text(
        "Announced for the GM when the spell goes off. Other players never see it.",
        most=EFFECT_LENGTH,
        pattern=AS_TYPED,
    )
    healing = CodeText("Body points that each target regains, up to their maximum.")
    casting_rounds = CASTING_ROUNDS_FIELD


AttributesSchema = Texts.from_dict({attribute: CodeText() for attribute in ATTRIBUTES}, name="Attributes")


class SheetFields(Shape[T]):
    """What a sheet, a new combatant and a correction all have."""

    attributes = nested(AttributesSchema, "An attribute is rolled for any of its skills that `skills` lacks.")
    skills = ByName(CodeText(), "Each skill's total, attribute included, by its name.", sheet.MOST_SKILLS)
    skill_bonuses = ByName(CodeText(), "Skills as the dice above their attribute. Replies give them as totals.")
    strength_damage = CodeText("The GM's own figure, in place of half of Physique and Lifting.")
    max_body_points = WholeNumber(
        1, sheet.MOST_BODY_POINTS, "Where healing stops. By default the body points at the start."
    )
    move = WholeNumber(0, sheet.MOST_METERS, "In metres. 10 by default.")
    character_points = WholeNumber(0, sheet.MOST_POINTS)
    fate_points = WholeNumber(0, sheet.MOST_POINTS)
    spells = Many(nested(SpellSchema))
    player = Text("Who plays this combatant. Each name gets a seat.")


ITEMS_FIELD = Many(nested(ItemSchema), most=MOST_LINES)


class LastingConditionSchema(Shape[Condition]):
    """It goes from fight to fight, until it is removed."""

    name = Text(required=True)
    penalty_dice = penalty_field("Taken off every action in a fight.")


PURSE_FIELD = price_field("Typed like a price.")
NOTES_FIELD = Many(Text(most=sheet.NOTE_LENGTH, pattern=AS_TYPED), "Carried along as they are.", most=sheet.MOST_NOTES)
CONDITIONS_FIELD = Many(nested(LastingConditionSchema), most=sheet.MOST_CONDITIONS)


class SheetSchema(SheetFields[Sheet]):
    """A character. A sheet from any reply is valid, unchanged, wherever a request takes one."""

    name = Text(required=True)
    body_points = WholeNumber(0, sheet.MOST_BODY_POINTS, required=True)
    items = ITEMS_FIELD
    purse = PURSE_FIELD
    notes = NOTES_FIELD
    penalty_dice = penalty_field(
        "Taken off every action in a fight, as for a wound. It goes once they are healed in full."
    )
    conditions = CONDITIONS_FIELD
