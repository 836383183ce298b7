"""Spells going off by themselves."""

from msgspec.structs import replace

from dicereferee.rules.valiant import spell_failure
from dicereferee.rules.valiant.attack import body_points_lost
from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log, wounds
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.log import Line, Phrase
from dicereferee.rules.valiant.encounter.state import Casting
from dicereferee.rules.valiant.rolls import NO_THROW, Roll
from dicereferee.rules.valiant.sheets.sheet import Spell
from dicereferee.rules.valiant.spell_failure import FailedSpell
from dicereferee.rules.words import spoken


def go_off(fight: Fight, casters: list[str]) -> None:
    for who in fight.pacing(casters):
        # An earlier spell of the same moment may have felled this caster.
        if casting := fight.castings.pop(who, None):
            _resolve(fight, fight.combatants[who], casting)


def _resolve(fight: Fight, caster: Combatant, casting: Casting) -> None:
    spell: Spell | None = casting.spell
    aimed_at = casting.targets
    line: Line = [
        f"{caster}'s {spoken(casting.spell.name)} is due.",
        log.rolls(caster, "casting", casting.roll, f"casting against {casting.spell.difficulty}"),
    ]
    if not casting.succeeds:
        spell, aimed_at = _misfire(fight, caster, casting, line)

    told, targets = len(line), [fight.combatants[who] for who in aimed_at if who in fight.combatants]
    body_points: dict[str, int] = {}
    if spell and aimed_at and not targets:
        line.append(" Its target has left, so it has no effect.")
    elif spell:
        # Which other spells a hidden caster knows is the gm's secret.
        name = Phrase(
            f" {spoken(spell.name)}", caster.is_secret and spell is not casting.spell, instead=" Another spell"
        )
        line += [name, " goes off", log.aimed_at(targets), "."]
        if spell.effect:
            line.append(Phrase(f" For the GM: {spoken(spell.effect)}", secret=True))
        body_points = _take_effect(fight, caster, casting, spell, targets, line)
    if aimed_at != casting.targets and targets[0].unseen:
        # To the table, a spell that strays onto someone unseen has simply failed.
        line[told:] = map(log.for_the_gm, line[told:])
    fight.note("spell", caster.id, *line)
    for who, left in body_points.items():
        fight.set_body_points(who, left)


def _misfire(fight: Fight, caster: Combatant, casting: Casting, line: Line) -> tuple[Spell | None, tuple[str, ...]]:
    """What goes off instead, and on whom."""
    others = {spell.name: spell for spell in caster.spells if spell.name != casting.spell.name}
    by_name = {one.name: one for one in map(fight.find, fight.order) if one.in_fight}
    failed = FailedSpell(
        casting.failure_face, casting.spell.kind, casting.spell.name, caster.name, tuple(others), tuple(by_name)
    )
    failure = spell_failure.fail(failed, fight.roller(caster.id).dice)
    struck = by_name.get(failure.target or "")
    thrown = " The failure die is the table's." if casting.failure_face else ""
    told = log.numbers_of(caster, f"{thrown} {failure.text}")
    line.append((log.for_the_gm(told) if struck and struck.unseen else told)._replace(instead=" It fails."))
    return (casting.spell, (struck.id,)) if struck else (others.get(failure.spell or ""), casting.targets)


def _take_effect(
    fight: Fight, caster: Combatant, casting: Casting, spell: Spell, targets: list[Combatant], line: Line
) -> dict[str, int]:
    """The body points that the targets are left with. Damage or healing is rolled once for them all."""
    # What the table rolled in advance stands only for the spell and the target that it was rolled for.
    roller, in_advance = fight.roller(caster.id), casting.damage if spell is casting.spell else None
    if spell.damage:
        damage = in_advance or roller.make("spell/damage", Roll(read_code(spell.damage)))
        line.append(log.rolls(caster, "damage", damage))
        for place, target in enumerate(targets):
            soak = None if spell.ignores_armor or target.id != casting.target else casting.soak
            if soak is None and not spell.ignores_armor and (armor := wounds.soak_roll(target, NO_THROW)):
                soak = roller.make(f"spell/soak/{place + 1}" if place else "spell/soak", armor)
            lost = body_points_lost(damage, soak, target.body_points)
            line += wounds.told(target, soak, lost)
            targets[place] = replace(target, body_points=target.body_points - lost)
    if spell.healing:
        healing = (None if spell.damage else in_advance) or roller.make("spell/healing", Roll(read_code(spell.healing)))
        line.append(log.rolls(caster, "healing", healing))
        for place, target in enumerate(targets):
            healed = targets[place] = target.healed(healing.total)
            fight.put(replace(fight.combatants[target.id], penalty_dice=healed.penalty_dice))
            told = f" {target} is healed to {healed.body_points} body points.{healed.relief(target)}"
            line.append(log.numbers_of(target, told))
    return {target.id: target.body_points for target in targets}
