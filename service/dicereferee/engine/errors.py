"""The refusals that come from the engine, and not from a game's rules."""

from dicereferee.rules.value import Refusal
from dicereferee.store.interface import StoreDown as StoreDown
from dicereferee.store.interface import StoreUnfit as StoreUnfit


class Overtaken(Exception):
    """The game changed between two reads of it, so the work has to begin again."""


class NoSuchGame(Refusal):
    pass


class BadCredential(Refusal):
    pass


class NotYourSeat(Refusal):
    pass


class TooManyWaiters(Refusal):
    pass
