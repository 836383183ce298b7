"""When a spell goes off."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

from dicereferee.rules.people import known_as
from dicereferee.rules.value import Refusal, Value, about
from dicereferee.rules.words import spoken

ROUND_SECONDS = 5

Moment = Literal["caster_turn", "after_turn", "end_of_round"]


class Delay(Value, frozen=True):
    """Whole rounds to wait, then other people's turns to count from the caster's."""

    rounds: int
    turns: int


class Landing(Value, frozen=True):
    round: int
    when: Moment
    after: Annotated[str | None, about("For `after_turn`: whose.")] = None

    def __str__(self) -> str:
        if self.after is not None:
            return f"in round {self.round}, after {spoken(self.after)}'s turn"
        if self.when == "caster_turn":
            return f"in round {self.round}, on the caster's turn"
        return f"at the end of round {self.round}"


def delay(casting_seconds: float) -> Delay:
    rounds, rest = divmod(max(math.ceil(casting_seconds), 1) - 1, ROUND_SECONDS)
    seconds_left = rest + 1
    return Delay(rounds, turns=0 if seconds_left == 1 else seconds_left)


def landing(casting_seconds: float, caster: str, order: Sequence[str], this_round: int) -> Landing:
    if (caster := known_as(caster, order)) not in order:
        raise Refusal("caster_not_in_order", "The caster has a turn: add their name to `order`.")
    wait = delay(casting_seconds)
    due = this_round + wait.rounds
    if wait.turns == 0:
        return Landing(due, "caster_turn")
    place = order.index(caster) + wait.turns
    return Landing(due, "after_turn", order[place]) if place < len(order) else Landing(due, "end_of_round")
