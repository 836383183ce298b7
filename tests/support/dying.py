"""The `dicereferee` command, but a worker is killed after as many writes as any file `writes_left` says."""

import os
import signal
from pathlib import Path

from dicereferee import cli, store

WRITES_LEFT = Path("writes_left")


def counted(write):
    def counting(*arguments):
        outcome = write(*arguments)
        if WRITES_LEFT.exists():
            WRITES_LEFT.write_text(str(left := int(WRITES_LEFT.read_text()) - 1))
            if not left:
                WRITES_LEFT.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
        return outcome

    return counting


def open_store(settings, open_as_usual=store.open_store):
    opened = open_as_usual(settings)
    opened.commit, opened.delete = counted(opened.commit), counted(opened.delete)
    return opened


store.open_store = open_store
cli.main()
