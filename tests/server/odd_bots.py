"""Stand-ins for `thinking.decide`. A worker imports them by name, so this module is kept light."""

import os
import signal
import time
from pathlib import Path

from rostra.engine.actions import Undo
from rostra.hosting import thinking


def crash(*_arguments):
    raise ZeroDivisionError


def cheat(*arguments):
    usual, thinking.bot_move = thinking.bot_move, lambda *_arguments: Undo()
    try:
        return thinking.decide(*arguments)
    finally:
        thinking.bot_move = usual


def spin(*_arguments):
    while True:
        pass


def sleep(*_arguments):
    signal.pause()


def die(*_arguments):
    os.kill(os.getpid(), signal.SIGKILL)


def ponder(folder, slow_holder, match, seat, seen):
    """Notes each thought in `folder`. One kind of bot then waits until `go` is there."""
    position = thinking.unpacked(match)
    with Path(folder, "thoughts").open("a") as thoughts:
        print(
            position.terms.bot_seed, seat, position.at(seat), len(seen), os.nice(0), file=thoughts
        )
    while position.holders[seat] == slow_holder and not Path(folder, "go").exists():
        time.sleep(0.005)
    position.progress.holders[seat] = "bot:random"
    return thinking.legal_move(position, seat)
