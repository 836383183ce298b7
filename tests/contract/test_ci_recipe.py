import os
import sys
from pathlib import Path

from tests.support.processes import ROOT, Server, need, run


def test_schemathesis_as_it_comes_and_the_seeded_duel(tmp_path):
    need("curl"), need("jq")
    with Server(tmp_path) as server:
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        output = run(
            ROOT / "examples/ci/check.sh", server.url, "--seed", "1", cwd=tmp_path, environment={"PATH": path}
        ).stdout
    for line in ("✅ Coverage", "✅ Fuzzing", "✅ Stateful", "the seeded duel ended as it always does"):
        assert line in output
    assert '"level":"error"' not in server.log
