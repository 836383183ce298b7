"""The table that a failed spell or miracle goes to."""

from typing import Annotated, Literal

from dicereferee.rules.dice import Dice
from dicereferee.rules.value import ChatLine, Value, about
from dicereferee.rules.words import spoken

Outcome = Literal["lost", "random_spell", "random_target", "self"]
Craft = Literal["magic", "miracle"]

SIDES = 10
_ASTRAY: dict[int, Outcome] = {8: "random_spell", 9: "random_target", 10: "self"}


class FailedSpell(Value, frozen=True):
    face: int | None = None
    kind: Craft = "magic"
    spell: str | None = None
    caster: str | None = None
    spells: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()


class Failure(Value, frozen=True):
    face: int
    outcome: Outcome
    text: ChatLine
    spell: Annotated[str | None, about("The spell that goes off, if known.")] = None
    target: Annotated[str | None, about("Who it strikes instead, if known.")] = None


def fail(failed: FailedSpell, dice: Dice) -> Failure:
    face = failed.face or dice.stream("failure").die(SIDES)
    outcome = _ASTRAY.get(face, "lost")
    noun = "spell" if failed.kind == "magic" else "miracle"
    spell, target = failed.spell, None
    match outcome:
        case "lost":
            spell, result = None, "fails and is lost"
        case "random_spell":
            spell = _pick(failed.spells, dice)
            result = f"comes out as {spoken(spell) if spell else f'a random {noun}, for the GM to pick'}"
        case "random_target":
            target = _pick(failed.targets, dice)
            result = f"goes astray, onto {spoken(target) if target else 'a random target, for the GM to pick'}"
        case "self":
            target = failed.caster
            result = f"turns on {spoken(target) if target else 'its caster'}"
    subject = spoken(failed.spell) if failed.spell else f"the {noun}"
    return Failure(face, outcome, f"Failure table, {face}: {subject} {result}.", spell, target)


def _pick(names: tuple[str, ...], dice: Dice) -> str | None:
    return dice.stream("failure/pick").pick(names) if names else None
