"""A worker's changes to one game take turns, so that only different workers can race for it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from dicereferee.engine.errors import StoreDown


class _Queue:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.failure: StoreDown | None = None


class Queues:
    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()

    @contextmanager
    def turn(self, game_id: str) -> Iterator[None]:
        queue = self._queues.setdefault(game_id, _Queue())
        earlier_failure = queue.failure
        with queue.lock:
            # Those who queued behind a failure hear of it now, rather than each wait out a timeout.
            if queue.failure is not earlier_failure:
                raise StoreDown(str(queue.failure))
            try:
                yield
            except StoreDown as error:
                queue.failure = StoreDown(str(error))
                raise
