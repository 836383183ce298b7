"""The melee as a stored game: who may make each move, and when."""

import msgspec

from dicereferee.play import melee_view
from dicereferee.play.errors import NotYourSeat
from dicereferee.play.game import Game, Kind, Step
from dicereferee.play.melee_view import MeleeView
from dicereferee.rules import melee as rules
from dicereferee.rules.bluff import Answer, HouseRules, Side
from dicereferee.rules.melee import SIDES, Fighter, Melee, Phase
from dicereferee.rules.sets import Set
from dicereferee.rules.value import Refusal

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

    def begin(
        self,
        first: Fighter,
        second: Fighter,
        house_rules: HouseRules,
        max_rounds: int | None,
        seed: str | None,
    ) -> Step[Melee]:
        return Step(rules.begin(first, second, house_rules, max_rounds, self.dice(seed)))

    def declare(self, game: Game[Melee], seat: str, claim: Set) -> Step[Melee]:
        check_move(game.state, seat, "awaiting_claim")
        return Step(rules.declare(game.state, claim))

    def respond(self, game: Game[Melee], seat: str, response: Answer) -> Step[Melee]:
        check_move(game.state, seat, "awaiting_response")
        melee, played = rules.respond(game.state, response, self.dice(game.seed))
        return Step(melee, [played])

    def concede(self, game: Game[Melee], seat: str) -> Step[Melee]:
        _check_phase(game.state, "awaiting_claim", "awaiting_response")
        return Step(rules.concede(game.state, _side(seat)))


def check_move(melee: Melee, seat: str, *phases: Phase) -> None:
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
