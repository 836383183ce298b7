"""A campaign's evening on the map."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import fill, press, prompt, unfold
from tests.browser.rooms import PlanarAlly, download_the_mod
from tests.support.campaign import WOLF, Campaign, Fight, hero
from tests.support.client import HttpClient
from tests.support.processes import eventually

# To retake the manual's picture, name its file.
PICTURE = os.environ.get("PLANARALLY_PICTURE")
BESTIARY = [WOLF | {"body_points": 7771}, WOLF | {"name": "Doppelganger", "body_points": 7772}]


def open_it(dm, server, campaign):
    unfold(dm, "Dice Referee")
    link = f"{server.url}/#game={campaign.id}&seat={campaign.tokens['gm']}&watch={campaign.tokens['spectator']}"
    dm.get_by_label("Your link to a campaign").fill(link)
    press(dm, "Open the campaign")


def public(game):
    return [line["text"] for line in game.log("spectator")]


@pytest.mark.whole_job
def test_an_evening(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    anns_name, bens_name = room.enrol("ann"), room.enrol("ben")
    party = [hero("Bram", anns_name.upper(), max_body_points=25), hero("Wenna", "Wenna")]
    campaign = Campaign(HttpClient(plain_server.url), party=party, bestiary=BESTIARY, invite_players=True)
    dm.reload()
    ann, ben = room.enter(anns_name), room.enter(bens_name)
    room.place(dm, "Bram", owner=anns_name), room.place(dm, "Wenna", 3, bens_name, variants=True)
    room.place(dm, "Wolf 2", 9), room.place(dm, "Stranger", invisible=True)
    open_it(dm, plain_server, campaign)
    begun = len(public(campaign))

    # One is seated by name, and the other as the owner of a token that is linked.
    expect(ann.get_by_text("Go shopping")).to_be_visible()
    expect(ben.get_by_text("You are watching until the DM seats this browser.")).to_be_visible()
    room.choose(dm, "Link to the campaign", "Bram", "Wenna")
    press(dm, "Link them")
    expect(ben.get_by_text("Go shopping")).to_be_visible()
    eventually(lambda: (room.tracker(ben, "Bram"), room.tracker(ann, "Wenna")) == (20, 20))
    press(ann, re.compile("agility 3D"))
    expect(ben.locator(".result")).to_contain_text("Bram rolls agility")

    room.choose(dm, "Start a fight", "Bram", "Wenna", "Wolf 2", "Stranger")
    expect(dm.get_by_label("Wolf 2 is")).to_have_value("creature:wolf")
    dm.get_by_label("Stranger is").select_option("creature:doppelganger")
    expect(dm.get_by_role("group", name="Stranger").get_by_label("Others see")).to_have_value("unseen")
    quiet_from = len(room.received(ann))
    press(dm, "Start the fight")
    expect(ann.get_by_role("list", name="Order")).to_contain_text("Wolf 2")
    fight = Fight(campaign, campaign.view()["encounter_id"])
    ids = {one["name"]: one["id"] for one in fight.view()["combatants"]}
    eventually(lambda: (room.tracker(dm, "Wolf 2"), room.tracker(ann, "Wolf 2")) == (7771, None))

    for page in (ann, ben, dm):
        page.reload()
        expect(prompt(page)).to_contain_text("to declare")
    fight.do("correct", ids["Stranger"], body_points=7773)
    fight.do("correct", ids["Wolf 2"], body_points=7770)
    eventually(lambda: room.tracker(dm, "Wolf 2") == 7770)
    for page in (ann, ben, dm):
        press(page, re.compile("^Declare"))
    expect(prompt(ann)).not_to_contain_text("to declare")
    fight.do("correct", "bram", body_points=4)
    eventually(lambda: room.tracker(ben, "Bram") == 4)
    if PICTURE and isinstance(room, PlanarAlly):
        ann.screenshot(path=PICTURE)

    # The first browser stays open, and no line comes twice.
    other = room.enter(room.dm)
    expect(other.get_by_role("list", name="Order")).to_contain_text("Stranger")
    fight.do("correct", ids["Wolf 2"], body_points=0)
    eventually(lambda: room.is_defeated(ann, "Wolf 2"))
    eventually(lambda: room.chat(ben)[-1:] == public(fight)[-1:])
    other.context.close()
    press(dm, "End the encounter")
    expect(ann.get_by_text("Go shopping")).to_be_visible()
    fill(dm, Nights_at_an_inn=30), press(dm, "Rest")
    eventually(lambda: room.tracker(ben, "Bram") == 25)

    between = public(campaign)[begun:]
    story = [*between[:2], *public(fight), *between[2:]]
    eventually(lambda: room.chat(ben)[-1:] == story[-1:])
    told = room.chat(ben)
    assert told == story[-len(told) :]
    assert len(told) > len(between)
    sent = "".join(room.received(ann))
    assert not re.search(r"Doppel|doppel|creature|\b777[0-3]\b(?![-a-f])|gm\.[0-9a-f]{32}", sent)
    since = [one for one in room.received(ann)[quiet_from:] if "Shape.Options" in one or '"on"' in one]
    assert since
    assert not any(room.tokens["Stranger"] in one for one in since)


def test_a_seat_on_a_phone_moves_only_when_the_dm_says_so_and_a_replaced_link_is_asked_for(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    name = room.enrol("ann")
    campaign = Campaign(HttpClient(plain_server.url), party=[hero("Bram", name)])
    dm.reload()
    ann = room.enter(name)
    open_it(dm, plain_server, campaign)
    expect(ann.get_by_text("You are watching")).to_be_visible()
    expect(dm.get_by_text("It is held elsewhere.")).to_be_visible()
    assert campaign.get(name).ok
    press(dm, f"Give {name}'s seat")
    expect(ann.get_by_text("Go shopping")).to_be_visible()
    assert (campaign.get(name).status, "own link will stop working" in dm.questions[0]) == (401, True)

    invite = campaign.attempt("invites", gm=True).ok["invite"]
    campaign.tokens["gm"] = campaign.api.post("/campaigns/join", {"campaign_id": campaign.id, "invite": invite}).ok[
        "token"
    ]
    campaign.do("award", fate_points=1)
    expect(dm.get_by_text("Your link no longer opens this campaign.")).to_be_visible()
    unfold(dm, "Dice Referee"), open_it(dm, plain_server, campaign)
    eventually(lambda: room.chat(ann) == public(campaign)[-1:])


def test_a_hidden_name_a_foe_that_is_fighting_already_and_a_duel_between_heroes(room, visit, plain_server):
    dm = room.create(download_the_mod(visit, plain_server))
    campaign = Campaign(HttpClient(plain_server.url), party=[hero("Bram"), hero("Wenna")])
    dm.reload()
    room.place(dm, "Bram"), room.place(dm, "Wenna"), room.place(dm, "Wolf 2"), room.place(dm, "Bandit", hidden=True)
    open_it(dm, plain_server, campaign)
    fight = campaign.fight({"creature": "wolf", "count": 2})
    expect(dm.get_by_role("list", name="Order")).to_contain_text("Wolf 2")
    room.choose(dm, "Start a fight", "Wolf 2", "Bandit")
    press(dm, "Bring them in")
    eventually(lambda: (room.tracker(dm, "Wolf 2"), room.tracker(dm, "Bandit")) == (9, 12))
    assert {one["name"] for one in fight.view("spectator")["combatants"]} == {
        "Bram",
        "Wenna",
        "Wolf 1",
        "Wolf 2",
        "Foe",
    }

    room.choose(dm, "Link to the campaign", "Bram", "Wenna")
    press(dm, "Link them")
    eventually(lambda: room.tracker(dm, "Wenna") == 20)
    room.choose(dm, "Start a duel", "Bram", "Wenna")
    fill(dm.get_by_role("group", name="Bram"), Hit_points=5), press(dm, "Start the duel")
    eventually(lambda: room.tracker(dm, "Bram") == 5)
    fight.do("correct", "wolf_2", body_points=1)
    eventually(lambda: room.tracker(dm, "Wolf 2") == 1)
    assert room.tracker(dm, "Bram") == 5
    press(dm, "Close for everyone")
    eventually(lambda: room.tracker(dm, "Bram") == 20)


@pytest.fixture
def opened(room, visit, plain_server):
    """The DM's page, with a campaign open in it."""
    dm = room.create(download_the_mod(visit, plain_server))
    campaign = Campaign(HttpClient(plain_server.url), party=[hero("Bram", "far away")])
    dm.reload()
    open_it(dm, plain_server, campaign)
    expect(dm.get_by_text("Seats in this room")).to_be_visible()
    return dm, campaign


