"""A campaign's sheets, stash, rolls and seats."""

import pytest

from tests.support.campaign import WOLF, Campaign, hero, things
from tests.support.client import new_key, own_token, sha

GM_ONLY = {
    "add": {"sheets": [WOLF]},
    "remove": {"character": "bram"},
    "split": {},
    "award": {"character_points": 1},
    "hand_back": {"character": "bram", "revision": 1},
    "journey": {"nights": 1},
    "fight": {},
    "loot": {},
    "prepare": {"name": "Mine"},
    "undo": {},
    "invites": {"gm": True},
}


def test_a_new_campaign(api):
    campaign = Campaign(
        api, party=[hero("Old Bram", "ann"), hero("Stash")], stash={"items": [{"name": "3 torches"}]}, day=9
    )
    view = campaign.view("ann")
    assert [(one["id"], one["revision"]) for one in view["party"]] == [("old_bram", 1), ("stash_2", 1)]
    assert (view["day"], things(view["stash"]), view["player"], "expires_at" in view) == (
        9,
        {"torches": 3},
        "ann",
        False,
    )
    assert view["allowed_moves"] == ["edit", "upkeep", "give", "shop", "roll", "treat"]
    assert campaign.view("spectator")["allowed_moves"] == []
    assert list(campaign.bestiary()) == ["wolf", "bandit"]
    assert campaign.attempt("add", sheets=[hero(" old bram")]).problem == (409, "name_taken")


def test_what_a_player_may_not_do(api):
    campaign = Campaign(api)
    for move, body in GM_ONLY.items():
        assert {campaign.attempt(move, seat=seat, **body).status for seat in ("ann", "spectator")} == {403}, move
    for event in (
        {"type": "earn", "amount": "1 gold"},
        {"type": "acquire", "name": "gem"},
        {"type": "heal"},
        {"type": "improve", "name": "Agility"},
        {"type": "award", "character_points": 1},
    ):
        assert campaign.attempt("upkeep", "bram", seat="ann", events=[event]).problem == (403, "gm_only")
    for roll in ({"total": 99}, {"bonus_dice": 1}, {"bonus_pips": 1}, {"faces": {"plain": [6, 6], "wild": [5]}}):
        assert campaign.attempt("roll", "bram", seat="ann", skill="search", roll=roll).status == 403
        assert campaign.attempt("treat", "bram", seat="ann", patient="bram", roll=roll).status == 403
    assert campaign.attempt("roll", "bram", seat="ann", skill="search", difficulty=0).status == 403
    assert campaign.attempt("roll", "wenna", seat="ann", skill="search").problem == (403, "not_your_character")
    assert campaign.attempt("upkeep", "stash", seat="ann", events=[]).status == 403
    assert [campaign.get("ann", part).status for part in ("/bestiary", "/export")] == [403, 403]
    assert campaign.view()["version"] == 1
    campaign.do("prepare", table_dice="anyone")
    assert (
        campaign.do("roll", "bram", seat="ann", skill="search", roll={"total": 99})["latest"][0]["rolls"][0]["roll"][
            "total"
        ]
        == 99
    )


def test_an_edit_from_an_older_copy_cannot_undo_an_award(api):
    campaign = Campaign(api)
    older = campaign.member("bram")
    campaign.do("award", character_points=3)
    assert campaign.attempt("edit", "bram", revision=older["revision"], sheet=older["sheet"]).problem == (
        409,
        "stale_sheet",
    )
    campaign.do("undo")
    assert (campaign.sheet("bram"), campaign.member("bram")["revision"]) == (older["sheet"], 3)
    campaign.do("remove", "bram"), campaign.do("add", sheets=[hero("Bram")])
    assert campaign.member("bram")["revision"] == 4
    assert campaign.edit("bram", name="Sir Bram").ok["party"][1]["id"] == "bram"
    assert campaign.edit("bram", name="Wenna").problem == (409, "name_taken")


def test_a_player_edits_only_their_notes_and_what_is_stowed(api):
    campaign = Campaign(api)
    bow, *rest = campaign.sheet("bram")["items"]
    assert campaign.edit("bram", "ann", notes=["Trust nobody"], items=[bow | {"stowed": True}, *rest]).ok
    assert (campaign.sheet("bram")["notes"], campaign.sheet("bram")["items"][0]["stowed"]) == (["Trust nobody"], True)
    for change in ({"purse": "99 gold"}, {"items": [bow | {"damage": "9D"}, *rest]}, {"name": "B"}, {"player": "bo"}):
        assert campaign.edit("bram", "ann", **change).problem == (403, "gm_only")


