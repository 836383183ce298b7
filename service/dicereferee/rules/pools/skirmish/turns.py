"""What a fighter does on their turn, and whose turn comes next."""

from msgspec.structs import replace

from dicereferee.rules.dice import Dice, Pool
from dicereferee.rules.pools import bluff, ranged
from dicereferee.rules.pools.bluff import Answer
from dicereferee.rules.pools.sets import Set
from dicereferee.rules.pools.skirmish.state import MOST_TURNS, Ending, Fighter, Skirmish
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken


def attack(skirmish: Skirmish, target: str, dice: Dice) -> None:
    attacker, _ = _aim(skirmish, target)
    skirmish.target = target
    skirmish.hidden_faces = exchange_dice(skirmish, dice).stream("attacker").roll_hidden(attacker.fighting)


def declare(skirmish: Skirmish, claim: Set) -> None:
    bluff.check_claim(claim, len(skirmish.hidden_faces))
    skirmish.claim = claim


def respond(skirmish: Skirmish, response: Answer, dice: Dice) -> None:
    assert skirmish.claim is not None
    attacker, defender = skirmish.parties()
    played = bluff.resolve(
        skirmish.hidden_faces,
        skirmish.claim,
        response,
        Pool(defender.fighting),
        (attacker.duellist, defender.duellist),
        skirmish.house_rules,
        exchange_dice(skirmish, dice),
    )
    wounds = _wound(skirmish, attacker, played.hits.attacker) + _wound(skirmish, defender, played.hits.defender)
    skirmish.note("melee", f"{attacker} attacks {defender}. {played.text}{wounds}", attacker.id, defender.id, played)
    end_turn(skirmish)


def check_can_shoot(fighter: Fighter) -> None:
    if fighter.shooting is None:
        raise Refusal("cannot_shoot", f"{fighter} has no shooting number: attack or pass.")


def shoot(skirmish: Skirmish, target: str, dice: Dice) -> None:
    archer, mark = _aim(skirmish, target)
    shooting, dodging = Pool(archer.shooting or 0, name=archer.name), Pool(mark.dodging, name=mark.name)
    shot = ranged.shoot(shooting, dodging, None, exchange_dice(skirmish, dice))
    skirmish.note("shot", shot.text + _wound(skirmish, mark, shot.damage), archer.id, mark.id, shot)
    end_turn(skirmish)


def pass_turn(skirmish: Skirmish) -> None:
    skirmish.note("pass", f"{skirmish.to_move} passes.", skirmish.turn)
    end_turn(skirmish)


def void_exchange(skirmish: Skirmish) -> None:
    attacker, defender = skirmish.parties()
    text = f"The GM breaks off {attacker}'s attack on {defender}, and its dice are never shown."
    skirmish.note("void", text, attacker.id, defender.id)
    _close_turn(skirmish)


def end_turn(skirmish: Skirmish) -> None:
    _close_turn(skirmish)
    play_on(skirmish)


def play_on(skirmish: Skirmish) -> None:
    """Ends the fight if it is decided, and otherwise sees that somebody has the turn."""
    sides = skirmish.sides_standing()
    if len(sides) < 2:
        winner = next(iter(sides), None)
        end(
            skirmish,
            "defeat",
            f"{spoken(winner)} is the last side standing, and wins." if winner else "Nobody is left standing.",
            winner,
        )
    elif skirmish.turns >= MOST_TURNS:
        end(skirmish, "turn_limit", f"After {MOST_TURNS:,} turns, nobody wins.")
    elif skirmish.round and not (skirmish.to_move and skirmish.to_move.in_fight):
        done = set(skirmish.done)
        skirmish.turn = next(
            (one.id for one in skirmish.fighters.values() if one.in_fight and one.id not in done), None
        )
        if skirmish.turn is None:
            begin_round(skirmish)


def begin_round(skirmish: Skirmish) -> None:
    skirmish.round, skirmish.done = skirmish.round + 1, ()
    skirmish.note("round", f"Round {skirmish.round} begins.")
    play_on(skirmish)


def end(skirmish: Skirmish, ending: Ending, text: str, winner: str | None = None) -> None:
    if skirmish.target:
        void_exchange(skirmish)
    skirmish.turn, skirmish.ended_by, skirmish.winner = None, ending, winner
    skirmish.note("end", text)


def exchange_dice(skirmish: Skirmish, dice: Dice) -> Dice:
    """The dice of the exchange or shot under way, in streams that are named as a melee's rounds are."""
    return dice.stream(f"round/{skirmish.exchanges}")


def _aim(skirmish: Skirmish, target: str) -> tuple[Fighter, Fighter]:
    attacker, defender = skirmish.fighters[skirmish.turn or ""], skirmish.find(target)
    if not defender.in_fight:
        raise Refusal("out_of_the_fight", f"{defender} has fallen: choose someone else.")
    if defender is attacker:
        raise Refusal("own_target", f"{attacker} cannot be their own target: choose someone else.")
    skirmish.exchanges += 1
    return attacker, defender


def _wound(skirmish: Skirmish, fighter: Fighter, hits: int) -> str:
    fighter = skirmish.fighters[fighter.id] = replace(fighter, hits_taken=fighter.hits_taken + hits)
    return f" {bluff.standing(fighter.duellist)}" if hits else ""


def _close_turn(skirmish: Skirmish) -> None:
    skirmish.done, skirmish.turns = (*skirmish.done, skirmish.turn or ""), skirmish.turns + 1
    skirmish.turn, skirmish.target, skirmish.hidden_faces, skirmish.claim = None, None, (), None
    skirmish.hand_kept_back, skirmish.unseated = False, ()
