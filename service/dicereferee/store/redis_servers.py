"""How to reach Redis: one server, Sentinel or Cluster."""

import time
from typing import Any

import redis
from redis import exceptions
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from dicereferee.settings import BadSetting, Settings
from dicereferee.store import redis_masters
from dicereferee.store.redis_masters import Address, Master, MasterFinder, Masters, Replicas, key_on, master_of
from dicereferee.store.redis_pipeline import Pipeline
from dicereferee.store.redis_replicas import Command

FAILURES = (redis.RedisError, OSError)
# Sentinel takes longer than this to promote a replica once it is told to.
SURVEY_SECONDS = 0.2
CLUSTER_SURVEY_SECONDS = 1
REDIRECTED_SECONDS = 0.05
# Of the timeout. Under half, so that a command which queues behind one wait for replicas has time for its own.
REPLICAS_SHARE = 0.4
_THE_ONE_SERVER = (Master(None),)


class Servers:
    def __init__(self, settings: Settings, timeout: float, waits_for_replicas: bool = True) -> None:
        self.mode, self._timeout, self.waits_for_replicas = settings.redis_mode, timeout, waits_for_replicas
        self._pipelines: dict[Address | None, Pipeline] = {}
        # Spelled out, because redis-py's own retries and defaults would outlast the timeout.
        behaviour = {"socket_timeout": timeout, "socket_connect_timeout": timeout, "retry": Retry(NoBackoff(), 0)}
        try:
            self._options: dict[str, Any] = parse_url(settings.redis_url or "") | behaviour | {"protocol": 2}
            # Making a connection object opens nothing, but finds an unknown option in the URL now.
            self.connection(None)
        except (ValueError, TypeError, redis.RedisError):
            raise BadSetting("REDIS_URL must be a URL like redis://:password@localhost:6379/0.") from None
        self.database: int = self._options.get("db", 0)
        if self.mode == "cluster" and self.database:
            raise BadSetting("REDIS_URL must name database 0, the only one that a cluster has.")
        self._finder = self._make_finder(settings) if self.mode != "single" or waits_for_replicas else None

    def masters(self) -> Masters:
        return self._finder.find(self._timeout) if self._finder else _THE_ONE_SERVER

    def connection(self, address: Address | None, **options: object) -> Any:
        where = {"host": address[0], "port": address[1]} if address else {}
        every: dict[str, Any] = self._options | where | options
        return redis.ConnectionPool(**every).make_connection()

    def send(self, key: str, *command: str | bytes | int, wait: bool = True) -> Any:
        """Sends a command to the master of `key`, and returns once its replicas have all that the reply rests on."""
        give_up, importer = time.monotonic() + self._timeout, None
        while True:
            master = importer or master_of(key, self.masters())
            commands: list[Command] = [("ASKING",), command] if importer else [command]
            replicas = master.replicas if wait and self.waits_for_replicas else Replicas()
            try:
                return self._pipeline(master.address).send(commands, key, replicas, give_up - time.monotonic())
            except (exceptions.AskError, exceptions.TryAgainError) as redirection:
                if self.mode != "cluster" or not self._finder or time.monotonic() + REDIRECTED_SECONDS > give_up:
                    raise
                if not (importer := self._importer(redirection, master)):
                    self._finder.look_now()
                    time.sleep(REDIRECTED_SECONDS)

    def close(self) -> None:
        for pipeline in self._pipelines.values():
            pipeline.close()
        if self._finder:
            self._finder.close()

    def _importer(self, redirection: Exception, asked: Master) -> Master | None:
        """While a slot migrates, its old master sends callers on for each key that it no longer has."""
        if type(redirection) is not exceptions.AskError or not asked.address:
            return None
        address = (redirection.host or asked.address[0], redirection.port)
        return next((master for master in self.masters() if master.address == address), None)

    def _pipeline(self, address: Address | None) -> Pipeline:
        if address not in self._pipelines:
            self._pipelines[address] = Pipeline(
                self.connection(address), lambda: key_on(address, self.masters()), self._timeout * REPLICAS_SHARE
            )
        return self._pipelines[address]

    def _make_finder(self, settings: Settings) -> MasterFinder:
        if self.mode == "single":
            return MasterFinder({None: self.connection(None)}, redis_masters.ask_master(), SURVEY_SECONDS)
        # Half, so that one frozen server leaves time to ask the next.
        options: dict[str, object] = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), self._timeout / 2)
        if self.mode == "sentinel":
            options |= {"username": None, "password": settings.sentinel_password, "db": 0}
            survey, every, port = redis_masters.ask_sentinel(settings.sentinel_master), SURVEY_SECONDS, 26379
        else:
            survey, every, port = redis_masters.ask_cluster, CLUSTER_SURVEY_SECONDS, 6379
        first = self._options.get("host", "localhost"), self._options.get("port", port)
        return MasterFinder(
            {one: self.connection(one, **options) for one in (first, *settings.redis_nodes)}, survey, every
        )
