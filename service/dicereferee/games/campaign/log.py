"""A campaign's log."""

from collections import Counter
from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace

from dicereferee.games.campaign.sightings import Sighting
from dicereferee.rules.tables.rolling import Result
from dicereferee.rules.valiant.rolls import Rolled
from dicereferee.rules.valiant.sheets.journey import JourneyNight
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import ChatLine, Value, about
from dicereferee.rules.words import listed, spoken

EntryType = Literal[
    "add", "edit", "remove", "upkeep", "give", "split", "award", "shop", "hand_back", "buy", "drop_list", "roll",
    "boost", "treat", "journey", "roll_table", "fight", "home", "loot", "prepare", "undo",
]  # fmt: skip
_NUMBERS = ("body_points", "max_body_points", "character_points", "fate_points", "penalty_dice")


class SkillRoll(Value, frozen=True):
    skill: str
    roll: Rolled
    difficulty: int | None = None
    success: Annotated[bool | None, about("Only with a difficulty.")] = None


class Entry(Value, frozen=True):
    schema_name: ClassVar = "CampaignLogEntry"

    number: Annotated[int, about("From 1.")]
    day: Annotated[int, about("When the move began.")]
    type: Annotated[EntryType, about("The move; or `home`, when a fight has ended.")]
    text: ChatLine
    character: str | None = None
    rolls: Annotated[tuple[SkillRoll, ...], about("That character's.")] = ()
    faces: Annotated[tuple[int, ...], about("For `treat`: the dice of body points regained.")] = ()
    nights: Annotated[tuple[JourneyNight, ...], about("For `journey`. Only the gm gets each night's `met`.")] = ()
    results: Annotated[tuple[Result, ...], about("For `roll_table`.")] = ()
    sightings: Annotated[
        tuple[Sighting, ...],
        about("For the gm alone: what was met or rolled, where it counts creatures of the bestiary."),
    ] = ()
    undoes_from: Annotated[int | None, about("For an undo: the lines from this number on no longer stand.")] = None
    gm_text: Annotated[str | None, about("For the gm alone: the line with its secrets, if it has any.")] = None
    unseen: Annotated[bool, about("Players and spectators do not get this line.")] = False

    def for_the_table(self) -> "Entry":
        return replace(
            self, gm_text=None, sightings=(), nights=tuple(replace(night, met=None) for night in self.nights)
        )


def differences(before: Sheet, after: Sheet) -> str:
    """Sentences that tell of the numbers, the money and the things in which two copies of a sheet differ."""
    numbers = [
        f"{name.replace('_', ' ')} {getattr(after, name) or 0}"
        for name in _NUMBERS
        if (getattr(before, name) or 0) != (getattr(after, name) or 0)
    ]
    told = [f"Now: {listed(numbers)}."] if numbers else []
    if before.purse != after.purse:
        told.append(f"The purse goes from {spoken(before.purse or 'nothing')} to {spoken(after.purse or 'nothing')}.")
    had, has = things_on(before), things_on(after)
    for label, things in (("Gained", has - had), ("Gone", had - has)):
        told += [f"{label}: {in_words(things)}."] if things else []
    return "".join(f" {sentence}" for sentence in told)


def things_on(*sheets: Sheet) -> Counter[str]:
    things: Counter[str] = Counter()
    for item in (item for sheet in sheets for item in sheet.items):
        things[item.name_in_full] += item.quantity
    return things


def in_words(things: Counter[str]) -> str:
    return listed([f"{quantity} x {spoken(name)}" for name, quantity in things.items()])
