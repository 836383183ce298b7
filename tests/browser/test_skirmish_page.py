import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LONG_NAME, PHONE, check_the_page, fill, in_sight, link, press, prompt, seated, unfold
from tests.support.band import Band, fighter, two_a_side
from tests.support.processes import eventually


@pytest.mark.whole_job
def test_a_gm_hires_a_warrior_invites_a_player_and_plays_a_rematch(visit, plain_server):
    gm = visit(f"{plain_server.url}/#skirmish")
    warrior = gm.locator("dice-warrior-card strong").inner_text()
    hero, bandits = (gm.get_by_role("group", name=name).first for name in ("Sigrun", "Bandit"))
    hero.get_by_label("Played by").select_option("player")
    fill(hero, Name="Hero", Player="Robin", Hit_points=500)
    fill(bandits, Hit_points=500)
    press(gm, f"Hire {warrior}")
    fill(gm.locator(".skirmisher").last, Hit_points=500)
    check_the_page(gm)
    press(gm, "Begin the skirmish")
    expect(prompt(gm)).to_contain_text("once every player has it open")
    watcher, player = visit(link(gm, "For spectators")), visit(link(gm, "For Robin"), **PHONE)
    expect(player.locator("main")).to_contain_text("You are invited to a skirmish, as Robin")
    press(player, "Take your seat")

    expect(player.get_by_label("Target").locator("option")).to_have_count(2)
    player.get_by_label("Target").select_option(index=1)
    target = player.get_by_label("Target").input_value()
    unfold(gm, "Change Hero")
    fill(gm.get_by_role("listitem").first, Fighting=9)
    press(gm, "Apply")
    expect(player.get_by_role("list", name="Order")).to_contain_text("fighting 9")
    expect(player.get_by_label("Target")).to_have_value(target)
    press(player, "Attack")
    expect(player.get_by_role("img", name="Your dice").locator(".die")).to_have_count(9)
    assert [page.get_by_role("img", name="Your dice").count() for page in (gm, watcher)] == [0, 0]
    press(player, re.compile("^Claim"))
    expect(player.locator(".result")).to_contain_text("Hero claims")
    in_sight(player, ".result > div")
    check_the_page(player)

    while "What does" not in (asked := prompt(gm).inner_text()):
        if "believe" in asked:
            press(player if "Does Hero" in asked else gm, "Challenge")
            expect(prompt(gm)).not_to_have_text(asked)
    expect(prompt(gm)).to_contain_text(warrior)
    press(gm, "Shoot") if gm.locator(".felt").get_by_role("button", name="Shoot").count() else press(gm, "Pass")
    expect(prompt(player)).to_have_text("Round 2. What does Hero do?")
    expect(player.get_by_label("Target")).to_have_value(target)

    unfold(gm, "Add a fighter")
    fill(gm.get_by_role("group", name="A new fighter"), Name=f"Wolf {LONG_NAME[:90]}", Side="Wild")
    press(gm, "Add")
    expect(watcher.get_by_role("list", name="Log")).to_contain_text("Wolf")
    check_the_page(gm)
    press(gm, "End the skirmish")
    expect(player.locator(".proof")).to_contain_text("The dice were fair")
    press(player, "Rematch")
    press(gm, "Join the rematch")
    expect(prompt(gm)).to_contain_text("Round 1")
    assert player.get_by_text("Change ").count() == watcher.get_by_role("button", name="Attack").count() == 0


def test_a_result_that_is_taller_than_a_phone_is_shown_from_its_start(visit, plain_server):
    hero, bot = (fighter(LONG_NAME, side, fighting=10) for side in ("Us", "Them"))
    band = Band(plain_server.api, [hero | {"player": "a"}, bot | {"bot": "honest"}], seed="tall")
    page = seated(visit, plain_server, band.id, band.tokens["a"], **PHONE)
    press(page, "Attack")
    press(page, re.compile("^Claim"))
    expect(page.locator(".result")).to_contain_text("accepts")
    assert page.locator(".result").bounding_box()["height"] > PHONE["viewport"]["height"]
    in_sight(page, ".result .hands")
    check_the_page(page)


@pytest.mark.parametrize("forged", ["the player's hidden hand", "the log"])
def test_the_page_checks_the_proof_against_what_it_showed(visit, plain_server, forged):
    band = Band(plain_server.api, two_a_side(x={"bot": "honest"}, b={}), provable=True)
    invite = band.do("invites", player="a")["invite"]
    page = visit(f"{plain_server.url}/#game={band.id}&invite={invite}")

    def forge(route):
        reply = route.fetch().json()
        if "rolls" in reply:
            reply["rolls"][0] = {"number": 0}
        for line in reply.get("entries", ()):
            line["text"] += "!" * ("melee" in line)
        route.fulfill(json=reply)

    press(page, "Take your seat")
    page.get_by_label("Target").select_option("y")
    press(page, "Attack")
    press(page, re.compile("^Claim"))
    eventually(lambda: band.do("respond", response="accept"))
    expect(page.get_by_role("list", name="Log")).to_contain_text("accepts")
    page.route("**/log?*" if forged == "the log" else "**/proof", forge)
    band.do("end")
    expect(page.locator(".proof")).to_contain_text("The dice are NOT proved.")
