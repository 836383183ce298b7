"""The clients of one worker that are waiting for games to change."""

import contextlib
import queue
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from dicereferee.engine.errors import TooManyWaiters
from dicereferee.engine.seats import SPECTATOR
from dicereferee.engine.snapshot import Snapshot
from dicereferee.fair_shares.turns import give_way
from dicereferee.settings import Settings
from dicereferee.store.interface import Listener, Store, Stored

# A client that reads more slowly than its game moves skips to the latest view.
MOST_UNREAD = 16
# The spectator's token gets passed around, so a crowd must leave room for the players.
SPECTATORS_SHARE = 0.75
# Any other seat has this many places however full the game is, so that nobody can lock an opponent out.
RESERVED_PLACES = 2
# One client, such as a bot that serves many tables, may fill this much of a worker. The rest is for
# clients that hold only a few places.
ONE_CLIENTS_SHARE = 0.75
A_FEW_PLACES = 16
# A request that pauses waits behind every watcher that has been woken, so a crowd is woken a few at a time.
WOKEN_AT_ONCE = 4


class Rereading:
    """Word that a game may have changed. The first watcher to take it up reads the game for them all."""

    def __init__(self) -> None:
        self._reading = threading.Lock()
        self._outcome: Snapshot[Any] | Exception | None = None

    def snapshot(self, read: Callable[[], Snapshot[Any]]) -> Snapshot[Any]:
        with self._reading:
            if self._outcome is None:
                try:
                    self._outcome = read()
                except Exception as error:
                    self._outcome = error
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome


# The game as a commit announced it, or else word to read it again.
Notice = Stored | Rereading
Inbox = queue.SimpleQueue[Notice]


class Place(NamedTuple):
    seat: str
    client: str
    most_unread: int = MOST_UNREAD


class Waiters:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._listener: Listener | None = None
        self._rooms: dict[str, dict[Inbox, Place]] = {}
        self._held: Counter[str] = Counter()
        self._goodbyes: set[Callable[[], None]] = set()
        self._lock = threading.Lock()
        self.count = 0
        self.closed = False

    def enter(self, game_id: str, place: Place) -> Inbox:
        inbox: Inbox = queue.SimpleQueue()
        with self._lock:
            self._check_room(game_id, place)
            self._listener = self._listener or self._store.listen(self._wake)
            self._take_place(place.client)
            if game_id in self._rooms:
                self._rooms[game_id][inbox] = place
                # A change may have been announced since this client read the game.
                inbox.put(Rereading())
            else:
                self._rooms[game_id] = {inbox: place}
                self._listener.follow(game_id)
        return inbox

    def leave(self, game_id: str, inbox: Inbox) -> None:
        with self._lock:
            room = self._rooms.get(game_id, {})
            if place := room.pop(inbox, None):
                self._free_place(place.client)
                if not room and self._listener:
                    del self._rooms[game_id]
                    self._listener.unfollow(game_id)

    @contextlib.contextmanager
    def place_for_socket(self, client: str, say_goodbye: Callable[[], None]) -> Iterator[None]:
        """A socket takes a place of its own, whatever it follows."""
        with self._lock:
            self._take_place(client)
        self._goodbyes.add(say_goodbye)
        try:
            if self.closed:
                say_goodbye()
            yield
        finally:
            self._goodbyes.discard(say_goodbye)
            with self._lock:
                self._free_place(client)

    def close(self) -> None:
        """Send everyone home, so that the worker can stop."""
        self.closed = True
        for game_id in list(self._rooms):
            self._wake(game_id, None)
        for say_goodbye in list(self._goodbyes):
            say_goodbye()
        if self._listener:
            self._listener.close()

    def _take_place(self, client: str) -> None:
        if self.count >= self._settings.waiters_per_worker:
            raise TooManyWaiters("too_many_waiters", "The server has too many clients waiting. Try again soon.")
        crowded = self.count >= self._settings.waiters_per_worker * ONE_CLIENTS_SHARE
        if crowded and self._held[client] >= A_FEW_PLACES:
            raise TooManyWaiters("too_many_waiters", "You hold your share of the server's places: close a stream.")
        self.count += 1
        self._held[client] += 1

    def _free_place(self, client: str) -> None:
        self.count -= 1
        self._held[client] -= 1
        if not self._held[client]:
            del self._held[client]

    def _check_room(self, game_id: str, place: Place) -> None:
        share, reserved = (SPECTATORS_SHARE, 0) if place.seat == SPECTATOR else (1, RESERVED_PLACES)
        room = self._rooms.get(game_id, {}).values()
        if (
            len(room) >= self._settings.waiters_per_game * share
            and sum(one.seat == place.seat for one in room) >= reserved
        ):
            detail = "Too many clients are waiting on this game. Close a stream, or read without `wait`."
            raise TooManyWaiters("too_many_waiters", detail)

    def _wake(self, game_id: str, announced: Stored | None) -> None:
        notice = announced or Rereading()
        for woken, (inbox, place) in enumerate(tuple(self._rooms.get(game_id, {}).items()), 1):
            if inbox.qsize() >= place.most_unread:
                with contextlib.suppress(queue.Empty):
                    inbox.get_nowait()
            inbox.put(notice)
            if woken % WOKEN_AT_ONCE == 0:
                give_way()
