"""A bargain struck with a sheet: its skills are rolled, its purse pays, and the goods go onto it."""

from collections.abc import Mapping

from msgspec.structs import replace

from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.goods import bargain, names
from dicereferee.rules.valiant.goods.bargain import Bargain, Haggling, Observed, Visit
from dicereferee.rules.valiant.goods.lines import price_sale
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.rolls import Roller
from dicereferee.rules.valiant.sheets.holdings import after_receiving, with_purse
from dicereferee.rules.valiant.sheets.sheet import Sheet


def haggle(sheet: Sheet, rolls: Mapping[str, Observed], roller: Roller, notes: list[str]) -> tuple[Haggling, Sheet]:
    """The rolls, and the sheet without the points that were spent on them."""
    if any(names.key(observed.observed_by) == names.key(sheet.name) for observed in rolls.values()):
        notes.append(f"{sheet} cannot be their own witness. The roll stands, since only the table knows who is who.")
    rolls = {skill: from_the_sheet(sheet, skill, observed) for skill, observed in rolls.items()}
    haggling = bargain.haggle(rolls, roller)
    made = {"trading": haggling.trading} | {entry.skill: entry.roll for entry in haggling.help}
    paid_for = [rolls[skill].roll for skill, rolled in made.items() if rolled and not rolled.had_no_dice]
    return haggling, sheet.after_spending(*paid_for)


def trade(
    sheet: Sheet, haggling: Haggling, visit: Visit, notes: list[str], pace: Pacing
) -> tuple[Bargain, Sheet | None]:
    """The bargain, and the sheet after it, unless the purse is short."""
    pack, offered, sold = Pack(pace(sheet.items), notes), Pack(pace(sheet.items), []), []
    for wanted in (one.counted(notes, offered) for one in visit.selling):
        sold.append(line := price_sale(wanted, offered.part_with(wanted.name, wanted.quantity)[0], visit.wares))
        if line.cost:
            pack.part_with(wanted.name, line.quantity)
    if not (sheet.purse or "").strip() and not sold:
        notes.append(f"{sheet} has no purse, and so can pay for nothing.")
    struck = bargain.strike(haggling, visit, (sheet.purse or "").strip() or "nothing", sold)
    if struck.purse_left is None:
        return struck, None
    paid = with_purse(replace(sheet, items=tuple(pack.items())), struck.purse_left)
    return struck, after_receiving(paid, struck.items, notes, pace)


def from_the_sheet(sheet: Sheet, skill: str, observed: Observed) -> Observed:
    if observed.roll.code or observed.roll.total is not None or not observed.observed_by.strip():
        return observed
    return replace(observed, roll=sheet.with_code(skill, observed.roll)[0])
