"""How a bot decides. It is given only what its seat may see."""

from dicereferee.odds.equilibrium import PARTS, Matchup, claim_mix
from dicereferee.odds.melee import strategy
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import Answer, Bot
from dicereferee.rules.pools.sets import Set


def choose_claim(bot: Bot, matchup: Matchup, best: Set, dice: Dice) -> Set:
    mix = claim_mix(strategy(bot, matchup), best)
    draw = dice.die(PARTS)
    for claim, parts in mix.items():
        draw -= parts
        if draw <= 0:
            return claim
    raise AssertionError("A mix of claims adds up to a whole.")


def choose_response(bot: Bot, matchup: Matchup, claim: Set, dice: Dice) -> Answer:
    return "challenge" if dice.die(PARTS) <= strategy(bot, matchup).challenges.get(claim, 0) else "accept"
