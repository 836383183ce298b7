import json
import re

from playwright.sync_api import expect

from tests.support.duel import Duel
from tests.support.processes import Server

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)>"


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def hand(page):
    return [int(face) for face in page.get_by_role("img", name="Your dice").get_attribute("aria-label").split()[2:]]


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_two_strangers_duel_by_invitation_and_the_defender_never_receives_the_dice(visit, plain_server):
    host = visit(plain_server.url)
    host.get_by_label("Your name").fill(MARKUP)
    host.get_by_label("Your dice").fill("10")
    host.get_by_label("Hit points").fill("30")
    press(host, "Invite a friend")
    expect(host.locator("#link")).to_be_visible()
    link, hidden = host.locator("#link").input_value(), hand(host)

    guest, received = visit("about:blank", **PHONE), []

    def record(route):
        response = route.fetch()
        received.append(f"{route.request.url} {response.headers} {response.text()}")
        route.fulfill(response=response)

    guest.route("**/*", record)
    guest.goto(link)
    press(guest, "Take your seat")
    expect(guest.locator("#prompt")).to_contain_text(f"{MARKUP} is looking at their dice")
    expect(host.locator("#share")).to_be_hidden()
    assert "#" not in guest.url

    host.get_by_label("count 4").check()
    host.get_by_label("face 6").check()
    press(host, "Claim four 6s")
    expect(guest.locator("#prompt")).to_contain_text("claims four 6s")
    press(guest, "Ask for advice")
    expect(guest.locator("#advice")).to_contain_text("Challenge it")
    press(guest, "Accept")
    guests_hand = hand(guest)
    assert fits_the_screen(guest)
    press(guest, re.compile("^Claim"))
    press(host, "Challenge")
    expect(host.locator("#rounds li").first).to_contain_text("the truth")
    host.on("dialog", lambda question: question.accept())
    press(host, "Concede")
    expect(guest.locator("#prompt")).to_contain_text("You win!")
    expect(guest.locator("#rounds li").last).to_contain_text("never shown")

    everything = "".join(received) + guest.content()
    assert json.dumps(guests_hand, separators=(",", ":")) in everything
    for separator in (",", ", ", " "):
        assert separator.join(map(str, hidden)) not in everything
    assert not any(link.partition("invite=")[2] in line for line in received)
    assert guest.locator("main img").count() == host.locator("main img").count() == 0

    latecomer = visit(link)
    press(latecomer, "Take your seat")
    expect(latecomer.get_by_role("alert")).to_contain_text("has been used")


def test_a_whole_duel_with_the_bot_by_keyboard(visit, plain_server):
    page = visit(plain_server.url)
    page.get_by_label("Hit points").fill("3")
    page.keyboard.press("Enter")
    prompt = page.locator("#prompt")
    while expect(prompt).to_be_focused() or "Round" in (before := prompt.inner_text()):
        page.keyboard.press("Tab")
        if "What do you claim" in before:
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(prompt).not_to_have_text(before)
    expect(page.get_by_role("button", name="New duel")).to_be_visible()

    call = page.locator("#calls details", has_text="POST /melee/declare").first
    call.locator("summary").click()
    expect(call).to_contain_text('-H "Authorization: Bearer $TOKEN"')
    assert page.evaluate("JSON.parse(sessionStorage.duel).token") not in page.content()


