"""Changing the lines of a shopping list by their names."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dicereferee.games.campaign.books import Errand
from dicereferee.rules.valiant.goods.items import UNSTATED, figures_named, identity, without_count
from dicereferee.rules.valiant.goods.lines import Wanted
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


def priced(errand: Errand, prices: Mapping[str, str], of_sales: Mapping[str, str]) -> Errand:
    wanted, selling = (
        tuple(replace(line, gm_price=found.get(line.name, line.gm_price)) for line in lines)
        for lines, found in _by_line(errand, prices, of_sales)
    )
    return replace(errand, wanted=wanted, selling=selling)


def without(errand: Errand, names: Sequence[str], of_sales: Sequence[str]) -> Errand:
    wanted, selling = (
        tuple(line for line in lines if line.name not in gone)
        for lines, gone in _by_line(errand, dict.fromkeys(names, ""), dict.fromkeys(of_sales, ""))
    )
    return replace(errand, wanted=wanted, selling=selling)


def _by_line(
    errand: Errand, of_either: Mapping[str, str], of_sales: Mapping[str, str]
) -> list[tuple[Sequence[Wanted], dict[str, str]]]:
    """The purchases and the sales, each with the values by their own names. A name in both means the purchase."""
    bought, sold = _Lines(errand.wanted), _Lines(errand.selling)
    for sides, values in (((bought, sold), of_either), ((sold,), of_sales)):
        for name, value in values.items():
            if not any(side.mark(name, value) for side in sides):
                raise Refusal("unknown_line", f"The list has no line for {spoken(name)}.")
    return [(errand.wanted, bought.values), (errand.selling, sold.values)]


class _Lines:
    def __init__(self, lines: Sequence[Wanted]) -> None:
        self.values: dict[str, str] = {}
        self._names: dict[str, set[str]] = {}
        for line in lines:
            self._names.setdefault(identity(line.name), set()).add(line.name)

    def mark(self, name: str, value: str) -> bool:
        """For the line of that very name, or else for all that are the same thing, with the same figures if any has."""
        uncounted, _ = without_count(name, UNSTATED, [])
        same = self._names.get(identity(name)) or self._names.get(identity(uncounted), set[str]())
        alike = [one for one in same if figures_named(one) == figures_named(name)]
        self.values |= dict.fromkeys([name] if name in same else alike or same, value)
        return bool(same)
