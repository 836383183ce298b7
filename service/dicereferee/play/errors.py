"""Why a request about a game was turned away, apart from the rules' own refusals."""

from dicereferee.store.interface import StoreDown

__all__ = ["BadCredential", "NoSuchGame", "NotYourSeat", "PlayError", "StoreDown", "TooManyWaiters"]


class PlayError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class NoSuchGame(PlayError):
    pass


class BadCredential(PlayError):
    pass


class NotYourSeat(PlayError):
    pass


class TooManyWaiters(PlayError):
    pass
