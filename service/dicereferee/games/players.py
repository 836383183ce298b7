"""The seats of a game that a gm runs for named players."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import Game, S
from dicereferee.engine.moves import Setup
from dicereferee.engine.seats import GM, SPECTATOR, derive
from dicereferee.rules.people import tidied
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import spoken

Role = Literal["gm", "player", "spectator"]


class Player(Value, frozen=True):
    name: str
    seated: Annotated[bool, about("Whether they hold a token.")]
    reissues: Annotated[int, about("How often the gm has replaced their token.")] = 0


class TokenHashes(Value, frozen=True):
    gm: str | None = None
    players: dict[str, str] | None = None


class SetupWithPlayers(Setup[S], frozen=True, kw_only=True):
    invite_players: bool = False
    token_hashes: TokenHashes = TokenHashes()

    def players(self) -> list[str]:
        raise NotImplementedError

    def seats(self) -> dict[str, bool]:
        return dict.fromkeys((seat_of(tidied(name)) for name in self.players()), self.invite_players)

    def hashes(self) -> dict[str, str]:
        hashes, seats = {GM: self.token_hashes.gm} if self.token_hashes.gm else {}, self.seats()
        for name, token_hash in (self.token_hashes.players or {}).items():
            if (seat := seat_of(tidied(name))) not in seats:
                raise Refusal(
                    "unknown_player", f"Nobody has {spoken(name)} as their `player`, so that hash has no seat."
                )
            if hashes.setdefault(seat, token_hash) != token_hash:
                raise Refusal("listed_twice", f"{spoken(name)} is given two hashes, under two spellings: keep one.")
        return hashes


@lru_cache(maxsize=4096)
def seat_of(player: str) -> str:
    """A player's name may be any text, but a seat's goes into tokens."""
    return f"player-{derive('player', player)[:12]}"


def check_is_no_spectator(seat: str, code: str = "not_a_fighter") -> None:
    if seat == SPECTATOR:
        raise NotYourSeat(code, "The spectator only watches: send a player's or the gm's token.")


def role(seat: str) -> Role:
    return "gm" if seat == GM else "spectator" if seat == SPECTATOR else "player"


def roll_call(game: Game[S], names: Iterable[str | None]) -> list[Player]:
    seats = {name: game.seats.get(seat_of(name)) for name in names if name is not None}
    return [
        Player(name, not seat.is_open, seat.reissues) if seat else Player(name, False) for name, seat in seats.items()
    ]


def player_in(seat: str, players: Iterable[Player]) -> str | None:
    return next((player.name for player in players if seat_of(player.name) == seat), None)
