"""The promises of store/interface.py, on every real store."""

import math
import queue
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
from msgspec.structs import replace

from dicereferee.settings import Settings
from dicereferee.store import open_store
from dicereferee.store.interface import NEVER, Audit, Commit, Stored, StoreDown
from tests.support import topologies
from tests.support.processes import eventually


@pytest.fixture(scope="module", params=["sqlite", "redis", "tls", "cluster", "sentinel after a failover"])
def settings(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    with ExitStack() as stack:
        match request.param:
            case "sqlite":
                environment = {"DICEREFEREE_DATA_DIR": str(folder)}
            case "redis":
                environment = {"REDIS_URL": request.getfixturevalue("redis_server").url}
            case "tls":
                environment = stack.enter_context(topologies.tls(folder))
            case "cluster":
                environment = stack.enter_context(topologies.Cluster(folder)).environment
            case _:
                sentinel = stack.enter_context(topologies.Sentinel(folder))
                environment = sentinel.environment
                sentinel.master().kill()
        settings = Settings.from_environment(environment)
        eventually(lambda: is_up(settings), 60)
        yield settings


def is_up(settings):
    with closing(open_store(settings)) as store, suppress(StoreDown):
        store.check()
        return store.audit() == Audit()
    return False


@pytest.fixture
def store(settings):
    with closing(open_store(settings)) as opened:
        yield opened


@pytest.fixture
def game():
    return uuid.uuid4().hex


def commit(game, name, parent="", seconds=60, **parts):
    return Commit(name, game, parent, f"[] {name}".encode(), parts, math.ceil(time.time()) + seconds)


def test_a_commit_is_read_back_byte_for_byte(store, game):
    assert store.load(game) is None
    made = replace(commit(game, "a", log=b"\0\xff"), document=b"\0\xff[]")
    assert store.commit(made)
    assert store.load(game, ["log", "undo"]) == Stored("a", b"\0\xff[]", {"log": b"\0\xff", "undo": b""})


def test_a_game_that_never_expires_is_listed_and_an_emptied_part_is_gone(store, game):
    ids = [f"{game[:8]}_{number}" for number in range(9)]
    for one in ids:
        store.commit(replace(commit(one, "a", goods=b"x", log=b"y"), expires_at=NEVER))
    store.commit(replace(commit(ids[0], "b", "a", goods=b""), expires_at=NEVER))
    assert sorted(store.ids(f"{game[:8]}_")) == ids
    assert store.load(ids[0], ["goods", "log"]).parts == {"goods": b"", "log": b"y"}


def test_a_commit_from_the_wrong_parent_writes_nothing(store, game):
    assert not store.commit(commit(game, "orphan", parent="a"))
    store.commit(commit(game, "a"))
    for parent in ("", "z"):
        assert not store.commit(commit(game, "b", parent, log=b"x"))
    assert store.load(game, ["log"]) == Stored("a", b"[] a", {"log": b""})


def test_a_commit_that_is_sent_again_is_not_made_again(store, game):
    store.commit(commit(game, "a"))
    move = commit(game, "b", "a", log=b"b")
    store.commit(move)
    store.commit(commit(game, "c", "b", log=b"c"))
    assert not store.commit(move)
    assert store.load(game, ["log"]) == Stored("c", b"[] c", {"log": b"c"})


def test_a_commit_leaves_alone_the_parts_that_it_does_not_name(store, game):
    store.commit(commit(game, "a", log=b"old", undo=b"old"))
    store.commit(commit(game, "b", "a", log=b"new"))
    assert store.load(game, ["log", "undo"]).parts == {"log": b"new", "undo": b"old"}


def test_a_race_has_exactly_one_winner(store, settings, game):
    store.commit(commit(game, "a"))

    def enter(name):
        with closing(open_store(settings)) as own:
            return own.commit(commit(game, name, "a", log=name.encode()))

    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(enter, "bcdefghi"))
    assert won.count(True) == 1
    assert store.load(game, ["log"]).parts["log"].decode() == store.load(game).head == "bcdefghi"[won.index(True)]


def test_a_deleted_game_is_gone_and_stays_gone(store, game):
    creation = commit(game, "a", log=b"0")
    store.commit(creation)
    store.delete(game)
    assert not store.commit(creation)
    assert not store.commit(commit(game, "b", "a"))
    assert store.load(game, ["log"]) is None


def test_games_claims_and_counters_expire(store, game):
    renewed = f"{game}-renewed"
    store.commit(commit(renewed, "a", seconds=2, log=b"0"))
    store.commit(commit(renewed, "b", "a"))
    assert (store.claim(game, b"mine", 2), store.claim(game, b"yours", 2)) == (b"mine", b"mine")
    assert [store.count(game, 2)[0] for _ in range(3)] == [1, 2, 3]
    assert 0 < store.count(game, 2)[1] <= 2
    store.commit(commit(game, "a", seconds=2, log=b"0"))

    eventually(lambda: store.load(game) is None)
    assert not store.commit(commit(game, "b", "a"))
    assert store.commit(commit(game, "a"))
    assert [store.load(one, ["log"]).parts["log"] for one in (game, renewed)] == [b"", b"0"]
    assert (store.claim(game, b"yours", 2), store.count(game, 2)[0]) == (b"yours", 1)


def test_a_listener_hears_of_another_process_changing_the_games_that_it_follows(store, settings, game):
    heard = queue.SimpleQueue()
    with closing(open_store(settings)) as other, closing(other.listen(lambda *news: heard.put(news))) as listener:
        listener.follow(game)
        assert heard.get(timeout=10) == (game, None)
        store.commit(commit(f"{game}-unfollowed", "a"))
        store.commit(commit(game, "a"))
        assert heard.get(timeout=10) in ((game, Stored("a", b"[] a", {})), (game, None))
        store.delete(game)
        assert heard.get(timeout=10) == (game, None)
