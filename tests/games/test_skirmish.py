import random

import pytest

from dicereferee.games.skirmish import bots
from dicereferee.games.skirmish.moves import Attack, NewSkirmish, Shoot
from dicereferee.rules.dice import SeededDice
from dicereferee.rules.pools.skirmish.roster import Recruit
from dicereferee.rules.pools.skirmish.state import Fighter
from tests.support.band import Band, fighter, two_a_side
from tests.support.client import new_key
from tests.support.documented_dice import by_the_docs
from tests.support.events import Events
from tests.support.notation import claim


def standing(view):
    return {one["id"]: one["hit_points"] - one["hits_taken"] for one in view["fighters"]}


def turns(band, count):
    return "".join(band.move("pass")["latest"][0]["fighter"] for _ in range(count))


def test_an_exchange_and_a_shot_go_as_the_stateless_routes_say(api):
    band = Band(api, seed="pin", house_rules={"true_claim": "held"})
    faces = band.do("attack", "a", target="x")["your_faces"]
    assert tuple(faces) == by_the_docs("pin", "/round/1/attacker", 6, 5)
    band.do("declare", "a", claim=claim("3x4"))
    view = band.do("respond", "x", response="challenge")
    (entry,) = view["latest"]
    defence = {"faces": by_the_docs("pin", "/round/1/defender", 6, 5), "name": "x"}
    asked = {
        "attacker": {"faces": faces, "name": "a"},
        "claim": claim("3x4"),
        "response": "challenge",
        "defender": defence,
    }
    expected = api.post("/melee/resolve", asked | {"house_rules": {"true_claim": "held"}, "seed": "s"}).ok
    assert entry["melee"] | {"seed": "s"} == expected
    left = {"a": 50 - expected["hits"]["attacker"], "x": 50 - expected["hits"]["defender"]}
    assert standing(view) == {"b": 50, "y": 50} | left
    assert view["text"].startswith(f"a attacks x. {expected['text']}")
    assert all(f"{who} has {points} hit points left." in view["text"] for who, points in left.items() if points < 50)

    assert turns(band, 3) == "xby"
    shot = band.do("shoot", "a", target="y")["latest"][0]
    pools = {"attacker": ("a", 4), "defender": ("y", 5)}
    asked = {
        role: {"name": who, "faces": by_the_docs("pin", f"/round/2/{role}", 6, dice)}
        for role, (who, dice) in pools.items()
    }
    assert shot["shot"] | {"seed": "s"} == api.post("/ranged/resolve", asked | {"seed": "s"}).ok
    assert shot["text"].startswith("a shoots ")
    assert standing(band.view())["y"] == 50 - shot["shot"]["damage"]


def test_three_heroes_and_four_bandits_fight_it_out_on_one_stream(server):
    heroes = [fighter(name, "Village", hit_points=8, player=name) for name in "abc"]
    band = Band(server.api, [*heroes, fighter("Bandit", "Raiders", hit_points=4, fighting=4, count=4, bot="shrewd")])
    with Events(f"{server.url}{band.path}/events?token={band.tokens['spectator']}") as events:
        heard = list((view := next(events))["latest"])
        while view["phase"] != "finished":
            foe = next(one["id"] for one in view["fighters"] if one["in_fight"] and "bot" in one)
            moves = {
                "awaiting_action": ("attack", {"target": foe}),
                "awaiting_claim": ("declare", {"claim": claim("2x5")}),
            }
            name, body = moves.get(view["phase"], ("respond", {"response": "challenge"}))
            band.do(name, view["to_move"], version=view["version"], **body)
            view = next(events)
            assert all(entry["text"] in view["text"] for entry in view["latest"])
            heard += view["latest"]
    assert heard == band.log("spectator")
    assert {one["side"] for one in view["fighters"] if one["in_fight"]} == {view["winner"]}


