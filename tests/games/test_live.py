"""Waiting, deadlines and invitations, through gunicorn with several workers on both stores."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime

import pytest

from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.events import Events
from tests.support.processes import Server, eventually
from tests.support.together import at_once


def follow(server, duel, seat, **headers):
    return Events(f"{server.url}{duel.path}/events", duel.tokens[seat], **headers)


def join(duel, invite, **options):
    return duel.api.post("/melee/join", {"melee_id": duel.id, "invite": invite}, **options)


def reissue(duel, seat, by="gm", **options):
    return duel.api.post(f"{duel.path}/invites", {"seat": seat}, token=duel.tokens[by], **options)


def test_a_move_wakes_the_long_polls_on_every_worker(server):
    duel = Duel(server.api)
    with ThreadPoolExecutor(6) as pool:
        polls = [pool.submit(duel.get, "second", "?after=1&wait=30") for _ in range(6)]
        time.sleep(0.3)
        assert not any(poll.done() for poll in polls)
        duel.declare("first")
        assert [poll.result(10).ok for poll in polls] == [duel.view("second")] * 6


def test_a_long_poll_that_times_out_or_is_behind_gets_the_view(server):
    duel = Duel(server.api)
    for query in ("?after=1&wait=1", "?after=0&wait=30", "?after=7&wait=30", "?wait=30", "?after=1"):
        assert duel.get("gm", query).ok["version"] == 1
    assert duel.get("gm", "?after=1&wait=31").status == 422


def test_a_stream_opens_with_the_view_follows_the_moves_and_ends_with_the_melee(server):
    duel = Duel(server.api)
    with follow(server, duel, "first") as attacker, follow(server, duel, "second") as defender:
        assert attacker.response.headers["X-Accel-Buffering"] == "no"
        assert (next(attacker), next(defender)) == (duel.view("first"), duel.view("second"))
        duel.declare("first")
        assert (next(attacker), next(defender)) == (duel.view("first"), duel.view("second"))
        last = duel.respond("second").ok
        assert (list(defender), defender.last_id) == ([last], 3)


def test_a_stream_resumes_from_its_last_event(server):
    duel = Duel(server.api)
    duel.declare("first")
    with (
        follow(server, duel, "gm", Last_Event_ID="1") as behind,
        follow(server, duel, "gm", Last_Event_ID="2") as level,
    ):
        assert next(behind)["version"] == 2
        duel.respond("second")
        assert [view["version"] for view in level] == [3]
    assert follow(server, duel, "gm", Last_Event_ID="3").status == 204


def test_only_the_spectators_token_works_in_the_query(server):
    duel = Duel(server.api)
    for seat, token in duel.tokens.items():
        with Events(f"{server.url}{duel.path}/events?token={token}") as events:
            assert events.status == (200 if seat == "spectator" else 401)
    assert server.api.get(f"{duel.path}?token={duel.tokens['spectator']}").status == 401


def test_deleting_a_melee_ends_its_streams(server):
    duel = Duel(server.api)
    with follow(server, duel, "first") as events:
        next(events)
        server.api.delete(duel.path, token=duel.tokens["gm"])
        assert (list(events), events.heartbeats) == ([], 0)


def test_a_missed_move_is_made_once_and_a_deserted_melee_stands_still(server):
    duel = Duel(server.api, max_rounds=9, turn_seconds=2)
    time.sleep(4.2)
    views = [reply.ok for reply in at_once(lambda _: duel.get("spectator"))]
    assert [(view["version"], view["missed_moves"]) for view in views] == [(2, ["declare"])] * 8
    first_deadline, next_deadline = (datetime.fromisoformat(v["deadline"]) for v in (duel.created["melee"], views[0]))
    assert (next_deadline - first_deadline).total_seconds() > 4
    assert duel.declare("first", version=1).problem == (409, "stale_version")


def test_a_deadline_wakes_those_who_wait(server):
    duel = Duel(server.api, turn_seconds=1)
    with follow(server, duel, "spectator") as events:
        *_, last = events
    assert last["text"].startswith("Sigrun's time ran out, so the shrewd bot claimed for them. Bandit's time ran out")
    assert (last["last_round"]["missed_moves"], "deadline" in last, events.heartbeats) == (
        ["declare", "respond"],
        False,
        0,
    )


def test_an_invitation_works_once_and_starts_the_clock(server):
    duel, key = Duel(server.api, second={"invite": True}, turn_seconds=600), new_key()
    invite = duel.created["invites"]["second"]
    assert ("second" in duel.tokens, "deadline" in duel.view(), duel.view()["second"]["invited"]) == (
        False,
        False,
        True,
    )
    assert server.api.get(duel.path, token=invite).status == join(duel, duel.tokens["first"]).status == 401

    joined = join(duel, invite, key=key).ok
    assert (joined["melee"]["you"], "deadline" in joined["melee"]) == ("second", True)
    assert server.api.get(duel.path, token=joined["token"]).ok == joined["melee"]
    assert join(duel, invite, key=key).ok == joined
    assert join(duel, invite).problem == join(duel, invite, key=new_key()).problem == (409, "invite_used")


def test_an_invitation_that_peeks_can_wait_until_it_is_used(server):
    duel = Duel(server.api, second={"invite": True})
    invite = duel.created["invites"]["second"]
    assert server.api.get(f"{duel.path}?peek=true&after=1&wait=1", token=invite).ok["you"] == "spectator"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.api.get, f"{duel.path}?peek=true&after=1&wait=30", token=invite)
        time.sleep(0.3)
        join(duel, invite)
        assert waiting.result(10).problem == (401, "invite_used")


def test_of_simultaneous_joins_one_gets_the_seat(server):
    duel = Duel(server.api, second={"invite": True})
    replies = at_once(lambda _: join(duel, duel.created["invites"]["second"]))
    assert sorted(reply.status for reply in replies) == [200] + [409] * 7


def test_a_reissue_revokes_the_token_and_its_streams_for_all_to_see(server):
    duel, key = Duel(server.api, max_rounds=9), new_key()
    duel.play_round()
    assert reissue(duel, "first", by="second").problem == (403, "gm_only")
    with follow(server, duel, "first") as events:
        next(events)
        replaced = reissue(duel, "first", key=key).ok
        assert (list(events), events.heartbeats) == ([], 0)
    assert reissue(duel, "first", key=key).ok == replaced
    assert duel.get("first").problem == (401, "invalid_token")

    newest = reissue(duel, "first").ok["invite"]
    assert join(duel, replaced["invite"]).problem == (401, "invalid_invite")
    assert join(duel, newest).ok["melee"]["you"] == "first"
    assert duel.view("second")["first"]["reissues"] == 1


def test_seeded_games_and_bots_have_no_invitations(api):
    assert api.post("/melee", new_melee({"invite": True}, seed="a")).problem == (409, "seeded_game")
    assert reissue(Duel(api, seed="a"), "first").problem == (409, "seeded_game")
    assert api.post("/melee", new_melee({"invite": True, "bot": "honest"})).status == 422
    assert reissue(Duel(api, {"bot": "honest", "invite": False}), "first").problem == (409, "seat_is_a_bot")


def test_waiters_are_capped_and_never_starve_a_move(store_environment, tmp_path):
    caps = {"DICEREFEREE_WAITERS_PER_GAME": "4", "DICEREFEREE_WAITERS_PER_WORKER": "7"}
    with Server(tmp_path, store_environment | caps | {"DICEREFEREE_HEARTBEAT_SECONDS": "300"}) as server:
        crowded, other = Duel(server.api), Duel(server.api)
        with ExitStack() as streams:

            def statuses(duel, *seats):
                return [streams.enter_context(follow(server, duel, seat)).status for seat in seats]

            assert statuses(crowded, *["spectator"] * 4) == [200, 200, 200, 429]
            assert statuses(crowded, "first", "first", "first", "second") == [200, 200, 429, 200]
            assert statuses(other, "first", "second") == [200, 429]
            refused = other.get("gm", "?after=1&wait=5")
            assert (refused.problem, refused.headers["Retry-After"]) == ((429, "too_many_waiters"), "1")
            assert crowded.declare("first").status == server.api.get("/health").status == 200
        eventually(lambda: crowded.get("spectator", "?after=2&wait=1").status == 200)


def test_a_quiet_stream_sends_heartbeats_and_ends_in_time(tmp_path):
    with Server(tmp_path, {"DICEREFEREE_HEARTBEAT_SECONDS": "0.2", "DICEREFEREE_STREAM_SECONDS": "1.5"}) as server:
        with follow(server, Duel(server.api), "gm") as events:
            assert len(list(events)) == 1
        assert events.heartbeats >= 2


def test_sigterm_ends_open_streams_and_polls_cleanly(store_environment, tmp_path):
    with Server(tmp_path, store_environment, workers=2) as server, ExitStack() as stack, ThreadPoolExecutor() as pool:
        duel = Duel(server.api)
        poll = pool.submit(duel.get, "gm", "?after=1&wait=30")
        streams = [stack.enter_context(follow(server, duel, "gm")) for _ in range(20)]
        time.sleep(0.5)
        server.process.terminate()
        # Gunicorn kills what is left after five seconds, which would cut these off with an error.
        assert [len(list(events)) for events in streams] == [1] * 20
        assert poll.result().status == 200
        assert server.process.wait(10) == 0
    assert "timeout" not in server.log


def test_two_instances_wake_each_other_also_after_redis_restarts(own_redis, tmp_path):
    shared = {"REDIS_URL": own_redis.url, "DICEREFEREE_HEARTBEAT_SECONDS": "300"}
    with Server(tmp_path / "a", shared) as one, Server(tmp_path / "b", shared) as other:
        duel = Duel(one.api, max_rounds=9)
        with follow(one, duel, "first") as here, follow(other, duel, "second") as there:
            next(here), next(there)
            duel.declare("first")
            assert next(here)["version"] == next(there)["version"] == 2
            own_redis.kill()
            own_redis.start()
            duel.api = other.api
            duel.respond("second")
            assert next(here)["version"] == next(there)["version"] == 3
            duel.declare("second")
            assert next(here)["version"] == next(there)["version"] == 4


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_stream_that_is_never_read_gives_up_its_place(make_api, method):
    api = make_api()
    duel = Duel(api)
    headers = {"Authorization": f"Bearer {duel.tokens['gm']}"}
    with api.app.test_client().open(f"{duel.path}/events", method=method, headers=headers):
        assert api.engine.waiters.count == 1
    assert api.engine.waiters.count == 0


def test_one_client_cannot_take_the_places_that_strangers_need(tmp_path):
    settings = {"DICEREFEREE_WAITERS_PER_WORKER": "40", "DICEREFEREE_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path, settings) as server, ExitStack() as streams:
        duel = Duel(server.api)

        def places(client, wanted):
            opened = [streams.enter_context(follow(server, duel, "gm", X_Forwarded_For=client)) for _ in range(wanted)]
            return sum(events.status == 200 for events in opened)

        assert (places("192.0.2.1", 40), places("192.0.2.2", 6), places("192.0.2.3", 6)) == (30, 6, 4)


@pytest.mark.parametrize("waiting", ["/events", "?after=1&wait=30"])
def test_a_place_is_freed_when_its_client_hangs_up(tmp_path, waiting):
    def held():
        return float(server.api.get("/metrics").content.split(b"\ndicereferee_waiters ")[1].split()[0])

    with Server(tmp_path, {"DICEREFEREE_HEARTBEAT_SECONDS": "300"}) as server:
        duel = Duel(server.api)
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            head = f"GET {duel.path}{waiting} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {duel.tokens['gm']}\r\n\r\n"
            client.sendall(head.encode())
            eventually(lambda: held() == 1)
        eventually(lambda: held() == 0, 10)


def test_a_stream_outlasts_its_time_while_the_store_is_down_and_a_reconnection_is_not_ended(own_redis, tmp_path):
    with Server(tmp_path, {"REDIS_URL": own_redis.url, "DICEREFEREE_STREAM_SECONDS": "1"}) as server:
        duel = Duel(server.api)
        with follow(server, duel, "gm") as events:
            next(events)
            own_redis.kill()
            assert [next(line for line in events.lines if line) for _ in range(3)] == [b": heartbeat"] * 3
            with follow(server, duel, "gm", Last_Event_ID="1") as again, follow(server, duel, "gm") as fresh:
                assert (again.status, again.response.content, fresh.status) == (200, b"retry: 1000\n\n", 503)
            own_redis.start()
            assert list(events) == []
