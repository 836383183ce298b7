"""What a melee does by itself: the moves of bots, and of the clock."""

from importlib.resources import files

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.kind import Kind
from dicereferee.engine.moves import Table
from dicereferee.engine.packing import Packer
from dicereferee.engine.stored_form import from_format_1
from dicereferee.games.melee import bots
from dicereferee.games.melee.moves import InTurn
from dicereferee.games.melee.view import MeleeView, view
from dicereferee.odds.advice import Advice
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.melee import Melee, Phase, TimedMove
from dicereferee.rules.value import Refusal

_DUE: dict[Phase, str] = {
    "awaiting_claim": "The attacker has yet to claim: POST /melee/declare comes next.",
    "awaiting_response": "A claim has been made: POST /melee/respond comes next.",
    "finished": "The melee is over: no move is left to make.",
}


class Melees(Kind[Melee]):
    noun = "melee"
    prefix = "m"
    stored_as = Game[Melee]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    upgrades = (from_format_1(lambda melee: int(melee.get("last_round", {}).get("round", 0))),)

    def view(self, game: Game[Melee], seat: str) -> MeleeView:
        return view(game, seat)

    def wrong_phase(self, state: Melee) -> str:
        return _DUE[state.phase]

    def check_invitation(self, state: Melee, seat: str) -> None:
        if (state.first if seat == "first" else state.second).bot:
            raise Refusal("seat_is_a_bot", f"The {seat} fighter is a bot, and has no token to replace.")

    def play_on(self, game: Game[Melee], step: Step[Melee], dice: Dice) -> Step[Melee]:
        melee, rounds = step.state, list(step.log)
        while melee.to_move and (bot := melee.fighter(melee.to_move).bot):
            step = self._bot_move(replace(game, state=melee), bot, dice)
            melee, rounds = step.state, [*rounds, *step.log]
        return Step(melee, rounds)

    def missed_move(self, game: Game[Melee], dice: Dice) -> Step[Melee]:
        melee = game.state
        missed: TimedMove = "respond" if melee.claim else "declare"
        marked = replace(game, state=replace(melee, missed_moves=(*melee.missed_moves, missed)))
        # Any fixed default would give the dice away, or be free to exploit.
        return self._bot_move(marked, "shrewd", dice)

    def advise(self, game: Game[Melee], seat: str) -> Advice:
        if game.is_over:
            raise Refusal("wrong_phase", self.wrong_phase(game.state))
        InTurn.check(game.state, seat, None)
        return bots.advise(view(game, seat))

    def _bot_move(self, game: Game[Melee], bot: Bot, dice: Dice) -> Step[Melee]:
        seat = game.state.to_move
        assert seat is not None
        return bots.decide(bot, view(game, seat), dice).play(Table(game, seat, dice))


MELEES = Melees()
