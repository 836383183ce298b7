"""What a GM does on the GM's screen."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, fill, link, press, prompt, seats, unfold
from tests.support.client import HttpClient


def group(page, name):
    return page.get_by_role("group", name=re.compile(f"^{re.escape(name)}")).first


def place(page, name):
    return page.get_by_role("list", name="Order").get_by_role("listitem").filter(has_text=name).first


def member(page, name):
    """Their place in the party, unfolded."""
    found = (
        page.get_by_role("list", name="Party")
        .locator("dice-party-member")
        .filter(has=page.get_by_text(f"{name}'s sheet"))
    )
    if not found.locator("> details").evaluate("(details) => details.open"):
        unfold(found, f"{name}'s sheet")
    return found


def begin(gm, goblins=2, **initiative):
    fill(gm.locator("dice-fight-planner"), How_many=goblins)
    press(gm, "Roll initiative")
    expect(prompt(gm)).to_contain_text("to declare")
    order = {"Bram": 3000, "Wenna": 2000} | {name: 100 * total for name, total in initiative.items()}
    for name, total in order.items():
        as_gm(gm, "correct", combatant=name.lower(), initiative=total)
    expect(place(gm, name)).to_contain_text(f"initiative {total}")


def plan(page, name, *changes):
    for change in changes:
        group(page, name).get_by_role("button", name=change).first.click()


def in_the_campaign(page, move="", **body):
    """A request with the page's own campaign seat, as from another device."""
    seat = max((one for one in seats(page) if one["game"].startswith("c_")), key=lambda one: one["at"])
    return _ask(page, seat["token"], f"/campaigns/{seat['game']}", move, body)


def as_gm(page, move="", **body):
    """The same, in the campaign's fight."""
    token = max(seats(page), key=lambda one: one["at"])["token"]
    return _ask(page, token, f"/encounters/{in_the_campaign(page)['encounter_id']}", move, body)


def _ask(page, token, path, move, body):
    api = HttpClient(page.url.partition("/#")[0].replace("table.test", "127.0.0.1"))
    if move in ("", "export"):
        return api.get(f"{path}/{move}".rstrip("/"), token=token).ok
    return api.post(f"{path}/{move}", body, token=token).ok


def kept_sheet(page, name):
    return next(one["sheet"] for one in in_the_campaign(page)["party"] if one["sheet"]["name"] == name)


def seat_on_a_phone(visit, gm, player):
    phone = visit(link(gm, f"For {player}"), **PHONE)
    press(phone, "Take your seat"), press(phone, "I have kept it")
    return phone