def test_the_bestiary_is_edited_by_its_own_ids_and_undone(api):
    campaign = Campaign(api)
    before = campaign.bestiary()
    campaign.do("add", sheets=[WOLF], to="bestiary")
    campaign.do("edit", creature="wolf", revision=1, sheet=WOLF | {"name": "Warg"})
    assert campaign.attempt("edit", creature="wolf", revision=1, sheet=WOLF).problem == (409, "stale_sheet")
    campaign.do("remove", creature="bandit"), campaign.do("award", fate_points=1)
    assert {who: one["sheet"]["name"] for who, one in campaign.bestiary().items()} == {"wolf": "Warg", "wolf_2": "Wolf"}
    assert campaign.attempt("remove", creature="bandit").problem == (409, "unknown_creature")
    assert campaign.do("undo", moves=4)["latest"][0]["gm_text"] == "The GM undoes the last 4 moves."
    assert (campaign.bestiary(), campaign.view("ann")["latest"][0]["text"]) == (before, "The GM undoes the last move.")
    assert campaign.attempt("undo").problem == (409, "nothing_to_undo")


def test_giving_moves_a_thing_with_its_wear_or_money(api):
    campaign = Campaign(api)
    (dagger,) = campaign.sheet("wenna")["items"]
    campaign.give("wenna", "stash", "bo", name="Daggers").ok, campaign.give("stash", "bram", "ann", name="dagger").ok
    campaign.give("bram", "wenna", "ann", name="2 arrows").ok, campaign.give("bram", "stash", "ann", amount="1 gold").ok
    view = campaign.give("bram", "stash", "ann", name="3 copper").ok
    bram, wenna = (one["sheet"] for one in view["party"])
    assert (bram["items"][-1], things(bram)["arrows"], things(wenna)) == (dagger, 3, {"arrows": 2})
    assert (bram["purse"], view["stash"]["purse"]) == ("8 gold 7 silver 5 copper", "1 gold 3 copper")
    refused = [
        campaign.give("wenna", "bram", "ann", name="arrow"),
        campaign.give("stash", "wenna", "ann", amount="1 copper"),
        campaign.give("bram", "bram", "ann", name="arrow"),
        campaign.give("bram", "wenna", "ann", name="arrow", quantity=4),
        campaign.give("bram", "wenna", "ann", amount="9 gold"),
    ]
    codes = ["not_your_character", "not_your_character", "same_hands", "not_owned", "purse_short"]
    assert [reply.problem[1] for reply in refused] == codes
    campaign.do("add", sheets=[WOLF])
    assert campaign.give("wolf", "bram", name="hide").problem == (409, "natural")


def test_a_split_and_an_award_go_to_those_who_have_a_player(api):
    party = [hero("A", "ann", purse=""), hero("B", "bo", purse=""), hero("Mule", purse="")]
    campaign = Campaign(api, party=party, stash={"purse": "1 gold 3 copper 5 swords"})
    campaign.do("split")
    view = campaign.do("award", character_points=2, fate_points=1)
    assert [(one["sheet"]["purse"], one["sheet"]["character_points"]) for one in view["party"]] == [
        *[("4 silver 1 copper 2 swords", 12)] * 2,
        ("", 10),
    ]
    assert view["stash"]["purse"] == "1 copper 1 sword"
    assert campaign.do("split", among=["mule"])["stash"]["purse"] == "nothing"


def test_a_player_improves_each_skill_once_between_two_awards(api):
    campaign, dodge = Campaign(api), {"type": "improve", "name": "dodge"}
    assert campaign.attempt("upkeep", "bram", seat="ann", events=[dodge] * 2).problem == (409, "already_improved")
    campaign.do("upkeep", "bram", seat="ann", events=[dodge, dodge | {"name": "search"}])
    campaign.do("award", fate_points=1)
    assert campaign.attempt("upkeep", "bram", seat="ann", events=[dodge | {"name": "Dodging"}]).status == 409
    campaign.do("award", character_points=1), campaign.do("upkeep", "bram", seat="ann", events=[dodge])
    sheet = campaign.sheet("bram")
    assert (sheet["skills"], sheet["character_points"]) == ({"dodge": "3D+2", "search": "3D+1"}, 2)
    assert campaign.attempt("upkeep", "bram", events=[{"type": "days"}]).problem == (409, "days_by_journey")


