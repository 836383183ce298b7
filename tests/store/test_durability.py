"""By default, no store is used in a way that can lose a game."""

import fcntl
import secrets
import shutil
import sqlite3
from contextlib import closing

import pytest

from dicereferee.app import create_app
from dicereferee.settings import BadSetting, Settings
from tests.support.duel import Duel, new_melee
from tests.support.processes import Redis, Server, eventually, refusal_to_start
from tests.support.topologies import Sentinel

OPT_OUT = "DICEREFEREE_REDIS_MAY_LOSE_GAMES"
NO_CONFIG = ("--rename-command", "CONFIG", "")


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        (("--appendonly", "no"), "appendonly to yes"),
        (("--appendfsync", "everysec"), "appendfsync to always"),
        (("--no-appendfsync-on-rewrite", "yes"), "no-appendfsync-on-rewrite to no"),
        (("--maxmemory-policy", "volatile-lru", *NO_CONFIG), "maxmemory-policy to noeviction"),
        (("--appendonly", "no", *NO_CONFIG), "appendonly to yes"),
    ],
)
def test_a_redis_that_can_lose_games_is_refused(tmp_path, options, cure):
    with Redis(tmp_path, *options) as redis:
        line = refusal_to_start(REDIS_URL=redis.url)
    assert line == f"dicereferee: Redis can lose games: set {cure}. To start anyway, set {OPT_OUT}=yes."


def test_with_the_opt_out_it_starts_and_says_what_it_found_and_what_it_could_not_check(tmp_path):
    with (
        Redis(tmp_path / "redis", "--appendonly", "no", *NO_CONFIG) as redis,
        Server(tmp_path, {"REDIS_URL": redis.url, OPT_OUT: "yes"}) as server,
    ):
        assert Duel(server.api).declare("first").ok
        assert "Redis can lose games: set appendonly to yes." in server.log
        assert "check these yourself: appendfsync always, no-appendfsync-on-rewrite no." in server.log


def test_under_another_wsgi_server_it_is_refused_too(own_redis, monkeypatch):
    monkeypatch.setenv("REDIS_URL", own_redis.url)
    create_app().extensions["dicereferee"].close()
    own_redis.client.config_set("maxmemory-policy", "allkeys-lru")
    with pytest.raises(BadSetting, match=OPT_OUT):
        create_app()


def test_so_is_such_a_replica(tmp_path):
    with Sentinel(tmp_path) as redis:
        master, replica = redis.nodes
        replica.client.config_set("appendfsync", "everysec")
        alone = {"REDIS_URL": redis.environment["REDIS_URL"].replace(str(redis.sentinels[0].port), str(master.port))}
        for environment in (redis.environment, alone):
            assert f"replica at 127.0.0.1:{replica.port} can lose games" in refusal_to_start(**environment)


def test_two_databases_do_not_hear_each_others_news(own_redis, make_api):
    original = Duel(make_api(REDIS_URL=own_redis.url))
    key, copy = f"dr:{{{original.id}}}", make_api(REDIS_URL=own_redis.url.removesuffix("0") + "1")
    own_redis.client.copy(key, key, destination_db=1)
    headers = {"Authorization": f"Bearer {original.tokens['gm']}"}
    with copy.app.test_client().get(f"{original.path}/events", headers=headers) as stream:
        events = (event for event in stream.iter_encoded() if b"data:" in event)
        next(events)
        eventually(own_redis.client.pubsub_channels)
        assert original.declare("first").ok
        assert copy.post("/melee/concede", {"melee_id": original.id}, token=original.tokens["first"]).ok
        assert b'"phase":"finished"' in next(events)


def test_sqlite_has_one_writer_at_a_time_even_through_a_checkpoint(make_api, tmp_path):
    duel = Duel(make_api(DICEREFEREE_DATA_DIR=str(tmp_path)))
    with (tmp_path / "games.sqlite3.lock").open() as another_process:
        fcntl.flock(another_process, fcntl.LOCK_EX)
        assert (duel.get("first").status, duel.declare("first").status) == (200, 503)
    assert duel.declare("first").ok


def test_a_backup_of_a_running_server_and_a_copy_of_a_stopped_ones_file_are_whole(tmp_path):
    games, backup, copy = tmp_path / "data/games.sqlite3", tmp_path / "backup", tmp_path / "copy"
    with Server(tmp_path, workers=2) as server:
        for _ in range(20):
            Duel(server.api)
        with closing(sqlite3.connect(games)) as live, closing(sqlite3.connect(backup)) as kept:
            live.backup(kept)
    shutil.copy(games, copy)
    for path in (backup, copy):
        with closing(sqlite3.connect(path)) as database:
            assert database.execute("SELECT count(*) FROM games").fetchone() == (20,)


def test_a_full_sqlite_can_be_emptied(make_api):
    api, made = make_api(DICEREFEREE_SQLITE_MAX_MB="1"), []
    for _ in range(120):
        api.post("/melee", new_melee(metadata={str(number): secrets.token_urlsafe(375) for number in range(15)}))
    for _ in range(10):
        # Each refusal may leave room for a little more.
        while (reply := api.post("/melee", new_melee())).status == 201:
            made.append(reply.json)
    deleted = [api.delete(f"/melee/{one['melee']['melee_id']}", token=one["tokens"]["gm"]).status for one in made]
    assert (set(deleted), api.post("/melee", new_melee()).status) == ({204}, 201)


def test_an_idle_connection_can_be_kept_for_longer_than_any_cloud_balancer_keeps_one():
    assert Settings.from_environment({"DICEREFEREE_REQUEST_SECONDS": "620"}).request_seconds == 620
