"""A campaign is kept for good, within its budgets, and its gm can always be let back in."""

import json
import sys
import time

from dicereferee.games.campaign.kind import CAMPAIGNS
from tests.support.campaign import WOLF, Campaign, hero
from tests.support.processes import run
from tests.support.sample_games import largest_campaign


def pages(count, letter="x"):
    return [letter * 2000] * count


def test_a_campaign_outlives_every_other_game_unless_it_is_a_throwaway(make_api, redis_server, monkeypatch):
    on_redis = Campaign(make_api(REDIS_URL=redis_server.url), keep=False)
    assert 0 < redis_server.client.ttl(f"dr:{{{on_redis.id}}}") <= 86_401
    fight = on_redis.fight("wolf")
    assert [redis_server.client.ttl(f"dr:{{{game.id}}}") for game in (on_redis, fight)] == [-1, -1]
    campaign, now = Campaign(make_api()), time.time()
    fight = campaign.fight("wolf")
    monkeypatch.setattr(time, "time", lambda: now + 20 * 365 * 86_400)
    fight.do("end")
    assert campaign.do("journey", nights=1)["day"] == 2


def test_old_lines_and_old_undo_are_forgotten_and_no_move_is_refused_for_age(make_api, redis_server, monkeypatch):
    monkeypatch.setattr(CAMPAIGNS, "lines_kept", 100)
    campaign = Campaign(make_api(REDIS_URL=redis_server.url))
    for number in range(150):
        campaign.do("prepare", name=f"Week {number}", goods=[])
    numbers = [line["number"] for line in campaign.log()]
    assert numbers == list(range(193, 305))
    parts = [name.partition(b":")[0] for name in redis_server.client.hkeys(f"dr:{{{campaign.id}}}")]
    assert (parts.count(b"log"), parts.count(b"undo")) == (2, 21)


def test_a_player_fills_only_their_own_sheet_and_cannot_block_a_fight(api):
    campaign = Campaign(api, party=[hero(f"H{number}", "ann") for number in range(9)])
    assert campaign.edit("h0", "ann", notes=pages(33)).problem == (409, "sheet_too_large")
    replies = [campaign.edit(f"h{number}", "ann", notes=pages(32)) for number in range(9)]
    assert [reply.json.get("code") for reply in replies] == [None] * 8 + ["party_too_large"]
    campaign.do("award", character_points=900), campaign.do("journey", nights=30)
    fight = campaign.fight({"creature": "bandit", "count": 90})
    assert fight.attempt("correct", "h8", notes=pages(32)).problem == (409, "party_too_large")
    assert fight.attempt("correct", "h0", notes=pages(33)).problem == (409, "sheet_too_large")


def test_sheets_come_home_to_a_full_party_and_its_export_still_loads(api):
    campaign = Campaign(api, party=[hero(f"H{number}") for number in range(16)])
    fight = campaign.fight(characters=[f"h{number}" for number in range(8)])
    for number in range(8):
        fight.do("correct", f"h{number}", notes=pages(32))
    for number in range(8, 16):
        assert campaign.edit(f"h{number}", notes=pages(32)).ok
    fight.do("end")
    exported = campaign.get("gm", "/export").ok
    assert [len(sheet["notes"]) for sheet in exported["party"]] == [32] * 16
    assert len(Campaign(api, **exported).fight("wolf").view()["order"]) == 17


def test_the_largest_export_loads_even_with_every_letter_escaped(api):
    campaign = Campaign(api, **largest_campaign("\u00e9"))
    assert campaign.attempt("add", sheets=[WOLF], to="bestiary").problem == (409, "bestiary_full")
    assert campaign.attempt("add", sheets=[WOLF]).problem == (409, "party_full")
    exported = campaign.get("gm", "/export")
    assert (len(exported.content) > 1.8 * 2**20, len(json.dumps(exported.ok)) > 4 * 2**20) == (True, True)
    assert Campaign(api, **exported.ok).get("gm", "/export").content == exported.content
    assert api.post("/campaigns", raw=b" " * (10 * 2**20 + 1)).problem == (413, "body_too_large")
    assert api.post("/campaigns", {"party": [[]] * 300_000}).problem == (413, "body_too_large")
    assert Campaign(api, bestiary=[hero("Comma", notes=['\\",' * 500 + "," * 500] * 16)] * 25).bestiary()


def test_the_operator_lists_the_campaigns_and_lets_a_gm_back_in(server, store_environment):
    def command(*arguments):
        return run(sys.executable, "-m", "dicereferee", "campaigns", *arguments, environment=store_environment).stdout

    campaign, gone = Campaign(server.api, name="Moor \u202e"), Campaign(server.api)
    server.api.delete(gone.path, token=gone.tokens["gm"])
    listing = command()
    assert (f"{campaign.id}\t'Moor \\u202e'\tday 1\t'ann' and 'bo'\n" in listing, gone.id in listing) == (True, False)
    joining = {"campaign_id": campaign.id, "invite": command("invite", campaign.id).strip()}
    campaign.tokens["new"] = server.api.post("/campaigns/join", joining).ok["token"]
    assert (campaign.view("new")["you"], campaign.get("gm").status) == ("gm", 401)
