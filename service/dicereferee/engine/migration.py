"""Turns a game that an earlier release stored into a current one. Nothing else knows of the older formats.

Format 1 was plain JSON, with its log, receipts and undo in tables or keys of their own. Format 2 was laid out as
today's is, and so was every earlier skirmish, though it called itself format 1. A game that began in format 1 and
was played on in format 2 has its older half in the one and its newer half in the other.
"""

import secrets
import time
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec.json import decode, encode

from dicereferee.engine import log_pages, stored_form
from dicereferee.engine.errors import StoreDown
from dicereferee.engine.game import FORMAT, S
from dicereferee.engine.kind import Kind
from dicereferee.engine.packing import Packer
from dicereferee.engine.receipts import RECEIPTS_PER_SEAT, label_of, receipts_of
from dicereferee.engine.recent_texts import UNDO, RecentTexts
from dicereferee.engine.seats import GM, SPECTATOR, derive
from dicereferee.settings import Settings
from dicereferee.store.interface import Commit, Store, Stored

Json = dict[str, Any]
_FINGERPRINT_DIGITS = 32


class _Beside(NamedTuple):
    """What format 1 kept beside a game."""

    log: list[bytes]
    # A seat, a commit's id, and the request's fingerprint with its reply.
    receipts: list[tuple[str, str, bytes]]
    # An encounter's earlier states, which went round a fixed number of slots.
    slots: dict[int, bytes]
    expires_at: int


def is_outdated(kind: Kind[S], document: bytes) -> bool:
    return not _json_of(kind.packer, document).startswith(b'{"format":%d,' % FORMAT)


def migrate(kind: Kind[S], store: Store, game_id: str, old: Stored) -> Commit | None:
    """The commit that makes the game a current one. None if another worker has got there first."""
    game = decode(_json_of(kind.packer, old.document))
    if game["format"] >= FORMAT:
        raise StoreDown(f"This {kind.noun} was stored by a newer release.")
    beside = _in_sqlite(store, game_id) if store.name == "sqlite" else _in_redis(store, game_id)
    paged = game.get("lines", 0) - game.get("format_1_lines", 0)
    pages = log_pages.holding(0, paged)
    stored = store.load(game_id, [UNDO, *pages, *{receipts_of(seat) for seat, _, _ in beside.receipts}])
    if stored is None or stored.head != old.head:
        return None

    parts = _receipts(kind.packer, game, beside, stored)
    if beside.log:
        newer = log_pages.read(kind.packer, [stored.parts[name] for name in pages], 0, paged)
        parts |= log_pages.appended(kind.packer, b"", 0, beside.log + newer)
    if game["state"].get("undoable"):
        parts[UNDO] = _undo(kind, game["state"], beside, stored)
    grown = sum(len(value) - len(stored.parts.get(name, b"")) for name, value in parts.items())
    # A key that was restored by hand may have no expiry.
    expires_at = beside.expires_at or game.get("expires_at") or int(time.time()) + Settings.game_seconds
    game |= {
        "lines": len(beside.log) + paged,
        "part_bytes": game.get("part_bytes", 0) + grown,
        "expires_at": expires_at,
    }
    return Commit(secrets.token_hex(8), game_id, old.head, kind.packer.pack(_current(kind, game)), parts, expires_at)


def clear_away(store: Any, game_id: str) -> None:
    """Drops what format 1 kept beside a game that has been migrated."""
    if store.name == "sqlite":
        store.database.write(
            lambda db: [db.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,)) for table in _old_tables(db)]
        )
        return
    key = f"dr:{{{game_id}}}"
    if old := [name for name in store.send(key, "HKEYS", key) if name[1:2] == b":"]:
        store.send(key, "HDEL", key, *old)
        store.send(key, "DEL", f"{key}:history")


def _json_of(packer: Packer, document: bytes) -> bytes:
    return document if document.startswith(b"{") else packer.unpack(document)


