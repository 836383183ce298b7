"""Who is in the fight, and in what order: the gm's moves."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import TypedDict

from msgspec.structs import replace

from dicereferee.rules.people import Register, known_as, tidied
from dicereferee.rules.valiant import initiative
from dicereferee.rules.valiant.encounter import conditions, log, turns
from dicereferee.rules.valiant.encounter.combatant import Combatant, CombatantMove, checked, outfitted
from dicereferee.rules.valiant.encounter.fight import Fight
from dicereferee.rules.valiant.goods.items import Item
from dicereferee.rules.valiant.rolls import NO_THROW, Roll
from dicereferee.rules.valiant.sheets.sheet import Condition, Spell
from dicereferee.rules.valiant.skills import skill_key
from dicereferee.rules.valiant.weapons import Weapon
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed, spoken

MOST_COMBATANTS = 100
_NOTEWORTHY = {"attributes", "skills", "weapons", "items"}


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
    skill_bonuses: dict[str, str]
    strength_damage: str
    items: tuple[Item, ...]
    unseen: bool
    side: str
    group: str
    purse: str
    notes: tuple[str, ...]
    conditions: tuple[Condition, ...]


class Correct(CombatantMove, frozen=True):
    changes: Changes
    heal: int = 0
    lose_spell: bool = False


def add(fight: Fight, combatants: Sequence[Recruit]) -> None:
    newcomers = []
    for recruit in combatants:
        if leaver := next((one for one in fight.leavers if _is_back(one, recruit)), None):
            come_back(fight, leaver)
            fight.notes.append(f"{leaver} comes back as they left. For somebody else of that name, give another id.")
        else:
            newcomers.append(recruit)
    enlist(fight, newcomers)


def come_back(fight: Fight, leaver: Combatant) -> None:
    fight.leavers = tuple(one for one in fight.leavers if one.id != leaver.id)
    fight.departed = tuple(who for who in fight.departed if who != leaver.id)
    lasting = tuple(one for one in leaver.conditions if (one.ends_in_round or fight.round) >= fight.round)
    fight.note("join", fight.put(replace(leaver, conditions=lasting)).id, f"{leaver} comes back to the fight.")


def enlist(fight: Fight, combatants: Sequence[Recruit]) -> None:
    """Someone who arrives once the turns have begun declares with everyone else next round."""
    if len(fight.combatants) + sum(recruit.count for recruit in combatants) > MOST_COMBATANTS:
        raise Refusal("too_many_combatants", f"An encounter holds at most {MOST_COMBATANTS} combatants.")
    everyone = list(fight.combatants.values())
    register = Register([*fight.combatants, *fight.departed], [one.name for one in everyone], "combatant")
    dice_names = [*(one.dice_name or one.id for one in everyone), *fight.departed]
    for_dice = Register(dice_names, [one.name for one in everyone], "combatant", _dice_name)
    for recruit in combatants:
        one = outfitted(recruit.sheet, fight.notes) if recruit.sheet.items else recruit.sheet
        one = checked(
            replace(one, weapons=recruit.sheet.weapons or one.weapons, armor=recruit.sheet.armor or one.armor),
            fight.notes,
        )
        for number in range(recruit.count):
            who, name = register.enrol(one.name, one.id, recruit.count > 1)
            dice_name = who if one.id else for_dice.enrol(one.name, "", recruit.count > 1)[0]
            placed = list(fight.combatants) if one.group else []
            joined = fight.put(
                replace(
                    _with_known_names(fight, one), id=who, name=name, dice_name=None if dice_name == who else dice_name
                )
            )
            throw = NO_THROW if one.group and number else recruit.initiative
            fight.note("join", who, f"{joined} joins the fight.", _take_place(fight, who, throw, placed))
    _put_in_order(fight)


def roll_initiative(fight: Fight, rolls: Sequence[InitiativeThrow]) -> None:
    throws = {fight.find(given.combatant).id: given.roll for given in rolls}
    if len(throws) < len(rolls):
        raise Refusal("listed_twice", "Give each combatant's roll once.")
    rolling = [who for who, combatant in fight.combatants.items() if combatant.in_fight or who in throws]
    # A roll that the table made for one of a group comes first, so that the rest can share it.
    rolling.sort(key=lambda who: not (fight.combatants[who].group and who in throws))
    for place, who in enumerate(rolling):
        rolled = _take_place(fight, who, throws.get(who, NO_THROW), rolling[:place])
        fight.note("initiative", who, f"{fight.combatants[who]} takes a new place in the order.", rolled)
    _put_in_order(fight)
    turns.begin_round(fight)


def leave(fight: Fight, combatant: str) -> None:
    fight.note("leave", combatant, f"{fight.find(combatant)} leaves the fight.")
    fight.lose_spell(combatant)
    conditions.hand_on(fight, combatant)
    fight.leavers += (fight.combatants.pop(combatant).undeclared(),)
    fight.departed += (combatant,)
    _put_in_order(fight)


def correct(fight: Fight, move: Correct) -> None:
    before, changes, heal = fight.find(move.combatant), move.changes.copy(), move.heal
    if tidied(changes.get("name", "")) in {
        tidied(other.name) for other in fight.combatants.values() if other is not before
    }:
        raise Refusal("name_taken", "Another combatant has that name, and the log could not tell them apart.")
    told = [_told(name, value) for name, value in changes.items()]
    changes["attributes"] = _merged(before.attributes, changes.get("attributes", {}))
    changes["skills"] = _merged(before.skills, changes.get("skills", {}), changes.get("skill_bonuses", {}))
    # Whichever of the two is not given makes way for the other.
    changes.setdefault("body_points", min(before.body_points, changes.get("max_body_points", before.body_points)))
    changes.setdefault("max_body_points", max(before.max_body_points, changes["body_points"]))
    if before.character and changes.keys() & {"name", "player"}:
        raise Refusal(
            "party_member", f"{before}'s name and player are the campaign's: edit them there, after the fight."
        )
    after = replace(before, **changes, dodge_boosts=() if "dodge" in changes else before.dodge_boosts)
    if "items" in changes:
        after = outfitted(after, fight.notes)
        after = replace(after, weapons=changes.get("weapons", after.weapons), armor=changes.get("armor", after.armor))
    # What the gm was told of this sheet before is not worth saying at every change of body points.
    after = checked(after, fight.notes if move.changes.keys() & _NOTEWORTHY else [])
    after = _with_known_names(fight, after) if move.changes.keys() & {"player", "side", "group"} else after
    if after.max_body_points > before.max_body_points and "max_body_points" not in move.changes:
        told.append(f"a new maximum of {after.max_body_points}")
    body_points = min(after.body_points + heal, after.max_body_points)
    told += [f"healed to {body_points} body points"] if heal else []
    if (
        before.body_points < body_points == after.max_body_points
        and after.penalty_dice
        and "penalty_dice" not in changes
    ):
        told.append(f"no longer at -{after.penalty_dice}D")
        after = replace(after, penalty_dice=0)

    fight.put(replace(after, body_points=before.body_points))
    details = log.Phrase(f": {listed(told)}" if told else "", before.is_secret or after.is_secret, whose=after)
    deed = f"reveals {after}" if before.unseen and not after.unseen else f"corrects {before}"
    fight.note("correct", before.id, f"The GM {deed}", details, ".")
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


def _is_back(leaver: Combatant, recruit: Recruit) -> bool:
    sheet = recruit.sheet
    if recruit.count > 1 or sheet.id:
        return recruit.count == 1 and sheet.id == leaver.id
    # A foe who fell and was cleared away is not the next one of that name.
    is_alike = (tidied(sheet.name), tidied(sheet.player or "")) == (tidied(leaver.name), tidied(leaver.player or ""))
    return is_alike and bool(leaver.in_fight or leaver.player)


def _dice_name(name: str) -> str:
    """It names a combatant's streams of dice, so what a seed gives depends on it. It can never change."""
    return "_".join(re.findall(r"\w+", name.casefold()))


