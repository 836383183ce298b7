"""Making stored bytes small. A game's replies and earlier states are nearly alike, and so cost only what differs."""

import _thread

import msgspec
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor


class Packer:
    """The phrasebook is typical text, which need not be stored again. Stored games depend on every byte of it."""

    def __init__(self, phrasebook: bytes) -> None:
        self._phrasebook = phrasebook
        # Making one of these costs ten times what using it does. They take one thread at a time.
        self._compressor = ZstdCompressor(dict_data=self._dictionary(b""))
        self._decompressor = ZstdDecompressor(dict_data=self._dictionary(b""))
        # Not gevent's lock, which is slow: nothing waits while it holds this one.
        self._in_use = _thread.RLock()

    def pack(self, plain: bytes, like: bytes = b"") -> bytes:
        with self._in_use:
            return (ZstdCompressor(dict_data=self._dictionary(like)) if like else self._compressor).compress(plain)

    def unpack(self, packed: bytes, like: bytes = b"") -> bytes:
        with self._in_use:
            decompressor = ZstdDecompressor(dict_data=self._dictionary(like)) if like else self._decompressor
            return decompressor.decompress(packed)

    def _dictionary(self, like: bytes) -> ZstdCompressionDict:
        return ZstdCompressionDict(self._phrasebook + like, dict_type=DICT_TYPE_RAWCONTENT)


class Trail:
    """Labelled texts, newest first. Each but the newest is packed against the one before it in the list."""

    def __init__(self, packer: Packer, stored: bytes) -> None:
        self._pack, self._unpack = packer.pack, packer.unpack
        self._entries = msgspec.msgpack.decode(stored, type=list[tuple[bytes, bytes]]) if stored else []

    @property
    def labels(self) -> list[bytes]:
        return [label for label, _ in self._entries]

    def text(self, place: int) -> bytes:
        text = b""
        for _, packed in self._entries[: place + 1]:
            text = self._unpack(packed, like=text)
        return text

    def with_newest(self, label: bytes, text: bytes, most: int) -> bytes:
        second = [(self._entries[0][0], self._pack(self.text(0), like=text))] if self._entries else []
        return msgspec.msgpack.encode([(label, self._pack(text)), *second, *self._entries[1:]][:most])

    def without_newest(self, count: int) -> bytes:
        if count >= len(self._entries):
            return b""
        return msgspec.msgpack.encode(
            [(self._entries[count][0], self._pack(self.text(count))), *self._entries[count + 1 :]]
        )
