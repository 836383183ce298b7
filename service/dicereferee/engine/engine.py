"""One worker's referees and waiters, around one store."""

import re
from collections.abc import Iterable
from typing import Any

from dicereferee.engine.errors import NoSuchGame
from dicereferee.engine.game import S
from dicereferee.engine.kind import Kind
from dicereferee.engine.referee import Referee
from dicereferee.engine.waiters import Waiters
from dicereferee.settings import Settings
from dicereferee.store.interface import Store

__all__ = ["Engine", "Store"]


class Engine:
    def __init__(self, kinds: Iterable[Kind[Any]], store: Store, settings: Settings) -> None:
        self.settings = settings
        self.waiters = Waiters(store, settings)
        self._referees = {kind: Referee(kind, store, settings) for kind in kinds}
        self._store = store

    def referee(self, kind: Kind[S]) -> Referee[S]:
        return self._referees[kind]

    def referee_of(self, game_id: str) -> Referee[Any]:
        for kind, referee in self._referees.items():
            if re.fullmatch(kind.id_pattern, game_id):
                return referee
        raise NoSuchGame("not_found", "That is not a game's id: send one as the game's creation returned it.")

    def check_store(self) -> str:
        """The store's name, if it can take a move."""
        self._store.check()
        return self._store.name

    def close(self) -> None:
        self.waiters.close()
        self._store.close()
