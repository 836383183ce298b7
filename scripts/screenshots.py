"""Takes the docs' pictures of the pages, from a running server: python -m scripts.screenshots URL FOLDER."""

import re
import shutil
import sys

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.people import PHONE, fill, link, press, seeded, unfold
from tests.browser.screens import as_gm, begin

DESK = {"width": 1240, "height": 900}


def settle(page: Page) -> None:
    page.wait_for_timeout(800)
    page.evaluate("scrollTo(0, 0)")


def duel(browser: Browser, url: str, folder: str) -> None:
    page = browser.new_page(viewport=DESK)
    seeded(page, "/melee", "the old mill")
    page.goto(url)
    for name in ("Duel the bot", re.compile("^Claim"), "Challenge", "Ask for advice", "Shoot"):
        press(page, name)
    settle(page)
    page.screenshot(path=f"{folder}/play-page.png", full_page=True)


def campaign(browser: Browser, url: str, folder: str) -> None:
    gm, player = browser.new_page(viewport=DESK | {"height": 1800}), browser.new_page(**PHONE)
    gm.goto(f"{url}/#screen")
    fill(gm, Its_name="The Moor")
    press(gm, "Try an example party"), press(gm, "I have kept it")
    player.goto(link(gm, "For Bram"))
    for name in ("Take your seat", "I have kept it", "dodge 4D"):
        press(player, name)
    unfold(player, "Go shopping"), fill(player, Item="Small shield"), press(player, "Add something to buy")
    player.keyboard.type("20 arrows")
    (
        press(player, "Hand in the list"),
        press(gm, "Hand it back"),
        press(player, "Buy"),
        press(player, "melee combat 5D+2"),
    )
    settle(player)
    player.screenshot(path=f"{folder}/player-phone.png")
    begin(gm, goblins=6)
    for who, total in (("bram", 24), ("wenna", 22), *((f"goblin_{number}", 9) for number in range(1, 7))):
        as_gm(gm, "correct", combatant=who, initiative=total)
    press(player, "Declare")
    for name in ("Drop attack", "Add cast", "Add dodge"):
        press(gm.get_by_role("group", name="Wenna").first, name)
    for page, name in ((gm, "Declare"), (player, "Attack"), (gm, "Cast")):
        press(page, name)
    settle(gm)
    gm.get_by_role("region", name="The campaign").screenshot(path=f"{folder}/gm-screen.png")


def main(url: str, folder: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        duel(browser, url, folder)
        campaign(browser, url, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
