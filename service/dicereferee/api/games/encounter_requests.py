"""The encounter's requests."""

from typing import Any, cast, get_args

from marshmallow import ValidationError
from msgspec.structs import replace

from dicereferee.api.games.shapes import MoveSchema, NewGameSchema, TokenHashesSchema
from dicereferee.api.http.fields import LIST_LENGTH, Choice, Flag, Many, Text, WholeNumber, nested
from dicereferee.api.http.shapes import Shape, T, having
from dicereferee.api.valiant import roll_shapes
from dicereferee.api.valiant.combat import MODIFIER_FIELD, WeaponSchema
from dicereferee.api.valiant.roll_shapes import ThrowSchema
from dicereferee.api.valiant.sheet_shapes import (
    CONDITIONS_FIELD,
    ITEMS_FIELD,
    NOTES_FIELD,
    PURSE_FIELD,
    SheetFields,
    SheetSchema,
)
from dicereferee.api.valiant.spells import FAILURE_FACE_FIELD
from dicereferee.games.encounter import gm_moves, player_moves
from dicereferee.games.encounter.boost import Boost, Purpose
from dicereferee.games.encounter.tracker import MOST_UNDONE, TABLE_DICE, NewEncounter, TableDice
from dicereferee.games.encounter.undo import Undo
from dicereferee.rules.people import ID_LENGTH
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant, CombatantMove
from dicereferee.rules.valiant.encounter.declarations import Declaration
from dicereferee.rules.valiant.encounter.roster import MOST_COMBATANTS, Changes, InitiativeThrow, Recruit
from dicereferee.rules.valiant.sheets.sheet import MOST_BODY_POINTS, MOST_METERS, Sheet


def _who(about: str = "A combatant's id.", required: bool = True) -> Text:
    return Text(about, required=required)


class CarriedWeaponSchema(WeaponSchema):
    """A weapon from the catalog by `id`, or any other by its `damage`. Exactly one of the two."""

    name = Text("By default the catalog's.")
    skill = Text("What to roll to hit. By default the catalog's, or melee combat.")


class CombatantFields(SheetFields[T]):
    weapons = Many(nested(CarriedWeaponSchema), "The first is the one in hand.")
    armor = roll_shapes.Armor()
    penalty_dice = roll_shapes.penalty_field("Taken off every action, as for a wound.")
    hidden = Flag("Keeps this combatant's numbers from players and spectators.")
    unseen = Flag("Keeps this combatant from them altogether, until it is revealed, attacks or casts.")
    side = Text("Combatants with the same side are allies.")
    group = Text("Combatants with the same group share one initiative roll.")


class NewCombatantSchema(CombatantFields[Recruit]):
    """A `sheet`, or else `name`, `body_points` and the rest. A field beside a sheet replaces the sheet's own."""

    name = Text()
    id = Text("By default made from the name: Old Hob is old_hob.", most=ID_LENGTH)
    count = WholeNumber(1, MOST_COMBATANTS, "3 makes goblin_1 to goblin_3.")
    body_points = WholeNumber(1, MOST_BODY_POINTS)
    initiative = nested(ThrowSchema)
    sheet = nested(SheetSchema, "Its items give the weapons and the armour.")

    def check(self, loaded: dict[str, Any]) -> None:
        if "sheet" not in loaded and (absent := [name for name in ("name", "body_points") if name not in loaded]):
            raise ValidationError({name: ["This field is required."] for name in absent})

    def json_schema(self) -> dict[str, Any]:
        return {"if": having("sheet"), "else": having("name", "body_points")}

    def build(self, loaded: dict[str, Any]) -> Recruit:
        options = {name: loaded.pop(name) for name in ("count", "initiative") if name in loaded}
        own = {name: loaded.pop(name) for name in Sheet.__struct_fields__ if name in loaded}
        sheet = replace(loaded.pop("sheet"), **own) if "sheet" in loaded else Sheet(**own)
        return Recruit(replace(Combatant.of(sheet), **loaded), **options)


_RECRUITS = Many(nested(NewCombatantSchema), least=1, most=MOST_COMBATANTS, required=True)


class NewEncounterSchema(NewGameSchema[NewEncounter]):
    combatants = _RECRUITS
    wild_one = roll_shapes.WILD_ONE_FIELD
    reroll_initiative = Flag("Each later round then starts with the gm's `initiative` move.")
    table_dice = Choice(get_args(TableDice), f"{TABLE_DICE} By default only the gm.")
    invite_players = Flag("Get an invitation for each player, rather than a token.")
    token_hashes = nested(TokenHashesSchema)


