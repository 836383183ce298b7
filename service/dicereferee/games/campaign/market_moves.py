"""The house rule for shopping: a list goes to the GM with a witnessed roll, and comes back with its prices."""

from collections.abc import Collection, Mapping, Sequence
from typing import Self

from msgspec.json import encode
from msgspec.structs import replace

from dicereferee.engine.seats import GM
from dicereferee.games.campaign.books import Books, Boosts, Errand, ShoppingList
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.list_lines import priced, without
from dicereferee.games.campaign.log import SkillRoll
from dicereferee.games.campaign.move import CampaignMove, OwnMove, check_only_points, own_characters, refuse_a_player
from dicereferee.games.campaign.state import Campaign
from dicereferee.rules.valiant.goods import wares
from dicereferee.rules.valiant.goods.bargain import HELPING_SKILLS, USUAL_DIFFICULTY, Bargain, Haggling, Observed, Visit
from dicereferee.rules.valiant.goods.items import figures_named, identity, without_figures
from dicereferee.rules.valiant.goods.lines import PricedLine, Wanted
from dicereferee.rules.valiant.goods.upkeep import Pack
from dicereferee.rules.valiant.goods.wares import Good
from dicereferee.rules.valiant.rolls import NO_THROW
from dicereferee.rules.valiant.sheets import shopping
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.valiant.sheets.sizes import KIB
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted, listed, spoken

LISTS_BYTES = 2048 * KIB
_THE_LOG = "the log"


class Shop(OwnMove, frozen=True, tag="shop"):
    """Hand in a shopping list. It replaces the one before. A character has one trading roll a day, and every list of
    that day uses it.
    """

    items: tuple[Wanted, ...] = ()
    selling: tuple[Wanted, ...] = ()
    trading: Observed | None = None
    bluff: Observed | None = None
    charm: Observed | None = None
    persuasion: Observed | None = None
    difficulty: int | None = None

    def check_for_a_player(self, books: Books) -> None:
        if self.difficulty is not None or any(line.gm_price.strip() for line in (*self.items, *self.selling)):
            raise refuse_a_player("set a price or the merchant's difficulty")
        check_only_points(books, all(observed.roll.is_only_points for observed in self._rolls().values()))

    def apply(self, clerk: Clerk) -> None:
        character, made = clerk.books.find(self.character), tuple[SkillRoll, ...]()
        if not self.items and not self.selling:
            raise Refusal("empty_list", "The list is empty: name something to buy or to sell.")
        if (haggling := character.haggling) is None:
            haggling = self._haggle(clerk, character.sheet)
            helps = (SkillRoll(one.skill, one.roll) for one in haggling.help if one.roll)
            made = (SkillRoll("trading", haggling.trading), *helps)
        elif self._rolls() != {"trading": Observed(NO_THROW, _THE_LOG)}:
            clerk.notes.append(f"{character.sheet} has rolled today. That roll stands, and nothing more is spent.")
        pack = Pack(clerk.pace(character.sheet.items), [])
        wanted = tuple(one.counted(clerk.notes) for one in clerk.pace(self.items))
        selling = tuple(one.counted(clerk.notes, pack) for one in clerk.pace(self.selling))
        if clerk.seat != GM:
            wanted = tuple(replace(one, name=without_figures(one.name, clerk.notes)) for one in clerk.pace(wanted))
        # So that the GM prices what is on the sheet, and not what the seller calls it.
        selling = tuple(replace(one, name=pack.part_with(one.name, one.quantity)[0].name_in_full) for one in selling)
        difficulty = USUAL_DIFFICULTY if self.difficulty is None else self.difficulty
        put_list(clerk, self.character, Errand(haggling, wanted, selling, difficulty))
        rolled = f"Trading {haggling}." if made else f"Today's trading roll of {haggling.trading.total} stands."
        lines = counted(len(wanted) + len(selling), "line")
        clerk.tell("shop", f"{character.sheet} hands in a list of {lines}. {rolled}", self.character, rolls=made)

    def _rolls(self) -> dict[str, Observed]:
        """The log is the witness of whatever the service rolls."""
        given = {"trading": self.trading or Observed(NO_THROW)} | {
            skill: getattr(self, skill) for skill in HELPING_SKILLS
        }
        return {
            skill: one if one.observed_by.strip() or one.roll.is_the_tables else replace(one, observed_by=_THE_LOG)
            for skill, one in given.items()
            if one
        }

    def _haggle(self, clerk: Clerk, sheet: Sheet) -> Haggling:
        # The dice are the day's, so not even an undo gives others.
        rolls, roller = self._rolls(), clerk.roller(f"trading/{clerk.books.day}/{self.character}")
        haggling, spent = shopping.haggle(sheet, rolls, roller, clerk.notes)
        boosts = roller.boosts("trading", shopping.from_the_sheet(sheet, "trading", rolls["trading"]).roll)
        clerk.put(self.character, spent)
        clerk.mark(self.character, haggling=haggling, boosts=Boosts("trading", boosts, prices_a_list=True))
        return haggling


