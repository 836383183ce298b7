"""Seats changing hands: the gm vacates one, and someone takes it."""

import secrets

from msgspec.structs import replace

from dicereferee.engine import seats
from dicereferee.engine.archive import Draft, Loaded
from dicereferee.engine.game import Game, S
from dicereferee.engine.receipts import Attempt, receipts_of
from dicereferee.engine.referee import Referee, check_version
from dicereferee.engine.seats import GM, Seat
from dicereferee.rules.value import Refusal, Value
from dicereferee.store.interface import Stored


class Reseating(Value, frozen=True):
    """The seat or the player that the gm names, and the hash to seat there in place of an invitation."""

    # None for the gm's own seat.
    name: str | None
    token_hash: str | None = None


def join(referee: Referee[S], game_id: str, invite: str, attempt: Attempt) -> tuple[bytes, str]:
    """Trade an invitation for the seat's view and token."""

    def token_for(game: Game[S]) -> str:
        return seats.credential(seats.claimed_seat(invite), "token", game.salt, invite, attempt.secret)

    def change(loaded: Loaded[S], name: str) -> Draft[S]:
        game = loaded.snapshot.game
        seat = game.seats[name]
        if not (offered := seat.heir or seat).is_open:
            raise Refusal("invite_used", "This invitation has been used. The gm can issue another.")
        taken = replace(offered, token=seats.hashed(token_for(game)))
        return _with_seat(referee, loaded.stored, game, name, replace(seat, heir=taken) if seat.heir else taken)

    view, game = referee.change(game_id, invite, attempt, change, by_invitation=True)
    return view, token_for(game)


def reissue(
    referee: Referee[S], game_id: str, token: str, version: int | None, attempt: Attempt, asked: Reseating
) -> tuple[bytes, str | None]:
    """Revoke a seat's token, if it has one. Returns the gm's view, and a new invitation unless a hash is seated."""

    def seat_in(game: Game[S]) -> str:
        return GM if asked.name is None else referee.kind.seat_named(game.state, asked.name)

    def invite_for(game: Game[S]) -> str:
        return seats.credential(seat_in(game), "invite", game.salt, token, attempt.secret)

    def change(loaded: Loaded[S], asker: str) -> Draft[S]:
        game = loaded.snapshot.game
        check_version(game, version)
        seats.check_gm(asker, "issue invitations")
        seats.check_may_invite(game.seed)
        referee.kind.check_invitation(game, name := seat_in(game))
        old = game.seats.get(name, Seat())
        reissues = old.reissues + (not old.is_open)
        if asked.token_hash:
            others = {
                one.token for other, seat in game.seats.items() if other != name for one in (seat, seat.heir) if one
            }
            seats.check_one_seat_each([asked.token_hash, *others])
            new = Seat(token=asked.token_hash, reissues=reissues, by_own_token=True)
        else:
            new = Seat(invite=seats.hashed(invite_for(game)), reissues=reissues)
        if name == GM:
            # So that a gm whose new link goes astray is not locked out.
            return _with_seat(referee, loaded.stored, game, GM, replace(old, heir=new))
        # With its receipts, so that the game's size is counted right once they are dropped.
        stored = referee.archive.with_part(loaded, receipts_of(holder := seats.holder(name, old)))
        return replace(_with_seat(referee, stored, game, name, new), vacated=holder)

    view, game = referee.change(game_id, token, attempt, change)
    return view, None if asked.token_hash else invite_for(game)


def invite_a_gm(referee: Referee[S], game_id: str) -> str:
    """For the operator, who needs no token."""
    invite = seats.credential(GM, "invite", secrets.token_hex(16))
    for _ in referee.races():
        loaded = referee.archive.load_to_change(game_id, None)
        game = loaded.snapshot.game
        seats.check_may_invite(game.seed)
        seat = replace(game.seats[GM], heir=Seat(invite=seats.hashed(invite), reissues=game.seats[GM].reissues + 1))
        if referee.archive.write(_with_seat(referee, loaded.stored, game, GM, seat)):
            break
    return invite


def _with_seat(referee: Referee[S], parent: Stored, game: Game[S], name: str, seat: Seat) -> Draft[S]:
    dice = referee.dice_for(game)
    step = referee.kind.reseat(game, name, seat, dice)
    game = replace(game, seats=game.seats | {name: seat})
    return referee.draft(parent, game, referee.kind.play_on(game, step, dice))
