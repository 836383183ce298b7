"""The routes that melees and skirmishes share: advice, rematches and provable dice."""

from dicereferee.api.games.lifecycle import GameResource
from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.games.shapes import MoveSchema
from dicereferee.api.http.fields import Flag, Text, Whole
from dicereferee.api.http.replies import Encoded
from dicereferee.games.pool_games import P, PoolKind
from dicereferee.odds.advice import Advice
from dicereferee.rules.proof import ENTROPY_PATTERN, Proof

MOST_HIT_POINTS = 1000
MOST_TURN_SECONDS = 7 * 24 * 60 * 60


def turn_seconds_field() -> Whole:
    return Whole(1, MOST_TURN_SECONDS, "After this long, `shrewd` makes the move for whoever is late.")


def provable_field() -> Flag:
    return Flag("Each player gives entropy before anything is rolled, and can then check the dice. Not with `seed`.")


class EntropyMoveSchema(MoveSchema):
    entropy = Text(
        "Random characters of your own, chosen after you have read `proof_root`. Keep both.",
        most=64,
        pattern=ENTROPY_PATTERN,
        expected="Must be printable ASCII with no spaces.",
        required=True,
    )


class RematchRequestSchema(MoveSchema):
    pass


def add_pool_routes(routes: GameResource[P, View], kind: PoolKind[P], advice_name: str) -> None:
    noun, view = kind.noun, Encoded[routes.view]  # type: ignore[name-defined]

    @routes.get(f"{routes.one}/advice", name=advice_name, access="token", errors=(403, 409))
    def advise(call: SeatCall[P, View]) -> Advice:
        """Ask what the solved round would do.

        For the seat whose move it is. It is worked out from that seat's view alone.
        """
        return kind.advise(*call.look())

    @routes.move(f"{routes.one}/rematch", name=f"rematch_{noun}", body=RematchRequestSchema, reply=view, example={})
    def rematch(_: object, call: SeatCall[P, View]) -> Encoded[View]:
        """Play again, with the same tokens.

        Any seat but the spectator may ask, once the game is over. All who ask get a view of the same new game,
        and the old game's view gains `rematch_id`.
        """
        return Encoded(call.referee.rematch(call.game_id, call.request.token, call.version, call.attempt))

    example = {"entropy": "7c1e5a90d3b84f26"}

    @routes.move(
        f"{routes.one}/entropy", name=f"give_{noun}_entropy", body=EntropyMoveSchema, reply=view, example=example
    )
    def give_entropy(given: dict[str, str], call: SeatCall[P, View]) -> Encoded[View]:
        """Give your share of a provable game's randomness.

        Each player does so once, and then the first dice are rolled. Leave `version` out, since the others are
        giving theirs at the same time.
        """
        return call.play(kind.give_entropy(given["entropy"]))

    @routes.get(f"{routes.one}/proof", name=f"get_{noun}_proof", access="token", errors=(409,))
    def prove(call: SeatCall[P, View]) -> Proof:
        """Fetch what shows that the dice were fair.

        Check it with `dicereferee verify`. A roll that nobody challenged is opened only to the token that saw it.
        """
        return kind.proof(*call.look())
