"""A campaign's fight holds its sheets, and sends them home."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicereferee.games.campaign.kind import CAMPAIGNS
from dicereferee.games.campaign.ties import Pair
from tests.support.campaign import WOLF, Campaign, hero, things
from tests.support.client import own_token, sha
from tests.support.events import Events
from tests.support.sockets import Socket
from tests.support.together import at_once
from tests.support.tracker import sheet


def test_the_sheets_come_home_with_their_wounds_points_and_arrows(api):
    campaign = Campaign(api)
    wenna = campaign.member("wenna")
    fight = campaign.fight({"creature": "wolf", "count": 2})
    view = fight.view("ann")
    assert (view["campaign_id"], view["player"], "expires_at" in view) == (campaign.id, "ann", False)
    assert {one["id"]: one["hidden"] for one in view["combatants"]} == {
        "bram": False,
        "wenna": False,
        "wolf_1": True,
        "wolf_2": True,
    }
    fight.do("declare", others={"actions": ["attack"]}, seat="ann"), fight.declare(others="")
    fight.do("attack", "bram", target="wolf_1", roll={"character_points": 2}, seat="ann")
    fight.do("correct", "bram", body_points=4), fight.do("condition", "bram", name="lamed")
    assert campaign.get("gm", "/export").ok["party"][0]["body_points"] == 4
    assert "undo" not in fight.do("end")["allowed_moves"]
    view = campaign.view("ann")
    bram = view["party"][0]["sheet"]
    assert (bram["body_points"], bram["character_points"], things(bram)["arrows"], bram["conditions"]) == (
        4,
        8,
        4,
        [{"name": "lamed"}],
    )
    assert (view["party"][1], "encounter_id" in view) == (wenna, False)
    assert (
        view["latest"][1]["text"]
        == "Bram is back from the fight. Now: body points 4 and character points 8. Gone: 1 x arrows."
    )
    assert [campaign.attempt("undo").status, fight.attempt("undo").status] == [409, 409]
    assert ("expires_at" in fight.view(), api.delete(fight.path, token=fight.tokens["gm"]).status) == (True, 204)
    assert campaign.view("ann") == view


def test_while_the_fight_holds_a_sheet_the_campaign_cannot_change_it(api):
    campaign = Campaign(api, stash={"purse": "1 gold"})
    campaign.do("shop", "bram", items=[{"name": "torch"}]), campaign.hand_back("bram").ok
    fight = campaign.fight("wolf", characters=["bram"])
    fight.do("leave", "bram")
    refused = [
        campaign.edit("bram", notes=["x"]),
        campaign.buy("bram"),
        campaign.give("wenna", "bram", name="dagger"),
        campaign.attempt("upkeep", "bram", events=[{"type": "use", "name": "arrow"}]),
        campaign.attempt("roll", "bram", skill="search", roll={"character_points": 1}),
        campaign.attempt("treat", "wenna", patient="bram"),
        campaign.attempt("journey", nights=1, characters=["wenna"]),
        campaign.attempt("remove", "bram"),
        campaign.attempt("award", character_points=1),
        campaign.attempt("split"),
        api.delete(fight.path, token=fight.tokens["gm"]),
    ]
    assert {reply.problem for reply in refused} == {(409, "in_fight")}
    campaign.do("award", character_points=1, among=["wenna"])
    assert (campaign.do("undo")["encounter_id"], campaign.attempt("undo").status) == (fight.id, 409)


def test_more_are_sent_in_and_one_who_left_comes_back_as_they_left(api):
    campaign = Campaign(api)
    fight = campaign.fight("wolf", characters=["bram"], reroll_initiative=True)
    assert fight.view()["reroll_initiative"]
    assert campaign.attempt("fight", characters=["bram"]).problem == (409, "in_fight")
    assert campaign.attempt("fight").problem == (409, "nobody_named")
    assert campaign.attempt("fight", foes=[{"creature": "wolf", "count": 99}]).problem == (409, "too_many_combatants")
    fight.do("correct", "bram", body_points=5), fight.do("leave", "bram"), fight.do("leave", "wolf")
    campaign.do("add", sheets=[hero("Wolf", "ann")])
    assert campaign.fight("bandit", characters=["bram", "wolf"]).id == fight.id
    assert {one["id"]: one.get("character") for one in fight.view()["combatants"]} == {
        "bram": "bram",
        "wolf_2": "wolf",
        "bandit": None,
    }
    assert (fight.combatant("bram")["body_points"], fight.attempt("undo").status) == (5, 409)
    assert {fight.attempt("correct", "bram", **{field: "x"}).problem for field in ("name", "player")} == {
        (409, "party_member")
    }
    fight.do("correct", "bram", body_points=3), fight.do("correct", "wolf_2", body_points=1), fight.do("end")
    assert [one["sheet"]["body_points"] for one in campaign.view()["party"]] == [3, 20, 1]


def test_a_fight_that_cannot_begin_changes_nothing(api):
    campaign = Campaign(api, bestiary=[{"name": "Ooze", "body_points": 9}])
    before = campaign.view()
    assert campaign.attempt("fight", foes=[{"creature": "ooze"}]).problem == (409, "skill_missing")
    assert campaign.view() == before


def test_the_fallen_are_looted_once_of_all_that_is_not_natural(api):
    campaign = Campaign(api)
    assert campaign.attempt("loot").problem == (409, "nothing_to_loot")
    fight = campaign.fight("wolf", {"creature": "bandit", "count": 3})
    fight.do("add", combatants=[sheet("Thug", 1, weapons=[{"id": "mace"}, {"damage": "1D"}], armor="1D")])
    for who in ("wolf", "bandit_1", "bandit_2", "thug", "bram"):
        fight.do("correct", who, body_points=0)
    fight.do("leave", "bandit_2"), fight.do("end")
    api.delete(fight.path, token=fight.tokens["gm"])
    stash = campaign.do("loot")["stash"]
    assert (stash["purse"], things(stash)) == ("4 gold 2 copper", {"short sword": 2, "torches": 6, "Mace": 1})
    assert (stash["items"][0]["wear_pips"], campaign.attempt("loot").status) == (1, 409)
    assert things(campaign.sheet("bram"))["arrows"] == 5


def test_loot_that_does_not_fit_waits_for_room(api):
    junk = [{"name": f"junk {letter}", "kind": "gear"} for letter in range(499)]
    campaign = Campaign(api, stash={"items": junk})
    fight = campaign.fight("bandit")
    fight.do("correct", "bandit", body_points=0), fight.do("end")
    assert "The stash is full" in campaign.do("loot")["notes"][0]
    assert campaign.give("stash", "bram", name="short sword").ok
    stash = campaign.do("loot")["stash"]
    assert (stash["purse"], things(stash)["torches"]) == ("2 gold 1 copper", 3)


def test_seats_are_replaced_in_the_campaign_and_so_in_its_fights(api):
    campaign, new = Campaign(api), own_token()
    (earlier := campaign.fight("wolf")).do("end")
    fight = campaign.fight("wolf")
    assert fight.attempt("invites", player="ann").problem == (409, "seats_in_campaign")
    invite = campaign.do("invites", player="ann")["invite"]
    assert [fight.get("ann").status, earlier.get("ann").status] == [401, 401]
    assert api.post("/encounters/join", {"encounter_id": fight.id, "invite": invite}).status == 401
    campaign.tokens["ann"] = api.post("/campaigns/join", {"campaign_id": campaign.id, "invite": invite}).ok["token"]
    assert fight.view("ann")["player"] == "ann"
    campaign.do("invites", gm=True, token_hash=sha(new))
    campaign.tokens["new"] = new
    assert [fight.get("gm").status, fight.attempt("end_round", seat="new").status] == [200, 200]
    assert [fight.get("gm").status, campaign.get("gm").status] == [401, 401]


def test_a_fight_is_deleted_with_its_campaign(api):
    campaign = Campaign(api)
    (earlier := campaign.fight("wolf")).do("end")
    fight = campaign.fight("wolf")
    assert api.delete(campaign.path, token=campaign.tokens["gm"]).status == 204
    assert [game.get("gm").status for game in (campaign, fight, earlier)] == [404] * 3


def test_followers_hear_of_the_homecoming_and_a_replaced_seat_is_cut_off(server):
    campaign = Campaign(server.api)
    fight = campaign.fight("wolf")
    with Events(f"{server.url}{campaign.path}/events", campaign.tokens["bo"]) as events, Socket(server.url) as socket:
        following = socket.follow(fight, "ann")
        next(events), campaign.do("invites", player="ann")
        assert socket.hear(following) == {"id": following, "ended": "revoked"}
        fight.do("correct", "wenna", body_points=2), fight.do("end")
        assert next(view for view in events if "encounter_id" not in view)["party"][1]["sheet"]["body_points"] == 2


def test_fights_that_are_begun_and_ended_at_once_each_happen_once(server):
    campaign = Campaign(server.api)
    views = at_once(lambda _: campaign.do("fight", characters=[], foes=[{"creature": "wolf"}]), 4)
    fight = campaign.fight(characters=["bram"])
    assert ({view["encounter_id"] for view in views}, len(fight.view()["order"])) == ({fight.id}, 5)
    fight.do("correct", "bram", purse="1 gold")
    at_once(lambda n: campaign.view() if n % 2 else fight.attempt("end"))
    assert [line["type"] for line in campaign.log()].count("home") == 2


def test_if_the_store_loses_a_fight_its_characters_are_let_go(make_api):
    campaign = Campaign(api := make_api())
    fight = campaign.fight("wolf")
    campaign.do("prepare", name="Later")
    api.engine.referee(CAMPAIGNS).store.delete(fight.id)
    assert [one.get("in_fight") for one in campaign.view()["party"]] == [None, None]


def test_those_whom_the_fight_can_no_longer_take_stay_out_and_can_be_sent_again(make_api, monkeypatch):
    campaign = Campaign(api := make_api(), bestiary=[WOLF])
    fight = campaign.fight({"creature": "wolf", "count": 99}, characters=["bram"])
    with monkeypatch.context() as patch:
        # As if the last place were taken between the trial of the move and its arrival.
        patch.setattr(api.engine.referee(CAMPAIGNS).ties, "check_change", lambda *_: None)
        campaign.do("fight", characters=["wenna"])
    assert fight.view()["notes"][0].startswith("Nobody has joined.")
    fight.do("leave", "wolf_1")
    assert "wenna" in campaign.fight(characters=["wenna"]).view()["order"]


@pytest.mark.parametrize("moved_in", ["campaign", "fight"])
def test_on_a_server_that_forgets_campaigns_a_move_in_either_keeps_both(make_api, monkeypatch, moved_in):
    campaign = Campaign(make_api(DICEREFEREE_CAMPAIGN_SECONDS="1000", DICEREFEREE_GAME_SECONDS="5"))
    fight, began = campaign.fight("wolf"), time.time()
    monkeypatch.setattr(time, "time", lambda: began + 900)
    campaign.do("prepare", name="Later") if moved_in == "campaign" else fight.do("end_round")
    monkeypatch.setattr(time, "time", lambda: began + 1800)
    assert fight.view()["expires_at"] == campaign.view()["expires_at"]
    monkeypatch.setattr(time, "time", lambda: began + 2000)
    assert [fight.get("gm").status, campaign.get("gm").status] == [404, 404]


def test_a_player_can_edit_a_sheet_that_was_corrected_in_a_fight(api):
    fight = (campaign := Campaign(api)).fight("wolf")
    fight.do("correct", "bram", weapons=[{"id": "mace"}], armor="2D")
    assert campaign.attempt("treat", "bram", patient="wenna").problem == (409, "in_fight")
    fight.do("end")
    assert campaign.edit("bram", "ann", notes=["A mace!"]).ok


def test_the_gm_is_told_of_spoils_that_the_next_fight_will_replace(api):
    fight = (campaign := Campaign(api)).fight("bandit")
    fight.do("correct", "bandit", body_points=0)
    fight.do("end")
    assert "have not been looted" in campaign.do("fight")["notes"][0]
    assert "notes" not in campaign.view("ann")


@pytest.mark.parametrize(
    ("speciality", "weapon", "counts"),
    [("sword", "Broadsword of Dawn", True), ("axes", "battle axe", True), ("e", "mace", False), ("ma", "mace", False)],
)
def test_a_specialisation_has_to_name_the_weapon(api, speciality, weapon, counts):
    skills, items = {f"melee combat: {speciality}": "5D"}, [{"name": weapon, "damage": "+1D"}]
    fight = Campaign(api, party=[hero("Bram", skills=skills, items=items)]).fight("wolf")
    fight.do("correct", "bram", initiative=99)
    fight.declare(bram="attack")
    assert ("5D" in fight.do("attack", "bram", target="wolf")["latest"][0]["text"]) == counts


def test_a_foe_can_be_given_an_id_and_a_name_that_hide_its_creature(api):
    fight = Campaign(api).fight({"creature": "wolf", "id": "token_7", "name": "Shape"})
    assert fight.combatant("token_7", "ann")["name"] == "Shape"
    assert b"wolf" not in (fight.get("ann").content + fight.get("ann", "/log").content).lower()


def test_a_seen_foes_name_does_not_count_an_unseen_one(api):
    fight = Campaign(api).fight({"creature": "wolf", "unseen": True}, "wolf")
    assert [one["name"] for one in fight.view("ann")["combatants"] if one["hidden"]] == ["Wolf"]


def test_nobody_hears_of_a_fight_before_it_can_be_read(make_api, redis_environment, monkeypatch):
    begin, campaign = Pair._begin, Campaign(make_api(**redis_environment))
    monkeypatch.setattr(Pair, "_begin", lambda *given: time.sleep(0.3) or begin(*given))

    def follow():
        fight = campaign.get("ann", "?after=1&wait=20").ok["encounter_id"]
        return campaign.api.get(f"/encounters/{fight}", token=campaign.tokens["ann"]).status

    with ThreadPoolExecutor() as pool:
        followed = pool.submit(follow)
        time.sleep(0.3)
        campaign.fight("wolf")
    assert followed.result() == 200
