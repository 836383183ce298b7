"""A whole evening of a campaign, on three devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, fill, in_sight, link, on_the_network, press, prompt, unfold
from tests.browser.screens import as_gm, begin, in_the_campaign, kept_sheet, member, seat_on_a_phone
from tests.support.campaign import things


def result(page):
    return page.locator(".result")


@pytest.mark.whole_job
def test_an_evening_on_plain_http_and_redis(visit, server_on_redis):
    gm = visit(f"{on_the_network(server_on_redis)}/#screen")
    fill(gm, Its_name="The Moor")
    press(gm, "Try an example party")
    lasting = link(gm, "For you alone")
    press(gm, "I have kept it")
    bram, wenna = (seat_on_a_phone(visit, gm, player) for player in ("Bram", "Wenna"))
    expect(bram.get_by_role("link")).to_have_text(["My games"])
    expect(bram.get_by_text("The calls behind it")).to_have_count(0)
    unfold(gm, "Your merchant's wares"), press(gm, "Add a ware")
    fill(gm.locator("dice-campaign-options"), Item="Smoked eel", Price="3 cp", Stock=2)
    press(gm, "Save the wares")
    expect(result(gm)).to_contain_text("1 ware")

    press(wenna, "survival 5D")
    expect(result(bram)).to_contain_text("Wenna rolls survival")
    in_sight(wenna, ".result")
    press(wenna, "Add a Character Point to Wenna's roll")
    expect(member(wenna, "Wenna")).to_contain_text("4 CP")

    unfold(bram, "Go shopping")
    fill(bram, Item="Small shield")
    for name in ("3 smoked eels", "Goat"):
        press(bram, "Add something to buy"), bram.keyboard.type(name)
    press(bram, "Add something to sell")
    bram.get_by_label("Sell", exact=True).select_option("Short bow")
    press(bram, "Hand in the list")
    expect(gm.locator(".bar")).to_contain_text("Your move")
    unfold(gm, "Correct it"), fill(gm, One_Goat="90 gold", One_Small_shield="1 gold")
    check_the_page(gm)
    press(gm, "Hand it back")
    expect(bram.locator(".felt")).to_contain_text(re.compile("smoked eels ×2: .*The merchant has 2"))
    press(bram, "Buy")
    expect(bram.locator("dice-shopping-list [role=alert]")).to_contain_text("short by")
    bram.get_by_label(re.compile("^Goat")).uncheck()
    check_the_page(bram)
    press(bram, "Buy")
    expect(result(bram)).to_contain_text("Small shield is stowed")
    in_sight(bram, ".result .notes")
    press(bram, "Hold Small shield")
    expect(bram.get_by_role("button", name="Stow Small shield")).to_be_visible()
    unfold(bram, "Give something")
    member(bram, "Bram").get_by_label("What", exact=True).first.select_option("Smoked eel")
    press(bram, "Give")
    expect(member(wenna, "Wenna")).to_contain_text("Smoked eel")

    unfold(gm, "Make a journey"), press(gm, "Set out")
    expect(prompt(bram)).to_contain_text("Day 4")
    begin(gm)
    press(bram, "Declare"), wenna.reload(), press(wenna, "Declare"), press(gm, "Declare"), press(bram, "Attack")
    expect(result(wenna)).to_contain_text("Bram attacks Goblin 1")
    for who, left in (("bram", 2), ("goblin_1", 0), ("goblin_2", 0)):
        as_gm(gm, "correct", combatant=who, body_points=left)

    # The GM's laptop dies, and they go on from a phone.
    gm.close()
    gm = visit(lasting, **PHONE)
    press(gm, "End the fight")
    expect(member(bram, "Bram")).to_contain_text("2 of 34 body points")
    fill(gm.locator("dice-spoils-form"), Character_Points=3)
    press(gm, "Share it out")
    expect(result(gm)).to_contain_text(
        re.compile("awards 3 Character Points.*2 x Short sword.* from the fallen.*stash pays")
    )
    unfold(wenna, "Take from the stash")
    wenna.get_by_label("What", exact=True).locator("visible=true").select_option("Short sword")
    press(wenna, "Take"), press(wenna, "Treat Bram")
    expect(result(bram)).to_contain_text("Wenna treats Bram")
    unfold(bram, "Spend Character Points")
    bram.get_by_label("By one pip").select_option(label="dodge 4D, for 4 points")
    press(bram, "Improve")
    expect(member(bram, "Bram")).to_contain_text(re.compile(r"dodge 4D\+1.*Not now: .*dodge \(4 points\)"))
    (
        unfold(wenna, "Write notes"),
        fill(wenna, **{"Only you and the GM see these": "Bram snores."}),
        press(wenna, "Save the notes"),
    )
    expect(member(gm, "Wenna")).to_contain_text("Bram snores.")
    fill(gm, Nights_at_an_inn=30), press(gm, "Rest")
    expect(result(gm)).to_contain_text(re.compile(r"Bram regains \d+ body points?, and has 34"))
    expect(member(bram, "Wenna")).not_to_contain_text("snores")
    for page in (gm, bram):
        check_the_page(page)
    assert (things(kept_sheet(gm, "Wenna"))["Short sword"], things(in_the_campaign(gm)["stash"])) == (
        1,
        {"Short sword": 1, "Hides": 2},
    )


def test_the_gm_replaces_their_link_and_my_games_lists_the_campaign(gm, visit):
    unfold(gm, "Your own link")
    old = link(gm, "For you alone")
    press(gm, "Replace the link")
    expect(gm.get_by_role("button", name="I have kept it")).to_be_visible()
    assert link(gm, "For you alone") != old
    expect(visit(old).locator("main")).to_contain_text("This link holds no seat")
    in_the_campaign(gm, "shop", character="bram", items=[{"name": "torch"}])
    gm.get_by_role("link", name="My games").click()
    expect(gm.locator("dice-game-list li")).to_contain_text("An example partyYour move")
    press(gm, "Delete")
    expect(gm.locator("main")).to_contain_text("You have no games yet.")
