"""The melee as a stored game: who may make each move, and when."""

import msgspec
from msgspec.structs import replace

from dicereferee.odds.advice import Advice
from dicereferee.play import melee_bots, melee_view
from dicereferee.play.errors import NotYourSeat
from dicereferee.play.game import FORMAT, Game, Kind, Step
from dicereferee.play.melee_view import MeleeView
from dicereferee.play.system_dice import SystemDice
from dicereferee.rules import melee as rules
from dicereferee.rules.bluff import Answer, Side, TimedMove
from dicereferee.rules.dice import Dice, SeededDice
from dicereferee.rules.melee import SIDES, Bot, Melee, Phase
from dicereferee.rules.sets import Set
from dicereferee.rules.value import Refusal

_IN_PLAY: tuple[Phase, ...] = ("awaiting_claim", "awaiting_response")
_DUE: dict[Phase, str] = {
    "awaiting_claim": "The attacker has yet to claim: POST /melee/declare comes next.",
    "awaiting_response": "A claim has been made: POST /melee/respond comes next.",
    "finished": "The melee is over: no move is left to make.",
}


class Melees(Kind[Melee]):
    noun = "melee"
    prefix = "m"
    decoder = msgspec.json.Decoder(Game[Melee])

    def view(self, game: Game[Melee], seat: str) -> MeleeView:
        return melee_view.view(game, seat)

    def is_over(self, state: Melee) -> bool:
        return state.ended_by is not None

    def dice(self, seed: str | None) -> Dice:
        return SystemDice() if seed is None else SeededDice(seed)

    def opening(self, melee: Melee, seed: str | None) -> Step[Melee]:
        """The moves that bots make before anyone has a seat."""
        return self._play_on(Game(FORMAT, "", 0, {}, "", melee, seed), Step(melee))

    def declare(self, game: Game[Melee], seat: str, claim: Set) -> Step[Melee]:
        _check_move(game.state, seat, "awaiting_claim")
        return self._play_on(game, self._make(game, claim))

    def respond(self, game: Game[Melee], seat: str, response: Answer) -> Step[Melee]:
        _check_move(game.state, seat, "awaiting_response")
        return self._play_on(game, self._make(game, response))

    def concede(self, game: Game[Melee], seat: str) -> Step[Melee]:
        _check_phase(game.state, *_IN_PLAY)
        return Step(rules.concede(game.state, _side(seat)))

    def advise(self, game: Game[Melee], seat: str) -> Advice:
        _check_move(game.state, seat, *_IN_PLAY)
        return melee_bots.advise(self.view(game, seat))

    def missed_move(self, game: Game[Melee]) -> Step[Melee]:
        melee = game.state
        missed: TimedMove = "respond" if melee.claim else "declare"
        marked = replace(game, state=replace(melee, missed_moves=(*melee.missed_moves, missed)))
        # Any fixed default would give the dice away, or be free to exploit.
        return self._play_on(game, self._bot_move(marked, "shrewd"))

    def _make(self, game: Game[Melee], move: Set | Answer) -> Step[Melee]:
        if isinstance(move, Set):
            return Step(rules.declare(game.state, move))
        melee, played = rules.respond(game.state, move, self.dice(game.seed))
        return Step(melee, [played])

    def _bot_move(self, game: Game[Melee], bot: Bot) -> Step[Melee]:
        assert game.state.to_move is not None
        return self._make(game, melee_bots.decide(bot, self.view(game, game.state.to_move), self.dice(game.seed)))

    def _play_on(self, game: Game[Melee], step: Step[Melee]) -> Step[Melee]:
        """Bots move until it is a person's move, or the melee is over."""
        melee, history = step.state, list(step.history)
        while melee.to_move and (bot := melee.fighter(melee.to_move).bot):
            melee, rounds, _ = self._bot_move(replace(game, state=melee), bot)
            history += rounds
        return Step(melee, history)


def check_not_a_bot(melee: Melee, side: Side) -> None:
    if melee.fighter(side).bot:
        raise Refusal("seat_is_a_bot", f"The {side} fighter is a bot, and has no token to replace.")


def _check_move(melee: Melee, seat: str, *phases: Phase) -> None:
    _check_phase(melee, *phases)
    if _side(seat) != melee.to_move:
        raise NotYourSeat("not_your_move", f"It is the {melee.to_move} fighter's move: wait for it.")


def _check_phase(melee: Melee, *phases: Phase) -> None:
    if melee.phase not in phases:
        raise Refusal("wrong_phase", _DUE[melee.phase])


def _side(seat: str) -> Side:
    for side in SIDES:
        if seat == side:
            return side
    raise NotYourSeat("not_a_fighter", f"The {seat} does not fight: send a fighter's token.")
