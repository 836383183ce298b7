"""How long the largest legal requests hold up a worker's other clients, beside an idle worker's round trip."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import requests

from benchmarks.cold import LARGEST
from benchmarks.load import service
from tests.support import sample_games
from tests.support.campaign import Campaign
from tests.support.events import Events
from tests.support.tracker import sheet

TURNS = 3
ARSENAL = {"combatants": [sheet(f"c{n}", 9, spells=[], weapons=[{"id": "sai"}] * 100) for n in range(100)]}


def longest_wait(server, work) -> float:
    """Milliseconds: the slowest of the health checks that are made, back to back, while the work is done."""
    waits = []
    with requests.Session() as session, ThreadPoolExecutor(1) as pool:
        session.get(f"{server.url}/health")
        working = pool.submit(work)
        while not waits or not working.done():
            began = time.perf_counter()
            session.get(f"{server.url}/health")
            waits.append(time.perf_counter() - began)
        working.result()
    return max(waits) * 1000


def main() -> None:
    with service() as (server, _), ExitStack() as stack:

        def request(path: str, body: dict | None, token: str = ""):
            raw, headers = (
                body and json.dumps(body, ensure_ascii=False).encode(),
                {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
            )
            return lambda: requests.request(
                "POST" if body else "GET", server.url + path, data=raw, headers=headers
            ).raise_for_status()

        fight = sample_games.largest_encounter(server.api)
        for _ in range(120):
            next(stack.enter_context(Events(f"{server.url}{fight.path}/events", fight.tokens["gm"])))
        correction = request(f"{fight.path}/correct", {"combatant": "mage_1", "heal": 1}, fight.tokens["gm"])
        volleys = [sample_games.volley(server.api) for _ in range(TURNS)]
        full = [Campaign(server.api, **sample_games.largest_campaign(letter)) for letter in (None, "x")]
        exports, lists = [one.get("gm", "/export").ok for one in full], b"[" + b"[]," * 240_000 + b"[]]"
        chunks = {"headers": {"Content-Type": "application/json"}}
        works = [(path[:60], request(path, body)) for path, body in LARGEST] + [
            ("/openapi.yaml, which is written at the first request", request("/openapi.yaml", None)),
            ("/encounters, with 10,000 weapons", request("/encounters", ARSENAL)),
            ("/campaigns, with the largest export, of items", request("/campaigns", exports[0])),
            ("/campaigns, with the largest export, of notes", request("/campaigns", exports[1])),
            (
                "/campaigns, with as many empty lists as a body may have",
                lambda: requests.post(f"{server.url}/campaigns", lists, **chunks),
            ),
            (
                "a move in the largest campaign",
                request(f"{full[0].path}/award", {"fate_points": 0}, full[0].tokens["gm"]),
            ),
            ("its export", request(f"{full[0].path}/export", None, full[0].tokens["gm"])),
            ("a move in the largest encounter, with 120 watchers", correction),
            ("100 spells of 100 targets that fall due together", lambda: volleys.pop().declare(others="")),
            (
                "a body in chunks of one byte",
                lambda: requests.post(f"{server.url}/rolls", iter([b" "] * 99_000), **chunks),
            ),
        ]
        idle = median(longest_wait(server, lambda: time.sleep(0.1)) for _ in range(TURNS))
        print(f"{idle:6.1f} ms  an idle worker")
        for name, work in works:
            waits = [longest_wait(server, work) for _ in range(TURNS)]
            print(f"{median(waits):6.1f} ms  (first {waits[0]:.0f}, {median(waits) / idle:.0f} times idle)  {name}")


if __name__ == "__main__":
    main()
