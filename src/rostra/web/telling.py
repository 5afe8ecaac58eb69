"""Events as a page tells them: the log, and the few lines over the board."""

from typing import Final

from rostra.engine.events import Event
from rostra.hosting.access import Visit
from rostra.hosting.history import Beat
from rostra.render.log import log_line
from rostra.render.presenter import AnyPresenter, Line
from rostra.web.pages import Pages

NEWS_READ: Final = 40
NEWS_SHOWN: Final = 3


def lines_of(presenter: AnyPresenter, events: list[Event]) -> list[Line]:
    return [line for event in events if (line := log_line(presenter, event))]


def render_log(
    pages: Pages, visit: Visit, presenter: AnyPresenter, events: list[tuple[int, Event]]
) -> str:
    game, players = visit.table.match.game, visit.table.row.names
    worded = ((seq, event, log_line(presenter, event)) for seq, event in events)
    lines = [each for each in worded if each[2] and each[2].is_for(visit.seat)]
    return pages.render(
        "match/log.html", game=game, presenter=presenter, players=players, lines=lines
    )


def _weight(line: Line) -> tuple[bool, bool]:
    return line.style != "plain", any(cue.kind == "slide" for cue in line.cues)


def news(presenter: AnyPresenter, recent: list[Beat], seat: str | None, past: bool) -> list[Line]:
    """What a reader who does not watch the log must not miss: since they last acted, if ever."""
    acted = [index for index, beat in enumerate(recent) if seat and beat.actor == seat]
    beats = recent[acted[-1] :] if acted and not past else recent[-1:]
    events = [event for beat in beats for event in beat.events]
    if undoing := [n for n, event in enumerate(events) if event.kind == "rolled-back"]:
        events = events[undoing[-1] :]
        return lines_of(presenter, events[:1]) + (presenter.news(events, seat) or [])
    if (chosen := presenter.news(events, seat)) is not None:
        return chosen
    lines = lines_of(presenter, events[-NEWS_READ:])
    lines = [line for line in lines if line.is_for(seat)]
    if not past:
        lines = [line for line in lines if line.seat != seat or line.style != "plain"]
        lines = [line for line in lines if line.cues or line.style != "plain"]
    weightiest = sorted(enumerate(lines), key=lambda each: (_weight(each[1]), each[0]))
    return [line for _index, line in sorted(weightiest[-NEWS_SHOWN:], key=lambda each: each[0])]
