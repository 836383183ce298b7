"""The melee's requests and replies."""

from typing import Any, get_args

from marshmallow import ValidationError

from dicereferee.api.common import PoolSchema, Seeded, SeededReply, chat_line, face, hand
from dicereferee.api.fields import Choice, Count, Flag, Many, Real, Text, Whole, Words
from dicereferee.api.games import GameView, Move, NewGame, invite_field
from dicereferee.api.ids import game_id_field
from dicereferee.api.shapes import Reply, Shape, having, nested, where
from dicereferee.rules.bluff import Answer, CaughtLiar, HouseRules, TimedMove, TrueClaim
from dicereferee.rules.melee import SIDES, Bot, Ending, Phase
from dicereferee.rules.sets import MOST_DICE, Set

MOST_ROUNDS = 1000
MOST_ROUNDS_OF_BOTS = 100
MOST_HIT_POINTS = 1000
MOST_TURN_SECONDS = 7 * 24 * 60 * 60


class DiceSetSchema(Shape):
    """`count` dice showing `face`. A larger count is stronger, and then a higher face."""

    builds = Set

    count = Whole(1, MOST_DICE, required=True)
    face = face(required=True)


class HouseRuleFields(Shape):
    true_claim = Choice(
        get_args(TrueClaim),
        "`best` (default): only the best set is true. `held`: so is any set the dice hold.",
    )
    caught_liar = Choice(
        get_args(CaughtLiar),
        "`real_dice` (default): a caught liar fights with the real dice. `round_ends`: there is no clash.",
    )


class HouseRulesSchema(HouseRuleFields):
    builds = HouseRules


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


class NewMeleeSchema(NewGame):
    first = nested(NewFighterSchema, "Attacks in round 1.", required=True)
    second = nested(NewFighterSchema, required=True)
    max_rounds = Whole(1, MOST_ROUNDS, "By default 100 if anyone has hit points, else 1. For two bots, at most 100.")
    house_rules = nested(HouseRulesSchema)
    advice = Flag("False turns advice off for both fighters.")
    turn_seconds = Whole(1, MOST_TURN_SECONDS, "After this long, `shrewd` makes the move for whoever is late.")

    def check(self, loaded: dict[str, Any]) -> None:
        if all("bot" in loaded[side] for side in SIDES) and loaded.get("max_rounds", 0) > MOST_ROUNDS_OF_BOTS:
            raise ValidationError({"max_rounds": [f"Must be at most {MOST_ROUNDS_OF_BOTS} for two bots."]})

    def json_schema(self) -> dict[str, Any]:
        return {
            "if": where(first=having("bot"), second=having("bot")),
            "then": where(max_rounds={"maximum": MOST_ROUNDS_OF_BOTS}),
        }


class MeleeInvitationSchema(Shape):
    melee_id = game_id_field("m")
    invite = invite_field()


class SeatToReissueSchema(Move):
    seat = Choice(SIDES, required=True)


class MeleeMoveSchema(Move):
    melee_id = game_id_field("m")


class ClaimMoveSchema(MeleeMoveSchema):
    claim = nested(DiceSetSchema, "True or not. Its count is at most the attacker's fighting number.", required=True)


class ResponseMoveSchema(MeleeMoveSchema):
    response = Choice(get_args(Answer), required=True)


class HandSchema(Shape):
    faces = hand(required=True)


class RoundToResolveSchema(Seeded):
    attacker = nested(HandSchema, "The dice that the attacker rolled in secret.", required=True)
    claim = nested(DiceSetSchema, required=True)
    response = Choice(get_args(Answer), required=True)
    defender = nested(PoolSchema, required=True)
    house_rules = nested(HouseRulesSchema)


class HitsSchema(Reply):
    """Hits taken this round, a challenge's included."""

    attacker = Count(required=True)
    defender = Count(required=True)


class HitsBySeatSchema(Reply):
    first = Count(required=True)
    second = Count(required=True)


