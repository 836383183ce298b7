"""What a combatant does on their turn."""

from msgspec.structs import replace

from dicereferee.rules.valiant import spell_timing, weapons
from dicereferee.rules.valiant.attack import Attacker, Defender, strike
from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.encounter import log, turns, wounds
from dicereferee.rules.valiant.encounter.combatant import Action, Combatant, CombatantMove
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.encounter.log import Line, Phrase
from dicereferee.rules.valiant.encounter.state import Casting, Encounter
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Rolled
from dicereferee.rules.valiant.sheets import outfit
from dicereferee.rules.valiant.sheets.sheet import Spell
from dicereferee.rules.valiant.weapons import Weapon
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import listed, spoken

ROLLED_ACTIONS: tuple[Action, ...] = ("attack", "cast", "skill")


class Attack(CombatantMove, frozen=True, tag="attack"):
    target: str
    weapon: str | None = None
    roll: Roll = NO_THROW
    damage: Roll = NO_THROW
    soak: Roll | None = None
    difficulty_modifier: int = 0


class Cast(CombatantMove, frozen=True, tag="cast"):
    spell: str
    target: str | None = None
    roll: Roll = NO_THROW
    targets: tuple[str, ...] = ()
    failure_face: int | None = None
    damage: Roll = NO_THROW
    soak: Roll | None = None


class UseSkill(CombatantMove, frozen=True, tag="skill"):
    skill: str
    difficulty: int | None = None
    roll: Roll = NO_THROW


class Wait(CombatantMove, frozen=True):
    after: str | None = None


def attack(fight: Fight, move: Attack) -> None:
    actor, victim = _take(fight, move.combatant, "attack"), fight.standing(move.target)
    roll, damage, soak = move.roll, move.damage, move.soak or NO_THROW
    wielded = weapons.described(actor.weapon(move.weapon))
    if wielded.adds_strength is False:
        wounds.refuse_fate(damage, "a weapon's")
    # Checked for a miss too, so that whether a move is refused never depends on the dice.
    actor.after_spending(roll, damage)
    victim.after_spending(soak)

    to_hit, source = actor.roll_of(actor.skill_with(wielded), roll)
    attacker = Attacker(to_hit, actor.actions, actor.attribute("physique"), None, actor.lifting, damage, wielded)
    attacker = replace(attacker, strength=read_code(actor.strength_damage) if actor.strength_damage else None)
    dodge = None if victim.dodge is None else Roll(total=victim.dodge)
    defender = Defender(dodge, armor=wounds.soak_roll(victim, soak), body_points=victim.body_points)
    result = strike(attacker, defender, move.difficulty_modifier, fight.roller(actor.id))
    fight.pay(actor.id, "the attack", to_hit, result.attack)
    fight.pay(actor.id, "damage", damage, result.damage)
    fight.pay(victim.id, "soak", soak, result.soak)
    fight.put(replace(fight.combatants[victim.id], dodge_boosts=()))

    difficulty = f" The difficulty is {result.difficulty}."
    modifier = f" The modifier is {move.difficulty_modifier:+}." if move.difficulty_modifier else ""
    line: Line = [
        f"{actor} attacks",
        log.aimed_at([victim], " "),
        f" with {spoken(wielded.name or '')}.",
        log.rolls(actor, "attack", result.attack, source),
        log.numbers_of(actor, modifier),
        log.for_the_gm(difficulty) if victim.is_secret else log.numbers_of(actor, difficulty),
        " A hit." if result.hit else " A miss.",
    ]
    if result.damage:
        line += [log.rolls(actor, "damage", result.damage), *wounds.told(victim, result.soak, result.body_points_lost)]
    fight.note("attack", actor.id, *line, _use_ammunition(fight, actor.id, wielded))
    fight.set_body_points(victim.id, victim.body_points - result.body_points_lost)


