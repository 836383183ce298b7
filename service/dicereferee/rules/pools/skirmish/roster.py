"""Who is in a skirmish, in what order, and who plays them: the gm's moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from dicereferee.rules.people import Register, known_as, tidied
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.bluff import Bot
from dicereferee.rules.pools.skirmish import turns
from dicereferee.rules.pools.skirmish.state import MOST_FIGHTERS, Fighter, Skirmish
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed, spoken

_NUMBERS = ("hit_points", "fighting", "shooting", "dodging")


class Recruit(Value, frozen=True):
    """A fighter, whose id may be blank, and how many to make of them."""

    fighter: Fighter
    count: int = 1


class Correct(Value, frozen=True):
    fighter: str | None = None
    heal: int = 0
    hit_points: int | None = None
    fighting: int | None = None
    shooting: int | None = None
    dodging: int | None = None
    side: str | None = None
    # Who is to play the fighter: at most one of the three.
    player: str | None = None
    bot: Bot | None = None
    gm: bool = False
    order: tuple[str, ...] | None = None


def enrol(skirmish: Skirmish, recruits: Sequence[Recruit]) -> list[Fighter]:
    if len(skirmish.fighters) + sum(recruit.count for recruit in recruits) > MOST_FIGHTERS:
        raise Refusal("too_many_fighters", f"A skirmish holds at most {MOST_FIGHTERS} fighters.")
    register = Register(
        [*skirmish.fighters, *skirmish.departed], [one.name for one in skirmish.fighters.values()], "fighter"
    )
    enrolled = []
    for recruit in recruits:
        one = recruit.fighter
        for _ in range(recruit.count):
            who, name = register.enrol(tidied(one.name), one.id, recruit.count > 1)
            enrolled.append(
                replace(one, id=who, name=name, side=tidied(one.side), player=one.player and tidied(one.player))
            )
    skirmish.fighters |= {fighter.id: fighter for fighter in enrolled}
    return enrolled


def add(skirmish: Skirmish, recruits: Sequence[Recruit]) -> None:
    for fighter in enrol(skirmish, recruits):
        skirmish.done += (fighter.id,)
        skirmish.note("join", f"{fighter} joins {spoken(fighter.side)}.", fighter.id)


def leave(skirmish: Skirmish, who: str) -> None:
    fighter = skirmish.find(who)
    if _is_party(skirmish, who):
        turns.void_exchange(skirmish)
    del skirmish.fighters[who]
    skirmish.departed += (who,)
    skirmish.note("leave", f"{fighter} leaves the fight.", who)
    turns.play_on(skirmish)


def correct(skirmish: Skirmish, move: Correct) -> None:
    if move.fighter is not None:
        _correct_fighter(skirmish, skirmish.find(move.fighter), move)
    if move.order is not None:
        _reorder(skirmish, move.order)
    turns.play_on(skirmish)


def _correct_fighter(skirmish: Skirmish, before: Fighter, move: Correct) -> None:
    numbers = {name: value for name in _NUMBERS if (value := getattr(move, name))}
    after = replace(before, **numbers, side=tidied(move.side or before.side))
    if move.shooting == 0:
        after = replace(after, shooting=None)
    if move.heal:
        after = replace(after, hits_taken=max(min(before.hits_taken, after.hit_points) - move.heal, 0))
    told = [f"{name.replace('_', ' ')} {value}" for name, value in numbers.items()]
    told += ["no shooting"] if move.shooting == 0 else []
    told += [f"now on the side of {spoken(after.side)}"] if move.side else []
    if move.player or move.bot or move.gm:
        after = replace(after, player=move.player and known_as(move.player, skirmish.players()), bot=move.bot)
        hands = spoken(after.player) if after.player else f"the {after.bot} bot" if after.bot else "the GM"
        told.append(f"now played by {hands}")
    if _is_party(skirmish, before.id):
        _check_in_mid_exchange(before, after)
        if not after.in_fight:
            turns.void_exchange(skirmish)
    if after.in_fight and not before.in_fight:
        skirmish.done += (after.id,)
    skirmish.fighters[after.id] = after
    details = f": {listed(told)}" if told else ""
    verb = "heals" if move.heal and not told else "corrects"
    skirmish.note("correct", f"The GM {verb} {after}{details}. {bluff.standing(after.duellist)}", after.id)


def _check_in_mid_exchange(before: Fighter, after: Fighter) -> None:
    # A person would see the hidden dice, and the honest bot would claim them.
    if (after.player, after.bot) not in ((before.player, before.bot), (None, "shrewd")):
        raise Refusal("mid_exchange", f"In mid-exchange, {before} can be handed only to the shrewd bot.")
    if after.fighting != before.fighting:
        raise Refusal("mid_exchange", f"{before}'s fighting number cannot change in mid-exchange: wait for its end.")


def _reorder(skirmish: Skirmish, order: tuple[str, ...]) -> None:
    fighters = {who: skirmish.find(who) for who in order}
    if missing := [spoken(who) for who in skirmish.fighters if who not in fighters]:
        raise Refusal("order_incomplete", f"The order lists every fighter, but lacks {listed(missing)}.")
    skirmish.fighters = fighters
    skirmish.note("correct", f"The GM changes the order: {', '.join(map(str, fighters.values()))}.")


def _is_party(skirmish: Skirmish, who: str) -> bool:
    return skirmish.target is not None and who in (skirmish.turn, skirmish.target)
