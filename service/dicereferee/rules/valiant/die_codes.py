"""Die codes such as 4D+2, read as people type them."""

import re
from functools import lru_cache

from dicereferee.rules.normal_forms import normalized
from dicereferee.rules.value import Value

PIPS_PER_DIE = 3
MOST_DICE = 99

_GAP = r"[ \t\r\n\u00a0]*"
# Word processors turn a hyphen into a dash or a minus sign.
_PIPS = rf"[-+\u2013\u2212]{_GAP}[0-9]{{1,2}}"
_DICE = rf"(?:\+{_GAP})?(?:[0-9]{{1,2}}{_GAP}[dD]6?|[dD]6)"
_SINGLE = rf"^{_GAP}(?:{_DICE}(?:{_GAP}{_PIPS})?|{_PIPS}){_GAP}$"
# Up to five terms of under 20 each, so that no sum is past the limit on a single code.
_TERM = rf"1?[0-9](?:{_GAP}[dD]6?)?"
_SUM = rf"^{_GAP}(?:\+{_GAP})?1?[0-9]{_GAP}[dD]6?(?:{_GAP}\+{_GAP}{_TERM}){{1,4}}{_GAP}$"
# Written so that JSON Schema reads it the same way.
PATTERN = f"{_SINGLE}|{_SUM}"
_WHOLE = re.compile(PATTERN)
_TERMS = re.compile(r"([^0-9D]?)(?:([0-9]*)D6?|([0-9]+))")


class DieCode(Value, frozen=True):
    dice: int
    pips: int = 0

    def __str__(self) -> str:
        if not self.dice and self.pips:
            return f"{self.pips:+}"
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"

    def __add__(self, other: "DieCode") -> "DieCode":
        return DieCode(self.dice + other.dice, self.pips + other.pips)

    def carried(self) -> "DieCode":
        """With every three pips made into a die, as when a bonus is added to an attribute."""
        dice, pips = divmod(max(self.pips, 0), PIPS_PER_DIE)
        return DieCode(self.dice + dice, pips + min(self.pips, 0))

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_PER_DIE + self.pips


@lru_cache(maxsize=1024)
def read_code(text: str) -> DieCode:
    """Raises ValueError, with the reason, rather than guess."""
    if not _WHOLE.fullmatch(text):
        raise ValueError(_why_not(" ".join(normalized("NFKC", text).split()).upper()))
    code = DieCode(0)
    for sign, dice, pips in _TERMS.findall("".join(text.split()).upper()):
        code += DieCode(0, int(pips) * (1 if sign == "+" else -1)) if pips else DieCode(int(dice or 1))
    return code


def _why_not(text: str) -> str:
    if re.fullmatch("[0-9]+", text):
        return f"{text} could be dice or pips: write {text}D or +{text}."
    if (other := re.search("D([0-9]+)", text)) and other[1] != "6":
        return f"These rules roll only d6, not d{other[1]}. For pips, write a + before them, as in 3D+2."
    if re.search("[0-9]{3}", text):
        return "A die code has at most 99 dice and 99 pips."
    if re.search(r"[-+] ?[0-9]+ ?D", text.partition("D")[2]):
        return "A sum adds up to five terms of under 20 each, as in 3D+1D+2. Write any other as its total."
    if re.search("D6? [0-9]", text):
        return "A sign is missing before the pips, as in 3D+2. In an address, write + as %2B."
    if text.endswith(("+", "-")):
        return "The pips are missing after the sign: add them, or leave the sign out."
    return "Must be a die code such as 3D, 3D+2, 3d6-1 or +2."
