"""One game, followed on a socket."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

import msgspec

from dicereferee.api.http.monitoring import WAITERS
from dicereferee.api.http.replies import Encoded
from dicereferee.engine.errors import BadCredential, NoSuchGame, StoreDown
from dicereferee.engine.watch import Watch

RETRY_SECONDS = 1


class _Versioned(msgspec.Struct):
    version: float = math.inf


_read_version = msgspec.json.Decoder(_Versioned).decode


class Follower:
    """Shows each change. `end` is told why no more will come, or None if it is the socket that is ending."""

    def __init__(
        self,
        watch: Watch[Any],
        token: str,
        heartbeat: float,
        show: Callable[[], None],
        end: Callable[[str | None], None],
    ) -> None:
        self.watch, self.token, self._heartbeat, self._show, self._end = watch, token, heartbeat, show, end
        self._replied = 0.0

    def overtake(self, reply: object) -> None:
        """The client has been given this reply to the same token, perhaps ahead of news that is still to be sent."""
        version = _read_version(reply.json).version if isinstance(reply, Encoded) else math.inf
        self._replied = max(self._replied, version)

    def news(self) -> bytes:
        """The view to send, which is never one from before a reply."""
        if self.watch.snapshot.game.version < self._replied:
            self.watch.catch_up()
        self._replied = 0
        return self.watch.snapshot.view(self.watch.seat)

    def run(self) -> None:
        why = None
        try:
            with closing(self.watch), WAITERS.track_inprogress():
                why = self._follow()
        finally:
            self._end(why)

    def _follow(self) -> str | None:
        watch = self.watch
        while not watch.snapshot.game.is_over:
            if watch.must_end:
                return None
            try:
                if watch.wait(self._heartbeat):
                    self._show()
            except NoSuchGame:
                return "gone"
            except BadCredential:
                return "revoked"
            except StoreDown:
                time.sleep(RETRY_SECONDS)
        return "finished"
