"""How a bot plays a fighter in a skirmish."""

from collections.abc import Iterator

from dicereferee.fair_shares.turns import taking_turns
from dicereferee.games.bluffing import Decision
from dicereferee.games.skirmish.moves import Attack, Declare, Respond, Shoot, SkirmishMove
from dicereferee.odds import targets
from dicereferee.odds.equilibrium import Matchup
from dicereferee.rules.dice import Dice
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.pools.skirmish import turns
from dicereferee.rules.pools.skirmish.state import Fighter, Skirmish


def decision(skirmish: Skirmish) -> Decision:
    attacker, defender = skirmish.parties()
    matchup = Matchup(attacker.fighting, defender.fighting, skirmish.house_rules)
    return Decision(matchup, skirmish.claim or skirmish.hidden_faces)


def decide(bot: Bot, skirmish: Skirmish, dice: Dice) -> SkirmishMove:
    if skirmish.target:
        choice = decision(skirmish).made_by(bot, turns.exchange_dice(skirmish, dice))
        return Declare(choice) if isinstance(choice, Set) else Respond(choice)
    # Of equal choices, the first in the order.
    _, move, target = max(_choices(bot, skirmish, skirmish.fighters[skirmish.turn or ""]), key=lambda choice: choice[0])
    return move(target)


def _choices(bot: Bot, skirmish: Skirmish, fighter: Fighter) -> Iterator[tuple[float, type[Attack | Shoot], str]]:
    # A worker's first look at a pair of numbers takes some milliseconds.
    for foe in taking_turns([one for one in skirmish.fighters.values() if one.in_fight and one.side != fighter.side]):
        yield targets.blade_worth(bot, fighter, foe, skirmish.house_rules), Attack, foe.id
        if fighter.shooting:
            yield targets.shot_worth(fighter.shooting, foe), Shoot, foe.id
