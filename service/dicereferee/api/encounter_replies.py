"""The encounter's replies."""

from typing import get_args

from dicereferee.api.common import chat_line
from dicereferee.api.encounter_requests import AttributesSchema, CarriedWeaponSchema, SpellSchema
from dicereferee.api.fields import Choice, Count, Flag, Many, Table, Words
from dicereferee.api.games import GameView
from dicereferee.api.ids import game_id_field
from dicereferee.api.roll_shapes import RolledSchema, wild_one_field
from dicereferee.api.shapes import Reply, nested
from dicereferee.rules.encounter.combatant import Action
from dicereferee.rules.encounter.log import EntryType
from dicereferee.rules.encounter.state import Phase
from dicereferee.rules.spell_timing import Moment

MOVES = ("declare", "attack", "cast", "skill", "pass", "initiative", "add", "leave", "correct", "undo", "end")


class CombatantSchema(Reply):
    """For a hidden combatant, only the gm and its own player get the fields after `player`."""

    id = Words(required=True)
    name = Words(required=True)
    in_fight = Flag("False at 0 body points.", required=True)
    hidden = Flag(required=True)
    player = Words()
    initiative = Count()
    body_points = Count()
    max_body_points = Count()
    character_points = Count()
    fate_points = Count()
    penalty_dice = Count()
    move = Count()
    attributes = nested(AttributesSchema)
    skills = Table(Words(), "Die codes, by skill.", most=None)
    weapons = Many(nested(CarriedWeaponSchema))
    armor = Words()
    spells = Many(nested(SpellSchema))
    declared = Many(Choice(get_args(Action)), "Absent until they have declared.")
    actions_left = Many(Choice(get_args(Action)))
    action_penalty = Count("Dice off each action this round.")
    dodge = Count("The total that holds for this round.")


class DueSchema(Reply):
    """As things stand: it changes if someone falls or leaves."""

    round = Count(required=True)
    when = Choice(get_args(Moment), required=True)
    turns = Count("Other people's turns still to pass.")
    after = Words("Whose turn that will be, once it is known.")
    text = Words('Such as "after 2 more turns".', required=True)


class PendingSpellSchema(Reply):
    caster = Words(required=True)
    spell = Words(required=True)
    target = Words()
    due = nested(DueSchema, required=True)
    success = Flag("For the gm alone.")
    roll = nested(RolledSchema, "For the gm alone.")


class PlayerSchema(Reply):
    name = Words(required=True)
    seated = Flag("Whether they hold a token.", required=True)
    reissues = Count("How often the gm has replaced their token or invitation.")


class LoggedRollSchema(Reply):
    combatant = Words(required=True)
    purpose = Choice(("initiative", "dodge", "attack", "damage", "soak", "casting", "skill"), required=True)
    roll = nested(RolledSchema, required=True)


class LogEntrySchema(Reply):
    number = Count("From 1.", required=True)
    round = Count(required=True)
    type = Choice(get_args(EntryType), required=True)
    combatant = Words()
    text = chat_line()
    rolls = Many(nested(LoggedRollSchema))
    undoes_from = Count("For an undo: the lines from this number on no longer stand.")
    gm_text = Words("For the gm alone: the line with its secrets, if it has any.")
    gm_rolls = Many(nested(LoggedRollSchema), "For the gm alone: the rolls that `rolls` leaves out.")


class EncounterViewSchema(GameView):
    """An encounter as one seat may see it."""

    encounter_id = game_id_field("e")
    phase = Choice(get_args(Phase), required=True)
    round = Count(required=True)
    you = Choice(("gm", "player", "spectator"), required=True)
    player = Words("Your name, if you are a player.")
    allowed_moves = Many(Choice(MOVES), "What you may do now. Each is the last part of its path.", required=True)
    order = Many(Words(), "Every combatant's id, by initiative.", required=True)
    combatants = Many(nested(CombatantSchema), "In that order.", required=True)
    to_declare = Many(Words(), "Who has yet to declare.", required=True)
    turn = Words("Whose turn it is.")
    to_act = Many(Words(), "That combatant, and those whose turns follow this round.", required=True)
    pending_spells = Many(nested(PendingSpellSchema), "In the order cast.", required=True)
    players = Many(nested(PlayerSchema), required=True)
    latest = Many(nested(LogEntrySchema), "What the last move added to the log, with its dice.", required=True)
    log_length = Count(required=True)
    undoable_moves = Count(required=True)
    wild_one = wild_one_field()
    reroll_initiative = Flag(required=True)


class EncounterTokensSchema(Reply):
    """Given once, and stored only as hashes."""

    gm = Words(required=True)
    spectator = Words(required=True)
    players = Table(Words(), "By the player's name.", required=True)


class CreatedEncounterSchema(Reply):
    encounter = nested(EncounterViewSchema, "The gm's view.", required=True)
    tokens = nested(EncounterTokensSchema, required=True)
    invites = Table(Words(), "By the player's name. Each works once, at POST /encounters/join.")


class JoinedEncounterSchema(Reply):
    token = Words(required=True)
    encounter = nested(EncounterViewSchema, required=True)


class InvitedPlayerSchema(Reply):
    invite = Words(required=True)
    encounter = nested(EncounterViewSchema, required=True)


class LogPageSchema(Reply):
    entries = Many(nested(LogEntrySchema), required=True)
    next_after = Count("Send it as `after` for the next page. Absent on the last.")