def test_a_point_that_is_added_later_gives_the_roll_that_it_would_have(api):
    def rolled(view):
        return view["latest"][0]["rolls"], view["party"][0]["sheet"]["character_points"]

    campaign, twin = Campaign(api, seed="s"), Campaign(api, seed="s")
    campaign.do("roll", "bram", skill="search", difficulty=14), campaign.do("roll", "wenna", skill="search")
    assert campaign.do("boost", "bram", seat="ann")["boostable"] == ["bram"]
    at_once = twin.do("roll", "bram", skill="search", difficulty=14, roll={"character_points": 2})
    assert rolled(campaign.do("boost", "bram", seat="ann")) == rolled(at_once)
    assert campaign.attempt("boost", "bram", seat="ann").problem == (409, "nothing_to_boost")
    campaign.do("journey", nights=1)
    assert campaign.attempt("boost", "wenna").problem == (409, "nothing_to_boost")


def test_an_undo_is_no_way_to_fish_for_better_dice(api):
    campaign = Campaign(api)
    first = campaign.do("journey", nights=5)["latest"][0]
    assert campaign.do("undo")["day"] == 1
    assert campaign.do("journey", nights=5)["latest"][0]["nights"] == first["nights"]


def test_a_healer_treats_each_patient_once_a_day(api):
    campaign = Campaign(api, party=[hero(name, "ann", max_body_points=900) for name in "AB"])
    view = campaign.do("treat", "a", patient="b", roll={"total": 11}, faces=[3, 4])
    assert [one["sheet"]["body_points"] for one in view["party"]] == [20, 27]
    assert campaign.attempt("treat", "a", patient="b", seat="ann").problem == (409, "already_treated")
    campaign.do("treat", "a", patient="a", seat="ann"), campaign.do("treat", "b", patient="b", seat="ann")
    campaign.do("journey", nights=1, lodged=True)
    assert campaign.attempt("treat", "a", patient="b", seat="ann").status == 200


def test_a_journey_adds_its_nights_and_changes_only_those_who_go(api):
    campaign = Campaign(api)
    wenna = campaign.member("wenna")
    view = campaign.do("journey", nights=3, characters=["bram"], scout="bram")
    assert (view["day"], things(view["party"][0]["sheet"])["rations"], view["party"][1]) == (4, 1, wenna)
    stopped = campaign.do(
        "journey", nights=9, base_chance=100, rolls=[{"survival": {"total": 1}}], stop_at_encounter=True
    )
    assert stopped["day"] == 5


def test_a_retry_is_played_once(api):
    campaign, key = Campaign(api), new_key()
    assert campaign.do("award", character_points=1, key=key) == campaign.do("award", character_points=1, key=key)
    assert campaign.attempt("undo", version=1).problem == (409, "stale_version")
    assert campaign.sheet("bram")["character_points"] == 11


def test_a_new_player_is_invited_and_one_with_no_character_watches(api):
    campaign = Campaign(api)
    assert campaign.attempt("invites", player="cy").problem == (409, "unknown_player")
    assert campaign.do("add", sheets=[hero("Odo", "cy")])["players"][-1] == {"name": "cy", "seated": False}
    invite = campaign.do("invites", player="cy")["invite"]
    campaign.tokens["cy"] = api.post("/campaigns/join", {"campaign_id": campaign.id, "invite": invite}).ok["token"]
    campaign.do("undo")
    assert (campaign.view("cy")["allowed_moves"], campaign.view("cy")["player"]) == ([], "cy")
    campaign.do("invites", player="cy")
    assert campaign.get("cy").status == 401


@pytest.mark.parametrize("by_hash", [False, True])
def test_the_gms_old_token_stands_until_the_new_one_is_first_used(api, by_hash):
    campaign, new = Campaign(api), own_token()
    lost = campaign.do("invites", gm=True)["invite"]
    view = campaign.do("invites", gm=True, **{"token_hash": sha(new)} if by_hash else {})
    assert api.post("/campaigns/join", {"campaign_id": campaign.id, "invite": lost}).problem == (401, "invalid_invite")
    if not by_hash:
        joining = {"campaign_id": campaign.id, "invite": view["invite"]}
        new = (view := api.post("/campaigns/join", joining).ok)["token"]
        assert api.post("/campaigns/join", joining).problem == (409, "invite_used")
    campaign.tokens["new"] = new
    assert [campaign.get("gm").status, campaign.get("new", "?peek=true").status, campaign.get("gm").status] == [200] * 3
    assert campaign.do("award", seat="new", version=view["campaign"]["version"])["you"] == "gm"
    assert [campaign.get("gm").status, campaign.get("new").status] == [401, 200]


