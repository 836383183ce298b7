"""Requests per second of server CPU, as a ratio to a bare Flask route under the same gunicorn."""

import sys
from statistics import median

from benchmarks import duels
from benchmarks.load import megabytes, per_cpu_second, repeating, service
from tests.support.processes import ROOT, Process, free_port

TURNS = 5
ATTACK = {
    "attacker": {"attack": {"code": "6D+1"}, "physique": "3D", "lifting_bonus": "2D", "weapon": {"id": "long_sword"}},
    "defender": {"dodge": {"code": "3D"}, "armor": {"code": "1D+1"}, "body_points": 30},
}


CLIENTS = {
    "ranged": repeating("/ranged/resolve", {"attacker": {"dice": 5}, "defender": {"dice": 4}}),
    "one NPC": repeating("/npcs/retired-warriors"),
    "roll": repeating("/rolls", {"roll": {"code": "4D+2"}, "difficulty": 15}),
    "attack": repeating("/combat/attack", ATTACK),
    "melee move on Redis": duels.mover(rounds=75),
}


def main() -> None:
    with service() as (server, redis):
        port = free_port()
        options = ["-k", "gevent", "-b", f"127.0.0.1:{port}", "--no-control-socket", "--chdir", ROOT]
        bare = Process(server.folder / "bare", [sys.executable, "-m", "gunicorn", *options, "benchmarks.bare:app"])
        bare.port = port
        with bare:
            per_cpu_second(repeating("/", times=20), bare)
            rates = {name: [] for name in ("bare Flask", *CLIENTS)}
            # Taken in turns, so that a slow spell of the machine falls on all alike.
            for _ in range(TURNS):
                rates["bare Flask"].append(per_cpu_second(repeating("/", times=600), bare))
                for name, client in CLIENTS.items():
                    rates[name].append(per_cpu_second(client, server, redis))
        for name, seen in rates.items():
            print(
                f"{name:22}{median(seen):7.0f} a CPU second   {median(seen) / median(rates['bare Flask']):.2f} of bare"
            )
        print(f"worker: {megabytes(server.workers[0]):.0f} MB")


if __name__ == "__main__":
    main()
