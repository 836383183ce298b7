"""Six-round fights per second of server CPU, beside the same melee in boardgame.io."""

import subprocess
from statistics import median, quantiles

from benchmarks import duels
from benchmarks.load import CLIENTS, cpu_seconds, deployed, per_cpu_second, service
from tests.support.processes import ROOT, Process, Server, free_port, need

PEER = ROOT / "benchmarks/peer"
LAST_RELEASE = "2dc458124527abea270b49d11e18b75f0536c158"
TURNS = 7
# The peer's rate more than doubles while its JIT warms up.
WARM_UP_CPU_SECONDS = 20
FIGHTS_A_CLIENT = 20
YARDSTICKS = ("boardgame.io in memory", "boardgame.io on files", "the last release, sockets")


def last_release(folder) -> dict[str, str]:
    """The environment in which a `Server` runs that commit."""
    archive = subprocess.run(
        [need("git"), "-C", ROOT, "archive", LAST_RELEASE, "service"], capture_output=True, check=True
    )
    subprocess.run([need("tar"), "-x", "-C", folder], input=archive.stdout, check=True)
    return {"PYTHONPATH": str(folder / "service")}


def peer(folder, *store) -> Process:
    port = free_port()
    process = Process(folder, [need("node"), PEER / "server.cjs", port, *store], {"NODE_ENV": "production"})
    process.port = port
    return process


def peer_rate(server: Process) -> float:
    before = cpu_seconds(server)
    command = [need("node"), PEER / "play.cjs", server.port, CLIENTS, FIGHTS_A_CLIENT]
    subprocess.run(list(map(str, command)), check=True, timeout=120)
    return CLIENTS * FIGHTS_A_CLIENT / (cpu_seconds(server) - before)


def main() -> None:
    with (
        service() as (server, redis),
        peer(server.folder / "memory") as in_memory,
        peer(server.folder / "files", "games") as on_files,
        Server(server.folder / "released", deployed(redis) | last_release(server.folder)) as released,
    ):
        latencies = []

        def ours(fighter, heard, server=server, **options):
            return lambda: per_cpu_second(fighter(server, FIGHTS_A_CLIENT, heard, **options), server, redis)

        sides = {
            "sockets, on Redis": (server, ours(duels.socket_fighter, latencies)),
            "boardgame.io in memory": (in_memory, lambda: peer_rate(in_memory)),
            "kept sockets, on Redis": (server, ours(duels.socket_fighter, [], keeps_sockets=True)),
            "the last release, sockets": (released, ours(duels.socket_fighter, [], released)),
            "HTTP and streams, on Redis": (server, ours(duels.stream_fighter, [])),
            "boardgame.io on files": (on_files, lambda: peer_rate(on_files)),
        }
        for process, measure in sides.values():
            while measure() and cpu_seconds(process) < WARM_UP_CPU_SECONDS:
                pass
        latencies.clear()
        turns = [{name: measure() for name, (_, measure) in sides.items()} for _ in range(TURNS)]
        redis_share = cpu_seconds(redis) / cpu_seconds(server, released, redis)
    for name in sides:
        rates = [turn[name] for turn in turns]
        ratios = [f"{median(turn[name] / turn[other] for turn in turns):.2f} of {other}" for other in YARDSTICKS]
        spread = f"({min(rates):.0f} to {max(rates):.0f})"
        print(f"{name:28}{median(rates):5.0f} fights a CPU second {spread:14} {'; '.join(ratios)}")
    middle, p99 = median(latencies), quantiles(latencies, n=100)[-1]
    print(f"move to both seats: median {middle * 1000:.1f} ms, p99 {p99 * 1000:.1f} ms, {p99 / middle:.1f} times")
    print(f"Redis's share of our CPU: {redis_share:.0%}")


if __name__ == "__main__":
    main()
