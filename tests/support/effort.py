"""How many cases the largest random tests draw."""

import os
from math import ceil


def draws(in_full):
    """`.ci/run` draws them all, and `make test` a sixth, so that it stays quick."""
    return in_full if os.environ.get("CI") else ceil(in_full / 6)
