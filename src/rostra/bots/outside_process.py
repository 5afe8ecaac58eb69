"""The process in which an outside bot runs. It answers one line of JSON with another."""

import json
import os
import random
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from queue import SimpleQueue
from typing import IO, Any

from rostra.bots.faults import described


def serve(name: str) -> None:
    requests, answers = _private_streams()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()

    def answer(**said: Any) -> None:
        answers.write(json.dumps(said, allow_nan=False).encode() + b"\n")
        answers.flush()

    sys.path.insert(0, str(Path.cwd()))
    try:
        kind = resolve_name(name)
        if not callable(getattr(kind(), "choose", None)):
            answer(error="it has no method choose(sight, rng)")
            return
    except (Exception, SystemExit) as error:
        answer(error=described(error).removesuffix(_own_place(error)))
        return
    answer(action=None)

    bots: dict[str, Any] = {}
    traced = False
    while True:
        asked = json.loads(inbox.get())
        seat = asked["sight"]["seat"]
        random.seed(f"module|{asked['luck']}")  # For a bot that forgets to use `rng`.
        try:
            if asked["fresh"]:
                bots.pop(seat, None)
            if seat not in bots:
                bots[seat] = kind()
            answer(action=bots[seat].choose(asked["sight"], random.Random(asked["luck"])))
        except (Exception, SystemExit) as error:
            if not traced:
                traced = True
                traceback.print_exception(error.with_traceback(_without_first_frame(error)))
            answer(error=described(error))


def end_group(leader: int) -> None:
    """Kill a bot's process with those that it has started, where the system has groups."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _private_streams() -> tuple[IO[bytes], IO[bytes]]:
    """From now on the bot's `print` goes to standard error, and its `input` finds nothing."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return streams


def _listen(requests: IO[bytes], inbox: "SimpleQueue[bytes]") -> None:
    """Ends the process with its parent, even in the middle of an endless loop."""
    for line in requests:
        inbox.put(line)
    end_group(os.getpid())
    os._exit(0)


def _without_first_frame(error: BaseException) -> Any:
    return error.__traceback__ and error.__traceback__.tb_next


def _own_place(error: BaseException) -> str:
    """The end of `described`, if it points at the loading and not at the bot's code."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    ours = last.filename in (__file__, resolve_name.__code__.co_filename)
    return f" ({Path(last.filename).name}, line {last.lineno})" if ours else ""


if __name__ == "__main__":
    serve(sys.argv[1])
