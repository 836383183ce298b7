"""The encounter's requests."""

from typing import Any, ClassVar, cast, get_args

from dicereferee.api.games.shapes import MoveSchema, NewGameSchema
from dicereferee.api.http.fields import AS_TYPED, LIST_LENGTH, Choice, Flag, Many, Table, Text, Whole, nested
from dicereferee.api.http.shapes import Shape
from dicereferee.api.valiant import roll_shapes
from dicereferee.api.valiant.combat import WeaponSchema, modifier_field
from dicereferee.api.valiant.roll_shapes import CodeText, RollOptions
from dicereferee.api.valiant.spells import casting_seconds_field, failure_face_field
from dicereferee.games.encounter import moves
from dicereferee.games.encounter.tracker import MOST_UNDONE
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant, CombatantMove, Spell
from dicereferee.rules.valiant.encounter.declarations import Declaration
from dicereferee.rules.valiant.encounter.roster import ID_LENGTH, MOST_COMBATANTS, Changes, InitiativeThrow, Recruit
from dicereferee.rules.valiant.skills import ATTRIBUTES
from dicereferee.rules.valiant.spell_failure import Craft
from dicereferee.rules.value import Value

MOST_POINTS = 1000
MOST_METERS = 1000
EFFECT_LENGTH = 500


def _who(about: str = "A combatant's id.", required: bool = True) -> Text:
    return Text(about, required=required)


class ThrowSchema(RollOptions):
    """Points to spend on a roll whose code comes from the sheet, and the table's `faces` or `total`."""

    at_most_one = ("faces", "total")

    penalty_dice = roll_shapes.penalty_field()


AttributesSchema = Shape.from_dict({attribute: CodeText() for attribute in ATTRIBUTES}, name="Attributes")


class CarriedWeaponSchema(WeaponSchema):
    """A weapon from the catalog by `id`, or any other by its `damage`. Exactly one of the two."""

    name = Text("By default the catalog's.")
    skill = Text("What to roll to hit. By default the catalog's, or melee combat.")


class SpellSchema(Shape):
    builds = Spell

    name = Text(required=True)
    casting_seconds = casting_seconds_field()
    difficulty = roll_shapes.difficulty_field(required=True)
    kind = Choice(get_args(Craft), "`magic` by default. It names the attribute to roll without a skill.")
    skill = Text()
    damage = CodeText()
    ignores_armor = Flag()
    effect = Text("Announced for the GM when the spell goes off.", most=EFFECT_LENGTH, pattern=AS_TYPED)


class Sheet(Shape):
    attributes = nested(AttributesSchema, "An attribute is rolled for any of its skills that `skills` lacks.")
    skills = Table(CodeText(), "Each skill's total, attribute included, by its name.")
    weapons = Many(nested(CarriedWeaponSchema), "The first is the one in hand.")
    armor = CodeText()
    max_body_points = Whole(
        1, roll_shapes.MOST_BODY_POINTS, "Where healing stops. By default the body points at the start."
    )
    move = Whole(0, MOST_METERS, "In metres. 10 by default.")
    character_points = Whole(0, MOST_POINTS)
    fate_points = Whole(0, MOST_POINTS)
    penalty_dice = roll_shapes.penalty_field("Taken off every action, as for a wound.")
    spells = Many(nested(SpellSchema))
    hidden = Flag("Keeps this combatant's numbers from players and spectators.")
    player = Text("Who plays this combatant. Each name gets a seat.")


class NewCombatantSchema(Sheet):
    name = Text(required=True)
    id = Text("By default made from the name: Old Hob is old_hob.", most=ID_LENGTH)
    count = Whole(1, MOST_COMBATANTS, "3 makes goblin_1 to goblin_3.")
    body_points = Whole(1, roll_shapes.MOST_BODY_POINTS, required=True)
    initiative = nested(ThrowSchema)

    def build(self, loaded: dict[str, Any]) -> Recruit:
        options = {name: loaded.pop(name) for name in ("count", "initiative") if name in loaded}
        return Recruit(Combatant(**{"id": "", "max_body_points": loaded["body_points"], **loaded}), **options)


