"""Imported once by the process that workers are forked from, so that each starts at once."""

import gc

from rostra.engine.catalogue import games
from rostra.hosting import thinking, workers  # noqa: F401

games()
gc.freeze()  # or a collection in a worker would copy all the pages that it shares
