"""One client following one game: the mechanism under both long polls and event streams."""

import queue
import time
from typing import Generic

from dicereferee.engine import seats, stored_form
from dicereferee.engine.game import Game, S
from dicereferee.engine.referee import Referee
from dicereferee.engine.waiters import Waiters


class Watch(Generic[S]):
    """Holds a place among the waiters until it is closed, but never a connection to the store."""

    def __init__(self, referee: Referee[S], waiters: Waiters, game: Game[S], token: str) -> None:
        self.game = game
        self._referee = referee
        self._waiters = waiters
        self._token = token
        self._inbox = waiters.enter(game.id, seats.claimed_seat(token))

    @property
    def must_end(self) -> bool:
        return self._waiters.closed

    def wait(self, seconds: float) -> bool:
        """Wait for the game to change, and say whether it has. Raises if it is gone or the token revoked."""
        until = time.monotonic() + seconds
        while not self.must_end:
            left = until - time.monotonic()
            deadline = self.game.deadline
            patience = left if deadline is None else min(left, deadline - time.time())
            try:
                document = self._inbox.get(timeout=max(patience, 0.001))
            except queue.Empty:
                # Reading makes an overdue move, and notices an expiry or a lost wake-up.
                document = None
            if not self.must_end and self._take(document):
                return True
            if time.monotonic() >= until:
                break
        return False

    def close(self) -> None:
        self._waiters.leave(self.game.id, self._inbox)

    def _take(self, document: bytes | None) -> bool:
        if document is not None:
            game = stored_form.read(self._referee.kind, document)
            if game.version > self.game.version:
                seats.check_token(game.seats, self._token)
                self.game = game
                return True
        # Also for old news: it may be no echo, but a game that a failover has set back.
        game, _ = self._referee.look(self.game.id, self._token)
        changed, self.game = game != self.game, game
        return changed
