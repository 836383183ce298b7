"""An encounter during one move: a working copy, its dice, and the lines that the move adds to the log."""

from typing import Any

from msgspec.structs import replace

from dicereferee.rules.dice import Dice
from dicereferee.rules.encounter import log
from dicereferee.rules.encounter.combatant import Combatant
from dicereferee.rules.encounter.log import Entry, EntryType, Phrase
from dicereferee.rules.encounter.state import Encounter
from dicereferee.rules.rolls import Roll, Rolled, Roller
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


class Fight:
    """A refused move is simply dropped, so the encounter that it was copied from never changes."""

    def __init__(self, encounter: Encounter, dice: Dice, log_length: int) -> None:
        self._before = encounter
        self._dice = dice
        self._log_length = log_length
        self.entries: list[Entry] = []
        self.phase, self.round, self.order = encounter.phase, encounter.round, encounter.order
        self.turn, self.turn_used, self.departed = encounter.turn, encounter.turn_used, encounter.departed
        self.combatants, self.castings = dict(encounter.combatants), dict(encounter.castings)
        self.reroll_initiative = encounter.reroll_initiative

    def frozen(self) -> Encounter:
        changing = ("phase", "round", "order", "turn", "turn_used", "departed", "combatants", "castings")
        return replace(self._before, **{name: getattr(self, name) for name in changing})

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

    def change(self, who: str, **changes: Any) -> Combatant:
        self.combatants[who] = replace(self.combatants[who], **changes)
        return self.combatants[who]

    def clear_declarations(self) -> None:
        self.combatants = {who: combatant.undeclared() for who, combatant in self.combatants.items()}

    def roller(self, who: str) -> Roller:
        return Roller(self._dice.stream(who), self._before.wild_one)

    def roll(self, who: str, purpose: str, roll: Roll, actions: int = 1) -> Rolled:
        self.combatants[who].after_spending(roll)
        rolled = self.roller(who).make(purpose, roll, actions)
        self.pay(who, roll, rolled)
        return rolled

    def pay(self, who: str, roll: Roll, rolled: Rolled | None) -> None:
        """Deduct a roll's points, unless it was never made or was penalised to nothing."""
        if rolled and not rolled.had_no_dice:
            self.combatants[who] = self.combatants[who].after_spending(roll)

    def note(self, kind: EntryType, who: str | None, *parts: str | Phrase) -> None:
        self.entries.append(log.entry(self._log_length + len(self.entries) + 1, self.round, kind, who, *parts))

    def set_body_points(self, who: str, body_points: int) -> None:
        stood = self.combatants[who].in_fight
        combatant = self.change(who, body_points=body_points)
        if stood and not combatant.in_fight:
            self.combatants[who] = combatant.undeclared()
            self.note("fall", who, f"{combatant} is out of the fight.")
            self.lose_spell(who)

    def lose_spell(self, who: str) -> None:
        if casting := self.castings.pop(who, None):
            self.note("spell_lost", who, f"{self.combatants[who]}'s {spoken(casting.spell.name)} is lost.")
