"""Where games are kept, as opaque documents."""

from dicereferee.settings import BadSetting, Settings
from dicereferee.store.interface import Store
from dicereferee.store.sqlite import SqliteStore

# A rate limit is not worth waiting for.
COUNTER_TIMEOUT = 0.25


def open_store(settings: Settings) -> Store:
    """The store that the settings name. Nothing connects until it is first used."""
    if settings.redis_url:
        return _open_redis(settings, settings.redis_timeout, settings.redis_wait_for_replicas)
    return SqliteStore(settings.data_dir / "games.sqlite3", settings.sqlite_max_mb)


def vet(store: Store, settings: Settings) -> list[str]:
    """Refuses a store that is set up to lose games, unless that is allowed. Returns what the operator should know."""
    audit = store.audit()
    if audit.risks and not settings.redis_may_lose_games:
        raise BadSetting(f"{' '.join(audit.risks)} To start anyway, set DICEREFEREE_REDIS_MAY_LOSE_GAMES=yes.")
    return audit.risks + audit.doubts


def open_counters(settings: Settings) -> Store:
    """A store for `count` alone: quick to give up, and not worth a flush to disk."""
    if settings.redis_url:
        return _open_redis(settings, COUNTER_TIMEOUT, waits_for_replicas=False)
    path = settings.data_dir / "counters.sqlite3"
    return SqliteStore(path, settings.sqlite_max_mb, durable=False, patience=COUNTER_TIMEOUT)


def _open_redis(settings: Settings, timeout: float, waits_for_replicas: bool) -> Store:
    # redis-py is slow to import, and a server on SQLite can do without.
    from dicereferee.store.redis import RedisStore
    from dicereferee.store.redis_servers import Servers

    return RedisStore(Servers(settings, timeout, waits_for_replicas))
