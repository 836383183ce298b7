"""A healer treating a patient."""

from typing import Annotated

from msgspec.structs import replace

from dicereferee.rules.dice import Faces
from dicereferee.rules.valiant import healing
from dicereferee.rules.valiant.goods.items import identity
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import counted, shown

_PACK = "healers_pack"


class Treated(Value, frozen=True):
    healer: Annotated[Sheet, about("Without the points that they spent.")]
    patient: Annotated[Sheet, about("The same as the healer, if they treated themselves.")]
    roll: Rolled
    regained: Annotated[int, about("No more than brings the patient to their maximum.")]
    faces: Annotated[Faces, about("The dice of body points that the roll earned.")]
    text: ChatLine


def treat(healer: Sheet, patient: Sheet | None, throw: Roll, faces: Faces | None, roller: Roller) -> Treated:
    """With no patient, the healer treats themselves."""
    before = patient or healer
    if before.body_points >= (before.max_body_points or 0):
        raise Refusal("unhurt", f"{before} is not below a maximum of body points, and so has no wound to treat.")
    has_pack = any(item.quantity and (item.id == _PACK or identity(item.name) == f"#{_PACK}") for item in healer.items)
    roll, source = healer.with_code("healing", replace(throw, bonus_pips=throw.bonus_pips + has_pack))
    rolled = roller.make("healing", roll)
    healer = healer if rolled.had_no_dice else healer.after_spending(roll)
    points, faces = healing.regain(rolled, faces, roller)
    after = (patient or healer).healed(points)
    regained = after.body_points - before.body_points
    pack, dice = " with a healer's pack" * has_pack, f" ({shown(faces)})" * bool(faces)
    text = (
        f"{healer} treats {patient or 'their own wounds'}{pack}, and rolls {source}: {rolled}. "
        f"{after} regains {counted(regained, 'body point')}{dice}, and has {after.body_points}.{after.relief(before)}"
    )
    return Treated(healer if patient else after, after, rolled, regained, faces, text)
