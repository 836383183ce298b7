"""The bluffing melee's routes."""

from typing import Annotated, Any

from dicereferee.api.common import Seed
from dicereferee.api.games import melee_requests as requests
from dicereferee.api.games.lifecycle import GameResource, example_id
from dicereferee.api.games.pool_routes import add_pool_routes
from dicereferee.api.games.seat_call import SeatCall
from dicereferee.api.http.operation import Contract
from dicereferee.api.http.replies import Encoded
from dicereferee.games.melee.kind import MELEES
from dicereferee.games.melee.moves import Concede, Declare, NewMelee, Respond
from dicereferee.games.melee.view import MeleeView
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.bluff import Duellist, Exchange
from dicereferee.rules.pools.melee import Melee, Round
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import listed

routes = GameResource(MELEES, MeleeView, "/melee", "melee", "The bluffing melee, whose hidden dice the server holds.")
MeleeCall = SeatCall[Melee, MeleeView]


class MeleeTokens(Value, frozen=True):
    """Given once, and stored only as hashes."""

    spectator: str
    gm: Annotated[str | None, about("Absent only if its hash was sent.")] = None
    first: str | None = None
    second: str | None = None


class MeleeInvites(Value, frozen=True):
    """Each works once, at POST /melee/join."""

    first: str | None = None
    second: str | None = None


class CreatedMelee(Value, frozen=True):
    melee: Annotated[Encoded[MeleeView], about("The gm's view.")]
    tokens: MeleeTokens
    invites: MeleeInvites | None = None


class Rounds(Value, frozen=True):
    rounds: list[Encoded[Round]]


class ResolvedRound(Exchange, frozen=True, kw_only=True):
    seed: Seed


def _body_link(operation: str, body: dict[str, str]) -> dict[str, Any]:
    # An object is a valid `requestBody`, but OpenAPI Generator refuses the whole document for one.
    about = f"Send {listed([f'`{name}`' for name in body])} from this reply in the body."
    return {operation: {"operationId": operation, "description": about, "x-requestBody": body}}


def _links(view: str) -> dict[str, Any]:
    seen = {name: f"$response.body#{view}/{name}" for name in ("melee_id", "version")}
    moves = _body_link("declare_claim", seen) | _body_link("respond_to_claim", seen) | _body_link("concede_melee", seen)
    return moves | routes.links(view, "get_melee", "list_rounds", "get_advice", "reissue_melee_seat", "delete_melee")


_INVITATION = {"melee_id": "$response.body#/melee/melee_id", "invite": "$response.body#/invites/second"}
_ID: dict[str, object] = {"melee_id": example_id(MELEES)}


@routes.post(
    "/melee",
    body=requests.NewMeleeSchema,
    status=201,
    keyed=True,
    links=_links("/melee") | _body_link("join_melee", _INVITATION),
    example={
        "first": {"name": "Sigrun", "fighting": 5, "hit_points": 6},
        "second": {"name": "Bandit", "fighting": 4, "hit_points": 4},
    },
)
def create_melee(setup: NewMelee, call: MeleeCall) -> CreatedMelee:
    """Start a melee.

    `first` attacks in round 1, whose dice are rolled once both players are there. Hand each seat its token or its
    invitation, and keep the gm's token. A bot moves at once, so a melee of two bots comes back finished.
    """
    view, tokens, invites = call.create(setup)
    return CreatedMelee(Encoded(view), MeleeTokens(**tokens), MeleeInvites(**invites) if invites else None)


_JOINING = """Trade an invitation for a seat's token.

    An invitation works once. Send an Idempotency-Key, or a lost reply loses the token with it."""
_REISSUING = """Replace a lost token with a new invitation.

    For the gm alone. The old token and its streams stop working, and every seat sees `reissues` rise. A seat
    that is taken cannot be replaced while round 1 is being played, nor once the melee has a rematch."""
_EVENTS = """Each event's data is a MeleeView and its id the version, starting with the current one. The stream ends
with the melee, or after five minutes: then reconnect with Last-Event-ID."""
_SEAT = {"seat": "second", "version": 2}
_REISSUE = Contract(name="reissue_melee_seat", doc=_REISSUING, body=requests.SeatToReissueSchema, example=_SEAT)
routes.after_a_move = routes.after_reading = _links("")
routes.add_lifecycle("second", {"doc": _JOINING, "links": _links("/melee")}, _EVENTS, _REISSUE, "ReissuedMeleeSeat")

_CLAIM, _RESPONSE = {"version": 1, "claim": {"count": 3, "face": 6}}, {"version": 2, "response": "challenge"}
routes.move_at("/melee/declare", "declare_claim", requests.ClaimMoveSchema, _ID | _CLAIM, Declare)
routes.move_at("/melee/respond", "respond_to_claim", requests.ResponseMoveSchema, _ID | _RESPONSE, Respond)
routes.move_at("/melee/concede", "concede_melee", requests.MeleeMoveSchema, _ID | {"version": 3}, Concede)


@routes.get(f"{routes.one}/rounds", access="token")
def list_rounds(call: MeleeCall) -> Rounds:
    """List the finished rounds."""
    game, _ = call.look()
    return Rounds([Encoded(line) for line in call.referee.archive.log(game, 0, game.lines)[0]])


add_pool_routes(routes, MELEES, "get_advice")


@routes.post(
    "/melee/resolve",
    body=requests.RoundToResolveSchema,
    errors=(409,),
    example={
        "attacker": {"faces": [1, 2, 2, 4, 6]},
        "claim": {"count": 4, "face": 6},
        "response": "challenge",
        "defender": {"dice": 4},
    },
)
def resolve_round(asked: requests.RoundToResolve) -> ResolvedRound:
    """Resolve one round played at a real table.

    Nothing is stored.
    """
    parties = Duellist(asked.attacker.name or "Attacker"), Duellist(asked.defender.name or "Defender")
    played = bluff.resolve(
        asked.attacker.faces, asked.claim, asked.response, asked.defender, parties, asked.house_rules, asked.dice
    )
    return asked.with_seed(played, ResolvedRound)
