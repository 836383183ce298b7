"""The bluffing melee's routes."""

from functools import partial
from typing import Any

from flask import Response
from msgspec import Raw

from dicereferee.api import games, waiting
from dicereferee.api import melee_schemas as schemas
from dicereferee.api.access import venue
from dicereferee.api.common import seeded
from dicereferee.api.ids import EXAMPLE_MELEE_ID
from dicereferee.api.replies import no_content, reply, rolled
from dicereferee.api.resource import Resource
from dicereferee.play.melee import check_not_a_bot
from dicereferee.play.receipts import Attempt
from dicereferee.play.referee import Rule, Setup
from dicereferee.rules import bluff
from dicereferee.rules.bluff import Answer, HouseRules, Side
from dicereferee.rules.dice import Pool
from dicereferee.rules.melee import Fighter, Melee, begin
from dicereferee.rules.sets import Set
from dicereferee.rules.words import listed

routes = Resource("melee", "The bluffing melee, whose hidden dice the server holds.")

BY_THE_BOOK = HouseRules()
ONE_MELEE = "/melee/<melee_id:melee_id>"
_MOVES = ("declare_claim", "respond_to_claim", "concede_melee")
_READS = ("get_melee", "list_rounds", "get_advice", "reissue_melee_seat", "delete_melee")


def _body_link(operation: str, body: dict[str, str]) -> dict[str, Any]:
    # An object is a valid `requestBody`, but OpenAPI Generator refuses the whole document for one.
    about = f"Send {listed([f'`{name}`' for name in body])} from this reply in the body."
    return {"operationId": operation, "description": about, "x-requestBody": body}


def _links(view: str) -> dict[str, Any]:
    seen = {name: f"$response.body#{view}/{name}" for name in ("melee_id", "version")}
    return {name: _body_link(name, seen) for name in _MOVES} | games.path_links("melee", view, _READS)


_FROM_VIEW = _links("")
_INVITATION = {"melee_id": "$response.body#/melee/melee_id", "invite": "$response.body#/invites/second"}
_TO_JOIN = {"join_melee": _body_link("join_melee", _INVITATION)}
_A_MOVE: dict[str, Any] = {
    "access": "token",
    "keyed": True,
    "reply": schemas.MeleeViewSchema,
    "errors": (403,),
    "links": _FROM_VIEW,
}


@routes.post(
    "/melee",
    body=schemas.NewMeleeSchema(),
    reply=schemas.CreatedMeleeSchema,
    status=201,
    keyed=True,
    links=_links("/melee") | _TO_JOIN,
    example={
        "first": {"name": "Sigrun", "fighting": 5, "hit_points": 6},
        "second": {"name": "Bandit", "fighting": 4, "hit_points": 4},
    },
)
def create_melee(
    attempt: Attempt,
    first: dict[str, Any],
    second: dict[str, Any],
    house_rules: HouseRules = BY_THE_BOOK,
    max_rounds: int | None = None,
    advice: bool = True,
    **options: Any,
) -> Response:
    """Start a melee.

    `first` attacks in round 1, whose dice are already rolled. Hand each seat its token or its invitation, and
    keep the gm's token. A bot moves at once, so a melee of two bots comes back finished.
    """
    fighters = {"first": first, "second": second}
    invited = [side for side, fighter in fighters.items() if fighter.pop("invite", False)]
    seated = [side for side, fighter in fighters.items() if side not in invited and "bot" not in fighter]
    setup, melees = Setup(seated, invited, **options), venue().melees
    melee = begin(Fighter(**first), Fighter(**second), house_rules, max_rounds, melees.dice(setup.seed), advice)
    made = games.create(venue().melee_referee, melees.opening(melee, setup.seed), setup, attempt)
    return games.created_reply("melee", made.view, made.tokens, made.invites)


@routes.post(
    "/melee/join",
    access="invite",
    keyed=True,
    body=schemas.MeleeInvitationSchema(),
    reply=schemas.JoinedMeleeSchema,
    links=_links("/melee"),
    example={"melee_id": EXAMPLE_MELEE_ID, "invite": "second.9d41c07be3a2586f10c4d7e92ab3f658"},
)
def join_melee(melee_id: str, invite: str, attempt: Attempt) -> Response:
    """Trade an invitation for a seat's token.

    An invitation works once. Send an Idempotency-Key, or a lost reply loses the token with it.
    """
    view, token = venue().melee_referee.join(melee_id, invite, attempt)
    return reply({"token": token, "melee": Raw(view)})


@routes.get(ONE_MELEE, access="token", query=waiting.PollQuery(), reply=schemas.MeleeViewSchema, links=_FROM_VIEW)
def get_melee(melee_id: str, **polling: Any) -> Response:
    """See the melee from your seat.

    With `after` and `wait` it is a long poll: the reply comes when the version changes or the time is up.
    """
    return waiting.poll(venue().melee_referee, melee_id, **polling)


