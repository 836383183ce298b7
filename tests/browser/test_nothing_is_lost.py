"""An old copy never overwrites a newer one, and what was typed stays typed."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, fill, hand, in_sight, link, press, prompt, seated, seats, unfold
from tests.browser.screens import as_gm, begin, group, id_of, kept_sheet, place, quantities
from tests.support.duel import Duel


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def add_item(page, name):
    press(page.locator("dice-sheet-editor:visible"), "Add a weapon, armour or other item")
    page.keyboard.type(name)


def saved(page, button="Save the sheet"):
    press(page, button)
    expect(page.locator("dice-sheet-editor:visible")).to_have_count(0)


def test_an_edit_is_made_to_the_latest_sheet_and_a_true_conflict_is_shown(gm, visit):
    other, party = visit(gm.url, beside=gm), gm.get_by_role("list", name="Party")
    for page in (gm, other):
        press(page, "Edit Bram")
    unfold(gm, "Go shopping")
    gm.get_by_label("Who shops").select_option(index=1)
    fill(gm.locator("dice-market-stall"), Item="Dagger")
    press(gm, "Haggle and buy")
    expect(party).to_contain_text("Dagger")
    unfold(gm, "Make a journey")
    fill(gm, Nights=5)
    press(gm, "Set out")
    expect(party.get_by_role("listitem").first).to_contain_text(re.compile("Rations(?! ×)"))
    meanwhile = kept_sheet(gm, "Bram")
    add_item(gm, "Lantern")
    fill(party, Agility="4D")
    saved(gm)
    after = kept_sheet(gm, "Bram")
    assert (after["items"][:-1], after["items"][-1]["name"]) == (meanwhile["items"], "Lantern")
    assert after["purse"] == meanwhile["purse"] != "8 gold"

    fill(other.get_by_role("list", name="Party"), Charisma="5D", Purse="99 gold")
    press(other, "Save the sheet")
    conflict = f"Purse: you have 99 gold, and the newer sheet has {after['purse']}."
    expect(other.locator("dice-sheet-editor .notes li")).to_have_text([conflict])
    assert kept_sheet(other, "Bram") == after
    check_the_page(other)
    saved(other, "Save, with the newer")
    assert kept_sheet(other, "Bram") == after | {
        "attributes": after["attributes"] | {"agility": "4D", "charisma": "5D"}
    }


def test_merging_keeps_both_sides_changes(visit, plain_server):
    page = visit(f"{plain_server.url}/health")
    worn, new, rope = {"name": "Sword", "wear_pips": 1}, {"name": "Sword"}, {"name": "Rope", "quantity": 1}
    stowed = {"items": [rope | {"stowed": True}]}
    cases = [
        # Opened, mine, the latest, what comes of them, and the conflicts.
        ({}, {"skills": {"a": "1D"}}, {"skills": {"b": "2D"}}, {"skills": {"b": "2D", "a": "1D"}}, []),
        ({"move": 9}, {"items": []}, {"move": 9, "items": [rope]}, {"items": [rope]}, []),
        ({"items": [worn, rope]}, {"items": [worn]}, {"items": [worn, rope, new]}, {"items": [worn, new]}, []),
        ({"items": [rope]}, {}, {"items": [rope | {"quantity": 2}]}, {"items": []}, [["items", "Rope"]]),
        ({"items": [rope]}, stowed, {}, stowed, [["items", "Rope"]]),
        ({"move": 1}, {"move": 2}, {"move": 2}, {"move": 2}, []),
        ({}, {"move": 12}, {"move": 10}, {"move": 12}, []),
        ({}, {"move": 12}, {"move": 11}, {"move": 12}, [["move"]]),
    ]  # fmt: skip
    merge = """async (cases) => {
        const {merged} = await import("/web/parts/merge.js");
        const outcomes = cases.map(([opened, mine, latest]) => merged(opened, mine, latest));
        return JSON.stringify(outcomes.map(({sheet, conflicts}) => [sheet, conflicts.map(({path}) => path)]));
    }"""
    assert json.loads(page.evaluate(merge, cases)) == [list(case[3:]) for case in cases]


def test_a_renamed_item_is_the_same_line(gm):
    party = gm.get_by_role("list", name="Party")
    press(gm, "Edit Bram")
    add_item(gm, "Old Biter")
    biter = party.locator(".rows > .row").filter(has=gm.locator(":focus"))
    biter = party.locator(f"[data-key='{biter.get_attribute('data-key')}']")
    unfold(biter, "Its own figures")
    fill(biter, Damage="+2D")
    biter.get_by_label("Edged").select_option("Yes")
    saved(gm)
    press(gm, "Edit Bram")
    unfold(gm, "Make a journey")
    fill(gm, Nights=5)
    press(gm, "Set out")
    expect(party).not_to_contain_text("Rations ×6")
    sword, _, arrows, mail, rations, own = kept_sheet(gm, "Bram")["items"]
    for place_in_list, name in ((1, "Longbow"), (4, "Lembas"), (5, "New Biter")):
        party.get_by_label("Item", exact=True).nth(place_in_list).fill(name)
    saved(gm)
    after = kept_sheet(gm, "Bram")["items"]
    assert (after.pop(1)["id"], own["days_unsharpened"]) == ("long_bow", 5)
    assert after == [sword, arrows, mail, rations | {"name": "Lembas"}, own | {"name": "New Biter"}]


@pytest.mark.parametrize("button", ["Delete", "Forget"])
def test_the_sheets_come_home_before_their_fight_is_let_go(gm, plain_server, button):
    begin(gm)
    go(gm, "My games")
    expect(gm.get_by_role("button", name=button)).to_be_visible()
    as_gm(gm, plain_server, "correct", combatant=id_of(gm, plain_server, "Bram"), body_points=9)
    press(gm, button)
    expect(gm.locator("main")).to_contain_text("You have no games yet.")
    assert kept_sheet(gm, "Bram")["body_points"] == 9


def test_a_hero_who_has_left_a_fight_is_free_with_his_wounds(gm, plain_server):
    begin(gm)
    bram = id_of(gm, plain_server, "Bram")
    as_gm(gm, plain_server, "correct", combatant=bram, body_points=9)
    as_gm(gm, plain_server, "leave", combatant=bram)
    expect(gm.get_by_role("list", name="Order")).not_to_contain_text("Bram")
    go(gm, "GM's screen")
    press(gm, "Edit Bram")
    fill(gm.get_by_role("list", name="Party"), Fate_Points=7)
    saved(gm)
    assert (kept_sheet(gm, "Bram")["body_points"], kept_sheet(gm, "Bram")["fate_points"]) == (9, 7)
    expect(gm.get_by_role("button", name="Edit Wenna")).to_have_count(0)


def test_a_slow_journey_does_not_undo_an_edit(gm):
    slow = []
    gm.route("**/journeys", lambda route: slow.append(route), times=1)
    unfold(gm, "Make a journey")
    with gm.expect_request("**/journeys"):
        press(gm, "Set out")
    press(gm, "Edit Bram")
    fill(gm.get_by_role("list", name="Party"), Fate_Points=7)
    saved(gm)
    slow[0].continue_()
    expect(gm.get_by_role("list", name="Party").get_by_role("listitem").first).to_contain_text("Rations ×3")
    bram = kept_sheet(gm, "Bram")
    assert (bram["fate_points"], quantities(bram)["Rations"]) == (7, 3)


def test_a_fights_sheets_come_home_whatever_is_open_and_the_gm_can_change_devices(gm, visit, plain_server, tmp_path):
    begin(gm)
    bram, wenna = (id_of(gm, plain_server, name) for name in ("Bram", "Wenna"))
    unfold(gm, "Bram: sheet")
    press(gm, "Edit the sheet")
    add_item(gm, "Lantern")
    as_gm(gm, plain_server, "declare", others={"actions": ["attack"]})
    as_gm(gm, plain_server, "attack", combatant=bram, target="goblin_1", weapon="Short bow")
    as_gm(gm, plain_server, "correct", combatant=bram, initiative=1)
    expect(gm.get_by_role("list", name="Order").locator(".standing").last).to_contain_text("Bram")
    go(gm, "My games")
    gm.go_back()
    saved(gm)
    expect(place(gm, "Bram")).to_contain_text(re.compile("Arrows ×11.*Lantern"))

    unfold(gm, "Your own seat")
    carried = link(gm, "For you alone")
    go(gm, "GM's screen")
    expect(gm.locator("main")).to_contain_text("Never saved to a file")
    expect(gm.get_by_role("list", name="Party")).to_contain_text("Lantern")
    as_gm(gm, plain_server, "correct", combatant=wenna, body_points=19)
    as_gm(gm, plain_server, "condition", combatant=wenna, name="cursed", penalty_dice=1)
    as_gm(gm, plain_server, "leave", combatant=wenna)
    with gm.expect_download() as saving:
        press(gm, "Save to a file")
    filed = next(sheet for sheet in json.loads(saving.value.path().read_text())["party"] if sheet["name"] == "Wenna")
    assert (filed["body_points"], filed["conditions"]) == (19, [{"name": "cursed", "penalty_dice": 1}])
    expect(gm.get_by_text(re.compile(r"Last saved to a file on .*M\.$"))).to_be_visible()

    elsewhere = visit(carried.replace("seat=gm.", "seat=gm.0"))
    expect(elsewhere.locator("main")).to_contain_text("This link holds no seat")
    assert seats(elsewhere) == []
    elsewhere.goto(carried)
    press(elsewhere, "Use this fight's Bram")
    expect(elsewhere.get_by_role("button", name="Use this fight's Bram")).to_have_count(0)
    assert (quantities(kept_sheet(elsewhere, "Bram"))["Arrows"], "seat=" in elsewhere.url) == (11, False)


def test_half_filled_forms_are_there_on_coming_back_and_lasting_storage_is_asked_for(visit, plain_server):
    gm = visit(f"{plain_server.url}/#screen")
    gm.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    press(gm, "Try an example party")
    fill(group(gm, "Goblin"), How_many=7)
    assert gm.evaluate("window.asked")
    unfold(gm, "Fill in a new sheet")
    fill(gm, Name="Odo")
    add_item(gm, "Lute")
    unfold(gm, "Go shopping")
    fill(gm.locator("dice-market-stall"), Item="Dagger")
    go(gm, "Skirmish")
    fill(gm, Name="Ragna")
    go(gm, "My games")
    go(gm, "GM's screen")
    expect(gm.get_by_role("list", name="Party")).to_be_visible()
    typed = gm.locator("input").evaluate_all("(all) => all.map((one) => one.value)")
    assert {"Odo", "Lute", "Dagger", "7"} <= set(typed)
    go(gm, "Skirmish")
    expect(gm.get_by_label("Name", exact=True).first).to_have_value("Ragna")


def test_joining_a_rematch_from_the_old_game_keeps_the_token_that_works_there(visit, plain_server):
    api, duel = plain_server.api, Duel(plain_server.api)
    api.post("/melee/concede", {"melee_id": duel.id}, token=duel.tokens["first"])
    rematch = api.post(f"{duel.path}/rematch", {"wait_for_all": True}, token=duel.tokens["first"]).ok["melee_id"]
    invite = api.post(f"/melee/{rematch}/invites", {"seat": "second"}, token=duel.tokens["gm"]).ok["invite"]
    page = seated(visit, plain_server, duel.id, duel.tokens["second"])
    old = page.url
    page.goto(f"{plain_server.url}/#game={rematch}&invite={invite}")
    press(page, "Take your seat")
    dice = hand(page)
    page.goto(old)
    press(page, "Join the rematch")
    expect(prompt(page)).to_contain_text("What do you claim")
    assert hand(page) == dice


def test_a_seat_that_the_rematch_lacks_is_told_what_to_ask_for(visit, plain_server):
    api, duel = plain_server.api, Duel(plain_server.api)
    duel.move("concede", "first")
    rematch = api.post(f"{duel.path}/rematch", {"wait_for_all": True}, token=duel.tokens["first"]).ok["melee_id"]
    api.post(f"/melee/{rematch}/invites", {"seat": "second"}, token=duel.tokens["gm"])
    page = seated(visit, plain_server, duel.id, duel.tokens["second"])
    press(page, "Join the rematch")
    expect(page.locator("main")).to_contain_text("Ask for the rematch's own link.")


def test_a_friends_warrior_is_in_sight_and_replaces_nobody_unless_asked(visit, plain_server):
    page = visit(plain_server.url, **PHONE)
    card = page.locator("dice-warrior-card strong")
    own = card.inner_text()
    page.goto(f"{plain_server.url}/#warrior=7&name=Friend")
    expect(card).to_have_text("Friend")
    in_sight(page, "dice-warrior-card strong")
    with page.expect_response(re.compile("name=Friend")):
        press(page, "Reroll flaw")
    go(page, "Duel")
    expect(card).to_have_text(own)
    page.go_back()
    press(page, "Keep as my warrior")
    expect(page.get_by_role("button", name="Duel the bot")).to_be_visible()
    expect(card).to_have_text("Friend")
    page.goto(f"{plain_server.url}/#warrior=x")
    expect(page.locator("dice-warrior-card > [role=alert]")).to_contain_text("Was the link cut short?")
