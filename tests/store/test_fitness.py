"""A store that answers but cannot take a move is named at start-up and by /ready, with its cure."""

import secrets
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.processes import Redis, free_port, refusal_to_start


def as_a_replica(redis):
    redis.client.replicaof("127.0.0.1", free_port())
    return redis.url


def when_full(redis):
    redis.client.config_set("maxmemory", 1)
    return redis.url


def as_a_user_with(*rules):
    def set_up(redis):
        redis.client.execute_command("ACL SETUSER", "dice", "on", ">secret", *rules)
        return redis.url.replace("//", "//dice:secret@")

    return set_up


@pytest.mark.parametrize(
    ("set_up", "cure"),
    [
        (as_a_replica, "point REDIS_URL at its master"),
        (when_full, "raise its maxmemory"),
        (as_a_user_with("~*", "+@all"), "&dr:*"),
        (as_a_user_with("~*", "&*", "+@all", "-@scripting"), "+@all"),
    ],
    ids=["replica", "full", "no channels", "no scripts"],
)
def test_an_unfit_redis(make_api, own_redis, set_up, cure):
    url = set_up(own_redis)
    assert cure in refusal_to_start(REDIS_URL=url)
    reply = make_api(REDIS_URL=url).get("/ready")
    assert (reply.status, cure in reply.json["detail"]) == (503, True)


def test_the_acl_rules_that_the_cure_gives_are_enough(make_api, own_redis):
    api = make_api(REDIS_URL=as_a_user_with("~dr:*", "&dr:*", "+@all")(own_redis))
    assert api.get("/ready").status == Duel(api).declare("first", key=new_key()).status == 200


def test_a_move_that_is_stored_is_acknowledged_even_if_its_notice_is_refused(make_api, own_redis):
    duel = Duel(make_api(REDIS_URL=as_a_user_with("~*", "+@all")(own_redis)))
    assert duel.declare("first").ok["version"] == 2


def test_a_cluster_node_taken_for_a_single_server(tmp_path):
    with Redis(tmp_path, "--cluster-enabled", "yes") as node:
        assert "set DICEREFEREE_REDIS_MODE to cluster" in refusal_to_start(REDIS_URL=node.url)


def bulky():
    return new_melee(metadata={str(number): secrets.token_urlsafe(375) for number in range(16)})


@pytest.mark.parametrize("first_comes", ["a keyed creation", "a move", "a check"])
def test_a_full_sqlite_says_so_and_empties_as_its_games_expire(make_api, tmp_path, first_comes):
    api = make_api(DICEREFEREE_SQLITE_MAX_MB="1", DICEREFEREE_DATA_DIR=str(tmp_path))
    kept = Duel(api, keep=True, metadata=bulky()["metadata"])
    assert 503 in [api.post("/melee", bulky(), key=new_key()).status for _ in range(150)]
    assert "DICEREFEREE_SQLITE_MAX_MB" in api.get("/ready").json["detail"]
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database, database:
        database.execute("UPDATE games SET expires = ? WHERE id != ?", (time.time(), kept.id))
    requests = {
        "a keyed creation": lambda: api.post("/melee", bulky(), key=new_key()),
        "a move": lambda: kept.declare("first"),
        "a check": lambda: api.get("/ready"),
    }
    assert requests[first_comes]().ok


def test_a_corrupt_counters_file_is_made_again(make_api, tmp_path):
    (tmp_path / "counters.sqlite3").write_bytes(b"not a database" * 999)
    one, other = (make_api(DICEREFEREE_DATA_DIR=str(tmp_path), DICEREFEREE_RATE_LIMIT="2/hour") for _ in range(2))
    assert [api.get("/tables").status for api in (one, other, one)] == [200, 200, 429]