def test_an_export_makes_the_same_campaign(api):
    goods = [
        {"name": "Arrows (20)", "price": "1 gold", "quantity": 0},
        {"name": "Pike", "damage": "+3D", "price": "2 sp"},
    ]
    campaign = Campaign(
        api, goods=goods, stash={"purse": "1 gold"}, wild_one="complication", seed="hush", metadata={"a": "b"}
    )
    campaign.do("journey", nights=2)
    exported = campaign.get("gm", "/export")
    assert (b"hush" in exported.content, exported.ok["goods"], exported.ok["day"]) == (False, goods, 3)
    assert Campaign(api, **exported.ok).get("gm", "/export").ok == exported.ok


def test_an_invitation_peeks_as_a_spectator_for_as_long_as_it_works(api):
    campaign = Campaign(api, invite_players=True)
    campaign.tokens |= campaign.created["invites"]
    assert campaign.get("ann", "?peek=true").ok == campaign.view("spectator")
    assert [campaign.get("ann").status, campaign.get("ann", "/log").status] == [401, 401]
    api.post("/campaigns/join", {"campaign_id": campaign.id, "invite": campaign.tokens["ann"]})
    campaign.do("invites", player="bo")
    assert [campaign.get(seat, "?peek=true").problem[1] for seat in ("ann", "bo")] == ["invite_used", "invalid_token"]


def test_the_list_of_skills_gives_each_cost_and_what_can_be_improved_now(api):
    campaign = Campaign(api, party=[hero("Bram", "ann", skills={"Dodge": "4D+2", "search": "9D"}), hero("B", "bo")])
    campaign.do("upkeep", "bram", seat="ann", events=[{"type": "improve", "name": "dodge"}])
    skills = {
        one.pop("name"): tuple(one.values()) for one in campaign.get("ann", "/skills?character=bram").ok["skills"]
    }
    assert [skills.get(name) for name in ("agility", "Dodge", "dodge", "search", "trading", "alteration")] == [
        *(("3D", True, 30, False), ("5D", True, 5, False), None),
        *(("9D", True, 9, False), ("2D", False, 2, True), None),
    ]
    assert [campaign.get("ann", part).status for part in ("/skills?character=b", "/preparations")] == [403, 403]


def test_an_undo_passes_over_a_players_notes(api):
    campaign = Campaign(api)
    campaign.do("award", character_points=3)
    assert campaign.edit("bram", "ann", notes=["The miller lied."]).ok
    assert campaign.do("undo")["undoable_moves"] == 0
    assert (campaign.sheet("bram")["character_points"], campaign.sheet("bram")["notes"]) == (10, ["The miller lied."])


def test_a_skill_that_is_typed_with_a_tab_leaves_an_export_that_loads(api):
    campaign = Campaign(api)
    campaign.do("upkeep", "bram", seat="ann", events=[{"type": "improve", "name": "marksmanship:\tcrossbow"}])
    assert "marksmanship: crossbow" in campaign.sheet("bram")["skills"]
    assert api.post("/campaigns", campaign.get("gm", "/export").ok).ok


def test_a_whetstone_that_is_edited_in_sharpens_at_once(api):
    campaign = Campaign(api)
    (dagger,) = campaign.sheet("wenna")["items"]
    assert campaign.edit("wenna", items=[dagger, {"name": "whetstone"}]).ok
    assert (dagger["wear_pips"], campaign.sheet("wenna")["items"][0]["wear_pips"]) == (2, 0)


def test_an_attribute_that_is_written_among_the_skills_can_be_listed_and_improved(api):
    campaign = Campaign(api, party=[hero("Bram", skills={"magic": "3D"}, character_points=30)])
    assert "magic" in str(campaign.get("gm", "/skills?character=bram").ok)
    campaign.do("upkeep", "bram", events=[{"type": "improve", "name": "magic"}])
    sheet = campaign.sheet("bram")
    assert (sheet["attributes"]["magic"], sheet["skills"]["magic"], sheet["character_points"]) == ("3D+1", "3D+1", 0)


@pytest.mark.parametrize("deed", ["overwritten", "removed", "replaced", "given away"])
def test_after_an_undo_a_player_has_their_own_notes_and_nobody_elses(api, deed):
    campaign = Campaign(api)
    campaign.do("award", character_points=3)
    assert campaign.edit("bram", "ann", notes=["Ann's own"]).ok
    if deed == "overwritten":
        assert campaign.edit("bram", notes=["The GM's"]).ok
    elif deed == "given away":
        assert campaign.edit("bram", player="bo").ok
        assert campaign.edit("bram", "bo", notes=["Bo's secret"]).ok
    else:
        campaign.do("remove", "bram")
    if deed == "replaced":
        campaign.do("add", sheets=[hero("Bram", "bo", notes=["Bo's secret"])])
    campaign.do("undo", moves=campaign.view()["undoable_moves"])
    assert campaign.sheet("bram", "ann")["notes"] == ["Ann's own"]
