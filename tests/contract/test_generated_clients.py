import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.contract import SPEC_PATH
from tests.support.processes import ROOT, node_tool, run


def test_the_spec_passes_redoclys_linter_without_a_warning():
    offline = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    linter = node_tool("tests/contract", "redocly")
    assert "is valid" in run(linter, "lint", "--extends", "recommended-strict", SPEC_PATH, environment=offline).stderr


@pytest.mark.ci
def test_the_python_example(plain_server, tmp_path):
    shutil.copy(ROOT / "examples/python/duel.py", tmp_path)
    generate = ["generate", "--path", SPEC_PATH, "--meta", "none", "--fail-on-warning"]
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    run("openapi-python-client", *generate, cwd=tmp_path, environment=path)
    warrior, *_, last = run(sys.executable, "duel.py", plain_server.url, cwd=tmp_path).stdout.splitlines()
    assert "used to kill for a living" in warrior
    assert last.endswith(" wins.")
