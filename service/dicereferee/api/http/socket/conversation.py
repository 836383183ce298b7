"""All that is said on one socket. Frames are answered one at a time, in the order sent."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import gevent
from flask import Flask, Request
from gevent.lock import Semaphore
from msgspec import Raw
from websockets.frames import CloseCode
from werkzeug.routing import Rule

from dicereferee.api.http.access import caller, check_api_key, valid_api_key
from dicereferee.api.http.monitoring import Outcome, new_request_id, record
from dicereferee.api.http.operation import KEY_HEADER, Call, Operation
from dicereferee.api.http.problems import Problem, as_problem
from dicereferee.api.http.rate_limits import RateLimit
from dicereferee.api.http.reading import read_json, read_named
from dicereferee.api.http.replies import Encoded, encode
from dicereferee.api.http.socket import frames
from dicereferee.api.http.socket.follower import Follower
from dicereferee.api.http.socket.frames import Answer, Follow, News, Post, Unfollow
from dicereferee.api.http.socket.wire import Wire
from dicereferee.engine.engine import Engine
from dicereferee.engine.errors import TooManyWaiters
from dicereferee.engine.watch import Watch

MOST_FOLLOWS = 1000
# For the client to echo our closing frame.
GOODBYE_SECONDS = 1


class Conversation:
    def __init__(self, app: Flask, handshake: Request, wire: Wire, rate_limit: RateLimit | None) -> None:
        self._app, self._handshake, self._wire, self._rate_limit = app, handshake, wire, rate_limit
        self._engine: Engine = app.extensions["dicereferee"]
        self._followers: dict[int, Follower] = {}
        # Held from a frame to its answer, so that no news overtakes the answer and no goodbye cuts it off.
        self._answering = Semaphore()
        # Its hash, so that an idle socket holds no view.
        self._last_view = 0

    def hold(self) -> None:
        try:
            self._wire.listen(self._hear)
        finally:
            self._wire.drop()
            for follower in list(self._followers.values()):
                follower.watch.abandon()

    def say_goodbye(self) -> None:
        """The worker is stopping. Returns at once."""

        def leave() -> None:
            with self._answering:
                self._wire.close(CloseCode.GOING_AWAY)
            gevent.sleep(GOODBYE_SECONDS)
            self._wire.drop()

        gevent.spawn(leave)

    def _hear(self, message: bytes) -> None:
        with self._answering:
            if not self._wire.is_leaving:
                self._answer(message)

    def _count(self, request: Request) -> None:
        if self._rate_limit:
            self._rate_limit.admit(caller(request, self._engine.settings))

    def _answer(self, message: bytes) -> None:
        outcome, frame_id = Outcome(new_request_id(), "other", "/socket", transport="socket"), None
        try:
            try:
                sent = read_json(message)
                frame_id = frames.id_in(sent)
                frame = frames.read_request(sent, len(message))
            except Exception:
                self._count(self._handshake)
                raise
            answer = self._perform(frame, outcome)
        except Exception as error:
            # Not kept in a variable here, where its traceback would hold the message until the next collection.
            answer = _refusal(frame_id, as_problem(error, outcome.request_id), outcome)
        record(outcome, answer.status)
        self._last_view = hash(answer.body.json) if isinstance(answer.body, Encoded) else 0
        self._wire.send(encode(answer))

    def _perform(self, frame: frames.Request, outcome: Outcome) -> Answer:
        request = self._handshake
        if isinstance(frame, Post | Follow) and frame.api_key:
            request = Request(request.environ | {"HTTP_X_API_KEY": frame.api_key})
        if isinstance(frame, Post):
            outcome.method, outcome.rule = "POST", "unmatched"
            try:
                rule, parameters = _route(self._app, frame.post)
                outcome.rule = rule.rule
            finally:
                self._count(request)
            return self._post(frame, self._app.extensions["operations"][rule.endpoint], parameters, request)
        outcome.method = type(frame).__name__.upper()
        if isinstance(frame, Unfollow):
            return self._unfollow(frame)
        self._count(request)
        return self._follow(frame, request) if isinstance(frame, Follow) else Answer(id=frame.id, status=204)

    def _post(self, frame: Post, operation: Operation, parameters: Mapping[str, Any], request: Request) -> Answer:
        api_keys, headers = self._engine.settings.api_keys, {}
        if operation.access == "key":
            check_api_key(request, api_keys)
        token = _token(frame) if operation.access == "token" else ""
        loaded = operation.shape.load(frame.body) if operation.shape else None
        if frame.key is not None and KEY_HEADER in operation.headers:
            headers[KEY_HEADER] = read_named(KEY_HEADER, operation.headers[KEY_HEADER], frame.key)
        call = Call(self._engine, frame.post, parameters, frame.body, headers, token, valid_api_key(request, api_keys))
        body = operation.perform(loaded, call)
        for follower in self._followers.values():
            if follower.token == token:
                follower.overtake(body)
        return Answer(id=frame.id, status=operation.status, body=body)

    def _follow(self, frame: Follow, request: Request) -> Answer:
        token, settings = _token(frame), self._engine.settings
        if frame.id in self._followers:
            raise Problem(409, "id_in_use", "A follow on this socket has that `id` already: choose another.")
        if len(self._followers) >= MOST_FOLLOWS:
            raise TooManyWaiters("too_many_waiters", f"A socket follows at most {MOST_FOLLOWS:,} games: unfollow one.")
        referee = self._engine.referee_of(frame.follow)
        snapshot, seat = referee.look(frame.follow, token)
        watch = Watch(referee, self._engine.waiters, snapshot, token, caller(request, settings))

        def show() -> None:
            with self._answering:
                if self._followers.get(frame.id) is follower and hash(view := follower.news()) != self._last_view:
                    self._wire.send(encode(News(frame.id, Encoded(view))))

        def end(why: str | None) -> None:
            with self._answering:
                if self._followers.get(frame.id) is follower:
                    del self._followers[frame.id]
                    if why:
                        self._wire.send(encode(News(frame.id, ended=why)))
                    elif not watch.must_end:
                        # The follow failed. A client that reconnects makes it anew.
                        self._wire.close(CloseCode.INTERNAL_ERROR)

        follower = self._followers[frame.id] = Follower(watch, token, settings.heartbeat_seconds, show, end)
        gevent.spawn(follower.run)
        # Not as an `Encoded`, which would keep this view from another follow of the same seat.
        return Answer(id=frame.id, status=200, body=Raw(snapshot.view(seat)))

    def _unfollow(self, frame: Unfollow) -> Answer:
        if frame.unfollow not in self._followers:
            self._count(self._handshake)
            raise Problem(404, "follow_not_found", "No follow on this socket has that id: it may have ended.")
        # Counted, but never refused: it gives a place back.
        with suppress(Problem):
            self._count(self._handshake)
        self._followers.pop(frame.unfollow).watch.abandon()
        self._wire.send(encode(News(frame.unfollow, ended="unfollowed")))
        return Answer(id=frame.id, status=204)


def _refusal(frame_id: int | None, problem: Problem, outcome: Outcome) -> Answer:
    outcome.problem, retry_after = problem.code, int(problem.headers.get("Retry-After", 0))
    body = problem.body(outcome.request_id)
    return Answer(id=frame_id, status=problem.status, body=body, retry_after=retry_after or None)


@lru_cache(maxsize=4096)
def _route(app: Flask, path: str) -> tuple[Rule, Mapping[str, Any]]:
    return app.url_map.bind("").match(path, "POST", return_rule=True)


def _token(frame: Post | Follow) -> str:
    if not frame.token.strip():
        raise Problem(401, "missing_token", "Send your seat's token as the frame's `token`.")
    return frame.token.strip()
