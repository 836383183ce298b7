"""One game, followed on a socket."""

import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from dicereferee.api.http.monitoring import WAITERS
from dicereferee.engine.errors import BadCredential, NoSuchGame, StoreDown
from dicereferee.engine.watch import Watch

RETRY_SECONDS = 1


class Follower:
    """Shows each change. `end` is told why no more will come, or None if it is the socket that is ending."""

    def __init__(
        self, watch: Watch[Any], heartbeat: float, show: Callable[[bytes], None], end: Callable[[str | None], None]
    ) -> None:
        self.watch, self._heartbeat, self._show, self._end = watch, heartbeat, show, end

    def run(self) -> None:
        why = None
        try:
            with closing(self.watch), WAITERS.track_inprogress():
                why = self._follow()
        finally:
            self._end(why)

    def _follow(self) -> str | None:
        watch = self.watch
        while not watch.edition.game.is_over:
            if watch.must_end:
                return None
            try:
                if watch.wait(self._heartbeat):
                    self._show(watch.edition.view(watch.seat))
            except NoSuchGame:
                return "gone"
            except BadCredential:
                return "revoked"
            except StoreDown:
                time.sleep(RETRY_SECONDS)
        return "finished"
