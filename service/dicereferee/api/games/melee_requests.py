"""The melee's requests."""

from typing import Any, get_args

from marshmallow import ValidationError

from dicereferee.api.common import NAME_FIELD, PoolSchema, Seeded, SeededSchema, face, hand
from dicereferee.api.games.pool_routes import MOST_HIT_POINTS, PROVABLE_FIELD, TURN_SECONDS_FIELD
from dicereferee.api.games.shapes import OWN_TOKENS, TOKEN_HASH, MoveSchema, NewGameSchema, game_id_field, hash_field
from dicereferee.api.http.fields import Choice, Flag, Text, WholeNumber, nested
from dicereferee.api.http.shapes import Shape, T, Texts, having, where
from dicereferee.engine.seating import Reseating
from dicereferee.games.melee.moves import Concede, Declare, Entrant, NewMelee, Respond
from dicereferee.rules.dice import Pool
from dicereferee.rules.pools.bluff import BY_THE_BOOK, Answer, Bot, CaughtLiar, HouseRules, TrueClaim
from dicereferee.rules.pools.melee import SIDES, Fighter
from dicereferee.rules.pools.sets import MOST_DICE, Set

MOST_ROUNDS = 1000
MOST_ROUNDS_OF_BOTS = 100


class DiceSetSchema(Shape[Set]):
    """`count` dice showing `face`. A larger count is stronger, and then a higher face."""

    count = WholeNumber(1, MOST_DICE, required=True)
    face = face(required=True)


class HouseRulesSchema(Shape[HouseRules]):
    true_claim = Choice(
        get_args(TrueClaim),
        "`best` (default): only the best set is true. `held`: so is any set the dice hold.",
    )
    caught_liar = Choice(
        get_args(CaughtLiar),
        "`real_dice` (default): a caught liar fights with the real dice. `round_ends`: there is no clash.",
    )


class NewFighterSchema(Shape[Entrant]):
    name = Text(required=True)
    fighting = WholeNumber(1, MOST_DICE, "How many dice this fighter rolls; normally 4 to 6.", required=True)
    hit_points = WholeNumber(1, MOST_HIT_POINTS, "Without them, this fighter cannot fall.")
    bot = Choice(get_args(Bot), "`shrewd` plays the solved round. `honest` never lies and never challenges.")
    invite = Flag("Get an invitation for this seat, rather than its token. Not for a bot.")

    def check(self, loaded: dict[str, Any]) -> None:
        if "bot" in loaded and loaded.get("invite"):
            raise ValidationError({"invite": ["A bot cannot be invited: leave out one of the two."]})

    def json_schema(self) -> dict[str, Any]:
        return {"if": having("bot"), "then": where(invite={"const": False})}

    def build(self, loaded: dict[str, Any]) -> Entrant:
        return Entrant(invited=loaded.pop("invite", False), fighter=Fighter(**loaded))


class MeleeTokenHashesSchema(Texts):
    __doc__ = OWN_TOKENS

    first = hash_field("Not for a bot, and not with `invite`.")
    second = hash_field("The same.")
    gm = hash_field("The gm's.")


class NewMeleeSchema(NewGameSchema[NewMelee]):
    first = nested(NewFighterSchema, "Attacks in round 1.", required=True)
    second = nested(NewFighterSchema, required=True)
    max_rounds = WholeNumber(
        1, MOST_ROUNDS, "By default 100 if anyone has hit points, else 1. For two bots, at most 100."
    )
    house_rules = nested(HouseRulesSchema)
    advice = Flag("False turns advice off for both fighters.")
    turn_seconds = TURN_SECONDS_FIELD
    provable = PROVABLE_FIELD
    token_hashes = nested(MeleeTokenHashesSchema)

    def check(self, loaded: dict[str, Any]) -> None:
        if all(loaded[side].fighter.bot for side in SIDES) and loaded.get("max_rounds", 0) > MOST_ROUNDS_OF_BOTS:
            raise ValidationError({"max_rounds": [f"Must be at most {MOST_ROUNDS_OF_BOTS} for two bots."]})

    def json_schema(self) -> dict[str, Any]:
        return {
            "if": where(first=having("bot"), second=having("bot")),
            "then": where(max_rounds={"maximum": MOST_ROUNDS_OF_BOTS}),
        }


class SeatToReissueSchema(MoveSchema[Reseating]):
    seat = Choice(SIDES, required=True)
    token_hash = TOKEN_HASH

    def build(self, loaded: dict[str, Any]) -> Reseating:
        return Reseating(loaded.pop("seat"), **loaded)


class InMelee(MoveSchema[T]):
    of_the_call = ("version", "melee_id")

    melee_id = game_id_field("m")


class MeleeMoveSchema(InMelee[Concede]):
    pass


class ClaimMoveSchema(InMelee[Declare]):
    claim = nested(DiceSetSchema, "True or not. Its count is at most the attacker's fighting number.", required=True)


class ResponseMoveSchema(InMelee[Respond]):
    response = Choice(get_args(Answer), required=True)


class HandSchema(Shape[Pool]):
    faces = hand(required=True)
    name = NAME_FIELD


class RoundToResolve(Seeded, frozen=True):
    attacker: Pool
    claim: Set
    response: Answer
    defender: Pool
    house_rules: HouseRules = BY_THE_BOOK


class RoundToResolveSchema(SeededSchema[RoundToResolve]):
    attacker = nested(HandSchema, "The dice that the attacker rolled in secret.", required=True)
    claim = nested(DiceSetSchema, required=True)
    response = Choice(get_args(Answer), required=True)
    defender = nested(PoolSchema, required=True)
    house_rules = nested(HouseRulesSchema)
