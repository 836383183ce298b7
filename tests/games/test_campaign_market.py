"""A list goes to the GM with a witnessed roll, and comes back."""

import pytest

from tests.support.campaign import EVEN, Campaign, hero, things
from tests.support.together import at_once


def named(*names):
    return [{"name": name} for name in names]


def test_a_list_is_handed_in_corrected_and_bought(api):
    campaign = Campaign(
        api, goods=[{"name": "Smoked eel", "kind": "food", "price": "3 cp", "quantity": 5}], table_dice="anyone"
    )
    items = [*named("long sword", "4 smoked eels", "small shield", "unicorn"), {"name": "goat", "price": "1 cp"}]
    view = campaign.do("shop", "bram", seat="ann", items=items, selling=named("short bow"), trading=EVEN)
    assert [line["status"] for line in view["lists"][0]["lines"]] == [
        "priced",
        "unpriced",
        "priced",
        "unpriced",
        "priced",
    ]
    assert view["awaited"] == [{"move": "hand_back", "character": "bram", "role": "gm"}]
    assert campaign.buy("bram", "ann").problem == (409, "not_handed_back")
    assert campaign.hand_back("bram", prices={"Goats": "1 gold", "short bow": "2 silver"}).ok
    view = campaign.hand_back("bram", struck=["longsword"], difficulty=6).ok
    assert view["awaited"] == [{"move": "buy", "character": "bram", "role": "player", "player": "ann"}]
    # At 90%: 12 copper of eels are 11, and the goat is 58.
    view = campaign.buy("bram", "ann", without=["small shield"]).ok
    bram = view["party"][0]["sheet"]
    assert (bram["purse"], view["lists"]) == ("9 gold 1 silver 3 copper", [])
    assert things(bram) == {"arrows": 5, "rations": 4, "Smoked eel": 4, "goat": 1}
    assert "Left out, for want of a price: unicorn." in view["notes"]
    assert campaign.get("gm", "/export").ok["goods"][0]["quantity"] == 1
    campaign.do("undo")
    assert (campaign.get("gm", "/export").ok["goods"][0]["quantity"], campaign.sheet("bram")["purse"]) == (5, "10 gold")


def test_asking_again_gains_nothing_until_the_next_day(api):
    campaign = Campaign(api)
    first = campaign.do("shop", "bram", seat="ann", items=named("torch"), charm={})["lists"][0]
    campaign.do("drop_list", "bram", seat="ann")
    view = campaign.do("shop", "bram", seat="ann", items=named("torch"), trading={"character_points": 2}, bluff={})
    assert view["lists"][0] == first | {"revision": 2}
    assert (view["party"][0]["sheet"]["character_points"], "That roll stands" in view["notes"][0]) == (10, True)
    campaign.do("undo", moves=3)
    assert campaign.do("shop", "bram", seat="ann", items=named("torch"))["lists"][0]["trading"] == first["trading"]
    campaign.do("journey", nights=1)
    assert campaign.do("shop", "bram", items=named("torch"), trading=EVEN | {"total": 40})["lists"][0]["percent"] == 50


def test_a_player_sets_no_price_and_no_dice(api):
    campaign, torch = Campaign(api), {"name": "torch"}
    for body in (
        {"items": [torch | {"gm_price": "1 cp"}]},
        {"selling": [{"name": "arrow", "gm_price": "9 gold"}]},
        {"items": [torch], "difficulty": 0},
        {"items": [torch], "trading": EVEN},
        {"items": [torch], "charm": {"code": "20D"}},
    ):
        assert campaign.attempt("shop", "bram", seat="ann", **body).problem == (403, "gm_only")
    assert campaign.attempt("shop", "bram", items=[torch], trading={"total": 30}).problem == (409, "roll_not_observed")


@pytest.mark.parametrize(
    "name",
    [
        "dagger (damage +9D)",
        "dagger +9D",
        "dagger +9D +9D x1 x1",
        "1 1 dagger [dmg 9D, silver]",
        "dagger (damage +(5 m)9D)",
        "dagger (armor +9D)",
    ],
)
def test_a_players_line_takes_no_figures_from_its_name(api, name):
    campaign = Campaign(api)
    line = campaign.do("shop", "bram", seat="ann", items=[{"name": name, "price": "1 cp"}])["lists"][0]["lines"][0]
    campaign.hand_back("bram").ok, campaign.buy("bram", "ann").ok, campaign.do("upkeep", "bram", events=[])
    bought = campaign.sheet("bram")["items"][-1]
    assert (line["name"], bought["id"], bought.keys() & {"damage", "soak"}) == ("dagger", "dagger", set())
    assert campaign.attempt("shop", "bram", seat="ann", items=named("(damage +9D)")).problem == (409, "not_a_name")


def test_nobody_approves_or_pays_for_a_list_that_they_did_not_see(api):
    campaign = Campaign(api)
    seen = campaign.do("shop", "bram", seat="ann", items=named("torch"))["lists"][0]["revision"]
    campaign.do("shop", "bram", seat="ann", items=named("torch"))
    assert campaign.attempt("hand_back", "bram", revision=seen).problem == (409, "stale_list")
    seen = campaign.hand_back("bram").ok["lists"][0]["revision"]
    assert campaign.hand_back("bram", prices={"torch": "9 gold"}).ok
    assert campaign.attempt("buy", "bram", seat="ann", revision=seen).problem == (409, "stale_list")
    assert campaign.hand_back("bram", struck=["lantern"]).problem == (409, "unknown_line")
    assert campaign.do("shop", "bram", seat="ann", items=named("torch"))["lists"][0]["status"] == "asked"


