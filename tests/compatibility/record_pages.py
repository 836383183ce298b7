"""Records what this release's pages keep in a browser: python -m tests.compatibility.record_pages."""

import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from dicereferee import __version__
from tests.browser.people import fill, hand, link, press, prompt
from tests.browser.screens import as_gm, begin, id_of, kept_sheet
from tests.compatibility.record import RELEASED
from tests.support.processes import Server, eventually, need

CLAIM = re.compile("^Claim")


def play(browser, server):
    """A host who is in the third round of a duel, and is the GM of a fight in which Bram has been wounded."""
    host, guest = (browser.new_context().new_page() for _ in range(2))
    host.goto(server.url)
    fill(host, Hit_points=99)
    press(host, "Invite a friend")
    guest.goto(link(host, "Send your friend this link"))
    for page, button in (
        (guest, "Take your seat"),
        (host, CLAIM),
        (guest, "Accept"),
        (guest, CLAIM),
        (host, "Challenge"),
    ):
        press(page, button)
    expect(prompt(host)).to_contain_text("Round 3")
    dice = hand(host)

    host.goto(f"{server.url}/#screen")
    press(host, "Try an example party")
    with host.expect_download() as download:
        press(host, "Save to a file")
    begin(host)
    as_gm(host, server, "correct", combatant=id_of(host, server, "Bram"), body_points=7)
    eventually(lambda: kept_sheet(host, "Bram")["body_points"] == 7)
    storage = {name: page.evaluate("({...localStorage})") for name, page in (("host", host), ("guest", guest))}
    return {"storage": storage, "hand": dice, "party_file": Path(download.value.path()).read_text()}


def main():
    recording = RELEASED / f"pages-{__version__}.json"
    assert not recording.exists(), "A recording is never made again."
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium-headless-shell", "chromium"))
        with Server(Path(folder)) as server:
            recorded = play(browser, server)
        with closing(sqlite3.connect(Path(folder) / "data/games.sqlite3")) as database:
            recorded["sqlite"] = {"games": {}, "dump": list(database.iterdump())}
    recording.write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
