import json
import re

import zxingcpp
from playwright.sync_api import expect

from tests.browser.people import (
    LONG_NAME,
    MARKUP,
    PHONE,
    check_the_page,
    fill,
    in_sight,
    link,
    press,
    prompt,
    seats,
    unfold,
)
from tests.browser.screens import as_gm, begin, group, place, plan

WOLF = "Wolf: Agility 3D, fighting 4D, Physique 3D, Acumen 2D. Move: 20. Body Points: 200. Natural Abilities: bite (damage +1D)."  # noqa: E501


def scanned(page):
    picture = page.evaluate(
        """() => {
            const svg = document.querySelector(".qr"), size = svg.viewBox.baseVal.width * 4;
            const pen = new OffscreenCanvas(size, size).getContext("2d");
            pen.scale(4, 4), pen.translate(4, 4), pen.fill(new Path2D(svg.firstChild.getAttribute("d")));
            return [size, [...pen.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 3)]];
        }"""
    )
    size, ink = picture
    return zxingcpp.read_barcode(memoryview(bytes(255 - dot for dot in ink)).cast("B", (size, size))).text


def test_an_evening_with_a_player_on_a_phone(gm, visit, plain_server):
    fill(group(gm, "Bram"), Player="Robin")
    group(gm, "Goblin").get_by_label("Others see").select_option("hidden")
    check_the_page(gm)
    gm.get_by_label("Players may enter real dice").check()
    begin(gm)
    press(gm.locator("dice-share-link", has_text="For Robin"), "QR code")
    expect(gm.locator(".qr")).to_be_visible()
    assert scanned(gm) == link(gm, "For Robin")
    robin = visit(scanned(gm), **PHONE)
    press(robin, "Take your seat")
    expect(place(robin, "Bram")).to_contain_text("Arrows ×12")
    expect(place(robin, "Goblin 1")).not_to_contain_text("14")
    assert robin.get_by_role("button", name=re.compile("Undo|End the encounter|Apply|link")).count() == 0

    # Each is half way through when the other's news comes.
    plan(robin, "Bram", "Add attack", "Add dodge")
    fill(robin, Metres=10)
    expect(group(robin, "Bram")).to_contain_text("−3D on each")
    plan(gm, "Wenna", "Drop attack", "Add cast", "Add skill")
    press(gm, "Declare")
    expect(prompt(robin)).to_contain_text("Bram is to declare")
    check_the_page(robin)
    press(robin, "Declare")
    expect(place(gm, "Bram")).to_contain_text("attack, attack, move left")

    robin.get_by_label("Target").select_option(label="Goblin 2")
    robin.get_by_label("Weapon").select_option("Short bow")
    unfold(robin, "Points, modifiers")
    fill(group(robin, "To hit"), **{"Table's total": 30})
    fill(group(robin, "Damage"), **{"Table's total": 5})
    unfold(gm, "Goblin 1: sheet")
    fill(place(gm, "Goblin 1"), Condition="stunned", Its_dice_off=1)
    press(gm, "Add the condition")
    expect(robin.get_by_role("list", name="Log")).to_contain_text("stunned")
    press(robin, "Attack")
    expect(robin.locator(".result")).to_contain_text(re.compile("Bram attacks Goblin 2 with Short bow.* 30 .*A hit"))
    in_sight(robin, ".result")
    expect(robin.get_by_label("Target")).to_have_value("goblin_2")
    expect(group(robin, "To hit").get_by_label("Table's total")).to_have_value("")
    check_the_page(robin)
    press(robin, "Attack")
    press(gm, "Add a Character Point to Bram's attack")
    expect(place(robin, "Bram")).to_contain_text("4 CP")
    expect(gm.locator(".undone")).not_to_have_count(0)

    expect(gm.get_by_label("On", exact=True)).to_have_value("goblin_1")
    expect(robin.get_by_role("button", name=re.compile("Attack|Cast|End the turn"))).to_have_count(0)
    fill(gm, Any_skill_or_attribute="search")
    press(gm, "Roll")
    unfold(gm.locator(".felt"), "Points, modifiers")
    fill(group(gm, "Casting"), **{"Table's total": 20})
    press(gm, "Cast")
    expect(gm.get_by_role("list", name="Spells under way")).to_contain_text("It will work")
    expect(robin.get_by_role("list", name="Spells under way")).not_to_contain_text("It will")
    expect(gm.get_by_label("Target")).to_have_value(re.compile("^hero"))

    unfold(gm, "Wenna: sheet")
    fill(place(gm, "Wenna"), Body_points=280)
    press(place(gm, "Wenna"), "Apply")
    fill(place(gm, "Wenna"), Body_points=20)
    press(place(gm, "Wenna"), "Apply")
    expect(place(gm, "Wenna")).to_contain_text("20 of 26")
    check_the_page(gm)
    gm.get_by_role("button", name="End the encounter").dblclick()
    gm.get_by_role("link", name="Back to the party").click()
    party = gm.get_by_role("list", name="Party")
    for kept in ("20 of 26 body points", "4 CP", "Arrows ×10"):
        expect(party).to_contain_text(kept)
    assert len(seats(gm)) == 1


