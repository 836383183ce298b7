"""Takes the docs' pictures of the play page, from a running server: screenshots.py URL FOLDER."""

import shutil
import sys

from playwright.sync_api import Page, sync_playwright

SEED = "the old mill"


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()
    page.wait_for_timeout(400)


def with_a_seed(route) -> None:
    route.continue_(post_data=route.request.post_data_json | {"seed": SEED})


def main(url: str, folder: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1240, "height": 900})
        for creation in ("melee", "encounters"):
            page.route(f"{url}/{creation}", with_a_seed)
        page.goto(url)
        for name in ("Shoot", "Duel the bot", "Claim", "Challenge", "Ask for advice"):
            press(page, name)
        page.screenshot(path=f"{folder}/play-page.png", full_page=True)

        for name in ("GM's screen", "Roll initiative"):
            press(page, name)
        page.get_by_role("combobox", name="Wenna").select_option("cast, dodge")
        press(page, "Declare")
        while not page.get_by_role("button", name="Cast").count():
            press(page, "Attack")
        press(page, "Cast")
        page.locator("#screen-page").screenshot(path=f"{folder}/gm-screen.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
