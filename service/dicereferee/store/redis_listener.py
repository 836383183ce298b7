"""A worker's one subscription to Redis, covering the games that its clients are waiting on."""

import contextlib
import threading
import time
from typing import Any

import redis

from dicereferee.store.interface import Wake
from dicereferee.store.redis_servers import FAILURES, Servers

RECONNECT_SECONDS = 0.2


def game_key(game_id: str) -> str:
    """The game's hash and its channel. The braces keep all of a game's keys on one node of a cluster."""
    return f"dr:{{{game_id}}}"


def _game_id(channel: bytes) -> str:
    return channel.decode().removeprefix("dr:{").removesuffix("}")


class RedisListener:
    def __init__(self, servers: Servers, wake: Wake) -> None:
        self._servers = servers
        self._wake = wake
        self._channels: set[str] = set()
        self._connection: Any = None
        self._writing = threading.Lock()
        self._open = True
        threading.Thread(target=self._run, name="redis-listener", daemon=True).start()

    def follow(self, game_id: str) -> None:
        self._channels.add(game_key(game_id))
        self._tell("SUBSCRIBE", game_key(game_id))

    def unfollow(self, game_id: str) -> None:
        self._channels.discard(game_key(game_id))
        self._tell("UNSUBSCRIBE", game_key(game_id))

    def close(self) -> None:
        self._open = False

    def _tell(self, *command: str) -> None:
        with self._writing:
            if self._connection is not None and self._connection.is_connected:
                # On failure the connection closes, and the reader subscribes afresh.
                with contextlib.suppress(*FAILURES):
                    self._connection.send_command(*command, check_health=False)

    def _run(self) -> None:
        while self._open:
            # Whatever broke the connection, the cure is a new one: this thread must not die.
            with contextlib.suppress(Exception):
                self._listen(self._servers.connection())
            time.sleep(RECONNECT_SECONDS)

    def _listen(self, connection: Any) -> None:
        try:
            connection.connect()
            self._connection = connection
            if self._channels:
                self._tell("SUBSCRIBE", *self._channels)
            while self._open:
                match self._next_message(connection):
                    case [b"message", channel, document]:
                        self._wake(_game_id(channel), document or None)
                    case [b"subscribe", channel, _]:
                        self._wake(_game_id(channel), None)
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
