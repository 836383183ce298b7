"""Seats, and the tokens and invitations that prove a right to one. Only their hashes are stored."""

import hashlib
import hmac
import re
from collections.abc import Collection, Mapping

from dicereferee.engine.errors import BadCredential, NotYourSeat
from dicereferee.rules.value import Refusal, Value

GM = "gm"
SPECTATOR = "spectator"
# How a token begins if its client made it, and the game was given only its SHA-256.
OWN = "own."
_TOKEN = re.compile(r"[a-z0-9-]+\.[0-9a-f]{32}")


class Seat(Value, frozen=True):
    token: str | None = None
    # Kept after use, so that a retry of the join can be recognised.
    invite: str | None = None
    reissues: int = 0
    by_own_token: bool = False
    # Who takes the seat over when their token is first used. Until then, the old token stands.
    heir: "Seat | None" = None

    @property
    def is_open(self) -> bool:
        return self.token is None

    @property
    def is_known_to_the_creator(self) -> bool:
        """Whether the game's creation returned its token."""
        return self.invite is None and not self.by_own_token


def derive(*parts: str) -> str:
    """32 hex digits that only someone who knows every part can work out."""
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=16).hexdigest()


def credential(seat: str, *secrets: str) -> str:
    """A token or an invitation. It is derived, so that a retry can be given it again without storing it."""
    return f"{seat}.{derive('credential', seat, *secrets)}"


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest() if secret.startswith(OWN) else derive("stored", secret)


def claimed_seat(secret: str) -> str:
    return secret.partition(".")[0]


def holder(name: str, seat: Seat) -> str:
    """The name that a seat's receipts are kept under. It follows from the token alone, as `holder_of` shows."""
    return f"{OWN}{seat.token}" if seat.by_own_token else name


def holder_of(secret: str) -> str:
    return f"{OWN}{hashed(secret)}" if secret.startswith(OWN) else claimed_seat(secret)


def check_form(token: str) -> None:
    if not _TOKEN.fullmatch(token):
        raise BadCredential("invalid_token", "This is not a seat's token: send one as the game's creation returned it.")


def check_token(seats: Mapping[str, Seat], token: str) -> str:
    if token.startswith(OWN) and not _TOKEN.fullmatch(token):
        raise BadCredential("invalid_token", "An own token is `own.` and 32 random lower-case hex digits.")
    for seat in seats if token.startswith(OWN) else seats.keys() & {claimed_seat(token)}:
        if _matches(seats[seat].token, token) or is_an_heirs(seats[seat], token):
            return seat
    raise BadCredential("invalid_token", "This token is not one of this game's, or it has been revoked.")


def is_an_heirs(seat: Seat, token: str) -> bool:
    return seat.heir is not None and _matches(seat.heir.token, token)


def check_invite(seats: Mapping[str, Seat], invite: str) -> str:
    seat = claimed_seat(invite)
    if seat not in seats or not _matches((seats[seat].heir or seats[seat]).invite, invite):
        raise BadCredential("invalid_invite", "This invitation is not this game's, or it has been replaced.")
    return seat


def check_peeker(seats: Mapping[str, Seat], secret: str) -> str:
    """As `check_token`. But an invitation that still works may peek too, as a spectator."""
    seat = seats.get(claimed_seat(secret), Seat())
    if not _matches((offered := seat.heir or seat).invite, secret):
        return check_token(seats, secret)
    if not offered.is_open:
        raise BadCredential("invite_used", "This invitation has been used. The gm can issue another.")
    return SPECTATOR


def check_one_seat_each(hashes: Collection[str | None]) -> None:
    if len(set(hashes)) < len(hashes):
        raise Refusal("hash_on_two_seats", "One hash can hold only one seat in a game: each seat needs its own token.")


def check_may_invite(seed: str | None) -> None:
    if seed is not None:
        detail = "Whoever knows a game's seed knows its dice, so a seeded game has no invitations and no own tokens."
        raise Refusal("seeded_game", detail)


def check_gm(seat: str, to_do_what: str) -> None:
    if seat != GM:
        raise NotYourSeat("gm_only", f"Only the gm may {to_do_what}: send the gm's token.")


def _matches(stored: str | None, secret: str) -> bool:
    return hmac.compare_digest(stored or "", hashed(secret))
