"""Exactly once: each change has a commit id, and a keyed one leaves a receipt that answers its retries."""

import secrets
from typing import NamedTuple

from dicereferee.play.seats import derive
from dicereferee.rules.value import Refusal


class Attempt(NamedTuple):
    """One request to change a game. `secret` is its Idempotency-Key, or made up if it sent none."""

    secret: str
    fingerprint: bytes = b""

    @classmethod
    def keyed(cls, key: str, request: str) -> "Attempt":
        return cls(key, derive("request", key, request).encode())

    @classmethod
    def unkeyed(cls) -> "Attempt":
        return cls(secrets.token_hex(16))

    def commit_id(self, seat: str) -> str:
        return derive("commit", seat, self.secret)[:20]

    def receipt(self, reply: bytes) -> bytes:
        return self.fingerprint + reply if self.fingerprint else b""

    def replay(self, receipt: bytes) -> bytes:
        if not receipt.startswith(self.fingerprint):
            raise key_reused("a different request")
        return receipt.removeprefix(self.fingerprint)


def key_reused(for_what: str) -> Refusal:
    return Refusal("idempotency_key_reused", f"This Idempotency-Key was used for {for_what}: send a new one.")