def test_a_duel_survives_a_reload_a_lost_reply_and_a_dead_server(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(server.url)
        page.get_by_label("Hit points").fill("99")
        press(page, "Duel the bot")
        press(page, "Ask for advice")
        page.locator("#advice button").first.click()
        page.route("**/melee/respond", lambda route: (route.fetch(), route.abort()), times=1)
        with page.expect_response("**/melee/respond") as retried:
            press(page, "Accept")
        assert retried.value.json()["round"] == 3
        before = hand(page)

        page.reload()
        expect(page.locator("#rounds li")).to_have_count(2)
        assert hand(page) == before

        server.kill()
        press(page, re.compile("^Claim"))
        expect(page.locator("#offline")).to_contain_text("Trying again")
        server.start()
        expect(page.locator("#rounds li")).to_have_count(3)
        expect(page.locator("#offline")).to_be_empty()


def test_the_warrior_the_shot_and_the_odds(visit, plain_server):
    page = visit(plain_server.url)
    traits = page.locator("#warrior li span")
    expect(traits).to_have_count(6)
    before = traits.all_inner_texts()
    press(page, "Reroll flaw")
    expect(traits.last).not_to_have_text(before[-1])
    assert traits.all_inner_texts()[:5] == before[:5]

    press(page, "Shoot")
    expect(page.locator("#shot .die")).to_have_count(9)

    expect(page.locator("#odds")).to_contain_text("nets 1.04 hits")
    page.get_by_label("Of a").select_option("shot")
    page.get_by_label("Attacker").fill("4")
    # 445/1296 of shots at 4 against 4.
    expect(page.locator("#odds svg")).to_have_attribute("aria-label", re.compile("2: 34%"))


def test_the_page_asks_for_an_api_key_where_one_is_needed(visit, tmp_path):
    with Server(tmp_path, {"DICEREFEREE_API_KEYS": "sesame"}) as server:
        page = visit(server.url)
        page.get_by_label("This server needs an API key").fill("sesame")
        press(page, "Use it")
        expect(page.locator("#warrior li")).to_have_count(6)
        server.kill()


def test_the_gms_screen(visit, plain_server):
    page = visit(plain_server.url, **PHONE)
    press(page, "GM's screen")
    setup = page.get_by_label("The combatants")
    expect(setup).to_have_value(re.compile("Goblin"))
    ambush = json.loads(setup.input_value())
    for total, combatant in zip((30, 20, 10), ambush["combatants"], strict=True):
        combatant["initiative"] = {"total": total}
    ambush["combatants"][1]["name"] = MARKUP
    setup.fill(json.dumps(ambush))
    press(page, "Roll initiative")
    order, pending = page.locator("#order li"), page.locator("#pending")
    expect(order.locator("strong")).to_have_text(["Wenna", MARKUP, "Goblin 1", "Goblin 2", "Goblin 3"])

    page.locator("#screen-move select").first.select_option("cast")
    press(page, "Declare")
    page.get_by_label("Table's roll").fill("20")
    press(page, "Cast")
    expect(pending).to_contain_text("after 3 more turns. It will work.")
    page.get_by_label("Table's roll").fill("9")
    press(page, "Attack")
    expect(pending).to_contain_text("after 2 more turns")
    expect(order.nth(2)).to_have_attribute("aria-current", "true")

    page.get_by_label("Goblin 3's body points").fill("5")
    page.keyboard.press("Enter")
    expect(order.last).to_contain_text("5 of 14")
    press(page, "Undo")
    expect(order.last).to_contain_text("14 of 14")
    page.reload()
    expect(page.locator("#log .undone")).to_have_text(["The GM corrects Goblin 3: body points 5."])
    expect(page.locator("#log")).to_contain_text("A miss.")
    assert fits_the_screen(page)


def test_the_docs_work_offline(visit, plain_server):
    page = visit(f"{plain_server.url}/docs")
    expect(page.get_by_role("heading", name="Play a melee")).to_be_visible()
    page.get_by_text("Resolve a shot", exact=True).click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text("attacker_faces")


def test_one_browser_can_take_a_reissued_seat(visit, plain_server):
    duel = Duel(plain_server.api, second={"invite": True})
    page = visit(f"{plain_server.url}/#melee={duel.id}&invite={duel.created['invites']['second']}")
    press(page, "Take your seat")
    expect(page.locator("#prompt")).to_contain_text("Round 1")
    invite = plain_server.api.post(f"{duel.path}/invites", {"seat": "second"}, token=duel.tokens["gm"]).ok["invite"]
    expect(page.get_by_role("alert")).to_contain_text("revoked")
    page.goto(f"{plain_server.url}/#melee={duel.id}&invite={invite}")
    press(page, "Take your seat")
    expect(page.locator("#fighters")).to_contain_text("seat reissued")
