"""Games in a SQLite file, so that a laptop needs no server."""

import time
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from dicereferee.fair_shares.turns import PAUSE_SECONDS
from dicereferee.store.interface import TOMBSTONE_SECONDS, Audit, Commit, Listener, Stored, StoreUnfit, Wake
from dicereferee.store.sqlite_database import Database
from dicereferee.store.sqlite_listener import SqliteListener, note_change

T = TypeVar("T")

_SCHEMA = (files(__package__) / "schema.sql").read_text("utf-8")
# Each new row clears away a few expired ones, which outpaces expiry without a background job.
_SWEPT_AT_ONCE = 10
# More than most moves write.
_CHECK_BYTES = 32 * 1024


class SqliteStore:
    name = "sqlite"

    def __init__(self, path: Path, max_mb: int, durable: bool = True, patience: float = 2.0) -> None:
        self.database = Database(path, _SCHEMA, max_mb, durable, patience)
        self._listener: SqliteListener | None = None

    def load(self, game_id: str, parts: Sequence[str] = ()) -> Stored | None:
        def read(db: Connection) -> Stored | None:
            query = "SELECT head, document FROM games WHERE id = ? AND expires > ? AND document IS NOT NULL"
            row = db.execute(query, (game_id, time.time())).fetchone()
            return Stored(row[0], row[1], {name: _part(db, game_id, name) for name in parts}) if row else None

        return self.database.read(read)

    def commit(self, commit: Commit) -> bool:
        stored = self._write(lambda db: _commit(db, commit))
        if stored and self._listener:
            self._listener.look_now()
        return stored

    def delete(self, game_id: str) -> None:
        def bury(db: Connection) -> None:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            expires = time.time() + TOMBSTONE_SECONDS
            db.execute("INSERT INTO games VALUES (?, 'deleted', NULL, ?)", (game_id, expires))
            note_change(db, game_id)

        # Deleting a small game frees no page, and its tombstone may need one.
        self.database.write(bury, past_the_limit=True)

    def ids(self, prefix: str) -> list[str]:
        query = "SELECT id FROM games WHERE id GLOB ? ORDER BY id"
        return self.database.read(lambda db: [game_id for (game_id,) in db.execute(query, (f"{prefix}*",))])

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        held, _ = self._note(f"claim:{name}", value, seconds, if_there="value")
        return bytes(held)

    def count(self, name: str, seconds: int, amount: int = 1) -> tuple[int, float]:
        count, expires = self._note(f"count:{name}", amount, seconds, if_there="value + excluded.value")
        return int(count), expires - time.time()

    def listen(self, wake: Wake) -> Listener:
        self._listener = SqliteListener(self.database, wake)
        return self._listener

    def check(self) -> None:
        def write(db: Connection) -> None:
            db.execute("INSERT INTO notes VALUES ('check', zeroblob(?), 0)", (_CHECK_BYTES,))
            db.execute("DELETE FROM notes WHERE name = 'check'")

        self._write(write)

    def audit(self) -> Audit:
        return Audit()

    def close(self) -> None:
        self.database.close()

    def _note(self, name: str, value: bytes | int, seconds: int, if_there: str) -> tuple[bytes | int, float]:
        def write(db: Connection) -> tuple[bytes | int, float]:
            now = time.time()
            _sweep(db, "notes")
            db.execute("DELETE FROM notes WHERE name = ? AND expires <= ?", (name, now))
            upsert = f"INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET value = {if_there}"
            db.execute(upsert, (name, value, now + seconds))
            held, expires = db.execute("SELECT value, expires FROM notes WHERE name = ?", (name,)).fetchone()
            return held, expires

        return self._write(write)

    def _write(self, work: Callable[[Connection], T]) -> T:
        """A full store first gives up its expired games, a few at a time so that nobody else is held up."""
        while True:
            try:
                return self.database.write(work)
            except StoreUnfit:
                if not self.database.write(lambda db: _sweep(db, "games") + _sweep(db, "notes")):
                    raise
                time.sleep(PAUSE_SECONDS)


def _sweep(db: Connection, table: str) -> int:
    expired = f"SELECT rowid FROM {table} WHERE expires <= ? LIMIT {_SWEPT_AT_ONCE}"
    return db.execute(f"DELETE FROM {table} WHERE rowid IN ({expired})", (time.time(),)).rowcount


def _part(db: Connection, game_id: str, name: str) -> bytes:
    row = db.execute("SELECT value FROM parts WHERE game_id = ? AND name = ?", (game_id, name)).fetchone()
    return bytes(row[0]) if row else b""


def _commit(db: Connection, commit: Commit) -> bool:
    game_id = commit.game_id
    if not commit.parent:
        _sweep(db, "games")
    db.execute("DELETE FROM games WHERE id = ? AND expires <= ?", (game_id, time.time()))
    (head,) = db.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone() or ("",)
    if head != commit.parent:
        return False

    db.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id)
           DO UPDATE SET head = excluded.head, document = excluded.document, expires = excluded.expires""",
        (game_id, commit.id, commit.document, commit.expires_at),
    )
    for name, value in commit.parts.items():
        if value:
            db.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", (game_id, name, value))
        else:
            db.execute("DELETE FROM parts WHERE game_id = ? AND name = ?", (game_id, name))
    note_change(db, game_id)
    return True