def test_sheets_are_pasted_typed_saved_loaded_and_taken_shopping_and_travelling(gm, visit, plain_server, tmp_path):
    unfold(gm, "Paste stat blocks")
    fill(gm, **{"One or many, as they are printed": "Nothing of the kind."})
    press(gm, "Read them")
    expect(gm.locator("dice-stat-block-reader > [role=alert]")).to_contain_text("stat block")
    fill(gm, **{"One or many, as they are printed": WOLF})
    press(gm, "Read them")
    press(gm, "Add to the bestiary")
    expect(gm.get_by_role("list", name="Bestiary")).to_contain_text("bite")

    unfold(gm, "Fill in a new sheet")
    fill(gm, Name=MARKUP, Body_points=9, Acumen="lots", Purse="9 gold")
    press(gm, "Add a weapon, armour or other item")
    expect(gm.locator("dice-sheet-editor datalist option[value='Chain mail']")).to_have_count(1)
    gm.keyboard.type("Chain mail")
    press(gm, "Save to the party")
    expect(gm.locator("dice-sheet-editor [role=alert]")).to_contain_text("Acumen: ")
    fill(gm, Acumen="2D")
    press(gm, "Save to the party")
    party = gm.get_by_role("list", name="Party")
    expect(party).to_contain_text("Chain mail")
    unfold(gm, "Fill in a new sheet")

    unfold(gm, "Go shopping")
    fill(gm.locator("dice-market-stall"), Item="Dagger", Quantity=2)
    press(gm, "Haggle and buy")
    expect(party.get_by_role("listitem").first).to_contain_text("Dagger ×2")
    expect(party.get_by_role("listitem").first).not_to_contain_text("· 12 gold")
    unfold(gm, "Make a journey")
    press(gm, "Set out")
    expect(party.get_by_role("listitem").first).to_contain_text("Rations ×3")
    press(gm, "Edit Bram")
    fill(party, Name=LONG_NAME)
    check_the_page(gm)
    press(gm, "Save the sheet")
    expect(party.locator("strong")).to_have_text(["Wenna", LONG_NAME, MARKUP])

    with gm.expect_download() as saving:
        press(gm, "Save to a file")
    saving.value.save_as(file := tmp_path / "party.json")
    other = visit(f"{plain_server.url}/#screen", **PHONE)
    other.get_by_label("Load a file").set_input_files(file)
    expect(other.get_by_role("list", name="Party")).to_have_text(party.text_content())
    check_the_page(other)
    file.write_text(json.dumps({"party": [{"name": "Half"}], "bestiary": []}))
    other.get_by_label("Load a file").set_input_files(file)
    expect(other.locator("dice-screen-setup > [role=alert]")).to_have_text(
        "Nothing is loaded, since sheet 1 of the party, Half, is wrong. Body points: This field is required."
    )


