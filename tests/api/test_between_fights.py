"""Healing, food, money and points."""

import pytest

from tests.api.test_sheets import bram, owned
from tests.support.documented_dice import by_the_docs


def hurt(*items, **rest):
    return bram(*items, body_points=1, max_body_points=999) | rest


def travel(api, *sheets, **road):
    return api.post("/journeys", {"sheets": sheets, "nights": 1, "seed": "road", **road})


def live(api, sheet, *events):
    return api.post("/equipment/upkeep", {"sheet": sheet, "events": events})


@pytest.mark.parametrize(
    ("total", "dice", "flat"),
    [(0, 0, 0), (1, 0, 2), (5, 0, 2), (6, 1, 0), (11, 2, 0), (20, 3, 0), (30, 5, 0), (99, 6, 0)],
)
def test_the_books_table_of_natural_healing(api, total, dice, flat):
    rolls = [{"healing": [{"name": "Bram", "physique": {"total": total}}]}]
    regained = flat + sum(by_the_docs("road", "/night/1/healing/1/regained", 6, dice))
    assert travel(api, hurt(), pace="travel", rolls=rolls).ok["sheets"][0]["body_points"] == 1 + regained


@pytest.mark.parametrize(("pace", "code"), [("rest", "5D"), ("travel", "4D"), ("hard", "3D")])
def test_a_pace_heals_up_to_the_maximum_and_changes_no_other_die(api, pace, code):
    party = [hurt(body_points=0, max_body_points=20), hurt(name="Ghost", attributes={}), bram(name="Hale")]
    plain, paced = (travel(api, *party, nights=30, **more).ok for more in ({}, {"pace": pace}))
    assert [[sheet["body_points"] for sheet in one["sheets"]] for one in (plain, paced)] == [[20, 1, 30]] * 2
    assert plain["nights"][0]["healing"][0]["physique"]["code"] == "4D"
    assert paced["nights"][0]["healing"][0]["physique"]["code"] == code
    assert [night | {"healing": 0} for night in plain["nights"]] == [
        night | {"healing": 0} for night in paced["nights"]
    ]
    assert "Ghost has no Physique, and so does not heal." in paced["notes"]


def test_whoever_has_no_food_eats_from_whoever_has_most(api):
    party = [bram(name="None"), bram("4 rations", name="First"), bram("4 iron rations", name="Second")]
    assert [owned(one) for one in travel(api, *party, share_food=True).ok["sheets"]] == [
        {},
        {"rations": 2},
        {"iron rations": 3},
    ]
    assert travel(api, *party, nights=3, share_food=True).ok["hungry"] == [{"name": "None", "days": 1}]
    assert travel(api, *party, nights=3).ok["hungry"] == [{"name": "None", "days": 3}]


def test_a_journey_stops_at_what_is_met_with_that_days_food_eaten_and_no_healing(api):
    healing = [{"name": "Bram", "physique": {"total": 1}}]
    rolls = [{"faces": [face], "healing": healing} for face in (99, 99, 1)]
    road = {"nights": 9, "checks": 1, "rolls": rolls, "pace": "rest", "stop_at_encounter": True}
    journey = travel(api, hurt("9 rations"), **road).ok
    (sheet,) = journey["sheets"]
    assert (len(journey["nights"]), owned(sheet), sheet["body_points"]) == (3, {"rations": 6}, 5)
    assert "The journey stops there, 6 nights short." in journey["text"]


def test_money_wounds_and_points(api):
    events = [
        {"type": "earn", "amount": "2 gp, 3 swords"},
        {"type": "pay", "amount": "4 silver"},
        {"type": "acquire", "name": "silver", "quantity": 2},
        {"type": "stolen", "name": "1 gold 1 silver"},
        {"type": "acquire", "name": "2 swords"},
        {"type": "heal", "quantity": 50},
        {"type": "award", "character_points": 4},
    ]
    sheet = live(api, hurt(max_body_points=30, character_points=1), *events).ok["sheet"]
    assert (sheet["purse"], owned(sheet)) == ("5 silver 3 swords", {"swords": 2})
    assert (sheet["body_points"], sheet["character_points"], "fate_points" in sheet) == (30, 5, False)


@pytest.mark.parametrize(
    ("purse", "event", "code"),
    [
        ("1 gold", {"type": "pay", "amount": "9 silver"}, "purse_short"),
        ("1 gold", {"type": "use", "name": "2 gold"}, "purse_short"),
        ("9 gold", {"type": "pay", "amount": "1 sword"}, "purse_short"),
        ("lots", {"type": "earn", "amount": "1 gold"}, "unreadable_purse"),
        ("", {"type": "earn", "amount": "5"}, "unreadable_amount"),
        ("", {"type": "earn"}, "unreadable_amount"),
        ("", {"type": "earn", "amount": "1 gold", "quantity": 2}, "field_unused"),
        ("", {"type": "days", "fate_points": 1}, "field_unused"),
        ("", {"type": "award", "fate_points": 1000}, "sheet_full"),
    ],
)
def test_what_cannot_be_done_is_refused(api, purse, event, code):
    assert live(api, bram(purse=purse, fate_points=1), event).problem == (409, code)


def test_without_a_sheet_there_is_no_purse(api):
    def upkeep(**event):
        return api.post("/equipment/upkeep", {"items": [], "events": [event]})

    assert upkeep(type="heal").problem == (409, "sheet_needed")
    assert owned(upkeep(type="acquire", name="20 gold").ok) == {"gold": 20}


def test_every_route_says_when_it_takes_a_thing_for_plain_gear(api):
    sheet, bought = bram("elven waybread", purse="9 gold"), [{"name": "elven waybread", "price": "1 copper"}]
    replies = [
        live(api, sheet),
        live(api, bram(), {"type": "acquire", "name": "elven waybread"}),
        travel(api, sheet),
        api.post("/encounters", {"combatants": [{"sheet": sheet}]}),
        api.post(
            "/market/bargain", {"sheet": sheet | {"items": []}, "items": bought, "trading": {"observed_by": "GM"}}
        ),
        api.post("/sheets/read", {"text": "Bram: Acumen 2D. Body Points: 9. Equipment: elven waybread."}),
    ]
    for reply in replies:
        assert any(
            "elven waybread is not in the catalog, so it counts as plain gear" in one for one in reply.ok["notes"]
        )


def test_a_buyer_who_is_their_own_witness_is_told_so(api):
    asked = {"sheet": bram(purse="1 gold"), "items": [{"name": "torch"}], "trading": {"observed_by": "bram"}}
    reply = api.post("/market/bargain", asked).ok
    assert (owned(reply["sheet"]), "own witness" in reply["notes"][0]) == ({"torch": 1}, True)


def test_any_warriors_description_fits_in_a_note(api):
    tables = api.get("/tables").ok["tables"]
    longest = " ".join(
        max((text for entry in table["entries"] for text in entry.values()), key=len) for table in tables
    )
    assert live(api, bram(notes=[longest])).ok["sheet"]["notes"] == [longest]


def test_the_penalty_for_wounds_goes_with_the_last_of_them(api):
    sheet = hurt(body_points=1, max_body_points=20, penalty_dice=1)

    def healed(points):
        return api.post("/equipment/upkeep", {"sheet": sheet, "events": [{"type": "heal", "quantity": points}]}).ok

    rested, whole = travel(api, sheet, nights=30).ok, healed(19)
    assert [one.get("penalty_dice") for one in (rested["sheets"][0], whole["sheet"], healed(18)["sheet"])] == [
        None,
        None,
        1,
    ]
    assert all("Bram is whole, and no longer at -1D." in reply["text"] for reply in (rested, whole))