def test_each_refusal_is_clear_and_changes_nothing(api):
    band = Band(api, two_a_side(y={"hit_points": 1}), seed="1")

    def refused(*move, **body):
        before = band.view("a")
        reply = band.attempt(*move, **body)
        assert band.view("a") == before
        return reply.problem

    assert refused("attack", "x", target="a") == refused("attack", "gm", target="x") == (403, "not_your_move")
    assert refused("pass", "spectator") == (403, "not_a_fighter")
    assert refused("attack", "a", target="z") == (409, "unknown_fighter")
    assert refused("shoot", "a", target="a") == (409, "own_target")
    assert refused("respond", "a", response="accept") == refused("start") == (409, "wrong_phase")
    assert refused("end", "a") == (403, "gm_only")
    assert refused("correct", order=["a", "x"]) == (409, "order_incomplete")
    assert not band.do("shoot", "a", target="y")["fighters"][3]["in_fight"]
    assert band.view("x")["allowed_moves"] == ["attack", "pass"]
    assert refused("shoot", "x", target="a") == (409, "cannot_shoot")
    assert refused("attack", "x", target="y") == (409, "out_of_the_fight")
    assert api.post("/skirmishes", {"fighters": [fighter("a", "Us"), fighter("b", "Us ")]}).problem == (409, "one_side")
    crowd = [fighter("a", "Us", count=100), fighter("b", "Them")]
    assert api.post("/skirmishes", {"fighters": crowd}).problem == (409, "too_many_fighters")


def test_latecomers_the_healed_and_a_new_order_give_nobody_two_turns(api):
    band = Band(api, two_a_side(y={"hit_points": 1}), seed="1")
    band.do("shoot", "a", target="y")
    band.do("add", fighters=[fighter("c", "Wild")])
    assert standing(band.do("correct", fighter="y", heal=9))["y"] == 1
    band.do("correct", order=["c", "y", "a", "b", "x"])
    assert turns(band, 7) == "xb" + "cyabx"


@pytest.mark.parametrize("leaver", ["a", "x"])
def test_an_exchange_that_a_party_leaves_is_void_and_uses_its_turn_and_its_rolls(api, leaver):
    band = Band(api, seed="pin")
    band.do("attack", "a", target="x")
    view = band.do("leave", fighter=leaver)
    assert [(entry["type"], entry.get("exchange")) for entry in view["latest"]] == [("void", 0), ("leave", None)]
    assert "The GM breaks off a's attack on x" in view["text"]
    assert view["turn"] == {"a": "x", "x": "b"}[leaver]
    assert tuple(band.move("attack", target="y")["your_faces"]) == by_the_docs("pin", "/round/2/attacker", 6, 5)


def test_the_last_side_standing_wins_and_the_gm_can_end_it_with_no_winner(api):
    band = Band(api)
    band.do("leave", fighter="x")
    view = band.do("correct", fighter="y", side="Us")
    assert (view["phase"], view["winner"], view["ended_by"], view["allowed_moves"]) == ("finished", "Us", "defeat", [])
    ended = Band(api).do("end")
    assert (ended["ended_by"], "winner" in ended) == ("gm", False)


def test_in_mid_exchange_a_fighter_goes_only_to_shrewd(api):
    band = Band(api)
    band.do("attack", "a", target="x")
    for change in ({"player": "b"}, {"gm": True}, {"bot": "honest"}, {"fighting": 2}):
        assert band.attempt("correct", fighter="a", **change).problem == (409, "mid_exchange")
    assert band.do("correct", fighter="b", player="late")["players"][-1] == {"name": "late", "seated": False}
    assert band.do("correct", fighter="a", bot="shrewd")["phase"] == "awaiting_response"
    assert "your_faces" not in band.view("a")
    invite = band.do("invites", player="late ")["invite"]
    band.tokens["late"] = api.post("/skirmishes/join", {"skirmish_id": band.id, "invite": invite}).ok["token"]
    band.do("respond", "x", response="accept")
    assert turns(band, 2) == "xb"


