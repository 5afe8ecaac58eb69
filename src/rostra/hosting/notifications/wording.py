"""What notifications say. All of it comes from what a spectator may see."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from gettext import NullTranslations
from typing import Final

from sqlalchemy import Connection

from rostra.engine.game import AnyGame
from rostra.engine.text import Text, _, locale_of, series
from rostra.forum.reports.defusing import defused
from rostra.forum.reports.formats import FORMATS
from rostra.forum.reports.table import table_language, table_presenter
from rostra.forum.reports.writing import written
from rostra.hosting import reports
from rostra.hosting.notifications.sending import Message
from rostra.hosting.notifications.services import SERVICES
from rostra.hosting.table import Table
from rostra.render.languages import translations
from rostra.render.picture.frame import Picture
from rostra.render.presenter import Words, presenter_of
from rostra.store.destinations import Destination

MOST_HEADLINES: Final = 4
LONGEST_LINE: Final = 160


class Writer:
    """Writes for one destination, in its language and its service's markup."""

    def __init__(self, to: Destination, public_url: str | None, game: AnyGame | None = None):
        self._to, self._service = to, SERVICES[to.service]
        self._origin = public_url or to.origin
        self._language: NullTranslations = translations(to.language, game)
        self._markup = FORMATS[self._service.format]

    def test(self) -> Message:
        lines = [_("This is a test. Your notifications will arrive here.")]
        return self._message(_("A test from Rostra"), lines, "/")

    def confirmation(self, code: str) -> Message:
        """It has no link and no word of the sender's, since it may reach a stranger."""
        lines = [
            _("Enter this code on Rostra’s page of notifications: %(code)s", code=code),
            _("If you did not ask for it, do nothing, and you will be sent no notifications."),
        ]
        title = _("Confirm your address for Rostra")
        return Message(self._said(title), "\n\n".join(map(self._said, lines)))

    def news(
        self, db: Connection, table: Table, seats: list[str], *, move: bool, turn: int | None
    ) -> Message:
        """That it is the reader's move, or that a turn has resolved, or both."""
        game, lines = table.match.game.title, list(self._standing(table, seats, move))
        if turn is not None:
            report = reports.table_report(db, table, turn, None)
            told = [item for section in report.sections for item in section.items]
            chosen = report.headlines or [item for item in told if item.strong][-MOST_HEADLINES:]
            lines += [item.text for item in chosen[:MOST_HEADLINES]]
        if table.match.outcome():
            title = _("%(game)s: the match is over", game=game)
        elif move and turn is not None:
            title = _("%(game)s: the turn has resolved, and it is your move", game=game)
        elif move:
            title = _("%(game)s: it is your move", game=game)
        else:
            title = _("%(game)s: the turn has resolved", game=game)
        desk = "/desk" if move and table.is_closed() else ""
        return self._message(title, lines, f"/matches/{table.id}{desk}")

    def warning(self, table: Table, seats: list[str]) -> Message:
        title = _("%(game)s: your deadline is near", game=table.match.game.title)
        return self._message(title, self._standing(table, seats, True), f"/matches/{table.id}")

    def report(self, db: Connection, table: Table, period: int) -> list[str]:
        """In parts that each fit a message."""
        report = reports.table_report(db, table, period, self._origin)
        language = translations(table_language(table.match, self._to.language), table.match.game)
        parts, longest = written(report, self._service.format, language), self._service.longest
        if longest is None:
            return ["\n\n".join([*parts, *self._way_out()])]
        return [piece for part in parts for piece in _split(part, longest)]

    def subject(self, table: Table) -> str:
        """Of a report that goes as one message."""
        return self._said(_("%(game)s: the turn has resolved", game=table.match.game.title))

    def map(self, db: Connection, table: Table, period: int) -> Picture | None:
        if not presenter_of(table.match.game).painter:
            return None
        language = table_language(table.match, self._to.language)
        return reports.public_picture(table, language, reports.match_at_end(db, table, period))

    def _standing(self, table: Table, seats: list[str], move: bool) -> Iterator[Words]:
        from babel.dates import format_timedelta  # dear to import

        match, deadline = table.match, table.row.clock.deadline
        presenter = table_presenter(match, table.row.names)
        progress = presenter.progress(match.view(None))
        if seats:
            names = series(presenter.seat(seat).name for seat in seats)
            yield _("%(progress)s. You play %(seats)s.", progress=progress, seats=names)
        else:
            yield progress
        if move and table.is_closed():
            yield _("Paste the posts.")
        elif move and deadline:
            span, locale = timedelta(seconds=deadline - table.now), locale_of(self._language)
            yield _("Time left: %(time)s.", time=format_timedelta(span, threshold=2, locale=locale))

    def _message(self, title: Text, lines: Iterable[Words], path: str) -> Message:
        link = self._markup.link(self._said(_("Open Rostra")), self._origin + path)
        body = "\n".join([*map(self._said, lines), link, *self._way_out()])
        return Message(self._markup.bold(self._said(title)), body)

    def _way_out(self) -> Iterator[str]:
        """Mail can be stopped even by a guest who has lost their cookie."""
        if self._service.needs_confirming:
            address = f"{self._origin}/notifications/stop/{self._to.id}"
            yield "\n" + self._markup.link(self._said(_("Stop these e-mails")), address)

    def _said(self, words: Words) -> str:
        text = defused(words.translated(self._language) if isinstance(words, Text) else words)
        short = text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 1]}…"
        return self._markup.escaped(short)


def _split(text: str, longest: int) -> list[str]:
    pieces = [""]
    for line in text.splitlines(keepends=True):
        if len(pieces[-1]) + len(line) > longest:
            pieces.append("")
        pieces[-1] += line
    return [piece.strip("\n") for piece in pieces if piece.strip()]
