"""The one game that follows a melee or a skirmish, with the same seats."""

from msgspec.structs import replace

from dicereferee.engine.archive import Draft, Loaded
from dicereferee.engine.creation import first_draft
from dicereferee.engine.errors import NoSuchGame, NotYourSeat
from dicereferee.engine.game import Game, Step
from dicereferee.engine.receipts import Attempt
from dicereferee.engine.referee import Referee, check_version
from dicereferee.engine.seats import GM, SPECTATOR, derive
from dicereferee.games.entropy import P
from dicereferee.games.players import check_is_no_spectator
from dicereferee.games.pool_games import PoolKind
from dicereferee.rules.value import Refusal, Value


class RematchRequest(Value, frozen=True):
    wait_for_all: bool | None = None


def rematch(
    kind: PoolKind[P],
    referee: Referee[P],
    game_id: str,
    token: str,
    version: int | None,
    attempt: Attempt,
    asked: RematchRequest,
) -> bytes:
    """The asker's view of the rematch, which is made if they are the first to ask."""

    def change(loaded: Loaded[P], seat: str) -> Draft[P]:
        game = loaded.snapshot.game
        # Somebody else's asking first is no reason to refuse.
        check_version(game, None if game.rematch_id else version)
        if not game.is_over:
            raise Refusal("wrong_phase", f"A rematch comes once the {kind.noun} is over.")
        check_is_no_spectator(seat)
        waits_for_all = _waits_for_all(kind, game, seat, asked.wait_for_all)
        rematch_id = game.rematch_id or _make(kind, referee, game, waits_for_all)
        try:
            reply = referee.look(rematch_id, token)[0].view(seat)
        except NoSuchGame:
            # Or a gm could delete rematches until one had good dice.
            detail = f"This {kind.noun}'s one rematch has been deleted or has expired: start another {kind.noun}."
            raise Refusal("rematch_gone", detail) from None
        if game.rematch_id:
            return Draft(loaded.stored, game, Step(game.state), capped=False, reply=reply)
        marked = referee.draft(loaded.stored, replace(game, rematch_id=rematch_id), Step(game.state))
        return replace(marked, capped=False, reply=reply)

    return referee.change(game_id, token, attempt, change)[0]


def _waits_for_all(kind: PoolKind[P], game: Game[P], asker: str, wanted: bool | None) -> bool:
    if all(seat.is_known_to_the_creator for name, seat in game.seats.items() if name not in (GM, SPECTATOR)):
        return bool(wanted)
    if wanted is False and not (asker == GM and kind.gm_may_start):
        detail = "The other players may not have heard of this rematch, so it waits for them: leave out `wait_for_all`."
        raise NotYourSeat("must_wait_for_all", detail)
    return wanted is not False


def _make(kind: PoolKind[P], referee: Referee[P], game: Game[P], waits_for_all: bool) -> str:
    """Its id follows from the old game, so two who ask at once, or a retry after a crash, make one game.

    If a seat is replaced before the old game names it, the id is another, and nobody ever learns this one.
    """
    seed = game.seed and derive("rematch", game.seed)
    setup = kind.rematch(game.state, waits_for_all)
    setup = replace(setup, seed=seed, metadata=game.metadata, turn_seconds=game.turn_seconds)
    digits = derive("rematch", game.id, game.salt, str(game.version))
    draft = first_draft(referee, digits, game.seats, setup, setup.opening(kind.dice(seed)))
    referee.archive.write(draft)
    return draft.game.id
