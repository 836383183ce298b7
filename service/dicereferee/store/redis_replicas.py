"""Holds a master's replies back until each replica that could take its place has all that they rest on.

WAIT alone will not do, because it counts any replica: a backup's answer would pass for the missing one's.
"""

import time
from collections.abc import Callable
from typing import Any

import redis

from dicereferee.store.interface import StoreUnfit
from dicereferee.store.redis_masters import Replicas

Command = tuple[str | bytes | int, ...]

# How often a worker looks again at a replica that is behind.
REVIEW_SECONDS = 1
# WAIT cannot be told whom to wait for, so after the first it is sent in slices, with a look between them.
_SLICE_MILLISECONDS = 20
# Seconds since a key was first touched. It is forgotten soon after the last worker stops touching it.
_TOUCH = """#!lua flags=allow-oom
local now = redis.call('TIME')[1]
local since = redis.call('GET', KEYS[1]) or now
redis.call('SET', KEYS[1], since, 'EX', 5)
return now - since
"""
_CANNOT_WAIT = (
    "This Redis does not take WAIT and ROLE, so it cannot show that its replicas have a move. To play on it anyway, "
    "and risk the last moves in a failover, set DICEREFEREE_REDIS_WAIT_FOR_REPLICAS to no."
)


class ReplicaWait:
    """For one connection to one master. `own_key` gives a key in a slot of that master, the same on every worker."""

    def __init__(
        self, round_trip: Callable[[list[Command]], list[Any]], own_key: Callable[[], str], seconds: float
    ) -> None:
        self._round_trip, self._own_key, self._seconds = round_trip, own_key, seconds
        self._replicas = Replicas()
        # Those that have not reached `_missed`, and those of them that play goes on without.
        self.behind: set[str] = set()
        self._excused: set[str] = set()
        self._missed, self._reviewed = 0, 0.0
        self._ever_listed: set[str] = set()

    def exchange(self, commands: list[Command], key: str, replicas: Replicas) -> list[Any]:
        """The replies, or else as many refusals."""
        self._replicas, give_up = replicas, time.monotonic() + self._seconds
        # WAIT covers only this connection's own writes, and a read may have seen somebody else's.
        mark = ("EVAL", _TOUCH, 1, f"{key}:marked" if "{" in key else f"dr:marked:{{{key}}}")
        wait = ("WAIT", len(replicas.promotable - self._excused), max(round(self._seconds * 1000), 1))
        *replies, _, before, answered, after = self._round_trip([*commands, mark, ("ROLE",), wait, ("ROLE",)])
        try:
            offset = _as_master(before)[1]
            # A master that restarts counts from nothing again.
            self._missed = min(self._missed, offset)
            if self._excused:
                self._excused &= self._short_of(self._missed, before)
            while (late := self._short_of(offset, after) - self._excused) and time.monotonic() < give_up:
                answered, after = self._round_trip([("WAIT", _taken(answered) + 1, _SLICE_MILLISECONDS), ("ROLE",)])
            _taken(answered)
            if late:
                self._missed = offset
            if late or (self.behind and time.monotonic() > self._reviewed + REVIEW_SECONDS):
                self._review(after)
            if late := late - self._excused:
                raise StoreUnfit(_why_play_stops(late, replicas))
        except (StoreUnfit, redis.ResponseError) as refusal:
            return [refusal] * len(replies)
        return replies

    def look_again(self) -> None:
        """Keeps the clock of a replica that is behind running, even if nobody is trying to move."""
        self.behind = set()
        self._review(*self._round_trip([("ROLE",)]))

    def _review(self, role: Any) -> None:
        """The clocks are in Redis, so that a worker which starts later does not stop play afresh."""
        behind, key = sorted(self._short_of(self._missed, role)), self._own_key()
        clocks = self._round_trip([("EVAL", _TOUCH, 1, f"{key}:behind:{name}") for name in behind])
        self.behind, self._reviewed = set(behind), time.monotonic()
        self._excused = {
            name
            for name, seconds in zip(behind, clocks, strict=True)
            if isinstance(seconds, int) and seconds >= self._replicas.patience
        }

    def _short_of(self, offset: int, role: Any) -> set[str]:
        listed = [(f"{host.decode()}:{port.decode()}", int(has)) for host, port, has in _as_master(role)[2]]
        self._ever_listed.update(name for name, _ in listed)
        caught_up = [name for name, has in listed if has >= offset]
        missing = set(self._replicas.promotable).difference(caught_up)
        # The master knows a replica by another name if it is unannounced, or behind a translated address.
        strangers = [name for name in caught_up if name not in self._replicas.promotable | self._replicas.others]
        return missing.difference(sorted(missing - self._ever_listed)[: len(strangers)])


def _taken(reply: Any) -> Any:
    if isinstance(reply, Exception):
        raise reply if isinstance(reply, redis.exceptions.NoPermissionError) else StoreUnfit(_CANNOT_WAIT)
    return reply


def _as_master(role: Any) -> Any:
    if _taken(role)[0] != b"master":
        raise StoreUnfit("Redis is failing over. Play goes on once that is done.")
    return role


def _why_play_stops(late: set[str], replicas: Replicas) -> str:
    wanted = len(replicas.promotable)
    at_the_latest = f"{replicas.patience:.0f} s" if replicas.patience < float("inf") else "Redis says which are down"
    return (
        f"Only {wanted - len(late)} of {wanted} Redis replicas are in step with their master: one is down, cut off "
        f"or unable to sync, or a failover is under way. Play goes on when that is over, or after {at_the_latest}."
    )
