"""Many nights on the road: a day of upkeep for everyone, and a camp on the scout's survival."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Annotated

from msgspec.structs import asdict, replace

from dicereferee.rules.dice import Dice, Faces
from dicereferee.rules.people import known_as
from dicereferee.rules.valiant import camp
from dicereferee.rules.valiant.goods.upkeep import Event, keep_up
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Roller
from dicereferee.rules.valiant.sheets.sheet import Sheet, settled
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, listed, spoken

MOST_NIGHTS = 100


class Meeting(Value, frozen=True):
    """A row of the GM's encounter table."""

    text: str
    weight: int = 1


class NightsDice(Value, frozen=True):
    survival: Roll = NO_THROW
    faces: Faces | None = None


class Road(Value, frozen=True):
    nights: int
    checks: int
    base_chance: int
    table: Sequence[Meeting]
    # For the first nights, or for all.
    rolls: Sequence[NightsDice]


class JourneyNight(camp.Night, frozen=True):
    met: Annotated[list[str] | None, about("For each encounter, a row of the table, if there is one.")] = None


class Hunger(Value, frozen=True):
    name: str
    days: int


class Travelled(Value, frozen=True):
    nights: list[JourneyNight]
    sheets: Annotated[list[Sheet], about("In the order sent.")]
    scout: str
    hungry: Annotated[list[Hunger], about("Those who went without food, and for how long.")]
    text: ChatLine


def travel(party: Iterable[Sheet], scout_name: str | None, road: Road, roller: Roller, notes: list[str]) -> Travelled:
    if len(road.rolls) > road.nights:
        raise Refusal(
            "faces_do_not_fit", f"`rolls` has more entries than the journey's {counted(road.nights, 'night')}."
        )
    sheets, hungry = [], []
    for sheet in party:
        upkeep = keep_up(sheet.items, [Event("days", quantity=road.nights)], notes)
        sheets.append(replace(settled(sheet, notes), items=tuple(upkeep.items)))
        hungry += [Hunger(sheet.name, upkeep.hungry_days)] if upkeep.hungry_days else []

    place, nights = _scout(sheets, scout_name), []
    for number in range(1, road.nights + 1):
        given = road.rolls[number - 1] if number <= len(road.rolls) else NightsDice()
        tonight = Roller(roller.dice.stream(f"night/{number}"), roller.wild_one)
        survival, _ = sheets[place].with_code("survival", given.survival)
        night = camp.make_camp(survival, road.checks, road.base_chance, given.faces, tonight)
        if not night.survival.had_no_dice:
            sheets[place] = sheets[place].after_spending(survival)
        met = _met(road.table, night.encounters, tonight.dice.stream("table"))
        nights.append(JourneyNight(**asdict(night), met=met or None))
    return Travelled(nights, sheets, sheets[place].name, hungry, _told(nights, sheets[place], hungry))


def _scout(sheets: Sequence[Sheet], name: str | None) -> int:
    everyone = [sheet.name for sheet in sheets]
    if name is None:
        ranks = [
            (code is not None, sheet.body_points > 0, code.in_pips if code else 0)
            for sheet in sheets
            for code, _ in [sheet.code_for("survival")]
        ]
        return ranks.index(max(ranks))
    if (name := known_as(name, everyone)) not in everyone:
        raise Refusal("unknown_scout", f"No sheet is called {spoken(name)}: give one of their names as `scout`.")
    return everyone.index(name)


def _met(table: Sequence[Meeting], encounters: int, dice: Dice) -> list[str]:
    reach = list(accumulate(row.weight for row in table))
    return [table[bisect_left(reach, dice.die(reach[-1]))].text for _ in range(encounters if table else 0)]


def _told(nights: Sequence[JourneyNight], scout: Sheet, hungry: Sequence[Hunger]) -> str:
    lines = [f"{counted(len(nights), 'night')}, with {scout} as scout."]
    for number, night in enumerate(nights, start=1):
        if night.encounters:
            met = listed([spoken(text).removesuffix(".") for text in night.met or ()]) or counted(
                night.encounters, "encounter"
            )
            lines.append(f"Night {number}: {met}.")
    lines += ["Every night is quiet."] if len(lines) == 1 else []
    return " ".join(lines + [f"{spoken(one.name)} goes {counted(one.days, 'day')} without food." for one in hungry])