def _current(kind: Kind[S], game: Json) -> bytes:
    """The document alone, as JSON."""
    state, seats, waited_for_all = game["state"], game["seats"], game.pop("waits_for_all", False)
    for field in ("format_1_lines", "began_in_format_1"):
        game.pop(field, None)
    for seat in seats.values():
        seat.pop("disowns_format_1", None)
    if unseated := game.pop("unseated", None):
        state["unseated"] = list(unseated)
    if kind.noun == "encounter":
        state.setdefault("table_dice", "anyone")
        if state.get("last_move", {}).get("move", {}).get("type") == "declare":
            del state["last_move"]
    elif "ended_by" not in state and not state.get("hidden_faces" if kind.noun == "melee" else "round"):
        state["absent"] = [
            name
            for name, seat in seats.items()
            if name not in (GM, SPECTATOR)
            and name not in state["ledger"]["entropy"]
            and (waited_for_all or "token" not in seat)
        ]
    if kind.noun == "skirmish":
        # At first, no list was kept of the players whose seats had been replaced.
        players = [one["player"] for one in state["lineup"] if "player" in one]
        replaced = [one for one in players if seats.get(f"player-{derive('player', one)[:12]}", {}).get("reissues")]
        state["replaced"] = list(dict.fromkeys([*state.get("replaced", ()), *replaced]))
    return encode(stored_form.read(kind, encode(game | {"format": FORMAT})))


def _receipts(packer: Packer, game: Json, beside: _Beside, stored: Stored) -> dict[str, bytes]:
    """A seat that has changed hands since format 1 does not get its earlier holder's replies."""
    older: dict[str, list[tuple[bytes, bytes]]] = {}
    for seat, commit_id, kept in beside.receipts:
        if kept and not game["seats"].get(seat, {}).get("disowns_format_1"):
            label = label_of(commit_id, kept[:_FINGERPRINT_DIGITS])
            older.setdefault(receipts_of(seat), []).append((label, kept[_FINGERPRINT_DIGITS:]))
    parts = {}
    for name, receipts in older.items():
        receipts.sort(key=lambda receipt: decode(receipt[1])["version"], reverse=True)
        parts[name] = _bundled(packer, [*RecentTexts(packer, stored.parts[name]), *receipts][:RECEIPTS_PER_SEAT])
    return parts


def _undo(kind: Kind[S], tracker: Json, beside: _Beside, stored: Stored) -> bytes:
    games = [decode(text) for _, text in RecentTexts(kind.packer, stored.parts[UNDO])]
    while len(games) < tracker["undoable"]:
        depth = (games[-1]["state"] if games else tracker)["depth"]
        games.append(decode(beside.slots[(depth - 1) % kind.most_undone]))
    return _bundled(kind.packer, [(b"", _current(kind, game)) for game in games])


def _bundled(packer: Packer, newest_first: list[tuple[bytes, bytes]]) -> bytes:
    part = b""
    for label, text in reversed(newest_first):
        part = RecentTexts(packer, part).with_newest(label, text, len(newest_first))
    return part


def _old_tables(db: Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE name IN ('history', 'receipts', 'snapshots')"
    return [name for (name,) in db.execute(query)]


def _in_sqlite(store: Any, game_id: str) -> _Beside:
    def read(db: Connection) -> _Beside:
        def rows(query: str) -> list[Any]:
            return db.execute(query, (game_id,)).fetchall() if _old_tables(db) else []

        return _Beside(
            [line for (line,) in rows("SELECT entry FROM history WHERE game_id = ? ORDER BY place")],
            rows("SELECT seat, commit_id, receipt FROM receipts WHERE game_id = ?"),
            dict(rows("SELECT slot, document FROM snapshots WHERE game_id = ?")),
            int(db.execute("SELECT coalesce(max(expires), 0) FROM games WHERE id = ?", (game_id,)).fetchone()[0]),
        )

    found: _Beside = store.database.read(read)
    return found


def _in_redis(store: Any, game_id: str) -> _Beside:
    """The hash had `r:<seat>:<place>` for the id of each receipt, `c:<id>` for the receipt, and `s:<slot>`."""
    key = f"dr:{{{game_id}}}"
    flat = store.send(key, "HGETALL", key)
    fields = {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}
    ids = [(name.split(":")[1], value.decode()) for name, value in fields.items() if name.startswith("r:")]
    return _Beside(
        store.send(key, "LRANGE", f"{key}:history", 0, -1),
        [(seat, commit_id, fields.get(f"c:{commit_id}", b"")) for seat, commit_id in ids],
        {int(name[2:]): value for name, value in fields.items() if name.startswith("s:")},
        max(store.send(key, "EXPIRETIME", key), 0),
    )
