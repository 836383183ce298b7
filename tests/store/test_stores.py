"""The promises of store/interface.py, on every real store."""

import queue
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from dicereferee.settings import Settings
from dicereferee.store import open_store
from dicereferee.store.interface import Commit, StoreDown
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
                environment, _ = stack.enter_context(topologies.cluster(folder))
            case _:
                environment, master, _ = stack.enter_context(topologies.sentinel(folder))
                master.kill()
        settings = Settings.from_environment(environment)
        eventually(lambda: is_up(settings), 60)
        yield settings


def is_up(settings):
    with closing(open_store(settings)) as store, suppress(StoreDown):
        return store.count("up", 1) and store.warnings() == []
    return False


@pytest.fixture
def store(settings):
    with closing(open_store(settings)) as opened:
        yield opened


@pytest.fixture
def game():
    return uuid.uuid4().hex


def commit(game, name, parent="", **fields):
    usual = Commit(name, game, parent, f"[] {name}".encode(), "first", f"receipt {name}".encode(), lifetime=60)
    return usual._replace(**fields)


def test_a_commit_is_read_back_byte_for_byte(store, game):
    assert store.load(game) is None
    assert store.commit(commit(game, "a", document=b"\0\xff[]"))
    assert store.load(game) == ("a", b"\0\xff[]", None)
    assert store.load(game, "a").receipt == b"receipt a"


def test_a_commit_from_the_wrong_parent_writes_nothing(store, game):
    assert not store.commit(commit(game, "orphan", parent="a"))
    store.commit(commit(game, "a"))
    for parent in ("", "z"):
        assert not store.commit(commit(game, "b", parent, history=[b"x"], snapshot=(0, b"x")))
    assert (store.load(game, "b"), store.history(game, 0, 9), store.snapshot(game, 0)) == (
        ("a", b"[] a", None),
        [],
        None,
    )


@pytest.mark.parametrize("receipt", [b"", b"a reply"])
def test_a_commit_recognises_itself_after_others_have_followed(store, game, receipt):
    store.commit(commit(game, "a"))
    move = commit(game, "b", "a", history=[b"once"], receipt=receipt)
    store.commit(move)
    store.commit(commit(game, "c", "b", seat="second"))
    assert store.commit(move)
    assert not store.commit(move._replace(parent="c", receipt=b"another request"))
    assert (store.load(game).head, store.history(game, 0, 9)) == ("c", [b"once"])


def test_each_seat_keeps_its_last_32_receipts(store, game):
    store.commit(commit(game, "0", seat="second"))
    for number in range(1, 71):
        assert store.commit(commit(game, str(number), str(number - 1)))
    assert [number for number in range(71) if store.load(game, str(number)).receipt] == [0, *range(39, 71)]


def test_history_is_appended_and_paged_and_snapshots_are_replaced(store, game):
    store.commit(commit(game, "a", history=[b"0", b"1"], snapshot=(0, b"old")))
    store.commit(commit(game, "b", "a", history=[b"2"], snapshot=(0, b"new")))
    assert (store.history(game, 0, 2), store.history(game, 2, 9), store.history(game, 3, 9)) == (
        [b"0", b"1"],
        [b"2"],
        [],
    )
    assert store.snapshot(game, 0) == b"new"


def test_a_race_has_exactly_one_winner(store, settings, game):
    store.commit(commit(game, "a"))

    def enter(name):
        with closing(open_store(settings)) as own:
            return own.commit(commit(game, name, "a", history=[name.encode()]))

    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(enter, "bcdefghi"))
    assert won.count(True) == 1
    assert store.history(game, 0, 9) == [store.load(game).head.encode()] == ["bcdefghi"[won.index(True)].encode()]


def test_a_deleted_game_is_gone_and_stays_gone(store, game):
    creation = commit(game, "a", history=[b"0"], snapshot=(0, b"old"))
    store.commit(creation)
    store.delete(game)
    assert not store.commit(creation)
    assert not store.commit(commit(game, "b", "a"))
    assert (store.load(game, "a"), store.history(game, 0, 9), store.snapshot(game, 0)) == (None, [], None)


def test_games_claims_and_counters_expire(store, game):
    renewed = f"{game}-renewed"
    store.commit(commit(renewed, "a", history=[b"0"], lifetime=2))
    store.commit(commit(renewed, "b", "a"))
    assert (store.claim(game, b"mine", 2), store.claim(game, b"yours", 2)) == (b"mine", b"mine")
    assert [store.count(game, 2)[0] for _ in range(3)] == [1, 2, 3]
    assert 0 < store.count(game, 2)[1] <= 2
    store.commit(commit(game, "a", history=[b"0"], lifetime=2))

    eventually(lambda: store.load(game) is None)
    assert not store.commit(commit(game, "b", "a"))
    assert store.commit(commit(game, "a"))
    assert (store.history(game, 0, 9), store.history(renewed, 0, 9)) == ([], [b"0"])
    assert (store.claim(game, b"yours", 2), store.count(game, 2)[0]) == (b"yours", 1)


def test_a_listener_hears_of_another_process_changing_the_games_that_it_follows(store, settings, game):
    heard = queue.SimpleQueue()
    with closing(open_store(settings)) as other, closing(other.listen(lambda *news: heard.put(news))) as listener:
        listener.follow(game)
        assert heard.get(timeout=10) == (game, None)
        store.commit(commit(f"{game}-unfollowed", "a"))
        store.commit(commit(game, "a"))
        assert heard.get(timeout=10) in ((game, b"[] a"), (game, None))
        store.delete(game)
        assert heard.get(timeout=10) == (game, None)
