"""A game as the bytes that a store keeps."""

import msgspec

from dicereferee.engine.errors import StoreDown
from dicereferee.engine.game import Game, S
from dicereferee.engine.kind import Kind


def write(game: Game[S]) -> bytes:
    return msgspec.json.encode(game)


def read(kind: Kind[S], document: bytes) -> Game[S]:
    """A game that this release cannot read whole is left alone, so that a rolling upgrade drops nothing."""
    try:
        if document.startswith(b'{"format":%d,' % kind.format):
            return msgspec.json.decode(document, type=kind.stored_as)
        stored = msgspec.json.decode(document)
        if stored["format"] > kind.format:
            raise StoreDown(f"This {kind.noun} was stored by a newer release.")
        for upgrade in kind.upgrades[stored["format"] - 1 :]:
            upgrade(stored)
        return msgspec.convert(stored | {"format": kind.format}, kind.stored_as)
    except msgspec.ValidationError:
        raise StoreDown(f"This {kind.noun} holds something that this release does not know.") from None
