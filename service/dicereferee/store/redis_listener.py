"""A worker's subscriptions to the games that its clients are waiting on: one connection to each master."""

import contextlib
import threading
import time
from typing import Any

import redis

from dicereferee.store.interface import Stored, Wake
from dicereferee.store.redis_masters import Address, Masters, Replicas, master_of
from dicereferee.store.redis_servers import FAILURES, Servers

RECONNECT_SECONDS = 0.2


def game_key(game_id: str) -> str:
    """The braces keep all of a game's keys, and its channel, on one node of a cluster."""
    return f"dr:{{{game_id}}}"


def channel_of(game_id: str, servers: Servers) -> str:
    """A server's databases share its channels, and one database may hold a copy of another's games."""
    return f"{game_key(game_id)}:{servers.database}"


def sharded(command: str, servers: Servers) -> str:
    """A cluster copies a plain message to all its nodes, and keeps a sharded one to the key's own."""
    return f"S{command}" if servers.mode == "cluster" else command


class RedisListener:
    def __init__(self, servers: Servers, wake: Wake) -> None:
        self._servers, self._wake = servers, wake
        self._channels: set[str] = set()
        self._masters: Masters = ()
        self._subscriptions: dict[Address | None, _Subscription] = {}
        self._changing = threading.Lock()
        self._open = True
        threading.Thread(target=self._follow_masters, name="redis-listener", daemon=True).start()

    def follow(self, game_id: str) -> None:
        with self._changing:
            self._channels.add(channel := channel_of(game_id, self._servers))
            if self._masters:
                self._subscription(channel).add(channel)

    def unfollow(self, game_id: str) -> None:
        with self._changing:
            self._channels.discard(channel := channel_of(game_id, self._servers))
            if self._masters:
                self._subscription(channel).remove(channel)

    def close(self) -> None:
        self._open = False

    def _subscription(self, channel: str) -> "_Subscription":
        address = master_of(channel, self._masters).address
        if address not in self._subscriptions:
            self._subscriptions[address] = _Subscription(self._servers, address, self._wake)
        return self._subscriptions[address]

    def _follow_masters(self) -> None:
        while self._open:
            with contextlib.suppress(*FAILURES):
                masters = tuple(master._replace(replicas=Replicas()) for master in self._servers.masters())
                if masters != self._masters:
                    self._start_afresh(masters)
            time.sleep(RECONNECT_SECONDS)
        self._start_afresh(())

    def _start_afresh(self, masters: Masters) -> None:
        with self._changing:
            for subscription in self._subscriptions.values():
                subscription.open = False
            self._masters, self._subscriptions = masters, {}
            for channel in self._channels if masters else ():
                self._subscription(channel).add(channel)


class _Subscription:
    def __init__(self, servers: Servers, address: Address | None, wake: Wake) -> None:
        self.open = True
        self._servers, self._address, self._wake = servers, address, wake
        self._channels: set[str] = set()
        self._connection: Any = None
        self._writing = threading.Lock()
        threading.Thread(target=self._run, name="redis-subscription", daemon=True).start()

    def add(self, channel: str) -> None:
        self._channels.add(channel)
        self._tell(sharded("SUBSCRIBE", self._servers), channel)

    def remove(self, channel: str) -> None:
        self._channels.discard(channel)
        self._tell(sharded("UNSUBSCRIBE", self._servers), channel)

    def _tell(self, *command: str) -> None:
        with self._writing:
            if self._connection is not None and self._connection.is_connected:
                # On failure the connection closes, and the reader subscribes afresh.
                with contextlib.suppress(*FAILURES):
                    self._connection.send_command(*command, check_health=False)

    def _run(self) -> None:
        while self.open:
            # Whatever broke the connection, the cure is a new one: this thread must not die.
            with contextlib.suppress(Exception):
                self._listen(self._servers.connection(self._address))
            time.sleep(RECONNECT_SECONDS)

    def _listen(self, connection: Any) -> None:
        try:
            connection.connect()
            self._connection = connection
            for channel in list(self._channels):
                self._tell(sharded("SUBSCRIBE", self._servers), channel)
            while self.open:
                match self._next_message(connection):
                    case [b"message" | b"smessage", channel, notice]:
                        self._wake(game_id_in(channel), _announced(notice))
                    case [b"subscribe" | b"ssubscribe", channel, _]:
                        self._wake(game_id_in(channel), None)
        finally:
            self._connection = None
            connection.disconnect()

    def _next_message(self, connection: Any) -> Any:
        try:
            return connection.read_response(disconnect_on_error=False)
        except redis.TimeoutError:
            # Silence is a quiet table or a dead server. A second timeout tells which.
            self._tell("PING")
            return connection.read_response()


def game_id_in(key: bytes) -> str:
    return key.decode().removeprefix("dr:{").partition("}")[0]


def _announced(notice: bytes) -> Stored | None:
    head, _, document = notice.partition(b" ")
    return Stored(head.decode(), document, {}) if document else None
