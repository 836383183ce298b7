"""A request about one game, as its handler sees it."""

from typing import Generic, TypeVar

import msgspec

from dicereferee.api.games.shapes import Page
from dicereferee.api.http.operation import KEY_HEADER, Call
from dicereferee.api.http.replies import Encoded
from dicereferee.engine.creation import Created, create
from dicereferee.engine.game import Game, S
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Setup
from dicereferee.engine.receipts import Attempt

View = TypeVar("View")


class SeatCall(Generic[S, View]):
    def __init__(self, kind: Kind[S], call: Call) -> None:
        self.request = call
        self.referee = call.engine.referee(kind)
        id_name = f"{kind.noun}_id"
        self.game_id: str = call.path_parameters.get(id_name) or call.body.get(id_name, "")
        self.version = int(call.body["version"]) if "version" in call.body else None

    @property
    def attempt(self) -> Attempt:
        path, body, key = self.request.path, self.request.body, self.request.headers.get(KEY_HEADER)
        if key is None:
            return Attempt.unkeyed()
        # As it was sent, so that a retry is still the same request when a later release reads more into it.
        as_sent = path + msgspec.json.encode(body, order="sorted").decode()
        return Attempt.keyed(key, as_sent)

    def create(self, setup: Setup[S]) -> Created:
        return create(self.referee, setup, self.attempt, self.request.api_key)

    def look(self) -> tuple[Game[S], str]:
        snapshot, seat = self.referee.look(self.game_id, self.request.token)
        return snapshot.game, seat

    def play(self, move: Move[S]) -> Encoded[View]:
        return Encoded(self.referee.move(self.game_id, self.request.token, self.version, self.attempt, move))

    def read_log(self, game: Game[S], page: Page) -> tuple[list[bytes], int | None]:
        """The page's lines, and where the next page starts if there is one."""
        lines, end = self.referee.archive.log(game, page.after, page.limit)
        return lines, end if end < game.lines else None
