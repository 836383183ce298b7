"""With real seats. The run with no configuration at all is the CI recipe's, in test_ci_recipe.py."""

import json
import sys
from pathlib import Path

from tests.support.contract import SPEC_PATH, operations
from tests.support.processes import ROOT, Server, run


def test_with_every_check_each_operation_succeeds(redis_server, tmp_path):
    # A stream has to end for schemathesis to check it.
    with Server(tmp_path, {"REDIS_URL": redis_server.url, "DICEREFEREE_STREAM_SECONDS": "0.02"}) as server:
        config = Path(__file__).with_name("schemathesis.toml")
        # From the file, since schemathesis does not test the address that it loaded the spec from.
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "--config-file",
            config,
            "run",
            SPEC_PATH,
            "--url",
            server.url,
        ]
        output = run(*command, cwd=tmp_path, environment={"PYTHONPATH": str(ROOT), "SERVER_URL": server.url}).stdout
    assert "✅ Stateful" in output
    assert '"level":"error"' not in server.log
    succeeded = {tuple(json.loads(line)) for line in (tmp_path / "succeeded.jsonl").read_text().splitlines()}
    assert succeeded == {(method, path) for method, path, _ in operations()}
