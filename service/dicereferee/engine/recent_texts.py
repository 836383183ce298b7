"""A game's last few replies or earlier states. They are nearly alike, and so cost only what differs."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct, msgpack

from dicereferee.engine.packing import Packer

# The name of the part that holds a game's earlier states.
UNDO = "undo"
# Packing against another text is slow, so small texts are packed together, up to this size.
BUNDLE_BYTES = 6 * 1024


class _Bundle(Struct, frozen=True, array_like=True):
    """Texts, one to a line. They are packed against the last text of the bundle before, if there is one."""

    count: int
    packed: bytes


_decode = msgpack.Decoder(tuple[list[bytes], list[_Bundle]]).decode


class RecentTexts:
    """Labelled lines of JSON, newest first."""

    def __init__(self, packer: Packer, stored: bytes) -> None:
        self._pack, self._unpack = packer.pack, packer.unpack
        # The last bundle may end in texts that have been forgotten, and so have no label.
        self.labels, self._bundles = _decode(stored) if stored else ([], [])

    def __iter__(self) -> Iterator[tuple[bytes, bytes]]:
        """Each label with its text."""
        return zip(self.labels, (text for texts in self._opened() for text in texts), strict=False)

    def text(self, place: int) -> bytes:
        return next(islice(self, place, None))[1]

    def with_newest(self, label: bytes, text: bytes, most: int) -> bytes:
        if not self._bundles:
            return msgpack.encode(([label], [_Bundle(1, self._pack(text))]))
        first, *older = self._bundles
        texts = self._unpack(first.packed)
        if len(text) + len(texts) <= BUNDLE_BYTES:
            bundles = [_Bundle(first.count + 1, self._pack(text + b"\n" + texts)), *older]
        else:
            bundles = [_Bundle(1, self._pack(text)), _Bundle(first.count, self._pack(texts, like=text)), *older]
        labels = [label, *self.labels][:most]
        while sum([bundle.count for bundle in bundles[:-1]]) >= len(labels):
            bundles.pop()
        return msgpack.encode((labels, bundles))

    def without_newest(self, count: int) -> bytes:
        labels = self.labels[count:]
        for place, texts in enumerate(self._opened() if labels else ()):
            if left := texts[count:]:
                first = _Bundle(len(left), self._pack(b"\n".join(left)))
                return msgpack.encode((labels, [first, *self._bundles[place + 1 :]]))
            count -= len(texts)
        return b""

    def _opened(self) -> Iterator[list[bytes]]:
        texts = [b""]
        for bundle in self._bundles:
            texts = self._unpack(bundle.packed, like=texts[-1]).split(b"\n")
            yield texts
