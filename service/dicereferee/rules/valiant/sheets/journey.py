"""Many nights on the road: a day of upkeep for everyone, and a camp on the scout's survival."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated

from msgspec.structs import asdict, replace

from dicereferee.rules.dice import Dice, Faces
from dicereferee.rules.pacing import Pacing
from dicereferee.rules.people import known_as
from dicereferee.rules.tables.rolling import TableRoller
from dicereferee.rules.tables.table import Table
from dicereferee.rules.valiant import camp, healing
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.healing import Recovery
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Roller
from dicereferee.rules.valiant.sheets.sheet import Sheet, settled
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, listed, spoken

MOST_NIGHTS = 100


class Meeting(Value, frozen=True):
    """A row of the GM's encounter table."""

    text: str
    weight: int = 1


class HealingDice(Value, frozen=True):
    name: str
    physique: Roll = NO_THROW
    faces: Faces | None = None


class NightsDice(Value, frozen=True):
    survival: Roll = NO_THROW
    faces: Faces | None = None
    healing: tuple[HealingDice, ...] = ()


class Road(Value, frozen=True):
    nights: int
    scout: str | None = None
    checks: int = camp.USUAL_CHECKS
    base_chance: int = camp.USUAL_CHANCE
    table: tuple[Meeting, ...] = ()
    tables: tuple[Table, ...] = ()
    table_name: str | None = None
    # For the first nights, or for all.
    rolls: tuple[NightsDice, ...] = ()
    pace: healing.Pace | None = None
    lodged: bool = False
    share_food: bool = False
    stop_at_encounter: bool = False


class JourneyNight(camp.Night, frozen=True):
    met: Annotated[
        list[str] | None, about("For each encounter, a row of the table with its dice rolled, if there is a table.")
    ] = None
    healing: Annotated[list[Recovery] | None, about("One for each who was wounded.")] = None


class Hunger(Value, frozen=True):
    name: str
    days: int


class Travelled(Value, frozen=True):
    nights: Annotated[list[JourneyNight], about("Fewer than were asked for, if it stopped at an encounter.")]
    sheets: Annotated[list[Sheet], about("In the order sent.")]
    scout: Annotated[str, about("Empty if the party was lodged.")]
    hungry: Annotated[list[Hunger], about("Those who went without food, and for how long.")]
    text: ChatLine


def travel(party: Sequence[Sheet], road: Road, roller: Roller, notes: list[str], pacing: Pacing) -> Travelled:
    if len(road.rolls) > road.nights:
        raise Refusal(
            "faces_do_not_fit", f"There are rolls for more than the journey's {counted(road.nights, 'night')}."
        )
    packs, sheets = (
        [Pack(sheet.items, notes) for sheet in pacing(party)],
        [settled(one, notes) for one in pacing(party)],
    )
    place, nights = _scout(sheets, road.scout), []
    tables = TableRoller(road.tables, pacing)
    drawn_from = _drawn_from(road, tables)
    pace = road.pace or ("rest" if road.lodged else "travel")
    if road.lodged and (
        road.scout or road.table or drawn_from or any(one.survival != NO_THROW or one.faces for one in road.rolls)
    ):
        notes.append("A lodged party makes no camp, so the scout, the table and the camp's dice are left aside.")
    for number in pacing(range(1, road.nights + 1)):
        given = road.rolls[number - 1] if number <= len(road.rolls) else NightsDice()
        tonight = Roller(roller.dice.stream(f"night/{number}"), roller.wild_one)
        night = camp.LODGED
        if not road.lodged:
            survival, _ = sheets[place].with_code("survival", given.survival)
            night = camp.make_camp(survival, road.checks, road.base_chance, given.faces, tonight)
            sheets[place] = sheets[place] if night.survival.had_no_dice else sheets[place].after_spending(survival)
        picks, within = tonight.dice.stream("table"), tonight.dice.stream("entries")
        met = [tables.roll(drawn_from, picks) for _ in range(night.encounters)] if drawn_from else []
        met += [tables.filled_in(text, within) for text in _met(road.table, night.encounters, picks)]
        stops = road.stop_at_encounter and night.encounters
        recoveries = [] if stops else _heal(sheets, pace, given.healing, tonight, notes)
        nights.append(JourneyNight(**asdict(night), met=met or None, healing=recoveries or None))
        if stops:
            break

    fasts = _feed(packs, len(nights), road, pacing)
    hungry = [Hunger(sheet.name, days) for sheet, days in zip(sheets, fasts, strict=True) if days]
    sheets = [replace(sheet, items=tuple(pack.items())) for sheet, pack in pacing(zip(sheets, packs, strict=True))]
    news = [f"The journey stops there, {counted(road.nights - len(nights), 'night')} short."] * (
        len(nights) < road.nights
    )
    for before, after in zip(party, sheets, strict=True):
        if gain := after.body_points - before.body_points:
            regains = f"{after} regains {counted(gain, 'body point')}, and has {after.body_points}."
            news.append(regains + after.relief(before))
    scout = None if road.lodged else sheets[place]
    return Travelled(nights, sheets, scout.name if scout else "", hungry, _told(nights, scout, news, hungry))


