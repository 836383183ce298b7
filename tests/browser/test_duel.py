import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    LONG_NAME,
    MARKUP,
    PHONE,
    check_the_page,
    fill,
    hand,
    in_sight,
    link,
    on_the_network,
    press,
    prompt,
    seats,
    seeded,
    unfold,
)
from tests.support.client import own_token, sha
from tests.support.duel import Duel
from tests.support.processes import Server

CLAIM = re.compile("^Claim")


def challenge(visit, url, **fields):
    host = visit(url)
    fill(host, **fields)
    press(host, "Invite a friend")
    return host, link(host, "Send your friend this link")


@pytest.mark.whole_job
def test_strangers_duel_on_plain_http_check_the_dice_and_play_a_rematch(visit, plain_server):
    host, invitation = challenge(visit, on_the_network(plain_server), Your_name=MARKUP, Your_dice=10, Hit_points=30)
    assert host.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    expect(host.locator(".warning")).to_have_count(0)
    press(host, "Copy")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()

    guest, received = visit("about:blank", **PHONE), []
    guest.on("websocket", lambda socket: socket.on("framereceived", received.append))
    guest.on("response", lambda reply: "/melee" in reply.url and received.append(reply.url + reply.text()))
    guest.goto(invitation)
    expect(guest.locator("main")).to_contain_text(f"{MARKUP} challenges you to a duel, with 10 dice and 30 hit points")
    check_the_page(guest)
    press(guest, "Take your seat")
    expect(prompt(guest)).to_contain_text(f"Round 1 of 100. {MARKUP} is looking at their dice")
    assert "invite" not in guest.url
    hidden = hand(host)
    unfold(host, "Links")
    watcher = visit(link(host, "For spectators"))

    host.get_by_label("count 1", exact=True).check()
    press(host, re.compile(r"^Claim one \d \(a lie\)"))
    expect(prompt(watcher)).to_contain_text("claims one")
    press(guest, "Ask for advice")
    expect(guest.locator(".advice")).to_contain_text("Challenge it")
    press(guest, "Accept")
    guests_hand = hand(guest)
    in_sight(guest, ".result", "dice-bluff-controls .dice", "button:has-text('Claim')")
    check_the_page(guest)
    press(guest, CLAIM)
    press(host, "Challenge")
    expect(host.locator(".result")).to_contain_text("the truth")
    press(host, "Concede")
    expect(prompt(guest)).to_contain_text("You win!")
    expect(guest.locator(".rounds li").last).to_contain_text("never shown")
    expect(guest.locator(".proof")).to_contain_text("fair: this browser has checked 3 rolls. 2 hidden rolls")
    expect(host.locator(".proof")).to_contain_text("checked 5 rolls")
    check_the_page(host)

    everything = "".join(received) + guest.content()
    assert json.dumps(guests_hand, separators=(",", ":")) in everything
    assert not any(separator.join(map(str, hidden)) in everything for separator in (",", ", ", " "))
    assert not any(invitation.partition("invite=")[2][:39] in line for line in received)

    press(guest, "Rematch")
    press(host, "Join the rematch")
    press(watcher, "Watch the rematch")
    expect(prompt(guest)).to_contain_text("Round 1 of 100. Only you can see these")
    expect(prompt(watcher)).to_contain_text("Bandit is looking")

    latecomer = visit(invitation)
    expect(latecomer.locator("dice-invitation [role=alert]")).to_contain_text("has been used")


def test_a_forged_proof_is_noticed(visit, plain_server):
    def forge(route):
        proof = route.fetch().json()
        proof["entropy"].reverse()
        route.fulfill(json=proof)

    host, invitation = challenge(visit, plain_server.url, Your_dice=10, Their_dice=10)
    guest = visit(invitation)
    guest.route("**/proof", forge)
    for page, button in ((guest, "Take your seat"), (host, CLAIM), (guest, "Challenge"), (host, "Concede")):
        press(page, button)
    expect(guest.locator(".proof")).to_contain_text("NOT proved. The strings that the dice were made from")


