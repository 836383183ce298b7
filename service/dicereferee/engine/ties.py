"""A commit changes one game. Where two games have to agree, each catches up with the other before it is used."""

from typing import Generic

from dicereferee.engine.game import Game, S
from dicereferee.engine.snapshot import Snapshot


class Ties(Generic[S]):
    """What games of one kind owe to other games: by default, nothing."""

    def catch_up(self, snapshot: Snapshot[S], token: str) -> Snapshot[S]:
        """Makes the changes that are due, and returns the game after them. The token may be anything."""
        return snapshot

    def before_news(self, snapshot: Snapshot[S]) -> Snapshot[S]:
        """The game to show its followers, who may hear of a commit before its maker has caught up."""
        return snapshot

    def check_change(self, before: Game[S], after: Game[S]) -> None:
        """Refuses a move that the other game could not follow."""

    def deleted_with(self, game: Game[S]) -> list[str]:
        """The ids of the games that go when this one does. Refuses if it cannot go by itself."""
        return []
