"""The mod, against a stand-in. With PLANARALLY_URL set, also in the PlanarAlly that is running there."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import fill, press, prompt
from tests.browser.rooms import PlanarAlly, StandIn
from tests.support.client import HttpClient
from tests.support.processes import Server, eventually

REAL = os.environ.get("PLANARALLY_URL")
MOVE = re.compile("^(Attack|Claim|Challenge)")
# To retake the manual's picture, name its file.
PICTURE = os.environ.get("PLANARALLY_PICTURE")
BANDIT = "Bandit" if PICTURE else "http *Bandit*"


@pytest.fixture(params=["stand-in", "real"] if REAL else ["stand-in"])
def room(request, visit, tmp_path):
    with (PlanarAlly(visit, REAL) if request.param == "real" else StandIn(visit, tmp_path / "room")).opened() as opened:
        yield opened


def download_the_mod(visit, server):
    page = visit(f"{server.url}/#skirmish")
    with page.expect_download() as download:
        page.get_by_role("link", name="download the mod").click()
    return download.value.path()


def shown(page):
    return page.locator("dice-referee-game").get_attribute("game")


def play_out(*pages):
    def move():
        for page in pages:
            if page.get_by_role("button", name=MOVE).count():
                asked = page.locator(".felt").inner_text()
                press(page, MOVE)
                expect(page.locator(".felt")).not_to_have_text(asked, use_inner_text=True)
        return all(page.get_by_role("button", name="Rematch").count() for page in pages)

    eventually(move, 120)


def as_gm(dm, server, path):
    return HttpClient(server.url).get(path, token=dm.evaluate(f"localStorage['dicereferee:own:gm:{server.url}']")).ok


def test_a_dm_and_two_players_fight_on_the_map(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    anns_name, bens_name = room.enrol("ann"), room.enrol("ben")
    dm.reload()
    ann = room.enter(anns_name)
    room.place(dm, "Sigrun", 3, anns_name), room.place(dm, "Orm", 2, bens_name), room.place(dm, BANDIT, 2, hidden=True)

    room.choose(dm, "Start a skirmish", "Sigrun", "Orm", BANDIT)
    bandit = dm.get_by_role("group", name=BANDIT)
    bandit.get_by_label("Played by").select_option("honest")
    fill(bandit, Fighting=3)
    bandit.get_by_label("Side").press_sequentially("x"), bandit.get_by_label("Side").press("Backspace")
    assert room.is_whole(dm)
    expect(dm.locator(".warning")).to_contain_text(f"the name of {BANDIT}, the hit points of {BANDIT}.")
    dm.get_by_label("Show it").check()
    press(dm, "Start the skirmish")
    expect(prompt(ann)).to_contain_text("once every player")

    ben = room.enter(bens_name)
    expect(ann.get_by_role("button", name="Attack")).to_be_visible()
    press(ann, "Attack")
    expect(ann.get_by_role("img", name="Your dice")).to_be_visible()
    expect(prompt(ben)).to_contain_text("is looking at their dice")
    assert [page.get_by_role("img", name="Your dice").count() for page in (dm, ben)] == [0, 0]
    if PICTURE and isinstance(room, PlanarAlly):
        ann.get_by_text(re.compile("^Chat")).click()
        ann.screenshot(path=PICTURE)
    ann.reload()
    dm.goto(f"{plain_server.url}/health")
    press(ann, MOVE)
    dm.go_back()
    play_out(ann, ben)
    for page in (ann, ben):
        expect(page.locator(".proof")).to_contain_text("The dice were fair")
    skirmish = as_gm(dm, plain_server, path := f"/skirmishes/{shown(dm)}")
    story = [line["text"] for line in as_gm(dm, plain_server, f"{path}/log")["entries"]]
    eventually(lambda: room.chat(ben)[-1:] == story[-1:])
    assert room.chat(ben) == story
    left = {one["name"]: max(one["hit_points"] - one["hits_taken"], 0) for one in skirmish["fighters"]}
    eventually(lambda: {name: room.tracker(dm, name) for name in left} == left)
    assert (room.tracker(ann, "Sigrun"), 0 in left.values()) == (left["Sigrun"], True)

    press(ben, "Rematch")
    for page in (dm, ann):
        expect(page.locator("dice-referee-game")).not_to_have_attribute("game", skirmish["skirmish_id"])
    expect(prompt(ann)).to_contain_text("Round 1.")
    eventually(lambda: [room.tracker(dm, name) for name in left] == [3, 2, 2])

    room.choose(dm, "Start a duel", "Orm", BANDIT)
    assert dm.questions == ["A fight is under way. Leave it unfinished?"]
    expect(bandit.get_by_label("Fighting")).to_have_value("3")
    expect(bandit.get_by_label("Played by")).to_have_value("honest")
    bandit.get_by_label("Played by").select_option("dm")
    dm.get_by_label("Show it").check()
    press(dm, "Start the duel")
    expect(prompt(ann)).to_contain_text("Orm is looking at their dice")
    play_out(ben, dm)
    eventually(lambda: room.chat(ann)[-1].endswith(" wins."))
    eventually(lambda: 0 in (room.tracker(dm, "Orm"), room.tracker(dm, BANDIT)))


def test_a_players_new_browser_waits_for_the_dm(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    name = room.enrol("ann")
    dm.reload()
    old = room.enter(name)
    room.place(dm, "Sigrun", 30, name), room.place(dm, "Wolf", 30)
    room.choose(dm, "Start a duel", "Sigrun", "Wolf")
    press(dm, "Start the duel")
    expect(old.get_by_role("img", name="Your dice")).to_be_visible()
    new = room.enter(name)
    expect(new.get_by_text("You are watching until the DM seats this browser.")).to_be_visible()
    press(dm, f"Seat {name}'s new browser")
    expect(dm.get_by_text("No seat is replaced in the first round of a duel")).to_be_visible()
    press(old, re.compile("^Claim")), press(dm, "Accept")
    expect(new.get_by_role("button", name="Concede")).to_be_visible()
    expect(old.get_by_role("button", name="Concede")).to_have_count(0)


def test_it_says_whether_the_referee_is_down_or_refuses_the_room_or_its_key(room, visit, tmp_path):
    with Server(tmp_path, {"DICEREFEREE_CORS_ORIGINS": "https://elsewhere.example"}) as server:
        dm = room.create(download_the_mod(visit, server))
        expect(dm.get_by_text(f"refuses pages from {room.url}. Add that to")).to_be_visible()
        server.stop()
        expect(dm.get_by_text(f"The referee at {server.url} is not answering.")).to_be_visible()
        server.environment |= {"DICEREFEREE_CORS_ORIGINS": room.url, "DICEREFEREE_API_KEYS": "sesame"}
        server.start()
        room.place(dm, "Sigrun", 3), room.place(dm, "Wolf", 3)
        room.choose(dm, "Start a duel", "Sigrun", "Wolf")
        for label, key in (("needs an API key", "barley"), ("refuses that API key", "sesame")):
            press(dm, "Start the duel")
            dm.get_by_label(label).fill(key)
            press(dm, "Use it")
        press(dm, "Start the duel")
        expect(dm.get_by_role("img", name="Your dice")).to_be_visible()
        server.stop()
        expect(dm.get_by_text("The server is not answering.").first).to_be_visible()


@pytest.mark.parametrize(
    "address", ["http://elsewhere.example", "http://elsewhere.example\\@localhost", '"', "//localhost"]
)
def test_no_link_makes_a_mod_that_loads_another_servers_code(api, address):
    assert api.get(f"/web/planarally.pam?at={address}").problem == (409, "other_server")
    assert api.get("/web/planarally.pam?at=https://localhost:8443/dice/").status == 200
