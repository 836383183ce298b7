"""Checks the store before the server starts.

It runs as a process of its own, so that the workers import redis only after gevent has patched it.
"""

import os
import sys
from contextlib import closing
from urllib.parse import urlsplit

from dicereferee.settings import BadSetting, Settings
from dicereferee.store import open_store, vet
from dicereferee.store.interface import StoreDown, StoreUnfit


def main() -> None:
    """Prints where the store is, then a warning a line; or exits with one line that says what is wrong."""
    settings = Settings.from_environment(os.environ)
    try:
        with closing(open_store(settings)) as store:
            store.check()
            print(_whereabouts(settings), *vet(store, settings), sep="\n")
    except BadSetting as error:
        sys.exit(str(error))
    except StoreUnfit as error:
        sys.exit(f"Cannot use {_whereabouts(settings)}. {error}")
    except StoreDown as error:
        setting = "REDIS_URL" if settings.redis_url else "DICEREFEREE_DATA_DIR"
        sys.exit(f"Cannot use {_whereabouts(settings)}: check {setting}. {' '.join(str(error).split())}")


def _whereabouts(settings: Settings) -> str:
    if not settings.redis_url:
        return f"SQLite in {settings.data_dir}"
    url = urlsplit(settings.redis_url)
    mode = "" if settings.redis_mode == "single" else f" {settings.redis_mode.title()}"
    # The rest of the URL may hold a password.
    return f"Redis{mode} at {url.netloc.rpartition('@')[2] or url.path}"


if __name__ == "__main__":
    main()
