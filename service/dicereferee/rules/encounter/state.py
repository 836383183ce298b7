"""An encounter between two moves."""

from collections.abc import Iterator, Mapping
from typing import Literal

from dicereferee.rules.encounter.combatant import Combatant, Spell
from dicereferee.rules.rolls import Rolled, WildOne
from dicereferee.rules.value import Value

Phase = Literal["awaiting_initiative", "declaring", "acting", "finished"]


class Casting(Value, frozen=True):
    """A spell under way. Its roll is made at the start, so its fate is already sealed."""

    spell: Spell
    roll: Rolled
    round: int
    # Other people's turns still to pass in that round. They count once the caster's own has begun.
    turns: int
    counting: bool = False
    target: str | None = None
    # What the table rolled in advance, if anything.
    failure_face: int | None = None
    damage: Rolled | None = None
    soak: Rolled | None = None

    @property
    def succeeds(self) -> bool:
        return self.roll.meets(self.spell.difficulty)


class Encounter(Value, frozen=True):
    phase: Phase
    round: int
    # By id, in the order listed.
    combatants: dict[str, Combatant]
    order: tuple[str, ...]
    # By caster, in the order cast.
    castings: dict[str, Casting]
    wild_one: WildOne
    reroll_initiative: bool
    turn: str | None = None
    # Whether anything has happened yet in that turn.
    turn_used: bool = False
    # Ids are never given out again.
    departed: tuple[str, ...] = ()


def yet_to_declare(combatants: Mapping[str, Combatant], order: tuple[str, ...]) -> list[str]:
    return [who for who in order if combatants[who].in_fight and combatants[who].declared is None]


def yet_to_act(
    combatants: Mapping[str, Combatant], order: tuple[str, ...], castings: Mapping[str, Casting]
) -> Iterator[str]:
    """Found afresh each time, and never by a place in the order, so that no change to it can skip anyone."""
    for who in order:
        combatant = combatants[who]
        if combatant.in_fight and not combatant.had_turn and (combatant.declared or who in castings):
            yield who
