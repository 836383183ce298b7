"""Keeps games of one kind. A move is: load, check, apply the rule, and compare-and-set."""

import random
import time
from collections.abc import Callable, Iterator
from typing import Generic

from msgspec.structs import replace

from dicereferee.engine import seats
from dicereferee.engine.archive import Archive, Draft, Loaded
from dicereferee.engine.errors import StoreDown
from dicereferee.engine.game import Game, S, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.queues import queues
from dicereferee.engine.receipts import Attempt, Receipt
from dicereferee.engine.snapshot import Snapshot
from dicereferee.rules.dice import Dice
from dicereferee.rules.value import Refusal
from dicereferee.settings import Settings
from dicereferee.store.interface import Store, Stored

# How long a change may go on losing races to other workers.
RACE_SECONDS = 10

# Given the game as it stands, and the seat that asks.
Change = Callable[[Loaded[S], str], Draft[S]]


class Referee(Generic[S]):
    def __init__(self, kind: Kind[S], store: Store, settings: Settings) -> None:
        self.kind, self.store, self.archive = kind, store, Archive(kind, store)
        self._settings, self._turn = settings, queues()

    def look(self, game_id: str, token: str, peek: bool = False) -> tuple[Snapshot[S], str]:
        """The game as it stands, and the seat that the token holds. Unless it only peeks, the seat shows up."""
        snapshot = self.archive.load(game_id)
        seat = seats.check_token(snapshot.game.seats, token)
        if snapshot.game.is_overdue(time.time()) or (not peek and self.kind.welcome(snapshot.game.state, seat)):
            with self._turn(game_id):
                loaded, seat = self._current(game_id, None, lambda game: seats.check_token(game.seats, token), not peek)
            snapshot = loaded.snapshot
        return snapshot, seat

    def up_to_date(self, game_id: str) -> Snapshot[S]:
        """The game as it stands, for those who are watching it already."""
        snapshot = self.archive.load(game_id)
        if not snapshot.game.is_overdue(time.time()):
            return snapshot
        with self._turn(game_id):
            return self._current(game_id, None, lambda _: "", shows_up=False)[0].snapshot

    def move(self, game_id: str, token: str, version: int | None, attempt: Attempt, move: Move[S]) -> bytes:
        """Make a move, and return the mover's view of the result."""

        def change(loaded: Loaded[S], seat: str) -> Draft[S]:
            game, dice = loaded.snapshot.game, self.dice_for(loaded.snapshot.game)
            check_version(game, version)
            step = self.kind.play(move, Position(game, seat, dice, lambda moves: self.archive.earlier(loaded, moves)))
            return self.draft(loaded.stored, game, self.kind.play_on(game, step, dice))

        return self.change(game_id, token, attempt, change)[0]

    def delete(self, game_id: str, token: str) -> None:
        # Contract testers repeat a delete with a made-up token, and take a 404 to mean that it was let in.
        seats.check_form(token)
        # With no overdue move made first, since deleting has to work when the store is full.
        game = self.archive.load(game_id).game
        seats.check_gm(seats.check_token(game.seats, token), f"delete the {self.kind.noun}")
        self.store.delete(game_id)

    def change(
        self, game_id: str, secret: str, attempt: Attempt, change: Change[S], by_invitation: bool = False
    ) -> tuple[bytes, Game[S]]:
        """Commits the change exactly once. Returns its reply and the game. The secret is a token or an invitation."""
        receipt = Receipt(attempt, seats.holder_of(secret), self.kind.packer)
        check = seats.check_invite if by_invitation else seats.check_token
        with self._turn(game_id):
            for _ in self._races():
                # The gm knows a used invitation too, so showing one is not showing up.
                loaded, seat = self._current(
                    game_id, receipt, lambda game: check(game.seats, secret), not by_invitation
                )
                # This also finds a commit of this very request, whose reply the store lost.
                if reply := receipt.reply_in(loaded.stored.parts):
                    return reply, loaded.snapshot.game
                snapshot = self.archive.snapshot_of(draft := change(loaded, seat))
                if self.archive.write(draft, snapshot, receipt, reply := draft.reply or snapshot.view(seat)):
                    return reply, snapshot.game
        raise AssertionError("The races end by raising.")

    def draft(self, parent: Stored | None, game: Game[S], step: Step[S], keep: bool = True) -> Draft[S]:
        """The game's next version, with its deadline and its lifetime."""
        was_over, game = game.is_over, replace(game, version=game.version + 1, state=step.state)
        seconds = self.kind.seconds_to_move(game)
        game = replace(game, deadline=round(time.time() + seconds, 3) if seconds else None)
        lifetime = (seconds or 0) + self.kind.lifetime(self._settings, keep or game.is_over)
        # A full game can still be ended.
        return Draft(parent, game, step, lifetime, capped=was_over or not game.is_over)

    def dice_for(self, game: Game[S]) -> Dice:
        return self.kind.dice(game.seed, game.state)

    def _current(
        self, game_id: str, receipt: Receipt | None, seat_in: Callable[[Game[S]], str], shows_up: bool
    ) -> tuple[Loaded[S], str]:
        """First commits the seat's showing up, and any move that is overdue: this is why deadlines need no timer."""
        for _ in self._races():
            loaded = self.archive.load_to_change(game_id, receipt)
            game = loaded.snapshot.game
            seat, dice = seat_in(game), self.dice_for(game)
            if game.is_overdue(time.time()):
                step = self.kind.missed_move(game, dice)
            elif shows_up and (welcomed := self.kind.welcome(game.state, seat)):
                step = Step(welcomed)
            else:
                return loaded, seat
            # A full game can still be read, so these have to be able to happen.
            draft = replace(self.draft(loaded.stored, game, self.kind.play_on(game, step, dice)), capped=False)
            self.archive.write(draft, self.archive.snapshot_of(draft), None, b"")
        raise AssertionError("The races end by raising.")

    def _races(self) -> Iterator[None]:
        give_up = time.monotonic() + RACE_SECONDS
        yield
        while time.monotonic() < give_up:
            yield
            # Two workers that keep colliding fall out of step.
            time.sleep(random.uniform(0, 0.005))
        raise StoreDown(f"A change to one {self.kind.noun} lost every race for {RACE_SECONDS} seconds.")


def check_version(game: Game[S], version: int | None) -> None:
    if version not in (None, game.version):
        detail = f"The game is at version {game.version}, not {version}: read it again before you move."
        raise Refusal("stale_version", detail)