class PlanSchema(Shape[Declaration]):
    actions = Many(
        Choice(action for action in get_args(Action) if action != "move"),
        "Up to five, movement included. `other` is anything that needs no roll.",
        most=LIST_LENGTH,
        required=True,
    )
    move_meters = WholeNumber(0, 6 * MOST_METERS, "Each whole Move costs an action.")


class DeclarationSchema(PlanSchema):
    combatant = _who()
    dodge = nested(ThrowSchema)


class DeclareMoveSchema(MoveSchema[player_moves.Declare]):
    declarations = Many(nested(DeclarationSchema), most=MOST_COMBATANTS)
    others = nested(PlanSchema, "For everyone else of yours who has yet to declare.")


class ByCombatant(MoveSchema[T]):
    combatant = _who()


class CombatantMoveSchema(ByCombatant[CombatantMove]):
    pass


class RolledMove(ByCombatant[T]):
    roll = nested(ThrowSchema)


class HarmfulMove(RolledMove[T]):
    damage = nested(ThrowSchema)
    soak = nested(ThrowSchema, "Only from the gm, or the target's own player.")


class AttackMoveSchema(HarmfulMove[player_moves.Attack]):
    target = _who()
    weapon = Text("Its name or id, or `bare hands`. By default the first on the sheet.")
    difficulty_modifier = MODIFIER_FIELD


class CastMoveSchema(HarmfulMove[player_moves.Cast]):
    """`failure_face`, `damage` and `soak` are the table's dice, rolled in advance for when the spell is due."""

    spell = Text(required=True)
    target = _who(required=False)
    targets = Many(Text(), "For a spell with several. Damage is rolled once, and `soak` is the first target's.")
    failure_face = FAILURE_FACE_FIELD


class SkillMoveSchema(RolledMove[player_moves.UseSkill]):
    skill = Text("A skill or an attribute.", required=True)
    difficulty = roll_shapes.difficulty_field()


class WaitMoveSchema(ByCombatant[player_moves.Wait]):
    after = _who("Whose turn to wait for. By default everyone's.", required=False)


class ConditionMoveSchema(ByCombatant[gm_moves.SetCondition]):
    """A condition of the same name is replaced."""

    name = Text("As in: Wenna is stunned.", required=True)
    penalty_dice = roll_shapes.penalty_field("Taken off every action while it lasts.")
    rounds = WholeNumber(
        1, 1000, "It ends just before this turn has come round so often. By default it lasts until removed."
    )
    remove = Flag()


class InitiativeThrowSchema(Shape[InitiativeThrow]):
    combatant = _who()
    roll = nested(ThrowSchema, required=True)


class InitiativeMoveSchema(MoveSchema[gm_moves.RollInitiative]):
    rolls = Many(nested(InitiativeThrowSchema), "The service rolls for the rest.", most=MOST_COMBATANTS)


class AddMoveSchema(MoveSchema[gm_moves.Add]):
    combatants = _RECRUITS


class CorrectMoveSchema(ByCombatant[gm_moves.Correct], CombatantFields[gm_moves.Correct]):
    """`attributes`, `skills` and `skill_bonuses` are merged into the sheet. Any other field replaces what was there."""

    name = Text()
    body_points = WholeNumber(0, MOST_BODY_POINTS)
    heal = WholeNumber(0, MOST_BODY_POINTS, "Body points to add, up to the maximum.")
    initiative = WholeNumber(0, roll_shapes.MOST_TOTAL)
    dodge = WholeNumber(0, roll_shapes.MOST_TOTAL, "This round's dodge total.")
    items = ITEMS_FIELD
    purse = PURSE_FIELD
    notes = NOTES_FIELD
    conditions = CONDITIONS_FIELD
    lose_spell = Flag("Breaks off the spell under way.")

    def build(self, loaded: dict[str, Any]) -> gm_moves.Correct:
        options = {name: loaded.pop(name) for name in ("combatant", "heal", "lose_spell") if name in loaded}
        return gm_moves.Correct(changes=cast(Changes, loaded), **options)


class UndoMoveSchema(MoveSchema[Undo]):
    moves = WholeNumber(1, MOST_UNDONE, "1 by default.")


class BoostMoveSchema(MoveSchema[Boost]):
    """One of the view's `boostable`."""

    combatant = Text("Whose roll it was.", required=True)
    purpose = Choice(get_args(Purpose), required=True)


class EndMoveSchema(MoveSchema[gm_moves.End]):
    pass


class EndRoundMoveSchema(MoveSchema[gm_moves.EndRound]):
    pass
