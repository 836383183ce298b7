"""The routes that every game has, written once."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Unpack

from msgspec import defstruct
from werkzeug.routing import BaseConverter

from dicereferee.api.games import waiting
from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.games.shapes import MoveSchema, game_id_field
from dicereferee.api.http.fields import Text
from dicereferee.api.http.operation import Call, Contract
from dicereferee.api.http.replies import Encoded
from dicereferee.api.http.resource import H, Resource
from dicereferee.api.http.shapes import Shape
from dicereferee.engine.game import S, id_pattern
from dicereferee.engine.kind import Kind
from dicereferee.engine.seats import GM, SPECTATOR
from dicereferee.games.players import SetupWithPlayers, seat_of
from dicereferee.rules.people import tidied
from dicereferee.rules.value import Value, about

EXAMPLE_SECRET = "9d41c07be3a2586f10c4d7e92ab3f658"


class Invitations(NamedTuple):
    """How one kind of game words and shapes the issuing of an invitation."""

    name: str
    doc: str
    # It loads the name of the seat.
    body: type[MoveSchema]
    example: dict[str, Any]
    reply_name: str


class GameResource(Resource, Generic[S, View]):
    """Routes whose handlers get a `SeatCall`."""

    def __init__(self, kind: Kind[S], view: type[View], path: str, name: str, description: str) -> None:
        super().__init__(name, description)
        self.kind, self.view, self.path = kind, view, path
        id_name = f"{kind.noun}_id"
        self.one = f"{path}/<{id_name}:{id_name}>"
        # No id can match a word like `declare`.
        schema = {"type": "string", "minLength": 1, "maxLength": 40, "pattern": id_pattern(kind.prefix)}
        converter = {"regex": id_pattern(kind.prefix)[1:-1], "json_schema": schema}
        self.converters[id_name] = type("Id", (BaseConverter,), converter)

    def wrap_call(self, call: Call) -> SeatCall[S, View]:
        return SeatCall(self.kind, call)

    def move(self, path: str, **contract: Unpack[Contract]) -> Callable[[H], H]:
        return self.route("POST", path, Contract(access="token", keyed=True, errors=(403,)) | contract)

    def named_move(self, name: str, body: type[MoveSchema], /, **example: object) -> Callable[[H], H]:
        """A move at the game's own address."""
        links = self.links("", f"get_{self.kind.noun}")
        return self.move(f"{self.one}/{name}", body=body, links=links, example={"version": 1, **example})

    def links(self, view: str, *operations: str) -> dict[str, Any]:
        """Links to operations that have the game's id in their path. `view` points to the view in the reply."""
        game_id = {f"{self.kind.noun}_id": f"$response.body#{view}/{self.kind.noun}_id"}
        return {name: {"operationId": name, "parameters": game_id} for name in operations}

    def add_lifecycle(
        self, invitations: Invitations, example_seat: str, join: Contract, read: Contract, stream_doc: str
    ) -> None:
        """Joining, reading, following, inviting and deleting. `join` and `read` add to those routes' contracts."""
        noun, encoded = self.kind.noun, Encoded[self.view]  # type: ignore[name-defined]
        invite = Text("As the creation, or the gm's reissue, returned it.", required=True)
        fields = {f"{noun}_id": game_id_field(self.kind.prefix), "invite": invite}
        joined = defstruct(f"Joined{noun.title()}", [("token", str), (noun, encoded)])
        invited = defstruct(invitations.reply_name, [("invite", str), (noun, encoded)])
        example = {f"{noun}_id": example_id(self.kind), "invite": f"{example_seat}.{EXAMPLE_SECRET}"}
        body: Any = Shape.from_dict(dict(fields), name=f"{noun.title()}Invitation")
        joining = Contract(name=f"join_{noun}", access="invite", keyed=True, body=body, reply=joined, example=example)

        @self.route("POST", f"{self.path}/join", joining | join)
        def take_seat(invitation: dict[str, str], call: SeatCall[S, View]) -> object:
            view, token = call.referee.join(call.game_id, invitation["invite"], call.attempt)
            return joined(token, Encoded(view))

        doc = f"""See the {noun} from your seat.

            With `after` and `wait` it is a long poll: the reply comes when the version changes or the time is up."""
        reading = Contract(name=f"get_{noun}", doc=doc, access="token", query=waiting.Poll, reply=encoded)
        self.route("GET", self.one, reading | read)(waiting.poll)

        doc = f"Follow the {noun} as server-sent events.\n\n{stream_doc}"
        streaming = Contract(name=f"stream_{noun}", doc=doc) | waiting.STREAM
        self.route("GET", f"{self.one}/events", streaming)(waiting.stream)

        name, doc, body, example, _ = invitations

        @self.move(f"{self.one}/invites", name=name, doc=doc, body=body, example=example, reply=invited)
        def issue_invitation(seat: str, call: SeatCall[S, View]) -> object:
            view, invite = call.referee.reissue(call.game_id, call.request.token, call.version, call.attempt, seat)
            return invited(invite, Encoded(view))

        doc = f"Delete the {noun}.\n\nFor the gm alone."
        deleting = Contract(name=f"delete_{noun}", doc=doc, status=204, access="token", errors=(403,))

        @self.route("DELETE", self.one, deleting)
        def delete(call: SeatCall[S, View]) -> None:
            call.referee.delete(call.game_id, call.request.token)


def example_id(kind: Kind[S]) -> str:
    return f"{kind.prefix}_5f0c2a9e41b7d3688c1e07a4b92d6f13"


class PlayersTokens(Value, frozen=True):
    """Given once, and stored only as hashes."""

    schema_name: ClassVar = "EncounterTokens"

    gm: str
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

    return Encoded(view), PlayersTokens(tokens[GM], tokens[SPECTATOR], by_name(tokens)), by_name(invites) or None
