"""A shot: the attacker picks a face that both rolled."""

from typing import Annotated

from dicereferee.rules.dice import Dice, Pool
from dicereferee.rules.pools.sets import Hand
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import listed, shown, spoken


class ShotOption(Value, frozen=True):
    face: int
    damage: int


class Volley(Value, frozen=True):
    attacker_faces: Hand
    defender_faces: Hand
    options: Annotated[tuple[ShotOption, ...], about("Every shared face, the best first.")]
    damage: int
    text: ChatLine
    pick: Annotated[int | None, about("Absent on a miss.")] = None


def shoot(attacker: Pool, defender: Pool, pick: int | None, dice: Dice) -> Volley:
    dodging = defender.roll(dice.stream("defender"))
    shooting = attacker.roll(dice.stream("attacker"))
    matches = sorted([(shooting.count(face), face) for face in set(shooting) & set(dodging)], reverse=True)
    options = tuple([ShotOption(face, damage) for damage, face in matches])
    shoots = f"{spoken(attacker.name)} shoots" if attacker.name else "Shooting"
    whose = f"{spoken(defender.name)}'s " if defender.name else ""
    rolled = f"{shoots} {shown(shooting)} at {whose}{shown(dodging)}"

    if pick is None:
        if not options:
            return Volley(shooting, dodging, options, 0, f"{rolled}: no face matches, a miss.")
        pick = options[0].face
    elif pick not in shooting or pick not in dodging:
        shared = listed([str(option.face) for option in options], "or")
        advice = f"pick {shared}" if options else "they share none, so there is nothing to pick"
        raise Refusal("pick_not_shared", f"{rolled}: {pick} is not a face that both rolled; {advice}.")
    damage = shooting.count(pick)
    return Volley(shooting, dodging, options, damage, f"{rolled}: {damage} damage on the {pick}s.", pick)
