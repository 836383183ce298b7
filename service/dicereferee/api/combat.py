"""Initiative and single attacks."""

from typing import Any, ClassVar

from flask import Response

from dicereferee.api.common import SeededReply
from dicereferee.api.fields import AS_TYPED, LIST_LENGTH, Choice, Count, Flag, Many, Text, Whole, Words
from dicereferee.api.replies import reply, rolled
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import (
    MOST_BODY_POINTS,
    Code,
    CodeText,
    RolledSchema,
    Rolling,
    RollOptions,
    RollSchema,
    actions_field,
    roller_for,
)
from dicereferee.api.shapes import Reply, Shape, nested
from dicereferee.rules import initiative
from dicereferee.rules.attack import Attacker, Defender, strike
from dicereferee.rules.weapons import MOST_WEAR_PIPS, Weapon
from dicereferee.rules.words import spoken

routes = Resource("combat", "Initiative and attacks, one at a time and with nothing stored.")


def modifier_field() -> Whole:
    return Whole(-100, 100, "For range or cover. The difficulty is never under 3.")


class InitiativeEntrySchema(Shape):
    name = Text(required=True)
    acumen = nested(RollSchema, required=True)


class InitiativeToRollSchema(Rolling):
    combatants = Many(nested(InitiativeEntrySchema), least=1, most=LIST_LENGTH, required=True)


class InitiativePlaceSchema(Reply):
    name = Words(required=True)
    roll = nested(RolledSchema, required=True)


class InitiativeSchema(SeededReply):
    order = Many(nested(InitiativePlaceSchema), "First to act first.", required=True)


class WeaponSchema(Shape):
    """A weapon from the catalog by `id`, or any other by its `damage`. Exactly one of the two."""

    builds = Weapon
    exactly_one = ("id", "damage")
    needs: ClassVar = {"adds_strength": ("damage",), "unwieldy": ("damage",)}

    id = Text("An id or a name from the catalog.", pattern=AS_TYPED, examples=["halberd"])
    damage = CodeText()
    adds_strength = Flag("True by default.")
    unwieldy = Flag("Adds 5 to the difficulty.")
    wear_pips = Whole(0, MOST_WEAR_PIPS, "Pips of damage that a dull edge has lost.")


class DamageRollSchema(RollOptions):
    """Points and dice for the damage roll, whose code the rules work out; or the table's `total`, alone."""

    alone = "total"


class AttackerSchema(Shape):
    builds = Attacker
    at_most_one = ("lifting_bonus", "lifting_total")

    attack = nested(RollSchema, required=True)
    actions = actions_field()
    physique = Code("Needed wherever strength counts toward the damage.")
    lifting_bonus = Code("Lifting as the dice above Physique.")
    lifting_total = Code("Lifting as a sheet's total, Physique included.")
    damage = nested(DamageRollSchema)
    weapon = nested(WeaponSchema, "Without one, the damage is strength alone.")


class DefenderSchema(Shape):
    builds = Defender

    dodge = nested(RollSchema)
    actions = actions_field()
    armor = nested(RollSchema, "Rolled to soak the damage. A Fate Point does not double it.")
    body_points = Whole(0, MOST_BODY_POINTS)


class AttackToResolveSchema(Rolling):
    attacker = nested(AttackerSchema, required=True)
    defender = nested(DefenderSchema, required=True)
    difficulty_modifier = modifier_field()


class DifficultyPartSchema(Reply):
    source = Choice(("base", "dodge", "unwieldy", "modifier", "minimum"), required=True)
    points = Count(required=True)


class DiceShareSchema(Reply):
    source = Choice(("skill", "strength", "weapon", "wear", "armor", "fate_point", "actions", "penalty"), required=True)
    dice = Count(required=True)
    pips = Count(required=True)


class WorkingSchema(Reply):
    """Where each point and die came from. A list is empty for a roll not made, or given as a total."""

    difficulty = Many(nested(DifficultyPartSchema), required=True)
    attack = Many(nested(DiceShareSchema), required=True)
    dodge = Many(nested(DiceShareSchema), required=True)
    damage = Many(nested(DiceShareSchema), required=True)
    soak = Many(nested(DiceShareSchema), required=True)


class AttackSchema(SeededReply):
    difficulty = Count(required=True)
    attack = nested(RolledSchema, required=True)
    dodge = nested(RolledSchema)
    hit = Flag(required=True)
    damage = nested(RolledSchema, "Only on a hit.")
    soak = nested(RolledSchema, "Only on a hit against armour.")
    body_points_lost = Count("Never more than the defender had.", required=True)
    body_points = Count("What the defender has left, if you gave their body points.")
    working = nested(WorkingSchema, required=True)


@routes.post(
    "/combat/initiative",
    body=InitiativeToRollSchema(),
    reply=InitiativeSchema,
    errors=(409,),
    example={"combatants": [{"name": "Wenna", "acumen": {"code": "3D+1"}}, {"name": "Ogre", "acumen": {"code": "2D"}}]},
)
def roll_initiative(combatants: tuple[dict[str, Any], ...], **rolling: Any) -> Response:
    """Roll initiative.

    A tie goes to the higher Acumen code, and then to the one listed first.
    """
    roller, seed = roller_for(**rolling)
    acumens = [combatant["acumen"] for combatant in combatants]
    rolls = [initiative.roll_initiative(f"combatants/{n}", acumen, roller) for n, acumen in enumerate(acumens)]
    places = initiative.order([roll.total for roll in rolls], [acumen.code for acumen in acumens])
    order = [{"name": combatants[place]["name"], "roll": rolls[place]} for place in places]
    text = ", ".join(f"{spoken(entry['name'])} {entry['roll'].total}" for entry in order)
    return reply({"order": order, "text": f"Initiative: {text}.", "seed": seed})


@routes.post(
    "/combat/attack",
    body=AttackToResolveSchema(),
    reply=AttackSchema,
    errors=(409,),
    example={
        "attacker": {
            "attack": {"code": "6D+1"},
            "physique": "3D",
            "lifting_bonus": "2D",
            "weapon": {"id": "halberd", "wear_pips": 1},
        },
        "defender": {"dodge": {"code": "3D"}, "armor": {"code": "1D+1"}, "body_points": 30},
    },
)
def resolve_attack(attacker: Attacker, defender: Defender, difficulty_modifier: int = 0, **rolling: Any) -> Response:
    """Resolve an attack.

    Dodge, attack, damage and soak in one call. `working` shows where each die and each point came from.
    """
    roller, seed = roller_for(**rolling)
    return rolled(strike(attacker, defender, difficulty_modifier, roller), seed)
