import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, fill, link, press, seats, unfold


def test_a_rerolled_warrior_outlasts_a_reload_and_has_a_link(visit, plain_server):
    page = visit(plain_server.url)
    traits = page.locator(".traits span, dice-warrior-card strong")
    expect(traits).to_have_count(7)
    before = traits.all_inner_texts()
    press(page, "Reroll flaw")
    expect(traits.last).not_to_have_text(before[-1])
    after = traits.all_inner_texts()
    assert after[:6] == before[:6]
    page.reload()
    expect(traits).to_have_text(after)
    unfold(page, "A link to this warrior")
    expect(visit(link(page, re.compile("^Link$"))).locator(".traits span, dice-warrior-card strong")).to_have_text(
        after
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_shot_and_the_odds(visit, plain_server, scheme):
    page = visit(plain_server.url, color_scheme=scheme, **PHONE)
    press(page, "Shoot")
    expect(page.locator("dice-ranged-shot .die")).to_have_count(9)
    expect(page.locator("dice-ranged-shot")).to_contain_text("picks a face that both hands show")
    odds = page.locator("dice-odds-chart")
    expect(odds).to_contain_text("nets 1.04 hits")
    page.get_by_label("Of a").select_option("shot")
    fill(page, Attacker=4)
    # 445/1296 of shots at 4 against 4.
    expect(odds.locator("svg")).to_have_attribute("aria-label", re.compile("2: 34%"))
    check_the_page(page)
    fill(page, Attacker=11)
    expect(odds).to_contain_text("1 to 10 dice")
    expect(odds.locator("svg")).to_have_count(0)


def test_a_blank_name_and_a_broken_link_start_nothing(visit, plain_server):
    page = visit(plain_server.url)
    fill(page, Your_name="  ")
    press(page, "Duel the bot")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.goto(f"{plain_server.url}/#game=m_12&invite=x")
    expect(page.locator("main")).to_contain_text("Was the link cut short?")
    assert seats(page) == []


def test_the_docs_work_offline_and_lead_back(visit, plain_server):
    page = visit(f"{plain_server.url}/docs")
    # Swagger UI works for seconds on a spec of this size, and for far longer on a busy machine.
    page.set_default_timeout(90_000)
    page.get_by_role("heading", name="Play a melee").wait_for()
    expect(page.locator("header").first).to_contain_text("padlock")
    page.get_by_text("Resolve a shot", exact=True).click()
    press(page, "Try it out")
    press(page, "Execute")
    page.locator(".live-responses-table", has_text="attacker_faces").wait_for()
    page.get_by_role("link", name="Back to the play page").click()
    expect(page.get_by_role("button", name="Duel the bot")).to_be_visible()