def test_a_double_click_acts_once_and_a_latecomer_stays_unseen_until_revealed(gm, visit, plain_server):
    begin(gm)
    watcher = visit(link(gm, "For spectators"))
    plan(gm, "Bram", "Add wait")
    gm.get_by_role("button", name="Declare").dblclick(delay=60)
    gm.get_by_label("Act after").select_option(label="Wenna")
    press(gm, "Wait")
    expect(prompt(gm)).to_contain_text("Wenna is to act")
    gm.get_by_role("button", name="End the turn").dblclick(delay=60)
    expect(gm.locator('[aria-disabled="true"]')).to_have_count(0)
    expect(prompt(gm)).to_contain_text("Bram is to act")
    assert as_gm(gm, plain_server)["version"] == 4

    unfold(gm, "Add latecomers")
    fill(group(gm, "Goblin"), How_many=1)
    group(gm, "Goblin").get_by_label("Others see").select_option("unseen")
    press(gm, "Bring them in")
    late = gm.get_by_role("listitem").filter(has_text="unseen").first
    late.locator("summary").click()
    expect(watcher.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(4)
    press(gm, "Reveal")
    expect(watcher.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(5)

    unfold(gm, "Wenna: sheet")
    press(place(gm, "Wenna"), "Edit the sheet")
    fill(place(gm, "Wenna"), Fate_Points=3)
    wenna = next(one["id"] for one in as_gm(gm, plain_server)["combatants"] if one["name"] == "Wenna")
    as_gm(gm, plain_server, "correct", combatant=wenna, body_points=7)
    press(gm, "Save the sheet")
    expect(place(gm, "Wenna")).to_contain_text(re.compile("3 FP.*7 of 26"))


def test_the_whole_log_can_be_read_and_saved_after_a_reload(gm, plain_server):
    begin(gm, goblins=60)
    for _ in range(3):
        view = as_gm(gm, plain_server, "declare", others={"actions": []})
    gm.reload()
    press(gm, f"Show all {view['log_length']} lines")
    expect(gm.locator(".log li")).to_have_count(view["log_length"])
    with gm.expect_download() as saving:
        press(gm, "Save the log")
    lines = saving.value.path().read_text().splitlines()
    assert (len(lines), lines[0][:21]) == (view["log_length"], "Wenna joins the fight")
    assert view["log_length"] > 200


def test_each_spell_keeps_its_own_target_and_a_refusal_is_seen_and_then_goes(gm, plain_server):
    begin(gm, Wenna=40)
    gm.set_viewport_size(PHONE["viewport"])
    wenna = as_gm(gm, plain_server)["combatants"][0]["id"]
    quick = {"casting_seconds": 1, "difficulty": 1}
    spells = [quick | {"name": "Dart", "damage": "1D"}, quick | {"name": "Mend", "healing": "1D"}]
    as_gm(gm, plain_server, "correct", combatant=wenna, spells=spells)
    plan(gm, "Wenna", "Add cast", "Add skill")
    group(gm, "Bram").get_by_role("button", name="Add dodge").dblclick()
    expect(group(gm, "Bram").locator(".chip")).to_have_count(2)
    press(gm, "Declare")
    target = gm.get_by_label("On", exact=True)
    gm.get_by_label("Spell", exact=True).select_option("Mend")
    expect(target).to_have_value("")
    target.select_option(label="Bram (an ally)")
    gm.get_by_label("Spell", exact=True).select_option("Dart")
    expect(target).to_have_value("goblin_1")

    unfold(gm, "Points, modifiers")
    fill(gm, **{"Dice ±": 50})
    unfold(gm, "Points, modifiers")
    press(gm, "Attack")
    expect(gm.get_by_label("Dice ±").first).to_be_focused()
    fill(gm, **{"Dice ±": "", "Or its plain dice": "1 2 3 4 5 6", "and Wild Die": 2})
    press(gm, "Attack")
    refusal = gm.locator("dice-turn-controls .trouble")
    expect(refusal).to_have_text(re.compile("the plain dice need .*, not 6\\."))
    in_sight(gm, "dice-turn-controls .trouble")
    as_gm(gm, plain_server, "pass", combatant=wenna)
    expect(refusal).to_be_empty()


def test_a_sheet_that_has_gone_to_another_fight_says_so_and_can_be_taken_back(gm, plain_server):
    begin(gm)
    first, bram = gm.url, as_gm(gm, plain_server)["combatants"][0]["id"]
    as_gm(gm, plain_server, "correct", combatant=bram, body_points=4)
    expect(place(gm, "Bram")).to_contain_text("4 of 34")
    gm.get_by_role("link", name="GM's screen").click()
    begin(gm)
    assert "Still in another fight: Wenna, Bram" in gm.questions[-1]
    as_gm(gm, plain_server, "correct", combatant=as_gm(gm, plain_server)["combatants"][0]["id"], body_points=20)
    expect(place(gm, "Bram")).to_contain_text("20 of 34")
    gm.goto(first)
    press(gm, "Use this fight's Bram")
    press(gm, "End the encounter")
    gm.get_by_role("link", name="Back to the party").click()
    expect(gm.get_by_role("list", name="Party")).to_contain_text("4 of 34 body points")