def test_an_invitation_is_reissued_declined_and_cancelled_and_no_seat_is_lost(visit, plain_server):
    host, first = challenge(visit, plain_server.url, Their_name=LONG_NAME)
    expect(host.locator(".warning")).to_contain_text("make run HOST=0.0.0.0")
    own = visit(first, beside=host)
    expect(own.locator("main")).to_contain_text("This is your own invitation")
    press(host, "Make a new link")
    expect(host.get_by_label("Send your friend")).not_to_have_value(first)
    guest = visit(first, **PHONE)
    expect(guest.locator("dice-invitation [role=alert]")).to_contain_text("replaced by a newer one")
    guest.goto(link(host, "Send your friend"))
    check_the_page(guest)
    press(guest, "Decline")
    expect(prompt(host)).to_have_text(f"{LONG_NAME} backs out of the duel.")
    expect(host.get_by_role("button", name="Rematch")).to_have_count(0)

    host.get_by_role("link", name="New duel").click()
    press(host, "Invite a friend")
    cancelled = link(host, "Send your friend")
    host.agrees = False
    press(host, "Cancel the duel")
    assert len(seats(host)) == 2
    host.agrees = True
    press(host, "Cancel the duel")
    expect(host.get_by_role("button", name="Duel the bot")).to_be_visible()
    guest.goto(cancelled)
    expect(guest.locator("dice-invitation [role=alert]")).to_contain_text("called off")

    for duel in [Duel(plain_server.api, second={"invite": True}) for _ in range(2)]:
        guest.goto(f"{plain_server.url}/#game={duel.id}&invite={duel.created['invites']['second']}")
        press(guest, "Take your seat")
        expect(prompt(guest)).to_contain_text("Round 1")
    guest.get_by_role("link", name="My games").click()
    expect(guest.get_by_role("link", name="Sigrun against Bandit")).to_have_count(2)
    check_the_page(guest)
    guest.get_by_role("button", name="Forget").first.click()
    assert (len(seats(guest)), "It is not over" in guest.questions[-1]) == (2, True)


def test_a_claim_of_dice_that_are_held_is_marked_as_the_lie_that_it_is(visit, plain_server):
    page = visit(plain_server.url)
    fill(page, Your_dice=10)
    press(page, "Duel the bot")
    count, face = max((count, face) for face, count in Counter(hand(page)).items())
    expect(page.get_by_role("button", name=CLAIM)).not_to_contain_text("a lie")
    page.get_by_label(f"count {count - 1}", exact=True).check()
    expect(page.get_by_role("button", name=CLAIM)).to_contain_text(re.compile(rf"{face}s? \(a lie\)"))
    expect(page.locator(".hint")).to_contain_text("Anything else is a lie, even dice that you hold")


def test_both_are_told_at_once_whose_time_ran_out(visit, plain_server):
    duel = Duel(plain_server.api, {"invite": True}, {"invite": True}, turn_seconds=3)
    pages = [visit(f"{plain_server.url}/#game={duel.id}&invite={one}") for one in duel.created["invites"].values()]
    for page in pages:
        press(page, "Take your seat")
    first, second = pages
    expect(prompt(first)).to_contain_text(re.compile(r"Your time ran out, so the bot claimed \w+ \ds? for you"))
    expect(prompt(second)).to_contain_text("Sigrun's time ran out")
    expect(second.locator(".result")).to_contain_text(re.compile("Your time ran out, so the bot (accep|challenge)"))


def test_a_whole_duel_with_the_bot_by_keyboard(visit, plain_server):
    page = visit(plain_server.url)
    seeded(page, "/melee", "keyboard")
    fill(page, Hit_points=3)
    page.keyboard.press("Enter")
    while expect(prompt(page)).to_be_focused() or "Round" in (before := prompt(page).inner_text()):
        expect(page.locator('[aria-disabled="true"]')).to_have_count(0)
        page.keyboard.press("Tab")
        if "What do you claim" in before:
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(prompt(page)).not_to_have_text(before)
    expect(page.get_by_role("link", name="New duel")).to_be_visible()

    call = page.locator(".call", has_text="POST /melee/declare").first
    call.locator("summary").click()
    expect(call).to_contain_text('-H "Authorization: Bearer $TOKEN"')
    assert seats(page)[0]["token"] not in page.content()


