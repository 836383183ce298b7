"""Games in a SQLite file, so that a laptop needs no server."""

import time
from importlib.resources import files
from pathlib import Path
from sqlite3 import Connection

from dicereferee.store.interface import RECEIPTS_PER_SEAT, TOMBSTONE_SECONDS, Commit, Listener, Stored, Wake
from dicereferee.store.sqlite_database import Database
from dicereferee.store.sqlite_listener import SqliteListener, note_change

_SCHEMA = (files(__package__) / "schema.sql").read_text("utf-8")
# Each new row clears away a few expired ones, which outpaces expiry without a background job.
_SWEPT_AT_ONCE = 10


class SqliteStore:
    name = "sqlite"

    def __init__(self, path: Path, max_mb: int, durable: bool = True, patience: float = 2.0) -> None:
        self._database = Database(path, _SCHEMA, max_mb, durable, patience)
        self._listener: SqliteListener | None = None

    def load(self, game_id: str, commit_id: str = "") -> Stored | None:
        query = """
            SELECT head, document, receipt FROM games LEFT JOIN receipts ON game_id = id AND commit_id = ?
            WHERE id = ? AND expires > ? AND document IS NOT NULL
        """
        row = self._database.read(lambda db: db.execute(query, (commit_id, game_id, time.time())).fetchone())
        return Stored(*row) if row else None

    def commit(self, commit: Commit) -> bool:
        if not commit.parent:
            # On its own, so that a store full of expired games empties even while the commit fails.
            self._database.write(lambda db: _sweep(db, "games"))
        stored = self._database.write(lambda db: _commit(db, commit))
        if stored and self._listener:
            self._listener.look_now()
        return stored

    def history(self, game_id: str, start: int, count: int) -> list[bytes]:
        query = "SELECT entry FROM history WHERE game_id = ? AND place >= ? ORDER BY place LIMIT ?"
        return self._database.read(lambda db: [row[0] for row in db.execute(query, (game_id, start, count))])

    def snapshot(self, game_id: str, slot: int) -> bytes | None:
        query = "SELECT document FROM snapshots WHERE game_id = ? AND slot = ?"
        row = self._database.read(lambda db: db.execute(query, (game_id, slot)).fetchone())
        return row[0] if row else None

    def delete(self, game_id: str) -> None:
        def bury(db: Connection) -> None:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            expires = time.time() + TOMBSTONE_SECONDS
            db.execute("INSERT INTO games VALUES (?, 'deleted', NULL, ?)", (game_id, expires))
            note_change(db, game_id)

        self._database.write(bury)

    def claim(self, name: str, value: bytes, seconds: int) -> bytes:
        held, _ = self._note(f"claim:{name}", value, seconds, if_there="value")
        return bytes(held)

    def count(self, name: str, seconds: int) -> tuple[int, float]:
        count, expires = self._note(f"count:{name}", 1, seconds, if_there="value + 1")
        return int(count), expires - time.time()

    def listen(self, wake: Wake) -> Listener:
        self._listener = SqliteListener(self._database, wake)
        return self._listener

    def ping(self) -> None:
        self.load("ping")

    def warnings(self) -> list[str]:
        return []

    def close(self) -> None:
        self._database.close()

    def _note(self, name: str, value: bytes | int, seconds: int, if_there: str) -> tuple[bytes | int, float]:
        def write(db: Connection) -> tuple[bytes | int, float]:
            now = time.time()
            _sweep(db, "notes")
            db.execute("DELETE FROM notes WHERE name = ? AND expires <= ?", (name, now))
            upsert = f"INSERT INTO notes VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET value = {if_there}"
            db.execute(upsert, (name, value, now + seconds))
            held, expires = db.execute("SELECT value, expires FROM notes WHERE name = ?", (name,)).fetchone()
            return held, expires

        return self._database.write(write)


def _sweep(db: Connection, table: str) -> None:
    expired = f"SELECT rowid FROM {table} WHERE expires <= ? LIMIT {_SWEPT_AT_ONCE}"
    db.execute(f"DELETE FROM {table} WHERE rowid IN ({expired})", (time.time(),))


def _commit(db: Connection, commit: Commit) -> bool:
    game_id, now = commit.game_id, time.time()
    db.execute("DELETE FROM games WHERE id = ? AND expires <= ?", (game_id, now))
    find_receipt = "SELECT receipt FROM receipts WHERE game_id = ? AND commit_id = ?"
    if earlier := db.execute(find_receipt, (game_id, commit.id)).fetchone():
        return bool(earlier[0] == commit.receipt)
    (head,) = db.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone() or ("",)
    if head != commit.parent:
        return False

    db.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id)
           DO UPDATE SET head = excluded.head, document = excluded.document, expires = excluded.expires""",
        (game_id, commit.id, commit.document, now + commit.lifetime),
    )
    db.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", (game_id, commit.seat, commit.id, commit.receipt))
    db.execute(
        """DELETE FROM receipts WHERE rowid IN (
               SELECT rowid FROM receipts WHERE game_id = ? AND seat = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?
           )""",
        (game_id, commit.seat, RECEIPTS_PER_SEAT),
    )
    find_end = "SELECT coalesce(max(place) + 1, 0) FROM history WHERE game_id = ?"
    (end,) = db.execute(find_end, (game_id,)).fetchone()
    entries = [(game_id, place, entry) for place, entry in enumerate(commit.history, end)]
    db.executemany("INSERT INTO history VALUES (?, ?, ?)", entries)
    if commit.snapshot:
        db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", (game_id, *commit.snapshot))
    note_change(db, game_id)
    return True
