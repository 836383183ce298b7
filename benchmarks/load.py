"""A lean HTTP client for load on loopback, and the server CPU that the load costs."""

import asyncio
import json
import os
import tempfile
from collections import deque
from contextlib import contextmanager
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect

from tests.support.processes import ROOT, Process, Redis, Server

CLIENTS = 16


class Connection:
    """One keep-alive connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def to(cls, server: Process) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", server.port, limit=2**22))

    def close(self) -> None:
        self._writer.close()

    async def call(self, path: str, body: dict | None = None, token: str = "", keyed: bool = False) -> dict:
        head = await self.start(path, body, token, keyed)
        return json.loads(await self._reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0])))

    async def start(self, path: str, body: dict | None = None, token: str = "", keyed: bool = False) -> bytes:
        raw = "" if body is None else json.dumps(body)
        lines = [f"{'POST' if raw else 'GET'} {path} HTTP/1.1", "Host: localhost"]
        lines += ["Content-Type: application/json", f"Content-Length: {len(raw)}"] if raw else []
        lines += [f"Authorization: Bearer {token}"] if token else []
        lines += [f"Idempotency-Key: {os.urandom(16).hex()}"] if keyed else []
        self._writer.write("\r\n".join([*lines, "", raw]).encode())
        head = await self._reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 20"), head + await self._reader.read(500)
        return head

    async def event(self) -> dict:
        await self._reader.readuntil(b"data: ")
        return json.loads(await self._reader.readline())


class Socket:
    """A WebSocket. Replies and news are kept apart, in the order that they came."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection, self._sent, self._news = connection, 0, deque()

    @classmethod
    async def to(cls, server: Process) -> "Socket":
        return cls(await connect(f"ws://127.0.0.1:{server.port}/socket", compression=None, proxy=None))

    async def close(self) -> None:
        await self._connection.close()

    async def ask(self, **frame) -> dict:
        self._sent += 1
        await self._connection.send(json.dumps({"id": self._sent} | frame))
        while "status" not in (heard := json.loads(await self._connection.recv())):
            self._news.append(heard)
        assert heard["status"] < 300, heard
        return heard["body"]

    async def call(self, path: str, body: dict, token: str = "", keyed: bool = False) -> dict:
        return await self.ask(post=path, body=body, token=token, **{"key": os.urandom(16).hex()} if keyed else {})

    async def view_at(self, version: int) -> dict:
        while True:
            heard = self._news.popleft() if self._news else json.loads(await self._connection.recv())
            if heard.get("view", {}).get("version") == version:
                return heard["view"]


def repeating(path: str, body: dict | None = None, times: int = 300):
    async def client(connection) -> int:
        for _ in range(times):
            await connection.call(path, body)
        return times

    return client


def cpu_seconds(*servers: Process) -> float:
    return sum(sum(member.cpu_times()[:2]) for server in servers for member in server.family())


def per_cpu_second(client, *servers: Process, clients: int = CLIENTS) -> float:
    """Runs `client(connection)` that many times at once. Each returns how many things it did."""

    async def one() -> int:
        connection = await Connection.to(servers[0])
        done = await client(connection)
        connection.close()
        return done

    async def everyone() -> int:
        return sum(await asyncio.wait_for(asyncio.gather(*(one() for _ in range(clients))), 600))

    before = cpu_seconds(*servers)
    return asyncio.run(everyone()) / (cpu_seconds(*servers) - before)


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def deployed(redis: Redis) -> dict[str, str]:
    # As deployed, but with a limit that is never reached.
    return {"REDIS_URL": redis.url, "DICEREFEREE_RATE_LIMIT": "100000000/minute"}


@contextmanager
def service(**settings: str):
    """One worker with its logs, metrics and rate limit on, and the durable Redis of deploy/."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(Path(folder, "redis"), config=ROOT / "deploy/redis.conf") as redis,
        Server(Path(folder, "server"), deployed(redis) | settings) as server,
    ):
        yield server, redis
