import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from dicereferee.app import create_app
from dicereferee.settings import Settings
from tests.support.client import AppClient
from tests.support.processes import Redis, Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SLOW_FOLDERS = ("browser", "contract", "deploy", "faults", "store")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # Every server gets a folder of its own, from `tmp_path` or from one of the fixtures below.
        if item.path.parent.name in SLOW_FOLDERS or {"tmp_path", "server", "plain_server"} & set(item.fixturenames):
            item.add_marker("servers")
        # A browser costs seconds a test, so `make test` does one whole job on each page, and `.ci/run` the rest.
        if "visit" in item.fixturenames and not item.get_closest_marker("whole_job"):
            item.add_marker("ci")
        # A file's tests share their fixtures, and so stay on one worker. Those of faults each start their own servers.
        if item.path.parent.name != "faults":
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
    # The longest first, so that the other workers have the rest done by the time they end.
    items.sort(key=lambda item: (item.path.name != "test_ci_recipe.py", item.path.parent.name not in SLOW_FOLDERS))


def pytest_collection_finish():
    # All that has been imported stays, so the collector need not keep looking through it.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.write_sep("!", f"{len(skipped)} TESTS DID NOT RUN: the reasons follow", red=True, bold=True)


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture
def own_redis(tmp_path):
    """A Redis that the test may break."""
    with Redis(tmp_path / "redis") as redis:
        yield redis


@pytest.fixture(scope="session")
def sqlite_environment(tmp_path_factory):
    return {"DICEREFEREE_DATA_DIR": str(tmp_path_factory.mktemp("data"))}


@pytest.fixture(scope="session")
def redis_environment(redis_server):
    return {"REDIS_URL": redis_server.url}


@pytest.fixture(scope="session", params=["sqlite", "redis"])
def store_environment(request):
    return request.getfixturevalue(f"{request.param}_environment")


@pytest.fixture(scope="session")
def make_api(tmp_path_factory):
    """Builds the app in this process, from environment variables."""
    apps = []

    def make(**environment):
        defaults = {"DICEREFEREE_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
        apps.append(create_app(Settings.from_environment(defaults | environment)))
        return AppClient(apps[-1])

    yield make
    for app in apps:
        app.extensions["dicereferee"].close()


@pytest.fixture(scope="session")
def api(make_api):
    return make_api()


@pytest.fixture(scope="session")
def plain_server(sqlite_environment, tmp_path_factory):
    """Gunicorn with two workers on SQLite, as `make run` starts it."""
    with Server(tmp_path_factory.mktemp("server"), sqlite_environment, workers=2) as running:
        yield running


@pytest.fixture(scope="session")
def server_on_redis(redis_environment, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), redis_environment, workers=2) as running:
        yield running


@pytest.fixture(scope="session")
def server(request, store_environment):
    """Each of those two. They are fixtures of their own, so that a change of store does not restart them."""
    return request.getfixturevalue("server_on_redis" if "REDIS_URL" in store_environment else "plain_server")
