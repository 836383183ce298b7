"""Starting gunicorn, with a clear line for each thing that can stop it."""

import contextlib
import errno
import logging
import logging.config
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from dicereferee import __version__
from dicereferee.serving.logs import log_config
from dicereferee.settings import Settings
from dicereferee.store import open_store
from dicereferee.store.interface import StoreDown

# Connections that a worker takes beyond its waiters, so that those can never starve a move.
SPARE_CONNECTIONS = 4000
# For the store, the logs and the like.
SPARE_FILES = 200
GRACE_SECONDS = 5
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_log = logging.getLogger(__name__)


class CannotStart(Exception):
    pass


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    listener = _listen(host, port)
    store, *warnings = _preflight()
    logging.config.dictConfig(log_config(settings.log_level))
    for warning in warnings:
        _log.warning(warning)

    connections = _allow_connections(settings.waiters_per_worker + SPARE_CONNECTIONS)
    if settings.waiters_per_worker + SPARE_CONNECTIONS > connections:
        settings = replace(settings, waiters_per_worker=min(settings.waiters_per_worker, connections * 3 // 4))
        _log.warning("Open files are limited: a worker takes %d waiters.", settings.waiters_per_worker)

    scratch = _scratch_folder()
    os.environ[METRICS_FOLDER] = str(scratch)

    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    print(f"Dice Referee {__version__} is at {address}\nDocs:  {address}/docs\nStore: {store}", flush=True)
    if ip_address(listener.getsockname()[0]).is_unspecified and (reachable := _address_on_the_network()):
        print(
            f"Table: http://{reachable}:{listener.getsockname()[1]} (open this, so that links work on other devices)",
            flush=True,
        )
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "dicereferee.serving.worker.Worker",
        "worker_connections": connections,
        "keepalive": settings.request_seconds,
        "graceful_timeout": GRACE_SECONDS,
        "limit_request_line": 8190,
        # So that all that is sent goes through `Connection`, which bounds what a slow reader holds.
        "sendfile": False,
        # It would be written to the home folder.
        "control_socket_disable": True,
        # Otherwise any local client could set SCRIPT_NAME.
        "forwarded_allow_ips": "",
        "worker_tmp_dir": str(scratch),
        "child_exit": _forget_waiters,
        "on_exit": lambda _: _tidy_up(settings, scratch),
        "logger_class": _Logger,
        "loglevel": "warning",
    }
    if sys.stdout.isatty():
        # SIGHUP then means that the terminal has closed, and not "reload".
        options["on_reload"] = lambda _: os.kill(os.getpid(), signal.SIGTERM)
    _Gunicorn(settings, options).run()


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self._settings = settings
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # Imported in the worker, once gevent has patched it.
        from dicereferee.app import create_app

        return create_app(self._settings)


class _Logger(Logger):  # type: ignore[misc]
    """Sends gunicorn's own messages to the JSON log. Its access log stays off: it prints query strings."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


def _tidy_up(settings: Settings, scratch: Path) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    if not settings.redis_url:
        # The workers have gone, so this is the last connection. Closing it leaves every game in the one file.
        with contextlib.suppress(StoreDown), contextlib.closing(open_store(settings)) as store:
            store.load("")


def _forget_waiters(_: object, dead_worker: Any) -> None:
    # Imported here, because the library looks for its folder as it loads.
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(dead_worker.pid)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is taken. Choose another with --port, or make run PORT=.") from None
        raise CannotStart(f"Cannot listen on {host} port {port}: {error}") from None


def _address_on_the_network() -> str | None:
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This sends nothing. It only has the system choose the address that it would send from.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _preflight() -> list[str]:
    command = [sys.executable, "-P", "-m", "dicereferee.serving.preflight"]
    checked = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if checked.returncode:
        raise CannotStart(checked.stderr.strip().rpartition("\n")[2])
    return checked.stdout.splitlines()


def _scratch_folder() -> Path:
    """For the workers' shared metrics. In memory if possible: a mapped file on a full disk kills its process."""
    parent = os.environ.get(METRICS_FOLDER) or ("/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
    try:
        return Path(tempfile.mkdtemp(prefix="dicereferee-", dir=parent))
    except OSError as error:
        raise CannotStart(f"Set {METRICS_FOLDER} to a folder that can be written: {error}") from None


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files as far as needed or allowed. Returns how many connections fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + SPARE_FILES if hard == resource.RLIM_INFINITY else min(wanted + SPARE_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(files - SPARE_FILES, files // 2)
