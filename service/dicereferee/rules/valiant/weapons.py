"""A weapon in the hand, and the damage that it rolls."""

from typing import ClassVar

from msgspec.structs import replace

from dicereferee.rules.valiant.die_codes import PIPS_PER_DIE, DieCode
from dicereferee.rules.valiant.goods import catalog
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

MOST_WEAR_PIPS = 3


class Weapon(Value, frozen=True):
    """Named by its `id` in the catalog, or described by its `damage`."""

    schema_name: ClassVar = "CarriedWeapon"

    id: str | None = None
    damage: str | None = None
    # None adds it too, but only by default.
    adds_strength: bool | None = None
    unwieldy: bool = False
    wear_pips: int = 0
    name: str | None = None
    skill: str | None = None


BARE_HANDS = Weapon(damage="0D", adds_strength=True, name="bare hands", skill="fighting")


def described(weapon: Weapon) -> Weapon:
    """The weapon with the catalog's figures filled in."""
    if weapon.id is None:
        return weapon
    found = catalog.find(weapon.id)
    if not isinstance(found, catalog.CatalogWeapon):
        hint = "" if found else catalog.suggestion(weapon.id)
        detail = f"The catalog has no weapon called {spoken(weapon.id)}.{hint} For any other, give its damage."
        raise Refusal("unknown_weapon", detail)
    if weapon.wear_pips and not found.edged:
        raise Refusal("weapon_not_edged", f"{found.name} has no edge to wear: give it no wear pips.")
    figures = {"damage": found.damage, "adds_strength": found.adds_strength, "unwieldy": found.unwieldy}
    return replace(weapon, id=found.id, name=weapon.name or found.name, skill=weapon.skill or found.skill, **figures)


def notes_on(weapon: Weapon) -> list[str]:
    if weapon.id or weapon.adds_strength is not None:
        return []
    return [
        f"Strength is added to {spoken(weapon.name or 'the weapon')} only by default: say whether it adds strength."
    ]


def strength(physique: DieCode | None, lifting_bonus: DieCode | None, lifting_total: DieCode | None) -> DieCode:
    if physique is None:
        raise Refusal("physique_missing", "Strength counts toward this damage: give the attacker's Physique.")
    if lifting_total and lifting_total.in_pips < physique.in_pips:
        detail = "Lifting's total includes Physique, so it cannot be lower. "
        detail += "If it is the dice above Physique, give it as a lifting bonus, which on a sheet is a skill bonus."
        raise Refusal("lifting_below_physique", detail)
    lifting = lifting_total or physique + (lifting_bonus or DieCode(0))
    return DieCode((lifting.dice + max(lifting.pips, 0) // PIPS_PER_DIE) // 2)