def cast(fight: Fight, move: Cast) -> None:
    caster = _take(fight, move.combatant, "cast")
    known = caster.spell(move.spell)
    # Someone who has fallen can still be a spell's target: it may be the one that heals them.
    aimed_at = [fight.find(who) for who in dict.fromkeys([move.target, *move.targets]) if who is not None]
    first, *more = [target.id for target in aimed_at] or [""]

    attribute = "magic" if known.kind == "magic" else "miracles"
    casting_roll, _ = caster.roll_of(known.skill or attribute, move.roll, craft=attribute)
    rolled = fight.roll(caster.id, "casting", casting_roll, caster.actions)
    wait = spell_timing.delay(known.seconds)
    damage = _damage_in_advance(fight, caster, known, move.damage)
    soak = _soak_in_advance(fight, fight.combatants.get(first), known, move.soak or NO_THROW)
    casting = Casting(
        known, rolled, fight.round + wait.rounds, wait.turns, target=first or None, more_targets=tuple(more)
    )
    fight.castings[caster.id] = replace(casting, failure_face=move.failure_face, damage=damage, soak=soak)
    begins = f"{caster} begins {spoken(known.name)}", log.aimed_at(aimed_at), "."
    fate = log.rolls(caster, "casting", rolled, f"casting against {known.difficulty}", secret=True)
    fight.note("cast", caster.id, *begins, fate)
    turns.start_counting(fight, caster.id)


def use_skill(fight: Fight, move: UseSkill) -> None:
    actor, difficulty = _take(fight, move.combatant, "skill"), move.difficulty
    skill_roll, source = actor.roll_of(move.skill, move.roll)
    rolled = fight.roll(actor.id, "skill", skill_roll, actor.actions)
    line: Line = [f"{actor} tries {spoken(move.skill)}.", log.rolls(actor, "skill", rolled, source)]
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


def wait(fight: Fight, move: Wait) -> None:
    actor, other = fight.combatants[move.combatant], None if move.after is None else fight.standing(move.after)
    if other and other.id not in fight.yet_to_act():
        raise Refusal(
            "no_turn_to_wait_for", f"{other} has no turn to come this round: choose someone who is still to act."
        )
    left = list(actor.actions_left)
    left.remove("wait")
    fight.put(replace(actor, actions_left=tuple(left), waits_for=move.after or actor.id))
    # The turn is not over, so it does not count toward anyone's spell yet.
    fight.turn, fight.turn_used = None, False
    fight.note("wait", actor.id, f"{actor} waits", log.aimed_at([other], " for ") if other else " until last", ".")


def _use_ammunition(fight: Fight, who: str, weapon: Weapon) -> Phrase:
    """The gm's creatures never run out."""
    actor = fight.combatants[who]
    items, left = outfit.after_a_shot(actor.items, weapon, str(actor)) if actor.player else ((), None)
    if left is None:
        return Phrase("")
    fight.put(replace(actor, items=items, weapons=outfit.still_to_hand(actor.weapons, actor.items, items)))
    return log.numbers_of(actor, f" {actor} has {left} left.")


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
    if action in ("attack", "cast"):
        fight.put(replace(fight.combatants[who], unseen=False))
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
    if (code := spell.damage or spell.healing) is None:
        raise Refusal("no_damage", f"{spoken(spell.name)} neither wounds nor heals: leave its damage roll out.")
    return fight.roll(
        caster.id, "spell/damage" if spell.damage else "spell/healing", replace(throw, code=read_code(code))
    )


def _soak_in_advance(fight: Fight, target: Combatant | None, spell: Spell, throw: Roll) -> Rolled | None:
    if throw == NO_THROW:
        return None
    if target is None or spell.damage is None or spell.ignores_armor:
        raise Refusal("no_damage", "Nobody soaks this spell: leave the soak roll out.")
    armor = wounds.soak_roll(target, throw)
    soak = fight.roller(target.id).make("soak", replace(armor, fate_point=False)) if armor else None
    fight.pay(target.id, "soak", throw, soak)
    return soak
