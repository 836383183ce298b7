"""A SQLite file that several processes share without stalling their greenlets."""

import fcntl
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from dicereferee.store.interface import StoreDown, StoreUnfit

T = TypeVar("T")
RETRY_SECONDS = 0.002
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_LIMIT = 2**30
_FULL = "SQLite is full: free some of the disk, raise DICEREFEREE_SQLITE_MAX_MB, or wait for games to expire."


class Database:
    def __init__(self, path: Path, schema: str, max_mb: int, durable: bool, patience: float) -> None:
        self._path = path
        self._schema = schema
        self._max_mb = max_mb
        self._durable = durable
        self._patience = patience
        self._connection: sqlite3.Connection | None = None
        self._opened = self._most_pages = 0
        self._lock = threading.Lock()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._transact(work, writes=False)

    def write(self, work: Callable[[sqlite3.Connection], T], past_the_limit: bool = False) -> T:
        def within_the_limit(connection: sqlite3.Connection) -> T:
            connection.execute(f"PRAGMA max_page_count = {_NO_LIMIT if past_the_limit else self._most_pages}")
            return work(connection)

        return self._transact(within_the_limit, writes=True)

    def close(self) -> None:
        """The last connection to close moves the newest commits into the file itself, so that it can be copied."""
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        give_up = time.monotonic() + self._patience
        while True:
            try:
                # Connecting writes the schema.
                turn = self._as_the_only_writer() if writes or not self._connection else nullcontext()
                with self._lock, turn, self._connected() as db:
                    # A transaction that reads and then writes fails outright if another wrote in between.
                    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    return work(db)
            except (sqlite3.Error, OSError) as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code == sqlite3.SQLITE_FULL:
                    raise StoreUnfit(_FULL) from None
                disposable = code in _CORRUPT and not self._durable
                is_locked = code in _LOCKED or isinstance(error, BlockingIOError)
                if (not is_locked and not disposable) or time.monotonic() > give_up:
                    raise StoreDown(f"{type(error).__name__}: {error}") from None
                if disposable:
                    self._start_afresh()
            # SQLite's own busy timeout would sleep with every other greenlet held up.
            time.sleep(RETRY_SECONDS)

    @contextmanager
    def _as_the_only_writer(self) -> Iterator[None]:
        """SQLite's own lock lets one process write while another checkpoints, after its commit.

        Before 3.51.3 that can corrupt the file: it is known as the WAL-reset bug.
        """
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Not the database itself: closing any handle on that would drop SQLite's locks.
        with Path(f"{self._path}.lock").open("ab", buffering=0) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield

    def _start_afresh(self) -> None:
        self.close()
        with suppress(OSError):
            # Unless another worker has replaced the file already.
            if self._identity() == self._opened:
                for suffix in ("-wal", "-shm", ""):
                    Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    def _identity(self) -> int:
        return self._path.stat().st_ino

    def _connected(self) -> sqlite3.Connection:
        # Opened on first use, because a connection must not cross a fork.
        if self._connection is None:
            if not self._path.exists():
                self._path.touch(mode=0o600)
            self._opened = self._identity()
            connection = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(connection)
            except sqlite3.Error:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        self._most_pages = self._max_mb * 2**20 // page_size
        connection.executescript(f"""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = {"FULL" if self._durable else "OFF"};
            -- Without it, macOS leaves a commit in the drive's cache.
            PRAGMA fullfsync = ON;
            PRAGMA foreign_keys = ON;
            {self._schema}
        """)
