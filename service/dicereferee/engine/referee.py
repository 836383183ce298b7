"""Keeps games of one kind. A move is: load, check, apply the rule, and compare-and-set."""

import math
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from msgspec.structs import replace

from dicereferee.engine import seats
from dicereferee.engine.archive import Archive, Draft, Loaded
from dicereferee.engine.errors import Overtaken, StoreDown, StoreUnfit
from dicereferee.engine.game import Game, S, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, PartReader, Position
from dicereferee.engine.queues import queues
from dicereferee.engine.receipts import Attempt, Receipt
from dicereferee.engine.seats import Seat
from dicereferee.engine.snapshot import Snapshot
from dicereferee.engine.ties import Ties
from dicereferee.rules.dice import Dice
from dicereferee.rules.value import Refusal
from dicereferee.settings import Settings
from dicereferee.store.interface import NEVER, Store, Stored

T = TypeVar("T")

# How long a change may go on losing races to other workers.
RACE_SECONDS = 10

# Given the game as it stands, and the seat that asks.
Change = Callable[[Loaded[S], str], Draft[S]]
# Gives the seat that a token or an invitation is for.
SecretCheck = Callable[[Mapping[str, Seat], str], str]


class Referee(Generic[S]):
    def __init__(self, kind: Kind[S], store: Store, settings: Settings) -> None:
        self.kind, self.store, self.archive = kind, store, Archive(kind, store)
        self.ties: Ties[S] = Ties()
        self._settings, self._turn = settings, queues()

    def look(self, game_id: str, token: str, peek: bool = False) -> tuple[Snapshot[S], str]:
        """The game as it stands, and the seat that the token holds. Unless it only peeks, the seat shows up."""
        snapshot = self.ties.catch_up(self.archive.load(game_id), token)
        game, check = snapshot.game, seats.check_peeker if peek else seats.check_token
        seat = check(game.seats, token)
        shows_up = not peek and (self.kind.welcome(game.state, seat) or seats.is_an_heirs(game.seats[seat], token))
        if shows_up or game.is_overdue(time.time()):
            with self._turn(game_id):
                loaded, seat = self._current(game_id, None, token, check, not peek)
            snapshot = loaded.snapshot
        return snapshot, seat

    def read(self, game_id: str, token: str, work: Callable[[Game[S], str, PartReader], T]) -> T:
        """What `work` makes of the game, the token's seat and the game's parts, as they all stood at one moment."""
        for _ in self.races():
            snapshot, seat = self.look(game_id, token)
            with suppress(Overtaken):
                return work(snapshot.game, seat, partial(self.archive.parts, snapshot))
        raise AssertionError("The races end by raising.")

    def up_to_date(self, game_id: str) -> Snapshot[S]:
        """The game as it stands, for those who are watching it already."""
        snapshot = self.ties.catch_up(self.archive.load(game_id), "")
        if not snapshot.game.is_overdue(time.time()):
            return snapshot
        with self._turn(game_id):
            return self._current(game_id, None, "", lambda *_: "", shows_up=False)[0].snapshot

    def move(self, game_id: str, token: str, version: int | None, attempt: Attempt, move: Move[S]) -> bytes:
        """Make a move, and return the mover's view of the result."""

        def change(loaded: Loaded[S], seat: str) -> Draft[S]:
            game, dice = loaded.snapshot.game, self.dice_for(loaded.snapshot.game)
            check_version(game, version)
            earlier, parts = partial(self.archive.earlier, loaded), partial(self.archive.parts, loaded.snapshot)
            step = self.kind.play(move, Position(game, seat, dice, earlier, parts))
            draft = self.draft(loaded.stored, game, self.kind.play_on(game, step, dice))
            self.ties.check_change(game, draft.game)
            return draft

        return self.change(game_id, token, attempt, change)[0]

    def delete(self, game_id: str, token: str) -> None:
        # Contract testers repeat a delete with a made-up token, and take a 404 to mean that it was let in.
        seats.check_form(token)
        snapshot = self.archive.load(game_id)
        # Deleting has to work when the store is full, so it needs no other change to be made first.
        with suppress(StoreUnfit):
            snapshot = self.ties.catch_up(snapshot, token)
        game = snapshot.game
        seats.check_gm(seats.check_token(game.seats, token), f"delete the {self.kind.noun}")
        for one in (game_id, *self.ties.deleted_with(game)):
            self.store.delete(one)

    def change(
        self, game_id: str, secret: str, attempt: Attempt, change: Change[S], by_invitation: bool = False
    ) -> tuple[bytes, Game[S]]:
        """Commits the change exactly once. Returns its reply and the game. The secret is a token or an invitation."""
        receipt = Receipt(attempt, seats.holder_of(secret), self.kind.packer)
        check = seats.check_invite if by_invitation else seats.check_token
        with self._turn(game_id):
            for _ in self.races():
                # The gm knows a used invitation too, so showing one is not showing up.
                loaded, seat = self._current(game_id, receipt, secret, check, not by_invitation)
                # This also finds a commit of this very request, whose reply the store lost.
                if reply := receipt.reply_in(loaded.stored.parts):
                    return reply, loaded.snapshot.game
                with suppress(Overtaken):
                    snapshot = self.archive.snapshot_of(draft := change(loaded, seat))
                    if self.archive.write(draft, snapshot, receipt, reply := draft.reply or snapshot.view(seat)):
                        self.ties.catch_up(snapshot, "")
                        return reply, snapshot.game
        raise AssertionError("The races end by raising.")

    def draft(self, parent: Stored | None, game: Game[S], step: Step[S], keep: bool = True) -> Draft[S]:
        """The game's next version, with its deadline and its lifetime."""
        was_over, game = game.is_over, replace(game, version=game.version + 1, state=step.state)
        seconds = self.kind.seconds_to_move(game)
        game = replace(game, deadline=round(time.time() + seconds, 3) if seconds else None)
        lifetime = self.kind.lifetime(self._settings, game.state)
        lifetime = lifetime if keep or game.is_over else self._settings.unplayed_game_seconds
        game = replace(game, expires_at=math.ceil(time.time()) + (seconds or 0) + lifetime if lifetime else NEVER)
        # A full game can still be ended.
        return Draft(parent, game, step, capped=was_over or not game.is_over)

    def dice_for(self, game: Game[S]) -> Dice:
        return self.kind.dice(game.seed, game.state)

    def races(self) -> Iterator[None]:
        give_up = time.monotonic() + RACE_SECONDS
        yield
        while time.monotonic() < give_up:
            yield
            # Two workers that keep colliding fall out of step.
            time.sleep(random.uniform(0, 0.005))
        raise StoreDown(f"A change to one {self.kind.noun} lost every race for {RACE_SECONDS} seconds.")

    def _current(
        self, game_id: str, receipt: Receipt | None, secret: str, check: SecretCheck, shows_up: bool
    ) -> tuple[Loaded[S], str]:
        """First commits the seat's showing up, and any move that is overdue: this is why deadlines need no timer."""
        for _ in self.races():
            loaded = self.archive.load_to_change(game_id, receipt)
            if self.ties.catch_up(loaded.snapshot, secret).head != loaded.snapshot.head:
                continue
            game = loaded.snapshot.game
            seat, dice = check(game.seats, secret), self.dice_for(game)
            if game.is_overdue(time.time()):
                step = self.kind.missed_move(game, dice)
            elif shows_up and seats.is_an_heirs(game.seats[seat], secret):
                self.archive.write(_inherited(loaded, seat))
                continue
            elif shows_up and (welcomed := self.kind.welcome(game.state, seat)):
                step = Step(welcomed)
            else:
                return loaded, seat
            # A full game can still be read, so these have to be able to happen.
            draft = self.draft(loaded.stored, game, self.kind.play_on(game, step, dice))
            self.archive.write(replace(draft, capped=False))
        raise AssertionError("The races end by raising.")


def _inherited(loaded: Loaded[S], name: str) -> Draft[S]:
    """The version stays, so that the heir's first request can be a move on the view that they joined with."""
    game = loaded.snapshot.game
    old, heir = game.seats[name], game.seats[name].heir
    assert heir is not None
    vacated = seats.holder(name, old) if seats.holder(name, old) != seats.holder(name, heir) else None
    game = replace(game, seats=game.seats | {name: heir})
    return Draft(loaded.stored, game, Step(game.state), capped=False, vacated=vacated)


def check_version(game: Game[S], version: int | None) -> None:
    if version not in (None, game.version):
        detail = f"The game is at version {game.version}, not {version}: read it again before you move."
        raise Refusal("stale_version", detail)
