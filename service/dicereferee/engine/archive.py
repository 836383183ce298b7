"""Reads and writes the games of one kind: each is a document, with its receipts, its log and its undo beside it."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Generic
from weakref import WeakValueDictionary

from msgspec import Struct, msgpack
from msgspec.json import encode
from msgspec.structs import replace

from dicereferee.engine import log_pages, migration, stored_form
from dicereferee.engine.errors import NoSuchGame, Overtaken, StoreUnfit
from dicereferee.engine.game import Game, S, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.receipts import Receipt, receipts_of
from dicereferee.engine.recent_texts import UNDO, RecentTexts
from dicereferee.engine.snapshot import Snapshot
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.rules.value import Refusal
from dicereferee.store.interface import Commit, Store, Stored


class Loaded(Struct, Generic[S], frozen=True):
    snapshot: Snapshot[S]
    stored: Stored


class Draft(Struct, Generic[S], frozen=True):
    """A change that is ready to be written."""

    # None for a new game.
    parent: Stored | None
    game: Game[S]
    step: Step[S]
    # Whether it has to stay within the kind's cap on size.
    capped: bool = True
    # By default the mover's view of the result.
    reply: bytes = b""
    # A seat's last holder, whose receipts are dropped, since their replies were for that holder alone.
    vacated: str | None = None


class Archive(Generic[S]):
    def __init__(self, kind: Kind[S], store: Store) -> None:
        self._kind, self._store = kind, store
        # A snapshot lasts for as long as some request or watcher holds it.
        self._snapshots: WeakValueDictionary[tuple[str, str], Snapshot[S]] = WeakValueDictionary()

    def load(self, game_id: str) -> Snapshot[S]:
        return self.opened(game_id, self._load(game_id))

    def load_to_change(self, game_id: str, receipt: Receipt | None) -> Loaded[S]:
        stored = self._load(game_id, UNDO, log_pages.LAST_PAGE, *([receipt.part] if receipt else ()), to_change=True)
        return Loaded(self.opened(game_id, stored), stored)

    def with_part(self, loaded: Loaded[S], name: str) -> Stored:
        """If the game has changed since it was loaded, nothing that is made from this can be committed."""
        return replace(loaded.stored, parts={**self._load(loaded.snapshot.game.id, name).parts, **loaded.stored.parts})

    def opened(self, game_id: str, stored: Stored) -> Snapshot[S]:
        if snapshot := self._snapshots.get((game_id, stored.head)):
            return snapshot
        json = self._kind.packer.unpack(stored.document)
        snapshot = Snapshot(self._kind, stored.head, stored_form.read(self._kind, json), len(json))
        return self._snapshots.setdefault((game_id, stored.head), snapshot)

    def snapshot_of(self, draft: Draft[S]) -> Snapshot[S]:
        game = replace(draft.game, lines=draft.game.lines + len(draft.step.log))
        return Snapshot(self._kind, secrets.token_hex(8), game, 0)

    def write(
        self, draft: Draft[S], snapshot: Snapshot[S] | None = None, receipt: Receipt | None = None, reply: bytes = b""
    ) -> bool:
        """False if another change got there first."""
        snapshot, most_bytes = snapshot or self.snapshot_of(draft), self._kind.most_bytes
        before = draft.parent.parts if draft.parent else {}
        parts = self._parts(draft, before) | (receipt.added_to(before, reply) if receipt else {})
        grown = sum([len(value) - len(before.get(name, b"")) for name, value in parts.items()]) if most_bytes else 0
        game = snapshot.game = replace(snapshot.game, part_bytes=snapshot.game.part_bytes + grown)
        document = self._kind.packer.pack(json := encode(game))
        if draft.capped and most_bytes and game.part_bytes + len(document) > most_bytes:
            cap = f"{most_bytes // 1024:,} KiB"
            raise Refusal("game_too_large", f"This {self._kind.noun} has filled its {cap}: end it, and start another.")
        # Before the commit, whose notice may come back before its reply does.
        snapshot.size, self._snapshots[game.id, snapshot.head] = len(json), snapshot
        parent = draft.parent.head if draft.parent else ""
        return self._store.commit(Commit(snapshot.head, game.id, parent, document, parts, game.expires_at))

    def log(self, game: Game[S], start: int, count: int) -> tuple[list[bytes], int]:
        """Lines from that place, or from the oldest that is kept, and the place after them."""
        start = max(start, log_pages.first_kept(game.lines, self._kind.lines_kept))
        if start >= (end := min(start + count, game.lines)):
            return [], end
        stored = self._load(game.id, *log_pages.holding(start, end))
        # The oldest page may have been forgotten since the game was read.
        if self._kind.lines_kept and start < log_pages.first_kept(
            (later := self.opened(game.id, stored).game).lines, self._kind.lines_kept
        ):
            return self.log(later, start, count)
        return log_pages.read(self._kind.packer, list(stored.parts.values()), start, end), end

    def parts(self, snapshot: Snapshot[S], names: Sequence[str]) -> list[bytes]:
        """What steps have kept beside the game."""
        packed = self._parts_at(snapshot.game.id, snapshot.head, names)
        return [packed[name] and self._kind.packer.unpack(packed[name]) for name in names]

    def earlier(self, loaded: Loaded[S], moves: int) -> S:
        """The state before the last so many moves that can be undone."""
        states = RecentTexts(self._kind.packer, loaded.stored.parts[UNDO])
        return stored_form.read(self._kind, states.text(moves - 1)).state

    def _load(self, game_id: str, *parts: str, to_change: bool = False) -> Stored:
        while stored := self._store.load(game_id, parts):
            if (game_id, stored.head) in self._snapshots or not migration.is_outdated(self._kind, stored.document):
                return stored
            if not (commit := migration.migrate(self._kind, self._store, game_id, stored)):
                continue
            try:
                if self._store.commit(commit):
                    migration.clear_away(self._store, game_id)
            except StoreUnfit:
                if to_change:
                    raise
                # In a full store, the game can still be read and deleted.
                found = {name: commit.parts.get(name, value) for name, value in stored.parts.items()}
                return Stored(commit.id, commit.document, found)
        noun = self._kind.noun
        raise NoSuchGame(f"{noun}_not_found", f"There is no such {noun}: it may have expired or been deleted.")

    def _parts_at(self, game_id: str, head: str, names: Sequence[str]) -> Mapping[str, bytes]:
        if not names:
            return {}
        if (stored := self._load(game_id, *names)).head != head:
            raise Overtaken
        return stored.parts

    def _parts(self, draft: Draft[S], before: Mapping[str, bytes]) -> dict[str, bytes]:
        packer, step, length = self._kind.packer, draft.step, draft.game.lines
        parts = {name: json and packer.pack(json) for name, json in taking_turns((step.parts or {}).items())}
        if draft.vacated:
            parts[receipts_of(draft.vacated)] = b""
        if step.log:
            last_page, lines = before.get(log_pages.LAST_PAGE, b""), [encode(line) for line in step.log]
            parts |= log_pages.appended(packer, last_page, length, lines)
            parts |= log_pages.forgotten(length, length + len(lines), self._kind.lines_kept)
        if draft.parent and (step.undone or step.undoable):
            parts |= self._undo(draft, draft.parent)
        return parts

    def _undo(self, draft: Draft[S], parent: Stored) -> dict[str, bytes]:
        """A kept state's label, if it has one, names a part that holds the parts which the next move replaced."""
        step, most, states = draft.step, self._kind.most_undone, RecentTexts(self._kind.packer, parent.parts[UNDO])
        dropped = [label.decode() for label in (states.labels[: step.undone] or states.labels[most - 1 :]) if label]
        parts = dict.fromkeys(dropped, b"")
        if step.undone:
            replaced = self._parts_at(draft.game.id, parent.head, dropped)
            for name in dropped:
                parts |= msgpack.decode(replaced[name])
            return parts | {UNDO: states.without_newest(step.undone)}
        if label := f"{UNDO}:{draft.game.version}" if step.parts else "":
            parts[label] = msgpack.encode(self._parts_at(draft.game.id, parent.head, list(step.parts or ())))
        return parts | {UNDO: states.with_newest(label.encode(), self._kind.packer.unpack(parent.document), most)}
