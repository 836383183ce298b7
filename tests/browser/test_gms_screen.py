import json
import re
from collections import Counter

import zxingcpp
from playwright.sync_api import expect

from tests.browser.people import (
    LONG_NAME,
    MARKUP,
    PHONE,
    check_the_page,
    double_click,
    fill,
    in_sight,
    link,
    press,
    prompt,
    seats,
    unfold,
)
from tests.browser.screens import as_gm, begin, group, in_the_campaign, kept_sheet, member, place, plan, seat_on_a_phone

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


def test_a_fight_with_a_player_on_a_phone(gm, visit):
    unfold(gm, "Name and house rules")
    gm.get_by_label("Players may enter real dice").check()
    press(gm, "Set them")
    press(gm.locator("dice-share-link", has_text="For Bram"), "QR code")
    expect(gm.locator(".qr")).to_be_visible()
    assert scanned(gm) == link(gm, "For Bram")
    check_the_page(gm)
    robin = visit(scanned(gm), **PHONE)
    press(robin, "Take your seat")
    expect(gm.get_by_text("Bram has joined.")).to_be_visible()
    begin(gm)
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
    expect(gm.get_by_label("Target")).to_have_value("bram")

    unfold(gm, "Wenna: sheet")
    fill(place(gm, "Wenna"), Body_points=280)
    press(place(gm, "Wenna"), "Apply")
    fill(place(gm, "Wenna"), Body_points=20)
    press(place(gm, "Wenna"), "Apply")
    expect(place(gm, "Wenna")).to_contain_text("20 of 26")
    check_the_page(gm)
    double_click(gm, "End the encounter", "After the fight")
    for kept in ("20 of 26 body points", "4 CP", "Arrows ×10"):
        expect(robin.get_by_role("list", name="Party")).to_contain_text(kept)
    assert len(seats(gm)) == 1


def test_sheets_are_pasted_typed_exported_and_imported(gm, visit, plain_server, tmp_path):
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
    expect(gm.locator("datalist option[value='Chain mail']")).to_have_count(1)
    gm.keyboard.type("Chain mail")
    press(gm, "Save to the party")
    expect(gm.locator("dice-sheet-editor [role=alert]")).to_contain_text("Acumen: ")
    fill(gm, Acumen="2D")
    press(gm, "Save to the party")
    party = gm.get_by_role("list", name="Party")
    expect(member(gm, MARKUP)).to_contain_text("Chain mail")
    press(gm, "Edit Bram")
    fill(party, Name=LONG_NAME)
    check_the_page(gm)
    press(gm, "Save the sheet")
    expect(party.locator("strong")).to_have_text(["Wenna", LONG_NAME, MARKUP])

    with gm.expect_download() as saving:
        press(gm, "Export")
    saving.value.save_as(file := tmp_path / "campaign.json")
    other = visit(f"{plain_server.url}/#screen", **PHONE)
    other.get_by_label("Import a campaign").set_input_files(file)
    expect(other.get_by_role("list", name="Party").locator("strong")).to_have_text(["Wenna", LONG_NAME, MARKUP])
    assert in_the_campaign(other, "export") == in_the_campaign(gm, "export")
    check_the_page(other)
    other.get_by_role("link", name="GM's screen").click()
    file.write_text(json.dumps({"party": [{"name": "Half"}], "bestiary": []}))
    other.get_by_label("Import a campaign").set_input_files(file)
    expect(other.locator("dice-screen-setup > [role=alert]")).to_have_text(
        "Party 1 body points: This field is required."
    )
    expect(other.get_by_role("link", name="An example party")).to_be_visible()


