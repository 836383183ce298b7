"""Making stored bytes small."""

import _thread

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
