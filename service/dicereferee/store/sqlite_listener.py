"""Wake-ups across workers on SQLite, which has none of its own: each worker polls one small table."""

import contextlib
import threading
from sqlite3 import Connection

from dicereferee.store.interface import StoreDown, Wake
from dicereferee.store.sqlite_database import Database

POLL_SECONDS = 0.02
CHANGES_KEPT = 1000


def note_change(db: Connection, game_id: str) -> None:
    number = db.execute("INSERT INTO changes (game_id) VALUES (?)", (game_id,)).lastrowid or 0
    db.execute("DELETE FROM changes WHERE number <= ?", (number - CHANGES_KEPT,))


class SqliteListener:
    def __init__(self, database: Database, wake: Wake) -> None:
        self._database = database
        self._wake = wake
        self._followed: set[str] = set()
        self._seen = 0
        self._nudged = threading.Event()
        self._open = True
        threading.Thread(target=self._run, name="sqlite-listener", daemon=True).start()

    def follow(self, game_id: str) -> None:
        self._followed.add(game_id)
        self._wake(game_id, None)
        self.look_now()

    def unfollow(self, game_id: str) -> None:
        self._followed.discard(game_id)

    def look_now(self) -> None:
        self._nudged.set()

    def close(self) -> None:
        self._open = False
        self.look_now()

    def _run(self) -> None:
        while self._open:
            self._nudged.wait(POLL_SECONDS if self._followed else None)
            self._nudged.clear()
            if self._open and self._followed:
                with contextlib.suppress(StoreDown):
                    self._look()

    def _look(self) -> None:
        query = "SELECT number, game_id FROM changes WHERE number > ? ORDER BY number"
        changes = self._database.read(lambda db: db.execute(query, (self._seen,)).fetchall())
        if not changes:
            return
        missed_some = changes[0][0] > self._seen + 1
        self._seen = changes[-1][0]
        changed = set(self._followed) if missed_some else self._followed & {row[1] for row in changes}
        for game_id in changed:
            self._wake(game_id, None)
