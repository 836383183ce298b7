"""A game's document: packed JSON, which starts with the number of its format."""

import msgspec

from dicereferee.engine.errors import StoreDown
from dicereferee.engine.game import Game, S
from dicereferee.engine.kind import Kind


def read(kind: Kind[S], json: bytes) -> Game[S]:
    """A game that this release cannot read whole is left alone, so that going back to it drops nothing."""
    try:
        return msgspec.json.decode(json, type=kind.stored_as)
    except msgspec.ValidationError:
        raise StoreDown(f"This {kind.noun} holds something that this release does not know.") from None
