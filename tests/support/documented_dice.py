"""Seeded dice, worked out from the manual and sharing nothing with the service."""

import hashlib


def by_the_docs(seed, purpose, sides, count):
    """The method as docs/architecture.md states it."""
    stream = b"".join(hashlib.sha256(f"{seed}\0{purpose}\0{block}".encode()).digest() for block in range(count))
    words = [int.from_bytes(stream[start : start + 4], "big") for start in range(0, len(stream), 4)]
    return tuple(word % sides + 1 for word in words if word < 2**32 // sides * sides)[:count]
