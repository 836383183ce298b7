"""The GM's own tables, on the GM's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import check_the_page, press, prompt, unfold
from tests.browser.screens import as_gm, in_the_campaign, seat_on_a_phone


def paste(gm, text):
    unfold(gm, "Paste tables")
    gm.get_by_label("Lists or grids").fill(text)
    press(gm, "Read the tables")


@pytest.mark.whole_job
def test_tables_are_pasted_rolled_in_secret_and_lead_to_a_fight(gm, visit):
    phone = seat_on_a_phone(visit, gm, "Bram")
    paste(
        gm,
        "# Road\n1-3. 3 [Mood] goblins\n4-6. 3 goblins, [Mood]\n\nMood:\n- <b>sly</b>\n- sly\n\n# Gap\n1. a\n3. b",
    )
    expect(gm.locator("dice-random-tables")).to_contain_text("on line 11, no entry has 2")
    check_the_page(gm)
    press(gm, "Keep the tables"), press(gm, "Mood")
    expect(gm.locator(".result")).to_have_text("Mood: sly")
    unfold(gm, "Make a journey"), unfold(gm, "The nights' dangers")
    gm.get_by_label("What is met").select_option("Road")
    gm.get_by_label("Chance in 100").fill("100"), gm.get_by_label("Table's survival totals").fill("1")
    gm.get_by_label("Stop when something is met").check()
    press(gm, "Set out")
    expect(phone.locator(".result")).to_contain_text("3 encounters")
    assert "sly" not in phone.content()
    in_the_campaign(gm, "roll", character="bram", skill="search")
    expect(gm.locator(".result")).to_contain_text("Bram rolls")
    gm.get_by_role("button", name="Fight Goblin \u00d73").first.click()
    expect(prompt(gm)).to_contain_text("to declare")
    assert len(as_gm(gm)["order"]) == 5


def test_a_table_is_edited_in_place_and_many_are_kept_whole(gm):
    many = "".join(f"# T{number}\n" + f"- {'x' * 4330}\n" * 2 for number in range(30))
    paste(gm, many + "# Loot\n1-2. 2d6*10 gold | a_b_c\n3. \\*ruby\\*")
    press(gm, "Keep the tables")
    unfold(gm, "Read or change your tables")
    before = in_the_campaign(gm, "export")["tables"]
    press(gm, "Remove T0"), press(gm, "Edit Loot"), press(gm, "Read the tables")
    expect(gm.locator("dice-random-tables")).to_contain_text("it replaces the one that you have")
    press(gm, "Keep the tables")
    expect(gm.get_by_label("Lists or grids")).to_have_value("")
    assert (len(before), in_the_campaign(gm, "export")["tables"]) == (31, before[1:])


def test_the_text_stays_while_a_table_in_it_has_not_been_kept(gm):
    paste(gm, text := "# A\n1. a\n2. b\n\n# B\n1. c\n2. d")
    gm.get_by_label("Keep", exact=True).last.uncheck()
    press(gm, "Keep the tables")
    expect(gm.get_by_role("list", name="Tables as read")).to_have_count(0)
    expect(gm.get_by_label("Lists or grids")).to_have_value(text)
    assert [one["name"] for one in in_the_campaign(gm, "export")["tables"]] == ["A"]