def test_a_foe_who_is_revealed_does_not_name_an_unseen_fellow(room, opened):
    dm, campaign = opened
    room.place(dm, "Traitor", invisible=True), room.place(dm, "Thug", invisible=True)
    room.choose(dm, "Start a fight", "Traitor", "Thug")
    for name in ("Traitor", "Thug"):
        dm.get_by_label(f"{name} is").select_option("creature:bandit")
    press(dm, "Start the fight")
    fight = Fight(campaign, eventually(lambda: campaign.view().get("encounter_id")))
    foes = {one["name"]: one for one in fight.view()["combatants"]}
    assert foes["Thug"]["group"] == foes["Traitor"]["group"]
    fight.do("correct", foes["Thug"]["id"], unseen=False, hidden=False)
    assert "Traitor" not in str(fight.view("spectator"))


def test_the_map_and_the_chat_catch_up_with_a_fight_that_gave_way_to_another(room, opened, plain_server):
    dm, campaign = opened
    room.place(dm, "Wolf")
    first = campaign.fight("wolf")
    expect(dm.get_by_role("list", name="Order")).to_contain_text("Wolf")
    room.choose(dm, "Link to the campaign", "Wolf"), press(dm, "Link them")
    eventually(lambda: room.tracker(dm, "Wolf") == 9)
    dm.goto(f"{plain_server.url}/health")
    first.do("correct", "wolf", body_points=0), first.do("end")
    second = campaign.fight("wolf")
    dm.go_back()
    expect(dm.get_by_role("list", name="Order")).to_contain_text("Wolf")
    eventually(lambda: "The fight is over." in room.chat(dm))

    # The new wolf has the old one's id.
    second.do("correct", "wolf", body_points=5), second.do("condition", "bram", name="dazed")
    eventually(lambda: public(second)[-1] in room.chat(dm))
    assert (room.tracker(dm, "Wolf"), room.is_defeated(dm, "Wolf")) == (0, True)


def test_a_campaign_that_is_opened_again_in_a_fight_does_not_tell_it_twice(room, opened, plain_server):
    dm, campaign = opened
    fight = campaign.fight("wolf")
    eventually(lambda: public(fight)[-1] in room.chat(dm))
    press(dm, "Close the campaign")
    expect(dm.get_by_label("Your link to a campaign")).to_be_attached()
    open_it(dm, plain_server, campaign)
    expect(dm.get_by_role("list", name="Order")).to_contain_text("Wolf")
    fight.do("condition", "bram", name="dazed")
    eventually(lambda: public(fight)[-1] in room.chat(dm))
    assert [room.chat(dm).count(line) for line in public(fight)] == [1] * len(public(fight))
