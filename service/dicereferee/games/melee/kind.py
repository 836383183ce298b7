"""What a melee does by itself: the moves of bots, and of the clock."""

from importlib.resources import files

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.moves import Position
from dicereferee.engine.packing import Packer
from dicereferee.games.bluffing import Decision
from dicereferee.games.entropy import ledger_of
from dicereferee.games.melee.moves import Declare, Entrant, Entropy, InTurn, NewMelee, Respond, Seal
from dicereferee.games.melee.view import view
from dicereferee.games.pool_games import PoolKind
from dicereferee.odds.equilibrium import Matchup
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools import melee as rules
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.melee import Melee, Phase, TimedMove, opponent
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.value import Refusal

_DUE: dict[Phase, str] = {
    "awaiting_players": "Nothing is rolled until each player has joined, or has read the melee with their own token.",
    "awaiting_entropy": "Nothing is rolled until each player has sent /melee/{melee_id}/seal, and then /entropy.",
    "awaiting_claim": "The attacker has yet to claim: POST /melee/declare comes next.",
    "awaiting_response": "A claim has been made: POST /melee/respond comes next.",
    "finished": "The melee is over: no move is left to make.",
}


class Melees(PoolKind[Melee]):
    noun = "melee"
    prefix = "m"
    stored_as = Game[Melee]
    packer = Packer((files(__package__) / "phrasebook.txt").read_bytes())
    give_seal, give_entropy = Seal, Entropy
    gm_may_start = False
    view = staticmethod(view)

    def wrong_phase(self, state: Melee) -> str:
        return _DUE[state.phase]

    def check_invitation(self, game: Game[Melee], seat: str) -> None:
        super().check_invitation(game, seat)
        if (game.state.first if seat == "first" else game.state.second).bot:
            raise Refusal("seat_is_a_bot", f"The {seat} fighter is a bot, and has no token to replace.")
        # Or a host could take the guest's seat, look, and pass the seat on only with good dice.
        if game.state.round == 1 and game.state.hidden_faces and not game.seats[seat].is_open:
            detail = "No seat is replaced in the first round of a duel: wait for the second, or start another duel."
            raise Refusal("first_round", detail)

    def rematch(self, state: Melee, waits_for_all: bool) -> NewMelee:
        # To wait for a player is to treat them as invited. They keep their tokens even so.
        first, second = (Entrant(replace(one, hits_taken=0), waits_for_all) for one in (state.first, state.second))
        provable, opener = state.ledger is not None, opponent(state.opener)
        return NewMelee(first, second, state.house_rules, state.max_rounds, state.advice, provable, opener)

    def begin(self, step: Step[Melee], dice: Dice) -> Step[Melee]:
        return Step(rules.roll_first(step.state, dice))

    def play_bots(self, game: Game[Melee], step: Step[Melee], dice: Dice) -> Step[Melee]:
        melee, rounds = step.state, list(step.log)
        while melee.to_move and (bot := melee.fighter(melee.to_move).bot):
            step = self._bot_move(replace(game, state=melee), bot, dice)
            melee, rounds = step.state, [*rounds, *step.log]
        return Step(melee, rounds)

    def missed_move(self, game: Game[Melee], dice: Dice) -> Step[Melee]:
        melee = game.state
        if melee.phase == "awaiting_entropy":
            return Step(replace(melee, ledger=ledger_of(melee).hurried()))
        missed: TimedMove = "respond" if melee.claim else "declare"
        marked = replace(game, state=replace(melee, missed_moves=(*melee.missed_moves, missed)))
        # Any fixed default would give the dice away, or be free to exploit.
        return self._bot_move(marked, "shrewd", dice)

    def hidden_roll(self, state: Melee) -> tuple[int, str] | None:
        return (2 * (state.round - 1), state.attacker) if state.hidden_faces and not state.reseated else None

    def keep_hand_back(self, game: Game[Melee], dice: Dice) -> Step[Melee]:
        if game.state.claim:
            return Step(replace(game.state, reseated="after_claim"))
        return Step(replace(self._bot_move(game, "shrewd", dice).state, reseated="before_claim"))

    def decision(self, game: Game[Melee], seat: str) -> Decision:
        InTurn.check(game.state, seat, None)
        seen = view(game, seat)
        attacker, defender = seen.fighter(seen.attacker), seen.fighter(opponent(seen.attacker))
        matchup = Matchup(attacker.fighting, defender.fighting, seen.house_rules)
        return Decision(matchup, seen.claim or seen.your_faces or ())

    def _bot_move(self, game: Game[Melee], bot: Bot, dice: Dice) -> Step[Melee]:
        seat = game.state.to_move or ""
        choice = self.decision(game, seat).made_by(bot, dice.stream(f"round/{game.state.round}"))
        return (Declare(choice) if isinstance(choice, Set) else Respond(choice)).play(Position(game, seat, dice))


MELEES = Melees()
