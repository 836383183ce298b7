"""One attack, from the dodge to the body points, with its working."""

from typing import Annotated, Literal

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import DieCode, read_code
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller, check_points
from dicereferee.rules.valiant.weapons import BARE_HANDS, Weapon
from dicereferee.rules.value import ChatLine, Value, about
from dicereferee.rules.words import counted

DiceSource = Literal["skill", "strength", "weapon", "wear", "armor", "fate_point", "actions", "penalty", "bonus"]

UNDEFENDED = 10
UNWIELDY = 5
LEAST_DIFFICULTY = 3


class Attacker(Value, frozen=True):
    attack: Roll
    actions: int = 1
    physique: DieCode | None = None
    lifting_bonus: DieCode | None = None
    lifting_total: DieCode | None = None
    # Its code is worked out from strength and the weapon.
    damage: Roll = Roll()
    weapon: Weapon = BARE_HANDS
    # In place of the strength that Physique and Lifting give.
    strength: DieCode | None = None


class Defender(Value, frozen=True):
    dodge: Roll | None = None
    actions: int = 1
    armor: Roll | None = None
    body_points: int | None = None


class DifficultyPart(Value, frozen=True):
    source: Literal["base", "dodge", "unwieldy", "modifier", "minimum"]
    points: int


class DiceShare(Value, frozen=True):
    source: DiceSource
    dice: int
    pips: int


class Working(Value, frozen=True):
    """Where each point and die came from. A list is empty for a roll not made, or given as a total."""

    difficulty: list[DifficultyPart]
    attack: list[DiceShare]
    dodge: list[DiceShare]
    damage: list[DiceShare]
    soak: list[DiceShare]


class Attack(Value, frozen=True):
    difficulty: int
    attack: Rolled
    hit: bool
    body_points_lost: Annotated[int, about("Never more than the defender had.")]
    working: Working
    text: ChatLine
    dodge: Rolled | None = None
    damage: Annotated[Rolled | None, about("Only on a hit.")] = None
    soak: Annotated[Rolled | None, about("Only on a hit against armour.")] = None
    body_points: Annotated[int | None, about("What the defender has left, if you gave their body points.")] = None


def strike(attacker: Attacker, defender: Defender, modifier: int, roller: Roller) -> Attack:
    weapon = weapons.described(attacker.weapon)
    dodge = roller.make("dodge", defender.dodge, defender.actions) if defender.dodge else None
    difficulty = _difficulty(dodge, weapon, modifier)
    needed = sum(part.points for part in difficulty)
    attack = roller.make("attack", attacker.attack, attacker.actions)

    # Rolled even for a miss, so that whether a request is refused never depends on the dice.
    check_points("damage", attacker.damage)
    damage_shares = _damage_shares(attacker, weapon)
    damage = roller.make("damage", _from_shares(attacker.damage, damage_shares))
    soak_shares = _shares(defender.armor, "armor", doubles=False)
    soak = roller.make("soak", replace(defender.armor, fate_point=False)) if defender.armor else None

    hit = attack.meets(needed)
    lost = body_points_lost(damage, soak, defender.body_points) if hit else 0
    result = Attack(
        difficulty=needed,
        attack=attack,
        hit=hit,
        body_points_lost=lost,
        working=Working(
            difficulty,
            attack=_shares(attacker.attack, "skill", attacker.actions),
            dodge=_shares(defender.dodge, "skill", defender.actions),
            damage=damage_shares if hit else [],
            soak=soak_shares if hit else [],
        ),
        text="",
        dodge=dodge,
        damage=damage if hit else None,
        soak=soak if hit else None,
        body_points=None if defender.body_points is None else defender.body_points - lost,
    )
    return replace(result, text=_narrate(result))


def body_points_lost(damage: Rolled, soak: Rolled | None, body_points: int | None) -> int:
    through = max(damage.total - (soak.total if soak else 0), 0)
    return through if body_points is None else min(through, body_points)


def _difficulty(dodge: Rolled | None, weapon: Weapon, modifier: int) -> list[DifficultyPart]:
    parts = [
        DifficultyPart("dodge", dodge.total)
        if dodge and dodge.total > UNDEFENDED
        else DifficultyPart("base", UNDEFENDED)
    ]
    if weapon.unwieldy:
        parts.append(DifficultyPart("unwieldy", UNWIELDY))
    if modifier:
        parts.append(DifficultyPart("modifier", modifier))
    if (short := LEAST_DIFFICULTY - sum(part.points for part in parts)) > 0:
        parts.append(DifficultyPart("minimum", short))
    return parts


def _damage_shares(attacker: Attacker, weapon: Weapon) -> list[DiceShare]:
    if attacker.damage.total is not None:
        return []
    shares = []
    if weapon.adds_strength is not False:
        own = attacker.strength or weapons.strength(attacker.physique, attacker.lifting_bonus, attacker.lifting_total)
        shares.append(DiceShare("strength", own.dice, own.pips))
        shares += [DiceShare("fate_point", own.dice, own.pips)] if attacker.damage.fate_point else []
    code = read_code(weapon.damage or "0D")
    shares += [DiceShare("weapon", code.dice, code.pips), DiceShare("wear", 0, -weapon.wear_pips)]
    shares.append(DiceShare("bonus", attacker.damage.bonus_dice, attacker.damage.bonus_pips))
    return [share for share in shares if share.dice or share.pips]


def _from_shares(roll: Roll, shares: list[DiceShare]) -> Roll:
    code = DieCode(sum(share.dice for share in shares), sum(share.pips for share in shares))
    # The Fate Point and the bonus are already among the shares.
    return replace(roll, code=code, fate_point=False, bonus_dice=0, bonus_pips=0)


def _shares(roll: Roll | None, source: DiceSource, actions: int = 1, doubles: bool = True) -> list[DiceShare]:
    if roll is None or roll.code is None or roll.total is not None:
        return []
    dice, pips = roll.code.dice, roll.code.pips
    shares = [DiceShare(source, dice, pips)]
    if roll.fate_point and doubles:
        shares.append(DiceShare("fate_point", dice, pips))
    penalties = (DiceShare("actions", 1 - actions, 0), DiceShare("penalty", -roll.penalty_dice, 0))
    bonus = DiceShare("bonus", roll.bonus_dice, roll.bonus_pips)
    return shares + [share for share in (bonus, *penalties) if share.dice or share.pips]


def _narrate(result: Attack) -> str:
    dodge = f"Dodge {result.dodge}. " if result.dodge else ""
    line = f"{dodge}Attack {result.attack} against {result.difficulty}: {'a hit' if result.hit else 'a miss'}."
    if not result.hit:
        return line
    soak = f", soak {result.soak}" if result.soak else ""
    left = {None: "", 0: ", and out of the fight"}.get(result.body_points, f", {result.body_points} left")
    return f"{line} Damage {result.damage}{soak}: {counted(result.body_points_lost, 'body point')} lost{left}."