class RoundFields(Reply):
    claim = nested(DiceSetSchema, required=True)
    response = Choice(get_args(Answer), required=True)
    lied = Flag("Only after a challenge.")
    attacker_faces = hand("Only after a challenge.")
    attacker_set = nested(DiceSetSchema, "After an accept, the claim.", required=True)
    defender_faces = hand("Absent if the round ended before the defender rolled.")
    defender_set = nested(DiceSetSchema)
    hits = nested(HitsSchema, required=True)


class ResolvedRoundSchema(RoundFields, SeededReply):
    pass


class RoundSchema(RoundFields):
    """A finished round, the same for every seat."""

    round = Count(required=True)
    attacker = Choice(SIDES, required=True)
    hits_by_seat = nested(HitsBySeatSchema, required=True)
    missed_moves = Many(Choice(get_args(TimedMove)), "Moves that `shrewd` made for a player who was late.")
    text = chat_line()


class RoundsSchema(Reply):
    rounds = Many(nested(RoundSchema), required=True)


class FighterSchema(Reply):
    name = Words(required=True)
    fighting = Count(required=True)
    hit_points = Count()
    hits_taken = Count(required=True)
    bot = Choice(get_args(Bot))
    invited = Flag("True while the seat waits for someone to join.")
    reissues = Count("How often the gm has replaced this seat's token or invitation.")


class MeleeViewSchema(GameView):
    """A melee as one seat may see it."""

    melee_id = game_id_field("m")
    phase = Choice(get_args(Phase), required=True)
    round = Count(required=True)
    max_rounds = Count(required=True)
    house_rules = nested(HouseRulesSchema, required=True)
    advice = Flag("Whether the fighters may ask for advice.", required=True)
    attacker = Choice(SIDES, required=True)
    to_move = Choice(SIDES)
    you = Choice((*SIDES, "spectator", "gm"), required=True)
    allowed_moves = Many(Choice(("declare", "respond", "concede")), "What you may do now.", required=True)
    first = nested(FighterSchema, required=True)
    second = nested(FighterSchema, required=True)
    your_faces = hand("Shown to the round's attacker alone, not even to the gm.")
    your_best_set = nested(DiceSetSchema)
    claim = nested(DiceSetSchema)
    missed_moves = Many(Choice(get_args(TimedMove)), "As in a round, for the one under way.")
    turn_seconds = Count()
    deadline = Words("For the next move. The clock stands still while a seat is empty.", format="date-time")
    last_round = nested(RoundSchema)
    ended_by = Choice(get_args(Ending))
    winner = Choice(SIDES)


class MeleeTokensSchema(Reply):
    """Given once, and stored only as hashes."""

    first = Words()
    second = Words()
    spectator = Words(required=True)
    gm = Words(required=True)


class MeleeInvitesSchema(Reply):
    """Each works once, at POST /melee/join."""

    first = Words()
    second = Words()


class CreatedMeleeSchema(Reply):
    melee = nested(MeleeViewSchema, "The gm's view.", required=True)
    tokens = nested(MeleeTokensSchema, required=True)
    invites = nested(MeleeInvitesSchema)


class JoinedMeleeSchema(Reply):
    token = Words(required=True)
    melee = nested(MeleeViewSchema, required=True)


class ReissuedMeleeSeatSchema(Reply):
    invite = Words(required=True)
    melee = nested(MeleeViewSchema, required=True)


class ClaimAdviceSchema(Reply):
    claim = nested(DiceSetSchema, required=True)
    frequency = Real("How often to make it with these dice.", required=True)
    expected_net_hits = Real("Its worth against a shrewd defender.", required=True)
    lie = Flag(required=True)


class AdviceSchema(Reply):
    """The first two fields are for the attacker, and the rest for the defender. Never post it in public."""

    claims = Many(nested(ClaimAdviceSchema), "At most five, the commonest first.")
    other_claims_frequency = Real("How often `shrewd` makes one of its rarer claims instead.")
    lie_probability = Real("If a shrewd attacker made this claim.")
    challenge_frequency = Real()
    unusual_claim = Flag("`shrewd` never makes this claim, so `lie_probability` is the dice's plain odds against it.")
