"""The games whose size in a store the manual gives. Every move is keyed."""

from tests.support.campaign import hero
from tests.support.client import new_key
from tests.support.duel import Duel
from tests.support.tracker import Tracker, sheet


def six_round_melee(api):
    duel = Duel(api, max_rounds=6)
    for number in range(6):
        attacker, defender = ("first", "second")[:: 1 if number % 2 == 0 else -1]
        duel.declare(attacker, key=new_key())
        duel.respond(defender, ("accept", "challenge")[number % 2], key=new_key())
    return duel


def forty_rounds_of_six(api):
    arms = {"body_points": 9000, "weapons": [{"id": "long_sword"}], "armor": "1D", "spells": []}
    arms |= {"skills": {"melee combat": "5D", "dodge": "4D"}}
    heroes = [sheet(f"Hero {name}", 20, player=name, **arms) for name in "abcd"]
    fight = Tracker(api, [*heroes, sheet("Ogre", 9, count=2, hidden=True, **arms)])
    for _ in range(40):
        for seat in (*"abcd", "gm"):
            view = fight.do("declare", others={"actions": ["attack", "dodge"]}, seat=seat, key=new_key())
        while view["phase"] == "acting":
            seat, target = (view["turn"][-1], "ogre_1") if "hero" in view["turn"] else ("gm", "hero_a")
            view = fight.do("attack", view["turn"], target=target, seat=seat, key=new_key())
    return fight


def largest_encounter(api, **options):
    spells = [{"name": f"Spell {number}", "casting_seconds": 3, "difficulty": 11} for number in range(80)]
    return Tracker(api, [sheet("Mage", 9, count=100, spells=spells)], **options)


def largest_after_forty_corrections(api):
    fight = largest_encounter(api)
    for number in range(1, 41):
        fight.do("correct", f"mage_{number}", body_points=number, key=new_key())
    return fight


def volley(api):
    """A hundred spells of a hundred targets, which all fall due once the next round is declared."""
    spell = {"name": "Hail", "casting_seconds": 6, "difficulty": 1, "damage": "1D"}
    mages = [sheet(f"m{n}", 200 - n, body_points=999, armor="1D", spells=[spell]) for n in range(100)]
    fight = Tracker(api, mages)
    everyone = fight.declare(others="cast")["order"]
    for who in everyone:
        fight.cast(who, "Hail", targets=everyone)
    return fight


def largest_campaign(letter=None):
    """A body that all but fills every budget: with notes of that letter, or else with items, which are slower."""

    def filled(name, size):
        if letter:
            return hero(name, notes=[letter * (size // len(letter.encode()) // 3)] * 3)
        return hero(name, items=[{"name": f"{name} thing {chr(97 + n % 26)}{n}"} for n in range(size // 82)])

    goods = [{"name": f"{(letter or 'w') * 90} {number}", "price": "1 gold"} for number in range(500)]
    party, bestiary = [filled(f"H{n}", 4900) for n in range(100)], [filled(f"C{n}", 2340) for n in range(500)]
    entries = [{"from": n, "to": n, "text": letter * 250 if letter else "a"} for n in range(1, 11 if letter else 1001)]
    tables = [{"name": f"T{n}", "die": f"d{len(entries)}", "entries": entries} for n in range(95 if letter else 15)]
    return {"name": "Everything", "party": party, "bestiary": bestiary, "goods": goods, "tables": tables}