def _heal(
    sheets: list[Sheet], pace: healing.Pace, given: Sequence[HealingDice], tonight: Roller, notes: list[str]
) -> list[Recovery]:
    """Changes the sheets in the list."""
    thrown, recoveries = {known_as(one.name, [sheet.name for sheet in sheets]): one for one in given}, []
    if len(thrown) < len(given):
        raise Refusal("listed_twice", "Give each character's healing dice once a night.")
    for place, sheet in enumerate(sheets):
        if not sheet.max_body_points:
            notes.append(f"{sheet} has no maximum of body points, and so counts as unhurt.")
        if not (wounds := (sheet.max_body_points or sheet.body_points) - sheet.body_points):
            continue
        dice = thrown.pop(sheet.name, HealingDice(sheet.name))
        if sheet.attribute("physique") is None and dice.physique.total is None:
            notes.append(f"{sheet} has no Physique, and so does not heal.")
            continue
        roller = Roller(tonight.dice.stream(f"healing/{place + 1}"), tonight.wild_one)
        physique = replace(dice.physique, code=sheet.attribute("physique"))
        recoveries.append(recovery := healing.recover(sheet.name, wounds, physique, pace, dice.faces, roller))
        sheets[place] = (sheet if recovery.physique.had_no_dice else sheet.after_spending(physique)).healed(
            recovery.regained
        )
    notes += [f"The healing dice for {spoken(name)} are not used: nobody of that name is wounded." for name in thrown]
    return recoveries


def _feed(packs: Sequence[Pack], days: int, road: Road, pacing: Pacing) -> list[int]:
    """How long each goes without. Each day, those who have food eat first."""
    meals, fasts = [pack.meals for pack in packs], [0] * len(packs)
    for _ in pacing(range(0 if road.lodged else days)):
        without = [place for place, left in enumerate(meals) if not left]
        meals = [max(left - 1, 0) for left in meals]
        for place in without:
            if road.share_food and (most := max(meals)):
                meals[meals.index(most)] -= 1
            else:
                fasts[place] += 1
    for pack, left in pacing(zip(packs, meals, strict=True)):
        pack.pass_days(days, has_board=road.lodged)
        pack.give_meals(pack.meals - left)
    return fasts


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
        raise Refusal("unknown_scout", f"No sheet is called {spoken(name)}: the scout has to be one of those who go.")
    return everyone.index(name)


def _drawn_from(road: Road, tables: TableRoller) -> Table | None:
    """The rows of `table` come first, and may call the `tables`."""
    if road.table and road.table_name:
        raise Refusal("listed_twice", "Give the rows of a table, or a table's name, but not both.")
    if road.table or not (road.tables or road.table_name):
        return None
    first, *others = tables.named(road.table_name)
    if others:
        raise Refusal("table_name_needed", "Any of several tables could say what is met: give the name of one.")
    return first


def _met(table: Sequence[Meeting], encounters: int, dice: Dice) -> list[str]:
    reach = list(accumulate(row.weight for row in table))
    return [table[bisect_left(reach, dice.die(reach[-1]))].text for _ in range(encounters if table else 0)]


def _told(nights: Sequence[JourneyNight], scout: Sheet | None, news: list[str], hungry: Sequence[Hunger]) -> str:
    lines = [f"{counted(len(nights), 'night')}, with {f'{scout} as scout' if scout else 'bed and board'}."]
    for number, night in enumerate(nights, start=1):
        if night.encounters:
            met = listed([spoken(text).removesuffix(".") for text in night.met or ()]) or counted(
                night.encounters, "encounter"
            )
            lines.append(f"Night {number}: {met}.")
    lines += ["Every night is quiet."] if scout and len(lines) == 1 else []
    return " ".join(
        lines + news + [f"{spoken(one.name)} goes {counted(one.days, 'day')} without food." for one in hungry]
    )
