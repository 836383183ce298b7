"""`dicereferee serve`, as someone at a terminal meets it."""

import json
import os
import pty
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
import requests

from tests.support.duel import Duel
from tests.support.processes import Server, clean_environment, eventually, free_port, refusal_to_start


def test_it_prints_its_address_its_docs_and_its_store(server):
    store = server.api.get("/ready").ok["store"]
    assert server.printed_address == server.url
    assert f"Docs:  {server.url}/docs" in server.log
    assert f"store: {store}" in server.log.lower()


def test_a_taken_port(plain_server):
    assert f"Port {plain_server.port} is taken" in refusal_to_start(plain_server.port)


def test_an_unreachable_redis_is_no_reason_to_use_sqlite(tmp_path):
    port = free_port()
    line = refusal_to_start(REDIS_URL=f"redis://:hunter2@127.0.0.1:{port}", DICEREFEREE_DATA_DIR=str(tmp_path))
    assert f"Cannot use Redis at 127.0.0.1:{port}" in line
    assert "hunter2" not in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("REDIS_URL", "localhost:6379", "REDIS_URL must be"),
        ("REDIS_URL", "redis://127.0.0.1:port", "REDIS_URL must be"),
        ("REDIS_URL", "redis://127.0.0.1:1?colour=red", "REDIS_URL must be"),
        ("DICEREFEREE_DATA_DIR", "/dev/null/games", "check DICEREFEREE_DATA_DIR"),
        ("DICEREFEREE_GAME_SECONDS", "a week", "whole number"),
        ("DICEREFEREE_API_KEYS", ",", "DICEREFEREE_API_KEYS must be"),
        ("DICEREFEREE_API_KEY", "secret", "Did you mean DICEREFEREE_API_KEYS?"),
    ],
)
def test_a_bad_setting(name, value, advice):
    assert advice in refusal_to_start(**{name: value})


def test_games_go_to_the_users_data_folder_and_are_private(tmp_path):
    platform_folder = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    with Server(tmp_path, {"HOME": str(tmp_path / "home"), "XDG_DATA_HOME": "", "DICEREFEREE_DATA_DIR": ""}) as server:
        Duel(server.api)
    assert (tmp_path / "home" / platform_folder / "dicereferee/games.sqlite3").stat().st_mode & 0o077 == 0


def test_a_chunked_body_is_read_whole_or_refused(plain_server):
    def post(padding):
        chunks = iter([b"{", b" " * padding, b"}"])
        headers = {"Content-Type": "application/json"}
        return requests.post(f"{plain_server.url}/spells/failure", chunks, headers=headers, timeout=30).status_code

    assert (post(256 * 1024 - 2), post(256 * 1024 - 1)) == (200, 413)


POST = b"POST /spells/failure HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"GET /health?token=hunter2 NONSENSE\r\n\r\n", 400),
        (b"GET /health HTTP/1.1\r\nHost: x\r\nAuthorization Bearer hunter2\r\n\r\n", 400),
        (b"GET /health?" + b"x" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414),
        (b"GET /health HTTP/1.1\r\nHost: x\r\nX: " + b"x" * 9000 + b"\r\n\r\n", 431),
        (b"GET /tables?\xff=\xfe HTTP/1.1\r\nHost: x\r\n\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nhunter2\r\n{}\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\nhunter2 \r\n\r\n", 400),
        (POST + b"Content-Length: 9\r\n\r\n{}", 400),
    ],
    ids=range(8),
)
def test_broken_http_gets_a_problem_too(plain_server, sent, status):
    with socket.create_connection(("127.0.0.1", plain_server.port), timeout=30) as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert b"application/problem+json" in head
    assert json.JSONDecoder().raw_decode(body.decode())[0]["status"] == status
    assert "hunter2" not in plain_server.log


def test_closing_the_terminal_stops_the_server(tmp_path):
    ours, theirs = pty.openpty()
    server = Server(tmp_path)
    server.process = psutil.Popen(
        server.command, env=clean_environment(**server.environment), stdout=theirs, stderr=theirs
    )
    try:
        eventually(server.is_ready, 60)
        os.close(ours)
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(30) == 0
    finally:
        os.close(theirs)
        server.kill()


@pytest.mark.parametrize("start", [b"GET /health HTTP/1.1\r\nHost: x\r\n", POST])
def test_others_are_served_while_a_body_comes_in_chunks_of_one_byte(tmp_path, start):
    """Counted, and not timed: a worker that was held up would answer the others only afterwards."""
    body = b"1\r\n{\r\n" + b"1\r\n \r\n" * 200_000 + b"1\r\n}\r\n0\r\n\r\n"
    last = b"GET /nowhere HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"

    def send():
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            connection.sendall(start + b"Transfer-Encoding: chunked\r\n\r\n" + body + last)
            return connection.makefile("rb").read()

    with Server(tmp_path, {"DICEREFEREE_REQUEST_SECONDS": "60"}) as server, ThreadPoolExecutor() as pool:
        sent, served = pool.submit(send), 0
        while not sent.done():
            served += server.is_ready()
    assert sent.result().startswith(b"HTTP/1.1 200")
    assert served >= 8


def test_others_are_served_between_requests_that_came_in_one_packet(tmp_path):
    one = b"GET /odds/roll?code=20D&difficulty=%d HTTP/1.1\r\nHost: x\r\n\r\n"
    with Server(tmp_path) as server, ExitStack() as stack:
        greedy, other = (stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in "ab")
        greedy.sendall(b"".join(one % number for number in range(1, 101)))
        assert greedy.recv(12) == b"HTTP/1.1 200"
        other.sendall(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n")
        assert other.recv(12) == b"HTTP/1.1 200"
        eventually(lambda: server.log.count('"route":"/odds/roll"') == 100)
    assert server.log.rindex('"route":"/health"') < server.log.rindex('"route":"/odds/roll"')
