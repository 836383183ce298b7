"""A bargain struck with a sheet: its skills are rolled, its purse pays, and the goods go onto it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.goods import bargain, names
from dicereferee.rules.valiant.goods.bargain import Bargain, Observed, Visit
from dicereferee.rules.valiant.goods.items import MOST_OF_AN_ITEM, Item, completed, identity
from dicereferee.rules.valiant.goods.upkeep import check_room, keep_up
from dicereferee.rules.valiant.rolls import Roller
from dicereferee.rules.valiant.sheets.sheet import Sheet, settled


def shop(sheet: Sheet, visit: Visit, roller: Roller, notes: list[str], pace: Pacing) -> tuple[Bargain, Sheet]:
    sheet = settled(sheet, notes)
    if visit.purse.strip():
        notes.append("`purse` is left aside, since a sheet pays from its own.")
    if not (sheet.purse or "").strip():
        notes.append(f"{sheet} has no purse, and so can pay for nothing.")
    if any(names.key(observed.observed_by) == names.key(sheet.name) for observed in visit.rolls.values()):
        notes.append(f"{sheet} cannot be their own witness. The roll stands, since only the table knows who is who.")
    rolls = {skill: _from_the_sheet(sheet, skill, observed) for skill, observed in visit.rolls.items()}
    struck = bargain.haggle(replace(visit, rolls=rolls, purse=(sheet.purse or "").strip() or "nothing"), roller)
    made = {"trading": struck.trading} | {entry.skill: entry.roll for entry in struck.help}
    after = sheet.after_spending(
        *(rolls[skill].roll for skill, rolled in made.items() if rolled and not rolled.had_no_dice)
    )
    if struck.purse_left is None:
        return struck, sheet
    owned = [completed(item, notes) for item in pace(sheet.items)]
    items = _joined(owned, (completed(item, notes) for item in pace(struck.items)))
    # With no events, this only lets a new whetstone do its work.
    return struck, replace(after, items=tuple(keep_up(pace(items), (), notes).items), purse=struck.purse_left.text)


def _from_the_sheet(sheet: Sheet, skill: str, observed: Observed) -> Observed:
    if observed.roll.code or observed.roll.total is not None or not observed.observed_by.strip():
        return observed
    return replace(observed, roll=sheet.with_code(skill, observed.roll)[0])


def _joined(owned: Sequence[Item], bought: Iterable[Item]) -> list[Item]:
    """More of the very same thing joins its line. A new blade does not join worn ones."""

    def sameness(item: Item) -> tuple[str, Item]:
        return identity(item.name), replace(item, name="", quantity=0, stowed=None)

    lines, places = list(owned), {sameness(item): place for place, item in enumerate(owned)}
    for item in bought:
        place = places.get(same := sameness(item))
        if place is None or lines[place].quantity + item.quantity > MOST_OF_AN_ITEM:
            places[same] = len(lines)
            lines.append(item)
        else:
            lines[place] = replace(lines[place], quantity=lines[place].quantity + item.quantity)
    check_room(len(lines), 0)
    return lines
