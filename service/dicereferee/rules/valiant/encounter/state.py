"""An encounter between two moves."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from dicereferee.rules.valiant.encounter.combatant import Combatant, Spell
from dicereferee.rules.valiant.rolls import Rolled, WildOne
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import spoken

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


class Encounter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Only a `Fight`, which is a copy, is ever changed."""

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

    def find(self, who: str) -> Combatant:
        if who not in self.combatants:
            reason = "has left" if who in self.departed else "is not the id of anyone in this encounter"
            raise Refusal("unknown_combatant", f"`{spoken(who)}` {reason}: choose one from `order`.")
        return self.combatants[who]

    def standing(self, who: str) -> Combatant:
        combatant = self.find(who)
        if not combatant.in_fight:
            raise Refusal("out_of_the_fight", f"{combatant} is out of the fight: choose someone else.")
        return combatant

    def players(self) -> list[str]:
        return [combatant.player for combatant in self.combatants.values() if combatant.player]

    def yet_to_declare(self) -> list[str]:
        waiting = [who for who in self.order if self.combatants[who].declared is None]
        return [who for who in waiting if self.combatants[who].in_fight] if self.phase == "declaring" else []

    def yet_to_act(self) -> Iterator[str]:
        """Found afresh each time, and never by a place in the order, so that no change to it can skip anyone."""
        for who in self.order:
            combatant = self.combatants[who]
            if combatant.in_fight and not combatant.had_turn and (combatant.declared or who in self.castings):
                yield who
