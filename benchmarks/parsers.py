"""How the cost of reading a text grows with its length, for the worst of many long runs of short pieces."""

import sys
import tempfile
from pathlib import Path

from dicereferee.app import create_app
from dicereferee.settings import Settings
from tests.support.client import AppClient
from tests.support.long_runs import STEP, growth, readers, runs

RUNS = 500


def main() -> None:
    print(f"A text {STEP} times as long costs at most:")
    with tempfile.TemporaryDirectory() as folder:
        api = AppClient(create_app(Settings(data_dir=Path(folder), rate_limit="100000000/minute")))
        for name, reader in readers(api).items():
            worst, run = max((growth(reader, run), run) for run in runs(reader, " ".join(sys.argv[1:]), RUNS))
            print(f"{worst:6.1f} times  {name}: {run!a}", flush=True)


if __name__ == "__main__":
    main()
