"""A character, between fights."""

from typing import Annotated, TypeVar

from msgspec.structs import replace

from dicereferee.rules.valiant import weapons
from dicereferee.rules.valiant.die_codes import MOST_DICE, DieCode, read_code
from dicereferee.rules.valiant.goods import names
from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.valiant.rolls import Roll
from dicereferee.rules.valiant.skills import attributes_for, broad_skill, own_code, skill_key
from dicereferee.rules.valiant.spell_failure import Craft
from dicereferee.rules.valiant.spell_timing import ROUND_SECONDS
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import counted, listed, spoken

MOST_SKILLS = 500
MOST_NOTES = 100
NOTE_LENGTH = 2000
MOST_CONDITIONS = 20
NAME_LENGTH = 100
MOST_BODY_POINTS = 100_000
MOST_POINTS = 1000
MOST_METERS = 1000

AnySheet = TypeVar("AnySheet", bound="Sheet")


class Spell(Value, frozen=True):
    name: str
    casting_seconds: float
    difficulty: int
    kind: Craft = "magic"
    skill: str | None = None
    damage: str | None = None
    ignores_armor: bool = False
    effect: str | None = None
    healing: str | None = None
    casting_rounds: int = 0

    @property
    def seconds(self) -> float:
        return self.casting_rounds * ROUND_SECONDS + self.casting_seconds


class Condition(Value, frozen=True):
    name: str
    penalty_dice: Annotated[int, about("Taken off every action while it lasts.")] = 0
    ends_in_round: Annotated[int | None, about("Absent if it lasts until it is removed.")] = None
    ends_before: Annotated[str | None, about("Whose turn it ends before. Absent for the end of that round.")] = None


class Sheet(Value, frozen=True, kw_only=True):
    """Die codes are kept as their clean text."""

    name: str
    body_points: int
    player: str | None = None
    attributes: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default
    skills: dict[str, str] = {}  # noqa: RUF012
    # Only as a request gives them: `settled` adds them to `skills`.
    skill_bonuses: dict[str, str] = {}  # noqa: RUF012
    strength_damage: str | None = None
    max_body_points: int | None = None
    move: int | None = None
    character_points: int | None = None
    fate_points: int | None = None
    spells: tuple[Spell, ...] = ()
    items: tuple[Item, ...] = ()
    purse: str | None = None
    notes: tuple[str, ...] = ()
    penalty_dice: int = 0
    conditions: tuple[Condition, ...] = ()

    def __str__(self) -> str:
        return spoken(self.name)

    def without_secrets(self: AnySheet) -> AnySheet:
        """As others than the gm and its own player may see it."""
        return replace(self, notes=(), spells=tuple(replace(spell, effect=None) for spell in self.spells))

    def healed(self: AnySheet, body_points: int) -> AnySheet:
        """With no maximum on it, a sheet counts as whole. The penalty for wounds goes with the last of them."""
        wounds = (self.max_body_points or self.body_points) - self.body_points
        if 0 < wounds <= body_points:
            return replace(self, body_points=self.body_points + wounds, penalty_dice=0)
        return replace(self, body_points=self.body_points + min(body_points, wounds))

    def relief(self, before: "Sheet") -> str:
        """A sentence to follow one about healing, if that has ended a penalty."""
        ended = before.penalty_dice and not self.penalty_dice
        return f" {self} is whole, and no longer at -{before.penalty_dice}D." if ended else ""

    def attribute(self, name: str) -> DieCode | None:
        return read_code(self.attributes[name]) if name in self.attributes else None

    def attribute_behind(self, skill: str, craft: str | None = None) -> str | None:
        """The attribute on this sheet that stands in for a skill. Of two, the spell's own craft or else the better."""
        known = attributes_for(skill) or [craft or ""]
        held = [name for name in ([craft] if craft and craft in known else known) if name in self.attributes]
        return max(held, key=lambda name: read_code(self.attributes[name]).in_pips, default=None)

    @property
    def lifting(self) -> DieCode | None:
        code = own_code(self.skills, "lifting")
        return read_code(code) if code else None

    def code_for(self, skill: str, craft: str | None = None) -> tuple[DieCode | None, str]:
        """The code to roll, if the sheet has one, and the skill or attribute that gave it."""
        if code := own_code(self.skills, skill) or own_code(self.skills, broad_skill(skill)):
            return read_code(code), skill
        if attribute := self.attribute_behind(skill, craft):
            return self.attribute(attribute), attribute if skill_key(skill) == attribute else f"{skill} by {attribute}"
        return None, skill

    def with_code(self, skill: str, throw: Roll, craft: str | None = None) -> tuple[Roll, str]:
        code, source = self.code_for(skill, craft)
        if code is None and throw.total is None:
            detail = (
                f"{self} has neither {spoken(skill)} nor its attribute: give the table's total, or correct the sheet."
            )
            raise Refusal("skill_missing", detail)
        return replace(throw, code=code), spoken(source)

    def spell(self, name: str) -> Spell:
        if found := [spell for spell in self.spells if names.run_together(spell.name) == names.run_together(name)]:
            return found[0]
        known = listed([spoken(spell.name) for spell in self.spells]) or "none"
        raise Refusal("unknown_spell", f"{self} does not know {spoken(name)}. Known spells: {known}.")

    def after_spending(self: AnySheet, *throws: Roll) -> AnySheet:
        held_points, held_fate = self.character_points or 0, self.fate_points or 0
        points, fate = sum(throw.character_points for throw in throws), sum(throw.fate_point for throw in throws)
        if points > held_points or fate > held_fate:
            left = f"{counted(held_points, 'Character Point')} and {counted(held_fate, 'Fate Point')}"
            raise Refusal("points_gone", f"{self} has only {left}.")
        spent = replace(self, character_points=held_points - points) if points else self
        return replace(spent, fate_points=held_fate - fate) if fate else spent


