"""A shot: the attacker picks a face that both rolled."""

from dicereferee.rules.dice import Dice, Faces, Pool
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed, shown


class Option(Value, frozen=True):
    face: int
    damage: int


class Shot(Value, frozen=True):
    attacker_faces: Faces
    defender_faces: Faces
    options: tuple[Option, ...]
    damage: int
    text: str
    pick: int | None = None


def shoot(attacker: Pool, defender: Pool, pick: int | None, dice: Dice) -> Shot:
    dodging = defender.roll(dice.stream("defender"))
    shooting = attacker.roll(dice.stream("attacker"))
    matches = sorted([(shooting.count(face), face) for face in set(shooting) & set(dodging)], reverse=True)
    options = tuple([Option(face, damage) for damage, face in matches])
    rolled = f"Shooting {shown(shooting)} at {shown(dodging)}"

    if pick is None:
        if not options:
            return Shot(shooting, dodging, options, 0, f"{rolled}: no face matches, a miss.")
        pick = options[0].face
    elif pick not in shooting or pick not in dodging:
        shared = listed([str(option.face) for option in options], "or")
        advice = f"pick {shared}" if options else "they share none, so leave `pick` out"
        raise Refusal("pick_not_shared", f"{rolled}: {pick} is not a face that both rolled; {advice}.")
    damage = shooting.count(pick)
    return Shot(shooting, dodging, options, damage, f"{rolled}: {damage} damage on the {pick}s.", pick)