def test_a_trading_roll_takes_a_point_until_its_list_is_handed_back(api):
    campaign = Campaign(api)
    asked = campaign.do("shop", "bram", seat="ann", items=named("torch"))["lists"][0]
    boosted = campaign.do("boost", "bram", seat="ann")["lists"][0]
    (point,) = boosted["trading"]["faces"]["character_points"]
    assert (boosted["trading"]["total"], boosted["revision"]) == (asked["trading"]["total"] + sum(point), 2)
    assert campaign.hand_back("bram").ok
    assert campaign.do("shop", "bram", seat="ann", items=named("rope"))["lists"][0]["trading"] == boosted["trading"]
    assert campaign.attempt("boost", "bram", seat="ann").problem == (409, "nothing_to_boost")


def test_a_list_is_bought_whole_or_not_at_all(api):
    campaign = Campaign(api)
    campaign.do("shop", "bram", items=named("torch", "9 long swords"), selling=named("5 arrows"), trading=EVEN)
    before = campaign.hand_back("bram").ok
    assert (campaign.buy("bram", "ann").problem, campaign.view()) == ((409, "purse_short"), before)
    assert campaign.give("bram", "wenna", name="arrow").ok
    assert campaign.buy("bram", "ann", without=["long swords"]).problem == (409, "not_owned")


def test_the_last_ware_goes_to_one_of_those_who_buy_at_once(server):
    campaign = Campaign(server.api, goods=[{"name": "Pearl", "price": "1 cp", "quantity": 1}])
    at_once(lambda n: campaign.do("shop", ("bram", "wenna")[n], seat=("ann", "bo")[n], items=named("pearl")), 2)
    revisions = {who: campaign.hand_back(who).ok and campaign.list(who)["revision"] for who in ("bram", "wenna")}
    replies = at_once(lambda n: campaign.attempt("buy", (who := ("bram", "wenna")[n % 2]), revision=revisions[who]))
    assert sorted(reply.status for reply in replies) == [200] + [409] * 7
    assert "out_of_stock" in {reply.json.get("code") for reply in replies}
    assert sum(things(one["sheet"]).get("Pearl", 0) for one in campaign.view()["party"]) == 1


MAGIC = {"name": "long sword", "damage": "+6D"}


def test_a_line_says_when_it_is_a_ware_with_figures_of_its_own(api):
    campaign = Campaign(api, goods=[MAGIC | {"price": "400 gold"}])
    campaign.do("shop", "bram", seat="ann", items=named("longsword"))
    assert (
        campaign.hand_back("bram").ok["lists"][0]["lines"][0]["note"] == "It is the merchant's long sword (damage +6D)."
    )


def test_a_sale_is_of_the_very_thing_that_the_gm_priced(api):
    campaign = Campaign(api, party=[hero("Bram", "ann", items=[MAGIC])], stash={"items": named("long sword")})
    view = campaign.do("shop", "bram", seat="ann", selling=named("long sword (damage +9D)"))
    assert view["lists"][0]["sold"][0]["name"] == "long sword (damage +6D)"
    assert campaign.hand_back("bram", prices={"long sword": "500 gold"}).ok
    assert campaign.give("bram", "stash", "ann", name="long sword").ok
    assert campaign.give("stash", "bram", "ann", name="long sword").ok
    assert "damage" not in campaign.sheet("bram")["items"][0]
    assert campaign.buy("bram", "ann").problem == (409, "not_owned")


@pytest.mark.parametrize(("name", "left"), [("long sword", "+6D"), ("longsword (+6D)", None)])
def test_a_magic_sword_never_goes_in_place_of_a_plain_one(api, name, left):
    campaign = Campaign(api, party=[hero(who, items=[MAGIC, *named("long sword")]) for who in ("Bram", "Wenna")])
    campaign.do("upkeep", "bram", events=[{"type": "destroyed", "name": name}])
    campaign.do("shop", "wenna", selling=named(name))
    assert campaign.hand_back("wenna").ok
    assert campaign.buy("wenna").ok
    assert [[item.get("damage") for item in one["sheet"]["items"]] for one in campaign.view()["party"]] == [[left]] * 2


def test_of_two_magic_swords_the_giver_has_to_say_which(api):
    campaign = Campaign(api, party=[hero("Bram", items=[MAGIC, MAGIC | {"damage": "+5D"}])])
    reply = campaign.give("bram", "stash", name="long sword")
    assert reply.problem == (409, "which_item")
    assert "long sword (damage +6D) or long sword (damage +5D)" in reply.json["detail"]


def test_a_ware_that_has_been_withdrawn_cannot_be_bought(api):
    campaign = Campaign(api, goods=[{"name": "Sunblade", "price": "1 gold", "quantity": 1}])
    campaign.do("shop", "bram", items=named("sunblade", "torch"))
    assert campaign.hand_back("bram").ok
    campaign.do("prepare", goods=[])
    assert campaign.buy("bram").problem == (409, "out_of_stock")
    assert campaign.buy("bram", without=["sunblade"]).ok


@pytest.mark.parametrize(("left_out", "bows"), [("without", None), ("unsold", 2)])
def test_a_purchase_and_a_sale_of_one_name_are_left_out_apart(api, left_out, bows):
    campaign = Campaign(api)
    campaign.do("shop", "bram", items=named("short bow"), selling=named("short bow"))
    assert campaign.hand_back("bram").ok
    assert campaign.buy("bram", **{left_out: ["short bow"]}).ok
    assert things(campaign.sheet("bram")).get("short bow") == bows
