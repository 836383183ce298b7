"""An old copy never overwrites a newer one, and what was typed stays typed."""

import json
import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, fill, hand, in_sight, link, press, prompt, seated, unfold
from tests.browser.screens import as_gm, begin, in_the_campaign, kept_sheet, place, plan, seat_on_a_phone
from tests.support.campaign import things
from tests.support.duel import Duel
from tests.support.processes import eventually


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def add_item(page, name):
    press(page.locator("dice-sheet-editor:visible"), "Add a weapon, armour or other item")
    page.keyboard.type(name)


def saved(page, button="Save the sheet"):
    press(page, button)
    expect(page.locator("dice-sheet-editor:visible")).to_have_count(0)


def test_an_edit_is_made_to_the_latest_sheet_and_a_true_conflict_is_shown(gm, visit):
    unfold(gm, "Your own link")
    other, party = visit(link(gm, "For you alone")), gm.get_by_role("list", name="Party")
    for page in (gm, other):
        press(page, "Edit Bram")
    events = [{"type": "pay", "amount": "1 gold"}, {"type": "acquire", "name": "Dagger"}]
    in_the_campaign(gm, "upkeep", character="bram", events=events), in_the_campaign(gm, "journey", nights=5)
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
    stowed, two = {"items": [rope | {"stowed": True}]}, rope | {"quantity": 2}
    cases = [
        # Opened, mine, the latest, what comes of them, and the conflicts.
        ({}, {"skills": {"a": "1D"}}, {"skills": {"b": "2D"}}, {"skills": {"b": "2D", "a": "1D"}}, []),
        ({"move": 9}, {"items": []}, {"move": 9, "items": [rope]}, {"items": [rope]}, []),
        ({"items": [worn, rope]}, {"items": [worn]}, {"items": [worn, rope, new]}, {"items": [worn, new]}, []),
        ({"items": [rope]}, {}, {"items": [rope | {"quantity": 2}]}, {"items": []}, [["items", "Rope"]]),
        ({"items": [rope]}, stowed, {}, stowed, [["items", "Rope"]]),
        ({"move": 1}, {"move": 2}, {"move": 2}, {"move": 2}, []),
        ({"items": [rope]}, {"items": [two]}, {"items": [two]}, {"items": [rope | {"quantity": 3}]}, []),
        ({"purse": "2 gold"}, {"purse": "1 gold"}, {"purse": "1 gold"}, {"purse": "1 gold"}, [["purse"]]),
        ({}, {"move": 12}, {"move": 10}, {"move": 12}, []),
        ({}, {"move": 12}, {"move": 11}, {"move": 12}, [["move"]]),
    ]  # fmt: skip
    merge = """async (cases) => {
        const {merged} = await import("/web/parts/merge.js");
        const outcomes = cases.map(([opened, mine, latest]) => merged(opened, mine, latest));
        return JSON.stringify(outcomes.map(({sheet, conflicts}) => [sheet, conflicts.map(({path}) => path)]));
    }"""
    assert json.loads(page.evaluate(merge, cases)) == [list(case[3:]) for case in cases]


def test_a_renamed_item_is_the_same_line_only_if_the_gm_says_so(gm):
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
    in_the_campaign(gm, "journey", nights=5)
    sword, _, arrows, mail, _, own = kept_sheet(gm, "Bram")["items"]
    for place_in_list, name in ((1, "Longbow"), (4, "Lantern"), (5, "New Biter")):
        party.get_by_label("Item", exact=True).nth(place_in_list).fill(name)
    press(gm, "Save the sheet")
    expect(party.get_by_label("This is").first).to_be_focused()
    for question, answer in zip(party.get_by_label("This is").all(), ("another", "same"), strict=True):
        question.select_option(answer)
    saved(gm)
    after = kept_sheet(gm, "Bram")["items"]
    assert (after.pop(1)["id"], after.pop(3)["kind"], own["days_unsharpened"]) == ("long_bow", "gear", 5)
    assert after == [sword, arrows, mail, own | {"name": "New Biter"}]


def test_a_sheet_that_is_edited_in_a_fight_keeps_what_happens_meanwhile(gm):
    begin(gm)
    unfold(gm, "Bram: sheet")
    press(gm, "Edit the sheet")
    add_item(gm, "Lantern")
    as_gm(gm, "declare", others={"actions": ["attack"]})
    as_gm(gm, "attack", combatant="bram", target="goblin_1", weapon="Short bow")
    go(gm, "My games")
    gm.go_back()
    saved(gm)
    expect(place(gm, "Bram")).to_contain_text(re.compile("Arrows ×11.*Lantern"))


