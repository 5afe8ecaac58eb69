"""A table's reports, dice logs and maps. All are made from what a spectator may see."""

from hashlib import sha256
from typing import Final

import msgspec
from sqlalchemy import Connection

from rostra.engine.match import Match
from rostra.engine.text import _
from rostra.forum.reports.period import Period, period_of
from rostra.forum.reports.story import Footer, Report, opening_report, report_of
from rostra.forum.reports.table import table_presenter, table_zone
from rostra.hosting import history
from rostra.hosting.errors import NotFound
from rostra.hosting.table import Table
from rostra.render.languages import translations
from rostra.render.picture import picture_of
from rostra.render.picture.frame import Picture
from rostra.store import dice_periods, log

MOST_DRAWINGS: Final = 32
_drawings: dict[bytes, Picture] = {}


def last_ended(match: Match) -> int:
    """The number of the latest period whose secret is out, or 0."""
    return match.progress.dice.period - (match.outcome() is None)


def find_period(db: Connection, table: Table, number: int) -> Period:
    if 0 < number <= table.match.progress.dice.period:
        first, last = dice_periods.span(db, table.id, number, table.row.position)
        entries = (entry for _position, entry in log.between(db, table.id, first, last))
        if period := period_of(entries, number, table.match.progress.void):
            return period
    raise NotFound(_("This match has no such turn."))


def match_at_end(db: Connection, table: Table, number: int) -> Match:
    """As it stood when that period ended."""
    if not 0 < number <= last_ended(table.match):
        raise NotFound(_("That turn has not been resolved."))
    _first, last = dice_periods.span(db, table.id, number, table.row.position)
    return history.match_after(db, table, last)


def table_report(db: Connection, table: Table, number: int, origin: str | None) -> Report:
    """With the site's `origin` it has links. Only the latest report names the deadline."""
    then, clock = match_at_end(db, table, number), table.row.clock
    page = origin and f"{origin}/matches/{table.id}"
    footer = Footer(
        dice_log=page and f"{page}/dice/{number}",
        # A forum could not fetch a private table's map.
        map=None if table.row.private else page and f"{page}/reports/{number}/map.png",
        match=page,
        deadline=clock.deadline if number == last_ended(table.match) else None,
        zone=table_zone(then, clock.night.zone if clock.night else "UTC"),
    )
    presenter = table_presenter(table.match, table.row.names)
    return report_of(presenter, find_period(db, table, number), then.view(None), footer)


def opening_post(db: Connection, table: Table, origin: str) -> Report:
    """For a table whose first turn has not resolved."""
    match, clock, page = table.match, table.row.clock, f"{origin}/matches/{table.id}"
    footer = Footer(
        map=None if table.row.private else f"{page}/map.png",
        match=page,
        deadline=clock.deadline,
        zone=table_zone(match, clock.night.zone if clock.night else "UTC"),
    )
    presenter = table_presenter(match, table.row.names)
    return opening_report(presenter, find_period(db, table, 1), match.view(None), footer)


def public_picture(table: Table, language: str, then: Match | None = None) -> Picture:
    """For `Site.darkroom`. `then` is the match at an earlier time."""
    game, view = table.match.game, (then or table.match).view(None)
    presenter = table_presenter(table.match, table.row.names)
    names = [presenter.seat(seat).name for seat in table.row.terms.seats]
    key = sha256(msgspec.json.encode([game.id, language, names, view])).digest()
    if (picture := _drawings.get(key)) is None:
        if len(_drawings) >= MOST_DRAWINGS:
            _drawings.clear()
        words = translations(language, game)
        picture = _drawings[key] = picture_of(presenter, game.title, view, None, words)
    return picture
