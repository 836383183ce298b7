"""The encounter tracker: its routes, and those of its moves."""

from typing import Annotated

import msgspec

from dicereferee.api.games import encounter_requests as requests
from dicereferee.api.games.lifecycle import GameResource, PlayersTokens, add_lifecycle_for_players, create_for_players
from dicereferee.api.games.seat_call import SeatCall
from dicereferee.api.games.shapes import NextAfter, Page, PageSchema
from dicereferee.api.http.replies import Encoded
from dicereferee.api.valiant.sheet_shapes import Notes
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.games.encounter.control import controls
from dicereferee.games.encounter.gm_moves import Leave
from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.games.encounter.player_moves import Pass
from dicereferee.games.encounter.tracker import NewEncounter, Tracker
from dicereferee.games.encounter.view import EncounterView, log_view
from dicereferee.rules.valiant.encounter.log import LogEntry
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Value, about

_ABOUT = "A whole Project Valiant fight, with the bookkeeping done for you."
routes = GameResource(ENCOUNTERS, EncounterView, "/encounters", "encounters", _ABOUT)
EncounterCall = SeatCall[Tracker, EncounterView]


class CreatedEncounter(Value, frozen=True):
    encounter: Annotated[Encoded[EncounterView], about("The gm's view.")]
    tokens: PlayersTokens
    invites: Annotated[
        dict[str, str] | None, about("By the player's name. Each works once, at POST /encounters/join.")
    ] = None
    notes: Notes = None


class Sheets(Value, frozen=True):
    sheets: Annotated[list[Sheet], about("In the order in which they joined. Those who left come last.")]
    combatants: Annotated[list[str], about("For each sheet, the id of the combatant whose it is.")]


class LogPage(Value, frozen=True):
    entries: list[LogEntry]
    next_after: NextAfter = None


_FOLLOWING = (
    "get_encounter", "get_log", "declare_actions", "make_attack", "begin_spell", "use_skill", "pass_turn",
    "reroll_initiative", "add_combatants", "remove_combatant", "correct_combatant", "undo_moves", "end_encounter",
    "invite_player", "delete_encounter",
)  # fmt: skip


@routes.post(
    "/encounters",
    body=requests.NewEncounterSchema,
    status=201,
    keyed=True,
    links=routes.links("/encounter", *_FOLLOWING),
    example={
        "combatants": [
            {
                "name": "Wenna",
                "player": "player one",
                "body_points": 28,
                "character_points": 3,
                "attributes": {"agility": "3D", "physique": "2D+1", "acumen": "3D+1", "magic": "4D"},
                "weapons": [{"id": "quarterstaff"}],
                "spells": [{"name": "Fire Dart", "casting_seconds": 3, "difficulty": 11, "damage": "4D"}],
            },
            {
                "name": "Goblin",
                "count": 3,
                "hidden": True,
                "body_points": 12,
                "attributes": {"agility": "3D", "physique": "2D", "acumen": "2D"},
                "skills": {"melee combat": "4D"},
                "weapons": [{"id": "short_sword"}],
                "armor": "+2",
            },
        ]
    },
)
def create_encounter(setup: NewEncounter, call: EncounterCall) -> CreatedEncounter:
    """Set up a fight.

    Initiative is rolled, and round 1 waits for declarations. The gm's token is enough to run all of it.
    """
    view, tokens, invites = create_for_players(setup, call)
    return CreatedEncounter(view, tokens, invites, msgspec.json.decode(view.json).get("notes"))


add_lifecycle_for_players(routes, "invite_player", "InvitedPlayer", "an EncounterView")


@routes.get(f"{routes.one}/log", access="token", query=PageSchema)
def get_log(page: Page, call: EncounterCall) -> LogPage:
    """Read a page of the log."""
    game, seat = call.look()
    lines, next_after = call.read_log(game, page)
    entries = log_view(game.state.encounter, [msgspec.json.decode(line, type=LogEntry) for line in lines], seat)
    return LogPage(entries, next_after)


@routes.get(f"{routes.one}/sheets", access="token")
def get_sheets(call: EncounterCall) -> Sheets:
    """Take the sheets back, with their wounds, lasting conditions, spent points and used ammunition.

    The gm gets everyone's, a player their own, and the spectator none.
    """
    game, seat = call.look()
    encounter = game.state.encounter
    own = [one for one in (*encounter.combatants.values(), *encounter.leavers) if controls(seat, one)]
    return Sheets([one.as_sheet() for one in taking_turns(own)], [one.id for one in own])


_OF_MOVES = "Moves in an encounter. Each returns the mover's view, with what just happened."
moving = GameResource(ENCOUNTERS, EncounterView, "/encounters", "encounter_moves", _OF_MOVES)

moving.add_move(
    "declare_actions",
    requests.DeclareMoveSchema,
    declarations=[{"combatant": "wenna", "actions": ["cast", "dodge"]}],
    others={"actions": ["attack"], "move_meters": 8},
)
moving.add_move("make_attack", requests.AttackMoveSchema, combatant="goblin_1", target="wenna")
moving.add_move("begin_spell", requests.CastMoveSchema, combatant="wenna", spell="Fire Dart", target="goblin_1")
moving.add_move("use_skill", requests.SkillMoveSchema, combatant="wenna", skill="acrobatics", difficulty=10)
moving.add_move("wait_for_turn", requests.WaitMoveSchema, combatant="wenna", after="goblin_1")
moving.add_move("pass_turn", requests.CombatantMoveSchema, Pass, combatant="wenna")
moving.add_move(
    "reroll_initiative", requests.InitiativeMoveSchema, rolls=[{"combatant": "wenna", "roll": {"total": 14}}]
)
moving.add_move(
    "add_combatants",
    requests.AddMoveSchema,
    combatants=[{"name": "Wolf", "body_points": 15, "attributes": {"agility": "4D", "physique": "3D", "acumen": "3D"}}],
)
moving.add_move("remove_combatant", requests.CombatantMoveSchema, Leave, combatant="goblin_3")
moving.add_move("correct_combatant", requests.CorrectMoveSchema, combatant="wenna", heal=6)
moving.add_move(
    "set_condition", requests.ConditionMoveSchema, combatant="wenna", name="stunned", penalty_dice=1, rounds=2
)
moving.add_move("undo_moves", requests.UndoMoveSchema, moves=1)
moving.add_move("boost_roll", requests.BoostMoveSchema, combatant="wenna", purpose="dodge")
moving.add_move("end_round", requests.EndRoundMoveSchema)
moving.add_move("end_encounter", requests.EndMoveSchema)