def test_a_warrior_is_hired_by_id(api):
    warrior = api.get("/npcs/retired-warriors/10368").ok
    hired = {"warrior": 10368, "side": "Us", "hit_points": 6}
    one, other = (Band(api, [hired, hired | {"side": "Them", "shooting": 1}]).view()["fighters"] for _ in range(2))
    assert (
        [one[0][name] for name in ("fighting", "shooting", "dodging")]
        == [6, 5, 5]
        == [warrior[name] for name in ("fighting", "shooting", "dodging")]
    )
    assert one == other
    assert one[0]["name"] in api.get("/tables").ok["names"]["she"]
    assert (one[1]["name"], one[1]["shooting"]) == (f"{one[0]['name']} 2", 1)
    assert (
        api.post("/skirmishes", {"fighters": [{"side": "Us", "hit_points": 6}]}).json["errors"][0]["pointer"]
        == "/fighters/0/name"
    )


def test_advice_retries_and_deadlines_work_as_in_a_melee(server):
    band, key = Band(server.api, turn_seconds=600), new_key()
    assert band.get("a", "/advice").problem == (409, "wrong_phase")
    first, again = (band.attempt("attack", "a", key, target="x", version=1) for _ in range(2))
    assert first.content == again.content
    assert [band.get(seat, "/advice").status for seat in ("a", "b", "x", "gm")] == [200, 403, 403, 403]

    hurried = Band(server.api, turn_seconds=1)
    late = hurried.get("spectator", "?after=1&wait=10").ok
    assert late["text"].startswith("a's time ran out")
    assert "deadline" not in Band(server.api, turn_seconds=1, invite_players=True).view()


def test_a_thousand_turns_of_a_hundred_bots_end_with_no_winner(api):
    sides = [
        fighter(f"Bot {n}", str(n), count=10, hit_points=1000, fighting=n + 1, shooting=10 - n, bot="shrewd")
        for n in range(10)
    ]
    band = Band(api, sides, provable=True)
    view = band.view()
    assert (view["ended_by"], len(view["latest"])) == ("turn_limit", 250)
    assert view["text"].startswith(f"The log has {view['log_length'] - 250} earlier lines of this move.")
    side_of = {one["id"]: one["side"] for one in view["fighters"]}
    blows = [entry for entry in band.log() if "exchange" in entry]
    assert [entry["exchange"] for entry in blows] == list(range(1000))
    assert all(side_of[entry["fighter"]] != side_of[entry["target"]] for entry in blows)


def test_the_bots_choice_of_target_and_weapon_beats_a_random_one():
    """Two like sides, which bluff alike and take turns to go first."""
    fights, won = 400, 0
    for number in range(fights):
        chance, dice = random.Random(number), SeededDice(str(number))
        party = [
            (chance.randint(4, 9), chance.randint(4, 6), chance.randint(4, 6), chance.choice([None, 4, 6]))
            for _ in range(3)
        ]
        sides = ("odds", "random")[:: 1 if number % 2 else -1]
        recruits = [Recruit(Fighter("", "bot", side, *numbers)) for numbers in party for side in sides]
        skirmish = NewSkirmish(tuple(recruits)).opening(dice).state
        while mover := skirmish.to_move:
            move = bots.decide("shrewd", skirmish, dice)
            if mover.side == "random" and skirmish.phase == "awaiting_action":
                foes = [one.id for one in skirmish.fighters.values() if one.in_fight and one.side == "odds"]
                move = chance.choice([Attack, Shoot] if mover.shooting else [Attack])(chance.choice(foes))
            move.apply(skirmish, dice)
        won += skirmish.winner == "odds"
    print(f"The side that goes by the odds wins {won / fights:.0%} of fights.")
    # Four standard errors above an even chance.
    assert won / fights > 0.6
