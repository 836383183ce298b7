"""Gives schemathesis live games and tokens, and fails the run if an operation never succeeds. No check is relaxed."""

import os
import re

import requests
import schemathesis
from live_games import NOUNS, Table
from schemathesis.engine.events import EngineFinished

SERVER = os.environ["SERVER_URL"]
# Invalid input is refused before the game is looked at, so any well-formed token will do for it.
ANY_TOKEN = "gm." + "0" * 32
OF_A_GAME = "^/(melee|skirmishes|encounters|campaigns)/(?!resolve)"

session = requests.Session()
key_header = {"X-API-Key": os.environ["API_KEY"]} if os.environ.get("API_KEY") else {}
paths = session.get(f"{SERVER}/openapi.json", timeout=30).json()["paths"]
# By game id. The stateful phase plays on in games that it has met, even once they are deleted.
tokens = {}
succeeded, last_refusal = set(), {}


def post(path, body, token):
    headers = key_header | ({"Authorization": f"Bearer {token}"} if token else {})
    reply = session.post(SERVER + path, json=body, headers=headers, timeout=30)
    if not reply.ok:
        raise RuntimeError(f"Could not set up a game: POST {path} gave {reply.status_code} {reply.text}")
    return reply.json()


table = Table(post, lambda path: dict(paths[path]["post"]["requestBody"]["content"]["application/json"]["example"]))


def take_seat(case):
    """Points a valid request at a live game, and returns the token to send."""
    name = f"{NOUNS[case.operation.path.split('/')[1]]}_id"
    holder = case.path_parameters if "{" in case.operation.path else case.body
    game_id = holder.get(name) if isinstance(holder, dict) else None
    if not (isinstance(game_id, str) and re.fullmatch("[msec]_[0-9a-f]{32}", game_id)):
        return ANY_TOKEN
    if case.meta is None or not case.meta.generation.mode.is_positive:
        return tokens.get(game_id, ANY_TOKEN)
    if game_id in tokens and case.meta.phase.name == "stateful" and not case.operation.path.endswith("/events"):
        return tokens[game_id]
    game = table.ready_for(case.operation.path)
    holder[name], tokens[game.id] = game.id, game.token
    if isinstance(case.body, dict):
        case.body.update({field: getattr(game, field) for field in ("version", "invite") if field in case.body})
    return game.token


@schemathesis.auth().apply_to(path_regex=f"{OF_A_GAME}(?!join)")
class Seats:
    def get(self, case, context):
        return ANY_TOKEN

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


@schemathesis.hook
def before_load_schema(context, raw_schema):
    # The spec keeps these under another name, since OpenAPI Generator refuses a link with a body.
    for item in raw_schema["paths"].values():
        for method in item.keys() - {"parameters"}:
            for response in item[method]["responses"].values():
                for link in response.get("links", {}).values():
                    if "x-requestBody" in link:
                        link["requestBody"] = link.pop("x-requestBody")


@schemathesis.hook
def before_call(context, case, kwargs):
    case.headers.update(key_header)
    if case.operation.path.endswith("/join"):
        take_seat(case)
    elif case.headers.get("Authorization") == f"Bearer {ANY_TOKEN}":
        case.headers["Authorization"] = f"Bearer {take_seat(case)}"
    # Nobody else is playing, so a long poll would only sit out its time.
    if case.query.get("wait") in range(2, 31) and "after" in case.query:
        case.query["wait"] = 1


@schemathesis.hook
def after_call(context, case, response):
    if case.method.upper() != case.operation.method.upper():
        return
    if response.status_code >= 300:
        last_refusal[case.operation.label] = f"{response.status_code} {response.text[:300]}"
        return
    succeeded.add(case.operation.label)
    if response.status_code == 201:
        created, noun = response.json(), NOUNS[case.operation.path[1:]]
        tokens[created[noun][f"{noun}_id"]] = created["tokens"].get("first", created["tokens"]["gm"])


@schemathesis.cli.handler()
class EveryOperationSucceeds(schemathesis.cli.EventHandler):
    """By itself, schemathesis passes an operation that only ever answers 401, 404 or 409."""

    def handle_event(self, ctx, event):
        if isinstance(event, EngineFinished):
            ctx.add_summary_line(f"{len(succeeded)} operations succeeded.")
            for label in sorted(last_refusal.keys() - succeeded):
                ctx.add_summary_line(f"NEVER SUCCEEDED: {label}. Its last reply: {last_refusal[label]}")
                ctx.exit_code = 1
