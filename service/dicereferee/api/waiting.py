"""Long polls and server-sent events, for any kind of game."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from flask import Response
from msgspec.json import encode

from dicereferee.api.access import venue
from dicereferee.api.fields import LARGEST_INTEGER, Text, Whole, Words
from dicereferee.api.monitoring import WAITERS
from dicereferee.api.replies import no_content, reply
from dicereferee.api.shapes import Shape
from dicereferee.play.errors import BadCredential, NoSuchGame, StoreDown
from dicereferee.play.game import Game, Kind, S
from dicereferee.play.referee import Referee
from dicereferee.play.watch import Watch
from dicereferee.settings import Settings

MOST_WAIT_SECONDS = 30
RETRY_SECONDS = 1


class PollQuery(Shape):
    after = Whole(0, LARGEST_INTEGER, "The version that you have.")
    wait = Whole(0, MOST_WAIT_SECONDS, "Seconds to wait while the version is still `after`. 0 by default.")


class StreamQuery(Shape):
    token = Words()


STREAM: dict[str, Any] = {
    "access": "stream",
    "query": StreamQuery(),
    "content_type": "text/event-stream",
    "headers": {"Last-Event-ID": Text("The last version that you were sent.", least=0)},
}


def poll(referee: Referee[S], game_id: str, token: str, after: int | None = None, wait: int = 0) -> Response:
    game, seat = referee.look(game_id, token)
    if wait and game.version == after:
        with _watching(referee, game, token) as watch:
            watch.wait(wait)
            game = watch.game
    return reply(referee.kind.view(game, seat))


def stream(referee: Referee[S], game_id: str, token: str, last_event_id: str | None) -> Response:
    game, seat = referee.look(game_id, token)
    caught_up = last_event_id == str(game.version)
    if caught_up and referee.kind.is_over(game.state):
        # The one reply that stops an EventSource from reconnecting.
        return no_content()
    until_closed = ExitStack()
    watch = until_closed.enter_context(_watching(referee, game, token))
    events = _events(watch, referee.kind, seat, caught_up, venue().settings)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(events, headers=headers, content_type="text/event-stream")
    # Not in the generator, which never starts for a HEAD or for a client that has gone.
    response.call_on_close(until_closed.close)
    return response


@contextmanager
def _watching(referee: Referee[S], game: Game[S], token: str) -> Iterator[Watch[S]]:
    with closing(Watch(referee, venue().waiters, game, token)) as watch, WAITERS.track_inprogress():
        yield watch


def _events(watch: Watch[S], kind: Kind[S], seat: str, caught_up: bool, settings: Settings) -> Iterator[bytes]:
    def event() -> bytes:
        return b"id: %d\ndata: %s\n\n" % (watch.game.version, encode(kind.view(watch.game, seat)))

    ends = time.monotonic() + settings.stream_seconds
    yield b"retry: %d\n%s" % (RETRY_SECONDS * 1000, b"\n" if caught_up else event())
    while not kind.is_over(watch.game.state) and not watch.must_end and (left := ends - time.monotonic()) > 0:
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
