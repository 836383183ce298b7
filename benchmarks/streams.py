"""What 2,000 open streams cost one worker, and what they do to a move."""

import asyncio
import resource
import time
from statistics import median

from benchmarks import duels
from benchmarks.load import Connection, megabytes, service

STREAMS = 2000
MOVES = 600


async def timings(server) -> tuple[float, float]:
    """Medians: a move's round trip with nobody watching it, and a move's time to reach its watcher."""
    connection, round_trips, deliveries = await Connection.to(server), [], []
    for watched, times in ((False, round_trips), (True, deliveries)):
        view, tokens = await duels.create(connection, MOVES // 2)
        watcher = await duels.follow(server, view, tokens["spectator"]) if watched else None
        for _ in range(MOVES):
            started = time.perf_counter()
            view = await duels.move(connection, view, tokens)
            if watcher:
                await watcher.event()
            times.append(time.perf_counter() - started)
            await asyncio.sleep(0.002)
    return median(round_trips), median(deliveries)


async def measure(server) -> None:
    idle, _ = await timings(server)
    before = megabytes(server.workers[0])
    connection, streams = await Connection.to(server), []
    while len(streams) < STREAMS:
        view, tokens = await duels.create(connection)
        streams += [await duels.follow(server, view, tokens[side]) for side in ("first", "second")]
    # Long enough for the heartbeats to have begun.
    await asyncio.sleep(14.5)
    _, crowded = await timings(server)
    held = float(server.api.get("/metrics").content.split(b"\ndicereferee_waiters ")[1].split()[0])
    assert held >= STREAMS
    after = megabytes(server.workers[0])
    print(f"{STREAMS} streams: worker {after:.0f} MB, {(after - before) * 1000 / STREAMS:.0f} kB a stream")
    print(f"idle round trip {idle * 1000:.2f} ms; move to watcher {crowded * 1000:.2f} ms, {crowded / idle:.1f} times")


def main() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * STREAMS), hard))
    with service() as (server, _):
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