def test_with_no_socket_a_duel_survives_a_lost_reply_a_500_and_a_reload(visit, plain_server):
    page = visit("about:blank")
    page.add_init_script("delete window.WebSocket")
    page.goto(plain_server.url)
    fill(page, Hit_points=99)
    page.route("**/melee/m_*?after=*", lambda route: route.fulfill(status=500, json={"status": 500}), times=1)
    press(page, "Duel the bot")
    press(page, "Ask for advice")
    page.locator(".advice button").first.click()
    page.route("**/melee/respond", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/melee/respond") as retried:
        press(page, "Accept")
    assert retried.value.json()["round"] == 3
    before = hand(page)
    page.reload()
    expect(page.locator(".rounds li")).to_have_count(1)
    assert hand(page) == before
    (seat,) = seats(page)
    plain_server.api.post("/melee/concede", {"melee_id": seat["game"]}, token=seat["token"])
    expect(prompt(page)).to_contain_text("You concede")


def test_a_move_outlasts_a_dead_server_and_the_notice_goes_when_it_is_back(visit, tmp_path):
    with Server(tmp_path) as server:
        page, notice = visit(server.url), "The server is not answering"
        fill(page, Hit_points=99)
        press(page, "Duel the bot")
        hand(page)
        for move in (lambda: None, lambda: press(page, CLAIM)):
            server.kill()
            expect(page.get_by_text(notice)).to_be_visible()
            move()
            server.start()
            # A long poll takes 25 s, which is longer than this waits.
            expect(page.get_by_text(notice)).to_have_count(0)
        expect(prompt(page)).to_contain_text("Round 2")


def test_a_host_is_asked_for_the_api_key_and_a_guest_is_not(visit, tmp_path):
    with Server(tmp_path, {"DICEREFEREE_API_KEYS": "sesame"}) as server:
        host = visit(server.url)
        host.get_by_label("This server needs an API key").fill("sesame")
        press(host, "Use it")
        expect(host.locator(".traits li")).to_have_count(6)
        press(host, "Invite a friend")
        guest = visit(link(host, "Send your friend"))
        press(guest, "Take your seat")
        press(host, CLAIM)
        press(guest, "Accept")
        expect(guest.locator(".result")).to_contain_text("Round 1")
        expect(guest.get_by_label("API key")).to_have_count(0)


def test_a_host_who_takes_the_guests_seat_does_not_get_the_dice_behind_their_claim(visit, plain_server):
    host, invitation = challenge(visit, plain_server.url, Hit_points=99)
    guest = visit(invitation)
    for page, button in ((guest, "Take your seat"), (host, CLAIM), (guest, "Accept"), (guest, CLAIM)):
        press(page, button)
    expect(host.get_by_role("button", name="Challenge")).to_be_visible()
    unfold(host, "Links")
    press(host, re.compile("new link"))
    stolen = visit(link(host, "Send your friend"))
    press(stolen, "Take your seat")
    expect(prompt(stolen)).to_contain_text("claim")
    expect(stolen.get_by_role("img", name="Your dice")).to_have_count(0)
    expect(guest.get_by_role("alert")).to_contain_text("replaced")


def test_a_rematch_waits_for_the_guest_and_the_list_of_games_does_not_start_it(visit, plain_server):
    host, invitation = challenge(visit, plain_server.url)
    guest = visit(invitation)
    press(guest, "Take your seat")
    hand(host)
    unfold(host, "Links")
    expect(host.get_by_role("button", name="Make a new link")).to_have_count(0)
    press(host, "Concede"), press(host, "Rematch")
    expect(prompt(host)).to_contain_text("Waiting for Bandit to open this duel")
    press(guest, "Join the rematch")
    expect(prompt(host)).to_contain_text("Round 1")

    duel = Duel(plain_server.api, token_hashes={"second": sha(token := own_token())})
    seat = json.dumps({"game": duel.id, "token": token, "at": 1})
    guest.evaluate(
        "([name, seat]) => localStorage[name] = seat", [f"dicereferee:seat:{duel.id}:own-{sha(token)[:8]}", seat]
    )
    guest.get_by_role("link", name="My games").click()
    expect(guest.get_by_role("link", name="Sigrun against Bandit")).to_have_count(3)
    assert duel.view()["phase"] == "awaiting_players"
