"""How to reach Redis: one server, Sentinel or Cluster."""

import random
import threading
from abc import ABC, abstractmethod
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode, RedisCluster
from redis.connection import parse_url
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from dicereferee.settings import BadSetting, Settings
from dicereferee.store.redis_pipeline import Pipeline

FAILURES = (redis.RedisError, RedisClusterException, OSError)
MOST_CONNECTIONS = 64


class Servers(ABC):
    @abstractmethod
    def send(self, *command: str | bytes | int) -> Any: ...

    @abstractmethod
    def masters(self) -> list[redis.Redis]: ...

    @abstractmethod
    def close(self) -> None: ...

    def connection(self) -> Any:
        """A connection outside the pool, to subscribe on. Any node of a cluster hears every message."""
        pool = random.choice(self.masters()).connection_pool
        return pool.connection_class(**pool.connection_kwargs)


class OneMaster(Servers):
    def __init__(self, client: redis.Redis) -> None:
        self._client = client
        self._pipeline = Pipeline(self.connection())

    def send(self, *command: str | bytes | int) -> Any:
        return self._pipeline.send(command)

    def masters(self) -> list[redis.Redis]:
        return [self._client]

    def close(self) -> None:
        self._pipeline.close()
        self._client.connection_pool.disconnect()


class Cluster(Servers):
    def __init__(self, nodes: list[tuple[str, int]], options: dict[str, Any], timeout: float) -> None:
        self._timeout = timeout
        # redis-py's pools raise when they run out; a burst of requests should queue instead.
        self._connections = threading.Semaphore(MOST_CONNECTIONS)
        self._nodes = nodes
        self._options = options
        self._client: RedisCluster | None = None

    def send(self, *command: str | bytes | int) -> Any:
        if not self._connections.acquire(timeout=self._timeout):
            raise redis.TimeoutError("The cluster is not keeping up.")
        try:
            return self._connected().execute_command(*command)
        finally:
            self._connections.release()

    def masters(self) -> list[redis.Redis]:
        client = self._connected()
        return [client.get_redis_connection(node) for node in client.get_primaries()]

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _connected(self) -> RedisCluster:
        # RedisCluster connects as it is made, and a worker has to start while the cluster is down.
        if self._client is None:
            nodes = [ClusterNode(host, port) for host, port in self._nodes]
            self._client = RedisCluster(startup_nodes=nodes, dynamic_startup_nodes=False, **self._options)
        return self._client


def servers_for(settings: Settings, timeout: float) -> Servers:
    try:
        return _servers_for(settings, timeout)
    except (ValueError, TypeError, redis.RedisError):
        raise BadSetting("REDIS_URL must be a URL like redis://:password@localhost:6379/0.") from None


def _servers_for(settings: Settings, timeout: float) -> Servers:
    # Spelled out, because each of redis-py's constructors has defaults of its own. A dropped connection is
    # tried once more, which is safe since a commit recognises itself; a timeout is not, to stay prompt.
    behaviour: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        "retry": Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
        "protocol": 2,
        "max_connections": 2 * MOST_CONNECTIONS,
    }
    options = parse_url(settings.redis_url or "") | behaviour
    # Making a connection object opens nothing, but finds an unknown option in the URL now.
    redis.ConnectionPool(**options).make_connection()
    if settings.redis_mode == "single":
        return OneMaster(redis.Redis(connection_pool=redis.ConnectionPool(**options)))

    default_port = 26379 if settings.redis_mode == "sentinel" else 6379
    nodes = [(options.pop("host", "localhost"), options.pop("port", default_port)), *settings.redis_nodes]
    if options.pop("connection_class", None) is redis.SSLConnection:
        options["ssl"] = True
    if settings.redis_mode == "cluster":
        if options.pop("db", 0):
            raise BadSetting("REDIS_URL must name database 0, the only one that a cluster has.")
        return Cluster(nodes, options, timeout)

    tls = {name: value for name, value in options.items() if name.startswith("ssl")}
    for_sentinels = behaviour | tls | {"password": settings.sentinel_password}
    sentinels = redis.Sentinel(nodes, sentinel_kwargs=for_sentinels)
    return OneMaster(sentinels.master_for(settings.sentinel_master, **options))
