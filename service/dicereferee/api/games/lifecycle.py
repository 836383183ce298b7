"""The routes that every game has, written once."""

from collections.abc import Callable
from functools import partial
from types import new_class
from typing import Annotated, Any, ClassVar, Generic, Unpack

from msgspec import defstruct
from msgspec.structs import asdict
from werkzeug.routing import BaseConverter

from dicereferee.api.games import waiting
from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.games.shapes import MoveSchema, PlayerToInviteSchema, game_id_field
from dicereferee.api.http.fields import Text
from dicereferee.api.http.operation import Contract
from dicereferee.api.http.reading import MOST_BYTES
from dicereferee.api.http.replies import Encoded
from dicereferee.api.http.resource import H, Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.engine import seating
from dicereferee.engine.game import S, id_pattern
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import names
from dicereferee.engine.seating import Reseating
from dicereferee.engine.seats import GM, SPECTATOR
from dicereferee.games.players import SetupWithPlayers, seat_of
from dicereferee.rules.people import tidied
from dicereferee.rules.value import Value, about

EXAMPLE_SECRET = "9d41c07be3a2586f10c4d7e92ab3f658"
_INVITE = Text("As the creation, or the gm's reissue, returned it.", required=True)

_Invite: Any = Annotated[str | None, about("Absent only if a `token_hash` was sent.")]
MoveBody = type[MoveSchema[Any]]


class GameResource(Resource, Generic[S, View]):
    """Routes whose handlers get a `SeatCall`."""

    def __init__(
        self, kind: Kind[S], view: type[View], path: str, name: str, description: str, most_bytes: int = MOST_BYTES
    ) -> None:
        """`most_bytes` is for the body of a move."""
        super().__init__(name, description, partial(SeatCall, kind))
        self.kind, self.path, self.most_bytes = kind, path, most_bytes
        self.reply = Encoded[view]  # type: ignore[valid-type]
        # The links that those replies have in the spec.
        self.after_a_move = self.links("", f"get_{kind.noun}")
        self.after_reading: dict[str, Any] = {}
        id_name = f"{kind.noun}_id"
        self.one = f"{path}/<{id_name}:{id_name}>"
        # No id can match a word like `declare`.
        schema = {"type": "string", "minLength": 1, "maxLength": 40, "pattern": id_pattern(kind.prefix)}
        converter = {"regex": id_pattern(kind.prefix)[1:-1], "json_schema": schema}
        self.converters[id_name] = type("Id", (BaseConverter,), converter)

    def move(self, path: str, **contract: Unpack[Contract]) -> Callable[[H], H]:
        return self.route(
            "POST", path, Contract(access="token", keyed=True, errors=(403,), most_bytes=self.most_bytes) | contract
        )

    def add_move(self, name: str, body: MoveBody, move: Any = None, /, **example: object) -> None:
        """A route at the game's own address. Give `move` if it only has the same fields as what `body` builds."""
        move = move or body().builds
        self.move_at(f"{self.one}/{names([move])[0]}", name, body, {"version": 1, **example}, move)

    def move_at(self, path: str, name: str, body: MoveBody, example: dict[str, Any], move: Any) -> None:
        # The first sentence of the move's docstring is the route's summary.
        doc = " ".join((move.__doc__ or "").split()).replace(". ", ".\n\n", 1)

        @self.move(path, name=name, doc=doc, body=body, example=example, links=self.after_a_move, reply=self.reply)
        def play(loaded: Value, call: SeatCall[S, View]) -> Encoded[View]:
            return call.play(move(**asdict(loaded)))

    def links(self, view: str, *operations: str) -> dict[str, Any]:
        """Links to operations that have the game's id in their path. `view` points to the view in the reply."""
        game_id = {f"{self.kind.noun}_id": f"$response.body#{view}/{self.kind.noun}_id"}
        return {name: {"operationId": name, "parameters": game_id} for name in operations}

    def add_lifecycle(
        self, example_seat: str, join: Contract, events: str, invite: Contract, invited_name: str
    ) -> None:
        """Joining, reading, following, inviting and deleting. `join` and `invite` add to those routes' contracts."""
        noun, encoded = self.kind.noun, self.reply
        joined = defstruct(f"Joined{noun.title()}", [("token", str), (noun, encoded)])
        invited = defstruct(invited_name, [("invite", _Invite, None), (noun, encoded)], bases=(Value,), kw_only=True)
        example = {f"{noun}_id": example_id(self.kind), "invite": f"{example_seat}.{EXAMPLE_SECRET}"}
        fields = {f"{noun}_id": game_id_field(self.kind.prefix), "invite": _INVITE, "of_the_call": (f"{noun}_id",)}
        body = new_class(f"{noun.title()}Invitation", (Shape[str],), exec_body=lambda made: made.update(fields))
        joining = Contract(name=f"join_{noun}", access="invite", keyed=True, body=body, reply=joined, example=example)

        @self.route("POST", f"{self.path}/join", joining | join)
        def take_seat(invite: str, call: SeatCall[S, View]) -> object:
            view, token = seating.join(call.referee, call.game_id, invite, call.attempt)
            return joined(token, Encoded(view))

        doc = f"""See the {noun} from your seat.

            With `after` and `wait` it is a long poll: the reply comes when the version changes or the time is up."""
        reading = Contract(name=f"get_{noun}", doc=doc, access="token", query=waiting.PollSchema, reply=encoded)
        self.route("GET", self.one, reading | {"links": self.after_reading})(waiting.poll)

        doc = f"Follow the {noun} as server-sent events.\n\n{events}"
        streaming = Contract(name=f"stream_{noun}", doc=doc) | waiting.STREAM
        self.route("GET", f"{self.one}/events", streaming)(waiting.stream)

        @self.move(f"{self.one}/invites", **invite | Contract(reply=invited))
        def issue_invitation(asked: Reseating, call: SeatCall[S, View]) -> object:
            token = call.request.token
            view, invite = seating.reissue(call.referee, call.game_id, token, call.version, call.attempt, asked)
            return invited(**{"invite": invite, noun: Encoded(view)})

        doc = f"Delete the {noun}.\n\nFor the gm alone."
        deleting = Contract(name=f"delete_{noun}", doc=doc, status=204, access="token", errors=(403, 409))

        @self.route("DELETE", self.one, deleting)
        def delete(call: SeatCall[S, View]) -> None:
            call.referee.delete(call.game_id, call.request.token)


