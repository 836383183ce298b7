"""The melee's requests and replies."""

from typing import get_args

from dicereferee.api.common import PoolSchema, Seeded, SeededReply, chat_line, face, hand
from dicereferee.api.fields import Choice, Count, Flag, Many, Text, Whole, Words
from dicereferee.api.games import GameView, Move, NewGame
from dicereferee.api.ids import game_id_field
from dicereferee.api.shapes import Reply, Shape, nested
from dicereferee.rules.bluff import Answer, CaughtLiar, HouseRules, TrueClaim
from dicereferee.rules.melee import SIDES, Ending, Phase
from dicereferee.rules.sets import MOST_DICE, Set

MOST_ROUNDS = 1000
MOST_HIT_POINTS = 1000


class SetSchema(Shape):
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


class NewMeleeSchema(NewGame):
    first = nested(NewFighterSchema, "Attacks in round 1.", required=True)
    second = nested(NewFighterSchema, required=True)
    max_rounds = Whole(1, MOST_ROUNDS, "By default 100 if anyone has hit points, else 1.")
    house_rules = nested(HouseRulesSchema)


class MeleeMoveSchema(Move):
    melee_id = game_id_field("m")


class ClaimMoveSchema(MeleeMoveSchema):
    claim = nested(SetSchema, "True or not. Its count is at most the attacker's fighting number.", required=True)


class ResponseMoveSchema(MeleeMoveSchema):
    response = Choice(get_args(Answer), required=True)


class HandSchema(Shape):
    faces = hand(required=True)


class RoundToResolveSchema(Seeded):
    attacker = nested(HandSchema, "The dice that the attacker rolled in secret.", required=True)
    claim = nested(SetSchema, required=True)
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
    claim = nested(SetSchema, required=True)
    response = Choice(get_args(Answer), required=True)
    lied = Flag("Only after a challenge.")
    attacker_faces = hand("Only after a challenge.")
    attacker_set = nested(SetSchema, "After an accept, the claim.", required=True)
    defender_faces = hand("Absent if the round ended before the defender rolled.")
    defender_set = nested(SetSchema)
    hits = nested(HitsSchema, required=True)


class ResolvedRoundSchema(RoundFields, SeededReply):
    pass


class RoundSchema(RoundFields):
    """A finished round, the same for every seat."""

    round = Count(required=True)
    attacker = Choice(SIDES, required=True)
    hits_by_seat = nested(HitsBySeatSchema, required=True)
    text = chat_line()


class RoundsSchema(Reply):
    rounds = Many(nested(RoundSchema), required=True)


class FighterSchema(Reply):
    name = Words(required=True)
    fighting = Count(required=True)
    hit_points = Count()
    hits_taken = Count(required=True)


class MeleeViewSchema(GameView):
    """A melee as one seat may see it."""

    melee_id = game_id_field("m")
    phase = Choice(get_args(Phase), required=True)
    round = Count(required=True)
    max_rounds = Count(required=True)
    house_rules = nested(HouseRulesSchema, required=True)
    attacker = Choice(SIDES, required=True)
    to_move = Choice(SIDES)
    you = Choice((*SIDES, "spectator", "gm"), required=True)
    allowed_moves = Many(Choice(("declare", "respond", "concede")), "What you may do now.", required=True)
    first = nested(FighterSchema, required=True)
    second = nested(FighterSchema, required=True)
    your_faces = hand("Shown to the round's attacker alone, not even to the gm.")
    your_best_set = nested(SetSchema)
    claim = nested(SetSchema)
    last_round = nested(RoundSchema)
    ended_by = Choice(get_args(Ending))
    winner = Choice(SIDES)


class MeleeTokensSchema(Reply):
    """Given once, and stored only as hashes."""

    first = Words()
    second = Words()
    spectator = Words(required=True)
    gm = Words(required=True)


class CreatedMeleeSchema(Reply):
    melee = nested(MeleeViewSchema, "The gm's view.", required=True)
    tokens = nested(MeleeTokensSchema, required=True)
