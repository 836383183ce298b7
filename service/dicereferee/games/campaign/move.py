"""What a campaign's moves have in common, and who may make them."""

from typing import ClassVar, Self

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.seats import GM, check_gm
from dicereferee.games.campaign.books import STASH, Books
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.state import Campaign
from dicereferee.games.encounter.control import controls
from dicereferee.games.players import check_is_no_spectator
from dicereferee.rules.valiant.sheets import sizes


class CampaignMove(Move[Campaign], frozen=True):
    """For the gm alone, unless `check` says otherwise."""

    phases: ClassVar = (Campaign.phase,)

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        check_gm(seat, "make this move")

    def apply(self, clerk: Clerk) -> None:
        raise NotImplementedError

    def play(self, position: Position[Campaign]) -> Step[Campaign]:
        self.apply(clerk := clerk_for(position))
        sizes.check_growth(clerk.campaign.books.sheets(), clerk.books.sheets())
        return clerk.step()


class OwnMove(CampaignMove, frozen=True):
    """A player makes it for their own characters, and the gm for anyone."""

    character: str

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        check_controls(campaign.books, seat, move.character if move else None)
        if move and seat != GM:
            move.check_for_a_player(campaign.books)

    def check_for_a_player(self, books: Books) -> None:
        """Refuses whatever in the move is the gm's alone."""


def clerk_for(position: Position[Campaign]) -> Clerk:
    assert position.parts is not None
    return Clerk(position.game.state, position.seat, position.game.version + 1, position.parts)


def own_characters(books: Books, seat: str) -> list[str]:
    return [who for who, character in books.party.items() if controls(seat, character.sheet)]


def check_controls(books: Books, seat: str, who: str | None) -> None:
    """Of that character, or with None of any."""
    check_is_no_spectator(seat, "not_your_character")
    if seat == GM:
        return
    if not own_characters(books, seat):
        raise NotYourSeat("not_your_character", "You have no character in the party, and so can only watch.")
    if who is not None and not controls(seat, sheet := books.stash if who == STASH else books.find(who).sheet):
        raise NotYourSeat("not_your_character", f"{sheet} is not your character.")


def refuse_a_player(to_do_what: str) -> NotYourSeat:
    return NotYourSeat("gm_only", f"Only the gm may {to_do_what}.")


def check_only_points(books: Books, is_only_points: bool) -> None:
    if books.table_dice == "gm" and not is_only_points:
        raise refuse_a_player("give the table's dice, a code, a bonus or a penalty in this campaign")
