"""Pages of other origins."""

import re
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.people import check_the_page, press, prompt
from tests.support.client import own_token
from tests.support.processes import ROOT, Process, free_port, need, node_tool, run
from tests.support.tracker import Tracker, in_order

pytestmark = pytest.mark.ci


@contextmanager
def site(folder, example):
    port = free_port()
    process = Process(folder, [sys.executable, "-m", "http.server", port, "--bind", "127.0.0.1", "-d", example])
    process.port = port
    with process:
        yield f"http://127.0.0.1:{port}"


def test_a_generated_client_plays_a_duel(visit, plain_server, tmp_path):
    example = ROOT / "examples/typescript"
    node_tool(example, "openapi-typescript")
    run(need("npm"), "run", "build", cwd=example)
    with site(tmp_path, example) as url:
        chat = visit(f"{url}/?server={plain_server.url}").locator("#chat li")
        expect(chat.last).to_contain_text(" wins.")
        expect(chat.first).to_have_text("Round 1: Sigrun has rolled, and is to claim.")


@pytest.mark.parametrize("query", ["", "&skirmish"])
def test_one_element_shows_a_game_that_can_be_played_to_its_rematch(visit, plain_server, tmp_path, query):
    with site(tmp_path, ROOT / "examples/embed") as url:
        page = visit(f"{url}/?server={plain_server.url}{query}")
        expect(page.locator(".felt")).to_have_css("background-color", "rgb(31, 74, 60)")
        check_the_page(page)
        first = page.locator("dice-referee-game").get_attribute("game")
        while "Round" in (asked := prompt(page).inner_text()):
            press(page, re.compile("^(Attack|Claim|Challenge)"))
            expect(prompt(page)).not_to_have_text(asked)
        press(page, "Rematch")
        expect(page.locator("dice-referee-game")).not_to_have_attribute("game", first)
        expect(prompt(page)).to_contain_text("Round")


def test_the_element_is_a_good_guest_with_an_encounter_and_an_own_token(visit, plain_server, tmp_path):
    style = "html {font-size: 62.5%} body {letter-spacing: 9px; white-space: nowrap; text-transform: uppercase}"
    (tmp_path / "index.html").write_text(
        f"<!doctype html><style>{style}</style><dice-referee-game></dice-referee-game>"
    )
    with site(tmp_path, tmp_path) as url:
        page = visit(url)
        own_hash = page.evaluate(
            """async (server) => {
                window.keys = 0;
                for (const name of ["keydown", "keyup"]) addEventListener(name, () => keys++);
                await import(`${server}/web/embed.js`);
                return new (await import(`${server}/web/client/index.js`)).Referee(server).ownHash("player");
            }""",
            plain_server.url,
        )
        fight = Tracker(
            plain_server.api, in_order("a", a={"player": "Ann"}), token_hashes={"players": {"Ann": own_hash}}
        )

        def show(**attributes):
            script = "(table, given) => Object.entries(given).forEach((pair) => table.setAttribute(...pair))"
            page.locator("dice-referee-game").evaluate(script, attributes)

        show(game=fight.id, own="player")
        for name, value in {"font-size": "19.2px", "letter-spacing": "normal", "text-transform": "none"}.items():
            expect(prompt(page)).to_have_css(name, value)
        page.get_by_label("Metres").press("Backspace")
        assert page.evaluate("keys") == 0
        press(page, "Declare")
        expect(page.get_by_role("button", name="End the turn")).to_be_visible()
        fight.do("invites", player="Ann")
        expect(page.get_by_text("The GM has given this seat to someone else.")).to_be_visible()
        for token, words in {"gm.…": "Was it mistyped?", own_token(): "This token holds no seat in this game."}.items():
            show(token=token)
            expect(page.get_by_text(words)).to_be_visible()
