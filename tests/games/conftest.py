"""The tests in these files run twice: over HTTP, and with every POST sent as a frame on the socket."""

from contextlib import closing

import pytest

from tests.support.sockets import SocketClient

OVER_BOTH = (
    "melee",
    "skirmish",
    "rematches",
    "encounter_moves",
    "encounter_features",
    "own_tokens",
    "showing_up",
    "campaign",
    "campaign_market",
    "campaign_fights",
)


def pytest_generate_tests(metafunc):
    in_suite = metafunc.definition.path.stem.removeprefix("test_") in OVER_BOTH
    # A patch reaches only this process.
    if in_suite and "api" in metafunc.fixturenames and "monkeypatch" not in metafunc.fixturenames:
        on_servers = [pytest.param(way, marks=pytest.mark.servers) for way in ("http-redis", "socket")]
        metafunc.parametrize("api", ["http", *on_servers], indirect=True, scope="module")


@pytest.fixture(scope="module")
def api(request, api, make_api):
    match getattr(request, "param", "http"):
        case "http":
            yield api
        case "http-redis":
            yield make_api(REDIS_URL=request.getfixturevalue("redis_server").url)
        case "socket":
            with closing(SocketClient(request.getfixturevalue("plain_server").url)) as client:
                yield client