class HandBack(CampaignMove, frozen=True, tag="hand_back"):
    """Hand a list back, with any corrections. For the gm. The GM's wares come in now. It can be corrected further
    until it is bought.
    """

    character: str
    revision: int
    prices: Mapping[str, str] | None = None
    selling_prices: Mapping[str, str] | None = None
    struck: tuple[str, ...] = ()
    unsold: tuple[str, ...] = ()
    difficulty: int | None = None

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        _check_has_a_list(campaign.books, campaign.books.lists if move is None else [move.character])

    def apply(self, clerk: Clerk) -> None:
        errand = _list_seen(clerk, self.character, self.revision).errand
        errand = without(priced(errand, self.prices or {}, self.selling_prices or {}), self.struck, self.unsold)
        named = {identity(line.name) for line in errand.wanted + errand.selling}
        goods = tuple(good for good in clerk.pace(clerk.screen.goods()) if good.identity in named)
        difficulty = errand.difficulty if self.difficulty is None else self.difficulty
        bargain = put_list(clerk, self.character, replace(errand, goods=goods, difficulty=difficulty))
        character = clerk.books.party[self.character]
        if character.boosts and character.boosts.prices_a_list:
            clerk.mark(self.character, boosts=None)
        sales = f", and the sales to {bargain.proceeds}" * bool(bargain.sold)
        text = f"The GM hands back {character.sheet}'s list. At {bargain.percent}%, it comes to {bargain.total}{sales}."
        clerk.tell("hand_back", text, self.character)


class Buy(OwnMove, frozen=True, tag="buy"):
    """Buy a list that has been handed back. It is bought whole or not at all, but for lines that have no price."""

    revision: int
    without: tuple[str, ...] = ()
    unsold: tuple[str, ...] = ()

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        if move is None:
            handed_back = [who for who, kept in campaign.books.lists.items() if kept.is_handed_back]
            _check_has_a_list(campaign.books, set(handed_back) & set(own_characters(campaign.books, seat)))

    def apply(self, clerk: Clerk) -> None:
        sheet, kept = clerk.sheet(self.character), _list_seen(clerk, self.character, self.revision)
        if not kept.is_handed_back:
            raise Refusal("not_handed_back", f"The GM has yet to hand back {sheet}'s list.")
        bargain, after = _trade(clerk, sheet, errand := without(kept.errand, self.without, self.unsold), clerk.notes)
        if after is None:
            raise Refusal("purse_short", f"{sheet}'s purse is short by {bargain.short_by}: leave some lines out.")
        offered = {good.identity: figures_named(good.name_in_full) for good in errand.goods or ()}
        _check_on_sale(errand.wanted, offered, goods := clerk.screen.goods())
        # A ware that has been prepared since the list was handed back is not what is bought.
        of_the_wares = [item for item in bargain.items if identity(item.name) in offered]
        if (left := wares.after_selling(goods, of_the_wares)) != list(goods):
            clerk.screen.set_goods(left)
        clerk.put(self.character, after)
        del clerk.books.lists[self.character]
        unpriced = [spoken(line.name) for line in (*bargain.lines, *(bargain.sold or ())) if not line.cost]
        clerk.notes += [f"Left out, for want of a price: {listed(unpriced)}."] if unpriced else []
        sales = f" {sheet} sells {_things(bargain.sold)} for {bargain.proceeds}." if bargain.sold else ""
        text = f"{sheet} buys {_things(bargain.lines)} for {bargain.total}.{sales} The purse holds {after.purse}."
        clerk.tell("buy", text, self.character)


class DropList(OwnMove, frozen=True, tag="drop_list"):
    """Take a list back. The day's trading roll stands."""

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        _check_has_a_list(campaign.books, own_characters(campaign.books, seat) if move is None else [move.character])

    def apply(self, clerk: Clerk) -> None:
        del clerk.books.lists[self.character]
        clerk.tell("drop_list", f"{clerk.books.party[self.character].sheet}'s list is dropped.", self.character)


def put_list(clerk: Clerk, who: str, errand: Errand) -> Bargain:
    bargain, _ = _trade(clerk, clerk.books.party[who].sheet, errand, [])
    clerk.books.lists[who] = ShoppingList(errand, replace(bargain, items=[], text=""), clerk.books.depth)
    if len(encode(clerk.books.lists)) > LISTS_BYTES:
        raise Refusal("lists_too_large", f"The lists would come to over {LISTS_BYTES // KIB:,} KiB: buy or drop some.")
    return bargain


def _trade(clerk: Clerk, sheet: Sheet, errand: Errand, notes: list[str]) -> tuple[Bargain, Sheet | None]:
    on_sale = wares.by_identity(errand.goods or ())
    visit = Visit(clerk.pace(errand.wanted), errand.difficulty, on_sale, clerk.pace(errand.selling))
    bargain, after = shopping.trade(sheet, errand.haggling, visit, notes, clerk.pace)
    for offered, sold in zip(errand.selling, bargain.sold or (), strict=True):
        if figures_named(offered.name) != figures_named(sold.name):
            raise Refusal("not_owned", f"{sheet} no longer has the {spoken(offered.name)} that the list sells.")
    return bargain, after


def _check_on_sale(wanted: Sequence[Wanted], offered: Mapping[str, frozenset[str]], goods: Sequence[Good]) -> None:
    """`offered` has the figures of each ware as it was handed back."""
    now = {good.identity: good for good in goods}
    withdrawn = {same for same in offered if same not in now or figures_named(now[same].name_in_full) != offered[same]}
    if gone := [spoken(line.name) for line in wanted if identity(line.name) in withdrawn]:
        raise Refusal("out_of_stock", f"The merchant no longer has {listed(gone)}: leave that out, or ask again.")


def _check_has_a_list(books: Books, anyone_of: Collection[str]) -> None:
    if not any(who in books.lists for who in anyone_of if books.find(who)):
        raise Refusal("no_list", "There is no such list: it may have been bought or dropped.")


def _list_seen(clerk: Clerk, who: str, revision: int) -> ShoppingList:
    _check_has_a_list(clerk.books, [who])
    if (kept := clerk.books.lists[who]).revision != revision:
        raise Refusal("stale_list", f"{clerk.books.party[who].sheet}'s list has changed since you read it: look again.")
    return kept


def _things(lines: Sequence[PricedLine]) -> str:
    return (
        listed([f"{line.quantity} x {spoken(line.name)}" for line in lines if line.cost and line.quantity]) or "nothing"
    )
