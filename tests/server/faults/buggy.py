"""`rostra serve`, with a bug in the rules of each Caesar match that has a file in a folder.

The folder is the first argument. A file is named by its match's secret, and says which bug.
"""

import sys
from pathlib import Path

from rostra.cli import main
from rostra.games.caesar import GAME


def _planted(folder, apply):
    def apply_badly(game, state, seat, action, referee):
        apply(game, state, seat, action, referee)
        file = Path(folder, referee._root)
        bug = file.read_text() if file.exists() else None
        by_default = any(event.kind == "deadline" for event in referee.events)
        if bug == "raises" or (bug == "raises on a choice" and not by_default):
            raise ZeroDivisionError("the planted bug")
        if bug == "spoils the state":
            state.waits = "many"

    return apply_badly


if __name__ == "__main__":
    type(GAME).apply = _planted(sys.argv.pop(1), type(GAME).apply)
    sys.exit(main())