def _with_known_names(fight: Fight, one: Combatant) -> Combatant:
    sides = [other.side for other in fight.combatants.values() if other.side]
    player, side = one.player and known_as(one.player, fight.players()), one.side and known_as(one.side, sides)
    return replace(one, player=player, side=side, group=one.group and tidied(one.group))


def _take_place(fight: Fight, who: str, throw: Roll, rolled: Collection[str]) -> log.Phrase:
    """One of a group takes the initiative of another who has rolled, unless they bring a roll of their own.

    The table is not told which of a group rolled, since that would give away a fellow who is hidden or unseen.
    """
    combatant = fight.combatants[who]
    fellows = (one for one in map(fight.find, rolled) if combatant.group and one.group == combatant.group)
    if (fellow := next(fellows, None)) and throw == NO_THROW:
        fight.put(replace(combatant, initiative=fellow.initiative))
        return log.for_the_gm(f" {combatant} shares the group's initiative of {fellow.initiative}.")
    own = _roll(fight, who, throw)
    return log.for_the_gm(own) if combatant.group else own


def _roll(fight: Fight, who: str, throw: Roll) -> log.Phrase:
    combatant = fight.combatants[who]
    acumen = combatant.attribute("acumen")
    if acumen is None and throw.total is None:
        raise Refusal("skill_missing", f"Initiative is an Acumen roll: add that attribute to {combatant}'s sheet.")
    rolled = initiative.roll_initiative("initiative", replace(throw, code=acumen), fight.roller(who))
    fight.pay(who, "initiative", throw, rolled)
    fight.put(replace(fight.combatants[who], initiative=rolled.total))
    return log.rolls(combatant, "initiative", rolled)


def _put_in_order(fight: Fight) -> None:
    everyone = list(fight.combatants.values())
    places = initiative.order([one.initiative for one in everyone], [one.attribute("acumen") for one in everyone])
    fight.order = tuple(everyone[place].id for place in places)


def _merged(codes: dict[str, str], newer: dict[str, str], bonuses: Iterable[str] = ()) -> dict[str, str]:
    replaced = set(map(skill_key, (*newer, *bonuses)))
    return {name: code for name, code in codes.items() if skill_key(name) not in replaced} | newer


def _told(name: str, value: object) -> str:
    if isinstance(value, dict):
        return spoken(", ".join(f"{skill} {code}" for skill, code in value.items()))
    if isinstance(value, bool):
        return name if value else f"not {name}"
    return f"new {name}" if isinstance(value, tuple) else f"{name.replace('_', ' ')} {spoken(str(value))}"
