"""Which replicas a move waits for, and for how long."""

from contextlib import contextmanager

import pytest

from dicereferee.store.interface import StoreUnfit
from dicereferee.store.redis_checks import check_server
from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.processes import Redis, Server, eventually, refusal_to_start
from tests.support.topologies import GUARDED, PASSWORD, Cluster, Sentinel

QUICK = {"DICEREFEREE_REDIS_TIMEOUT": "1"}


@contextmanager
def cut_off(replica):
    """It answers every PING, and cannot sync."""
    replica.client.config_set("masterauth", "changed")
    replica.client.client_kill_filter(_type="master")
    yield
    replica.client.config_set("masterauth", PASSWORD)


def unjoined(api):
    return Duel(api, {"invite": True})


def on_the_first_master(api, redis):
    return next(duel for duel in iter(lambda: unjoined(api), None) if redis.master().client.keys(f"dr:{{{duel.id}}}"))


def play(duel):
    # With no version and a new key, so that it is legal whatever became of the last.
    return duel.api.post(f"{duel.path}/invites", {"seat": "first"}, token=duel.tokens["gm"], key=new_key())


def test_under_sentinel_no_other_replica_passes_for_one_that_could_be_promoted(tmp_path, make_api):
    with Sentinel(tmp_path, 3) as redis:
        ordinary, backup, unannounced = redis.nodes[1:]
        backup.client.config_set("replica-priority", 0)
        unannounced.client.config_set("replica-announced", "no")
        first = redis.sentinels[0].client
        first.execute_command("SENTINEL DEBUG", "INFO-PERIOD", 100)
        eventually(lambda: sorted(one["slave-priority"] for one in first.sentinel_slaves("dice")) == [0, 100])
        duel = unjoined(make_api(**redis.environment, **QUICK))
        for replica in (ordinary, unannounced):
            with cut_off(replica):
                assert "Only 1 of 2 Redis replicas are in step" in play(duel).json["detail"]
                # A worker that has never seen that replica linked.
                assert make_api(**redis.environment, **QUICK).get("/ready").status == 503
            eventually(lambda: play(duel).ok)
        with cut_off(backup):
            assert play(duel).ok


def test_on_a_cluster_a_backup_does_not_pass_for_a_replica_and_a_migrating_slot_is_read(tmp_path, make_api):
    with Cluster(tmp_path, 1) as cluster:
        master = cluster.master()
        cluster.start("backup", "--replicaof", "127.0.0.1", master.port)
        eventually(lambda: len(master.client.role()[2]) == 2)
        duel = on_the_first_master(make_api(**cluster.environment, **QUICK), cluster)
        with cut_off(cluster.nodes[3]):
            assert play(duel).status == 503
        eventually(lambda: play(duel).ok)

        cluster.nodes[3].client.config_set("cluster-replica-no-failover", "yes")
        eventually(lambda: "nofailover" in str(master.client.cluster("NODES")))
        with cut_off(cluster.nodes[3]):
            eventually(lambda: play(duel).ok, 5)

        slot = master.client.cluster("KEYSLOT", f"dr:{{{duel.id}}}")
        new_id = cluster.nodes[1].client.execute_command("CLUSTER MYID")
        master.client.execute_command("CLUSTER SETSLOT", slot, "MIGRATING", new_id)
        assert play(duel).ok["melee"]["version"] == duel.view()["version"]


@pytest.mark.ci
def test_play_goes_on_without_a_replica_that_cannot_sync_and_waits_for_it_once_it_can(tmp_path, make_api):
    with Cluster(tmp_path, 1) as cluster:
        for node in cluster.nodes:
            node.client.config_set("cluster-node-timeout", 1000)
        duel = on_the_first_master(make_api(**cluster.environment, **QUICK), cluster)
        with cut_off(replica := cluster.nodes[3]):
            detail = play(duel).json["detail"]
            assert "unable to sync" in detail
            assert detail.endswith("or after 20 s.")
            eventually(lambda: play(duel).ok, 30)
            # A server that starts now does not stop play afresh.
            with Server(tmp_path / "later", cluster.environment | QUICK) as later:
                assert later.api.get(duel.path, token=duel.tokens["gm"]).ok
        eventually(lambda: play(duel).ok and replica.client.role()[4] >= cluster.master().client.role()[1])
        # The master hears of that within a second.
        offset = cluster.master().client.role()[1]
        eventually(lambda: int(cluster.master().client.role()[2][0][2]) >= offset and play(duel).ok)
        eventually(lambda: not cluster.master().client.keys("*:behind:*"))
        with cut_off(replica):
            assert play(duel).status == 503


def test_one_server_waits_for_its_replica_and_for_one_that_has_just_been_promoted(tmp_path, make_api):
    with (
        Redis(tmp_path / "master", "--repl-diskless-sync-delay", 0) as master,
        Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", master.port) as replica,
    ):
        eventually(lambda: master.client.role()[2])
        duel = eventually(lambda: unjoined(make_api(REDIS_URL=master.url, **QUICK)))
        replica.process.suspend()
        assert "Only 0 of 1 Redis replicas are in step" in play(duel).json["detail"]
        replica.process.resume()
        acknowledged = eventually(lambda: play(duel).ok)["melee"]
        replica.client.replicaof("NO", "ONE")
        assert play(duel).status == 503
        duel.api = make_api(REDIS_URL=replica.url)
        assert duel.view() == acknowledged


def test_a_redis_with_no_wait_can_be_used_knowingly(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.topologies.GUARDED", (*GUARDED, "--rename-command", "WAIT", ""))
    with Sentinel(tmp_path) as redis:
        assert "set DICEREFEREE_REDIS_WAIT_FOR_REPLICAS to no" in refusal_to_start(**redis.environment)
        with Server(tmp_path / "server", redis.environment | {"DICEREFEREE_REDIS_WAIT_FOR_REPLICAS": "no"}) as server:
            assert server.api.post("/melee", new_melee()).ok
            assert "A failover may lose the last moves" in server.log


@pytest.mark.parametrize("version", ["6.2.14", None])
def test_an_older_redis_is_told_so(tmp_path, version):
    if version:
        with pytest.raises(StoreUnfit, match="needs Redis 7"):
            check_server([b"server", b"redis", b"version", version.encode(), b"mode", b"standalone"], "single")
    else:
        # As before 6.0.
        with Redis(tmp_path, "--rename-command", "HELLO", "") as redis:
            assert "needs Redis 7" in refusal_to_start(REDIS_URL=redis.url)


def test_no_other_error_is_taken_for_an_older_redis():
    line = refusal_to_start(REDIS_URL="unix:///nowhere/hello.sock")
    assert ("hello.sock" in line, "Redis 7" in line) == (True, False)
