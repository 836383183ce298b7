"""What a skirmish does by itself: the moves of bots, and of the clock."""

from importlib.resources import files

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.packing import Packer
from dicereferee.engine.seats import Seat
from dicereferee.fair_shares.turns import taking_turns
from dicereferee.games.bluffing import Decision
from dicereferee.games.entropy import ledger_of
from dicereferee.games.players import seat_of
from dicereferee.games.pool_games import PoolKind
from dicereferee.games.skirmish import bots
from dicereferee.games.skirmish.moves import Entropy, InTurn, NewSkirmish, Seal, seat_shown_the_hand, working_copy
from dicereferee.games.skirmish.view import view, what_is_next
from dicereferee.rules.dice import Dice
from dicereferee.rules.people import tidied
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.skirmish import turns
from dicereferee.rules.pools.skirmish.roster import Recruit
from dicereferee.rules.pools.skirmish.state import Skirmish
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken

# More than a whole round of the largest skirmish. Bots that are left alone play on for up to a thousand turns.
MOST_LATEST = 250


class Skirmishes(PoolKind[Skirmish]):
    noun = "skirmish"
    prefix = "s"
    stored_as = Game[Skirmish]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    give_seal, give_entropy = Seal, Entropy
    gm_may_start = True
    view = staticmethod(view)

    def wrong_phase(self, state: Skirmish) -> str:
        return f"This is not the time for that move. {what_is_next(state)}"

    def seat_named(self, state: Skirmish, name: str) -> str:
        return seat_of(tidied(name))

    def check_invitation(self, game: Game[Skirmish], seat: str) -> None:
        super().check_invitation(game, seat)
        if seat not in Entropy.givers(game.state):
            raise Refusal("unknown_player", "No fighter has that player: add one, or hand one over, first.")

    def reseat(self, game: Game[Skirmish], name: str, seat: Seat, dice: Dice) -> Step[Skirmish]:
        skirmish = working_copy(game.state)
        if name in game.seats and not game.seats[name].is_open:
            player = next(one for one in skirmish.players() if seat_of(one) == name)
            skirmish.replaced = tuple(dict.fromkeys((*skirmish.replaced, player)))
            skirmish.note("seat", f"The GM replaces {spoken(player)}'s seat, and its old token stops working.")
        skirmish = super().reseat(replace(game, state=skirmish), name, seat, dice).state
        # With nothing to tell, the last move's lines stay in the view.
        return Step(skirmish, skirmish.latest) if skirmish.latest else Step(_still_telling(skirmish, game.state))

    def keep_hand_back(self, game: Game[Skirmish], dice: Dice) -> Step[Skirmish]:
        skirmish = _continued(Step(game.state, game.state.latest))
        if skirmish.claim is None:
            attacker, _ = skirmish.parties()
            skirmish.note("seat", f"The shrewd bot claims for {attacker}, whose dice go to nobody else.", attacker.id)
            bots.decide("shrewd", skirmish, dice).apply(skirmish, dice)
        skirmish.hand_kept_back = True
        return Step(skirmish, skirmish.latest)

    def rematch(self, state: Skirmish, waits_for_all: bool) -> NewSkirmish:
        as_now = [(one, state.fighters.get(one.id, one)) for one in reversed(state.lineup)]
        fighters = tuple(Recruit(replace(one, player=now.player, bot=now.bot)) for one, now in as_now)
        return NewSkirmish(
            fighters, state.house_rules, state.advice, state.ledger is not None, invite_players=waits_for_all
        )

    def play_on(self, game: Game[Skirmish], step: Step[Skirmish], dice: Dice) -> Step[Skirmish]:
        step = super().play_on(game, step, dice)
        if not step.state.absent:
            return step
        # Only a clock waits for anybody, and only for those who fight.
        fighting = Entropy.givers(step.state) if game.turn_seconds and not step.state.ended_by else []
        absent = tuple(seat for seat in step.state.absent if seat in fighting)
        return replace(step, state=replace(step.state, absent=absent))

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
            skirmish.ledger = ledger_of(skirmish).hurried()
        return Step(skirmish, skirmish.latest)

    def hidden_roll(self, state: Skirmish) -> tuple[int, str] | None:
        seat = seat_shown_the_hand(state)
        return (2 * (state.exchanges - 1), seat) if seat else None

    def decision(self, game: Game[Skirmish], seat: str) -> Decision:
        InTurn.check(game.state, seat, None)
        return bots.decision(game.state)


def _continued(step: Step[Skirmish]) -> Skirmish:
    """A working copy, to add to what the step has logged."""
    return replace(working_copy(step.state), latest=list(step.state.latest if step.log else ()))


def _still_telling(skirmish: Skirmish, before: Skirmish) -> Skirmish:
    return replace(skirmish, latest=before.latest, untold=before.untold)


def _bot_to_move(skirmish: Skirmish) -> Bot | None:
    return skirmish.to_move.bot if skirmish.to_move else None


SKIRMISHES = Skirmishes()
