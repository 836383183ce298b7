"""What the pages of earlier releases kept in a browser opens whole."""

import json
import re

from playwright.sync_api import expect

from tests.browser.people import hand, press, prompt, seats
from tests.browser.screens import in_the_campaign, kept_sheet
from tests.compatibility.record import CENTURY, RELEASED, restore_sqlite
from tests.support.duel import Duel
from tests.support.processes import Server

RECORDING = RELEASED / "pages-1.2.0.json"
RECORDED = json.loads(RECORDING.read_text())


def with_storage(visit, server, storage):
    page = visit(f"{server.url}/health")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", storage)
    page.goto(f"{server.url}/#games")
    return page


def test_a_duel_is_played_on_and_proved_and_the_party_becomes_a_campaign(visit, tmp_path):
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
        fight = next(one for one in seats(host) if one["game"].startswith("e_"))
        path, token = f"/encounters/{fight['game']}", fight["token"]
        bram = next(one["id"] for one in server.api.get(path, token=token).ok["combatants"] if one["name"] == "Bram")
        server.api.post(f"{path}/correct", {"combatant": bram, "body_points": 3}, token=token)
        host.get_by_role("link", name="GM's screen").click()
        # With no socket left open, the request goes by HTTP, where it can be made to fail.
        host.reload()
        host.route("**/campaigns", lambda route: route.fulfill(status=500, json={"code": "internal_error"}), times=1)
        press(host, "Make them a campaign")
        expect(host.locator("main")).to_contain_text(re.compile("holds 3 sheets.*went wrong on the server"))
        press(host, "Make them a campaign")
        expect(host.get_by_role("list", name="Bestiary")).to_contain_text("Goblin")
        assert kept_sheet(host, "Bram")["body_points"] == 3
        assert not [name for name in host.evaluate("Object.keys(localStorage)") if ":sheet:" in name]


def test_a_party_file_becomes_a_campaign(visit, plain_server):
    page, saved = visit(f"{plain_server.url}/#screen"), json.loads(RECORDED["party_file"])
    saved["party"].append(saved["party"][0])
    file = {
        "name": "party.json",
        "mimeType": "application/json",
        "buffer": b"\xef\xbb\xbf" + json.dumps(saved).encode(),
    }
    page.get_by_label("Import a campaign").set_input_files(file)
    expect(page.get_by_role("list", name="Bestiary")).to_contain_text("Goblin")
    loaded = in_the_campaign(page, "export")
    saved["party"][-1] = saved["party"][0] | {"name": "Wenna 2"}
    for sheet, kept in zip(saved["party"] + saved["bestiary"], loaded["party"] + loaded["bestiary"], strict=True):
        assert sheet.items() <= kept.items()


def test_a_seat_that_the_first_release_kept_is_still_there(visit, plain_server):
    duel = Duel(plain_server.api)
    page = with_storage(visit, plain_server, {"duel": json.dumps({"melee_id": duel.id, "token": duel.tokens["first"]})})
    page.get_by_role("link", name="Sigrun against Bandit").click()
    assert hand(page) == duel.view("first")["your_faces"]
