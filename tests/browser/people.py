"""What a person does with a page, and what they expect of any page."""

import json
import re

from playwright.sync_api import expect

from tests.support.processes import ROOT, node_tool

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)>"
LONG_NAME = "W" * 100
# The page takes no click for a moment after the last, in case it is a double click. A test need not wait for that.
NO_DOUBLE_CLICK = "(root) => root.querySelector('.dice-referee')?.removeAttribute('aria-disabled')"
# Whether twenty turns of the event loop go by with nothing drawn, in any of ten tries.
COMES_TO_REST = """async () => {
    let drawn = 1;
    document.createElement = (...made) => (drawn++, Document.prototype.createElement.apply(document, made));
    for (let tries = 0; drawn && tries < 10; tries++) {
        drawn = 0;
        for (let turn = 0; turn < 20; turn++) await new Promise((next) => setTimeout(next));
    }
    delete document.createElement;
    return !drawn;
}"""


def on_the_network(server):
    return server.url.replace("127.0.0.1", "table.test")


def press(place, name):
    button = place.get_by_role("button", name=name, exact=isinstance(name, str))
    button.evaluate(f"(button) => ({NO_DOUBLE_CLICK})(button.getRootNode())")
    button.click()


def double_click(page, name, between):
    """The second click comes once the page says `between`. Its clock is stopped, so that even then it is in time."""
    button = page.get_by_role("button", name=name)
    expect(button).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    button.click()
    expect(page.locator("main")).to_contain_text(between)
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    page.clock.resume()


def unfold(place, summary):
    place.locator("summary", has_text=summary).locator("visible=true").first.click()


def fill(place, **fields):
    for label, text in fields.items():
        place.get_by_label(label.replace("_", " "), exact=True).locator("visible=true").first.fill(str(text))


def prompt(page):
    return page.locator(".prompt")


def hand(page):
    return [int(face) for face in page.get_by_role("img", name="Your dice").get_attribute("aria-label").split()[2:]]


def link(page, label):
    field = page.get_by_label(label)
    expect(field).to_have_value(re.compile("^http"))
    return field.input_value()


def seats(page):
    kept = page.evaluate("({...localStorage})")
    return [json.loads(text) for name, text in kept.items() if name.startswith("dicereferee:seat:")]


def seated(visit, server, game, token, **options):
    """A person whose browser holds that seat, at its table."""
    page, name = visit(f"{server.url}/health", **options), token.partition(".")[0]
    kept = [f"dicereferee:seat:{game}:{name}", json.dumps({"game": game, "token": token})]
    page.evaluate("([entry, seat]) => localStorage[entry] = seat", kept)
    page.goto(f"{server.url}/#game={game}&as={name}")
    return page


def seeded(page, path, seed):
    """Fixes the dice of the next game that this page creates over HTTP."""

    def add_seed(route):
        body = route.request.post_data_json | {"seed": seed}
        route.continue_(post_data={name: value for name, value in body.items() if name != "invite_players"})

    page.route(f"**{path}", add_seed, times=1)


def in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)


def check_the_page(page):
    """It comes to rest, fits the screen, shows names as text and no raw message, and axe-core finds no fault in it."""
    node_tool(".", "tsc")
    page.evaluate(f"({NO_DOUBLE_CLICK})(document)")
    expect(page.locator('[aria-disabled="true"]')).to_have_count(0)
    assert page.evaluate(COMES_TO_REST), "The page keeps drawing itself."
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.locator("main img").count() == 0
    assert not re.search(r"\bundefined\b|\bNaN\b|\[object|`|\b1 dice", page.locator("main").inner_text())
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    # Every rule runs. Describing each element that passes one would take longer than the rules do.
    faults = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then((found) => found.violations)")
    assert not faults, [(fault["id"], [node["html"] for node in fault["nodes"][:3]]) for fault in faults]
