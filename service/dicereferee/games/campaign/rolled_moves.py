"""The moves that roll dice between fights."""

from typing import Self

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Position
from dicereferee.games.campaign.books import MOST_DAYS, Books, Boosts
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.log import SkillRoll, in_words, things_on
from dicereferee.games.campaign.market_moves import put_list
from dicereferee.games.campaign.move import (
    CampaignMove,
    OwnMove,
    check_only_points,
    clerk_for,
    own_characters,
    refuse_a_player,
)
from dicereferee.games.campaign.sightings import sightings
from dicereferee.games.campaign.state import Campaign
from dicereferee.rules.dice import Faces
from dicereferee.rules.tables.rolling import TableRoller
from dicereferee.rules.valiant.rolls import NO_THROW, Roll, Rolled
from dicereferee.rules.valiant.sheets import journey, treating
from dicereferee.rules.valiant.sheets.journey import Road
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken


class RollSkill(OwnMove, frozen=True, tag="roll"):
    """Roll a skill or an attribute from a sheet. Only the gm gives a difficulty."""

    skill: str
    difficulty: int | None = None
    roll: Roll = NO_THROW

    def check_for_a_player(self, books: Books) -> None:
        if self.difficulty is not None:
            raise refuse_a_player("give a difficulty")
        check_only_points(books, self.roll.is_only_points)

    def apply(self, clerk: Clerk) -> None:
        sheet, roller = clerk.books.find(self.character).sheet, clerk.roller()
        roll, source = sheet.with_code(self.skill, self.roll)
        spent, rolled = sheet.after_spending(roll), roller.make("roll", roll)
        clerk.put(self.character, sheet if rolled.had_no_dice else spent)
        clerk.mark(self.character, boosts=Boosts(self.skill, roller.boosts("roll", roll), self.difficulty))
        made, outcome = _judged(self.skill, rolled, self.difficulty)
        text = f"{sheet} rolls {source}: {outcome}{_shaped_by(sheet, self.roll, rolled)}"
        clerk.tell("roll", text, self.character, rolls=(made,))


class Boost(OwnMove, frozen=True, tag="boost"):
    """Add a Character Point to a character's latest `roll` or trading roll of the day. A trading roll takes none once
    a list has been handed back on it.
    """

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        if move:
            campaign.books.find(move.character)
        if not [who for who in boostable(campaign.books, seat) if move is None or who == move.character]:
            if move and campaign.books.party[move.character].in_fight:
                raise Refusal("in_fight", "The fight has that sheet until it ends: spend its points there.")
            raise Refusal("nothing_to_boost", "There is no roll that can take a Character Point, or no point to add.")

    def apply(self, clerk: Clerk) -> None:
        who, character = self.character, clerk.books.party[self.character]
        assert character.boosts is not None
        boosts, rolled = character.boosts, character.boosts.results[0]
        clerk.put(who, character.sheet.after_spending(Roll(character_points=1)))
        clerk.mark(who, boosts=replace(boosts, results=boosts.results[1:]))
        if boosts.prices_a_list and character.haggling:
            clerk.mark(who, haggling=(haggling := replace(character.haggling, trading=rolled)))
            if kept := clerk.books.lists.get(who):
                put_list(clerk, who, replace(kept.errand, haggling=haggling))
        made, outcome = _judged(boosts.skill, rolled, boosts.difficulty)
        text = f"{character.sheet} adds a Character Point to {spoken(boosts.skill)}: {outcome}"
        clerk.tell("boost", text, who, rolls=(made,))


class Treat(OwnMove, frozen=True, tag="treat"):
    """Treat a wound. A healer may treat each patient once a day, themselves included."""

    patient: str
    roll: Roll = NO_THROW
    faces: Faces | None = None

    def check_for_a_player(self, books: Books) -> None:
        check_only_points(books, self.roll.is_only_points and self.faces is None)

    def apply(self, clerk: Clerk) -> None:
        clerk.character_sheet(self.character)
        healer, patient = clerk.books.party[self.character], clerk.character_sheet(self.patient)
        if self.patient in healer.treated:
            raise Refusal("already_treated", f"{healer.sheet} has treated {patient} today.")
        other = None if self.patient == self.character else patient
        treated = treating.treat(healer.sheet, other, self.roll, self.faces, clerk.roller())
        clerk.put(self.character, treated.healer)
        clerk.put(self.patient, treated.patient)
        clerk.mark(self.character, treated=(*healer.treated, self.patient))
        text, made = (
            treated.text + _shaped_by(healer.sheet, self.roll, treated.roll),
            SkillRoll("healing", treated.roll),
        )
        clerk.tell("treat", text, self.character, rolls=(made,), faces=treated.faces)


