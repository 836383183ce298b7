"""Long polls and server-sent events, for any kind of game."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Annotated

from flask import Response
from marshmallow import fields
from msgspec.json import encode

from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.http.fields import LARGEST_INTEGER, Text, Whole
from dicereferee.api.http.monitoring import WAITERS
from dicereferee.api.http.operation import Contract
from dicereferee.api.http.replies import no_content
from dicereferee.api.http.shapes import Shape
from dicereferee.engine.errors import BadCredential, NoSuchGame, StoreDown
from dicereferee.engine.game import Game, S
from dicereferee.engine.kind import Kind
from dicereferee.engine.watch import Watch
from dicereferee.rules.value import Value
from dicereferee.settings import Settings

MOST_WAIT_SECONDS = 30
RETRY_SECONDS = 1


class Poll(Value, frozen=True):
    after: Annotated[int | None, Whole(0, LARGEST_INTEGER, "The version that you have.")] = None
    wait: Annotated[
        int, Whole(0, MOST_WAIT_SECONDS, "Seconds to wait while the version is still `after`. 0 by default.")
    ] = 0


class StreamQuery(Shape):
    token = fields.String()


STREAM: Contract = {
    "access": "stream",
    "query": StreamQuery,
    "content_type": "text/event-stream",
    "headers": {"Last-Event-ID": Text("The last version that you were sent.", least=0)},
}


def poll(asked: Poll, call: SeatCall[S, View]) -> object:
    game, seat = call.look()
    if asked.wait and game.version == asked.after:
        with _watching(call, game) as watch:
            watch.wait(asked.wait)
            game = watch.game
    return call.referee.kind.view(game, seat)


def stream(_: object, call: SeatCall[S, View]) -> Response:
    game, seat = call.look()
    caught_up = call.request.headers.get("Last-Event-ID") == str(game.version)
    if caught_up and game.is_over:
        # The one reply that stops an EventSource from reconnecting.
        return no_content()
    until_closed = ExitStack()
    watch = until_closed.enter_context(_watching(call, game))
    events = _events(watch, call.referee.kind, seat, caught_up, call.request.venue.settings)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(events, headers=headers, content_type="text/event-stream")
    # Not in the generator, which never starts for a HEAD or for a client that has gone.
    response.call_on_close(until_closed.close)
    return response


@contextmanager
def _watching(call: SeatCall[S, View], game: Game[S]) -> Iterator[Watch[S]]:
    with (
        closing(Watch(call.referee, call.request.venue.waiters, game, call.request.token)) as watch,
        WAITERS.track_inprogress(),
    ):
        yield watch


def _events(watch: Watch[S], kind: Kind[S], seat: str, caught_up: bool, settings: Settings) -> Iterator[bytes]:
    def event() -> bytes:
        return b"id: %d\ndata: %s\n\n" % (watch.game.version, encode(kind.view(watch.game, seat)))

    ends = time.monotonic() + settings.stream_seconds
    yield b"retry: %d\n%s" % (RETRY_SECONDS * 1000, b"\n" if caught_up else event())
    while not watch.game.is_over and not watch.must_end and (left := ends - time.monotonic()) > 0:
        try:
            changed = watch.wait(min(settings.heartbeat_seconds, left))
        except (NoSuchGame, BadCredential):
            # The client learns which when it reconnects.
            return
        except StoreDown:
            # An EventSource that met a 503 would give up for good, so the stream waits the store out.
            time.sleep(RETRY_SECONDS)
            changed = False
        yield event() if changed else b": heartbeat\n\n"