def test_what_is_half_typed_outlasts_a_reload_a_close_and_a_link(gm):
    party = gm.get_by_role("list", name="Party")
    press(gm, "Edit Bram")
    party.get_by_label("Quantity").nth(2).fill("22")
    party.locator("[data-key='item.1']").get_by_role("button", name="Remove").click()
    add_item(gm, "Lute")
    press(gm, "Close Bram")
    unfold(gm, "Paste stat blocks"), fill(gm, **{"One or many, as they are printed": "Wolf: Agility"})
    in_the_campaign(gm, "upkeep", character="bram", events=[{"type": "acquire", "name": "10 arrows"}])
    go(gm, "Skirmish")
    fill(gm, Name="Ragna")
    gm.go_back(), gm.go_forward()
    expect(gm.get_by_label("Name", exact=True).first).to_have_value("Ragna")
    gm.go_back(), gm.reload()
    expect(gm.locator("dice-stat-block-reader textarea")).to_have_value("Wolf: Agility")
    saved(gm)
    assert things(kept_sheet(gm, "Bram")) == {"Long sword": 1, "Arrows": 32, "Ring mail": 1, "Rations": 6, "Lute": 1}
    gm.reload()
    expect(gm.get_by_role("button", name="Edit Bram")).to_be_visible()


def test_wares_that_are_bought_while_the_gm_edits_them_stay_bought(gm):
    in_the_campaign(gm, "prepare", goods=[{"name": "Eel", "price": "1 cp", "quantity": 9}])
    unfold(gm, "Your merchant's wares")
    fill(gm.locator("dice-campaign-options"), Price="2 cp")
    in_the_campaign(gm, "shop", character="bram", items=[{"name": "4 eels"}])
    press(gm, "Hand it back"), press(gm, "Buy")
    expect(gm.locator(".result")).to_contain_text("Bram buys")
    press(gm, "Save the wares")
    expect(gm.get_by_label("Stock")).to_have_value("5")
    assert in_the_campaign(gm, "export")["goods"] == [{"name": "Eel", "price": "2 cp", "quantity": 5}]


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


def test_the_gms_prices_outlast_a_change_to_the_list_and_are_never_passed_over(gm):
    in_the_campaign(gm, "shop", character="bram", items=[{"name": "goat", "price": "1 cp"}])
    asked = gm.locator("dice-shopping-list")
    unfold(asked, "Correct it"), fill(asked, One_goat="2 gold")
    in_the_campaign(gm, "shop", character="bram", items=[{"name": "torch"}, {"name": "goat", "price": "1 cp"}])
    expect(asked).to_contain_text("torch")
    press(asked, "Hand it back")
    expect(asked).to_contain_text("handed back")
    assert in_the_campaign(gm)["lists"][0]["lines"][1]["standard"]["text"] == "2 gold"
    fill(asked, One_goat="3 gold"), press(asked, "Buy")
    expect(asked).to_contain_text("Hand the list back with those corrections first.")


def test_plans_that_were_made_apart_outlast_a_reload(gm):
    begin(gm)
    press(gm, "Plan each apart")
    plan(gm, "Goblin 1", "Add wait"), plan(gm, "Goblin 2", "Add other")
    gm.reload()
    press(gm, "Declare")
    expect(prompt(gm)).to_contain_text("is to act")
    declared = {one["id"]: one["actions_left"] for one in as_gm(gm)["combatants"]}
    assert (declared["goblin_1"], declared["goblin_2"]) == (["attack", "wait"], ["attack", "other"])


def test_a_players_notes_do_not_bring_back_what_the_gm_has_struck_out(gm, visit):
    def write(*notes):
        (bram,) = (one for one in in_the_campaign(gm)["party"] if one["id"] == "bram")
        in_the_campaign(gm, "edit", character="bram", revision=bram["revision"], sheet=bram["sheet"] | {"notes": notes})

    write("Owes 5 gold", "Cursed", "Tall")
    phone = seat_on_a_phone(visit, gm, "Bram")
    unfold(phone, "Write notes")
    phone.get_by_label("Only you and the GM see these").fill("Owes 5 gold\nCursed\nTall\nMet Ada")
    write("Owes 50 gold", "Tall")
    press(phone, "Save the notes")
    eventually(lambda: kept_sheet(gm, "Bram")["notes"] == ["Tall", "Met Ada", "Owes 50 gold"])
