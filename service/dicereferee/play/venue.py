"""One worker's referees and waiters, around one store."""

from dicereferee.play.encounter import Encounters
from dicereferee.play.melee import Melees
from dicereferee.play.referee import Referee
from dicereferee.play.waiters import Waiters
from dicereferee.settings import Settings
from dicereferee.store.interface import Store


class Venue:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self.melees = Melees()
        self.melee_referee = Referee(self.melees, store, settings)
        self.encounter_referee = Referee(Encounters(), store, settings)
        self.waiters = Waiters(store, settings)
        self._store = store

    def check_store(self) -> str:
        """The store's name, if it answers."""
        self._store.ping()
        return self._store.name

    def close(self) -> None:
        self.waiters.close()
        self._store.close()
