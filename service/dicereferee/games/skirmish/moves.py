"""Starting a skirmish, and its moves."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.game import Step
from dicereferee.engine.moves import Move, Position
from dicereferee.engine.seats import GM, check_gm
from dicereferee.games.entropy import GiveEntropy, GiveSeal, Giving, ledger_of, new_ledger
from dicereferee.games.players import SetupWithPlayers, check_is_no_spectator, seat_of
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import BY_THE_BOOK, Answer, HouseRules
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.pools.skirmish import roster, turns
from dicereferee.rules.pools.skirmish.roster import Recruit
from dicereferee.rules.pools.skirmish.state import MOST_TURNS, Fighter, Skirmish
from dicereferee.rules.value import Refusal


class NewSkirmish(SetupWithPlayers[Skirmish], frozen=True):
    fighters: tuple[Recruit, ...]
    house_rules: HouseRules = BY_THE_BOOK
    advice: bool = True
    provable: bool = False

    def players(self) -> list[str]:
        return [recruit.fighter.player for recruit in self.fighters if recruit.fighter.player]

    def opening(self, dice: Dice) -> Step[Skirmish]:
        skirmish = Skirmish({}, self.house_rules, advice=self.advice, absent=self.absent())
        skirmish.lineup = tuple(roster.enrol(skirmish, self.fighters))
        if len(skirmish.sides_standing()) < 2:
            raise Refusal("one_side", "A skirmish needs two sides or more: give some fighter another side.")
        if self.provable:
            skirmish.ledger = new_ledger(self.seed, MOST_TURNS)
        else:
            turns.begin_round(skirmish)
        return Step(skirmish, skirmish.latest)


def seat_playing(fighter: Fighter) -> str | None:
    """None for a bot."""
    return None if fighter.bot else seat_of(fighter.player) if fighter.player else GM


def seat_shown_the_hand(skirmish: Skirmish) -> str | None:
    return seat_playing(skirmish.parties()[0]) if skirmish.target and not skirmish.hand_kept_back else None


def working_copy(skirmish: Skirmish) -> Skirmish:
    return replace(skirmish, fighters=dict(skirmish.fighters), latest=[], untold=0)


class SkirmishMove(Move[Skirmish], frozen=True):
    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        raise NotImplementedError

    def play(self, position: Position[Skirmish]) -> Step[Skirmish]:
        skirmish = working_copy(position.game.state)
        self.apply(skirmish, position.dice)
        return Step(skirmish, skirmish.latest)


class ByPlayers(Giving[Skirmish], frozen=True):
    @staticmethod
    def givers(state: Skirmish) -> list[str]:
        return [seat_of(player) for player in state.players()]

    def play(self, position: Position[Skirmish]) -> Step[Skirmish]:
        return Step(working_copy(super().play(position).state))


class Seal(GiveSeal[Skirmish], ByPlayers, frozen=True, tag="seal"):
    pass


class Entropy(GiveEntropy[Skirmish], ByPlayers, frozen=True, tag="entropy"):
    pass


class InTurn(SkirmishMove, frozen=True):
    phases: ClassVar = ("awaiting_action",)

    @classmethod
    def check(cls, skirmish: Skirmish, seat: str, move: Self | None) -> None:
        check_is_no_spectator(seat)
        if skirmish.to_move is None or seat_playing(skirmish.to_move) != seat:
            raise NotYourSeat("not_your_move", f"It is {skirmish.to_move}'s move, and you do not play them: wait.")


class Attack(InTurn, frozen=True, tag="attack"):
    """Attack with a blade. It rolls the hidden dice, which the reply shows as `your_faces`. A claim comes next."""

    target: str

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.attack(skirmish, self.target, dice)


class Shoot(InTurn, frozen=True, tag="shoot"):
    """Shoot. The most damaging face is picked, and the turn ends."""

    target: str

    @classmethod
    def check(cls, skirmish: Skirmish, seat: str, move: Self | None) -> None:
        super().check(skirmish, seat, move)
        turns.check_can_shoot(skirmish.fighters[skirmish.turn or ""])

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.shoot(skirmish, self.target, dice)


class Pass(InTurn, frozen=True, tag="pass"):
    """Let the turn go by."""

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.pass_turn(skirmish)


class Declare(InTurn, frozen=True, tag="declare"):
    """Claim a set. The attacker's move. The claim may be a lie."""

    phases: ClassVar = ("awaiting_claim",)
    claim: Set

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.declare(skirmish, self.claim)


class Respond(InTurn, frozen=True, tag="respond"):
    """Accept or challenge the claim. The target's move. It ends the attacker's turn, and costs the target none."""

    phases: ClassVar = ("awaiting_response",)
    response: Answer

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.respond(skirmish, self.response, dice)


class GmMove(SkirmishMove, frozen=True):
    phases: ClassVar[tuple[str, ...]] = ("awaiting_entropy", "awaiting_action", "awaiting_claim", "awaiting_response")

    @classmethod
    def check(cls, skirmish: Skirmish, seat: str, move: Self | None) -> None:
        check_gm(seat, "make this move")


class Start(GmMove, frozen=True, tag="start"):
    """Stop waiting for the players who are late. For the gm. Everyone counts as present, so the clock runs. In a
    provable skirmish it fixes the seals that there are, and the game begins once their strings have come. Sent again
    before then, it begins the game without those strings, and the dice cannot be proved.
    """

    @classmethod
    def check(cls, skirmish: Skirmish, seat: str, move: Self | None) -> None:
        if skirmish.phase != "awaiting_entropy" and not skirmish.absent:
            raise Refusal("wrong_phase", "The skirmish has begun, and is waiting for nobody to show up.")
        super().check(skirmish, seat, move)

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        skirmish.absent = ()
        if skirmish.phase == "awaiting_entropy":
            skirmish.ledger = ledger_of(skirmish).hurried()


class Add(GmMove, frozen=True, tag="add"):
    """Bring in latecomers. For the gm. They act from the next round."""

    fighters: tuple[Recruit, ...]

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        roster.add(skirmish, self.fighters)


class Leave(GmMove, frozen=True, tag="leave"):
    """Take a fighter out. For the gm. An exchange that they are in is void, and its dice are never shown."""

    fighter: str

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        roster.leave(skirmish, self.fighter)


class Correct(roster.Correct, GmMove, frozen=True, tag="correct"):
    """Heal a fighter, change their numbers, hand them over, or change the order. For the gm. In mid-exchange, the two
    parties can be handed only to `shrewd`.
    """

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        roster.correct(skirmish, self)


class End(GmMove, frozen=True, tag="end"):
    """End the skirmish, with no winner. For the gm."""

    def apply(self, skirmish: Skirmish, dice: Dice) -> None:
        turns.end(skirmish, "gm", "The GM ends the skirmish.")


MOVES = (Entropy, Seal, Attack, Shoot, Pass, Declare, Respond, Start, Add, Leave, Correct, End)
