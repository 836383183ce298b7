"""What attacks and spells share: soaking damage, and telling of it."""

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.log import Phrase
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Rolled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted


def soak_roll(target: Combatant, throw: Roll) -> Roll | None:
    refuse_fate(throw, "armour")
    if target.armor is None and throw.total is None:
        if throw != NO_THROW:
            raise Refusal("no_armor", f"{target} has no armour to roll: leave `soak` out.")
        return None
    return replace(throw, code=read_code(target.armor or "0D"))


def refuse_fate(throw: Roll, whose_dice: str) -> None:
    if throw.fate_point:
        raise Refusal("fate_wasted", f"A Fate Point doubles only a character's own dice, not {whose_dice}.")


def told(dealer: Combatant, target: Combatant, damage: Rolled, soak: Rolled | None, lost: int) -> list[Phrase]:
    loss = f" {target} loses {counted(lost, 'body point')}, and has {target.body_points - lost}."
    soaked = [log.rolls(target, "soak", soak)] if soak else []
    return [log.rolls(dealer, "damage", damage), *soaked, log.numbers_of(target, loss)]
