"""Where a page of warriors ends. The cursor carries the seed, so a caller who never chose one need not send it."""

import base64
import zlib
from collections.abc import Iterable, Mapping

import msgspec

from dicereferee.rules.value import Refusal, Value

PATTERN = "^[A-Za-z0-9_-]+$"
MOST_LENGTH = 1200


class Cursor(Value, frozen=True, array_like=True):
    given: int
    filters: int
    seed: str

    def __str__(self) -> str:
        return base64.urlsafe_b64encode(msgspec.msgpack.encode(self)).decode().rstrip("=")


def filters_mark(pinned: Mapping[str, Iterable[str]], excluded: Iterable[str]) -> int:
    allowed = {table: ",".join(sorted(set(keys))) for table, keys in pinned.items()}
    return zlib.crc32(msgspec.json.encode([allowed, set(excluded)], order="sorted"))


def read_cursor(text: str, filters: int, seed: str | None) -> Cursor:
    try:
        cursor = msgspec.msgpack.decode(base64.urlsafe_b64decode(f"{text}=="), type=Cursor)
    except (ValueError, msgspec.DecodeError):
        cursor = None
    if cursor is None or cursor.given < 1:
        raise Refusal("invalid_cursor", "This is no cursor of ours: send `next_cursor` as the last page gave it.")
    if cursor.filters != filters or seed not in (None, cursor.seed):
        raise Refusal("invalid_cursor", "This cursor is from another query: keep its seed, filters and `exclude`.")
    return cursor
