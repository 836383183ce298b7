"""A game's log, in pages that are packed whole. Only the last page is ever written again."""

from collections.abc import Sequence

from dicereferee.engine.packing import Packer

# Both are part of the stored format.
LINES = 64
LAST_PAGE = "log"


def appended(packer: Packer, last_page: bytes, length: int, lines: Sequence[bytes]) -> dict[str, bytes]:
    """The parts to write, to add lines to a log of this length."""
    left, number, parts = [*_lines(packer, last_page), *lines], length // LINES, {}
    while len(left) >= LINES:
        parts[f"log:{number}"] = packer.pack(b"\n".join(left[:LINES]))
        left, number = left[LINES:], number + 1
    return parts | {LAST_PAGE: packer.pack(b"\n".join(left)) if left else b""}


def holding(start: int, end: int) -> list[str]:
    """The parts that may hold these lines. The last page may have filled since the log's length was read."""
    return [*(f"log:{number}" for number in range(start // LINES, (end - 1) // LINES + 1)), LAST_PAGE]


def read(packer: Packer, pages: Sequence[bytes], start: int, end: int) -> list[bytes]:
    """The lines, from the parts that `holding` names."""
    return [line for page in pages for line in _lines(packer, page)][start % LINES :][: end - start]


def _lines(packer: Packer, page: bytes) -> list[bytes]:
    return packer.unpack(page).split(b"\n") if page else []


def first_kept(length: int, lines_kept: int | None) -> int:
    """How many lines have been forgotten from a log of this length."""
    return max(length - (lines_kept or length), 0) // LINES * LINES


def forgotten(was: int, length: int, lines_kept: int | None) -> dict[str, bytes]:
    """The parts to delete, as the log grows to this length."""
    return {
        f"log:{start // LINES}": b""
        for start in range(first_kept(was, lines_kept), first_kept(length, lines_kept), LINES)
    }
