"""What a combatant does on their turn."""

from msgspec.structs import replace

from dicereferee.rules import spell_timing, weapons
from dicereferee.rules.attack import Attacker, Defender, strike
from dicereferee.rules.die_codes import read_code
from dicereferee.rules.encounter import log, turns, wounds
from dicereferee.rules.encounter.combatant import Action, Combatant, Spell
from dicereferee.rules.encounter.fight import Fight
from dicereferee.rules.encounter.log import Phrase
from dicereferee.rules.encounter.state import Casting
from dicereferee.rules.encounter.wounds import NO_THROW
from dicereferee.rules.rolls import Roll, Rolled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import listed, spoken

ROLLED_ACTIONS: tuple[Action, ...] = ("attack", "cast", "skill")


def attack(
    fight: Fight,
    combatant: str,
    target: str,
    weapon: str | None = None,
    roll: Roll = NO_THROW,
    damage: Roll = NO_THROW,
    soak: Roll = NO_THROW,
    difficulty_modifier: int = 0,
) -> None:
    actor, victim = _take(fight, combatant, "attack"), fight.standing(target)
    wielded = weapons.described(actor.weapon(weapon))
    if not wielded.adds_strength:
        wounds.refuse_fate(damage, "a weapon's")
    # Checked for a miss too, so that whether a move is refused never depends on the dice.
    actor.after_spending(roll, damage)
    victim.after_spending(soak)

    to_hit, source = actor.roll_of(wielded.skill or "melee combat", roll)
    attacker = Attacker(to_hit, actor.actions, actor.attribute("physique"), None, actor.lifting, damage, wielded)
    dodge = None if victim.dodge is None else Roll(total=victim.dodge)
    defender = Defender(dodge, armor=wounds.soak_roll(victim, soak), body_points=victim.body_points)
    result = strike(attacker, defender, difficulty_modifier, fight.roller(combatant))
    fight.pay(combatant, roll, result.attack)
    fight.pay(combatant, damage, result.damage)
    fight.pay(target, soak, result.soak)

    line: list[str | Phrase] = [
        f"{actor} attacks {victim} with {spoken(wielded.name or '')}.",
        log.rolls(actor, "attack", result.attack, source),
        Phrase(f" The difficulty is {result.difficulty}.", secret=actor.hidden or victim.hidden),
        " A hit." if result.hit else " A miss.",
    ]
    if result.damage:
        line += wounds.told(actor, victim, result.damage, result.soak, result.body_points_lost)
    fight.note("attack", combatant, *line)
    fight.set_body_points(target, victim.body_points - result.body_points_lost)


def cast(
    fight: Fight,
    combatant: str,
    spell: str,
    target: str | None = None,
    roll: Roll = NO_THROW,
    failure_face: int | None = None,
    damage: Roll = NO_THROW,
    soak: Roll = NO_THROW,
) -> None:
    caster = _take(fight, combatant, "cast")
    if combatant in fight.castings:
        raise Refusal("spell_under_way", f"{caster} has a spell under way, and can hold only one.")
    known = caster.spell(spell)
    # Someone who has fallen can still be a spell's target: it may be the one that heals them.
    aimed_at = None if target is None else fight.find(target)

    attribute = "magic" if known.kind == "magic" else "miracles"
    casting_roll, _ = caster.roll_of(known.skill or attribute, roll, fallback=attribute)
    rolled = fight.roll(combatant, "casting", casting_roll, caster.actions)
    wait = spell_timing.delay(known.casting_seconds)
    casting = Casting(known, rolled, fight.round + wait.rounds, wait.turns, target=target, failure_face=failure_face)
    fight.castings[combatant] = replace(
        casting,
        damage=_damage_in_advance(fight, caster, known, damage),
        soak=_soak_in_advance(fight, aimed_at, known, soak),
    )
    begins = f"{caster} begins {spoken(known.name)}{f' on {aimed_at}' if aimed_at else ''}."
    fate = log.rolls(caster, "casting", rolled, f"casting against {known.difficulty}", secret=True)
    fight.note("cast", combatant, begins, fate)
    turns.start_counting(fight, combatant)


def use_skill(fight: Fight, combatant: str, skill: str, difficulty: int | None = None, roll: Roll = NO_THROW) -> None:
    actor = _take(fight, combatant, "skill")
    skill_roll, source = actor.roll_of(skill, roll)
    rolled = fight.roll(combatant, "skill", skill_roll, actor.actions)
    line: list[str | Phrase] = [f"{actor} tries {spoken(skill)}.", log.rolls(actor, "skill", rolled, source)]
    if difficulty is not None:
        line += [
            log.about(actor, f" The difficulty is {difficulty}."),
            " Success." if rolled.meets(difficulty) else " Failure.",
        ]
    fight.note("skill", combatant, *line)


def pass_turn(fight: Fight, combatant: str) -> None:
    actor = _on_turn(fight, combatant)
    fight.change(combatant, actions_left=())
    fight.turn_used = True
    fight.note("pass", combatant, f"{actor} ends their turn.")


def _on_turn(fight: Fight, who: str) -> Combatant:
    actor = fight.standing(who)
    if who != fight.turn:
        raise Refusal("out_of_turn", f"It is not {actor}'s turn.")
    return actor


def _take(fight: Fight, who: str, action: Action) -> Combatant:
    actor = _on_turn(fight, who)
    left = list(actor.actions_left)
    if action not in left:
        options = listed([*dict.fromkeys(one for one in left if one in ROLLED_ACTIONS), "pass"], "or")
        raise Refusal("undeclared_action", f"{actor} has no declared {action} left, and may {options}.")
    left.remove(action)
    fight.turn_used = True
    # The last roll ends the turn: moving and the like are the table's to narrate around it.
    return fight.change(who, actions_left=tuple(left) if set(left) & set(ROLLED_ACTIONS) else ())


# A spell goes off with no request to bring dice in, so they come with the casting. Their points are spent
# now, whatever its fate: otherwise the sheet would give that fate away.
def _damage_in_advance(fight: Fight, caster: Combatant, spell: Spell, throw: Roll) -> Rolled | None:
    if throw == NO_THROW:
        return None
    wounds.refuse_fate(throw, "a spell's")
    if spell.damage is None:
        raise Refusal("no_damage", f"{spoken(spell.name)} deals no damage: leave `damage` out.")
    return fight.roll(caster.id, "spell/damage", replace(throw, code=read_code(spell.damage)))


def _soak_in_advance(fight: Fight, target: Combatant | None, spell: Spell, throw: Roll) -> Rolled | None:
    if throw == NO_THROW:
        return None
    if target is None or spell.damage is None or spell.ignores_armor:
        raise Refusal("no_damage", "Nobody soaks this spell: leave `soak` out.")
    armor = wounds.soak_roll(target, throw)
    return fight.roll(target.id, "soak", armor) if armor else None
