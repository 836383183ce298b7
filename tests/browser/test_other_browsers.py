"""The pages in Firefox and WebKit, and the check that holds them to the oldest browsers."""

import subprocess

import pytest

from tests.browser.other_browsers import firefox, webkit
from tests.support.processes import ROOT, node_tool


@pytest.fixture(scope="module")
def browsers(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as one, webkit(tmp_path_factory.mktemp("webkit")) as other:
        yield {"firefox": one, "webkit": other}


@pytest.mark.ci
@pytest.mark.xdist_group("other browsers")
@pytest.mark.parametrize("names", [("firefox", "webkit"), ("webkit", "firefox")], ids="-".join)
def test_a_duel_and_two_evenings_of_a_campaign_between_two_browsers(browsers, plain_server, names):
    host, guest = map(browsers.get, names)
    host.open(f"{plain_server.url}/#duel")
    host.press("Invite a friend")
    guest.open(host.value("Send your friend"))
    guest.sees("main", "challenges you")
    guest.press("Take your seat")
    host.press("Claim")
    guest.press("Challenge")
    host.sees(".felt", "the truth")
    while "Round" in (asked := host.call("() => document.querySelector('.prompt').innerText")):
        attacker, defender = (host, guest) if "What do you claim" in asked else (guest, host)
        attacker.press("Claim")
        defender.press("Challenge")
        host.sees(".result", asked.partition(" of")[0] + ".")
    for player in (host, guest):
        player.sees(".proof", "The dice were fair")

    host.open(f"{plain_server.url}/#screen")
    host.press("Try an example party")
    guest.open(host.value("For Bram"))
    guest.sees("main", "You would play Bram")
    guest.press("Take your seat")
    guest.sees("main", "Bookmark")
    links = [person.value("For you alone") for person in (host, guest)]
    guest.press("dodge 4D")
    host.sees(".result", "Bram rolls dodge")

    # A week goes by, and the browsers forget all that they kept.
    for person, lasting in zip((host, guest), links, strict=True):
        person.call("() => localStorage.clear()")
        person.open(f"{plain_server.url}/health"), person.open(lasting)
        person.sees(".log", "Bram rolls dodge")
    host.sees("dice-fight-planner", "How many")
    host.call("() => { document.querySelector('[name$=count]').value = 0 }")
    host.press("Roll initiative")
    guest.press("Declare")
    host.sees(".prompt", ": Wenna is to declare")
    host.press("Declare")
    host.sees(".prompt", "is to act")
    if "Wenna" in host.call("() => document.querySelector('.prompt').innerText"):
        host.press("End the turn")
    guest.sees(".prompt", "Bram is to act")
    guest.call("() => { document.querySelector('[name=target]').selectedIndex = 1 }")
    guest.press("Attack")
    for person in (host, guest):
        person.sees(".log", "Bram attacks Wenna")


def test_the_check_finds_what_the_oldest_browsers_lack(tmp_path):
    node_tool(".", "tsc")
    newer = {
        "AbortSignal.any([]);": "AbortSignal.any",
        "Object.groupBy([], String);": "Object.groupBy",
        "new Set().union(new Set());": "Set.union",
        "document.body.showPopover();": "HTMLElement.showPopover",
        "requestIdleCallback(String);": "requestIdleCallback",
        "/(?<=a)b/;": "A lookbehind",
        "class A { static {} }": "A static block",
    }
    (tmp_path / "page.js").write_text("\n".join([*newer, "[1].at(0); ({union: 1}).union;"]))
    (tmp_path / "page.css").write_text("a:has(b) {\n  text-wrap: balance;\n}")
    ran = subprocess.run(["node", "scripts/oldest-browsers.js", tmp_path], cwd=ROOT, capture_output=True, text=True)
    found = [line.split(": ")[1].partition(" is not")[0] for line in ran.stderr.splitlines() if "safari_ios" in line]
    assert (ran.returncode, found) == (1, [*newer.values(), "text-wrap"])
