"""How far a series of matches has got, and its bots' faults, on standard error."""

import sys
import time
from typing import Final, Self

from rostra.bots.faults import REASONS_KEPT
from rostra.bots.simulation import Played
from rostra.cli.output import console, printable
from rostra.engine.text import Text, _

REDRAW_SECONDS: Final = 0.1
LINES: Final = 10


class Progress:
    """A bar on a terminal. If it is `wanted` elsewhere, a line at each tenth."""

    def __init__(self, total: int, wanted: bool | None) -> None:
        from rich import progress  # Slow to import, and no other command needs it.

        terminal = sys.stderr.isatty()
        self._bar = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TimeRemainingColumn(),
            console=console(stderr=True),
            transient=True,
            auto_refresh=False,  # A thread that draws would not survive the fork of a worker.
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not terminal or wanted is False,
            speed_estimate_period=3600,
        )
        self._task = self._bar.add_task(printable(_("Playing")), total=total)
        self._lines = bool(wanted) and not terminal
        self._total, self._done, self._reasons, self._drawn = total, 0, 0, 0.0

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def add(self, played: Played) -> None:
        self._done += 1
        done, total = self._done, self._total
        for lapse in played.lapses[: max(0, REASONS_KEPT - self._reasons)]:
            self._reasons += 1
            self._say(
                _(
                    "Match %(match)d, step %(step)d: the bot %(bot)s, as %(seat)s, %(reason)s",
                    match=played.number + 1,
                    step=lapse.step,
                    bot=played.bots[lapse.seat],
                    seat=lapse.seat,
                    reason=lapse.reason,
                )
            )
        if self._lines and done * LINES // total > (done - 1) * LINES // total:
            self._say(_("Played %(done)d of %(total)d", done=done, total=total))
        if not self._bar.disable and time.monotonic() - self._drawn > REDRAW_SECONDS:
            self._bar.update(self._task, completed=done, refresh=True)
            self._drawn = time.monotonic()

    def _say(self, words: Text) -> None:
        self._bar.console.print(f"rostra: {printable(words)}", soft_wrap=True)
