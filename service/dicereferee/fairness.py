"""A worker runs one request at a time until it waits for something, so a request has to pause for the others."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

TURN_SECONDS = 0.01
# Not 0, after which gevent would look for other clients only one time in fifty.
PAUSE_SECONDS = 0.001


def taking_turns(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause whenever working through them has held the worker for a while."""
    began = time.monotonic()
    for item in items:
        if time.monotonic() - began > TURN_SECONDS:
            time.sleep(PAUSE_SECONDS)
            began = time.monotonic()
        yield item


def give_way() -> None:
    """Lets whatever else is ready go first."""
    time.sleep(0)
