"""Two campaigns that differ only in secrets look the same to the table, but for versions and line numbers."""

import json
import random
import re

import pytest

from tests.support.campaign import WOLF, Campaign, hero
from tests.support.client import timeless
from tests.support.long_runs import one_entry

COUNTERS = r'"(version|number|log_length|undoes_from|next_after)": \d+|[ce]_[0-9a-f]{32}'


def wenna(secret):
    spell = {"name": "Ward", "casting_seconds": 1, "difficulty": 5, "effect": secret}
    return hero("Wenna", "bo", notes=[secret], spells=[spell], max_body_points=40)


def all_that_is_received(api, seat, secret):
    """With no secret, the gm has one creature and one ware, and does nothing behind the screen."""
    eel, choices, received = {"name": "eel", "price": "1 cp"}, random.Random(secret), []
    hidden = {"bestiary": [WOLF, WOLF | {"name": secret}], "goods": [eel, {"name": "pearl", "price": "1 gold"}]}
    party = [hero("Bram", "ann"), wenna(secret or "none")]
    campaign = Campaign(api, seed="same", party=party, **hidden if secret else {"bestiary": [WOLF], "goods": [eel]})

    def behind_the_screen():
        for _ in range(choices.randint(1, 2) if secret else 0):
            campaign.do("add", sheets=[WOLF | {"name": secret}], to="bestiary")
            campaign.do(
                "prepare",
                goods=[eel, {"name": f"{secret} ring", "price": "9 gold"}, {"name": "pearl", "price": "2 cp"}],
                tables=[one_entry(f"2d6 {secret}s")],
            )
            assert campaign.do("roll_table", count=choices.randint(1, 3))["latest"][0]["sightings"]
            if choices.random() < 0.5:
                campaign.do("undo", moves=2)

    def see(reply, sent_by=None):
        received.extend([reply.json] if sent_by in (seat, None) else [])

    def step(move, who=None, by="gm", **body):
        behind_the_screen()
        see(campaign.get(seat))
        see(campaign.attempt(move, who, seat=by, **body), by)
        see(campaign.get(seat))

    step("shop", "bram", "ann", items=[{"name": "pearl"}, {"name": "pearls of wisdom"}], selling=[])
    step("shop", "bram", "ann", items=[{"name": "eel"}], charm={})
    step("boost", "bram", "ann")
    step("hand_back", "bram", revision=3)
    step("buy", "bram", "ann", revision=4)
    step("roll", "bram", "ann", skill="search")
    step("treat", "bram", "ann", patient="wenna")
    step("journey", nights=9, base_chance=90, table=[{"text": f"1d6 {secret}s"}] if secret else [])
    step("roll_table", None, seat, name="T")
    for guess in ("wolf", "dragon", "pearl"):
        step("edit", None, seat, creature=guess, revision=1, sheet=WOLF)
        step("remove", None, seat, creature=guess)
        step("fight", None, seat, foes=[{"creature": guess}])
        step("treat", "bram", seat, patient=guess)
        step("upkeep", "bram", seat, events=[{"type": "use", "name": guess}])
    step("award", character_points=1)
    campaign.do("undo")
    fight = campaign.fight("wolf")
    step("award", among=[], fate_points=1)
    see(fight.get(seat)), see(fight.get(seat, "/log")), see(fight.get(seat, "/sheets"))
    fight.do("end")
    step("loot")
    received.append(campaign.log(seat))
    return [re.sub(COUNTERS, "", timeless(json.dumps(one))) for one in received]


@pytest.mark.parametrize("seat", ["ann", "spectator"])
def test_nothing_that_the_table_receives_changes_with_the_secrets(api, seat):
    plain = all_that_is_received(api, seat, "")
    assert "Bram buys 1 x eel" in plain[-1]
    for secret in ("Dragon", "A much longer secret"):
        assert all_that_is_received(api, seat, secret) == plain


def test_notes_and_effects_are_for_the_gm_and_their_own_player(api):
    campaign = Campaign(api, party=[hero("Bram", "ann"), wenna("hush")])
    log = campaign.log("ann")
    assert campaign.edit("wenna", "bo", notes=["hush now"]).ok
    assert {seat: campaign.get(seat).content.count(b"hush") for seat in campaign.tokens} == {
        "gm": 2,
        "bo": 2,
        "ann": 0,
        "spectator": 0,
    }
    assert campaign.log("ann") == log


def test_an_unseen_foe_joins_a_fight_without_a_word_to_the_table(api):
    campaign = Campaign(api)
    fight = campaign.fight("wolf")
    before = campaign.log("ann"), campaign.view("ann")["latest"], fight.log("ann"), fight.view("ann")["order"]
    campaign.fight({"creature": "bandit", "unseen": True})
    assert (campaign.log("ann"), campaign.view("ann")["latest"], fight.log("ann"), fight.view("ann")["order"]) == before
