"""Duels played with retries, half over HTTP and half on sockets, and an audit of every acknowledged move."""

import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.client import new_key
from tests.support.duel import new_melee
from tests.support.processes import eventually
from tests.support.sockets import SocketClient

# `make soak` sets these: each fault is then repeated, among many more moves.
REPEATS = int(os.environ.get("FAULT_REPEATS", "1"))
MOVES_BETWEEN = int(os.environ.get("FAULT_MOVES", "20"))
# Flat out in the soak. Otherwise the tables would take the whole machine while a failover is awaited.
THINKING_SECONDS = 0 if "FAULT_MOVES" in os.environ else 0.05
TABLES = 4
MOST_TRIES = 600


class Crowd:
    def __init__(self, api):
        self.api, self._sockets = api, SocketClient(api.url)
        self.moves = 0
        self.setbacks = Counter()
        self.longest_stop = 0
        self._duels = []
        self._stopping = threading.Event()

    def __enter__(self):
        self._pool = ThreadPoolExecutor(TABLES)
        ways = [self.api, self._sockets]
        self._tables = [self._pool.submit(self._play, ways[seed % 2], random.Random(seed)) for seed in range(TABLES)]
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

    def _play(self, api, choices):
        while not self._stopping.is_set():
            created = self._insist(api, "/melee", new_melee(max_rounds=5))
            views = [created["melee"]]
            self._duels.append((created["tokens"]["gm"], views))
            while (view := views[-1])["phase"] != "finished" and not self._stopping.is_set():
                if view["phase"] == "awaiting_claim":
                    path, move = "declare", {"claim": {"count": choices.randint(1, 4), "face": choices.randint(1, 6)}}
                else:
                    path, move = "respond", {"response": choices.choice(["accept", "challenge"])}
                move |= {"melee_id": view["melee_id"], "version": view["version"]}
                views.append(self._insist(api, f"/melee/{path}", move, created["tokens"][view["to_move"]]))
                self.moves += 1
                time.sleep(THINKING_SECONDS)

    def _insist(self, api, path, body, token=None):
        key, began = new_key(), time.monotonic()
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
        for token, views in self._duels:
            path = f"/melee/{views[0]['melee_id']}"
            assert [view["version"] for view in views] == list(range(1, len(views) + 1))
            stored = eventually(lambda path=path, token=token: self.api.get(path, token=token).ok)
            assert (stored["version"], stored["text"]) == (len(views), views[-1]["text"])
            assert self.api.get(f"{path}/rounds", token=token).ok["rounds"] == [
                view["last_round"] for view in views[2::2]
            ]
