"""The host's corrections at a table: rolling a turn back, and editing the position."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine import rollback
from rostra.engine.editing import SEAT, YES_NO, Edit, editor_of
from rostra.engine.errors import Refusal
from rostra.engine.events import Roll
from rostra.engine.game import HOST
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.forum.reports.story import reporter_of
from rostra.forum.reports.table import table_presenter
from rostra.hosting import reports
from rostra.hosting.access import Visit
from rostra.hosting.errors import Conflict
from rostra.hosting.table import Overdue, Table
from rostra.render.presenter import Words
from rostra.store import dice_periods, log


class RolledBack(Struct):
    period: int
    """That of the turn which no longer counts."""
    dice: list[Roll]
    """Those that are thrown away."""
    report: int
    """The number of the report that announces the rollback."""


class Correctable(Struct):
    """What the host can do now."""

    turn: Words | None
    """The title of the turn that a rollback would undo."""
    edits: Sequence[Edit]
    names: Mapping[str, Sequence[str]]


def correctable(db: Connection, visit: Visit) -> Correctable:
    visit.require_host()
    table, match, turn = visit.table, visit.table.match, None
    editor = editor_of(match.game)
    with suppress(Refusal):
        period = reports.find_period(db, table, rollback.last_turn(match))
        turn = reporter_of(table_presenter(match, table.row.names)).title(period)
    names = {YES_NO: ("yes", "no"), **editor.names(match.state)}
    if SEAT in names:
        names[SEAT] = [*filter(None, _players(table).values()), *names[SEAT]]
    return Correctable(turn, editor.edits, names)


def roll_back(db: Connection, visit: Visit, at: str) -> RolledBack:
    table = _current(visit, at)
    match, clock = table.match, table.row.clock
    first, _last = dice_periods.span(db, table.id, rollback.last_turn(match), table.row.position)
    entries = [entry for _position, entry in log.between(db, table.id, first, table.row.position)]
    entries[0].keyframe = log.keyframe_by(db, table.id, first)[1]
    rewound = rollback.rewind(match, entries, table.now)
    if table.row.league:
        _require_league_unmoved(match, rewound)
    due = match.game.moment(rewound.then.state).due
    if due is not None and due <= table.now and not table.by_posts:
        raise Refusal(
            _(
                "The rules fix that day’s end, which has passed, so it would end again at once. "
                "Switch to play by posts first, or edit the position."
            )
        )
    clock.wait = None  # the turn gets a whole period again
    if clock.posts:
        clock.posts.opened = clock.posts.closed = None
    table.commit(db, rollback.roll_back(match, rewound))
    return RolledBack(rewound.period, rewound.dice, reports.last_ended(match))


def preview(visit: Visit, text: str) -> Entry:
    """The entry that an edit would make. Only its public events may be shown."""
    visit.require_host()
    table = visit.table
    trial = Match.resume(table.match.game, table.row.terms, table.match.snapshot())
    return trial.edit(text, table.now, _players(table))


def edit(db: Connection, visit: Visit, at: str, text: str) -> Entry:
    table = _current(visit, at)
    entry = table.match.edit(text, table.now, _players(table))
    table.commit(db, entry)
    return entry


def _players(table: Table) -> dict[str, str]:
    return {seat: name for seat, name in table.row.names.items() if seat != HOST}


def _current(visit: Visit, at: str) -> Table:
    """A correction that is sent twice is made once."""
    visit.require_host()
    table, match = visit.table, visit.table.match
    editor_of(match.game)
    if table.is_due():
        raise Overdue(table.id)
    if at not in (match.at(None), match.at(visit.seat, host=True)):
        raise Conflict(_("The match has moved on since you last looked, so nothing was done."))
    return table


def _require_league_unmoved(match: Match, rewound: rollback.Rewound) -> None:
    """Titles, bans and the waiting line are the league's, and no rollback could restore them."""
    league = match.game.league
    assert league is not None
    now, then = (league.report(each.view(None)) for each in (match, rewound.then))
    left, had_left = (
        {place.seat for place in report.places if place.fate in ("resigned", "expelled")}
        for report in (now, then)
    )
    if now.champion != then.champion:
        raise Refusal(_("The league has since given or taken a title. Edit the position instead."))
    if rewound.reseated or left != had_left:
        raise Refusal(
            _("A player has since joined or left the league’s round. Edit the position instead.")
        )
