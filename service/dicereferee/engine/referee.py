"""Keeps games of one kind. A move is: load, check, apply the rule, and compare-and-set."""

import random
import secrets
import time
from collections.abc import Callable
from typing import Generic, NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from dicereferee.engine import seats, stored_form
from dicereferee.engine.errors import NoSuchGame, StoreDown
from dicereferee.engine.game import Game, S, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Move, Setup, Table
from dicereferee.engine.receipts import Attempt, key_reused
from dicereferee.engine.seats import GM, SPECTATOR, Seat, check_gm
from dicereferee.rules.value import Refusal
from dicereferee.settings import Settings
from dicereferee.store.interface import TOMBSTONE_SECONDS, Commit, Store, Stored

MOST_TRIES = 10
CREATION_REPLAY_SECONDS = TOMBSTONE_SECONDS


Check = Callable[[dict[str, Seat], str], str]
Change = Callable[[Game[S], str], tuple[Game[S], Step[S]]]


class Created(NamedTuple):
    view: bytes
    tokens: dict[str, str]
    invites: dict[str, str]


class Referee(Generic[S]):
    def __init__(self, kind: Kind[S], store: Store, settings: Settings) -> None:
        self.kind = kind
        self._store = store
        self._settings = settings

    def create(self, setup: Setup[S], attempt: Attempt, api_key: str) -> Created:
        dice, wanted = self.kind.dice(setup.seed), setup.seats() | {SPECTATOR: False, GM: False}
        opening = setup.opening(dice)
        if any(wanted.values()):
            _check_may_invite(setup.seed)
        root = (self._creation_salt(attempt, api_key), attempt.secret)
        tokens = {seat: seats.credential(seat, "token", *root) for seat, invited in wanted.items() if not invited}
        invites = {seat: seats.credential(seat, "invite", *root) for seat, invited in wanted.items() if invited}
        game = Game(
            format=self.kind.format,
            id=f"{self.kind.prefix}_{seats.derive('id', *root)}",
            version=0,
            seats={seat: Seat(token=seats.hashed(token)) for seat, token in tokens.items()}
            | {seat: Seat(invite=seats.hashed(invite)) for seat, invite in invites.items()},
            salt=secrets.token_hex(8),
            state=opening.state,
            seed=setup.seed,
            metadata=setup.metadata,
            turn_seconds=setup.turn_seconds,
        )
        view = self._commit(game, None, self.kind.play_on(game, opening, dice), attempt, author="creator", viewer=GM)
        if view is None:
            stored = self._store.load(game.id, attempt.commit_id("creator"))
            if stored is None or stored.receipt is None:
                raise key_reused(f"a {self.kind.noun} that is gone")
            view = attempt.replay(stored.receipt)
        return Created(view, tokens, invites)

    def look(self, game_id: str, token: str) -> tuple[Game[S], str]:
        """The game as it stands, and the seat that the token holds."""
        game, seat, _ = self._current(game_id, token, seats.check_token)
        return game, seat

    def move(self, game_id: str, token: str, version: int | None, attempt: Attempt, move: Move[S]) -> bytes:
        """Make a move, and return the mover's view of the result."""

        def change(game: Game[S], seat: str) -> tuple[Game[S], Step[S]]:
            _check_version(game, version)
            table = Table(game, seat, self.kind.dice(game.seed), lambda slot: self._snapshot(game, slot))
            return game, self.kind.play_on(game, self.kind.play(move, table), table.dice)

        return self._change(game_id, token, seats.check_token, attempt, change)[0]

    def join(self, game_id: str, invite: str, attempt: Attempt) -> tuple[bytes, str]:
        """Trade an invitation for the seat's view and token."""

        def token_for(game: Game[S]) -> str:
            return seats.credential(seats.claimed_seat(invite), "token", game.salt, invite, attempt.secret)

        def change(game: Game[S], seat: str) -> tuple[Game[S], Step[S]]:
            if not game.seats[seat].is_open:
                raise Refusal("invite_used", "This invitation has been used. The gm can issue another.")
            return _seat(game, seat, replace(game.seats[seat], token=seats.hashed(token_for(game))))

        view, game = self._change(game_id, invite, seats.check_invite, attempt, change)
        return view, token_for(game)

    def reissue(
        self, game_id: str, token: str, version: int | None, attempt: Attempt, vacated: str
    ) -> tuple[bytes, str]:
        """Revoke a seat's token, if it has one. Returns the gm's view and a new invitation."""

        def invite_for(game: Game[S]) -> str:
            return seats.credential(vacated, "invite", game.salt, token, attempt.secret)

        def change(game: Game[S], seat: str) -> tuple[Game[S], Step[S]]:
            _check_version(game, version)
            check_gm(seat, "issue invitations")
            _check_may_invite(game.seed)
            self.kind.check_invitation(game.state, vacated)
            reissues = game.seats[vacated].reissues + 1 if vacated in game.seats else 0
            return _seat(game, vacated, Seat(invite=seats.hashed(invite_for(game)), reissues=reissues))

        view, game = self._change(game_id, token, seats.check_token, attempt, change)
        return view, invite_for(game)

    def delete(self, game_id: str, token: str) -> None:
        # Contract testers repeat a delete with a made-up token, and take a 404 to mean that it was let in.
        seats.check_form(token)
        # With no overdue move made first, since deleting has to work when the store is full.
        game, _ = self._load(game_id)
        check_gm(seats.check_token(game.seats, token), f"delete the {self.kind.noun}")
        self._store.delete(game_id)

    def history(self, game: Game[S], start: int, count: int) -> list[bytes]:
        return self._store.history(game.id, start, count) if count > 0 else []

    def _snapshot(self, game: Game[S], slot: int) -> S:
        document = self._store.snapshot(game.id, slot)
        if document is None:
            raise self._missing()
        return stored_form.read(self.kind, document).state

    def _change(
        self, game_id: str, secret: str, check: Check, attempt: Attempt, change: Change[S]
    ) -> tuple[bytes, Game[S]]:
        commit_id = attempt.commit_id(seats.claimed_seat(secret))
        for tries in range(MOST_TRIES):
            game, seat, stored = self._current(game_id, secret, check, commit_id)
            if stored.receipt is not None:
                return attempt.replay(stored.receipt), game
            game, step = change(game, seat)
            if view := self._commit(game, stored, step, attempt, author=seat, viewer=seat):
                return view, game
            # Spread out a crowd, such as a whole table declaring at once.
            time.sleep(random.uniform(0, 0.004 * tries))
        raise self._too_busy()

    def _current(self, game_id: str, secret: str, check: Check, commit_id: str = "") -> tuple[Game[S], str, Stored]:
        """Load the game, first making a move that is overdue: this is why deadlines need no timer."""
        for _ in range(MOST_TRIES):
            game, stored = self._load(game_id, commit_id)
            seat = check(game.seats, secret)
            if game.deadline is None or time.time() < game.deadline:
                return game, seat, stored
            dice = self.kind.dice(game.seed)
            step = self.kind.play_on(game, self.kind.missed_move(game, dice), dice)
            self._commit(game, stored, step, Attempt.unkeyed(), "clock", SPECTATOR)
        raise self._too_busy()

    def _load(self, game_id: str, commit_id: str = "") -> tuple[Game[S], Stored]:
        stored = self._store.load(game_id, commit_id)
        if stored is None:
            raise self._missing()
        return stored_form.read(self.kind, stored.document), stored

    def _commit(
        self, game: Game[S], parent: Stored | None, step: Step[S], attempt: Attempt, author: str, viewer: str
    ) -> bytes | None:
        """Store the step and return the view of it, or None if another change got there first."""
        game = replace(game, version=game.version + 1, state=step.state)
        seconds = self.kind.seconds_to_move(game)
        game = replace(game, deadline=round(time.time() + seconds, 3) if seconds else None)
        view = encode(self.kind.view(game, viewer))
        commit = Commit(
            id=attempt.commit_id(author),
            game_id=game.id,
            parent=parent.head if parent else "",
            document=stored_form.write(game),
            seat=author,
            receipt=attempt.receipt(view),
            lifetime=self._settings.game_seconds if parent or game.is_over else self._settings.unplayed_game_seconds,
            history=[encode(entry) for entry in step.log],
            snapshot=(step.snapshot, parent.document) if parent and step.snapshot is not None else None,
        )
        return view if self._store.commit(commit) else None

    def _creation_salt(self, attempt: Attempt, api_key: str) -> str:
        """A keyed creation's id and tokens derive from its key and this salt, which is soon forgotten."""
        if not attempt.fingerprint:
            return ""
        name = seats.derive("creation", api_key, attempt.secret)
        offer = attempt.receipt(secrets.token_hex(16).encode())
        return attempt.replay(self._store.claim(name, offer, CREATION_REPLAY_SECONDS)).decode()

    def _missing(self) -> NoSuchGame:
        noun = self.kind.noun
        return NoSuchGame(f"{noun}_not_found", f"There is no such {noun}: it may have expired or been deleted.")

    def _too_busy(self) -> StoreDown:
        return StoreDown(f"A change to one {self.kind.noun} lost {MOST_TRIES} races in a row.")


def _check_version(game: Game[S], version: int | None) -> None:
    if version not in (None, game.version):
        detail = f"The game is at version {game.version}, not {version}: read it again before you move."
        raise Refusal("stale_version", detail)


def _check_may_invite(seed: str | None) -> None:
    if seed is not None:
        detail = "Whoever knows a game's seed knows its dice, so a seeded game has no invitations."
        raise Refusal("seeded_game", detail)


def _seat(game: Game[S], name: str, seat: Seat) -> tuple[Game[S], Step[S]]:
    return replace(game, seats=game.seats | {name: seat}), Step(game.state)
