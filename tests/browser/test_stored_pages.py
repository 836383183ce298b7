"""What the pages of earlier releases kept in a browser opens whole."""

import json
import re

from playwright.sync_api import expect

from tests.browser.people import hand, press, prompt
from tests.browser.screens import as_gm, id_of, kept_sheet
from tests.compatibility.record import CENTURY, RELEASED, restore_sqlite
from tests.support.duel import Duel
from tests.support.processes import Server, eventually

RECORDING = RELEASED / "pages-1.2.0.json"
RECORDED = json.loads(RECORDING.read_text())


def with_storage(visit, server, storage):
    page = visit(f"{server.url}/health")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", storage)
    page.goto(f"{server.url}/#games")
    return page


def test_a_duel_is_played_on_and_proved_and_the_party_follows_its_fight(visit, tmp_path):
    (tmp_path / "data").mkdir()
    restore_sqlite(RECORDING, tmp_path / "data", CENTURY)
    with Server(tmp_path) as server:
        host, guest = (with_storage(visit, server, RECORDED["storage"][who]) for who in ("host", "guest"))
        for page in (host, guest):
            page.get_by_role("link", name="Sigrun against Bandit").click()
        assert hand(host) == RECORDED["hand"]
        press(host, re.compile("^Claim")), press(guest, "Accept")
        hand(guest), press(guest, "Concede")
        # Both of the host's own hands, and all that was shown to both, from before the upgrade and after.
        expect(host.locator(".proof")).to_contain_text("fair: this browser has checked 6 rolls. 1 hidden roll")

        host.get_by_role("link", name="My games").click()
        host.get_by_role("link", name="Bram, Wenna").click()
        expect(prompt(host)).to_contain_text("to declare")
        assert kept_sheet(host, "Bram")["body_points"] == 7
        as_gm(host, server, "correct", combatant=id_of(host, server, "Bram"), body_points=3)
        eventually(lambda: kept_sheet(host, "Bram")["body_points"] == 3)


def test_a_party_file_loads(visit, plain_server):
    page, saved = visit(f"{plain_server.url}/#screen"), json.loads(RECORDED["party_file"])
    file = {"name": "party.json", "mimeType": "application/json", "buffer": RECORDED["party_file"].encode()}
    page.get_by_label("Load a file").set_input_files(file)
    expect(page.get_by_text("Loaded 3 sheets")).to_be_visible()
    assert [kept_sheet(page, sheet["name"]) for shelf in saved.values() for sheet in shelf] == saved["party"] + saved[
        "bestiary"
    ]


def test_a_seat_that_the_first_release_kept_is_still_there(visit, plain_server):
    duel = Duel(plain_server.api)
    page = with_storage(visit, plain_server, {"duel": json.dumps({"melee_id": duel.id, "token": duel.tokens["first"]})})
    page.get_by_role("link", name="Sigrun against Bandit").click()
    assert hand(page) == duel.view("first")["your_faces"]
