"""Melees as a careful client plays them: every move has its version and an Idempotency-Key."""

import time

from benchmarks.load import Connection, Socket
from tests.support.duel import new_melee


async def create(connection: Connection | Socket, rounds: int = 6) -> tuple[dict, dict]:
    created = await connection.call("/melee", new_melee(max_rounds=rounds), keyed=True)
    return created["melee"], created["tokens"]


async def move(connection: Connection | Socket, view: dict, tokens: dict) -> dict:
    body = {"melee_id": view["melee_id"], "version": view["version"]}
    if view["phase"] == "awaiting_claim":
        path, body["claim"] = "/melee/declare", {"count": 2, "face": 6}
    else:
        path, body["response"] = "/melee/respond", "challenge" if view["round"] % 2 else "accept"
    return await connection.call(path, body, tokens[view["to_move"]], keyed=True)


def mover(rounds: int):
    """A client that plays one long melee, and counts its moves."""

    async def client(connection: Connection) -> int:
        view, tokens = await create(connection, rounds)
        while view["phase"] != "finished":
            view = await move(connection, view, tokens)
        return 2 * rounds

    return client


async def follow(server, view: dict, token: str) -> Connection:
    stream = await Connection.to(server)
    await stream.start(f"/melee/{view['melee_id']}/events", token=token)
    await stream.event()
    return stream


def stream_fighter(server, fights: int, latencies: list[float]):
    """A client that plays six-round fights. Each seat opens a stream, and hears of every move on it."""

    async def client(connection: Connection) -> int:
        for _ in range(fights):
            view, tokens = await create(connection)
            streams = [await follow(server, view, tokens[side]) for side in ("first", "second")]
            while view["phase"] != "finished":
                started = time.perf_counter()
                view = await move(connection, view, tokens)
                assert [(await stream.event())["version"] for stream in streams] == [view["version"]] * 2
                latencies.append(time.perf_counter() - started)
            for stream in streams:
                stream.close()
        return fights

    return client


def socket_fighter(server, fights: int, latencies: list[float], keeps_sockets: bool = False):
    """Each seat has a socket, on which it moves and hears of the other's moves.

    As the peer's client does, it creates each fight over HTTP and opens new sockets for it. With `keeps_sockets`,
    it uses the same two for everything, as a bot or a tabletop would.
    """

    async def sit() -> dict[str, Socket]:
        return {side: await Socket.to(server) for side in ("first", "second")}

    async def leave(seats: dict[str, Socket]) -> None:
        for seat in seats.values():
            await seat.close()

    async def client(connection: Connection) -> int:
        kept = await sit() if keeps_sockets else {}
        for _ in range(fights):
            view, tokens = await create(kept.get("first", connection))
            seats = kept or await sit()
            for side, seat in seats.items():
                await seat.ask(follow=view["melee_id"], token=tokens[side])
            while view["phase"] != "finished":
                started, mover = time.perf_counter(), seats[view["to_move"]]
                view = await move(mover, view, tokens)
                await next(seat for seat in seats.values() if seat is not mover).view_at(view["version"])
                latencies.append(time.perf_counter() - started)
            await leave({} if kept else seats)
        await leave(kept)
        return fights

    return client
