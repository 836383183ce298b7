"""Games of every kind, played with retries over HTTP and on sockets, and an audit of every acknowledged move."""

import json
import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests
from websockets.exceptions import WebSocketException

from tests.support.band import two_a_side
from tests.support.campaign import BANDIT, hero
from tests.support.client import new_key, own_token, sha
from tests.support.duel import new_melee
from tests.support.processes import eventually
from tests.support.sockets import Socket, SocketClient
from tests.support.tracker import in_order

# `make soak` sets these: each fault is then repeated, among many more moves.
REPEATS = int(os.environ.get("FAULT_REPEATS", "1"))
MOVES_BETWEEN = int(os.environ.get("FAULT_MOVES", "20"))
# Flat out in the soak. Otherwise the tables would take the whole machine while a failover is awaited.
THINKING_SECONDS = 0 if "FAULT_MOVES" in os.environ else 0.1
PIPELINED = 4
MOST_TRIES = 600


class Crowd:
    def __init__(self, api):
        self.api, self._sockets = api, SocketClient(api.url)
        self.moves = 0
        self.setbacks = Counter()
        self.longest_stop = 0
        self._games, self._campaigns = [], []
        self._stopping = threading.Event()

    def __enter__(self):
        tables = [(game, way) for game in (self._duel, self._skirmish) for way in (self.api, self._sockets)]
        tables += [
            (self._encounter, self.api),
            (self._pipelined_encounter, self._sockets),
            (self._campaign, self._sockets),
        ]
        self._pool = ThreadPoolExecutor(len(tables))
        self._tables = [self._pool.submit(self._play, *table, random.Random(n)) for n, table in enumerate(tables)]
        self.play_on()
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                self.play_on()
        finally:
            self._stopping.set()
            self._pool.shutdown()
            self._sockets.close()
        for table in self._tables:
            table.result()
        if not failure:
            self._audit()
            print(f"\n{self.moves} moves, each there once, through {dict(self.setbacks)}")

    def play_on(self):
        """Returns once play has gone on for a while, which after a fault shows that it has recovered."""
        goal = self.moves + MOVES_BETWEEN
        eventually(lambda: self.moves >= goal or any(table.done() for table in self._tables), 90 + MOVES_BETWEEN)

    def meets(self, setback):
        seen = self.setbacks[setback]
        eventually(lambda: self.setbacks[setback] > seen, 30)

    def _play(self, game, api, choices):
        while not self._stopping.is_set():
            for _ in game(api, choices):
                self.moves += 1
                time.sleep(THINKING_SECONDS)
                if self._stopping.is_set():
                    return

    def _create(self, api, resource, noun, body):
        # Every other game is run by a gm with a token of their own.
        own = {"gm": own_token()} if len(self._games) % 2 else {}
        created = self._insist(api, resource, body | {"token_hashes": {seat: sha(one) for seat, one in own.items()}})
        created["tokens"] |= own
        path, views = f"{resource}/{created[noun][f'{noun}_id']}", [created[noun]]
        self._games.append((path, created["tokens"]["gm"], views))
        return path, created["tokens"], views

    def _duel(self, api, choices):
        _, tokens, views = self._create(api, "/melee", "melee", new_melee(max_rounds=5))
        while (view := views[-1])["phase"] != "finished":
            name, move = _bluffing_move(view, choices)
            yield views.append(
                self._insist(api, f"/melee/{name}", move | {"melee_id": view["melee_id"]}, tokens[view["to_move"]])
            )

    def _skirmish(self, api, choices):
        path, tokens, views = self._create(api, "/skirmishes", "skirmish", {"fighters": two_a_side(a={}, x={}, b={})})
        while (view := views[-1])["round"] < 3:
            if view["phase"] == "awaiting_action":
                name, move = "attack", {"target": choices.choice("xy" if view["turn"] in "ab" else "ab")}
            else:
                name, move = _bluffing_move(view, choices)
            yield views.append(self._insist(api, f"{path}/{name}", move, tokens["gm"]))

    def _encounter(self, api, choices):
        tough = {who: {"body_points": 999} for who in "ab"}
        path, tokens, views = self._create(api, "/encounters", "encounter", {"combatants": in_order("ab", **tough)})
        while (view := views[-1])["round"] < 5:
            if view["phase"] == "declaring":
                name, move = "declare", {"others": {"actions": ["attack"]}}
            else:
                name, move = "attack", {"combatant": view["turn"], "target": "ab".replace(view["turn"], "")}
            yield views.append(self._insist(api, f"{path}/{name}", move, tokens["gm"]))

    def _pipelined_encounter(self, api, choices):
        """Sends several moves without waiting. With no `version`, only its key keeps each from being made twice."""
        path, tokens, views = self._create(api, "/encounters", "encounter", {"combatants": in_order("a")})
        for _ in range(5):
            moves = {new_key(): {"combatant": "a", "move": choices.randint(1, 99)} for _ in range(PIPELINED)}
            try:
                with Socket(api.url) as socket:
                    for number, (key, body) in enumerate(moves.items()):
                        frame = {"post": f"{path}/correct", "body": body, "token": tokens["gm"], "key": key}
                        socket.connection.send(json.dumps(frame | {"id": number}))
                    for number, key in enumerate(list(moves)):
                        if (answer := socket.hear(number))["status"] == 200:
                            views.append(answer["body"])
                            del moves[key]
            except (OSError, EOFError, WebSocketException):
                self.setbacks["no reply"] += 1
            views += [self._insist(api, f"{path}/correct", body, tokens["gm"], key) for key, body in moves.items()]
            yield from range(PIPELINED)

    def _campaign(self, api, choices):
        """Each fight costs the hero a body point, and brings them one bandit's purse."""
        body = {
            "name": "Moor",
            "party": [hero("a", body_points=9, purse="")],
            "bestiary": [BANDIT | {"purse": "1 gold"}],
        }
        created = self._insist(api, "/campaigns", body)
        path, gm, fights = f"/campaigns/{created['campaign']['campaign_id']}", created["tokens"]["gm"], []
        self._campaigns.append((path, gm, fights))
        for left in range(8, 3, -1):
            fight = (
                "/encounters/"
                + self._insist(api, f"{path}/fight", {"foes": [{"creature": "bandit"}]}, gm)["encounter_id"]
            )
            self._insist(api, f"{fight}/correct", {"combatant": "a", "body_points": left}, gm)
            self._insist(api, f"{fight}/correct", {"combatant": "bandit", "body_points": 0}, gm)
            for step in (f"{fight}/end", f"{path}/loot", f"{path}/split"):
                self._insist(api, step, {}, gm)
            fights.append(fight)
            yield from range(6)

    def _insist(self, api, path, body, token=None, key=None):
        key, began = key or new_key(), time.monotonic()
        for _ in range(MOST_TRIES):
            try:
                reply = api.post(path, body, token=token, key=key)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                self.setbacks["no reply"] += 1
            else:
                if reply.status != 503:
                    self.longest_stop = max(self.longest_stop, time.monotonic() - began)
                    return reply.ok
                assert reply.headers["Retry-After"]
                self.setbacks[reply.json["code"]] += 1
            time.sleep(0.1)
        raise AssertionError(f"The service never recovered: {self.setbacks}")

    def _audit(self):
        for path, token, fights in self._campaigns:
            view = eventually(lambda path=path, token=token: self.api.get(path, token=token).ok)
            sheet, count = view["party"][0]["sheet"], len(fights)
            assert (view["version"], sheet["body_points"], sheet["purse"]) == (
                1 + 4 * count,
                9 - count,
                f"{count} gold",
            )
        for path, token, views in self._games:

            def get(part, path=path, token=token):
                return eventually(lambda: self.api.get(path + part, token=token).ok)

            views.sort(key=lambda view: view["version"])
            assert [view["version"] for view in views] == list(range(1, len(views) + 1))
            stored = get("")
            assert (stored["version"], stored["text"]) == (len(views), views[-1]["text"])
            if path.startswith("/melee"):
                assert get("/rounds")["rounds"] == [view["last_round"] for view in views[2::2]]
            else:
                assert get("/log")["entries"] == [line for view in views for line in view["latest"]]


def _bluffing_move(view, choices):
    move = {"version": view["version"]}
    if view["phase"] == "awaiting_claim":
        return "declare", move | {"claim": {"count": choices.randint(1, 4), "face": choices.randint(1, 6)}}
    return "respond", move | {"response": choices.choice(["accept", "challenge"])}
