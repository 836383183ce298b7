"""examples/ci, which is the project's own contract test too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.contract import operations
from tests.support.processes import ROOT, Server, clean_environment, need

KEY = "the-key-of-this-ci"


@pytest.fixture(scope="module")
def guarded(redis_server, tmp_path_factory):
    settings = {"REDIS_URL": redis_server.url, "DICEREFEREE_API_KEYS": KEY}
    with Server(tmp_path_factory.mktemp("guarded"), settings) as server:
        yield server


@pytest.fixture
def recipe(tmp_path):
    """A copy, as a user would take it."""
    need("curl"), need("jq")
    return shutil.copytree(ROOT / "examples/ci", tmp_path / "ci")


def check(recipe, server, *options, **environment):
    environment = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "API_KEY": KEY} | environment
    command = [recipe / "check.sh", server.url, *options]
    ran = subprocess.run(command, cwd=recipe, env=clean_environment(**environment), capture_output=True, text=True)
    return ran.returncode, ran.stdout + ran.stderr


@pytest.mark.timeout(2700)
@pytest.mark.ci
@pytest.mark.parametrize("phases", ["examples,fuzzing", "examples,coverage,stateful"])
def test_with_every_check_each_operation_succeeds(recipe, guarded, phases):
    status, output = check(recipe, guarded, "--max-examples", "8", PHASES=phases)
    assert status == 0, output[-12000:]
    for phase in phases.split(","):
        assert f"✅ {phase.title()}" in output
    assert f"{len(list(operations()))} operations succeeded" in output
    assert '"level":"error"' not in guarded.log


def test_an_operation_that_never_succeeds_fails_the_run(recipe, guarded):
    games = recipe / "live_games.py"
    games.write_text(games.read_text().replace('{"respond": "second"', '{"declare": "gm", "respond": "second"'))
    status, output = check(recipe, guarded, "--include-path", "/melee/declare", PHASES="examples")
    assert status == 1
    assert "NEVER SUCCEEDED: POST /melee/declare. Its last reply: 403" in output
    assert "The contract holds" not in output


def test_it_says_what_differed(recipe, guarded):
    status, output = check(recipe, guarded, API_KEY="another")
    assert (status, "invalid_api_key" in output) == (1, True)
    script = recipe / "check.sh"
    script.write_text(script.read_text().replace("[3,1,3,6,6]", "[1]"))
    assert check(recipe, guarded) == (1, "The seeded duel differs: .your_faces is [3,1,3,6,6], and should be [1].\n")
