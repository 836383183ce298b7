"""Exactly once: each change leaves a receipt with its reply, and a retry is given that reply again."""

import secrets
from collections.abc import Mapping

from msgspec import Struct

from dicereferee.engine.packing import Packer
from dicereferee.engine.recent_texts import RecentTexts
from dicereferee.engine.seats import derive
from dicereferee.rules.value import Refusal

RECEIPTS_PER_SEAT = 32
_ID_BYTES = 10
_FINGERPRINT_BYTES = 8


class Attempt(Struct, frozen=True):
    """One request to change a game. `secret` is its Idempotency-Key, or made up if it sent none."""

    secret: str
    fingerprint: bytes = b""

    @classmethod
    def keyed(cls, key: str, request: str) -> "Attempt":
        return cls(key, derive("request", key, request).encode())

    @classmethod
    def unkeyed(cls) -> "Attempt":
        return cls(secrets.token_hex(16))


class Receipt:
    """Where one seat's attempt is recorded among a game's parts."""

    def __init__(self, attempt: Attempt, seat: str, packer: Packer) -> None:
        self.part, self._packer = receipts_of(seat), packer
        self._label = label_of(derive("commit", seat, attempt.secret), attempt.fingerprint)

    def reply_in(self, parts: Mapping[str, bytes]) -> bytes | None:
        recent = RecentTexts(self._packer, parts[self.part])
        for place, label in enumerate(recent.labels):
            if label == self._label:
                return recent.text(place)
            if label[:_ID_BYTES] == self._label[:_ID_BYTES]:
                raise key_reused("a different request")
        return None

    def added_to(self, parts: Mapping[str, bytes], reply: bytes) -> dict[str, bytes]:
        recent = RecentTexts(self._packer, parts.get(self.part, b""))
        return {self.part: recent.with_newest(self._label, reply, RECEIPTS_PER_SEAT)}


# The name of the part that holds a seat's receipts.
receipts_of = "seat:{}".format


def label_of(attempt_id: str, fingerprint: bytes) -> bytes:
    return bytes.fromhex(attempt_id[: 2 * _ID_BYTES] + fingerprint[: 2 * _FINGERPRINT_BYTES].decode())


def key_reused(for_what: str) -> Refusal:
    return Refusal("idempotency_key_reused", f"This Idempotency-Key was used for {for_what}: send a new one.")
