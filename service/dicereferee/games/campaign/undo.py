"""Taking a campaign's moves back."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Self

from msgspec.structs import replace

from dicereferee.engine.game import Step
from dicereferee.engine.moves import Position
from dicereferee.games.campaign.books import Books, Character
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
        between = (position.earlier(n).books for n in clerk.pace(range(self.moves - 1, 0, -1)))
        written = list(_notes_written(chain([earlier.books], between, [clerk.books])))
        # The table is told only of the moves that it knew of.
        known, clerk.books = clerk.books.depth - earlier.books.depth, earlier.books
        for who, writer in written:
            if (then := clerk.books.party.get(who)) and then.sheet.player == writer.sheet.player:
                sheet = replace(then.sheet, notes=writer.sheet.notes)
                clerk.mark(who, sheet=sheet, notes_written=writer.notes_written)
        text, gm_text = (
            f"The GM undoes the last {'move' if n == 1 else f'{n} moves'}." for n in (known or self.moves, self.moves)
        )
        secrets = {"gm_text": None if gm_text == text else gm_text, "unseen": not known}
        clerk.tell("undo", text, None, undoes_from=earlier.log_length + 1, **secrets)
        return clerk.step(undone=self.moves)


def _notes_written(states: Iterable[Books]) -> Iterator[tuple[str, Character]]:
    """Each character, as they stood just after their player had written notes. The oldest comes first."""
    for before, after in pairwise(states):
        for who, character in after.party.items():
            if who in before.party and character.notes_written > before.party[who].notes_written:
                yield who, character
