"""A master is replaced while games are played. Leaving a `Crowd` checks that every acknowledged move is there."""

import time
from contextlib import ExitStack
from itertools import islice

import pytest

from tests.faults.crowd import REPEATS, Crowd
from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.events import Events
from tests.support.processes import Server, eventually
from tests.support.together import at_once
from tests.support.topologies import Cluster, Sentinel

pytestmark = pytest.mark.ci

# With no heartbeat to fall back on, a stream hears only what is published.
QUIET = {"DICEREFEREE_HEARTBEAT_SECONDS": "300"}


@pytest.mark.parametrize("replicas", [1, 2])
@pytest.mark.parametrize("topology", [Sentinel, Cluster])
def test_neither_a_planned_failover_nor_a_killed_master_loses_a_move(tmp_path, topology, replicas):
    with topology(tmp_path, replicas) as redis, Server(tmp_path / "server", redis.environment | QUIET) as server:
        duel = Duel(server.api)
        with Events(f"{server.url}{duel.path}/events", duel.tokens["second"]) as events, Crowd(server.api) as crowd:
            assert next(events)["version"] == 1
            for repeat in range(REPEATS):
                old, crowd.longest_stop = redis.master(), 0
                redis.fail_over()
                eventually(lambda old=old: has_replaced(redis, old), 60)
                crowd.play_on()
                redis.settle()
                planned, old, crowd.longest_stop = crowd.longest_stop, redis.master(), 0
                old.kill()
                eventually(lambda old=old: has_replaced(redis, old), 60)
                crowd.play_on()
                print(f"\nPlay stopped for {planned:.1f} s when planned, and {crowd.longest_stop:.1f} s when killed.")
                if repeat + 1 < REPEATS:
                    old.start()
                    redis.settle()
            eventually(lambda: duel.declare("first", key="a-key-for-this-one-claim").ok)
            assert next(events)["version"] == 2


def has_replaced(redis, old):
    try:
        return redis.master() is not old
    except ValueError:
        return False


def test_a_move_that_a_replica_lacks_is_shown_to_nobody(tmp_path):
    with Sentinel(tmp_path) as redis, Server(tmp_path / "server", redis.environment | QUIET) as server:
        for sentinel in redis.sentinels:
            sentinel.client.execute_command("SENTINEL SET", "dice", "down-after-milliseconds", 60_000)
        duel, key = Duel(server.api), new_key()
        duel.declare("first")
        (replica,) = redis.replicas_of(redis.master())
        with Events(f"{server.url}{duel.path}/events", duel.tokens["gm"]) as events:
            next(events)
            replica.process.suspend()
            try:
                # Sent straight to the master, as by a worker whose replica stopped between its read and its write.
                game = f"dr:{{{duel.id}}}"
                redis.master().client.publish(f"{game}:0", "")
                replies = [duel.respond("second", "challenge", key=key), duel.get("gm"), server.api.get("/ready")]
                assert [reply.status for reply in replies] == [503] * 3
                assert "Only 0 of 1 Redis replicas" in replies[-1].json["detail"]
                # A heartbeat follows each read that fails. There were two notices, so the rest are retries.
                assert list(islice(filter(None, events.lines), 4)) == [b": heartbeat"] * 4
            finally:
                replica.process.resume()
            assert duel.respond("second", "challenge", key=key).ok["version"] == next(events)["version"] == 3


@pytest.mark.parametrize("topology", [Sentinel, Cluster])
def test_with_every_server_frozen_the_timeout_bounds_the_request(tmp_path, make_api, topology):
    with topology(tmp_path, 1) as redis, ExitStack() as thaw:
        warm, cold = (make_api(**redis.environment, DICEREFEREE_REDIS_TIMEOUT="2") for _ in range(2))
        duel = Duel(warm)
        for node in redis.nodes + getattr(redis, "sentinels", []):
            node.process.suspend()
            thaw.callback(node.process.resume)
        began = time.monotonic()
        requests = [lambda: duel.declare("first")] * 6 + [lambda: cold.post("/melee", new_melee(), key=new_key())]
        assert [reply.status for reply in at_once(lambda number: requests[number](), 7)] == [503] * 7
        # Not a measure of speed: a second timeout would take it to 4 s.
        assert time.monotonic() - began < 3.9


def test_on_a_cluster_a_notice_stays_on_its_own_node_and_follows_its_slot(tmp_path):
    with Cluster(tmp_path) as cluster, Server(tmp_path / "server", cluster.environment | QUIET) as server:
        duel = Duel(server.api, max_rounds=2)
        key = f"dr:{{{duel.id}}}"
        (home,) = (node for node in cluster.nodes if node.client.keys(key))
        away = next(node for node in cluster.nodes if node is not home)
        with Events(f"{server.url}{duel.path}/events", duel.tokens["gm"]) as events:
            next(events)
            duel.declare("first")
            assert next(events)["version"] == 2
            assert not any(
                "cluster_stats_messages_publish_sent" in node.client.cluster("INFO") for node in cluster.nodes
            )

            slot, new_id = home.client.cluster("KEYSLOT", key), away.client.execute_command("CLUSTER MYID")
            away.client.execute_command(
                "CLUSTER SETSLOT", slot, "IMPORTING", home.client.execute_command("CLUSTER MYID")
            )
            home.client.execute_command("CLUSTER SETSLOT", slot, "MIGRATING", new_id)
            home.client.migrate(
                "127.0.0.1", away.port, key, 0, 5000, auth=home.client.get_connection_kwargs()["password"]
            )
            # In mid-migration: the game is on the new node, and the slot is still the old one's.
            assert duel.view()["version"] == 2
            assert duel.respond("second", key=new_key()).ok["version"] == 3
            for node in (away, *cluster.nodes):
                node.client.execute_command("CLUSTER SETSLOT", slot, "NODE", new_id)
            assert next(events)["version"] == 3
            assert duel.declare("second").ok["version"] == next(events)["version"] == 4
