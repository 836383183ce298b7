"""Exact odds."""

from fractions import Fraction
from typing import Any, get_args

from flask import Response

from dicereferee.api.common import chat_line
from dicereferee.api.fields import Count, Flag, Many, Real, Whole, Words
from dicereferee.api.melee_schemas import HouseRuleFields
from dicereferee.api.replies import cacheable
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import Code, actions_field, difficulty_field, penalty_field, wild_one_field
from dicereferee.api.shapes import Reply, Shape, nested
from dicereferee.odds.equilibrium import Matchup
from dicereferee.odds.melee import melee_odds
from dicereferee.odds.ranged import damage_chances
from dicereferee.odds.rolls import roll_odds
from dicereferee.rules.bluff import HouseRules
from dicereferee.rules.melee import Bot
from dicereferee.rules.rolls import MOST_CHARACTER_POINTS, Roll, WildOne
from dicereferee.rules.sets import MOST_DICE
from dicereferee.rules.value import Refusal

routes = Resource("odds", "Probabilities, computed and never sampled.")

MOST_HIT_POINTS = 40


class MeleeOddsQuery(HouseRuleFields):
    attacker = Whole(1, MOST_DICE, "The fighting number of whoever attacks first.", required=True)
    defender = Whole(1, MOST_DICE, required=True)
    attacker_hit_points = Whole(1, MOST_HIT_POINTS, "Give both fighters' for the chance to win a fight.")
    defender_hit_points = Whole(1, MOST_HIT_POINTS)


class RangedOddsQuery(Shape):
    shooting = Whole(1, MOST_DICE, required=True)
    dodging = Whole(1, MOST_DICE, required=True)


class RollOddsQuery(Shape):
    code = Code("A die code. In an address, write + as %2B.", required=True)
    difficulty = difficulty_field()
    character_points = Whole(0, MOST_CHARACTER_POINTS)
    fate_point = Flag()
    penalty_dice = penalty_field()
    actions = actions_field()
    wild_one = wild_one_field()


class RoundOutcomeSchema(Reply):
    attacker_hits = Count("Taken by the attacker.", required=True)
    defender_hits = Count("Taken by the defender.", required=True)
    probability = Real(required=True)


class WinsSchema(Reply):
    """Each fighter's chance to win a fight that has no limit on rounds."""

    attacker = Real(required=True)
    defender = Real(required=True)


class BotOddsSchema(Reply):
    """With both fighters playing as one bot."""

    expected_net_hits = Real("The defender's hits minus the attacker's, over one round.", required=True)
    outcomes = Many(nested(RoundOutcomeSchema), required=True)
    wins = nested(WinsSchema)


class MeleeOddsSchema(Reply):
    honest = nested(BotOddsSchema, required=True)
    shrewd = nested(BotOddsSchema, required=True)
    text = chat_line()


class DamageOutcomeSchema(Reply):
    damage = Count(required=True)
    probability = Real(required=True)
    exact = Words("As a fraction.", required=True)


class RangedOddsSchema(Reply):
    expected_damage = Real(required=True)
    outcomes = Many(nested(DamageOutcomeSchema), required=True)
    text = chat_line()


class TotalOutcomeSchema(Reply):
    total = Count(required=True)
    probability = Real(required=True)


class TailSchema(Reply):
    """Dice can explode for ever, so the list stops where less than one in a billion is left."""

    above = Count("The last total listed.", required=True)
    probability = Real(required=True)


class RollOddsSchema(Reply):
    code = Words("What is finally rolled.", required=True)
    success = Real("Only with a difficulty. It takes in the tail.")
    success_exact = Words("As a fraction.")
    outcomes = Many(nested(TotalOutcomeSchema), required=True)
    tail = nested(TailSchema, required=True)
    text = chat_line()


@routes.get(
    "/odds/melee",
    query=MeleeOddsQuery(),
    reply=MeleeOddsSchema,
    cacheable=True,
    errors=(409,),
    example={"attacker": 5, "defender": 4},
)
def get_melee_odds(
    attacker: int,
    defender: int,
    attacker_hit_points: int | None = None,
    defender_hit_points: int | None = None,
    **house_rules: Any,
) -> Response:
    """Work out a round of the melee, and who wins the fight."""
    hit_points = (attacker_hit_points, defender_hit_points) if attacker_hit_points and defender_hit_points else None
    if hit_points is None and (attacker_hit_points or defender_hit_points):
        raise Refusal("hit_points_missing", "Give both `attacker_hit_points` and `defender_hit_points`, or neither.")
    matchup = Matchup(attacker, defender, HouseRules(**house_rules))
    odds = {bot: melee_odds(bot, matchup, hit_points) for bot in get_args(Bot)}
    shrewd = odds["shrewd"]
    wins = f", and wins {shrewd.wins.attacker:.1%} of fights" if shrewd.wins else ""
    text = (
        f"At {attacker} against {defender}, played well, the attacker nets {shrewd.expected_net_hits:.2f} hits{wins}."
    )
    return cacheable(odds | {"text": text})


@routes.get(
    "/odds/ranged",
    query=RangedOddsQuery(),
    reply=RangedOddsSchema,
    cacheable=True,
    example={"shooting": 4, "dodging": 4},
)
def get_ranged_odds(shooting: int, dodging: int) -> Response:
    """Work out a shot."""
    chances = damage_chances(shooting, dodging)
    expected = float(sum(damage * chance for damage, chance in chances.items()))
    outcomes = [{"damage": damage, "probability": float(p), "exact": _exact(p)} for damage, p in chances.items()]
    text = (
        f"Shooting {shooting} at dodging {dodging} deals {expected:.2f} on average, and misses {float(chances[0]):.1%}."
    )
    return cacheable({"expected_damage": expected, "outcomes": outcomes, "text": text})


@routes.get(
    "/odds/roll",
    query=RollOddsQuery(),
    reply=RollOddsSchema,
    cacheable=True,
    errors=(409,),
    example={"code": "4D+2", "difficulty": 15},
)
def get_roll_odds(
    difficulty: int | None = None, actions: int = 1, wild_one: WildOne = "cancel", **roll: Any
) -> Response:
    """Work out a die code.

    More than 40 rolled dice are refused.
    """
    odds = roll_odds(Roll(**roll), actions, wild_one, difficulty)
    result: dict[str, Any] = {
        "code": str(odds.code),
        "outcomes": [{"total": total, "probability": float(chance)} for total, chance in odds.chances.items()],
        "tail": {"above": max(odds.chances), "probability": float(odds.tail)},
        "text": f"{odds.code} most often totals {max(odds.chances, key=odds.chances.__getitem__)}.",
    }
    if odds.success is not None:
        text = f"{odds.code} reaches {difficulty} in {float(odds.success):.1%} of rolls."
        result |= {"success": float(odds.success), "success_exact": _exact(odds.success), "text": text}
    return cacheable(result)


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
