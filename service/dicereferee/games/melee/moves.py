"""Starting a melee, and its moves."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position, Setup
from dicereferee.games.entropy import GiveEntropy, GiveSeal, Giving, new_ledger
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools import melee as rules
from dicereferee.rules.pools.bluff import BY_THE_BOOK, Answer, HouseRules
from dicereferee.rules.pools.melee import SIDES, Fighter, Melee, Side
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.value import Refusal, Value


class Entrant(Value, frozen=True):
    fighter: Fighter
    invited: bool


class NewMelee(Setup[Melee], frozen=True):
    first: Entrant
    second: Entrant
    house_rules: HouseRules = BY_THE_BOOK
    max_rounds: int | None = None
    advice: bool = True
    provable: bool = False
    opener: Side = "first"
    token_hashes: dict[str, str] | None = None

    def seats(self) -> dict[str, bool]:
        entrants = zip(SIDES, (self.first, self.second), strict=True)
        return {side: entrant.invited for side, entrant in entrants if not entrant.fighter.bot}

    def hashes(self) -> dict[str, str]:
        for side in SIDES:
            if side in (self.token_hashes or ()) and self.seats().get(side, True):
                raise Refusal("hash_unwanted", f"The {side} fighter is a bot or is invited, and so takes no hash.")
        return self.token_hashes or {}

    def opening(self, dice: Dice) -> Step[Melee]:
        melee = rules.set_up(self.first.fighter, self.second.fighter, self.house_rules, self.max_rounds)
        ledger = new_ledger(self.seed, melee.max_rounds) if self.provable else None
        return Step(replace(melee, advice=self.advice, opener=self.opener, ledger=ledger, absent=self.absent()))


class ByFighters(Giving[Melee], frozen=True):
    @staticmethod
    def givers(state: Melee) -> list[str]:
        return [side for side in SIDES if not state.fighter(side).bot]


class Seal(GiveSeal[Melee], ByFighters, frozen=True, tag="seal"):
    pass


class Entropy(GiveEntropy[Melee], ByFighters, frozen=True, tag="entropy"):
    pass


class InTurn(Move[Melee], frozen=True):
    @classmethod
    def check(cls, melee: Melee, seat: str, move: Self | None) -> None:
        if _side(seat) != melee.to_move:
            raise NotYourSeat("not_your_move", f"It is the {melee.to_move} fighter's move: wait for it.")


class Declare(InTurn, frozen=True, tag="declare"):
    """Claim a set. The attacker's move. The claim may be a lie."""

    phases: ClassVar = ("awaiting_claim",)
    claim: Set

    def play(self, position: Position[Melee]) -> Step[Melee]:
        return Step(rules.declare(position.game.state, self.claim))


class Respond(InTurn, frozen=True, tag="respond"):
    """Accept or challenge the claim.

    The defender's move. It finishes the round, which the reply shows as `last_round`, and rolls for the next.
    """

    phases: ClassVar = ("awaiting_response",)
    response: Answer

    def play(self, position: Position[Melee]) -> Step[Melee]:
        melee, played = rules.respond(position.game.state, self.response, position.dice)
        return Step(melee, [played])


class Concede(Move[Melee], frozen=True, tag="concede"):
    """Give up. Either fighter may, at any point. It reveals nothing."""

    phases: ClassVar = ("awaiting_players", "awaiting_entropy", "awaiting_claim", "awaiting_response")

    @classmethod
    def check(cls, melee: Melee, seat: str, move: Self | None) -> None:
        _side(seat)

    def play(self, position: Position[Melee]) -> Step[Melee]:
        return Step(rules.concede(position.game.state, _side(position.seat)))


MOVES = (Entropy, Seal, Declare, Respond, Concede)


def _side(seat: str) -> Side:
    for side in SIDES:
        if seat == side:
            return side
    raise NotYourSeat("not_a_fighter", f"The {seat} does not fight: send a fighter's token.")
