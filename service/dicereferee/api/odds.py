"""Exact odds."""

from fractions import Fraction
from typing import Annotated, get_args

from msgspec.structs import replace

from dicereferee.api.games.melee_requests import HouseRulesSchema
from dicereferee.api.http.fields import Flag, Whole
from dicereferee.api.http.resource import Resource
from dicereferee.api.valiant import roll_shapes
from dicereferee.api.valiant.roll_shapes import Code, actions_field, difficulty_field, penalty_field, wild_one_field
from dicereferee.odds.equilibrium import Matchup
from dicereferee.odds.melee import BotOdds, melee_odds
from dicereferee.odds.ranged import damage_chances
from dicereferee.odds.rolls import roll_odds
from dicereferee.rules.pools.bluff import Bot, CaughtLiar, HouseRules, TrueClaim
from dicereferee.rules.pools.sets import MOST_DICE
from dicereferee.rules.valiant.die_codes import DieCode
from dicereferee.rules.valiant.rolls import MOST_CHARACTER_POINTS, Roll, WildOne
from dicereferee.rules.value import ChatLine, Refusal, Value, about

routes = Resource("odds", "Probabilities, computed and never sampled.")

MOST_HIT_POINTS = 40
_HOUSE_RULES = HouseRulesSchema().declared_fields


class MeleeToWeigh(Value, frozen=True, kw_only=True):
    true_claim: Annotated[TrueClaim, _HOUSE_RULES["true_claim"]] = "best"
    caught_liar: Annotated[CaughtLiar, _HOUSE_RULES["caught_liar"]] = "real_dice"
    attacker: Annotated[int, Whole(1, MOST_DICE, "The fighting number of whoever attacks first.")]
    defender: Annotated[int, Whole(1, MOST_DICE)]
    attacker_hit_points: Annotated[
        int, Whole(1, MOST_HIT_POINTS, "Give both fighters' for the chance to win a fight.")
    ] = 0
    defender_hit_points: Annotated[int, Whole(1, MOST_HIT_POINTS)] = 0


class ShotToWeigh(Value, frozen=True):
    shooting: Annotated[int, Whole(1, MOST_DICE)]
    dodging: Annotated[int, Whole(1, MOST_DICE)]


class RollToWeigh(Value, frozen=True):
    code: Annotated[DieCode, Code("A die code. In an address, write + as %2B.")]
    difficulty: Annotated[int | None, difficulty_field()] = None
    character_points: Annotated[int, Whole(0, MOST_CHARACTER_POINTS)] = 0
    fate_point: Annotated[bool, Flag()] = False
    penalty_dice: Annotated[int, penalty_field()] = 0
    actions: Annotated[int, actions_field()] = 1
    wild_one: Annotated[WildOne, wild_one_field()] = "cancel"
    bonus_dice: Annotated[int, roll_shapes.bonus_dice_field()] = 0
    bonus_pips: Annotated[int, roll_shapes.bonus_pips_field()] = 0


class MeleeOdds(Value, frozen=True):
    shrewd: BotOdds
    honest: BotOdds
    text: ChatLine


class DamageOutcome(Value, frozen=True):
    damage: int
    probability: float
    exact: Annotated[str, about("As a fraction.")]


class RangedOdds(Value, frozen=True):
    expected_damage: float
    outcomes: list[DamageOutcome]
    text: ChatLine


class TotalOutcome(Value, frozen=True):
    total: int
    probability: float


class Tail(Value, frozen=True):
    """Dice can explode for ever, so the list stops where less than one in a billion is left."""

    above: Annotated[int, about("The last total listed.")]
    probability: float


class RollOdds(Value, frozen=True):
    code: Annotated[str, about("What is finally rolled.")]
    outcomes: list[TotalOutcome]
    tail: Tail
    text: ChatLine
    success: Annotated[float | None, about("Only with a difficulty. It takes in the tail.")] = None
    success_exact: Annotated[str | None, about("As a fraction.")] = None


@routes.get("/odds/melee", query=MeleeToWeigh, cacheable=True, errors=(409,), example={"attacker": 5, "defender": 4})
def get_melee_odds(asked: MeleeToWeigh) -> MeleeOdds:
    """Work out a round of the melee, and who wins the fight."""
    hit_points = asked.attacker_hit_points, asked.defender_hit_points
    if any(hit_points) and not all(hit_points):
        raise Refusal("hit_points_missing", "Give both `attacker_hit_points` and `defender_hit_points`, or neither.")
    matchup = Matchup(asked.attacker, asked.defender, HouseRules(asked.true_claim, asked.caught_liar))
    shrewd, honest = (melee_odds(bot, matchup, hit_points if all(hit_points) else None) for bot in get_args(Bot))
    wins = f", and wins {shrewd.wins.attacker:.1%} of fights" if shrewd.wins else ""
    nets = f"the attacker nets {shrewd.expected_net_hits:.2f} hits{wins}"
    return MeleeOdds(shrewd, honest, f"At {asked.attacker} against {asked.defender}, played well, {nets}.")


@routes.get("/odds/ranged", query=ShotToWeigh, cacheable=True, example={"shooting": 4, "dodging": 4})
def get_ranged_odds(asked: ShotToWeigh) -> RangedOdds:
    """Work out a shot."""
    chances = damage_chances(asked.shooting, asked.dodging)
    expected = float(sum(damage * chance for damage, chance in chances.items()))
    outcomes = [DamageOutcome(damage, float(chance), _exact(chance)) for damage, chance in chances.items()]
    deals = f"deals {expected:.2f} on average, and misses {float(chances[0]):.1%}"
    return RangedOdds(expected, outcomes, f"Shooting {asked.shooting} at dodging {asked.dodging} {deals}.")


@routes.get("/odds/roll", query=RollToWeigh, cacheable=True, errors=(409,), example={"code": "4D+2", "difficulty": 15})
def get_roll_odds(asked: RollToWeigh) -> RollOdds:
    """Work out a die code.

    More than 40 rolled dice are refused.
    """
    roll = Roll(asked.code, asked.character_points, asked.fate_point, asked.penalty_dice)
    roll = replace(roll, bonus_dice=asked.bonus_dice, bonus_pips=asked.bonus_pips)
    code, chances, beyond, success = roll_odds(roll, asked.actions, asked.wild_one, asked.difficulty)
    outcomes = [TotalOutcome(total, float(chance)) for total, chance in chances.items()]
    tail = Tail(max(chances), float(beyond))
    if success is None:
        return RollOdds(str(code), outcomes, tail, f"{code} most often totals {max(chances, key=chances.__getitem__)}.")
    text = f"{code} reaches {asked.difficulty} in {float(success):.1%} of rolls."
    return RollOdds(str(code), outcomes, tail, text, float(success), _exact(success))


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
