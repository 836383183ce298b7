"""The largest requests inside the limits, and odds beside icepool. Each is timed in a fresh process."""

import json
import multiprocessing
import tempfile
import time
from pathlib import Path
from statistics import median

from dicereferee.app import create_app
from dicereferee.settings import Settings
from tests.support import oracle_dice
from tests.support.band import fighter
from tests.support.duel import new_melee
from tests.support.long_runs import one_entry
from tests.support.tracker import sheet

TRIES = 5
BESIDE_ICEPOOL = {
    "/odds/ranged?shooting=10&dodging=10": lambda: oracle_dice.shot(10, 10).probabilities(),
    "/odds/roll?code=40D&difficulty=150": lambda: oracle_dice.roll(40).probabilities(),
    "/odds/roll?code=38D&character_points=2&difficulty=150": lambda: oracle_dice.roll(38, 0, 2).probabilities(),
}
THINGS = [{"name": f"odd sword of the long bow, number {n}"} for n in range(500)]
BOTS = [
    fighter("Bot", str(n), count=10, hit_points=1000, fighting=n + 1, shooting=10 - n, bot="shrewd") for n in range(10)
]
RICH = {"name": "Bram", "body_points": 30, "attributes": {"intellect": "3D", "acumen": "3D"}, "purse": "9000 gold"}
PACKED = RICH | {"items": [{"name": name} for name in ("99 rations", "long sword", "Arrows (20)", "rope, hemp") * 10]}
STAT_BLOCK = (
    "Guard: Agility 3D, dodge 4D, melee combat 4D+1, Coordination 2D, Physique 3D, lifting 3D+1, Intellect 2D, "
    "Acumen 2D, search 3D, Charisma 2D. Move: 10. Fate Points: 0. Body Points: 14. "
    "Equipment: spear (damage +2D); ring mail; 3 torches.\n"
)
LARGEST = [
    ("/odds/roll?code=38D&character_points=2&difficulty=1000", None),
    ("/odds/melee?attacker=10&defender=10&attacker_hit_points=40&defender_hit_points=40", None),
    ("/melee", new_melee(*[{"bot": "shrewd", "fighting": 10}] * 2, max_rounds=100)),
    ("/skirmishes", {"fighters": BOTS, "provable": True}),
    ("/npcs/retired-warriors?count=100", None),
    (
        "/market/bargain",
        {"items": [item | {"price": "2g 3s"} for item in THINGS], "trading": {"code": "99D", "observed_by": "GM"}},
    ),
    ("/equipment/upkeep", {"items": THINGS, "events": [{"type": "days", "quantity": 3650}] * 100}),
    (
        "/market/bargain",
        {"items": [item | {"price": "2g 3s"} for item in THINGS], "sheet": RICH, "trading": {"observed_by": "GM"}},
    ),
    ("/journeys", {"sheets": [PACKED] * 10, "nights": 100, "table": [{"text": "wolves"}], "base_chance": 50}),
    ("/sheets/read", {"text": STAT_BLOCK * 800}),
    ("/sheets/read", {"text": (STAT_BLOCK + "\u0301" * 9000 + "\u0316" * 9000 + "\n\n") * 7}),
    ("/sheets/read", {"text": (STAT_BLOCK + "\ufdfa" * 16_000 + "\n\n") * 5}),
    ("/tables/read", {"text": ("# Beasts\n" + "1. **1d6** wolves\n" * 100) * 100}),
    ("/tables/roll", {"tables": [one_entry("99d6 rats " * 98)], "count": 100}),
    ("/qr-codes", {"link": "x" * 1000}),
    ("/combat/initiative", {"combatants": [{"name": "x", "acumen": {"code": "99D"}}] * 100}),
    ("/encounters", {"combatants": [sheet(f"Goblin {n}", 9, weapons=[{"id": "mace"}] * 3) for n in range(100)]}),
]


def cold(work) -> float:
    """Milliseconds of CPU, in a fork of a process that has never done this work."""

    def timed(pipe) -> None:
        started = time.process_time()
        work()
        pipe.send((time.process_time() - started) * 1000)

    times = []
    for _ in range(TRIES):
        reader, writer = multiprocessing.Pipe(duplex=False)
        child = multiprocessing.get_context("fork").Process(target=timed, args=(writer,))
        child.start()
        child.join()
        assert child.exitcode == 0
        times.append(reader.recv())
    return median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        client = create_app(Settings(data_dir=Path(folder))).test_client()
        client.get("/health")

        def request(path: str, body: dict | None = None):
            raw = json.dumps(body, ensure_ascii=False).encode() if body else None

            def work() -> None:
                reply = client.open(path, method="POST" if body else "GET", data=raw, content_type="application/json")
                assert reply.status_code < 300, reply.data

            return work

        overhead = cold(request("/health"))
        print(f"{overhead:6.1f} ms  /health: the test client and the fork's page faults, which are in every figure")
        for path, oracle in BESIDE_ICEPOOL.items():
            ours, theirs = cold(request(path)), cold(oracle)
            print(f"{ours:6.1f} ms  {path}: icepool takes {theirs:.0f} ms, {theirs / ours:.1f} times as long")
        for path, body in LARGEST:
            print(f"{cold(request(path, body)):6.1f} ms  {path}")


if __name__ == "__main__":
    main()
