"""One client following one game: the mechanism under long polls, event streams and sockets."""

import queue
import time
from typing import Generic

from dicereferee.engine import seats
from dicereferee.engine.errors import BadCredential, StoreDown
from dicereferee.engine.game import S
from dicereferee.engine.referee import Referee
from dicereferee.engine.snapshot import Snapshot
from dicereferee.engine.waiters import Notice, Place, Rereading, Waiters

# An unread notice keeps its snapshot in memory, so a slow reader of a larger game than this keeps only the last.
LARGE_GAME_BYTES = 64 * 1024


class Watch(Generic[S]):
    """Holds a place among the waiters until it is closed, but never a connection to the store."""

    def __init__(self, referee: Referee[S], waiters: Waiters, snapshot: Snapshot[S], token: str, client: str) -> None:
        """The token has been let in already, and so may be an invitation that peeks."""
        self.snapshot, self.seat = snapshot, seats.check_peeker(snapshot.game.seats, token)
        self._referee, self._waiters, self._token, self._abandoned = referee, waiters, token, False
        place = Place(self.seat, client)
        self._inbox = waiters.enter(
            snapshot.game.id, place._replace(most_unread=1) if snapshot.size > LARGE_GAME_BYTES else place
        )

    @property
    def must_end(self) -> bool:
        return self._abandoned or self._waiters.closed

    def wait(self, seconds: float) -> bool:
        """Wait for the game to change, and say whether it has. Raises if it is gone or the token revoked."""
        until = time.monotonic() + seconds
        while not self.must_end:
            left = until - time.monotonic()
            deadline = self.snapshot.game.deadline
            patience = left if deadline is None else min(left, deadline - time.time())
            try:
                notice = self._inbox.get(timeout=max(patience, 0.001))
            except queue.Empty:
                notice = None
            try:
                # With no notice, reading makes an overdue move, and finds an expiry or a lost wake-up.
                if not self.must_end and self._take(notice or Rereading()):
                    return True
            except StoreDown:
                if notice:
                    # The change that could not be read is still to be shown, so the next wait reads at once.
                    self._inbox.put(Rereading())
                raise
            if time.monotonic() >= until:
                break
        return False

    def catch_up(self) -> None:
        """Skips to the game as it stands."""
        self._take(Rereading())

    def abandon(self) -> None:
        """Ends the wait, from outside it: the client has gone."""
        self._abandoned = True
        self._inbox.put(Rereading())

    def close(self) -> None:
        self._waiters.leave(self.snapshot.game.id, self._inbox)

    def _read(self) -> Snapshot[S]:
        return self._referee.up_to_date(self.snapshot.game.id)

    def _take(self, notice: Notice) -> bool:
        if isinstance(notice, Rereading):
            snapshot = notice.snapshot(self._read)
        else:
            snapshot = self._referee.ties.before_news(self._referee.archive.opened(self.snapshot.game.id, notice))
        if snapshot.game.version <= self.snapshot.game.version and snapshot.head != self.snapshot.head:
            # Either this notice came late, or the store has been set back to an earlier copy. A read tells which.
            snapshot = self._read()
        now = snapshot.game.seats
        if now != self.snapshot.game.seats and seats.check_peeker(now, self._token) != self.seat:
            raise BadCredential("invalid_token", "This token has been moved to another seat.")
        before, self.snapshot = self.snapshot, snapshot
        # A commit may only leave a receipt, and change nothing that anyone sees.
        return snapshot.game.version != before.game.version or (
            snapshot.head != before.head and snapshot.view(self.seat) != before.view(self.seat)
        )
