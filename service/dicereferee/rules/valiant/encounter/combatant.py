"""Someone in a fight: a sheet, and where they stand in the round."""

from itertools import accumulate
from typing import Literal

from msgspec.structs import asdict, replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.goods import catalog, names
from dicereferee.rules.valiant.goods.items import MOST_LINES, Item, completed, figures_named, identity
from dicereferee.rules.valiant.rolls import Roll, Rolled
from dicereferee.rules.valiant.sheets import outfit
from dicereferee.rules.valiant.sheets.sheet import NAME_LENGTH, Sheet, settled
from dicereferee.rules.valiant.skills import broad_skill, skill_key
from dicereferee.rules.valiant.weapons import BARE_HANDS, Weapon
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed, spoken

Action = Literal["attack", "cast", "skill", "dodge", "other", "move", "wait"]


class CombatantMove(Value, frozen=True):
    combatant: str


class Combatant(Sheet, frozen=True, kw_only=True):
    id: str
    max_body_points: int
    move: int = 10
    character_points: int = 0
    fate_points: int = 0
    # From the sheet's items, unless they were given as such.
    weapons: tuple[Weapon, ...] = ()
    armor: str | None = None
    hidden: bool = False
    unseen: bool = False
    side: str | None = None
    group: str | None = None
    initiative: int = 0
    # What their streams of dice are named for, if that is not their id.
    dice_name: str | None = None
    # In a campaign's fight, the id of a party member.
    character: str | None = None
    # The rest lasts a round.
    declared: tuple[Action, ...] | None = None
    actions_left: tuple[Action, ...] = ()
    dodge: int | None = None
    # What the dodge would come to with each further Character Point, until somebody attacks them.
    dodge_boosts: tuple[Rolled, ...] = ()
    had_turn: bool = False
    # Whose turn they are waiting for. Their own id stands for the end of the round.
    waits_for: str | None = None

    @classmethod
    def of(cls, sheet: Sheet) -> "Combatant":
        """Their id is yet to be given."""
        given = {name: value for name, value in asdict(sheet).items() if value is not None}
        return cls(**{"id": "", "max_body_points": max(sheet.body_points, 1), **given})

    def as_sheet(self) -> Sheet:
        """With weapons and armour that were given as such among its items, and the conditions that outlast a fight."""
        items = [*self.items, *map(outfit.as_item, self.weapons_apart())]
        if self.armor and outfit.soak_of(self.items) is None:
            items.append(Item("Armour", 1, kind="armor", soak=self.armor))
        sheet = Sheet(**{name: getattr(self, name) for name in Sheet.__struct_fields__})
        lasting = tuple(condition for condition in self.conditions if condition.ends_in_round is None)
        return replace(sheet, name=self.name[:NAME_LENGTH], items=tuple(items[:MOST_LINES]), conditions=lasting)

    def weapons_apart(self) -> list[Weapon]:
        """Those that are none of their items."""
        behind = outfit.items_behind(self.items, self.weapons)
        return [weapon for weapon in self.weapons if weapon not in behind]

    @property
    def in_fight(self) -> bool:
        return self.body_points > 0

    @property
    def is_secret(self) -> bool:
        """Whether their numbers are kept from the table."""
        return self.hidden or self.unseen

    @property
    def actions(self) -> int:
        return max(len(self.declared or ()), 1)

    def roll_of(self, skill: str, throw: Roll, craft: str | None = None) -> tuple[Roll, str]:
        """The throw with this combatant's code and penalties in it, and the skill or attribute that gave the code."""
        penalty = throw.penalty_dice + self.penalty_dice + sum(one.penalty_dice for one in self.conditions)
        return self.with_code(skill, replace(throw, penalty_dice=penalty), craft)

    def skill_with(self, weapon: Weapon) -> str:
        """A specialisation that names the weapon, if it is one of the sheet's items; or else the weapon's skill."""
        skill = weapon.skill or "melee combat"
        if any(weapon.name in (item.name, item.name_in_full) for item in self.items):
            for known in (known for known in self.skills if broad_skill(known) != known):
                speciality = names.singular(names.run_together(known.removeprefix(broad_skill(known))))
                if _is_a(weapon.name or "", speciality) and skill_key(broad_skill(known)) == skill_key(skill):
                    return known
        return skill

    def weapon(self, name: str | None) -> Weapon:
        if name is None:
            return self.weapons[0] if self.weapons else BARE_HANDS
        to_hand, wanted = (*self.weapons, BARE_HANDS), identity(name)
        exact = [weapon for weapon in to_hand if weapon.name == name]
        by_name = exact or [weapon for weapon in to_hand if identity(weapon.name or "") == wanted]
        if found := by_name or [weapon for weapon in to_hand if f"#{weapon.id}" == wanted]:
            # Of namesakes, the plainest that has the figures which were asked for.
            fitting = [one for one in found if figures_named(name) <= figures_named(one.name or "")]
            return min(fitting or found, key=lambda one: len(figures_named(one.name or "")))
        choices = listed([spoken(weapon.name or "") for weapon in to_hand], "or")
        raise Refusal("not_owned", f"{self} has no {spoken(name)}: use {choices}.")

    def spent_weapons(self) -> tuple[str, ...]:
        """The gm's creatures never run out."""
        return outfit.spent_weapons(self.items, self.weapons) if self.player else ()

    def undeclared(self) -> "Combatant":
        return replace(
            self, declared=None, actions_left=(), dodge=None, dodge_boosts=(), had_turn=False, waits_for=None
        )


def _is_a(weapon: str, speciality: str) -> bool:
    """A longsword is a sword, and so is a "Sword of Dawn". A crossbow is no bow, and a mace is no "e"."""
    beginnings = [names.singular(words) for words in accumulate(names.words(weapon))]
    is_named = len(speciality) >= len("axe") and any(words.endswith(speciality) for words in beginnings)
    return (is_named or speciality in names.words(weapon)) and (speciality != "bow" or "crossbow" not in weapon.lower())


def outfitted(combatant: Combatant, notes: list[str]) -> Combatant:
    """With the weapons and the armour that their items come to."""
    items = tuple(item for item in (completed(item, notes) for item in combatant.items) if item.quantity)
    carried = outfit.weapons_among(items)
    idle = {item.name for item in items if item.kind == "weapon" and not outfit.weapons_among([item])}
    notes += [f"{combatant} cannot attack with {spoken(name)}, which has no damage." for name in sorted(idle)]
    return replace(combatant, items=items, weapons=carried, armor=outfit.soak_of(items))


def checked(combatant: Combatant, notes: list[str]) -> Combatant:
    """A new or corrected combatant, with every weapon named and the armour as a code."""
    named = []
    for number, weapon in enumerate(combatant.weapons, start=1):
        known = weapons.described(weapon)
        named.append(replace(weapon, id=known.id, name=known.name or f"weapon {number}"))
        notes += weapons.notes_on(named[-1])
    armor = combatant.armor and catalog.soak_of(combatant.armor)
    return replace(settled(combatant, notes), weapons=tuple(named), armor=armor)
