"""The encounter tracker: setting one up, taking a seat, and following it."""

from functools import partial
from typing import Any

import msgspec
from flask import Response
from msgspec import Raw

from dicereferee.api import encounter_replies as replies
from dicereferee.api import encounter_requests as requests
from dicereferee.api import games, waiting
from dicereferee.api.access import venue
from dicereferee.api.fields import LIST_LENGTH
from dicereferee.api.ids import EXAMPLE_ENCOUNTER_ID
from dicereferee.api.replies import no_content, reply
from dicereferee.api.resource import Resource
from dicereferee.play import encounter
from dicereferee.play.encounter_view import log_view, seat_of
from dicereferee.play.receipts import Attempt
from dicereferee.play.referee import Setup
from dicereferee.play.seats import GM, SPECTATOR
from dicereferee.rules.encounter.log import Entry
from dicereferee.rules.encounter.roster import Recruit
from dicereferee.rules.rolls import WildOne

routes = Resource("encounters", "A whole Project Valiant fight, with the bookkeeping done for you.")

ONE_ENCOUNTER = "/encounters/<encounter_id:encounter_id>"
_FOLLOWING = (
    "get_encounter", "get_log", "declare_actions", "make_attack", "begin_spell", "use_skill", "pass_turn",
    "reroll_initiative", "add_combatants", "remove_combatant", "correct_combatant", "undo_moves", "end_encounter",
    "invite_player", "delete_encounter",
)  # fmt: skip


@routes.post(
    "/encounters",
    body=requests.NewEncounterSchema(),
    reply=replies.CreatedEncounterSchema,
    status=201,
    keyed=True,
    links=games.path_links("encounter", "/encounter", _FOLLOWING),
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
def create_encounter(
    attempt: Attempt,
    combatants: tuple[Recruit, ...],
    wild_one: WildOne = "cancel",
    reroll_initiative: bool = False,
    invite_players: bool = False,
    **options: Any,
) -> Response:
    """Set up a fight.

    Initiative is rolled, and round 1 waits for declarations. The gm's token is enough to run all of it.
    """
    players = {seat_of(one.sheet.player): one.sheet.player for one in combatants if one.sheet.player}
    setup = Setup((), players, **options) if invite_players else Setup(players, (), **options)
    opening = encounter.opening(combatants, wild_one, reroll_initiative, setup.seed)
    view, tokens, invites = games.create(venue().encounter_referee, opening, setup, attempt)
    by_name = {players[seat]: tokens[seat] for seat in setup.seated}
    seated = {GM: tokens[GM], SPECTATOR: tokens[SPECTATOR], "players": by_name}
    return games.created_reply("encounter", view, seated, {players[seat]: invites[seat] for seat in invites})


@routes.post(
    "/encounters/join",
    access="invite",
    keyed=True,
    body=requests.EncounterInvitationSchema(),
    reply=replies.JoinedEncounterSchema,
    example={"encounter_id": EXAMPLE_ENCOUNTER_ID, "invite": "player-3be1a07c55d2.9d41c07be3a2586f10c4d7e92ab3f658"},
)
def join_encounter(encounter_id: str, invite: str, attempt: Attempt) -> Response:
    """Trade an invitation for a player's token."""
    view, token = venue().encounter_referee.join(encounter_id, invite, attempt)
    return reply({"token": token, "encounter": Raw(view)})


@routes.get(ONE_ENCOUNTER, access="token", query=waiting.PollQuery(), reply=replies.EncounterViewSchema)
def get_encounter(encounter_id: str, **polling: Any) -> Response:
    """See the encounter from your seat.

    With `after` and `wait` it is a long poll: the reply comes when the version changes or the time is up.
    """
    return waiting.poll(venue().encounter_referee, encounter_id, **polling)


@routes.get(f"{ONE_ENCOUNTER}/events", **waiting.STREAM)
def stream_encounter(encounter_id: str, token: str, last_event_id: str | None) -> Response:
    """Follow the encounter as server-sent events.

    Each event's data is an EncounterView, and the stream behaves as a melee's does.
    """
    return waiting.stream(venue().encounter_referee, encounter_id, token, last_event_id)


@routes.get(f"{ONE_ENCOUNTER}/log", access="token", query=requests.LogQuery(), reply=replies.LogPageSchema)
def get_log(encounter_id: str, token: str, after: int = 0, limit: int = LIST_LENGTH) -> Response:
    """Read a page of the log."""
    referee = venue().encounter_referee
    game, seat = referee.look(encounter_id, token)
    left = game.state.log_length - after
    lines = referee.history(game, after, min(limit, left))
    entries = log_view(game.state.encounter, [msgspec.json.decode(line, type=Entry) for line in lines], seat)
    return reply({"entries": entries} | ({"next_after": after + limit} if left > limit else {}))


@routes.post(
    f"{ONE_ENCOUNTER}/invites",
    access="token",
    keyed=True,
    body=requests.PlayerToInviteSchema(),
    reply=replies.InvitedPlayerSchema,
    errors=(403,),
    example={"player": "player one", "version": 1},
)
def invite_player(encounter_id: str, token: str, attempt: Attempt, player: str, version: int | None = None) -> Response:
    """Invite a player who came late, or replace a lost token.

    For the gm alone. Any token that the player had stops working.
    """
    check = partial(encounter.check_has_character, player=player)
    view, invite = venue().encounter_referee.reissue(encounter_id, token, version, attempt, seat_of(player), check)
    return reply({"invite": invite, "encounter": Raw(view)})


@routes.delete(ONE_ENCOUNTER, access="token", errors=(403,))
def delete_encounter(encounter_id: str, token: str) -> Response:
    """Delete the encounter.

    For the gm alone.
    """
    venue().encounter_referee.delete(encounter_id, token)
    return no_content()
