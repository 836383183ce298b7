"""The moves by which money, things and points come, go and change hands."""

from itertools import accumulate
from typing import Self

from msgspec.json import encode
from msgspec.structs import replace

from dicereferee.engine.seats import GM
from dicereferee.games.campaign.books import STASH, Books
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.move import CampaignMove, OwnMove, check_controls, refuse_a_player
from dicereferee.games.campaign.state import Campaign
from dicereferee.rules.valiant.goods import events
from dicereferee.rules.valiant.goods.events import Event
from dicereferee.rules.valiant.goods.items import MOST_LINES, UNSTATED
from dicereferee.rules.valiant.goods.lines import Wanted
from dicereferee.rules.valiant.goods.money import NOTHING
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.sheets import holdings, life, sizes
from dicereferee.rules.valiant.skills import ATTRIBUTES, skill_key
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken

_A_PLAYERS = ("use", "destroyed", "pay", "improve")
_NEED_A_CHARACTER = ("heal", "award", "improve")


class Upkeep(OwnMove, frozen=True, tag="upkeep"):
    """Say what happens to a sheet, or to the stash. A player may `use`, `pay`, have things `destroyed`, and `improve`
    each skill once between two awards of Character Points. Days pass only by `journey`.
    """

    events: tuple[Event, ...]

    def check_for_a_player(self, books: Books) -> None:
        for event in self.events:
            if event.type not in (*_A_PLAYERS, "days"):
                raise refuse_a_player(f"send an event of the type {event.type}")
            if event.type == "improve" and skill_key(event.name) in ATTRIBUTES:
                raise refuse_a_player("improve an attribute")

    def apply(self, clerk: Clerk) -> None:
        who, sheet = self.character, clerk.sheet(self.character)
        for event in map(events.checked, self.events):
            if event.type == "days":
                raise Refusal("days_by_journey", "Days pass for the whole party: make a journey, lodged if they stay.")
            if who == STASH and event.type in _NEED_A_CHARACTER:
                raise Refusal("sheet_needed", f"An event of the type {event.type} happens to a character.")
            if event.type == "award" and event.character_points:
                clerk.mark(who, improved=())
            if event.type == "improve" and clerk.seat != GM:
                if skill_key(event.name) in (improved := clerk.books.party[who].improved):
                    detail = f"{sheet} can improve {spoken(event.name)} again after the next award of Character Points."
                    raise Refusal("already_improved", detail)
                clerk.mark(who, improved=(*improved, skill_key(event.name)))
        kept, after = life.live(sheet, clerk.pace(sheet.items), clerk.pace(self.events), clerk.notes)
        clerk.put(who, after)
        clerk.tell("upkeep", f"{sheet}: {kept.text}", who)


class Give(CampaignMove, frozen=True, tag="give"):
    """Give money, or a thing with its wear and figures. A player gives their own, or takes from the stash."""

    giver: str
    to: str
    name: str = ""
    quantity: int = UNSTATED
    amount: str = ""

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        own = None if move is None else move.to if move.giver == STASH else move.giver
        check_controls(campaign.books, seat, own)

    def apply(self, clerk: Clerk) -> None:
        giver, taker = clerk.sheet(self.giver), clerk.sheet(self.to)
        if self.giver == self.to:
            raise Refusal("same_hands", f"{giver} has that already: give it to someone else.")
        pack, quantity = Pack(clerk.pace(giver.items), []), None if self.quantity == UNSTATED else self.quantity
        if money := life.money_in(Event("use" if self.name else "pay", self.name, quantity, amount=self.amount), pack):
            clerk.put(self.giver, holdings.after_paying(giver, money))
            clerk.put(self.to, holdings.after_earning(taker, money))
            given = str(money)
        else:
            wanted = Wanted(self.name, self.quantity).counted(clerk.notes, pack)
            items = pack.part_with(wanted.name, wanted.quantity)
            clerk.put(self.giver, replace(giver, items=tuple(pack.items())))
            clerk.put(self.to, holdings.after_receiving(taker, items, clerk.notes, clerk.pace))
            given = listed([str(item) for item in items])
        if self.giver == STASH:
            clerk.tell("give", f"{taker} takes {given} from the stash.", self.to)
        else:
            clerk.tell("give", f"{giver} gives {given} to {'the stash' if self.to == STASH else taker}.", self.giver)


class Sharing(CampaignMove, frozen=True):
    among: tuple[str, ...] | None = None

    def sharers(self, clerk: Clerk) -> list[str]:
        """By default those who have a player; or everyone, if the gm plays them all."""
        played = [who for who, character in clerk.books.party.items() if character.sheet.player]
        return clerk.among(self.among, played or list(clerk.books.party))


class Split(Sharing, frozen=True, tag="split"):
    """Divide the stash's money evenly. For the gm. What will not divide stays."""

    def apply(self, clerk: Clerk) -> None:
        sharers = self.sharers(clerk)
        share = holdings.purse_of(clerk.books.stash).share(1, len(sharers))
        for who in sharers:
            clerk.put(who, holdings.after_earning(clerk.sheet(who), share))
            clerk.put(STASH, holdings.after_paying(clerk.books.stash, share))
        names = listed([str(clerk.sheet(who)) for who in sharers])
        clerk.tell("split", f"The stash pays {share} each to {names}, and keeps {clerk.books.stash.purse}.")


class Award(Sharing, frozen=True, tag="award"):
    """Award points to each. For the gm."""

    character_points: int = 0
    fate_points: int = 0

    def apply(self, clerk: Clerk) -> None:
        award = Event("award", character_points=self.character_points, fate_points=self.fate_points)
        for who in (sharers := self.sharers(clerk)):
            clerk.put(who, life.awarded(clerk.sheet(who), award))
            if self.character_points:
                clerk.mark(who, improved=())
        names = listed([str(clerk.sheet(who)) for who in sharers])
        clerk.tell("award", f"The GM awards {life.points_in(award)} each to {names}.")


class Loot(CampaignMove, frozen=True, tag="loot"):
    """Put what the last fight's fallen foes had into the stash. For the gm, once. What is `natural` stays."""

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        if campaign.books.spoils is None:
            raise Refusal("nothing_to_loot", "There is nothing to loot until another fight has ended.")

    def apply(self, clerk: Clerk) -> None:
        stash, spoils = clerk.books.stash, clerk.books.spoils
        assert spoils is not None
        room = sizes.SHEET_BYTES - sizes.size_of(stash) - sizes.KIB
        fitting = sum(size <= room for size in accumulate(len(encode(item)) + 1 for item in spoils.items))
        items = spoils.items[: min(fitting, MOST_LINES - len(stash.items))]
        left, money = spoils.items[len(items) :], holdings.purse_of(spoils)
        stash = stash if money == NOTHING else holdings.after_earning(stash, money)
        clerk.put(STASH, holdings.after_receiving(stash, items, clerk.notes, clerk.pace))
        clerk.books.spoils = replace(spoils, items=left, purse=None) if left else None
        clerk.notes += [f"The stash is full: make room, and loot the other {counted(len(left), 'line')}."] * bool(left)
        looted = [str(one) for one in (money, *items) if one != NOTHING]
        clerk.tell("loot", f"The stash gains {listed(looted) or 'nothing'} from the fallen.")
