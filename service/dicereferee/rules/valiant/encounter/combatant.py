"""Someone in a fight: their sheet, and where they stand in the round."""

from typing import Literal

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import DieCode, read_code
from dicereferee.rules.valiant.goods import names
from dicereferee.rules.valiant.goods.items import identity
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.valiant.skills import attribute_for, own_code, skill_key
from dicereferee.rules.valiant.spell_failure import Craft
from dicereferee.rules.valiant.weapons import BARE_HANDS, Weapon
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import counted, listed, spoken

Action = Literal["attack", "cast", "skill", "dodge", "other", "move"]


class CombatantMove(Value, frozen=True):
    combatant: str


class Spell(Value, frozen=True):
    name: str
    casting_seconds: float
    difficulty: int
    kind: Craft = "magic"
    skill: str | None = None
    damage: str | None = None
    ignores_armor: bool = False
    effect: str | None = None


class Combatant(Value, frozen=True):
    """Die codes are kept as their clean text."""

    id: str
    name: str
    body_points: int
    max_body_points: int
    attributes: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default
    skills: dict[str, str] = {}  # noqa: RUF012
    weapons: tuple[Weapon, ...] = ()
    armor: str | None = None
    move: int = 10
    character_points: int = 0
    fate_points: int = 0
    penalty_dice: int = 0
    spells: tuple[Spell, ...] = ()
    hidden: bool = False
    player: str | None = None
    initiative: int = 0
    # The rest lasts a round.
    declared: tuple[Action, ...] | None = None
    actions_left: tuple[Action, ...] = ()
    dodge: int | None = None
    had_turn: bool = False

    def __str__(self) -> str:
        return spoken(self.name)

    @property
    def in_fight(self) -> bool:
        return self.body_points > 0

    @property
    def actions(self) -> int:
        return max(len(self.declared or ()), 1)

    def attribute(self, name: str) -> DieCode | None:
        return read_code(self.attributes[name]) if name in self.attributes else None

    @property
    def lifting(self) -> DieCode | None:
        code = own_code(self.skills, "lifting")
        return read_code(code) if code else None

    def roll_of(self, skill: str, throw: Roll, fallback: str | None = None) -> tuple[Roll, str]:
        """The throw with this combatant's code and penalty in it, and the skill or attribute that gave the code."""
        code, source = own_code(self.skills, skill), skill
        if code is None and (attribute := attribute_for(skill) or fallback) in self.attributes:
            code, source = (
                self.attributes[attribute],
                attribute if skill_key(skill) == attribute else f"{skill} by {attribute}",
            )
        if code is None and throw.total is None:
            detail = f"{self} has neither {spoken(skill)} nor its attribute: give a `total`, or correct the sheet."
            raise Refusal("skill_missing", detail)
        penalty = throw.penalty_dice + self.penalty_dice
        return replace(throw, code=read_code(code) if code else None, penalty_dice=penalty), spoken(source)

    def weapon(self, name: str | None) -> Weapon:
        if name is None:
            return self.weapons[0] if self.weapons else BARE_HANDS
        to_hand, wanted = (*self.weapons, BARE_HANDS), identity(name)
        by_name = [weapon for weapon in to_hand if identity(weapon.name or "") == wanted]
        if found := by_name or [weapon for weapon in to_hand if f"#{weapon.id}" == wanted]:
            return found[0]
        choices = listed([spoken(weapon.name or "") for weapon in to_hand], "or")
        raise Refusal("not_owned", f"{self} has no {spoken(name)}: use {choices}.")

    def spell(self, name: str) -> Spell:
        if found := [spell for spell in self.spells if names.run_together(spell.name) == names.run_together(name)]:
            return found[0]
        known = listed([spoken(spell.name) for spell in self.spells]) or "none"
        raise Refusal("unknown_spell", f"{self} does not know {spoken(name)}. Known spells: {known}.")

    def after_spending(self, *throws: Roll) -> "Combatant":
        points = self.character_points - sum(throw.character_points for throw in throws)
        fate = self.fate_points - sum(throw.fate_point for throw in throws)
        if points < 0 or fate < 0:
            left = f"{counted(self.character_points, 'Character Point')} and {counted(self.fate_points, 'Fate Point')}"
            raise Refusal("points_gone", f"{self} has only {left}.")
        return replace(self, character_points=points, fate_points=fate)

    def undeclared(self) -> "Combatant":
        return replace(self, declared=None, actions_left=(), dodge=None, had_turn=False)


def checked(combatant: Combatant) -> Combatant:
    """A new or corrected sheet, with every weapon named. A fault is found now, and not in mid-fight."""
    if combatant.body_points > combatant.max_body_points:
        raise Refusal("above_maximum", f"{combatant} cannot have more `body_points` than `max_body_points`.")
    _check_distinct(combatant, "skill", [skill_key(skill) for skill in combatant.skills])
    _check_distinct(combatant, "spell", [names.run_together(spell.name) for spell in combatant.spells])
    if physique := combatant.attribute("physique"):
        weapons.strength(physique, None, combatant.lifting)
    named = []
    for number, weapon in enumerate(combatant.weapons, start=1):
        known = weapons.described(weapon)
        named.append(replace(weapon, id=known.id, name=known.name or f"weapon {number}"))
    return replace(combatant, weapons=tuple(named))


def _check_distinct(combatant: Combatant, noun: str, keys: list[str]) -> None:
    if len(set(keys)) < len(keys):
        raise Refusal("listed_twice", f"{combatant} has the same {noun} twice: keep one.")
