"""Long random campaigns, with several seats at once and with retries: nothing is made or lost but as the log says."""

import random
import re
from collections import Counter

from tests.support.campaign import Campaign, Fight, hero, things
from tests.support.client import new_key
from tests.support.effort import draws
from tests.support.together import at_once
from tests.support.tracker import standing

PLAYERS = {"ann": "a", "bo": "b", "cy": "c"}
GOODS = ["torches", "rations", "arrows", "short sword", "eel"]
IN_COPPER = {"gold": 64, "silver": 8, "copper": 1}
# The words after which the log names what has come into the party's hands, or gone out of them.
COMES_IN = r"(?:Earned:|Acquired:|Gained:|stash gains|sells .*? for|goes from .*? to) (.*?)\.|buys (.*?) for "
GOES_OUT = r"(?:Paid:|Used up:|Eaten:|Destroyed:|Gone:|buys .*? for) (.*?)\.|sells (.*?) for |goes from (.*?) to "


def wealth_in(words):
    counts = Counter(
        {"copper": sum(int(n) * IN_COPPER[coin] for n, coin in re.findall(r"(\d+) (gold|silver|copper)", words))}
    )
    for number, name in re.findall(rf"(\d+) x ({'|'.join(GOODS)})", words):
        counts[name] += int(number)
    return counts


def wealth_of(view):
    holders = [view["stash"], *(one["sheet"] for one in view["party"])]
    return sum((wealth_in(holder.get("purse", "")) + Counter(things(holder)) for holder in holders), Counter())


def a_players_move(view, who, choices):
    name, other, some = choices.choice(GOODS), choices.choice([*"abc", "stash"]), choices.randint(1, 3)
    what = choices.choice([{"name": name, "quantity": some}, {"amount": f"{some} silver"}])
    event = choices.choice(
        [{"type": "use", "name": name}, {"type": "destroyed", "name": name}, {"type": "pay", "amount": "3 cp"}]
    )
    moves = [
        ("give", {"from": who, "to": other} | what),
        ("give", {"from": "stash", "to": who} | what),
        ("upkeep", {"character": who, "events": [event]}),
        (
            "shop",
            {
                "character": who,
                "items": [{"name": name, "quantity": some}],
                "selling": [{"name": choices.choice(GOODS)}][: some % 2],
            },
        ),
    ]
    ready = [one for one in view["lists"] if (one["character"], one["status"]) == (who, "handed_back")]
    return choices.choice([("buy", {"character": who, "revision": one["revision"]}) for one in ready] * 4 + moves)


def the_gms_move(view, choices):
    gift = [{"type": "earn", "amount": "2 gold"}, {"type": "acquire", "name": choices.choice(GOODS), "quantity": 4}]
    member = choices.choice(view["party"])
    moves = [
        ("upkeep", {"character": choices.choice([*"abc", "stash"]), "events": gift}),
        (
            "edit",
            {"character": member["id"], "revision": member["revision"], "sheet": member["sheet"] | {"purse": "7 gold"}},
        ),
        ("journey", {"nights": 2, "share_food": True}),
        ("fight", {"characters": [member["id"]], "foes": [{"creature": "bandit"}]}),
        ("undo", {"moves": choices.randint(1, 3)}),
        *[(move, {}) for move in ("split", "loot")],
    ]
    asked = [one for one in view["lists"] if one["status"] == "asked"]
    return choices.choice(
        [("hand_back", {"character": one["character"], "revision": one["revision"]}) for one in asked] * 2 + moves
    )


def test_money_and_things_change_only_by_what_the_log_says(server):
    party = [
        hero(who, player, items=[{"name": name, "quantity": 9} for name in GOODS]) for player, who in PLAYERS.items()
    ]
    campaign = Campaign(server.api, party=party, goods=[{"name": "eel", "price": "3 cp", "quantity": 40}])

    def play(number):
        seat, choices, versions = [*PLAYERS, "gm"][number], random.Random(number), []
        for _ in range(max(draws(300), 80)):
            view = campaign.view(seat)
            if seat == "gm" and "encounter_id" in view and choices.random() < 0.7:
                fight = Fight(campaign, view["encounter_id"])
                for one in fight.view()["combatants"]:
                    fight.do("correct", one["id"], **{"purse": "5 gold"} if "character" in one else {"body_points": 0})
                fight.do("end")
                continue
            move, body = the_gms_move(view, choices) if seat == "gm" else a_players_move(view, PLAYERS[seat], choices)
            reply = campaign.attempt(move, seat=seat, key=(key := new_key()), **body)
            assert reply.status in (200, 409), reply.content
            if reply.status == 200:
                versions.append(reply.json["version"])
                assert choices.random() < 0.7 or campaign.do(move, seat=seat, key=key, **body) == reply.json
        return versions

    expected, versions = wealth_of(campaign.view()), [one for seat in at_once(play, 4) for one in seat]
    view, log = campaign.view(), standing(campaign.log())
    for line in log:
        for pattern, count in ((COMES_IN, expected.update), (GOES_OUT, expected.subtract)):
            count(wealth_in(" ".join("".join(found) for found in re.findall(pattern, line["text"]))))
    assert (wealth_of(view), -expected) == (+expected, Counter())
    homecomings = sum(line["text"] == "The fight is over." for line in log)
    assert len(set(versions)) == len(versions) == view["version"] - 1 - homecomings
    assert {"give", "upkeep", "buy", "home"} <= {line["type"] for line in log}
    eels_bought = sum(int(n) for line in log for n in re.findall(r"buys (\d+) x eel", line["text"]))
    assert campaign.get("gm", "/export").ok["goods"][0]["quantity"] == 40 - eels_bought
