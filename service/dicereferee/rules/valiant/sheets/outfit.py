"""What a sheet's items come to in a fight: weapons, armour and ammunition."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import MOST_DICE, DieCode, read_code
from dicereferee.rules.valiant.goods import catalog, names
from dicereferee.rules.valiant.goods.catalog import CatalogArmor, CatalogWeapon
from dicereferee.rules.valiant.goods.items import Item, identity
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH
from dicereferee.rules.valiant.skills import skill_key
from dicereferee.rules.valiant.weapons import Weapon
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


def weapons_among(items: Sequence[Item]) -> tuple[Weapon, ...]:
    """The one in hand, which is the first that is not stowed, comes first. Namesakes are named with their figures."""
    in_order = sorted(items, key=lambda item: bool(item.stowed))
    armed = [(item, weapon) for item in in_order if (weapon := _weapon(item))]
    sorts = Counter(same for same, _ in {(identity(item.name), item.figures) for item, _ in armed})
    return tuple(
        replace(weapon, name=item.name_in_full)
        if sorts[identity(item.name)] > 1 and len(item.name_in_full) <= NAME_LENGTH
        else weapon
        for item, weapon in armed
    )


def items_behind(items: Sequence[Item], carried: Iterable[Weapon]) -> dict[Weapon, Item]:
    """The line that each weapon stands for, if any: of those with its name, the one with its damage."""
    namesakes: defaultdict[str, dict[str | None, Item]] = defaultdict(dict)
    for item in items:
        own = _weapon(item)
        namesakes[identity(item.name)].setdefault(weapons.described(own).damage if own else None, item)
    return {
        weapon: lines.get(weapons.described(weapon).damage) or next(iter(lines.values()))
        for weapon in carried
        if (lines := namesakes.get(identity(weapon.name or "")))
    }


def _weapon(item: Item) -> Weapon | None:
    found, wear = catalog.BY_ID.get(item.id or ""), item.wear_pips or 0
    if isinstance(found, CatalogWeapon):
        figures = (item.damage, item.adds_strength, item.unwieldy)
        if figures == (None, None, None) and (found.edged or not wear):
            return Weapon(found.id, wear_pips=wear, name=item.name, skill=item.skill)
        usual = weapons.described(Weapon(found.id))
    elif item.damage:
        usual = Weapon()
    else:
        return None
    adds_strength = (
        (item.damage or "").startswith("+") or usual.adds_strength if item.adds_strength is None else item.adds_strength
    )
    unwieldy = usual.unwieldy if item.unwieldy is None else item.unwieldy
    damage = str(read_code(item.damage or usual.damage or "0D"))
    return Weapon(None, damage, adds_strength, unwieldy, wear, item.name, item.skill or usual.skill)


def as_item(weapon: Weapon) -> Item:
    """For the sheet of a combatant who was given with `weapons`."""
    item = Item(weapon.name or "weapon", 1, weapon.id, "weapon", wear_pips=weapon.wear_pips or None, skill=weapon.skill)
    if weapon.id:
        return item
    figures = {"adds_strength": weapon.adds_strength is not False, "unwieldy": weapon.unwieldy or None}
    return replace(item, damage=weapon.damage, edged=bool(weapon.wear_pips), **figures)


def soak_of(items: Sequence[Item]) -> str | None:
    """The best armour that is not stowed, and the best shield that is said to be held."""
    worn: list[DieCode] = []
    held: list[DieCode] = []
    for item in items:
        found = catalog.BY_ID.get(item.id or "")
        if code := item.soak or (found.soak if isinstance(found, CatalogArmor) else None):
            if item.is_a_shield and item.stowed is False:
                held.append(read_code(code))
            elif not item.is_a_shield and not item.stowed:
                worn.append(read_code(code))
    best = [max(codes, key=lambda code: (code.in_pips, code.dice)) for codes in (worn, held) if codes]
    total = sum(best, DieCode(0))
    return str(DieCode(min(total.dice, MOST_DICE), max(min(total.pips, MOST_DICE), -MOST_DICE))) if best else None


def after_a_shot(items: Sequence[Item], weapon: Weapon, whose: str) -> tuple[tuple[Item, ...], Item | None]:
    """The items once the weapon has used what it shoots or throws, and what is left of that."""
    carried = items_behind(items, [weapon]).get(weapon)
    if carried is None or (needed := _ammunition(carried, weapon)) is None:
        return tuple(items), None
    wanted = identity(needed)
    fitting = [place for place, item in enumerate(items) if wanted in (f"#{item.id}", identity(item.name))]
    # What is thrown is the very one that was chosen, and plain arrows go before magic ones.
    fitting.sort(key=lambda place: (items[place] is not carried, bool(items[place].figures)))
    if not fitting:
        raise Refusal("out_of_ammunition", f"{whose} has no {spoken(needed)} left for {spoken(carried.name)}.")
    left = list(items)
    used = left[fitting[0]] = replace(items[fitting[0]], quantity=items[fitting[0]].quantity - 1)
    of_that_name = sum(left[one].quantity for one in fitting if _sort_of(left[one]) == _sort_of(used))
    return tuple(item for item in left if item.quantity), replace(used, quantity=of_that_name)


def still_to_hand(carried: Sequence[Weapon], before: Sequence[Item], after: Sequence[Item]) -> tuple[Weapon, ...]:
    """Without those whose last one has been thrown."""
    if len(after) == len(before):
        return tuple(carried)
    behind, left = items_behind(before, carried), set(map(_sort_of, after))
    return tuple(one for one in carried if one not in behind or _sort_of(behind[one]) in left)


def _sort_of(item: Item) -> tuple[str, frozenset[str]]:
    return names.key(item.name), item.figures


def spent_weapons(items: Sequence[Item], carried: Sequence[Weapon]) -> tuple[str, ...]:
    """The names of those that have nothing left to shoot."""
    owned = {name for item in items for name in (f"#{item.id}", identity(item.name))}
    behind = items_behind(items, carried)
    needs = {one.name: _ammunition(item, weapons.described(one)) for one, item in behind.items() if one.name}
    return tuple(name for name, needed in needs.items() if needed and identity(needed) not in owned)


def _ammunition(item: Item, weapon: Weapon) -> str | None:
    found = catalog.BY_ID.get(item.id or "")
    if not _weapon(item):
        return None
    if item.ammunition or skill_key(weapon.skill or "") == "throwing":
        return item.ammunition or item.name
    return found.ammunition if isinstance(found, CatalogWeapon) else None
