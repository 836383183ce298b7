"""Taking a campaign's moves back."""

from typing import Self

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Position
from dicereferee.games.campaign.move import CampaignMove, clerk_for
from dicereferee.games.campaign.state import Campaign
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import counted


class Undo(CampaignMove, frozen=True, tag="undo"):
    """Take back the last moves, whoever made them. For the gm. It never crosses a `fight` move or a fight's end, and
    leaves players' notes alone. Send `version`, so as not to take back a move that you have not seen.
    """

    moves: int = 1

    @classmethod
    def check(cls, campaign: Campaign, seat: str, move: Self | None) -> None:
        super().check(campaign, seat, move)
        if (move.moves if move else 1) > campaign.undoable:
            raise Refusal("nothing_to_undo", f"Only {counted(campaign.undoable, 'move')} can be undone now.")

    def play(self, position: Position[Campaign]) -> Step[Campaign]:
        assert position.earlier is not None
        clerk, earlier = clerk_for(position), position.earlier(self.moves)
        # The table is told only of the moves that it knew of.
        known, now, clerk.books = clerk.books.depth - earlier.books.depth, clerk.books.party, earlier.books
        for who in now.keys() & clerk.books.party.keys():
            if now[who].notes_written != (then := clerk.books.party[who]).notes_written:
                sheet = replace(then.sheet, notes=now[who].sheet.notes)
                clerk.mark(who, sheet=sheet, notes_written=now[who].notes_written)
        text, gm_text = (
            f"The GM undoes the last {'move' if n == 1 else f'{n} moves'}." for n in (known or self.moves, self.moves)
        )
        secrets = {"gm_text": None if gm_text == text else gm_text, "unseen": not known}
        clerk.tell("undo", text, None, undoes_from=earlier.log_length + 1, **secrets)
        return clerk.step(undone=self.moves)
