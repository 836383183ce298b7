"""Who acts first."""

from collections.abc import Sequence

from dicereferee.rules.die_codes import DieCode
from dicereferee.rules.rolls import Roll, Rolled, Roller
from dicereferee.rules.value import Refusal


def roll_initiative(purpose: str, acumen: Roll, roller: Roller) -> Rolled:
    if acumen.fate_point:
        raise Refusal("fate_on_initiative", "A Fate Point cannot be spent on initiative.")
    return roller.make(purpose, acumen)


def order(totals: Sequence[int], acumens: Sequence[DieCode | None]) -> list[int]:
    """Places in the list, first to act first. A tie goes to the higher Acumen, then to the earlier place."""
    # One who gave only a total cannot be compared by Acumen, so their tie keeps the order of the list.
    incomparable = {total for total, acumen in zip(totals, acumens, strict=True) if acumen is None}

    def rank(place: int) -> tuple[int, int]:
        total, acumen = totals[place], acumens[place]
        return -total, (-acumen.in_pips if acumen and total not in incomparable else 0)

    return sorted(range(len(totals)), key=rank)
