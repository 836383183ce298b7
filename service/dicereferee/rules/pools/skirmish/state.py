"""A skirmish between two moves."""

from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from dicereferee.rules.dice import Faces
from dicereferee.rules.pools.bluff import Bot, Duellist, Exchange, HouseRules
from dicereferee.rules.pools.ranged import Volley
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.proof import Ledger
from dicereferee.rules.value import ChatLine, Refusal, Value, about
from dicereferee.rules.words import spoken

Phase = Literal["awaiting_entropy", "awaiting_action", "awaiting_claim", "awaiting_response", "finished"]
Ending = Literal["defeat", "turn_limit", "gm"]
EntryType = Literal["round", "melee", "shot", "pass", "timeout", "void", "join", "leave", "correct", "end", "seat"]

MOST_FIGHTERS = 100
MOST_TURNS = 1000


class Fighter(Value, frozen=True):
    id: str
    name: str
    side: str
    hit_points: int
    fighting: int
    dodging: int
    shooting: int | None = None
    # With neither, the gm plays this fighter.
    player: str | None = None
    bot: Bot | None = None
    hits_taken: int = 0

    def __str__(self) -> str:
        return spoken(self.name)

    @property
    def in_fight(self) -> bool:
        return self.hits_taken < self.hit_points

    @property
    def duellist(self) -> Duellist:
        return Duellist(self.name, self.hit_points - self.hits_taken)


class Entry(Value, frozen=True):
    """A line of the log, the same for every seat."""

    schema_name: ClassVar = "SkirmishEntry"

    number: Annotated[int, about("From 1.")]
    round: int
    type: EntryType
    text: ChatLine
    fighter: str | None = None
    target: str | None = None
    exchange: Annotated[int | None, about("Counts exchanges and shots from 0, as a proof does.")] = None
    melee: Exchange | None = None
    shot: Volley | None = None


class Skirmish(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A move changes a copy, and is simply dropped if it is refused."""

    # By id, in the order of their turns.
    fighters: dict[str, Fighter]
    house_rules: HouseRules
    # As it began, for a rematch.
    lineup: tuple[Fighter, ...] = ()
    advice: bool = True
    ledger: Ledger | None = None
    # 0 until the fight begins.
    round: int = 0
    turns: int = 0
    exchanges: int = 0
    # Those who get no more turns this round.
    done: tuple[str, ...] = ()
    departed: tuple[str, ...] = ()
    turn: str | None = None
    target: str | None = None
    hidden_faces: Faces = ()
    claim: Set | None = None
    ended_by: Ending | None = None
    winner: str | None = None
    log_length: int = 0
    # What the last move added to the log.
    latest: list[Entry] = []
    # How many earlier lines of that move `latest` leaves out.
    untold: int = 0
    # Whether the attacker's seat has changed hands in this exchange, so that it is no longer shown the dice.
    hand_kept_back: bool = False
    # The players whose tokens have been replaced, which stays public even if they are left with no fighter.
    replaced: tuple[str, ...] = ()
    # The seats that have yet to show up. The clock waits for them.
    absent: tuple[str, ...] = ()
    # The hashes of the own tokens that have lost their seats in this exchange.
    unseated: tuple[str, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.ended_by:
            return "finished"
        if not self.round:
            return "awaiting_entropy"
        return "awaiting_response" if self.claim else "awaiting_claim" if self.target else "awaiting_action"

    @property
    def to_move(self) -> Fighter | None:
        return self.fighters.get((self.target if self.claim else self.turn) or "")

    def parties(self) -> tuple[Fighter, Fighter]:
        """The attacker and the defender of the exchange under way."""
        return self.fighters[self.turn or ""], self.fighters[self.target or ""]

    def find(self, who: str) -> Fighter:
        if who not in self.fighters:
            reason = "has left" if who in self.departed else "is not the id of anyone in this skirmish"
            raise Refusal("unknown_fighter", f"{spoken(who)} {reason}: choose one of the fighters.")
        return self.fighters[who]

    def players(self) -> list[str]:
        return list(dict.fromkeys(fighter.player for fighter in self.fighters.values() if fighter.player))

    def sides_standing(self) -> set[str]:
        return {fighter.side for fighter in self.fighters.values() if fighter.in_fight}

    def note(
        self,
        kind: EntryType,
        text: str,
        fighter: str | None = None,
        target: str | None = None,
        played: Exchange | Volley | None = None,
    ) -> None:
        self.log_length += 1
        melee, shot = (None, played) if isinstance(played, Volley) else (played, None)
        exchange = self.exchanges - 1 if played or kind == "void" else None
        self.latest.append(
            Entry(self.log_length, max(self.round, 1), kind, text, fighter, target, exchange, melee, shot)
        )
