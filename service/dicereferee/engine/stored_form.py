"""A game's document: packed JSON, which starts with the number of its format."""

import msgspec

from dicereferee.engine.errors import NewerRelease
from dicereferee.engine.game import FORMAT, Game, S
from dicereferee.engine.kind import Kind


def read(kind: Kind[S], json: bytes) -> Game[S]:
    """A game that this release cannot read whole is left alone, so that going back to it drops nothing."""
    try:
        game = msgspec.json.decode(json, type=kind.stored_as)
    except msgspec.ValidationError:
        raise NewerRelease(f"This {kind.noun} holds something that this release does not know.") from None
    if game.format != FORMAT:
        raise NewerRelease(f"This {kind.noun} was stored by a newer release.")
    return game
