"""What a skirmish does by itself: the moves of bots, and of the clock."""

from importlib.resources import files

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.packing import Packer
from dicereferee.fairness import taking_turns
from dicereferee.games.bluffing import Sight
from dicereferee.games.players import seat_of
from dicereferee.games.pool_games import PoolKind
from dicereferee.games.skirmish import bots
from dicereferee.games.skirmish.moves import Entropy, InTurn, NewSkirmish, seat_playing, working_copy
from dicereferee.games.skirmish.view import SkirmishView, view, what_is_next
from dicereferee.rules.dice import Dice
from dicereferee.rules.people import tidied
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.skirmish import turns
from dicereferee.rules.pools.skirmish.roster import Recruit
from dicereferee.rules.pools.skirmish.state import Skirmish
from dicereferee.rules.value import Refusal

# More than a whole round of the largest skirmish. Bots that are left alone play on for up to a thousand turns.
MOST_LATEST = 250


class Skirmishes(PoolKind[Skirmish]):
    noun = "skirmish"
    prefix = "s"
    stored_as = Game[Skirmish]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    give_entropy = Entropy

    def view(self, game: Game[Skirmish], seat: str) -> SkirmishView:
        return view(game, seat)

    def wrong_phase(self, state: Skirmish) -> str:
        return f"This is not the time for that move. {what_is_next(state)}"

    def seat_named(self, state: Skirmish, name: str) -> str:
        return seat_of(tidied(name))

    def check_invitation(self, state: Skirmish, seat: str) -> None:
        if seat not in Entropy.givers(state):
            raise Refusal("unknown_player", "No fighter has that `player`: add one, or hand one over, first.")

    def seconds_to_move(self, game: Game[Skirmish]) -> int | None:
        # The seat of a player whose fighters have all gone holds nobody up.
        if game.is_over or not game.turn_seconds:
            return None
        seats = [game.seats.get(seat) for seat in Entropy.givers(game.state)]
        return game.turn_seconds if all(seat and not seat.is_open for seat in seats) else None

    def rematch(self, state: Skirmish) -> NewSkirmish:
        as_now = [(one, state.fighters.get(one.id, one)) for one in reversed(state.lineup)]
        fighters = tuple(Recruit(replace(one, player=now.player, bot=now.bot)) for one, now in as_now)
        return NewSkirmish(fighters, state.house_rules, state.advice, provable=state.ledger is not None)

    def begin(self, step: Step[Skirmish], dice: Dice) -> Step[Skirmish]:
        skirmish = _continued(step)
        turns.begin_round(skirmish)
        return Step(skirmish, skirmish.latest)

    def play_bots(self, game: Game[Skirmish], step: Step[Skirmish], dice: Dice) -> Step[Skirmish]:
        if not _bot_to_move(step.state):
            return step
        skirmish = _continued(step)
        for bot in taking_turns(iter(lambda: _bot_to_move(skirmish), None)):
            bots.decide(bot, skirmish, dice).apply(skirmish, dice)
        log = skirmish.latest
        return Step(replace(skirmish, latest=log[-MOST_LATEST:], untold=max(len(log) - MOST_LATEST, 0)), log)

    def missed_move(self, game: Game[Skirmish], dice: Dice) -> Step[Skirmish]:
        skirmish = working_copy(game.state)
        if late := skirmish.to_move:
            skirmish.note("timeout", f"{late}'s time ran out, so the shrewd bot moves for them.", late.id)
            bots.decide("shrewd", skirmish, dice).apply(skirmish, dice)
        else:
            skirmish.note("timeout", "The time for giving entropy ran out.")
            turns.begin_round(skirmish)
        return Step(skirmish, skirmish.latest)

    def hidden_roll(self, state: Skirmish) -> tuple[int, str] | None:
        seat = seat_playing(state.parties()[0]) if state.target else None
        return (2 * (state.exchanges - 1), seat) if seat else None

    def sight(self, game: Game[Skirmish], seat: str) -> Sight:
        InTurn.check(game.state, seat, None)
        return bots.sight(game.state)


def _continued(step: Step[Skirmish]) -> Skirmish:
    """A working copy, to add to what the step has logged."""
    return replace(working_copy(step.state), latest=list(step.state.latest if step.log else ()))


def _bot_to_move(skirmish: Skirmish) -> Bot | None:
    return skirmish.to_move.bot if skirmish.to_move else None


SKIRMISHES = Skirmishes()
