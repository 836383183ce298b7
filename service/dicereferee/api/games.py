"""What the routes of every stored game share."""

from collections.abc import Iterable
from typing import Any

from flask import Response, request
from msgspec import Raw

from dicereferee.api.access import valid_api_key, venue
from dicereferee.api.common import seed_field
from dicereferee.api.fields import LARGEST_INTEGER, Count, Flag, Table, Text, Whole, Words
from dicereferee.api.replies import reply
from dicereferee.api.shapes import Reply, Shape
from dicereferee.play.game import S, Step
from dicereferee.play.receipts import Attempt
from dicereferee.play.referee import Created, Referee, Setup

METADATA_ENTRIES = 16
METADATA_LENGTH = 500


def metadata_field() -> Table:
    about = "Strings of your own, such as actor ids or a channel. Every seat sees them."
    return Table(Text(least=0, most=METADATA_LENGTH), about, most=METADATA_ENTRIES)


def invite_field() -> Text:
    return Text("As the creation, or the gm's reissue, returned it.", required=True)


class NewGame(Shape):
    seed = seed_field("For tests: fixes every die. Each view then says `seeded`, but never shows the seed.")
    metadata = metadata_field()


class Move(Shape):
    version = Whole(0, LARGEST_INTEGER, "The version that the mover saw. If the game has moved on: 409.")


class GameView(Reply):
    version = Count("Rises by one with each change.", required=True)
    text = Words("A plain line that is the same for every seat, and safe in public chat.", required=True)
    seeded = Flag("True if the game was created with a seed.")
    metadata = metadata_field()


def path_links(noun: str, view: str, operations: Iterable[str]) -> dict[str, Any]:
    """Links to operations that have the game's id in their path. `view` points to the view in the reply."""
    game_id = {f"{noun}_id": f"$response.body#{view}/{noun}_id"}
    return {name: {"operationId": name, "parameters": game_id} for name in operations}


def create(referee: Referee[S], opening: Step[S], setup: Setup, attempt: Attempt) -> Created:
    api_key = valid_api_key(request, venue().settings.api_keys)
    return referee.create(opening, setup, attempt, api_key or "")


def created_reply(noun: str, view: bytes, tokens: dict[str, Any], invites: dict[str, str]) -> Response:
    return reply({noun: Raw(view), "tokens": tokens} | ({"invites": invites} if invites else {}), 201)
