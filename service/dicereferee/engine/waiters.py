"""The clients of one worker that are waiting for games to change."""

import contextlib
import queue
import threading
from operator import countOf

from dicereferee.engine.errors import TooManyWaiters
from dicereferee.engine.seats import SPECTATOR
from dicereferee.settings import Settings
from dicereferee.store.interface import Listener, Store

# A client that reads more slowly than its game moves skips to the latest view.
MOST_UNREAD = 16
# The spectator's token gets passed around, so a crowd must leave room for the players.
SPECTATORS_SHARE = 0.75
# Any other seat has this many places however full the game is, so that nobody can lock an opponent out.
RESERVED_PLACES = 2

# Each item is a game's new document, or None for "read it again".
Inbox = queue.SimpleQueue[bytes | None]


class Waiters:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._listener: Listener | None = None
        self._rooms: dict[str, dict[Inbox, str]] = {}
        self._lock = threading.Lock()
        self.count = 0
        self.closed = False

    def enter(self, game_id: str, seat: str) -> Inbox:
        inbox: Inbox = queue.SimpleQueue()
        with self._lock:
            self._check_room(game_id, seat)
            self._listener = self._listener or self._store.listen(self._wake)
            self.count += 1
            if game_id in self._rooms:
                self._rooms[game_id][inbox] = seat
                # A change may have been announced since this client read the game.
                inbox.put(None)
            else:
                self._rooms[game_id] = {inbox: seat}
                self._listener.follow(game_id)
        return inbox

    def leave(self, game_id: str, inbox: Inbox) -> None:
        with self._lock:
            room = self._rooms.get(game_id, {})
            if room.pop(inbox, None):
                self.count -= 1
                if not room and self._listener:
                    del self._rooms[game_id]
                    self._listener.unfollow(game_id)

    def close(self) -> None:
        """Send everyone home, so that the worker can stop."""
        self.closed = True
        for game_id in list(self._rooms):
            self._wake(game_id, None)
        if self._listener:
            self._listener.close()

    def _check_room(self, game_id: str, seat: str) -> None:
        if self.count >= self._settings.waiters_per_worker:
            raise TooManyWaiters("too_many_waiters", "The server has too many clients waiting. Try again soon.")
        share, reserved = (SPECTATORS_SHARE, 0) if seat == SPECTATOR else (1, RESERVED_PLACES)
        room = self._rooms.get(game_id, {})
        if len(room) >= self._settings.waiters_per_game * share and countOf(room.values(), seat) >= reserved:
            detail = "Too many clients are waiting on this game. Close a stream, or read without `wait`."
            raise TooManyWaiters("too_many_waiters", detail)

    def _wake(self, game_id: str, document: bytes | None) -> None:
        for inbox in tuple(self._rooms.get(game_id, ())):
            if inbox.qsize() >= MOST_UNREAD:
                with contextlib.suppress(queue.Empty):
                    inbox.get_nowait()
            inbox.put(document)
