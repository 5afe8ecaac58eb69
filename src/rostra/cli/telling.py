"""A match in words, as one reader may see it."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from rostra.cli.output import say, worded
from rostra.engine.errors import Unreadable
from rostra.engine.events import visible
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.render.log import log_line
from rostra.render.presenter import AnyPresenter, Line, Scene

RECENT_LINES: Final = 10
_STYLES: Final = {"plain": None, "strong": "bold", "heading": "bold yellow"}


class Told(NamedTuple):
    words: str
    style: str | None


def log_lines(presenter: AnyPresenter, entries: Sequence[Entry], seat: str | None) -> list[Told]:
    events = [event for entry in entries for event in visible(entry.events, seat)]
    try:
        lines = (log_line(presenter, event) for event in events)
        return [_told(line) for line in lines if line and line.is_for(seat)]
    except Exception:  # A presenter trusts its events, so a damaged one can fail in any way.
        raise Unreadable(_("The record is damaged: its log cannot be read.")) from None


def _told(line: Line) -> Told:
    dice = " ".join(f"{die.value}*" if die.hit else str(die.value) for die in line.dice)
    indent = "" if line.style == "heading" else "  "
    return Told(
        f"{indent}{worded(line.text)}" + (f"  [{dice}]" if dice else ""), _STYLES[line.style]
    )


def print_log(lines: Sequence[Told]) -> None:
    for line in lines:
        say(line.words, line.style)
    if lines:
        say()


def print_position(presenter: AnyPresenter, scene: Scene[Any]) -> None:
    reader = presenter.seat(scene.seat).name if scene.seat else _("a spectator")
    progress = presenter.progress(scene.view)
    say(_("%(progress)s, as %(reader)s sees it", progress=progress, reader=reader), "bold cyan")
    for line in presenter.position(scene.view):
        say(line)
    say()


def print_prompt(presenter: AnyPresenter, scene: Scene[Any]) -> None:
    prompt = presenter.prompt(scene)
    headline = worded(prompt.headline)
    say(f"{headline} ({prompt.rule})" if prompt.rule else headline, "bold")
    if prompt.detail:
        say(prompt.detail)
