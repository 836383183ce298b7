"""Who is in the fight, and in what order: the gm's moves."""

import re
from collections.abc import Sequence
from itertools import count
from typing import TypedDict

from msgspec.structs import replace

from dicereferee.rules.valiant import initiative
from dicereferee.rules.valiant.encounter import log, turns
from dicereferee.rules.valiant.encounter.combatant import Combatant, CombatantMove, Spell, checked
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.rolls import NO_THROW, Roll
from dicereferee.rules.valiant.skills import skill_key
from dicereferee.rules.valiant.weapons import Weapon
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed, spoken

MOST_COMBATANTS = 100
ID_LENGTH = 40


class Recruit(Value, frozen=True):
    """A sheet, whose id may be blank, and how many combatants to make from it."""

    sheet: Combatant
    count: int = 1
    initiative: Roll = NO_THROW


class InitiativeThrow(CombatantMove, frozen=True):
    roll: Roll


class Changes(TypedDict, total=False):
    """The fields of a combatant that the gm corrects, in the order in which the log is to tell them."""

    name: str
    body_points: int
    max_body_points: int
    attributes: dict[str, str]
    skills: dict[str, str]
    weapons: tuple[Weapon, ...]
    armor: str
    move: int
    character_points: int
    fate_points: int
    penalty_dice: int
    spells: tuple[Spell, ...]
    hidden: bool
    player: str
    initiative: int
    dodge: int


class Correct(CombatantMove, frozen=True):
    changes: Changes
    heal: int = 0
    lose_spell: bool = False


def begin(fight: Fight, combatants: Sequence[Recruit]) -> None:
    add(fight, combatants)
    turns.begin_round(fight)


def add(fight: Fight, combatants: Sequence[Recruit]) -> None:
    """Someone who arrives once the turns have begun declares with everyone else next round."""
    if len(fight.combatants) + sum(recruit.count for recruit in combatants) > MOST_COMBATANTS:
        raise Refusal("too_many_combatants", f"An encounter holds at most {MOST_COMBATANTS} combatants.")
    ids = {*fight.combatants, *fight.departed}
    names = {combatant.name for combatant in fight.combatants.values()}
    for recruit in combatants:
        sheet = checked(recruit.sheet)
        for _ in range(recruit.count):
            who, name = _free_id_and_name(sheet, recruit.count > 1, ids, names)
            fight.combatants[who] = replace(sheet, id=who, name=name)
            fight.note("join", who, f"{fight.combatants[who]} joins the fight.", _roll(fight, who, recruit.initiative))
    _put_in_order(fight)


def roll_initiative(fight: Fight, rolls: Sequence[InitiativeThrow]) -> None:
    throws = {fight.find(given.combatant).id: given.roll for given in rolls}
    if len(throws) < len(rolls):
        raise Refusal("listed_twice", "Give each combatant's roll once.")
    for who in [who for who, combatant in fight.combatants.items() if combatant.in_fight or who in throws]:
        rolled = _roll(fight, who, throws.get(who, NO_THROW))
        fight.note("initiative", who, f"{fight.combatants[who]} takes a new place in the order.", rolled)
    _put_in_order(fight)
    turns.begin_round(fight)


def leave(fight: Fight, combatant: str) -> None:
    fight.note("leave", combatant, f"{fight.find(combatant)} leaves the fight.")
    fight.lose_spell(combatant)
    del fight.combatants[combatant]
    fight.departed += (combatant,)
    _put_in_order(fight)


def correct(fight: Fight, move: Correct) -> None:
    before, changes, heal = fight.find(move.combatant), move.changes.copy(), move.heal
    if changes.get("name") in {other.name for other in fight.combatants.values() if other is not before}:
        raise Refusal("name_taken", "Another combatant has that name, and the log could not tell them apart.")
    told = [_told(name, value) for name, value in changes.items()]
    changes["attributes"] = _merged(before.attributes, changes.get("attributes", {}))
    changes["skills"] = _merged(before.skills, changes.get("skills", {}))
    # Whichever of the two is not given makes way for the other.
    changes.setdefault("body_points", min(before.body_points, changes.get("max_body_points", before.body_points)))
    changes.setdefault("max_body_points", max(before.max_body_points, changes["body_points"]))
    after = checked(replace(before, **changes))
    body_points = min(after.body_points + heal, after.max_body_points)
    told += [f"healed to {body_points} body points"] if heal else []

    fight.put(replace(after, body_points=before.body_points))
    details = log.Phrase(f": {listed(told)}" if told else "", secret=before.hidden or after.hidden)
    fight.note("correct", before.id, f"The GM corrects {before}", details, ".")
    fight.set_body_points(before.id, body_points)
    if move.lose_spell:
        fight.lose_spell(before.id)
    _put_in_order(fight)


def end(fight: Fight) -> None:
    for who in list(fight.castings):
        fight.lose_spell(who)
    fight.clear_declarations()
    fight.phase, fight.turn, fight.turn_used = "finished", None, False
    fight.note("end", None, "The GM ends the encounter.")


def _free_id_and_name(sheet: Combatant, one_of_many: bool, ids: set[str], names: set[str]) -> tuple[str, str]:
    """An id and a name that are not yet taken, and are from now on."""
    stem = sheet.id or "_".join(re.findall(r"\w+", sheet.name.casefold()))[:ID_LENGTH] or "combatant"
    if sheet.id in ids and not one_of_many:
        raise Refusal("id_taken", f"The id `{spoken(sheet.id)}` is or was someone else's: choose another.")
    who, name = stem, sheet.name
    for number in count(1 if one_of_many else 2):
        if not one_of_many and who not in ids and name not in names:
            break
        if one_of_many or not sheet.id:
            who = f"{stem}_{number}"
        if one_of_many or sheet.name in names:
            name = f"{sheet.name} {number}"
        if who not in ids and name not in names:
            break
    ids.add(who)
    names.add(name)
    return who, name


def _roll(fight: Fight, who: str, throw: Roll) -> log.Phrase:
    combatant = fight.combatants[who]
    acumen = combatant.attribute("acumen")
    if acumen is None and throw.total is None:
        detail = f"Initiative is an Acumen roll: give {combatant} `attributes.acumen`, or a `total` for it."
        raise Refusal("skill_missing", detail)
    rolled = initiative.roll_initiative("initiative", replace(throw, code=acumen), fight.roller(who))
    fight.pay(who, throw, rolled)
    fight.put(replace(fight.combatants[who], initiative=rolled.total))
    return log.rolls(combatant, "initiative", rolled)


def _put_in_order(fight: Fight) -> None:
    everyone = list(fight.combatants.values())
    places = initiative.order([one.initiative for one in everyone], [one.attribute("acumen") for one in everyone])
    fight.order = tuple(everyone[place].id for place in places)


def _merged(codes: dict[str, str], newer: dict[str, str]) -> dict[str, str]:
    replaced = set(map(skill_key, newer))
    return {name: code for name, code in codes.items() if skill_key(name) not in replaced} | newer


def _told(name: str, value: object) -> str:
    if isinstance(value, dict):
        return spoken(", ".join(f"{skill} {code}" for skill, code in value.items()))
    if isinstance(value, bool):
        return name if value else f"not {name}"
    return f"new {name}" if isinstance(value, tuple) else f"{name.replace('_', ' ')} {spoken(str(value))}"
