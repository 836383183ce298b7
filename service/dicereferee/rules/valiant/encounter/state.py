"""An encounter between two moves."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.rolls import Rolled, WildOne
from dicereferee.rules.valiant.sheets.sheet import Spell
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
    # After `target`.
    more_targets: tuple[str, ...] = ()
    # Whose turns have counted while they were unseen.
    unseen_turns: tuple[str, ...] = ()

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.target, *self.more_targets) if self.target else ()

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
    # Their ids are never given to anyone else.
    departed: tuple[str, ...] = ()
    # Each as they were when they left.
    leavers: tuple[Combatant, ...] = ()

    def find(self, who: str) -> Combatant:
        if who not in self.combatants:
            raise unknown(who)
        return self.combatants[who]

    def standing(self, who: str) -> Combatant:
        combatant = self.find(who)
        if not combatant.in_fight:
            raise Refusal("out_of_the_fight", f"{combatant} is out of the fight: choose someone else.")
        return combatant

    def party(self) -> dict[str, Combatant]:
        """A campaign's characters by their ids there, with any who have left the fight."""
        return {one.character: one for one in (*self.combatants.values(), *self.leavers) if one.character}

    def players(self) -> list[str]:
        return [combatant.player for combatant in self.combatants.values() if combatant.player]

    def yet_to_declare(self) -> list[str]:
        waiting = [who for who in self.order if self.combatants[who].declared is None]
        return [who for who in waiting if self.combatants[who].in_fight] if self.phase == "declaring" else []

    def yet_to_act(self) -> Iterator[str]:
        """Found afresh each time, and never by a place in the order, so that no change to it can skip anyone."""
        standing = [one for one in map(self.combatants.__getitem__, self.order) if one.in_fight]
        coming = [one.id for one in standing if not one.had_turn and (one.declared or one.id in self.castings)]
        waiting = {one.id: one.waits_for for one in standing if one.waits_for}
        while coming or waiting:
            ready = [who for who, other in waiting.items() if other not in coming and other not in waiting]
            # Those who wait for the end of the round, or for each other, come last.
            who = next(iter(ready or coming or waiting))
            coming.remove(who) if who in coming else waiting.pop(who)
            yield who


def unknown(who: str) -> Refusal:
    """It is the same for someone who has left, or is unseen, and so gives neither away."""
    return Refusal("unknown_combatant", f"{spoken(who)} is not in this encounter: choose an id from the order.")
