"""How the cost of a request grows with its size, with the length of a fight, and with the games stored."""

import time
from statistics import median

from benchmarks import duels
from benchmarks.load import CLIENTS, per_cpu_second, repeating, service
from tests.support.band import fighter
from tests.support.tracker import sheet

KNOWN = ["Longswords", "torches", "rope, hemp", "armour oil"]


def milliseconds(client, *servers) -> float:
    return median(1000 / per_cpu_second(client, *servers) for _ in range(3))


def compare(what: str, small: float, large: float, unit: str = "ms") -> None:
    print(f"{what:52}{small:9.2f} and {large:9.2f} {unit:6}{large / small:5.1f} times")


def requests(server) -> None:
    def shopping(lines: int) -> float:
        items = [{"name": f"odd sword {n}" if n % 2 else KNOWN[n % 8 // 2], "price": "2g 3s"} for n in range(lines)]
        body = {"items": items, "trading": {"code": "4D", "observed_by": "GM"}}
        return milliseconds(repeating("/market/bargain", body, 1500 // lines), server)

    def travel(days: int) -> float:
        items = [{"name": "dagger"}, {"name": "rations", "quantity": 5000}]
        body = {"items": items, "events": [{"type": "days", "quantity": days}]}
        return milliseconds(repeating("/equipment/upkeep", body, 150), server)

    compare("list of 50 and of 500 lines, half unknown", shopping(50), shopping(500))
    compare("1 day and 3,650 days", travel(1), travel(3650))


def encounters(server, redis) -> None:
    def measure(people: int, skipped_rounds: int) -> tuple[float, float]:
        """CPU and bytes written for a move, over 60 attacks with the declarations that they need."""
        goblins = sheet("Goblin", 9, count=people, body_points=100_000, spells=[], armor="1D", weapons=[{"id": "mace"}])
        tables = []

        async def move(connection, table, name: str, **body) -> None:
            path = f"/encounters/{table['view']['encounter_id']}/{name}"
            table["view"] = await connection.call(path, body, table["token"], keyed=True)

        async def set_up(connection) -> int:
            created = await connection.call("/encounters", {"combatants": [goblins]})
            table = {"view": created["encounter"], "token": created["tokens"]["gm"]}
            for _ in range(skipped_rounds):
                await move(connection, table, "declare", others={"actions": ["dodge"]})
            tables.append(table)
            return 1

        async def fight(connection) -> int:
            table = tables.pop()
            for _ in range(60):
                if table["view"]["phase"] == "declaring":
                    await move(connection, table, "declare", others={"actions": ["attack"]})
                await move(connection, table, "attack", combatant=table["view"]["turn"], target="goblin_1")
            return moves

        moves, costs = 60 + 60 // people, []
        for _ in range(3):
            per_cpu_second(set_up, server, redis)
            sent = redis.client.info("stats")["total_net_input_bytes"]
            costs.append(1000 / per_cpu_second(fight, server, redis))
            written = (redis.client.info("stats")["total_net_input_bytes"] - sent) / (CLIENTS * moves)
        return median(costs), written

    early, late, crowded = measure(6, 1), measure(6, 199), measure(60, 1)
    compare("encounter move from round 2 and from round 200", early[0], late[0])
    compare("its bytes sent to Redis", early[1], late[1], "bytes")
    compare("encounter move with 6 and with 60 combatants", early[0], crowded[0])


def skirmishes(server, redis) -> None:
    def measure(skipped_turns: int) -> float:
        """CPU for a move among seven fighters, over 40 turns of an attack, a claim and its answer."""
        fighters = [
            fighter("Hero", "Us", count=3, hit_points=1000),
            fighter("Bandit", "Them", count=4, hit_points=1000),
        ]
        tables = []

        async def move(connection, table, name: str, **body) -> None:
            path = f"/skirmishes/{table['view']['skirmish_id']}/{name}"
            table["view"] = await connection.call(
                path, body | {"version": table["view"]["version"]}, table["token"], keyed=True
            )

        async def set_up(connection) -> int:
            created = await connection.call("/skirmishes", {"fighters": fighters})
            table = {"view": created["skirmish"], "token": created["tokens"]["gm"]}
            for _ in range(skipped_turns):
                await move(connection, table, "pass")
            tables.append(table)
            return 1

        async def fight(connection) -> int:
            table = tables.pop()
            for turn in range(40):
                await move(
                    connection, table, "attack", target="bandit_1" if "hero" in table["view"]["turn"] else "hero_1"
                )
                await move(connection, table, "declare", claim={"count": 2, "face": 6})
                await move(connection, table, "respond", response=("accept", "challenge")[turn % 2])
            return 120

        per_cpu_second(set_up, server, redis)
        return 1000 / per_cpu_second(fight, server, redis)

    turns = [(1000 / per_cpu_second(duels.mover(60), server, redis), measure(0), measure(900)) for _ in range(3)]
    melee, early, late = map(median, zip(*turns, strict=True))
    compare("melee move, and skirmish move with 7 fighters", melee, early)
    compare("skirmish move from turn 1 and from turn 900", early, late)


def stored_games(server, redis) -> None:
    def memory() -> int:
        return redis.client.info("memory")["used_memory"]

    def fill(games: int, moves: int) -> float:
        async def client(connection) -> int:
            for _ in range(games // CLIENTS):
                view, tokens = await duels.create(connection, rounds=max(moves // 2, 1))
                for _ in range(moves):
                    view = await duels.move(connection, view, tokens)
            return games // CLIENTS

        # Claims are forgotten after ten minutes, so they are no part of a game's size.
        before = memory()
        per_cpu_second(client, server)
        for claims in iter(lambda: redis.client.keys("dr:claim:*")[:50_000], []):
            redis.client.delete(*claims)
        time.sleep(1)
        return (memory() - before) / games

    redis.client.flushall()
    played, longest = fill(960, moves=12), fill(48, moves=200)
    few = milliseconds(duels.mover(100), server, redis)
    unplayed = fill(99_200, moves=0)
    compare("melee move among 1,000 and 100,000 games", few, milliseconds(duels.mover(100), server, redis))
    print(f"bytes of Redis for a melee: {unplayed:.0f} new, {played:.0f} after 6 rounds, {longest:.0f} after 100")


def main() -> None:
    with service() as (server, redis):
        requests(server)
        encounters(server, redis)
        skirmishes(server, redis)
        stored_games(server, redis)


if __name__ == "__main__":
    main()
