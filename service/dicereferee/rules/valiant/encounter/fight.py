"""An encounter during one move: a working copy, its dice, and the lines that the move adds to the log."""

from msgspec.structs import asdict, replace

from dicereferee.rules.dice import Dice
from dicereferee.rules.pacing import Pacing
from dicereferee.rules.valiant.encounter import log
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.log import EntryType, LogEntry, Phrase
from dicereferee.rules.valiant.encounter.state import Encounter
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller
from dicereferee.rules.words import counted, listed, spoken


class Fight(Encounter, kw_only=True):
    """A refused move is simply dropped, so the encounter that it was copied from never changes."""

    dice: Dice
    log_length: int
    entries: list[LogEntry]
    # For the gm, on what was accepted but is probably not what was meant.
    notes: list[str]
    # Points and adjustments that the next line of the log is to tell of.
    untold: list[Phrase]
    pacing: Pacing

    @classmethod
    def of(cls, encounter: Encounter, dice: Dice, log_length: int, pacing: Pacing) -> "Fight":
        copy = replace(encounter, combatants=dict(encounter.combatants), castings=dict(encounter.castings))
        return cls(**asdict(copy), dice=dice, log_length=log_length, entries=[], notes=[], untold=[], pacing=pacing)

    def outcome(self) -> Encounter:
        return Encounter(*(getattr(self, name) for name in Encounter.__struct_fields__))

    def put(self, combatant: Combatant) -> Combatant:
        self.combatants[combatant.id] = combatant
        return combatant

    def clear_declarations(self) -> None:
        self.combatants = {who: combatant.undeclared() for who, combatant in self.combatants.items()}

    def roller(self, who: str) -> Roller:
        return Roller(self.dice.stream(self.combatants[who].dice_name or who), self.wild_one)

    def roll(self, who: str, purpose: str, roll: Roll, actions: int = 1) -> Rolled:
        self.combatants[who].after_spending(roll)
        rolled = self.roller(who).make(purpose, roll, actions)
        self.pay(who, purpose, roll, rolled)
        return rolled

    def pay(self, who: str, purpose: str, roll: Roll, rolled: Rolled | None) -> None:
        """Tells of all that shaped a roll that was made. Its points are deducted, unless it was left with no dice."""
        payer, purpose = self.combatants[who], purpose.replace("/", " ")
        if rolled and (adjustments := roll.adjustments()):
            self.untold.append(log.numbers_of(payer, f" {payer} has {listed(adjustments)} for {purpose}."))
        if rolled and not rolled.had_no_dice and (roll.fate_point or roll.character_points):
            self.put(payer.after_spending(roll))
            points = "a Fate Point" if roll.fate_point else counted(roll.character_points, "Character Point")
            self.untold.append(log.numbers_of(payer, f" {payer} spends {points} on {purpose}."))

    def note(self, kind: EntryType, who: str | None, *parts: str | Phrase) -> None:
        entry = log.entry(self.log_length + len(self.entries) + 1, self.round, kind, who, *parts, *self.untold)
        self.entries.append(replace(entry, unseen=True) if who and self.combatants[who].unseen else entry)
        self.untold.clear()

    def set_body_points(self, who: str, body_points: int) -> None:
        stood = self.combatants[who].in_fight
        combatant = self.put(replace(self.combatants[who], body_points=body_points))
        if stood and not combatant.in_fight:
            self.combatants[who] = combatant.undeclared()
            self.note("fall", who, f"{combatant} is out of the fight.")
            self.lose_spell(who)

    def lose_spell(self, who: str) -> None:
        if casting := self.castings.pop(who, None):
            self.note("spell_lost", who, f"{self.combatants[who]}'s {spoken(casting.spell.name)} is lost.")
