"""Spells going off by themselves."""

from dicereferee.rules.valiant import spell_failure
from dicereferee.rules.valiant.attack import body_points_lost
from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log, wounds
from dicereferee.rules.valiant.encounter.combatant import Combatant, Spell
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.log import Phrase
from dicereferee.rules.valiant.encounter.state import Casting
from dicereferee.rules.valiant.rolls import NO_THROW, Roll
from dicereferee.rules.valiant.spell_failure import FailedSpell
from dicereferee.rules.words import spoken


def go_off(fight: Fight, casters: list[str]) -> None:
    for who in casters:
        # An earlier spell of the same moment may have felled this caster.
        if casting := fight.castings.pop(who, None):
            _resolve(fight, fight.combatants[who], casting)


def _resolve(fight: Fight, caster: Combatant, casting: Casting) -> None:
    spell: Spell | None = casting.spell
    target_id = casting.target
    line: list[str | Phrase] = [
        f"{caster}'s {spoken(casting.spell.name)} is due.",
        log.rolls(caster, "casting", casting.roll, f"casting against {casting.spell.difficulty}"),
    ]
    if not casting.succeeds:
        spell, target_id, text = _misfire(fight, caster, casting)
        line.append(f" {text}")

    target = fight.combatants.get(target_id or "")
    lost = 0
    if spell and target_id and target is None:
        line.append(" Its target has left, so it has no effect.")
    elif spell:
        line.append(f" {spoken(spell.name)} goes off{f' on {target}' if target else ''}.")
        if spell.effect:
            line.append(log.numbers_of(caster, f" For the GM: {spoken(spell.effect)}"))
        if spell.damage:
            lost = _strike(fight, caster, casting, spell, target, line)
    fight.note("spell", caster.id, *line)
    if target and lost:
        fight.set_body_points(target.id, target.body_points - lost)


def _misfire(fight: Fight, caster: Combatant, casting: Casting) -> tuple[Spell | None, str | None, str]:
    """What goes off instead, on whom, and the words for it."""
    others = {spell.name: spell for spell in caster.spells if spell.name != casting.spell.name}
    standing = [fight.combatants[who] for who in fight.order if fight.combatants[who].in_fight]
    by_name = {combatant.name: combatant.id for combatant in standing}
    failed = FailedSpell(
        casting.failure_face, casting.spell.kind, casting.spell.name, caster.name, tuple(others), tuple(by_name)
    )
    failure = spell_failure.fail(failed, fight.roller(caster.id).dice)
    if failure.outcome in ("lost", "random_spell"):
        return others.get(failure.spell or ""), casting.target, failure.text
    return casting.spell, by_name[failure.target or ""], failure.text


def _strike(
    fight: Fight, caster: Combatant, casting: Casting, spell: Spell, target: Combatant | None, line: list[str | Phrase]
) -> int:
    # What the table rolled in advance stands only for the spell and the target that it was rolled for.
    roller = fight.roller(caster.id)
    damage = casting.damage if spell is casting.spell else None
    damage = damage or roller.make("spell/damage", Roll(read_code(spell.damage or "0D")))
    if target is None:
        line.append(log.rolls(caster, "damage", damage))
        return 0
    soak = None
    if not spell.ignores_armor:
        soak = casting.soak if target.id == casting.target else None
        if soak is None and (armor := wounds.soak_roll(target, NO_THROW)):
            soak = roller.make("spell/soak", armor)
    lost = body_points_lost(damage, soak, target.body_points)
    line += wounds.told(caster, target, damage, soak, lost)
    return lost
