"""Through gunicorn with several workers, on both stores."""

import copy

import pytest

from tests.support.client import new_key
from tests.support.duel import Duel, new_melee
from tests.support.lossy_proxy import LossyProxy
from tests.support.processes import Server, eventually
from tests.support.together import at_once


def test_of_simultaneous_answers_exactly_one_counts(server):
    duel = Duel(server.api, max_rounds=99)
    for number in range(1, 9):
        defender = duel.declare(duel.view()["attacker"]).ok["to_move"]
        replies = at_once(lambda n, seat=defender: duel.respond(seat, ("accept", "challenge")[n % 2]))
        assert sorted(reply.status for reply in replies) == [200] + [409] * 7
        winner = next(reply.json for reply in replies if reply.status == 200)
        assert duel.rounds()[number - 1 :] == [winner["last_round"]]


def test_simultaneous_retries_all_get_the_one_reply(server):
    duel, key = Duel(server.api, max_rounds=9), new_key()
    duel.declare("first")
    replies = at_once(lambda _: duel.respond("second", key=key))
    assert {(reply.status, reply.content) for reply in replies} == {(200, replies[0].content)}
    assert duel.view()["version"] == 3

    creations = at_once(lambda _: server.api.post("/melee", new_melee(), key=key))
    assert {(reply.status, reply.content) for reply in creations} == {(201, creations[0].content)}


def test_kill_9_in_mid_bluff_loses_nothing_and_an_expired_melee_is_404(store_environment, tmp_path):
    brief = store_environment | {"DICEREFEREE_UNPLAYED_GAME_SECONDS": "2"}
    with Server(tmp_path, brief, workers=2) as server:
        forgotten, duel, key = Duel(server.api, keep=False), Duel(server.api), new_key()
        claimed = duel.declare("first", key=key).ok
        server.kill()
        server.start()
        assert duel.view("first") == duel.declare("first", key=key).ok == claimed
        assert duel.respond("second", "challenge").ok["last_round"]["attacker_faces"] == claimed["your_faces"]
        eventually(lambda: forgotten.get("gm").status == 404)


@pytest.fixture(scope="module")
def lossy(redis_server, tmp_path_factory):
    with (
        LossyProxy(redis_server.port) as proxy,
        Server(tmp_path_factory.mktemp("lossy"), {"REDIS_URL": proxy.url}) as server,
    ):
        yield proxy, server.api


def test_a_move_whose_reply_redis_lost_is_recognised_after_the_opponent_has_moved(lossy, make_api, redis_server):
    proxy, api = lossy
    duel = Duel(api, max_rounds=9)
    # On another instance, since the mover's worker has one connection and the proxy is holding it.
    opponent = copy.copy(duel)
    opponent.api = make_api(REDIS_URL=redis_server.url)
    proxy.to_lose, proxy.meanwhile = 1, lambda: opponent.respond("second").ok
    assert duel.declare("first").ok["version"] == 2
    assert (proxy.to_lose, duel.view()["version"], len(duel.rounds())) == (0, 3, 1)


def test_when_redis_keeps_losing_replies_the_clients_retry_finds_its_move(lossy):
    proxy, api = lossy
    duel, key = Duel(api, max_rounds=9), new_key()
    duel.declare("first")
    proxy.to_lose, proxy.meanwhile = 99, lambda: None
    unknown = duel.respond("second", key=key)
    proxy.to_lose = 0
    assert (unknown.problem, unknown.headers["Retry-After"]) == ((503, "store_unavailable"), "1")
    assert len(duel.rounds()) == 1
    assert [duel.respond("second", key=key).ok["last_round"]] == duel.rounds()
