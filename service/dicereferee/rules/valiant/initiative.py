"""Who acts first."""

from collections.abc import Sequence

from dicereferee.rules.valiant.die_codes import DieCode
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller
from dicereferee.rules.value import Refusal


def roll_initiative(purpose: str, acumen: Roll, roller: Roller) -> Rolled:
    if acumen.fate_point:
        raise Refusal("fate_on_initiative", "A Fate Point cannot be spent on initiative.")
    return roller.make(purpose, acumen)


def order(totals: Sequence[int], acumens: Sequence[DieCode | None]) -> list[int]:
    """Places in the list, first to act first. A tie goes to the higher Acumen, then to the earlier place."""
    by_total = sorted(range(len(totals)), key=lambda place: -totals[place])
    # One who gave only a total has no Acumen to compare, and keeps their place while the rest are sorted.
    ranks = {place: (-totals[place], -acumen.in_pips) for place, acumen in enumerate(acumens) if acumen}
    ranked = iter(sorted(ranks, key=ranks.__getitem__))
    return [next(ranked) if place in ranks else place for place in by_total]
