"""The routes that melees and skirmishes share: advice, rematches and provable dice."""

from dicereferee.api.games.lifecycle import GameResource
from dicereferee.api.games.seat_call import SeatCall, View
from dicereferee.api.games.shapes import MoveSchema, hash_field
from dicereferee.api.http.fields import Flag, Text, WholeNumber
from dicereferee.api.http.replies import Encoded
from dicereferee.games import rematches
from dicereferee.games.entropy import P
from dicereferee.games.pool_games import PoolKind
from dicereferee.games.rematches import RematchRequest
from dicereferee.odds.advice import Advice
from dicereferee.rules.proof import ENTROPY_PATTERN, Proof, digest

_EXAMPLE_ENTROPY = "7c1e5a90d3b84f26a05b9e3d18c7f642"
MOST_HIT_POINTS = 1000
MOST_TURN_SECONDS = 7 * 24 * 60 * 60
TURN_SECONDS_FIELD = WholeNumber(1, MOST_TURN_SECONDS, "After this long, `shrewd` makes the move for whoever is late.")
PROVABLE_FIELD = Flag(
    "Each player gives entropy before anything is rolled, and can then check the dice. Not with `seed`."
)


class SealMoveSchema(MoveSchema[str]):
    seal = hash_field("The SHA-256 of your entropy, which is 128 random bits or more and new for this game.", True)


class EntropyMoveSchema(MoveSchema[str]):
    entropy = Text(
        "The string that you sealed. Keep it, with `proof_root` and `proof_seals` as they are before you send it.",
        most=64,
        pattern=ENTROPY_PATTERN,
        expected="Must be printable ASCII with no spaces.",
        required=True,
    )


class RematchRequestSchema(MoveSchema[RematchRequest]):
    wait_for_all = Flag(
        "No clock runs in the rematch, and a melee rolls nothing, until every player has shown up in it. It is true by "
        "default, unless the game's creator was given every player's token. Otherwise only a skirmish's gm may send "
        "false. The request that makes the rematch decides."
    )


def add_pool_routes(routes: GameResource[P, View], kind: PoolKind[P], advice_name: str) -> None:
    noun, view = kind.noun, routes.reply

    @routes.get(f"{routes.one}/advice", name=advice_name, access="token", errors=(403, 409))
    def advise(call: SeatCall[P, View]) -> Advice:
        """Ask what the solved round would do.

        For the seat whose move it is. It is worked out from that seat's view alone.
        """
        return kind.advise(*call.look())

    @routes.move(f"{routes.one}/rematch", name=f"rematch_{noun}", body=RematchRequestSchema, reply=view, example={})
    def rematch(asked: RematchRequest, call: SeatCall[P, View]) -> Encoded[View]:
        """Play again, with the same tokens.

        Any seat but the spectator may ask, once the game is over. All who ask get a view of the same new game,
        and the old game's view gains `rematch_id`. A game has one rematch, which is not made again if it is deleted.
        """
        token = call.request.token
        return Encoded(rematches.rematch(kind, call.referee, call.game_id, token, call.version, call.attempt, asked))

    example = {"seal": digest(_EXAMPLE_ENTROPY)}

    @routes.move(f"{routes.one}/seal", name=f"seal_{noun}_entropy", body=SealMoveSchema, reply=view, example=example)
    def give_seal(seal: str, call: SeatCall[P, View]) -> Encoded[View]:
        """Commit to your share of a provable game's randomness.

        Once every player has, each view lists `proof_seals`, and the entropy itself comes next. Leave `version` out,
        since the others are sealing at the same time.
        """
        return call.play(kind.give_seal(seal))

    example = {"entropy": _EXAMPLE_ENTROPY}

    @routes.move(
        f"{routes.one}/entropy", name=f"give_{noun}_entropy", body=EntropyMoveSchema, reply=view, example=example
    )
    def give_entropy(entropy: str, call: SeatCall[P, View]) -> Encoded[View]:
        """Give your share of a provable game's randomness.

        Each player does so once, after their seal, and then the first dice are rolled. Leave `version` out, as for
        the seal.
        """
        return call.play(kind.give_entropy(entropy))

    @routes.get(f"{routes.one}/proof", name=f"get_{noun}_proof", access="token", errors=(409,))
    def prove(call: SeatCall[P, View]) -> Proof:
        """Fetch what shows that the dice were fair.

        Check it with `dicereferee verify`. A roll that nobody challenged is opened only to the token that saw it.
        """
        return kind.proof(*call.look())