@routes.get(f"{ONE_MELEE}/events", **waiting.STREAM)
def stream_melee(melee_id: str, token: str, last_event_id: str | None) -> Response:
    """Follow the melee as server-sent events.

    Each event's data is a MeleeView and its id the version, starting with the current one. The stream ends
    with the melee, or after five minutes: then reconnect with Last-Event-ID.
    """
    return waiting.stream(venue().melee_referee, melee_id, token, last_event_id)


@routes.post(
    "/melee/declare",
    body=schemas.ClaimMoveSchema(),
    example={"melee_id": EXAMPLE_MELEE_ID, "version": 1, "claim": {"count": 3, "face": 6}},
    **_A_MOVE,
)
def declare_claim(claim: Set, **move: Any) -> Response:
    """Claim a set.

    The attacker's move. The claim may be a lie.
    """
    return _move(partial(venue().melees.declare, claim=claim), **move)


@routes.post(
    "/melee/respond",
    body=schemas.ResponseMoveSchema(),
    example={"melee_id": EXAMPLE_MELEE_ID, "version": 2, "response": "challenge"},
    **_A_MOVE,
)
def respond_to_claim(response: Answer, **move: Any) -> Response:
    """Accept or challenge the claim.

    The defender's move. It finishes the round, which the reply shows as `last_round`, and rolls for the next.
    """
    return _move(partial(venue().melees.respond, response=response), **move)


@routes.post(
    "/melee/concede",
    body=schemas.MeleeMoveSchema(),
    example={"melee_id": EXAMPLE_MELEE_ID, "version": 3},
    **_A_MOVE,
)
def concede_melee(**move: Any) -> Response:
    """Give up.

    Either fighter may, at any point. It reveals nothing.
    """
    return _move(venue().melees.concede, **move)


@routes.get(f"{ONE_MELEE}/rounds", access="token", reply=schemas.RoundsSchema)
def list_rounds(melee_id: str, token: str) -> Response:
    """List the finished rounds."""
    referee = venue().melee_referee
    game, _ = referee.look(melee_id, token)
    return reply({"rounds": [Raw(entry) for entry in referee.history(game, 0, game.state.round)]})


@routes.get(f"{ONE_MELEE}/advice", access="token", reply=schemas.AdviceSchema, errors=(403, 409))
def get_advice(melee_id: str, token: str) -> Response:
    """Ask what the solved round would do.

    For the seat whose move it is. It is worked out from that seat's view alone.
    """
    return reply(venue().melees.advise(*venue().melee_referee.look(melee_id, token)))


@routes.post(
    f"{ONE_MELEE}/invites",
    access="token",
    keyed=True,
    body=schemas.SeatToReissueSchema(),
    reply=schemas.ReissuedMeleeSeatSchema,
    errors=(403,),
    example={"seat": "second", "version": 2},
)
def reissue_melee_seat(melee_id: str, token: str, attempt: Attempt, seat: Side, version: int | None = None) -> Response:
    """Replace a lost token with a new invitation.

    For the gm alone. The old token and its streams stop working, and every seat sees `reissues` rise.
    """
    check = partial(check_not_a_bot, side=seat)
    view, invite = venue().melee_referee.reissue(melee_id, token, version, attempt, seat, check)
    return reply({"invite": invite, "melee": Raw(view)})


@routes.delete(ONE_MELEE, access="token", errors=(403,))
def delete_melee(melee_id: str, token: str) -> Response:
    """Delete the melee.

    For the gm alone.
    """
    venue().melee_referee.delete(melee_id, token)
    return no_content()


@routes.post(
    "/melee/resolve",
    body=schemas.RoundToResolveSchema(),
    reply=schemas.ResolvedRoundSchema,
    errors=(409,),
    example={
        "attacker": {"faces": [1, 2, 2, 4, 6]},
        "claim": {"count": 4, "face": 6},
        "response": "challenge",
        "defender": {"dice": 4},
    },
)
def resolve_round(
    attacker: dict[str, Any],
    claim: Set,
    response: Answer,
    defender: Pool,
    house_rules: HouseRules = BY_THE_BOOK,
    seed: str | None = None,
) -> Response:
    """Resolve one round played at a real table.

    Nothing is stored.
    """
    dice, seed = seeded(seed)
    return rolled(bluff.resolve(attacker["faces"], claim, response, defender, house_rules, dice), seed)


def _move(rule: Rule[Melee], melee_id: str, token: str, attempt: Attempt, version: int | None = None) -> Response:
    return reply(venue().melee_referee.move(melee_id, token, version, attempt, rule))
