"""A worker is killed between each two writes of a move that changes both a campaign and its fight."""

import sys
from itertools import count

import pytest
import requests

from tests.support.campaign import Campaign, Fight
from tests.support.client import new_key
from tests.support.processes import ROOT, Server

pytestmark = pytest.mark.ci


@pytest.fixture
def after_each_write(store_environment, tmp_path):
    """Calls `set_up`, and the request that it returns, with a kill after one write, after two, and so on."""
    with Server(tmp_path, store_environment, program=(sys.executable, ROOT / "tests/support/dying.py")) as server:

        def crashes(set_up):
            for writes in count(1):
                request, *games = set_up(server.api)
                (tmp_path / "writes_left").write_text(str(writes))
                try:
                    request()
                except requests.ConnectionError:
                    yield request, *games
                else:
                    (tmp_path / "writes_left").unlink()
                    assert writes > 2
                    return

        yield crashes


def keyed(game, move, **body):
    key = new_key()
    return lambda: game.do(move, key=key, **body)


def wounded_in_a_fight(api):
    campaign = Campaign(api)
    fight = campaign.fight("bandit", characters=["bram"])
    fight.do("correct", "bram", body_points=3), fight.do("correct", "bandit", body_points=0)
    return campaign, fight


def body_points_at_home(campaign):
    return [None if one.get("in_fight") else one["sheet"]["body_points"] for one in campaign.view("ann")["party"]]


def test_a_fight_begins_once(after_each_write):
    def set_up(api):
        return keyed(campaign := Campaign(api), "fight", foes=[{"creature": "wolf"}]), campaign

    for retry, campaign in after_each_write(set_up):
        fight = Fight(campaign, campaign.view("spectator")["encounter_id"])
        assert sorted(fight.view("ann")["order"]) == ["bram", "wenna", "wolf"]
        assert (retry()["encounter_id"], len(fight.view()["order"])) == (fight.id, 3)
        fight.do("end")
        assert body_points_at_home(campaign) == [20, 20]


def test_latecomers_join_once_and_a_replaced_seat_is_out_at_once(after_each_write):
    def sending(move, **body):
        def set_up(api):
            campaign, fight = wounded_in_a_fight(api)
            return keyed(campaign, move, **body), campaign, fight

        return set_up

    for retry, campaign, fight in after_each_write(sending("fight", characters=["wenna"], foes=[{"creature": "wolf"}])):
        fight.do("correct", "wenna", body_points=5), retry()
        assert len(fight.do("end")["order"]) == 4
        assert body_points_at_home(campaign) == [3, 5]
    for _, _, fight in after_each_write(sending("invites", player="ann")):
        assert fight.get("ann").status == 401


def test_the_sheets_come_home_once(after_each_write):
    def set_up(api):
        campaign, fight = wounded_in_a_fight(api)
        return keyed(fight, "end"), campaign, fight

    for retry, campaign, fight in after_each_write(set_up):
        assert body_points_at_home(campaign) == [3, 20]
        campaign.do("upkeep", "bram", events=[{"type": "heal", "quantity": 4}]), campaign.do("loot"), retry()
        assert (body_points_at_home(campaign), campaign.attempt("loot").status) == ([7, 20], 409)
        assert "expires_at" in fight.view()


def test_a_fight_does_not_outlive_its_campaign(after_each_write):
    def set_up(api):
        campaign, fight = wounded_in_a_fight(api)
        return lambda: api.delete(campaign.path, token=campaign.tokens["gm"]), campaign, fight

    for _, campaign, fight in after_each_write(set_up):
        assert [fight.get("gm").status, campaign.get("gm").status] == [404, 404]
