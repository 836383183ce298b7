"""Settings, read from the environment and checked before anything starts."""

import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs

PREFIX = "DICEREFEREE_"
DAY = 24 * 60 * 60


class BadSetting(Exception):
    """One line that names the setting and what it should be. It never repeats the value: some are secret."""


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    redis_mode: str = "single"
    redis_nodes: tuple[tuple[str, int], ...] = ()
    redis_timeout: float = 2.0
    redis_wait_for_replicas: bool = True
    redis_may_lose_games: bool = False
    sentinel_master: str = "mymaster"
    sentinel_password: str | None = field(default=None, repr=False)
    data_dir: Path = field(default_factory=lambda: platformdirs.user_data_path("dicereferee"))
    sqlite_max_mb: int = 1024
    game_seconds: int = 30 * DAY
    unplayed_game_seconds: int = DAY
    campaign_seconds: int | None = None
    waiters_per_game: int = 128
    waiters_per_worker: int = 4000
    heartbeat_seconds: float = 15.0
    stream_seconds: float = 300.0
    request_seconds: int = 10
    cors_origins: tuple[str, ...] = ("*",)
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    rate_limit: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    log_level: str = "info"

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        values = {}
        for name, text in environment.items():
            if name in VARIABLES and text.strip():
                read, expected = VARIABLES[name]
                try:
                    values[name.removeprefix(PREFIX).lower()] = read(text.strip())
                except ValueError:
                    raise BadSetting(f"{name} must be {expected}.") from None
            elif name.startswith(PREFIX):
                _refuse_misspelling(name)
        if "redis_mode" in values and "redis_url" not in values:
            raise BadSetting(f"{PREFIX}REDIS_MODE needs REDIS_URL as well.")
        return cls(**values)


def _refuse_misspelling(name: str) -> None:
    # Only near misses: Kubernetes sets DICEREFEREE_PORT and the like for a service of this name.
    short = {variable.removeprefix(PREFIX): variable for variable in VARIABLES}
    meant = difflib.get_close_matches(name.removeprefix(PREFIX), short, n=1, cutoff=0.85)
    if meant and name not in VARIABLES:
        raise BadSetting(f"{name} is not a setting. Did you mean {short[meant[0]]}?")


def _matching(pattern: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError
        return text

    return read


def _each(read: Callable[[str], Any]) -> Callable[[str], tuple[Any, ...]]:
    def read_all(text: str) -> tuple[Any, ...]:
        parts = tuple(read(part.strip()) for part in text.split(",") if part.strip())
        if not parts:
            raise ValueError
        return parts

    return read_all


def _positive(kind: Callable[[str], float], most: int) -> tuple[Callable[[str], float], str]:
    def read(text: str) -> float:
        if not 0 < kind(text) <= most:
            raise ValueError
        return kind(text)

    return read, f"a {'whole ' if kind is int else ''}number above 0 and at most {most:,}"


def _node(text: str) -> tuple[str, int]:
    address = urlsplit(f"//{text}")
    if not address.hostname or not address.port:
        raise ValueError
    return address.hostname, address.port


def _origin(text: str) -> str:
    return _matching(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")(text.rstrip("/").lower())


def _rate(text: str) -> str:
    # Slow to import, and needed here only if a limit is set.
    import limits

    if any(limit.amount < 1 for limit in limits.parse_many(text)):
        raise ValueError
    return text


_YES_OR_NO = (lambda text: _matching("yes|no")(text) == "yes", "yes or no")
VARIABLES: dict[str, tuple[Callable[[str], Any], str]] = {
    "REDIS_URL": (_matching(r"(redis|rediss|unix)://\S+"), "a URL like redis://localhost:6379/0"),
    f"{PREFIX}REDIS_MODE": (_matching("single|sentinel|cluster"), "single, sentinel or cluster"),
    f"{PREFIX}REDIS_NODES": (_each(_node), "host:port pairs, separated by commas"),
    f"{PREFIX}REDIS_TIMEOUT": _positive(float, 60),
    f"{PREFIX}REDIS_WAIT_FOR_REPLICAS": _YES_OR_NO,
    f"{PREFIX}REDIS_MAY_LOSE_GAMES": _YES_OR_NO,
    f"{PREFIX}SENTINEL_MASTER": (str, "a name"),
    f"{PREFIX}SENTINEL_PASSWORD": (str, "a password"),
    f"{PREFIX}DATA_DIR": (lambda text: Path(text).expanduser().absolute(), "a folder"),
    f"{PREFIX}SQLITE_MAX_MB": _positive(int, 1_000_000),
    f"{PREFIX}GAME_SECONDS": _positive(int, 3650 * DAY),
    f"{PREFIX}UNPLAYED_GAME_SECONDS": _positive(int, 3650 * DAY),
    f"{PREFIX}CAMPAIGN_SECONDS": _positive(int, 3650 * DAY),
    f"{PREFIX}WAITERS_PER_GAME": _positive(int, 100_000),
    f"{PREFIX}WAITERS_PER_WORKER": _positive(int, 100_000),
    f"{PREFIX}HEARTBEAT_SECONDS": _positive(float, 300),
    f"{PREFIX}STREAM_SECONDS": _positive(float, 3600),
    f"{PREFIX}REQUEST_SECONDS": _positive(int, 3600),
    f"{PREFIX}CORS_ORIGINS": (_each(_origin), "* or origins like https://vtt.example, separated by commas"),
    f"{PREFIX}API_KEYS": (_each(_matching(r"[!-~]+")), "keys of printable ASCII, separated by commas"),
    f"{PREFIX}RATE_LIMIT": (_rate, "a rate like 600/minute"),
    f"{PREFIX}TRUSTED_PROXIES": (_each(ip_network), "addresses or networks, separated by commas"),
    f"{PREFIX}LOG_LEVEL": (_matching("info|warning|error"), "info, warning or error"),
}
