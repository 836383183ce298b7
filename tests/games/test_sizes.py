"""What games take up in a store and in a worker, and what is kept within that."""

import random
from contextlib import ExitStack
from itertools import count
from types import SimpleNamespace

import pytest

from dicereferee.games.encounter.kind import ENCOUNTERS
from tests.support import sample_games
from tests.support.client import new_key
from tests.support.events import Events
from tests.support.processes import Server
from tests.support.together import at_once
from tests.support.tracker import Tracker, in_order, sheet


@pytest.mark.servers
@pytest.mark.parametrize(
    ("play", "most_bytes"),
    [
        (sample_games.six_round_melee, 3500),
        (sample_games.forty_rounds_of_six, 100_000),
        (sample_games.largest_after_forty_corrections, 16_000),
    ],
)
def test_games_are_small_in_redis(make_api, redis_server, play, most_bytes):
    game, client = play(make_api(REDIS_URL=redis_server.url)), redis_server.client
    used = sum(client.memory_usage(key, samples=0) for key in client.keys(f"*{game.id}*"))
    assert 0 < used <= most_bytes


def test_each_seat_has_its_last_32_replies_byte_for_byte(make_api, store_environment):
    fight, early = Tracker(make_api(**store_environment), in_order("ab", a={"player": "p"})), new_key()
    declared = fight.attempt("declare", others={"actions": []}, seat="p", key=early)
    keys = [new_key() for _ in range(40)]

    def correct(number):
        return fight.attempt("correct", "b", body_points=number + 1, version=number + 2, key=keys[number])

    replies = [correct(number).content for number in range(40)]
    assert [correct(number).content for number in range(8, 40)] == replies[8:]
    assert correct(7).problem == (409, "stale_version")
    assert fight.attempt("declare", others={"actions": []}, seat="p", key=early).content == declared.content


def test_a_game_at_its_cap_refuses_moves_but_can_be_read_ended_and_deleted(make_api, store_environment, monkeypatch):
    monkeypatch.setattr(ENCOUNTERS, "most_bytes", 100_000, raising=False)
    fight, noise = Tracker(make_api(**store_environment), in_order("a")), random.Random(1)

    def correct():
        spells = [{"name": noise.randbytes(50).hex(), "casting_seconds": 1, "difficulty": 1} for _ in range(100)]
        return fight.attempt("correct", "a", spells=spells)

    refused = next(reply for reply in (correct() for _ in range(20)) if reply.status != 200)
    before = fight.view()
    assert (refused.problem, correct().status, fight.view()) == ((409, "game_too_large"), 409, before)
    assert len(fight.log()) == before["log_length"] > 5
    assert fight.do("end")["phase"] == "finished"
    assert fight.api.delete(fight.path, token=fight.tokens["gm"]).status == 204


def test_sixty_watchers_of_the_largest_encounter_share_it(store_environment, tmp_path):
    with Server(tmp_path, store_environment) as server, ExitStack() as stack:
        fight, (worker,) = sample_games.largest_encounter(server.api), server.workers
        fight.do("correct", "mage_1", body_points=1)
        before, streams = worker.memory_info().rss, []
        for seat in ("gm", "spectator") * 30:
            streams.append(stack.enter_context(Events(f"{server.url}{fight.path}/events", fight.tokens[seat])))
            assert next(streams[-1])["version"] == 2
        fight.do("correct", "mage_1", body_points=2)
        assert [next(events)["version"] for events in streams] == [3] * 60
        assert worker.memory_info().rss - before < 30e6


def test_a_hundred_players_all_declare_at_once(server):
    fight = Tracker(server.api, [sheet(f"c{number}", 9, player=str(number), spells=[]) for number in range(100)])
    replies = at_once(
        lambda n: fight.attempt("declare", others={"actions": ["attack"]}, seat=str(n), key=new_key()), 100
    )
    assert sorted(reply.ok["version"] for reply in replies) == list(range(2, 102))


@pytest.mark.slow
def test_a_hundred_spells_that_fall_due_together_pause_for_other_clients(api, monkeypatch):
    """On a clock that gains 3 ms at each look, so that no one spell takes long enough to pause for."""
    fight, ticks, pauses = sample_games.volley(api), count(0, 0.003), []
    monkeypatch.setattr(
        "dicereferee.fair_shares.turns.time", SimpleNamespace(monotonic=ticks.__next__, sleep=pauses.append)
    )
    assert sum(line["type"] == "spell" for line in fight.declare(others="")["latest"]) == 100
    assert len(list(filter(None, pauses))) >= 20
