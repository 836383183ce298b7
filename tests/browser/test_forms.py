"""A form does what it shows, and is refused in a person's words."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, check_the_page, fill, press, prompt, seated, unfold
from tests.browser.screens import as_gm, begin, group, in_the_campaign, kept_sheet, member, place, plan
from tests.support.band import Band, fighter
from tests.support.tracker import Tracker, in_order

BLOCKS = """Wolf: Agility 3D, Acumen 2D. Body Points: 14. Pate Points: 1.

Wisp: Agility 4D, Acumen 3D.

Odo: Agility 2D, Acumen 2D. Body Points: 9. Equipment: dagger."""


def test_an_unseen_foe_is_never_aimed_at_by_default_and_ticks_do_not_go_from_spell_to_spell(gm, plain_server):
    begin(gm, Wenna=40)
    wenna = "wenna"
    quick = {"casting_seconds": 1, "difficulty": 1}
    spells = [
        quick | {"name": "Mend", "healing": "1D"},
        {"name": "Fire", "damage": "1D", "casting_seconds": 12, "difficulty": 1},
    ]
    as_gm(gm, "correct", combatant=wenna, spells=spells, character_points=2)
    as_gm(gm, "correct", combatant="goblin_1", unseen=True)
    expect(prompt(gm)).to_contain_text("are to declare")
    expect(prompt(gm)).to_contain_text("Goblin 1 (unseen) and Goblin 2")
    plan(gm, "Wenna", "Add cast")
    plan(gm, "Bram", "Add wait")
    press(gm, "Declare")
    expect(gm.get_by_label("Target", exact=True)).to_have_value("goblin_2")
    expect(gm.get_by_label("Target", exact=True).locator("[value=goblin_1]")).to_have_text("Goblin 1, 14 left (unseen)")

    unfold(gm, "Points, modifiers")
    to_hit = group(gm, "To hit")
    to_hit.get_by_label("Character Points").select_option("1")
    dice = int(as_gm(gm)["combatants"][0]["attributes"]["agility"][0])
    gm.get_by_label("Weapon").select_option("bare hands")
    fill(to_hit, **{"Or its plain dice": "2" * (dice - 2), "and Wild Die": 2})
    press(gm, "Attack")
    expect(gm.locator("dice-turn-controls .trouble")).to_contain_text("give a die for each Character Point spent")
    fill(to_hit, **{"and the points' dice": "6 3"})
    press(gm, "Attack")
    expect(gm.locator(".result")).to_contain_text("point 6 3")

    unfold(gm, "More targets")
    gm.get_by_label("Bram, 34 left (an ally)").check()
    gm.get_by_label("Spell", exact=True).select_option("Fire")
    press(gm, "Cast")
    expect(gm.get_by_role("list", name="Spells under way")).to_contain_text("Wenna's Fire on Goblin 2:")
    expect(gm.locator(".felt")).to_contain_text("Wenna is casting Fire, which goes off")
    press(gm, "Wait")
    expect(place(gm, "Bram")).to_contain_text("waiting until after Goblin 2")
    expect(prompt(gm)).to_have_text("Round 1: Goblin 1 (unseen) is to act or pass, with attack left.")
    check_the_page(gm)
    press(gm, "End the round")
    expect(prompt(gm)).to_contain_text("Round 2")

    as_gm(gm, "correct", combatant="goblin_2", penalty_dice=2)
    unfold(gm, "Goblin 2: sheet")
    goblin = gm.locator("dice-combatant-row[data-key=goblin_2]")
    expect(goblin.get_by_label("Dice off", exact=True)).to_have_value("2")
    fill(goblin, Dice_off="", Side="Party ")
    press(goblin, "Apply")
    expect(goblin.locator(".standing")).to_contain_text("party")
    expect(goblin.locator(".standing")).not_to_contain_text("for wounds")


def test_a_fighters_form_keeps_its_choice_when_news_comes(visit, plain_server):
    archer = fighter("Archer", "Foes", bot="honest", shooting=3)
    band = Band(plain_server.api, [fighter("Hero", "Heroes", player="Bob"), archer, fighter("Ogre", "Foes")])
    gm = seated(visit, plain_server, band.id, band.tokens["gm"])
    unfold(gm, "Change Archer")
    form = group(gm, "Archer")
    form.get_by_label("Played by").select_option("player")
    band.do("attack", "Bob", target="archer")
    expect(prompt(gm)).to_contain_text("Hero attacks Archer")
    expect(form.get_by_label("Played by")).to_have_value("player")
    press(gm, "Apply")
    expect(gm.locator("dice-fighter-row .trouble:not(:empty)")).to_contain_text("only to the shrewd bot")


def test_a_typed_side_or_player_is_the_one_that_exists(visit, plain_server):
    archer = fighter("Archer", "Foes", shooting=3)
    band = Band(plain_server.api, [fighter("Hero", "Heroes", player="Bob"), archer, fighter("Ogre", "Foes")])
    gm = seated(visit, plain_server, band.id, band.tokens["gm"])
    unfold(gm, "Change Archer")
    form = group(gm, "Archer")
    assert form.get_by_label("Side").evaluate("({list}) => [...list.options].map((one) => one.value)") == [
        "Heroes",
        "Foes",
    ]
    form.get_by_label("Played by").select_option("player")
    fill(form, Player="bob", Side="heroes", Shooting="")
    press(gm, "Apply")
    expect(place(gm, "Archer").locator(".standing")).to_contain_text("Heroes · Bob · fighting 5 · dodging")

    gm.goto(f"{plain_server.url}/#skirmish")
    press(gm, "Add a fighter")
    fill(gm.locator(".skirmisher").last, Name="Odo", Side=" HEROES")
    press(gm, "Begin the skirmish")
    expect(place(gm, "Odo").locator(".standing")).to_contain_text("Heroes · you")


def test_a_refused_journey_or_payment_says_what_is_wrong_and_changes_nothing(gm):
    before = in_the_campaign(gm)
    unfold(gm, "Make a journey")
    unfold(gm, "The nights' dangers")
    fill(gm, Nights=1, **{"Table's survival totals": "12, 9"})
    press(gm, "Set out")
    expect(gm.locator("dice-journey-planner")).to_contain_text("There are 2 survival totals for 1 night.")
    unfold(bram := member(gm, "Bram"), "Something happens")
    fill(bram, Amount="10 gold")
    press(bram, "Write it down")
    expect(bram.locator("dice-sheet-events [role=alert]")).to_contain_text("does not cover 10 gold")
    assert in_the_campaign(gm) == before


def test_a_sheet_takes_a_bonus_a_named_sword_money_points_and_healing_but_no_purse_of_lots(gm):
    before, party = kept_sheet(gm, "Bram"), gm.get_by_role("list", name="Party")
    press(gm, "Edit Bram")
    press(party, "Add a skill")
    fill(
        party.locator(".rows").first.locator("> .row").nth(-2),
        **{"Skill": "climbing", "Its total, or + its bonus": "+1D"},
    )
    fill(party, Agility="3D+1", Purse="lots", Item="Oathkeeper", Body_points=10)
    party.get_by_label("This is").select_option("same")
    press(gm, "Save the sheet")
    expect(party.locator("dice-sheet-editor [role=alert]")).to_contain_text("Bram's purse cannot be read")
    fill(party, Purse="2 gold")
    press(gm, "Save the sheet")
    expect(gm.locator(".result")).to_contain_text("Gained: 1 x Oathkeeper")
    after = kept_sheet(gm, "Bram")
    assert after["skills"] == before["skills"] | {"climbing": "4D+1"}
    assert after["items"][0] == before["items"][0] | {"name": "Oathkeeper"}

    unfold(bram := member(gm, "Bram"), "Something happens")
    for kind, typed, told in [
        ("Earns money", {"Amount": "3 gold"}, "5 gold"),
        ("Is awarded points", {"Fate_Points": 4}, "5 FP"),
        ("Is healed", {"By_body_points": 5}, "15 of 34"),
    ]:
        bram.get_by_label("Bram", exact=True).select_option(label=kind)
        fill(bram.locator("dice-sheet-events"), **typed)
        press(bram, "Write it down")
        expect(bram.locator(".standing")).to_contain_text(told)


def test_pasted_blocks_are_shown_as_read_before_any_is_kept(visit, plain_server):
    gm = visit(f"{plain_server.url}/#screen", **PHONE)
    press(gm, "Start it")
    unfold(gm, "Paste stat blocks")
    fill(gm, **{"One or many, as they are printed": BLOCKS})
    press(gm, "Read them")
    reader = gm.locator("dice-stat-block-reader")
    expect(reader).to_contain_text(
        re.compile('"Pate Points: 1" could not.*line 3 is skipped.*Wolf, with 14.*agility 3D')
    )
    expect(gm.get_by_role("list", name="Bestiary")).to_be_empty()
    check_the_page(gm)
    reader.get_by_label("Odo, with").uncheck()
    press(gm, "Add to the bestiary")
    expect(reader).to_contain_text("Added Wolf")
    reader.get_by_label("Odo, with").check()
    press(gm, "Add to the party")
    expect(gm.get_by_role("list", name="Party").locator("strong")).to_have_text(["Odo"])
    expect(gm.get_by_role("list", name="Bestiary")).to_contain_text("Wolf")
    expect(reader.locator("textarea")).to_have_value(BLOCKS)


def test_by_default_a_players_phone_offers_points_and_nothing_else_about_a_roll(visit, plain_server):
    fight = Tracker(plain_server.api, in_order("ab", a={"player": "p", "character_points": 2}))
    fight.declare(a="attack cast skill")
    page = seated(visit, plain_server, fight.id, fight.tokens["p"])
    expect(page.get_by_role("button", name="Attack")).to_be_visible()
    names = page.locator("dice-turn-controls [name]").evaluate_all("(all) => all.map((one) => one.name)")
    assert set(names) == {"target", "weapon", "spell", "skill", "also.a", "roll.points", "damage.points"}
