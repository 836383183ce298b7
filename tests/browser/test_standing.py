"""People can tell where they stand."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, hand, in_sight, link, press, prompt, seated, unfold
from tests.browser.screens import as_gm, begin, place, seat_on_a_phone
from tests.support.band import Band, fighter, two_a_side
from tests.support.client import own_token, sha
from tests.support.duel import Duel


def test_a_player_with_nobody_left_is_not_taken_for_the_gm(gm, visit, plain_server):
    player = seat_on_a_phone(visit, gm, "Bram")
    begin(gm)
    expect(player).to_have_title(re.compile("^Your move · Bram, Wenna"))

    as_gm(gm, "declare", others={"actions": ["attack"]})
    press(player, "Attack")
    press(player, "Add a Character Point to Bram's attack")
    expect(place(gm, "Bram")).to_contain_text("4 CP")
    as_gm(gm, "leave", combatant="bram")
    expect(player.locator(".bar")).to_contain_text("You have no fighter here")
    expect(player.get_by_text("Your sheet")).to_have_count(0)
    check_the_page(player)

    band = Band(plain_server.api)
    page = seated(visit, plain_server, band.id, band.tokens["a"])
    expect(page.get_by_role("list", name="Order")).to_contain_text("· you ·")
    band.do("leave", fighter="a")
    expect(page.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(3)
    expect(page.get_by_role("list", name="Order")).not_to_contain_text("· you ·")


def test_on_a_phone_the_turn_the_clock_advice_and_ones_own_fall_are_in_sight(visit, plain_server):
    crowd = [fighter("Foe", "Them", count=12)]
    band = Band(plain_server.api, [fighter("Hero", "Us", player="a"), fighter("Ally", "Us"), *crowd], turn_seconds=600)
    page = seated(
        visit, plain_server, band.id, band.tokens["a"], **(PHONE | {"viewport": {"width": 360, "height": 500}})
    )
    page.get_by_role("button", name="Save the log").scroll_into_view_if_needed()
    expect(page.locator(".bar")).to_have_text(re.compile("Your move · Hero has 50 left10 minutes until the bot moves"))
    in_sight(page, ".bar")
    press(page, "Go to it")
    in_sight(page, ".prompt")
    press(page, "Attack")
    press(page, "Ask for advice")
    expect(page.locator(".advice")).to_contain_text("How often")
    in_sight(page, ".advice", ".bar")
    check_the_page(page)
    press(page, re.compile("^Claim"))
    expect(page).to_have_title(re.compile("^Waiting for Foe 1"))
    band.do("respond", response="accept")
    band.do("correct", fighter="hero", hit_points=1)
    while next(one for one in band.view()["fighters"] if one["id"] == "hero")["in_fight"]:
        band.move("pass") if band.view()["turn"] in ("hero", "ally") else band.exchange("hero", "5x6")
    expect(page.locator(".bar")).to_contain_text("Hero has fallen")
    in_sight(page, ".bar")


def test_a_timed_rematch_waits_and_says_who_is_awaited_and_who_is_left_out(visit, plain_server):
    band = Band(plain_server.api, two_a_side(), provable=True, turn_seconds=86400)
    band.do("add", fighters=[fighter("Late", "Us", player="Lee")])
    invite = band.do("invites", player="Lee")["invite"]
    late = visit(f"{plain_server.url}/#game={band.id}&invite={invite}&player=Lee&watch={band.tokens['spectator']}")
    expect(late.locator("main")).to_contain_text(
        re.compile(r"Late \(5 dice and 50 hit points\).*Only your best set.*fights on.*You have 1 day for each move")
    )
    press(late, "Take your seat")
    expect(prompt(late)).to_contain_text("Waiting for a, x and b.")
    band.do("end")
    gm = seated(visit, plain_server, band.id, band.tokens["gm"])
    press(gm, "Rematch")
    expect(prompt(gm)).to_contain_text("Waiting for b, x and a.")
    expect(gm.locator(".felt")).to_contain_text("the first line-up, which leaves out Lee")
    unfold(gm, "Links for players")
    expect(gm.get_by_text("x has a seat, but has yet to open this game.")).to_be_visible()
    expect(gm.get_by_role("timer")).to_have_count(0)
    press(late, "Join the rematch")
    expect(late.locator(".bar")).to_contain_text("You have no fighter here")


def test_my_games_says_how_each_game_stands_now(visit, plain_server):
    api = plain_server.api
    duels = mine, theirs, won, gone = [Duel(api, turn_seconds=3600) for _ in range(4)]
    page = seated(visit, plain_server, mine.id, mine.tokens["first"])
    for duel, seat in ((theirs, "second"), (won, "first"), (gone, "first")):
        held = [f"dicereferee:seat:{duel.id}:{seat}", {"game": duel.id, "token": duel.tokens[seat]}]
        page.evaluate("([entry, seat]) => localStorage[entry] = JSON.stringify({...seat, at: Date.now()})", held)
    api.post("/melee/concede", {"melee_id": won.id}, token=won.tokens["second"])
    api.post(f"{won.path}/rematch", {}, token=won.tokens["second"])
    api.delete(gone.path, token=gone.tokens["gm"])
    page.clock.install()
    page.get_by_role("link", name="My games").click()
    rows = [page.locator(f"li[data-key*='{duel.id}']") for duel in duels]
    told = [
        "Your move.*as Sigrun · begun",
        "Waiting for Sigrun.*as Bandit",
        "You won · ended before.*a rematch is waiting",
    ]
    for row, words in zip(rows, [*told, "No longer open"], strict=True):
        expect(row).to_contain_text(re.compile(words))
    check_the_page(page)
    api.post("/melee/declare", {"melee_id": theirs.id, "claim": {"count": 1, "face": 1}}, token=theirs.tokens["first"])
    page.clock.fast_forward(10_000)
    expect(rows[1]).to_contain_text("Your move")
    mine.move("concede", "second")
    page.clock.fast_forward(10_000)
    expect(rows[0]).to_contain_text("You won")
    api.post(f"{mine.path}/rematch", {}, token=mine.tokens["second"])
    page.clock.fast_forward(70_000)
    expect(rows[0]).to_contain_text("a rematch is waiting")


def test_a_hung_server_is_noticed_soon_and_a_scripts_own_fault_is_no_outage(visit, plain_server):
    page, notice = visit(plain_server.url), "The server is not answering"
    page.clock.install()
    hung = []
    page.route("**/ranged/resolve", lambda route: hung.append(route), times=1)
    with page.expect_request("**/ranged/resolve"):
        press(page, "Shoot")
    page.clock.fast_forward(4_500)
    expect(page.get_by_text(notice)).to_be_visible()
    hung[0].continue_()
    expect(page.get_by_text(notice)).to_have_count(0)

    page.evaluate("() => { window.Request = undefined; window.reportError = () => {} }")
    press(page, "Duel the bot")
    expect(page.locator("dice-duel-setup form [role=alert]")).to_contain_text("This page has a fault")
    expect(page.get_by_text(notice)).to_have_count(0)


def row_in_my_games(page):
    page.get_by_role("link", name="My games").click()
    return page.locator("dice-game-list li").first


def test_my_games_goes_on_looking_past_a_deadline_and_at_a_seat_that_was_given_back(visit, plain_server):
    duel, token = Duel(plain_server.api, turn_seconds=30, max_rounds=1), own_token()
    page = seated(visit, plain_server, duel.id, duel.tokens["first"])
    press(page, re.compile("^Claim"))
    page.clock.install()
    expect(row := row_in_my_games(page)).to_contain_text("Waiting for Bandit")
    duel.respond("second", "accept")
    page.clock.fast_forward(60_000)
    expect(row).to_contain_text("A draw")

    band = Band(plain_server.api, provable=True, token_hashes={"players": {"a": sha(token)}})
    held = [f"dicereferee:seat:{band.id}:own-{sha(token)[:8]}", {"game": band.id, "token": token, "gone": True}]
    page.evaluate("([entry, seat]) => localStorage[entry] = JSON.stringify({...seat, at: Date.now()})", held)
    page.reload()
    expect(row).to_contain_text("Your move: open it, so that it can begin")
    assert "a" in band.view()["awaited"]


def test_conceding_in_round_1_names_a_winner_and_a_deleted_rematch_is_no_link(visit, plain_server):
    host = visit(plain_server.url)
    press(host, "Invite a friend")
    guest = visit(link(host, "Send your friend"))
    press(guest, "Take your seat"), hand(host), press(host, "Concede")
    expect(prompt(guest)).to_contain_text("concedes. You win!")
    expect(guest.locator(".proof")).to_contain_text("The dice were fair")
    press(host, "Rematch")
    expect(prompt(host)).to_contain_text("to open this duel")
    press(row_in_my_games(host), "Delete")
    expect(host.locator("dice-game-list li")).to_have_count(1)
    guest.reload()
    expect(guest.locator(".felt")).to_contain_text("Its rematch has been deleted.")
    expect(row_in_my_games(guest)).to_contain_text(re.compile("You won.*its rematch has been deleted"))
    guest.get_by_role("link", name="Duel", exact=True).click()
    expect(guest.locator("dice-game-list h3")).to_have_text("Your duels")

    band = Band(plain_server.api)
    band.do("end")
    rematch = band.do("rematch")["skirmish_id"]
    assert plain_server.api.delete(f"/skirmishes/{rematch}", token=band.tokens["gm"]).status == 204
    felt = seated(visit, plain_server, band.id, band.tokens["gm"]).locator(".felt")
    expect(felt).to_contain_text("Its rematch has been deleted.")
    expect(felt).not_to_contain_text("is waiting")


def test_an_invitation_says_whether_it_still_works(gm, visit):
    first = link(gm, "For Bram")
    unfold(gm, "Your own link")
    other = visit(link(gm, "For you alone"))
    press(other, "Make a link for Bram")
    expect(gm.get_by_text("Bram's link has been replaced on another device.")).to_be_visible()
    expect(visit(first).locator("main")).to_contain_text("replaced by a newer one")
    second = link(other, "For Bram")
    seat_on_a_phone(visit, other, "Bram")
    expect(visit(second).locator("main")).to_contain_text("This invitation has been used.")


def test_an_invitation_tells_of_a_duel_under_way_and_leads_on_to_a_rematch(visit, plain_server):
    api, duel = plain_server.api, Duel(plain_server.api, max_rounds=9)
    duel.declare("first"), duel.respond("second", "accept")
    invite = api.post(f"{duel.path}/invites", {"seat": "second"}, token=duel.tokens["gm"]).ok["invite"]
    guest = visit(f"{plain_server.url}/#game={duel.id}&invite={invite}")
    expect(guest.locator("main")).to_contain_text(
        re.compile(r"under way in round 2\. Bandit has taken \d hits? and Sigrun")
    )
    expect(guest.get_by_role("button", name="Decline")).to_be_visible()
    duel.move("concede", "first")
    rematch = api.post(f"{duel.path}/rematch", {}, token=duel.tokens["first"]).ok["melee_id"]
    guest.reload()
    expect(guest.locator("main")).to_contain_text("Sigrun challenges you")
    press(guest, "Take your seat")
    expect(guest).to_have_url(re.compile(f"game={rematch}&as=second"))