def _recruits() -> Many:
    return Many(nested(NewCombatantSchema), least=1, most=MOST_COMBATANTS, required=True)


class NewEncounterSchema(NewGameSchema):
    builds = moves.NewEncounter

    combatants = _recruits()
    wild_one = roll_shapes.wild_one_field()
    reroll_initiative = Flag("Each later round then starts with the gm's `initiative` move.")
    invite_players = Flag("Get an invitation for each player, rather than a token.")


class PlanSchema(Shape):
    builds = Declaration

    actions = Many(
        Choice(action for action in get_args(Action) if action != "move"),
        "Up to five, movement included. `other` is anything that needs no roll.",
        most=LIST_LENGTH,
        required=True,
    )
    move_meters = Whole(0, 6 * MOST_METERS, "Each whole Move costs an action.")


class DeclarationSchema(PlanSchema):
    combatant = _who()
    dodge = nested(ThrowSchema)


class DeclareMoveSchema(MoveSchema):
    builds = moves.Declare

    declarations = Many(nested(DeclarationSchema), most=MOST_COMBATANTS)
    others = nested(PlanSchema, "For everyone else of yours who has yet to declare.")


class CombatantMoveSchema(MoveSchema):
    builds: ClassVar[type[Value]] = CombatantMove

    combatant = _who()


class RolledMove(CombatantMoveSchema):
    roll = nested(ThrowSchema)


class HarmfulMove(RolledMove):
    damage = nested(ThrowSchema)
    soak = nested(ThrowSchema, "Only from the gm, or the target's own player.")


class AttackMoveSchema(HarmfulMove):
    builds = moves.Attack

    target = _who()
    weapon = Text("Its name or id, or `bare hands`. By default the first on the sheet.")
    difficulty_modifier = modifier_field()


class CastMoveSchema(HarmfulMove):
    """`failure_face`, `damage` and `soak` are the table's dice, rolled in advance for when the spell is due."""

    builds = moves.Cast

    spell = Text(required=True)
    target = _who(required=False)
    failure_face = failure_face_field()


class SkillMoveSchema(RolledMove):
    builds = moves.UseSkill

    skill = Text("A skill or an attribute.", required=True)
    difficulty = roll_shapes.difficulty_field()


class InitiativeThrowSchema(Shape):
    builds = InitiativeThrow

    combatant = _who()
    roll = nested(ThrowSchema, required=True)


class InitiativeMoveSchema(MoveSchema):
    builds = moves.RollInitiative

    rolls = Many(nested(InitiativeThrowSchema), "The service rolls for the rest.", most=MOST_COMBATANTS)


class AddMoveSchema(MoveSchema):
    builds = moves.Add

    combatants = _recruits()


class CorrectMoveSchema(CombatantMoveSchema, Sheet):
    """`attributes` and `skills` are merged into the sheet. Any other field replaces what was there."""

    name = Text()
    body_points = Whole(0, roll_shapes.MOST_BODY_POINTS)
    heal = Whole(0, roll_shapes.MOST_BODY_POINTS, "Body points to add, up to the maximum.")
    initiative = Whole(0, roll_shapes.MOST_TOTAL)
    dodge = Whole(0, roll_shapes.MOST_TOTAL, "This round's dodge total.")
    lose_spell = Flag("Breaks off the spell under way.")

    def build(self, loaded: dict[str, Any]) -> moves.Correct:
        loaded.pop("version", None)
        options = {name: loaded.pop(name) for name in ("combatant", "heal", "lose_spell") if name in loaded}
        return moves.Correct(changes=cast(Changes, loaded), **options)


class UndoMoveSchema(MoveSchema):
    builds = moves.Undo

    moves = Whole(1, MOST_UNDONE, "1 by default.")


class EndMoveSchema(MoveSchema):
    builds = moves.End
