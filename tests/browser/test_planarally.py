"""The mod, against a stand-in. With PLANARALLY_URL set, also in the PlanarAlly that is running there."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import fill, press, prompt
from tests.browser.rooms import download_the_mod
from tests.support.client import HttpClient, own_token, sha
from tests.support.processes import Server, eventually

MOVE = re.compile("^(Attack|Claim|Challenge)")
BANDIT = "http *Bandit*"


@pytest.fixture
def dm_and_player(room, visit, plain_server):
    """The DM's page, the player's name, and the player's page."""
    dm = room.create(download_the_mod(visit, plain_server))
    name = room.enrol("ann")
    dm.reload()
    return dm, name, room.enter(name)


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


def test_the_dms_own_foe_a_variant_and_a_fake_player_all_reach_the_map(room, dm_and_player, plain_server):
    dm, name, ann = dm_and_player
    room.place(dm, "Wolf", 30), room.place(dm, "Sigrun", 30, name, variants=True)
    room.choose(dm, "Start a skirmish", "Wolf", "Sigrun")
    expect(dm.get_by_role("group", name="Sigrun").get_by_label("Played by")).to_have_value(f"player:{name}")
    for fighter in ("Wolf", "Sigrun"):
        fill(dm.get_by_role("group", name=fighter), Hit_points=2, Fighting=8)
    press(dm, "Start the skirmish")
    eventually(lambda: [room.tracker(ann, one) for one in ("Wolf", "Sigrun")] == [2, 2])
    assert room.is_selection_box_clear(dm)

    # The DM's answer is a reply on the socket that the mod shares, and so comes as no news.
    press(dm, "Attack"), press(dm, re.compile("^Claim")), press(ann, "Accept")
    play_out(dm, ann)
    path = f"/skirmishes/{shown(dm)}"
    story = [line["text"] for line in as_gm(dm, plain_server, f"{path}/log")["entries"]]
    eventually(lambda: room.chat(ann) == story)
    eventually(lambda: any(room.is_defeated(ann, one) and not room.tracker(ann, one) for one in ("Wolf", "Sigrun")))

    dm.evaluate("systems.game.setFakePlayer(true)")
    press(ann, "Rematch")
    eventually(
        lambda: [(room.tracker(ann, one), room.is_defeated(ann, one)) for one in ("Wolf", "Sigrun")] == [(2, False)] * 2
    )
    eventually(lambda: room.chat(ann)[len(story) :])


def test_the_dm_goes_on_from_another_browser(room, dm_and_player):
    dm, name, ann = dm_and_player
    room.place(dm, "Sigrun", 6, name), room.place(dm, "Wolf", 6)
    room.choose(dm, "Start a duel", "Sigrun", "Wolf")
    press(dm, "Start the duel"), press(ann, re.compile("^Claim"))
    expect(dm.get_by_role("button", name="Accept")).to_be_visible()
    dm.context.close()
    play_out(ann, other := room.enter(room.dm))
    eventually(lambda: room.chat(ann) and room.chat(ann)[-1].endswith(" wins."))
    eventually(lambda: 0 in (room.tracker(other, "Sigrun"), room.tracker(other, "Wolf")))
    assert not re.search(r"(own|gm|second)\.[0-9a-f]{32}", "".join(room.received(ann)))


@pytest.mark.parametrize("room", ["stand-in"], indirect=True)
def test_a_fight_that_release_1_2_kept_in_the_dms_browser_goes_on(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    room.place(dm, "Wolf", 9)
    fighter, gm = {"name": "Wolf", "fighting": 4, "hit_points": 5}, own_token()
    body = {"first": fighter, "second": fighter, "token_hashes": {"gm": sha(gm)}}
    created = HttpClient(plain_server.url).post("/melee", body).ok
    game, tokens = created["melee"]["melee_id"], created["tokens"]
    links = [{"fighter": "first", "token": room.tokens["Wolf"], "tracker": f"{room.tokens['Wolf']}-hp", "left": 9}]
    kept = {"game": game, "spectator": tokens["spectator"], "played": [tokens["first"]], "seated": {}, "links": links}
    storage = {f"own:gm:{plain_server.url}": gm, f"planarally:fight:{game}": json.dumps(kept | {"told": 0})}
    dm.evaluate(
        "(all) => Object.entries(all).map(([name, text]) => localStorage[`dicereferee:${name}`] = text)", storage
    )
    room.events.append({"block": '{"category":"room","name":"fight"}', "data": {"game": game}})
    dm.reload()
    expect(dm.get_by_role("img", name="Your dice")).to_be_visible()
    eventually(lambda: room.tracker(dm, "Wolf") == 5)


def test_a_players_new_browser_waits_for_the_dm(room, dm_and_player):
    dm, name, old = dm_and_player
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
