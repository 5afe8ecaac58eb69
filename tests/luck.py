"""Repeatable dice for matches that have no seed, as one that is made on the page has none.

`python -m tests.luck` is the `rostra` command, with the same dice in every such match.
"""

import os
import sys
from itertools import count, repeat

from rostra.engine import dice, match

SEED = os.environ.get("ROSTRA_TEST_SEED", "")


def _deal(purpose, numbers):
    def root_secret(seed):
        return dice.root_secret(f"{SEED} {purpose} {next(numbers)}" if seed is None else seed)

    match.root_secret = root_secret


def restart(purpose):
    """From now on, matches get the series of secrets that belongs to this purpose."""
    _deal(purpose, count())


if __name__ == "__main__":
    from rostra.cli import main

    _deal("any match", repeat(0))
    sys.exit(main())
