"""Long polls and server-sent events, for any kind of game."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager

from flask import Response, request
from marshmallow import fields

from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.http.access import caller
from dicereferee.api.http.fields import LARGEST_INTEGER, Flag, Text, WholeNumber
from dicereferee.api.http.monitoring import WAITERS
from dicereferee.api.http.operation import Contract
from dicereferee.api.http.replies import Encoded, no_content
from dicereferee.api.http.shapes import Shape, Texts
from dicereferee.engine.errors import BadCredential, NoSuchGame, StoreDown, TooManyWaiters
from dicereferee.engine.game import S
from dicereferee.engine.snapshot import Snapshot
from dicereferee.engine.watch import Watch
from dicereferee.rules.value import Value
from dicereferee.settings import Settings

MOST_WAIT_SECONDS = 30
RETRY_SECONDS = 1
_RETRY = b"retry: %d\n" % (RETRY_SECONDS * 1000)


class Poll(Value, frozen=True):
    after: int | None = None
    wait: int = 0
    peek: bool = False


class PollSchema(Shape[Poll]):
    after = WholeNumber(0, LARGEST_INTEGER, "The version that you have.")
    wait = WholeNumber(0, MOST_WAIT_SECONDS, "Seconds to wait while the version is still `after`. 0 by default.")
    peek = Flag(
        "Read without showing up, and so without starting the game or its clock. In place of a token, an invitation "
        "that still works gets the spectator's view."
    )


class StreamQuery(Texts):
    token = fields.String()


STREAM: Contract = {
    "access": "stream",
    "query": StreamQuery,
    "content_type": "text/event-stream",
    "headers": {"Last-Event-ID": Text("The last version that you were sent.", least=0)},
}


def poll(asked: Poll, call: SeatCall[S, View]) -> Encoded[View]:
    snapshot, seat = call.referee.look(call.game_id, call.request.token, asked.peek)
    if asked.wait and snapshot.game.version == asked.after:
        with _watching(call, snapshot) as watch:
            watch.wait(asked.wait)
            snapshot = watch.snapshot
    return Encoded(snapshot.view(seat))


def stream(_: dict[str, str], call: SeatCall[S, View]) -> Response:
    last_seen, until_closed = call.request.headers.get("Last-Event-ID"), ExitStack()
    try:
        snapshot = call.referee.look(call.game_id, call.request.token)[0]
        caught_up = last_seen == str(snapshot.game.version)
        if caught_up and snapshot.game.is_over:
            # The one reply that is meant to stop an EventSource from reconnecting.
            return no_content()
        watch = until_closed.enter_context(_watching(call, snapshot))
    except (StoreDown, TooManyWaiters):
        if last_seen is None:
            raise
        # Any other status would end a reconnecting EventSource for good. This makes it come back.
        return _as_stream([_RETRY + b"\n"])
    response = _as_stream(_events(watch, caught_up, call.request.engine.settings))
    # Not in the generator, which never starts for a HEAD or for a client that has gone.
    response.call_on_close(until_closed.close)
    return response


def _as_stream(events: Iterable[bytes]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(events, headers=headers, content_type="text/event-stream")


@contextmanager
def _watching(call: SeatCall[S, View], snapshot: Snapshot[S]) -> Iterator[Watch[S]]:
    engine, connection = call.request.engine, request.environ.get("gunicorn.socket")
    with ExitStack() as stack, WAITERS.track_inprogress():
        watch = Watch(call.referee, engine.waiters, snapshot, call.request.token, caller(request, engine.settings))
        stack.enter_context(closing(watch))
        # The watch holds whichever snapshot is current, and this frame must not hold on to the first.
        del snapshot
        # Under another server, a client that has gone is noticed at a heartbeat.
        if hasattr(connection, "on_hangup"):
            stack.enter_context(connection.on_hangup(watch.abandon))  # type: ignore[union-attr]
        yield watch


def _events(watch: Watch[S], caught_up: bool, settings: Settings) -> Iterator[bytes]:
    def event() -> bytes:
        return b"id: %d\ndata: %s\n\n" % (watch.snapshot.game.version, watch.snapshot.view(watch.seat))

    ends, store_is_down = time.monotonic() + settings.stream_seconds, False
    yield _RETRY + (b"\n" if caught_up else event())
    while not watch.snapshot.game.is_over and not watch.must_end and (store_is_down or time.monotonic() < ends):
        # The server holds on to the last thing that it was given, which would be a copy of the view.
        yield b""
        try:
            changed, store_is_down = watch.wait(min(settings.heartbeat_seconds, ends - time.monotonic())), False
        except (NoSuchGame, BadCredential):
            # The client learns which when it reconnects.
            return
        except StoreDown:
            # The stream waits the store out, even past its time.
            time.sleep(RETRY_SECONDS)
            changed, store_is_down = False, True
        yield event() if changed else b": heartbeat\n\n"
