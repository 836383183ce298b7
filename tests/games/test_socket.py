"""What only the socket has. The games' own tests run over it too: see conftest.py."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.band import Band
from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.nginx import Nginx
from tests.support.notation import claim
from tests.support.processes import Server, eventually
from tests.support.sample_games import largest_encounter
from tests.support.sockets import Socket, bare_socket
from tests.support.tracker import Tracker, in_order


@pytest.fixture
def socket(server):
    with Socket(server.url) as opened:
        yield opened


def problem(answer):
    return answer["status"], answer["body"]["code"]


def declaring(duel):
    return {
        "post": "/melee/declare",
        "body": {"melee_id": duel.id, "claim": claim("2x6")},
        "token": duel.tokens["first"],
    }


def places(server):
    lines = server.api.get("/metrics").content.decode().splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("dicereferee_waiters "))


def test_one_socket_follows_games_of_every_kind_and_each_seat_sees_its_own(server, socket):
    duel, band, fight = Duel(server.api), Band(server.api), Tracker(server.api, in_order("ab"))
    seats = [(duel, "first"), (duel, "second"), (band, "spectator"), (fight, "gm")]
    follows = [socket.follow(game, seat) for game, seat in seats]
    duel.declare("first"), band.move("pass"), fight.declare()
    assert [socket.hear(follow)["view"] for follow in follows] == [game.view(seat) for game, seat in seats]


def test_a_movers_own_view_comes_once_and_the_last_view_comes_before_the_end(server, socket):
    duel = Duel(server.api, max_rounds=1)
    mine, theirs = socket.follow(duel, "first"), socket.follow(duel, "second")
    assert socket.ask(**declaring(duel))["body"]["version"] == socket.hear(theirs)["view"]["version"] == 2
    duel.respond("second")
    assert socket.hear(mine)["view"]["version"] == 3
    assert socket.hear(mine) == {"id": mine, "ended": "finished"}
    late = socket.follow(duel, "gm")
    assert socket.hear(late) == {"id": late, "ended": "finished"}


def test_a_follow_says_why_it_ended(server, socket):
    duel = Duel(server.api, max_rounds=9)
    duel.play_round()
    revoked, dropped, deleted = (socket.follow(duel, seat) for seat in ("first", "second", "gm"))
    assert problem(socket.ask(id=dropped, follow=duel.id, token=duel.tokens["gm"])) == (409, "id_in_use")
    assert socket.ask(unfollow=dropped)["status"] == 204
    assert server.api.post(f"{duel.path}/invites", {"seat": "first"}, token=duel.tokens["gm"]).ok
    assert (socket.hear(revoked)["ended"], socket.hear(dropped)["ended"]) == ("revoked", "unfollowed")
    assert socket.hear(deleted)["view"]["version"] == 4
    server.api.delete(duel.path, token=duel.tokens["gm"])
    assert socket.hear(deleted)["ended"] == "gone"
    assert socket.unread() == []


def test_a_deadline_passes_with_nobody_asking(server, socket):
    duel = Duel(server.api, turn_seconds=1)
    assert socket.hear(socket.follow(duel, "second"))["view"]["missed_moves"] == ["declare"]


def test_a_retry_may_change_transport(server, socket):
    duel, key, creation = Duel(server.api), new_key(), new_key()
    first = socket.ask(**declaring(duel), key=key)["body"]
    duel.respond("second")
    assert duel.declare("first", key=key).ok == first
    created = server.api.post("/melee", new_melee(), key=creation).ok
    assert socket.ask(post="/melee", body=new_melee(), key=creation)["body"] == created


NOWHERE = "m_" + "0" * 32
BAD_FRAMES = [
    ("{", None, 400, "invalid_json"),
    (b"\xff\xfe", None, 400, "invalid_json"),
    ('{"id": 1, "id": 2}', None, 400, "invalid_json"),
    ("[" * 50_000, None, 400, "invalid_json"),
    ([], None, 422, "invalid_request"),
    ({"id": 7}, 7, 422, "invalid_request"),
    ({"id": "7", "unfollow": 1}, None, 422, "invalid_request"),
    ({"id": 2**60, "unfollow": 1}, None, 422, "invalid_request"),
    ({"id": 7, "follow": NOWHERE, "unfollow": 1}, 7, 422, "invalid_request"),
    ({"id": 7, "post": "/melee"}, 7, 422, "invalid_request"),
    ({"id": 7, "post": "/melee", "body": None}, 7, 422, "invalid_request"),
    ({"id": 7, "post": "//melee", "body": {}}, 7, 422, "invalid_request"),
    ({"id": 7, "post": "/melee", "body": new_melee(), "key": "short"}, 7, 422, "invalid_request"),
    ({"id": 7, "post": "/melee", "body": {"seed": "x" * 300_000}}, 7, 413, "body_too_large"),
    ({"id": 7, "post": "/nowhere", "body": {}}, 7, 404, "not_found"),
    ({"id": 7, "post": "/health", "body": {}}, 7, 405, "method_not_allowed"),
    ({"id": 7, "post": "/socket", "body": {}}, 7, 405, "method_not_allowed"),
    ({"id": 7, "post": "/melee/declare", "body": {}}, 7, 401, "missing_token"),
    ({"id": 7, "follow": NOWHERE}, 7, 401, "missing_token"),
    ({"id": 7, "follow": NOWHERE, "token": "gm.0"}, 7, 404, "melee_not_found"),
    ({"id": 7, "follow": "x}", "token": "gm.0"}, 7, 404, "not_found"),
    ({"id": 7, "follow": NOWHERE, "token": "\ud800"}, 7, 422, "invalid_request"),
    ({"id": 7, "unfollow": 3}, 7, 404, "follow_not_found"),
]


def test_a_bad_frame_gets_a_problem_and_leaves_the_socket_open(plain_server):
    with Socket(plain_server.url) as socket:
        for frame, frame_id, status, code in BAD_FRAMES:
            socket.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))
            assert problem(socket.hear(frame_id)) == (status, code), frame
        socket.connection.send(iter(json.dumps({"id": 9, "post": "/melee", "body": new_melee()})))
        assert socket.hear(9)["status"] == 201
        socket.connection.send("x" * (2**20 + 1))
        with pytest.raises(ConnectionClosed) as closed:
            socket.hear()
        assert closed.value.rcvd.code == 1009
    assert plain_server.api.get("/socket").problem == (426, "upgrade_required")


def test_origins_keys_limits_logs_and_metrics_are_those_of_http(tmp_path):
    settings = {"CORS_ORIGINS": "https://vtt.example", "API_KEYS": "one,two", "RATE_LIMIT": "5/hour"}
    with Server(tmp_path, {f"DICEREFEREE_{name}": value for name, value in settings.items()}) as server:
        with pytest.raises(InvalidStatus, match="403"):
            Socket(server.url, origin="https://vtt.example.org")
        with Socket(server.url, origin=server.url), Socket(server.url, origin="https://vtt.example") as socket:
            assert problem(socket.ask(post="/melee", body=new_melee())) == (401, "invalid_api_key")
            assert [server.api.get("/tables", headers={"X-API-Key": "one"}).status for _ in range(3)] == [200] * 3
            answers = [socket.ask(post="/melee", body=new_melee(), api_key="one") for _ in range(3)]
        assert [answer["status"] for answer in answers] == [201, 201, 429]
        assert 3000 < answers[2]["retry_after"] <= 3600
        counted = server.api.get("/metrics", headers={"X-API-Key": "two"}).content.decode()
        assert 'dicereferee_requests_total{method="POST",route="/melee",status="201"} 2.0' in counted
        (line,) = (json.loads(line) for line in server.log.splitlines() if answers[2]["body"]["request_id"] in line)
        assert (line["transport"], line["route"], line["problem"]) == ("socket", "/melee", "rate_limited")
        assert answers[0]["body"]["tokens"]["gm"] not in server.log


def test_a_socket_follows_a_thousand_games_and_frees_every_place(tmp_path):
    with Server(tmp_path) as server:
        with Socket(server.url) as socket:
            duels = [Duel(server.api) for _ in range(10)]
            follows = [socket.follow(duel, "gm") for duel in duels for _ in range(100)]
            assert problem(socket.ask(follow=duels[0].id, token=duels[0].tokens["gm"])) == (429, "too_many_waiters")
            duels[-1].declare("first")
            assert socket.hear(follows[-1])["view"]["version"] == 2
            assert places(server) == 1001
        eventually(lambda: places(server) == 0)


def test_a_client_that_stops_answering_or_reading_is_dropped_and_a_quiet_one_is_not(tmp_path):
    with Server(tmp_path, {"DICEREFEREE_HEARTBEAT_SECONDS": "0.2", "DICEREFEREE_REQUEST_SECONDS": "1"}) as server:
        fight = largest_encounter(server.api)
        with Socket(server.url) as quiet, bare_socket(server) as mute, bare_socket(server) as stalled:
            assert mute.recv(2) == b"\x89\x00"
            for number in range(30):
                frame = json.dumps({"id": number, "follow": fight.id, "token": fight.tokens["gm"]}).encode()
                stalled.sendall(bytes([0x81, 0x80 | len(frame), 0, 0, 0, 0]) + frame)
            eventually(lambda: places(server) > 3)
            eventually(lambda: places(server) == 1)
            assert quiet.ask(follow=fight.id, token=fight.tokens["gm"])["status"] == 200


def test_behind_nginx_a_stopping_server_says_goodbye_and_follows_outlast_the_store(tmp_path, own_redis):
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path / "server", {"REDIS_URL": own_redis.url}))
        nginx = stack.enter_context(Nginx(tmp_path / "nginx", server, server))
        duel, socket = Duel(nginx.api), stack.enter_context(Socket(nginx.url, origin=nginx.url))
        follow = socket.follow(duel, "second")
        own_redis.kill()
        refused = socket.ask(**declaring(duel))
        assert (*problem(refused), refused["retry_after"]) == (503, "store_unavailable", 1)
        own_redis.start()
        eventually(lambda: duel.declare("first").ok)
        assert socket.hear(follow)["view"]["version"] == 2
        server.process.terminate()
        with pytest.raises(ConnectionClosed) as closed:
            socket.hear()
        assert closed.value.rcvd.code == 1001
        assert server.process.wait(4) == 0
        assert '"level":"error"' not in server.log
