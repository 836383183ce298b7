"""A worker runs one request at a time until it waits for something, so a request has to pause for the others."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

TURN_SECONDS = 0.01
# Not 0, after which gevent would look for other clients only one time in fifty.
PAUSE_SECONDS = 0.001


class Pace:
    """One piece of work, which may be made of many loops."""

    def __init__(self) -> None:
        self._began = time.monotonic()

    def through(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a pause whenever the work has held the worker for a while."""
        for item in items:
            if time.monotonic() - self._began > TURN_SECONDS:
                time.sleep(PAUSE_SECONDS)
                self._began = time.monotonic()
            yield item


def taking_turns(items: Iterable[T]) -> Iterator[T]:
    return Pace().through(items)


def give_way() -> None:
    """Lets whatever else is ready go first."""
    time.sleep(0)
