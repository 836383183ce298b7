"""Bots and advice in a stored melee. Both are handed one seat's view, so neither can peek."""

from dicereferee.games.melee.moves import Declare, Respond
from dicereferee.games.melee.view import MeleeView
from dicereferee.odds import advice, bots
from dicereferee.odds.advice import Advice
from dicereferee.odds.equilibrium import Matchup
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.melee import opponent
from dicereferee.rules.value import Refusal


def decide(bot: Bot, view: MeleeView, dice: Dice) -> Declare | Respond:
    dice = dice.stream(f"round/{view.round}")
    if view.claim:
        return Respond(bots.choose_response(bot, _matchup(view), view.claim, dice.stream("response")))
    assert view.your_best_set is not None
    return Declare(bots.choose_claim(bot, _matchup(view), view.your_best_set, dice.stream("claim")))


def advise(view: MeleeView) -> Advice:
    if not view.advice:
        raise Refusal("advice_off", "This melee was created with advice turned off.")
    if view.claim:
        return advice.for_defender(_matchup(view), view.claim)
    assert view.your_faces is not None
    return advice.for_attacker(_matchup(view), view.your_faces)


def _matchup(view: MeleeView) -> Matchup:
    attacker, defender = view.fighter(view.attacker), view.fighter(opponent(view.attacker))
    return Matchup(attacker.fighting, defender.fighting, view.house_rules)
