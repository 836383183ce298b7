"""Faults injected while games are played. Leaving a `Crowd` checks recovery, and audits every move."""

import resource
import secrets
from contextlib import ExitStack

import psutil
import pytest

from tests.faults.crowd import REPEATS, Crowd
from tests.support import topologies
from tests.support.duel import Duel, new_melee
from tests.support.lossy_proxy import LossyProxy
from tests.support.nginx import Nginx
from tests.support.processes import ROOT, Redis, Server, eventually, free_port

# A limit that play never reaches, so that the limiter meets every fault too.
GUARDED = {"DICEREFEREE_RATE_LIMIT": "1000000/minute", "DICEREFEREE_REDIS_TIMEOUT": "1"}
limits_files = pytest.mark.skipif(
    not hasattr(psutil.Process, "rlimit"), reason="only Linux can limit another process's files"
)


def check_only_games_are_down(api):
    assert api.post("/melee", new_melee()).problem == (503, "store_unavailable")
    assert api.post("/rolls", {"roll": {"code": "3D"}}).status == api.get("/health").status == 200
    assert api.get("/npcs/retired-warriors").status == 200


@pytest.mark.ci
def test_two_instances_behind_nginx(tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(Redis(tmp_path / "redis", config=ROOT / "deploy/redis.conf"))
        proxy = stack.enter_context(LossyProxy(redis.port))
        settings = GUARDED | {"REDIS_URL": proxy.url}
        one, other = (stack.enter_context(Server(tmp_path / name, settings)) for name in "ab")
        api = stack.enter_context(Nginx(tmp_path / "nginx", one, other)).api
        crowd = stack.enter_context(Crowd(api))

        def kill_a_worker():
            (worker,) = one.workers
            worker.kill()
            eventually(lambda: worker not in one.workers and one.is_ready())

        def kill_an_instance():
            other.kill()
            crowd.play_on()
            other.start()

        def kill_redis():
            redis.kill()
            crowd.meets("store_unavailable")
            check_only_games_are_down(api)
            assert api.get("/ready").status == 503
            redis.start()

        def lose_replies():
            proxy.to_lose = 10
            eventually(lambda: proxy.to_lose <= 0)

        def freeze_redis():
            redis.process.suspend()
            try:
                crowd.meets("store_unavailable")
                check_only_games_are_down(api)
            finally:
                redis.process.resume()

        def fill_redis():
            redis.client.config_set("maxmemory", 1)
            crowd.meets("store_unavailable")
            check_only_games_are_down(api)
            redis.client.config_set("maxmemory", "1gb")

        def restart_in_turn():
            for instance in (one, other):
                instance.stop()
                instance.start()

        faults = [kill_a_worker, kill_an_instance, kill_redis, lose_replies, freeze_redis, fill_redis, restart_in_turn]
        for fault in faults * REPEATS:
            fault()
            crowd.play_on()


def let_files_reach(server, size):
    for worker in server.workers:
        worker.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@limits_files
def test_sqlite_with_a_killed_worker_and_a_full_disk(tmp_path):
    with Server(tmp_path, GUARDED, workers=2) as server, Crowd(server.api) as crowd:
        for _ in range(REPEATS):
            # Every write to a file then fails, the log's too, and this needs no root.
            let_files_reach(server, 1)
            crowd.meets("store_unavailable")
            check_only_games_are_down(server.api)
            let_files_reach(server, resource.RLIM_INFINITY)
            crowd.play_on()
            server.workers[0].kill()
            crowd.play_on()


@limits_files
def test_a_new_worker_that_cannot_write_its_metrics_still_answers(tmp_path):
    with Server(tmp_path) as server:
        (old,) = server.workers
        old.kill()
        # It makes this file as it starts, and the other metrics' files at its first request.
        new = eventually(
            lambda: next((one for one in server.workers if one != old and any(tmp_path.rglob(f"*_{one.pid}.db"))), None)
        )
        eventually(lambda: all(file.stat().st_size for file in tmp_path.rglob(f"*_{new.pid}.db")))
        let_files_reach(server, 1)
        assert server.api.get("/npcs/retired-warriors").status == 200
        let_files_reach(server, resource.RLIM_INFINITY)
        assert server.api.get("/tables").status == 200
        assert b'route="/tables",status="200"} 1.0' in server.api.get("/metrics").content


def test_the_embedded_store_stops_at_its_cap_and_deleting_makes_room(make_api):
    api = make_api(DICEREFEREE_SQLITE_MAX_MB="1")
    bulky = {"metadata": {str(number): secrets.token_urlsafe(375) for number in range(16)}}
    first = [Duel(api, **bulky) for _ in range(5)]
    assert 503 in [api.post("/melee", new_melee(**bulky)).status for _ in range(250)]
    assert first[0].get("gm").status == 200
    assert [api.delete(duel.path, token=duel.tokens["gm"]).status for duel in first] == [204] * 5
    assert api.post("/melee", new_melee(**bulky)).status == 201


def test_a_cluster_spreads_the_games_and_survives_a_nodes_crash(tmp_path):
    with (
        topologies.Cluster(tmp_path) as cluster,
        Server(tmp_path / "server", cluster.environment | GUARDED) as server,
        Crowd(server.api) as crowd,
    ):
        eventually(lambda: all(node.client.keys("dr:{m_*") for node in cluster.nodes))
        for node in cluster.nodes[:1] * REPEATS:
            node.kill()
            crowd.meets("store_unavailable")
            node.start()
            crowd.play_on()


def test_an_overdue_melee_can_be_deleted_from_a_full_redis(make_api, own_redis):
    api = make_api(REDIS_URL=own_redis.url)
    duel = Duel(api, turn_seconds=1, max_rounds=99)
    own_redis.client.config_set("maxmemory", 1)
    eventually(lambda: duel.get("gm").status == 503)
    assert api.delete(duel.path, token=duel.tokens["gm"]).status == 204


def test_when_an_address_moves_to_a_new_master_the_service_follows(make_api, own_redis, redis_server):
    with LossyProxy(own_redis.port) as address:
        api = make_api(REDIS_URL=address.url)
        Duel(api)
        own_redis.client.replicaof("127.0.0.1", free_port())
        address.redis_port = redis_server.port
        assert [api.post("/melee", new_melee()).status for _ in range(2)] == [503, 201]
