"""The melee's requests."""

from typing import Annotated, Any, ClassVar, get_args

from marshmallow import ValidationError

from dicereferee.api.common import PoolSchema, Seeded, face, hand, name_field
from dicereferee.api.games.pool_routes import MOST_HIT_POINTS, provable_field, turn_seconds_field
from dicereferee.api.games.shapes import MoveSchema, NewGameSchema, game_id_field
from dicereferee.api.http.fields import Choice, Flag, Text, Whole, nested
from dicereferee.api.http.shapes import Shape, having, where
from dicereferee.games.melee.moves import Concede, Declare, Entrant, NewMelee, Respond
from dicereferee.rules.dice import Pool
from dicereferee.rules.pools.bluff import BY_THE_BOOK, Answer, Bot, CaughtLiar, HouseRules, TrueClaim
from dicereferee.rules.pools.melee import SIDES, Fighter
from dicereferee.rules.pools.sets import MOST_DICE, Set
from dicereferee.rules.value import Value

MOST_ROUNDS = 1000
MOST_ROUNDS_OF_BOTS = 100


class DiceSetSchema(Shape):
    """`count` dice showing `face`. A larger count is stronger, and then a higher face."""

    builds = Set

    count = Whole(1, MOST_DICE, required=True)
    face = face(required=True)


class HouseRulesSchema(Shape):
    builds = HouseRules

    true_claim = Choice(
        get_args(TrueClaim),
        "`best` (default): only the best set is true. `held`: so is any set the dice hold.",
    )
    caught_liar = Choice(
        get_args(CaughtLiar),
        "`real_dice` (default): a caught liar fights with the real dice. `round_ends`: there is no clash.",
    )


class NewFighterSchema(Shape):
    name = Text(required=True)
    fighting = Whole(1, MOST_DICE, "How many dice this fighter rolls; normally 4 to 6.", required=True)
    hit_points = Whole(1, MOST_HIT_POINTS, "Without them, this fighter cannot fall.")
    bot = Choice(get_args(Bot), "`shrewd` plays the solved round. `honest` never lies and never challenges.")
    invite = Flag("Get an invitation for this seat, rather than its token. Not for a bot.")

    def check(self, loaded: dict[str, Any]) -> None:
        if "bot" in loaded and loaded.get("invite"):
            raise ValidationError({"invite": ["A bot cannot be invited: leave out one of the two."]})

    def json_schema(self) -> dict[str, Any]:
        return {"if": having("bot"), "then": where(invite={"const": False})}

    def build(self, loaded: dict[str, Any]) -> Entrant:
        return Entrant(invited=loaded.pop("invite", False), fighter=Fighter(**loaded))


class NewMeleeSchema(NewGameSchema):
    builds = NewMelee

    first = nested(NewFighterSchema, "Attacks in round 1.", required=True)
    second = nested(NewFighterSchema, required=True)
    max_rounds = Whole(1, MOST_ROUNDS, "By default 100 if anyone has hit points, else 1. For two bots, at most 100.")
    house_rules = nested(HouseRulesSchema)
    advice = Flag("False turns advice off for both fighters.")
    turn_seconds = turn_seconds_field()
    provable = provable_field()

    def check(self, loaded: dict[str, Any]) -> None:
        if all(loaded[side].fighter.bot for side in SIDES) and loaded.get("max_rounds", 0) > MOST_ROUNDS_OF_BOTS:
            raise ValidationError({"max_rounds": [f"Must be at most {MOST_ROUNDS_OF_BOTS} for two bots."]})

    def json_schema(self) -> dict[str, Any]:
        return {
            "if": where(first=having("bot"), second=having("bot")),
            "then": where(max_rounds={"maximum": MOST_ROUNDS_OF_BOTS}),
        }


class SeatToReissueSchema(MoveSchema):
    seat = Choice(SIDES, required=True)

    def build(self, loaded: dict[str, Any]) -> object:
        return loaded["seat"]


class MeleeMoveSchema(MoveSchema):
    builds: ClassVar[type[Value]] = Concede

    melee_id = game_id_field("m")


class ClaimMoveSchema(MeleeMoveSchema):
    builds = Declare

    claim = nested(DiceSetSchema, "True or not. Its count is at most the attacker's fighting number.", required=True)


class ResponseMoveSchema(MeleeMoveSchema):
    builds = Respond

    response = Choice(get_args(Answer), required=True)


class HandSchema(Shape):
    builds = Pool

    faces = hand(required=True)
    name = name_field()


class RoundToResolve(Seeded, frozen=True):
    attacker: Annotated[Pool, nested(HandSchema, "The dice that the attacker rolled in secret.")]
    claim: Annotated[Set, nested(DiceSetSchema)]
    response: Annotated[Answer, Choice(get_args(Answer))]
    defender: Annotated[Pool, nested(PoolSchema)]
    house_rules: Annotated[HouseRules, nested(HouseRulesSchema)] = BY_THE_BOOK
