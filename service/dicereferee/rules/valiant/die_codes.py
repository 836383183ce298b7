"""Die codes such as 4D+2, read as people type them."""

import re
import unicodedata
from functools import lru_cache

from dicereferee.rules.value import Value

PIPS_PER_DIE = 3

_GAP = r"[ \t\r\n\u00a0]*"
# Word processors turn a hyphen into a dash or a minus sign.
_PIPS = rf"[-+\u2013\u2212]{_GAP}[0-9]{{1,2}}"
_DICE = rf"(?:\+{_GAP})?(?:[0-9]{{1,2}}{_GAP}[dD]6?|[dD]6)"
# Written so that JSON Schema reads it the same way.
PATTERN = rf"^{_GAP}(?:{_DICE}(?:{_GAP}{_PIPS})?|{_PIPS}){_GAP}$"
_WHOLE = re.compile(PATTERN)
_PARTS = re.compile(r"(?:\+?([0-9]*)(D)6?)?(?:(.)([0-9]+))?")


class DieCode(Value, frozen=True):
    dice: int
    pips: int = 0

    def __str__(self) -> str:
        if not self.dice and self.pips:
            return f"{self.pips:+}"
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"

    def __add__(self, other: "DieCode") -> "DieCode":
        return DieCode(self.dice + other.dice, self.pips + other.pips)

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_PER_DIE + self.pips


@lru_cache(maxsize=1024)
def read_code(text: str) -> DieCode:
    """Raises ValueError, with the reason, rather than guess."""
    parts = _PARTS.fullmatch("".join(text.split()).upper()) if _WHOLE.fullmatch(text) else None
    if parts is None:
        raise ValueError(_why_not(" ".join(unicodedata.normalize("NFKC", text).split()).upper()))
    count, has_dice, sign, pips = parts.groups()
    return DieCode(int(count or 1) if has_dice else 0, int(pips or 0) * (1 if sign == "+" else -1))


def _why_not(text: str) -> str:
    if re.fullmatch("[0-9]+", text):
        return f"{text} could be dice or pips: write {text}D or +{text}."
    if (other := re.search("D([0-9]+)", text)) and other[1] != "6":
        return f"These rules roll only d6, not d{other[1]}. For pips, write a + before them, as in 3D+2."
    if re.search("[0-9]{3}", text):
        return "A die code has at most 99 dice and 99 pips."
    if re.search("D6? [0-9]", text):
        return "A sign is missing before the pips, as in 3D+2. In an address, write + as %2B."
    if text.endswith(("+", "-")):
        return "The pips are missing after the sign: add them, or leave the sign out."
    return "Must be a die code such as 3D, 3D+2, 3d6-1 or +2."
