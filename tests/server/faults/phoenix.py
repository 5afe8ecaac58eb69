"""`rostra serve`, which comes back at once each time that it is killed.

It gets as far as listening, and then forks a server for each life, whose id it prints. No life
inherits a connection to the database, so each recovers from the last as a fresh start would.
"""

import gc
import os
import signal
import sys

import uvicorn

from rostra.cli import main
from rostra.hosting import bot_moves, lobby, timekeeper, workers
from rostra.hosting.access import Caller, visit
from rostra.hosting.tokens import issue
from rostra.store import matches, outbox
from rostra.web.api_shapes import seen

_run = uvicorn.Server.run


def _warm_up(db):
    """Compiles the queries and fills the rules' caches, which each life would do again."""
    db.exec_driver_sql("BEGIN")
    table = lobby.create(db, lobby.NewMatch("caesar", others="bot:random"), None)
    caller = Caller(issue(db, table.id, "seat", "caesar"))
    for _move in range(60):
        here = visit(db, table.id, caller)
        match = here.table.match
        bot_moves.play(db, here.table, bot_moves.in_haste(match), bot_moves.standing(match))
        seen(here)
    matches.with_bot_due(db), timekeeper.due_by(db, 0), outbox.destinations_due(db, 0)
    db.rollback()


def _lives(server, sockets):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    database = server.site._database
    database.read(_warm_up)
    database._engine.dispose()
    server.config.load()
    # No life has time to start a worker. `test_processes.py` kills a server that has real ones.
    workers.Worker._ask = lambda _worker, think, arguments: workers.Thought(think(*arguments), 0)
    gc.freeze()
    while True:
        if not (life := os.fork()):
            print(f"Life {os.getpid()}", flush=True)
            try:
                _run(server, sockets)
            finally:
                os._exit(0)
        try:
            if os.waitstatus_to_exitcode(os.waitpid(life, 0)[1]) != -signal.SIGKILL:
                return
        except KeyboardInterrupt:
            os.kill(life, signal.SIGINT)
            os.waitpid(life, 0)
            return


if __name__ == "__main__":
    uvicorn.Server.run = _lives
    sys.exit(main())