def test_a_double_click_acts_once_and_a_latecomer_stays_unseen_until_revealed(gm, visit, plain_server):
    watcher = visit(link(gm, "For spectators"))
    begin(gm)
    plan(gm, "Bram", "Add wait")
    double_click(gm, "Declare", "Act after")
    gm.get_by_label("Act after").select_option(label="Wenna")
    press(gm, "Wait")
    expect(prompt(gm)).to_contain_text("Wenna is to act")
    double_click(gm, "End the turn", "Bram is to act")
    expect(gm.locator('[aria-disabled="true"]')).to_have_count(0)
    expect(prompt(gm)).to_contain_text("Bram is to act")
    assert as_gm(gm)["version"] == 6

    unfold(gm, "Add latecomers")
    fill(gm, How_many=1)
    gm.get_by_label("Others see").select_option("unseen")
    press(gm, "Bring them in")
    late = gm.get_by_role("listitem").filter(has_text="unseen").first
    late.locator("summary").click()
    expect(watcher.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(4)
    press(gm, "Reveal")
    expect(watcher.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(5)

    unfold(gm, "Wenna: sheet")
    press(place(gm, "Wenna"), "Edit the sheet")
    fill(place(gm, "Wenna"), Fate_Points=3)
    as_gm(gm, "correct", combatant="wenna", body_points=7)
    press(gm, "Save the sheet")
    expect(place(gm, "Wenna")).to_contain_text(re.compile("3 FP.*7 of 26"))


def test_the_whole_log_can_be_read_and_saved_after_a_reload(gm, plain_server):
    begin(gm, goblins=60)
    for _ in range(3):
        view = as_gm(gm, "declare", others={"actions": []})
    gm.reload()
    press(gm, "Show the older lines")
    expect(gm.locator(".log li")).to_have_count(view["log_length"])
    with gm.expect_download() as saving:
        press(gm, "Save the log")
    lines = saving.value.path().read_text().splitlines()
    assert (len(lines), lines[0][:21]) == (view["log_length"], "Wenna joins the fight")
    assert view["log_length"] > 200


def test_each_spell_keeps_its_own_target_and_a_refusal_is_seen_and_then_goes(gm, plain_server):
    begin(gm, Wenna=40)
    gm.set_viewport_size(PHONE["viewport"])
    wenna = as_gm(gm)["combatants"][0]["id"]
    quick = {"casting_seconds": 1, "difficulty": 1}
    spells = [quick | {"name": "Dart", "damage": "1D"}, quick | {"name": "Mend", "healing": "1D"}]
    as_gm(gm, "correct", combatant=wenna, spells=spells)
    plan(gm, "Wenna", "Add cast", "Add skill")
    group(gm, "Bram").get_by_role("button", name="Add dodge").dblclick()
    expect(group(gm, "Bram").locator(".chip")).to_have_count(2)
    press(gm, "Declare")
    target = gm.get_by_label("On", exact=True)
    gm.get_by_label("Spell", exact=True).select_option("Mend")
    expect(target).to_have_value("")
    target.select_option(label="Bram, 34 left (an ally)")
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
    as_gm(gm, "pass", combatant=wenna)
    expect(refusal).to_be_empty()


def test_four_heroes_against_twelve_goblins_take_six_taps_a_round_and_the_button_stays_put(gm):
    tough = {"body_points": 900, "max_body_points": 900, "attributes": kept_sheet(gm, "Bram")["attributes"]}
    in_the_campaign(gm, "add", sheets=[tough | {"name": name, "player": name} for name in ("Odo", "Hob")])
    expect(gm.get_by_label("Hob fights")).to_be_checked()
    gm.set_viewport_size(PHONE["viewport"])
    begin(gm, goblins=12, Odo=15, Hob=12)
    for who in ("bram", "wenna", *(f"goblin_{number}" for number in range(1, 13))):
        as_gm(gm, "correct", combatant=who, body_points=900)
    plan(gm, "Goblin ×12", "Add dodge")
    gm.reload()
    expect(group(gm, "Goblin ×12").locator(".chip")).to_have_count(2)
    in_sight(gm, ".felt .primary")
    places = set()
    gm.clock.install()
    for name, asked in [("Declare", "Bram"), *(("Attack", who) for who in ("Wenna", "Odo", "Hob", "Goblin 1"))]:
        box = gm.get_by_role("button", name=name, exact=True).bounding_box()
        gm.mouse.click(box["x"] + 9, box["y"] + 9)
        expect(prompt(gm)).to_contain_text(f"{asked} is to act")
        places.add((box["x"], box["y"]))
        gm.clock.run_for(400)
    assert len(places) == 1
    expect(gm.get_by_label("Target", exact=True)).to_contain_text(re.compile(r"Bram, 900 left"))
    press(gm, "Attack with all 12")
    expect(prompt(gm)).to_contain_text("Round 2")
    targets = Counter(re.findall(r"Goblin \d+ attacks (\w+)", gm.locator(".result").inner_text()))
    assert targets == dict.fromkeys(("Bram", "Wenna", "Odo", "Hob"), 3)
    press(gm, "Undo")
    expect(prompt(gm)).to_contain_text("Goblin 1 is to act")


def test_a_fireball_tells_of_all_who_fall_and_the_fight_ends_with_the_last(gm):
    begin(gm, goblins=5, Wenna=40)
    fireball = {"name": "Fireball", "casting_seconds": 6, "difficulty": 0, "damage": "90D"}
    as_gm(gm, "correct", combatant="wenna", spells=[fireball])
    plan(gm, "Wenna", "Drop attack", "Add cast"), press(gm, "Declare")
    expect(prompt(gm)).to_contain_text("Wenna is to act")
    as_gm(gm, "cast", combatant="wenna", spell="Fireball", targets=[f"goblin_{number}" for number in range(1, 6)])
    as_gm(gm, "end_round")
    expect(prompt(gm)).to_contain_text("Round 2")
    expect(group(gm, "Wenna").locator(".chip")).to_have_count(0)
    press(gm, "Declare")
    expect(gm.locator(".result")).to_contain_text("Fallen: Goblin 1, Goblin 2, Goblin 3, Goblin 4 and Goblin 5.")
    expect(prompt(gm)).to_contain_text("The last foe is down.")
    expect(gm.get_by_role("list", name="Order").get_by_role("listitem")).to_have_count(2)
    check_the_page(gm)
    press(gm, "End the fight")
    expect(gm.get_by_role("heading", name="After the fight")).to_be_visible()


def test_a_group_pauses_while_a_player_could_add_a_point_to_a_soak(gm, visit):
    bram = seat_on_a_phone(visit, gm, "Bram")
    begin(gm, goblins=3)
    as_gm(gm, "correct", combatant="goblin_1", skills={"melee combat": "30D"})
    as_gm(
        gm,
        "declare",
        declarations=[{"combatant": who, "actions": []} for who in ("bram", "wenna")],
        others={"actions": ["attack"]},
    )
    gm.get_by_label("Each Goblin attacks").select_option("bram")
    press(gm, "Attack with all 3")
    expect(gm.locator(".felt")).to_contain_text("Bram can still add a point to Bram's soak")
    press(bram, "Add a Character Point to Bram's soak")
    expect(gm.locator(".result")).to_contain_text("Bram adds it to the soak")
    expect(gm.get_by_role("button", name="Attack with all 2")).to_be_visible()


def test_the_last_foe_is_down_only_when_the_party_alone_still_stands(gm):
    begin(gm)
    as_gm(gm, "correct", combatant="goblin_2", side="Wolves")
    for fallen, risen, is_won in [
        (["goblin_1"], [], False),
        (["goblin_2", "bram"], [], True),
        (["wenna"], ["goblin_1"], False),
    ]:
        for who in fallen + risen:
            as_gm(gm, "correct", combatant=who, body_points=0 if who in fallen else 5)
        mark = f"mark {as_gm(gm)['version']}"
        as_gm(gm, "condition", combatant="wenna", name=mark)
        expect(gm.get_by_role("list", name="Log")).to_contain_text(mark)
        assert ("The last foe is down" in prompt(gm).inner_text()) == is_won
