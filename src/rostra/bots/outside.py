"""Outside bots, named "module:Class". Each runs in a process of its own, which can be killed.

Nothing else imports a module by a bot's name, and a name must reach here only from the command
line of whoever runs Rostra: never from a record or a request.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from typing import Any, Final

import msgspec

from rostra.bots.bot import find_bot
from rostra.bots.faults import Fault, brief, crash, illegal, stall
from rostra.bots.outside_process import end_group
from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.events import Event, visible
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.offers import Offers, listed, listing
from rostra.engine.stored import Entry
from rostra.engine.text import _, quoted

MOVE_SECONDS: Final = 10.0
LOADING_SECONDS: Final = 60.0
MOST_MOVES: Final = 1000
"""Of one seat in one turn. Some moves, such as swapping two blocks, can be made for ever."""

_running = threading.local()


def is_outside(name: str) -> bool:
    return ":" in name


def require_bot(game: AnyGame, name: str) -> None:
    """For a name that was typed on the command line. An outside bot is loaded on trial."""
    if is_outside(name):
        BotProcess(name).close()
    else:
        find_bot(game, name)


def plain_sight(
    match: Match, seat: str | None, offers: Offers, events: Sequence[Event], rng: Random
) -> dict[str, Any]:
    """What an outside program is shown, once it has been through JSON."""
    moves = []
    for offer in listed(offers):
        if not offer.verb.aside:
            moves.append(listing(offer))
            if offer.sampler:  # The example of free text would be empty, and teach nothing.
                moves[-1].example = msgspec.to_builtins(offer.sample(rng))
    return {
        "game": match.game.id,
        "options": match.terms.options,
        "seat": seat,
        "waiting_on": match.waiting_on(),
        "view": match.view(seat),
        "offers": moves,
        "events": events,
        "outcome": match.outcome(),
    }


def plain_action(match: Match, seat: str, sent: Any) -> Action:
    """The legal move that an outside program means. Raises `BadInput`."""
    action = match.game.read_action(sent)
    if refusal := match.refusal(seat, action):
        raise refusal
    if action.aside:
        raise BadInput(_("A bot makes only moves, and %(verb)s is none.", verb=action.verb()))
    return action


class BotProcess:
    def __init__(self, name: str) -> None:
        module, _colon, kind = name.partition(":")
        if not all(part.isidentifier() for part in (*module.split("."), *kind.split("."))):
            raise BadInput(
                _("An outside bot is named module:Class, not %(name)s.", name=quoted(name))
            )
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "rostra.bots.outside_process", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # A seed must repeat the order of a set.
            start_new_session=True,  # Ctrl-C is for the parent.
        )
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self.alive = True
        threading.Thread(target=self._relay, name="rostra-outside-bot", daemon=True).start()
        try:
            cause = self._exchange(b"", LOADING_SECONDS).get("error")
        except Fault as fault:
            cause = str(fault)
        if cause is not None:
            self.close()
            raise BadInput(
                _("Cannot load the bot %(name)s: %(cause)s.", name=quoted(name), cause=brief(cause))
            )

    def ask(self, sight: dict[str, Any], luck: int, fresh: bool, seconds: float) -> Any:
        """A `fresh` question goes to a new instance of the class."""
        request = msgspec.json.encode({"sight": sight, "luck": luck, "fresh": fresh}) + b"\n"
        answer = self._exchange(request, seconds)
        if "error" in answer:
            raise crash(answer["error"])
        return answer["action"]

    def close(self) -> None:
        if self.alive:  # Later on, its number might be another's.
            end_group(self._process.pid)
        self.alive = False
        self._process.kill()
        self._process.wait()
        self._requests.put(None)

    def _exchange(self, request: bytes, seconds: float) -> dict[str, Any]:
        self._requests.put(request)
        try:
            line = self._answers.get(timeout=seconds)
        except Empty:
            self.close()
            raise stall(seconds) from None
        except BaseException:
            self.close()
            raise
        if not line.endswith(b"\n"):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self.close()
            raise crash(f"its process ended with status {self._process.returncode}")
        try:
            return msgspec.json.decode(line, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            return {"error": f"its answer cannot be read: {error}"}

    def _relay(self) -> None:
        """A pipe has no portable time limit, but a queue has."""
        to, back = self._process.stdin, self._process.stdout
        assert to and back
        with suppress(OSError), to, back:
            while (request := self._requests.get()) is not None:
                try:
                    to.write(request)
                    to.flush()
                    self._answers.put(back.readline())
                except OSError:
                    self._answers.put(b"")


def process_of(name: str) -> BotProcess:
    """One for each thread, kept from match to match."""
    kept: dict[tuple[int, str], BotProcess] = _running.__dict__.setdefault("processes", {})
    key = (os.getpid(), name)  # A forked worker must not talk to its parent's.
    if key not in kept:
        kept[key] = BotProcess(name)
    elif not kept[key].alive:
        try:
            kept[key] = BotProcess(name)
        except BadInput as error:  # Loading may take long, so it is tried no more than a stall.
            raise Fault(crash(str(error)).reason, stalled=True) from None
    return kept[key]


def dismiss_all() -> None:
    """End this thread's processes. Otherwise they end with this one."""
    for (owner, _name), process in _running.__dict__.pop("processes", {}).items():
        if owner == os.getpid():
            process.close()


class OutsideSeat:
    """One seat of one match, and so one instance of the bot's class."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name = name
        self._seconds = seconds
        self._process: BotProcess | None = None
        self._entries_told = 0
        self._period = self._moves = 0

    def move(
        self, match: Match, seat: str, log: Sequence[Entry], offers: Offers, rng: Random
    ) -> Action:
        self._count_move(match.progress.dice.period)
        process = process_of(self._name)
        fresh = process is not self._process  # also once the process has been killed
        news = log[0 if fresh else self._entries_told :]
        self._process, self._entries_told = process, len(log)
        events = [event for entry in news for event in visible(entry.events, seat)]
        sight = plain_sight(match, seat, offers, events, rng)
        sent = process.ask(sight, rng.getrandbits(48), fresh, self._seconds)
        try:
            return plain_action(match, seat, sent)
        except BadInput as error:
            raise illegal(msgspec.json.encode(sent).decode(), error) from None

    def _count_move(self, period: int) -> None:
        self._period, self._moves = period, self._moves + 1 if period == self._period else 1
        if self._moves > MOST_MOVES:
            self._moves = 0
            reason = _("made %(num)d moves without ending its turn", num=MOST_MOVES)
            raise Fault(reason, stalled=True)
