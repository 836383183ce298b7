"""What a combatant does on their turn."""

from msgspec.structs import replace

from dicereferee.rules.valiant import spell_timing, weapons
from dicereferee.rules.valiant.attack import Attacker, Defender, strike
from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log, turns, wounds
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant, CombatantMove, Spell
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.log import Phrase
from dicereferee.rules.valiant.encounter.state import Casting, Encounter
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Rolled
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import listed, spoken

ROLLED_ACTIONS: tuple[Action, ...] = ("attack", "cast", "skill")


class Attack(CombatantMove, frozen=True):
    target: str
    weapon: str | None = None
    roll: Roll = NO_THROW
    damage: Roll = NO_THROW
    soak: Roll | None = None
    difficulty_modifier: int = 0


class Cast(CombatantMove, frozen=True):
    spell: str
    target: str | None = None
    roll: Roll = NO_THROW
    failure_face: int | None = None
    damage: Roll = NO_THROW
    soak: Roll | None = None


class UseSkill(CombatantMove, frozen=True):
    skill: str
    difficulty: int | None = None
    roll: Roll = NO_THROW


def attack(fight: Fight, move: Attack) -> None:
    actor, victim = _take(fight, move.combatant, "attack"), fight.standing(move.target)
    roll, damage, soak = move.roll, move.damage, move.soak or NO_THROW
    wielded = weapons.described(actor.weapon(move.weapon))
    if not wielded.adds_strength:
        wounds.refuse_fate(damage, "a weapon's")
    # Checked for a miss too, so that whether a move is refused never depends on the dice.
    actor.after_spending(roll, damage)
    victim.after_spending(soak)

    to_hit, source = actor.roll_of(wielded.skill or "melee combat", roll)
    attacker = Attacker(to_hit, actor.actions, actor.attribute("physique"), None, actor.lifting, damage, wielded)
    dodge = None if victim.dodge is None else Roll(total=victim.dodge)
    defender = Defender(dodge, armor=wounds.soak_roll(victim, soak), body_points=victim.body_points)
    result = strike(attacker, defender, move.difficulty_modifier, fight.roller(actor.id))
    fight.pay(actor.id, roll, result.attack)
    fight.pay(actor.id, damage, result.damage)
    fight.pay(victim.id, soak, result.soak)

    line: list[str | Phrase] = [
        f"{actor} attacks {victim} with {spoken(wielded.name or '')}.",
        log.rolls(actor, "attack", result.attack, source),
        Phrase(f" The difficulty is {result.difficulty}.", secret=actor.hidden or victim.hidden),
        " A hit." if result.hit else " A miss.",
    ]
    if result.damage:
        line += wounds.told(actor, victim, result.damage, result.soak, result.body_points_lost)
    fight.note("attack", actor.id, *line)
    fight.set_body_points(victim.id, victim.body_points - result.body_points_lost)


def cast(fight: Fight, move: Cast) -> None:
    caster = _take(fight, move.combatant, "cast")
    known = caster.spell(move.spell)
    # Someone who has fallen can still be a spell's target: it may be the one that heals them.
    aimed_at = None if move.target is None else fight.find(move.target)

    attribute = "magic" if known.kind == "magic" else "miracles"
    casting_roll, _ = caster.roll_of(known.skill or attribute, move.roll, fallback=attribute)
    rolled = fight.roll(caster.id, "casting", casting_roll, caster.actions)
    wait = spell_timing.delay(known.casting_seconds)
    damage = _damage_in_advance(fight, caster, known, move.damage)
    soak = _soak_in_advance(fight, aimed_at, known, move.soak or NO_THROW)
    casting = Casting(known, rolled, fight.round + wait.rounds, wait.turns, target=move.target)
    fight.castings[caster.id] = replace(casting, failure_face=move.failure_face, damage=damage, soak=soak)
    begins = f"{caster} begins {spoken(known.name)}{f' on {aimed_at}' if aimed_at else ''}."
    fate = log.rolls(caster, "casting", rolled, f"casting against {known.difficulty}", secret=True)
    fight.note("cast", caster.id, begins, fate)
    turns.start_counting(fight, caster.id)


def use_skill(fight: Fight, move: UseSkill) -> None:
    actor, difficulty = _take(fight, move.combatant, "skill"), move.difficulty
    skill_roll, source = actor.roll_of(move.skill, move.roll)
    rolled = fight.roll(actor.id, "skill", skill_roll, actor.actions)
    line: list[str | Phrase] = [f"{actor} tries {spoken(move.skill)}.", log.rolls(actor, "skill", rolled, source)]
    if difficulty is not None:
        line += [
            log.numbers_of(actor, f" The difficulty is {difficulty}."),
            " Success." if rolled.meets(difficulty) else " Failure.",
        ]
    fight.note("skill", actor.id, *line)


def pass_turn(fight: Fight, who: str) -> None:
    actor = fight.put(replace(fight.combatants[who], actions_left=()))
    fight.turn_used = True
    fight.note("pass", who, f"{actor} ends their turn.")


def check_turn(encounter: Encounter, who: str, action: Action | None) -> None:
    """Refuses unless this combatant may now take this action, or with None end their turn."""
    actor = encounter.standing(who)
    if who != encounter.turn:
        raise Refusal("out_of_turn", f"It is not {actor}'s turn.")
    if action and action not in actor.actions_left:
        options = listed([*dict.fromkeys(one for one in actor.actions_left if one in ROLLED_ACTIONS), "pass"], "or")
        raise Refusal("undeclared_action", f"{actor} has no declared {action} left, and may {options}.")
    if action == "cast" and who in encounter.castings:
        raise Refusal("spell_under_way", f"{actor} has a spell under way, and can hold only one.")


def _take(fight: Fight, who: str, action: Action) -> Combatant:
    left = list(fight.combatants[who].actions_left)
    left.remove(action)
    fight.turn_used = True
    # The last roll ends the turn: moving and the like are the table's to narrate around it.
    return fight.put(
        replace(fight.combatants[who], actions_left=tuple(left) if set(left) & set(ROLLED_ACTIONS) else ())
    )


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
