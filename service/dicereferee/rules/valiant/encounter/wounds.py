"""What attacks and spells share: soaking damage, and telling of it."""

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.log import Phrase
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Rolled, check_points
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted


def soak_roll(target: Combatant, throw: Roll) -> Roll | None:
    """A Fate Point in the result is to be paid for, but doubles nothing."""
    if target.armor is None and throw.fate_point:
        physique = target.attribute("physique")
        if physique is None and throw.total is None:
            raise Refusal(
                "physique_missing", f"A Fate Point lets {target} soak with Physique, which their sheet lacks."
            )
        check_points("soak", throw)
        return replace(throw, code=physique)
    refuse_fate(throw, "armour")
    if (
        target.armor is None
        and throw.total is None
        and not (throw.character_points or throw.bonus_dice or throw.bonus_pips)
    ):
        if throw != NO_THROW:
            raise Refusal("no_armor", f"{target} has no armour to roll: spend a point on soak, or leave that roll out.")
        return None
    return replace(throw, code=read_code(target.armor or "0D"))


def refuse_fate(throw: Roll, whose_dice: str) -> None:
    if throw.fate_point:
        raise Refusal("fate_wasted", f"A Fate Point doubles only a character's own dice, not {whose_dice}.")


def told(target: Combatant, soak: Rolled | None, lost: int) -> list[Phrase]:
    loss = f" {target} loses {counted(lost, 'body point')}, and has {target.body_points - lost}."
    return [*([log.rolls(target, "soak", soak)] if soak else []), log.numbers_of(target, loss)]