def settled(sheet: AnySheet, notes: list[str]) -> AnySheet:
    """The sheet with every skill as a total. A fault is found now, and not in mid-fight."""
    if sheet.max_body_points is not None and sheet.body_points > sheet.max_body_points:
        raise Refusal("above_maximum", f"{sheet} cannot have more body points than their maximum.")
    _check_distinct(sheet, "skill", [skill_key(skill) for skill in (*sheet.skills, *sheet.skill_bonuses)])
    _check_distinct(sheet, "spell", [names.run_together(spell.name) for spell in sheet.spells])
    _check_distinct(sheet, "condition", [names.key(condition.name) for condition in sheet.conditions])
    if len(sheet.skills) + len(sheet.skill_bonuses) > MOST_SKILLS:
        raise Refusal("sheet_full", f"A sheet holds at most {MOST_SKILLS} skills, and {sheet}'s has more.")
    if low := skills_below_their_attributes(sheet):
        notes.append(
            f"{sheet} has {listed([spoken(skill) for skill in low])} below the attribute, which is rolled as written. "
            "Dice above the attribute are given as a skill bonus."
        )
    # A specialisation adds to its broad skill, so that one comes first.
    for skill in sorted(sheet.skill_bonuses, key=lambda skill: broad_skill(skill) != skill):
        sheet = replace(sheet, skills=sheet.skills | {skill: _total(sheet, skill)})
    if physique := sheet.attribute("physique"):
        weapons.strength(physique, None, sheet.lifting)
    return replace(sheet, skill_bonuses={})


def skills_below_their_attributes(sheet: Sheet) -> list[str]:
    behind = {skill: sheet.attribute(sheet.attribute_behind(skill) or "") for skill in sheet.skills}
    return [skill for skill, code in behind.items() if code and read_code(sheet.skills[skill]).in_pips < code.in_pips]


def _total(sheet: Sheet, skill: str) -> str:
    base, _ = sheet.code_for(skill)
    if base is None:
        detail = f"{sheet} has no attribute to add {spoken(skill)} to: give the attribute, or the skill's total."
        raise Refusal("attribute_missing", detail)
    total = (base + read_code(sheet.skill_bonuses[skill])).carried()
    if total.dice > MOST_DICE or total.pips < -MOST_DICE:
        raise Refusal("too_many_dice", f"{sheet}'s {spoken(skill)} comes to more than {MOST_DICE} dice or pips.")
    return str(total)


def _check_distinct(sheet: Sheet, noun: str, keys: list[str]) -> None:
    if len(set(keys)) < len(keys):
        raise Refusal("listed_twice", f"{sheet} has the same {noun} twice: keep one.")