def add_lifecycle_for_players(routes: GameResource[S, View], inviting: str, invited: str, view: str) -> None:
    doc = """Invite a player who came late, or replace a lost token.

        For the gm alone. Any token that the player had stops working. Once a game has a rematch, do it there."""
    invite = Contract(name=inviting, doc=doc, body=PlayerToInviteSchema, example={"player": "player one", "version": 1})
    events = f"Each event's data is {view}, and the stream behaves as a melee's does."
    join = Contract(doc="Trade an invitation for a player's token.")
    routes.add_lifecycle("player-3be1a07c55d2", join, events, invite, invited)


def example_id(kind: Kind[S]) -> str:
    return f"{kind.prefix}_5f0c2a9e41b7d3688c1e07a4b92d6f13"


class PlayersTokens(Value, frozen=True, kw_only=True):
    """Given once, and stored only as hashes."""

    schema_name: ClassVar = "EncounterTokens"

    gm: Annotated[str | None, about("Absent only if its hash was sent.")] = None
    spectator: str
    players: Annotated[dict[str, str], about("By the player's name.")]


def create_for_players(
    setup: SetupWithPlayers[S], call: SeatCall[S, View]
) -> tuple[Encoded[View], PlayersTokens, dict[str, str] | None]:
    """The gm's view, the tokens and the invitations, with each player's under their name."""
    view, tokens, invites = call.create(setup)
    # Under the name as the views have it, and also as it was sent.
    spellings = {name: seat_of(tidied(sent)) for sent in setup.players() for name in (tidied(sent), sent)}

    def by_name(secrets: dict[str, str]) -> dict[str, str]:
        return {name: secrets[seat] for name, seat in spellings.items() if seat in secrets}

    given = PlayersTokens(gm=tokens.get(GM), spectator=tokens[SPECTATOR], players=by_name(tokens))
    return Encoded(view), given, by_name(invites) or None
