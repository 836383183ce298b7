import json
import re
import socket
import time
from contextlib import ExitStack, suppress

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import new_key
from tests.support.contract import operations
from tests.support.duel import Duel, new_melee
from tests.support.events import Events
from tests.support.processes import Server, eventually

KEYED = {"X-API-Key": "second-key"}


def test_with_api_keys_only_the_open_routes_and_games_need_none(make_api):
    api = make_api(DICEREFEREE_API_KEYS="first-key, second-key")
    public = set()
    for method, path, _ in operations():
        filled = path.format(
            id=1,
            melee_id="m_" + "0" * 32,
            encounter_id="e_" + "0" * 32,
            skirmish_id="s_" + "0" * 32,
            campaign_id="c_" + "0" * 32,
        )
        replies = [api.request(method, filled, headers=headers) for headers in ({}, {"X-API-Key": "wrong é"}, KEYED)]
        needs_one = [reply.status == 401 and reply.json["code"] == "invalid_api_key" for reply in replies]
        assert needs_one in ([True, True, False], [False] * 3)
        if not needs_one[0] and not re.match("/(melee|encounters|skirmishes|campaigns)/(?!resolve)", path):
            public.add(path)
    assert public == {"/health", "/ready", "/openapi.json", "/openapi.yaml"}
    assert api.get("/").status == api.get("/docs").status == 200

    created = api.post("/melee", new_melee(second={"invite": True}), headers=KEYED).ok
    joined = api.post("/melee/join", {"melee_id": created["melee"]["melee_id"], "invite": created["invites"]["second"]})
    assert api.get(f"/melee/{created['melee']['melee_id']}", token=joined.ok["token"]).status == 200
    assert api.get("/tables", headers=KEYED).headers["Cache-Control"].startswith("private")


def test_a_creations_key_is_scoped_to_the_api_key(make_api):
    api, key = make_api(DICEREFEREE_API_KEYS="first-key,second-key"), new_key()
    made = [
        api.post("/melee", new_melee(), key=key, headers={"X-API-Key": name}).ok for name in ("first-key", "second-key")
    ]
    assert made[0]["tokens"] != made[1]["tokens"]


def statuses(api, count, **headers):
    return [api.get("/npcs/retired-warriors/1", headers=headers).status for _ in range(count)]


def test_a_rate_limit_is_shared_by_instances_and_routes_and_kept_for_each_key(make_api, store_environment):
    first, second = new_key(), new_key()
    settings = store_environment | {"DICEREFEREE_RATE_LIMIT": "3/hour", "DICEREFEREE_API_KEYS": f"{first},{second}"}
    one, other = make_api(**settings), make_api(**settings)
    assert statuses(one, 2, **{"X-API-Key": first}) + statuses(other, 2, **{"X-API-Key": first}) == [200, 200, 200, 429]
    refused = one.get("/catalog", headers={"X-API-Key": first, "Origin": "https://a.example"})
    assert (refused.problem, refused.headers["Access-Control-Allow-Origin"]) == ((429, "rate_limited"), "*")
    assert 3500 < int(refused.headers["Retry-After"]) <= 3600
    assert statuses(one, 1, **{"X-API-Key": second}) == [200]
    assert one.get("/health", headers={"X-API-Key": first}).status == 200


def test_only_a_trusted_proxy_may_name_the_client(make_api):
    def through(api, *chains):
        return [statuses(api, 1, **{"X-Forwarded-For": chain})[0] for chain in chains]

    assert through(make_api(DICEREFEREE_RATE_LIMIT="1/hour"), "192.0.2.1", "192.0.2.2") == [200, 429]
    api = make_api(DICEREFEREE_RATE_LIMIT="1/hour", DICEREFEREE_TRUSTED_PROXIES="127.0.0.1, 198.51.100.0/24")
    assert through(api, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1, 198.51.100.7") == [200, 200, 429]
    assert through(api, "2001:db8::1", "2001:db8::2", "nonsense", "::ffff:192.0.2.2") == [200, 429, 200, 429]
    assert through(api, "192.0.2.8:4711", "192.0.2.9:4711", "192.0.2.8:4712", "[2001:db8:1::1]:80") == [
        200,
        200,
        429,
        200,
    ]


def test_with_the_store_down_a_limit_still_holds_and_takes_nothing_down(make_api, own_redis):
    api = make_api(REDIS_URL=own_redis.url, DICEREFEREE_RATE_LIMIT="2/hour")
    own_redis.kill()
    assert statuses(api, 3) == [200, 200, 429]


def test_slow_and_half_sent_requests_are_cut_off_and_hold_up_nobody(tmp_path):
    post = b"POST /rolls HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9999\r\n\r\n{"
    with Server(tmp_path, {"DICEREFEREE_REQUEST_SECONDS": "2"}) as server, ExitStack() as stack:
        slow = []
        for start in (b"", b"GET /health HTTP/1.1\r\nX: ", post) * 50:
            slow.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=20)))
            slow[-1].sendall(start)
        assert Duel(server.api).play_round()["phase"] == "finished"

        def is_cut_off_though_it_drips(connection):
            with suppress(ConnectionError):
                for _ in range(100):
                    connection.sendall(b" ")
                    time.sleep(0.1)
                return False
            return True

        assert is_cut_off_though_it_drips(slow[-1])
        assert is_cut_off_though_it_drips(slow[-2])
        assert (slow[0].recv(99), slow[1].recv(99), slow[2].recv(12)) == (b"", b"", b"HTTP/1.1 408")


def samples(server, name):
    families = text_string_to_metric_families(server.api.get("/metrics", headers=KEYED).content.decode())
    return {tuple(one.labels.values()): one.value for family in families for one in family.samples if one.name == name}


def test_logs_and_metrics_count_every_workers_requests_and_keep_every_secret(own_redis, tmp_path):
    with Server(tmp_path, {"REDIS_URL": own_redis.url, "DICEREFEREE_API_KEYS": "second-key"}, workers=3) as server:
        api, key = server.api, new_key()
        created = api.post("/melee", new_melee(second={"invite": True}), key=key, headers=KEYED).ok
        path, tokens, invite = f"/melee/{created['melee']['melee_id']}", created["tokens"], created["invites"]["second"]
        joined = api.post("/melee/join", {"melee_id": created["melee"]["melee_id"], "invite": invite}).ok
        hands = [api.get(path, token=tokens["first"]).ok["your_faces"] for _ in range(30)]
        lost = api.request("BREW", f"/{tokens['gm']}")
        with Events(f"{server.url}{path}/events?token={tokens['spectator']}"):
            assert samples(server, "dicereferee_waiters") == {(): 1}
            # What a dead worker counted still counts, but its waiters are gone.
            for worker in server.workers:
                worker.kill()
            eventually(lambda: samples(server, "dicereferee_waiters") == {(): 0})
        counted = samples(server, "dicereferee_requests_total")
        assert (counted["GET", "/melee/{melee_id}", "200"], counted["other", "unmatched", "404"]) == (30, 1)
        own_redis.kill()
        assert api.get(path, token=tokens["first"]).status == 503
        told = server.log + api.get("/metrics", headers=KEYED).content.decode()

    lines = [json.loads(line) for line in server.log.splitlines()[3:]]
    assert lost.json["request_id"] == lost.headers["X-Request-ID"]
    assert [line["problem"] for line in lines if line.get("request_id") == lost.json["request_id"]] == ["not_found"]
    for secret in (key, "second-key", path[7:], invite, joined["token"], *tokens.values(), str(hands[0]), "faces"):
        assert secret not in told
