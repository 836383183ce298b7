"""Gives schemathesis real games and seats, so that it meets more than 401 and 404. No check is relaxed.

A game that schemathesis created is played with the token of the seat to move. In place of a made-up id it
gets a fresh game, at the point where the operation's example is a legal move.
"""

import json
import os
import re
from pathlib import Path

import schemathesis

from tests.support.client import HttpClient
from tests.support.contract import spec
from tests.support.duel import Duel
from tests.support.tracker import Tracker

API = HttpClient(os.environ["SERVER_URL"])
ID = re.compile("[me]_[0-9a-f]{32}")
TOKENS = {}
# Invalid input is refused before the game is looked at, so any well-formed token will do for it.
ANY_TOKEN = "gm." + "0" * 32


def fresh_melee(operation):
    duel = Duel(API, second={"invite": operation == "join"}, max_rounds=9)
    if operation == "respond":
        duel.declare("first")
    return duel, {"invite": duel.created["invites"]["second"]} if operation == "join" else {}


def fresh_encounter(operation):
    example = spec()["paths"]["/encounters"]["post"]["requestBody"]["content"]["application/json"]["example"]
    wenna, goblins = example["combatants"]
    first = {"initiative": {"total": 999}}
    combatants = [wenna, goblins | first] if operation == "attack" else [wenna | first, goblins]
    fight = Tracker(API, combatants, reroll_initiative=True, invite_players=True)
    if operation in ("attack", "cast", "skill", "pass", "undo", "initiative"):
        fight.declare(others="" if operation == "initiative" else "attack cast skill")
    return fight, {"invite": fight.created["invites"][wenna["player"]]} if operation == "join" else {}


def seat(case):
    """Points a valid request at a real game, and returns the token to send."""
    noun = "melee" if case.operation.path.startswith("/melee") else "encounter"
    operation = case.operation.path.rpartition("/")[2]
    holder = case.path_parameters if "{" in case.operation.path else case.body
    game_id = holder.get(f"{noun}_id") if isinstance(holder, dict) else None
    if not (isinstance(game_id, str) and ID.fullmatch(game_id)):
        return ANY_TOKEN
    if game_id not in TOKENS:
        if case.meta is None or not case.meta.generation.mode.is_positive:
            return ANY_TOKEN
        game, fields = (fresh_melee if noun == "melee" else fresh_encounter)(operation)
        game_id = holder[f"{noun}_id"] = game.id
        TOKENS[game_id] = game.tokens
        if isinstance(case.body, dict):
            case.body.update(fields | ({"version": game.view()["version"]} if "version" in case.body else {}))

    tokens = TOKENS[game_id]
    if noun == "melee" and operation in ("declare", "respond", "concede", "advice"):
        return tokens.get(API.get(f"/melee/{game_id}", token=tokens["gm"]).json.get("to_move"), tokens["gm"])
    return tokens["gm"]


@schemathesis.auth().apply_to(path_regex="^/(melee|encounters)/(?!resolve|join)")
class Seats:
    def get(self, case, context):
        return ANY_TOKEN

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


@schemathesis.hook
def before_load_schema(context, raw_schema):
    for item in raw_schema["paths"].values():
        for method in item.keys() - {"parameters"}:
            for response in item[method]["responses"].values():
                for link in response.get("links", {}).values():
                    if "x-requestBody" in link:
                        link["requestBody"] = link.pop("x-requestBody")


@schemathesis.hook
def before_call(context, case, kwargs):
    if case.operation.path.endswith("/join"):
        seat(case)
    elif case.headers.get("Authorization") == f"Bearer {ANY_TOKEN}":
        case.headers["Authorization"] = f"Bearer {seat(case)}"
    # Nobody else is playing, so a long poll would only sit out its time.
    if case.query.get("wait") in range(2, 31) and "after" in case.query:
        case.query["wait"] = 1


@schemathesis.hook
def after_call(context, case, response):
    if 200 <= response.status_code < 300 and case.method.upper() == case.operation.method.upper():
        with Path("succeeded.jsonl").open("a") as record:
            print(json.dumps([case.method.upper(), case.operation.path]), file=record)
    if response.status_code == 201:
        created = response.json()
        view = created.get("melee") or created["encounter"]
        TOKENS[view.get("melee_id") or view["encounter_id"]] = created["tokens"]