class Journey(CampaignMove, frozen=True, tag="journey"):
    """Travel or rest for some nights. For the gm. Each night adds a day. The table is told how many encounters there
    are, and only the gm what they are.
    """

    road: Road
    characters: tuple[str, ...] | None = None

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        if campaign.encounter_id:
            raise Refusal("in_fight", "No day passes during a fight: end it first.")

    def play(self, position: Position[Campaign]) -> Step[Campaign]:
        """It is never refused for size, since only wear can make a sheet longer."""
        clerk = clerk_for(position)
        books, going = clerk.books, clerk.among(self.characters, list(clerk.books.party))
        party, scout = [clerk.sheet(who) for who in going], books.party.get(self.road.scout or "")
        road = replace(self.road, scout=scout.sheet.name) if scout else self.road
        if not road.tables and (road.table or road.table_name):
            road = replace(road, tables=clerk.screen.tables())
        whole = public = journey.travel(party, road, clerk.roller(), clerk.notes, clerk.pace)
        if met := [text for night in whole.nights for text in night.met or ()]:
            public = journey.travel(
                party, replace(road, table=(), tables=(), table_name=None), clerk.roller(), [], clerk.pace
            )
        for who, sheet in zip(going, whole.sheets, strict=True):
            clerk.put(who, sheet)
        books.party = {who: character.on_a_new_day() for who, character in books.party.items()}
        books.day = min(books.day + len(whole.nights), MOST_DAYS)
        only = f"For {listed([str(sheet) for sheet in party])}: " * (len(going) < len(books.party))
        eaten = _eaten(party, whole.sheets)
        text, gm_text = (f"{only}{one.text}{eaten} It is day {books.day}." for one in (public, whole))
        seen = sightings(met, clerk.screen) if met else ()
        clerk.tell("journey", text, nights=tuple(whole.nights), sightings=seen, gm_text=gm_text if met else None)
        return clerk.step()


class RollTable(CampaignMove, frozen=True, tag="roll_table"):
    """Roll on the GM's tables. For the gm, who alone sees the result. It is no move to undo."""

    name: str | None = None
    count: int = 1

    def apply(self, clerk: Clerk) -> None:
        # By the version, since the table's dice must not show that the GM has rolled.
        dice = clerk.roller(f"table/{clerk.version}").dice
        results = TableRoller(clerk.screen.tables(), clerk.pace).results(self.name, self.count, dice)
        seen = sightings((result.text.replace("\u200b", "") for result in results), clerk.screen)
        text = " | ".join(result.text.replace("\n", "; ") for result in results)
        clerk.tell("roll_table", text, results=tuple(results), sightings=seen, unseen=True)
        clerk.is_undoable = False


def boostable(books: Books, seat: str) -> list[str]:
    own = {who: books.party[who] for who in own_characters(books, seat)}
    return [
        who
        for who, one in own.items()
        if one.boosts and one.boosts.results and one.sheet.character_points and not one.in_fight
    ]


def _judged(skill: str, rolled: Rolled, difficulty: int | None) -> tuple[SkillRoll, str]:
    if difficulty is None:
        return SkillRoll(skill, rolled), f"{rolled}."
    success = rolled.meets(difficulty)
    verdict = f"{rolled} against {difficulty}. {'Success' if success else 'Failure'}."
    return SkillRoll(skill, rolled, difficulty, success), verdict


def _shaped_by(sheet: Sheet, roll: Roll, rolled: Rolled) -> str:
    told = f" {sheet} has {listed(roll.adjustments())}." * bool(roll.adjustments())
    if rolled.had_no_dice or not (roll.fate_point or roll.character_points):
        return told
    points = "a Fate Point" if roll.fate_point else counted(roll.character_points, "Character Point")
    return f"{told} {sheet} spends {points}."


def _eaten(before: list[Sheet], after: list[Sheet]) -> str:
    food = things_on(*before) - things_on(*after)
    return f" Eaten: {in_words(food)}." if food else ""
