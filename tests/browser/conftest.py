import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import press
from tests.browser.rooms import PlanarAlly, StandIn
from tests.support.processes import need

# In milliseconds. Much longer, and news that was lost would still come in time, with a heartbeat or the next poll.
PATIENCE = 15_000
expect.set_options(timeout=PATIENCE)
# A name for loopback that the browser does not trust, as it does not trust an address on a table's network.
PLAIN_HTTP = "--host-resolver-rules=MAP table.test 127.0.0.1"
OURS = ("http://127.0.0.1:", "http://table.test:", "data:", "blob:")
REAL = os.environ.get("PLANARALLY_URL")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# With no graphics card, Chromium would spend the processor on imitating one.
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]


def is_ours(error):
    """A real PlanarAlly has errors of its own, as when one player opens the room twice."""
    return "/web/" in (error.stack or "") or "/static/vite/" not in (error.stack or "")


@pytest.fixture(scope="module")
def browser():
    # The headless shell is the same engine, without the windows and toolbars that take most of the time.
    chromium = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, *NO_GPU, PLAIN_HTTP, "--no-proxy-server"]
        )


@pytest.fixture
def visit(browser):
    """Opens an address as a new person would. A script error, a policy violation or another host fails the test."""
    contexts, faults = [], []

    def visit(url, beside=None, **options):
        """`beside` is a page of the same person, who opens another tab. Every question is answered with yes."""
        contexts.append(beside.context if beside else browser.new_context(**options))
        page = contexts[-1].new_page()
        page.questions, page.agrees = [], True

        def answer(question):
            page.questions.append(question.message)
            question.accept() if page.agrees else question.dismiss()

        page.on("dialog", answer)
        page.on("pageerror", lambda error: is_ours(error) and faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(OURS) or faults.append(sent.url))
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def gm(visit, plain_server):
    page = visit(f"{plain_server.url}/#screen")
    press(page, "Try an example party")
    press(page, "I have kept it")
    expect(page.get_by_role("list", name="Bestiary")).to_contain_text("Goblin")
    return page


@pytest.fixture(params=["stand-in", "real"] if REAL else ["stand-in"])
def room(request, visit, tmp_path):
    with (PlanarAlly(visit, REAL) if request.param == "real" else StandIn(visit, tmp_path / "room")).opened() as opened:
        yield opened
