"""Bots and advice in a stored melee. Both are handed one seat's view, so neither can peek."""

from dicereferee.odds import advice, bots
from dicereferee.odds.advice import Advice
from dicereferee.odds.equilibrium import Matchup
from dicereferee.play.melee_view import MeleeView
from dicereferee.rules.bluff import Answer
from dicereferee.rules.dice import Dice
from dicereferee.rules.melee import Bot, opponent
from dicereferee.rules.sets import Set
from dicereferee.rules.value import Refusal


def decide(bot: Bot, view: MeleeView, dice: Dice) -> Set | Answer:
    if view.claim:
        return bots.choose_response(bot, _matchup(view), view.claim, dice.stream(f"round/{view.round}/response"))
    assert view.your_best_set is not None
    return bots.choose_claim(bot, _matchup(view), view.your_best_set, dice.stream(f"round/{view.round}/claim"))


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
