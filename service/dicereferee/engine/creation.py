"""Making a game, exactly once."""

import secrets
from typing import NamedTuple

from msgspec.structs import replace

from dicereferee.engine import seats
from dicereferee.engine.archive import Draft
from dicereferee.engine.errors import NoSuchGame
from dicereferee.engine.game import FORMAT, Game, S, Step
from dicereferee.engine.moves import Setup
from dicereferee.engine.receipts import Attempt, Receipt, key_reused
from dicereferee.engine.referee import Referee
from dicereferee.engine.seats import GM, SPECTATOR, Seat
from dicereferee.store.interface import TOMBSTONE_SECONDS, Store

REPLAY_SECONDS = TOMBSTONE_SECONDS


class Created(NamedTuple):
    view: bytes
    tokens: dict[str, str]
    invites: dict[str, str]


def create(referee: Referee[S], setup: Setup[S], attempt: Attempt, api_key: str) -> Created:
    wanted, hashes = setup.seats() | {SPECTATOR: False, GM: False}, setup.hashes()
    seats.check_one_seat_each(hashes.values())
    if hashes or any(wanted.values()):
        seats.check_may_invite(setup.seed)
    # Before the key is claimed, so that a refused request leaves it free.
    opening = setup.opening(referee.kind.dice(setup.seed))
    wanted = {seat: invited for seat, invited in wanted.items() if seat not in hashes}
    root = (_salt(referee.store, attempt, api_key), attempt.secret)
    tokens = {seat: seats.credential(seat, "token", *root) for seat, invited in wanted.items() if not invited}
    invites = {seat: seats.credential(seat, "invite", *root) for seat, invited in wanted.items() if invited}
    seated = {seat: Seat(token=seats.hashed(token)) for seat, token in tokens.items()}
    seated |= {seat: Seat(invite=seats.hashed(invite)) for seat, invite in invites.items()}
    seated |= {seat: Seat(token=token_hash, by_own_token=True) for seat, token_hash in hashes.items()}
    draft = first_draft(referee, seats.derive("id", *root), seated, setup, opening)
    snapshot = referee.archive.snapshot_of(draft)
    receipt = Receipt(attempt, "creator", referee.kind.packer) if attempt.fingerprint else None
    if referee.archive.write(draft, snapshot, receipt, view := snapshot.view(GM)):
        return Created(view, tokens, invites)
    # Without a key the id is random, so a game that is there already is this very one, after a lost reply.
    return Created(_first_reply(referee, draft.game.id, receipt) or view, tokens, invites)


def first_draft(
    referee: Referee[S], digits: str, seated: dict[str, Seat], setup: Setup[S], opening: Step[S]
) -> Draft[S]:
    game = Game(FORMAT, f"{referee.kind.prefix}_{digits}", 0, seated, secrets.token_hex(8), opening.state)
    game = replace(game, seed=setup.seed, metadata=setup.metadata, turn_seconds=setup.turn_seconds)
    return referee.draft(None, game, referee.kind.play_on(game, opening, referee.dice_for(game)), setup.keep)


def _first_reply(referee: Referee[S], game_id: str, receipt: Receipt | None) -> bytes | None:
    try:
        loaded = referee.archive.load_to_change(game_id, receipt)
    except NoSuchGame:
        raise key_reused(f"a {referee.kind.noun} that is gone") from None
    return receipt.reply_in(loaded.stored.parts) if receipt else None


def _salt(store: Store, attempt: Attempt, api_key: str) -> str:
    """A keyed creation's id and tokens derive from its key and this salt, which is soon forgotten."""
    if not attempt.fingerprint:
        return ""
    offer = attempt.fingerprint + secrets.token_hex(16).encode()
    held = store.claim(seats.derive("creation", api_key, attempt.secret), offer, REPLAY_SECONDS)
    if not held.startswith(attempt.fingerprint):
        raise key_reused("a different request")
    return held.removeprefix(attempt.fingerprint).decode()
