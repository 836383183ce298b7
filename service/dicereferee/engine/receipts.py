"""Exactly once: each change has a commit id, and a keyed one leaves a receipt that answers its retries."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from dicereferee.engine.seats import derive
from dicereferee.rules.value import Refusal


class Attempt(NamedTuple):
    """One request to change a game. `secret` is its Idempotency-Key, or made up if it sent none."""

    secret: str
    fingerprint: bytes = b""
    # The request as release 1.0 wrote it down, for the receipts which that release left.
    as_released: Callable[[], str] = str

    @classmethod
    def keyed(cls, key: str, request: str, as_released: Callable[[], str]) -> "Attempt":
        return cls(key, _fingerprint(key, request), as_released)

    @classmethod
    def unkeyed(cls) -> "Attempt":
        return cls(secrets.token_hex(16))

    def commit_id(self, seat: str) -> str:
        return derive("commit", seat, self.secret)[:20]

    def receipt(self, reply: bytes) -> bytes:
        return self.fingerprint + reply if self.fingerprint else b""

    def replay(self, receipt: bytes) -> bytes:
        first, reply = receipt[: len(self.fingerprint)], receipt[len(self.fingerprint) :]
        if first != self.fingerprint and first != _fingerprint(self.secret, self.as_released()):
            raise key_reused("a different request")
        return reply


def _fingerprint(key: str, request: str) -> bytes:
    return derive("request", key, request).encode()


def key_reused(for_what: str) -> Refusal:
    return Refusal("idempotency_key_reused", f"This Idempotency-Key was used for {for_what}: send a new one.")
