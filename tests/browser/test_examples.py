"""Pages of other origins."""

import re
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.people import check_the_page, press, prompt
from tests.support.processes import ROOT, Process, free_port, need, node_tool, run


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
