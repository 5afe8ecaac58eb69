"""A report in one format and language, in parts that each fit one post."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from gettext import NullTranslations
from typing import Final, Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from msgspec import Struct

from rostra.engine.text import Text, _, locale_of, ngettext
from rostra.forum.reports.defusing import defused
from rostra.forum.reports.formats import FORMATS, Format, Row
from rostra.forum.reports.story import Item, Report, Standings
from rostra.render.presenter import Words

T = TypeVar("T")
LONGEST_RUN: Final = 400
"""Longer text goes on in another row, so that any row fits a post however it is escaped."""
LONGEST_NAME: Final = 28


class _Block(Struct, Generic[T]):
    """A heading over things that may be parted between any two."""

    heading: str
    things: Sequence[T]
    body: Callable[[Sequence[T]], str]


class _Piece(NamedTuple):
    text: str
    size: int


def length(text: str) -> int:
    """As the strictest place counts: in UTF-16, and two for a line's end."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def written(report: Report, format_name: str, language: NullTranslations) -> list[str]:
    return _Writer(FORMATS[format_name], language).parts(report)


class _Writer:
    def __init__(self, markup: Format, language: NullTranslations) -> None:
        self._markup = markup
        self._language = language

    def parts(self, report: Report) -> list[str]:
        markup, title = self._markup, self._said(report.title)
        room = markup.limit - length(markup.title(f"{title} (999/999)")) - 1
        parts: list[list[str]] = [[]]
        used = 0
        for piece in self._pieces(report, room):
            if parts[-1] and used + piece.size > room:
                parts.append([])
                used = 0
            parts[-1].append(piece.text)
            used += piece.size
        count = len(parts)
        return [
            "\n\n".join([markup.title(f"{title} ({n}/{count})" if count > 1 else title), *part])
            for n, part in enumerate(parts, 1)
        ]

    def _pieces(self, report: Report, room: int) -> Iterator[_Piece]:
        if report.headlines:
            yield from self._fitted(self._list(_("Headlines"), self._rows(report.headlines)), room)
        if report.standings and report.standings.rows:
            yield from self._fitted(self._table(report.standings), room)
        if report.coming:
            rows = [*self._deadline(report), *self._rows(report.coming.items), *self._links(report)]
            yield from self._fitted(self._list(report.coming.title, rows), room)
        else:
            rows = list(self._links(report))
            yield from self._fitted(self._list(_("The match is over"), rows), room)
        for section in report.sections:
            yield from self._fitted(self._list(section.title, self._rows(section.items)), room)
        yield from self._fitted(self._list(_("Check the dice"), list(self._seals(report))), room)

    def _fitted(self, block: _Block[T], room: int) -> Iterator[_Piece]:
        """The block whole, unless no post could hold it."""
        heading, things = block.heading, block.things

        def piece(some: Sequence[T]) -> _Piece:
            markup = self._markup
            text = markup.under(heading, block.body(some)) if some else markup.heading(heading)
            return _Piece(text.rstrip(), length(text) + 4)

        while (whole := piece(things)).size > room and len(things) > 1:
            count = 1
            while piece(things[: count + 1]).size <= room:
                count += 1
            yield piece(things[:count])
            things = things[count:]
            heading = self._worded(_("%(heading)s, continued", heading=block.heading))
        yield whole

    def _list(self, title: Words, rows: Sequence[Row]) -> _Block[Row]:
        def body(some: Sequence[Row]) -> str:
            orphans = next((n for n, row in enumerate(some) if not row.nested), len(some))
            return self._markup.rows([Row(row.text) for row in some[:orphans]] + [*some[orphans:]])

        return _Block(self._said(title), rows, body)

    def _table(self, standings: Standings) -> _Block[list[str]]:
        head, *rows = (
            [_shortened(defused(self._worded(cell))) for cell in row]
            for row in (standings.columns, *standings.rows)
        )
        heading = self._said(_("Standings"))
        return _Block(heading, rows, lambda some: self._markup.table([head, *some]))

    def _rows(self, items: Sequence[Item], nested: bool = False) -> list[Row]:
        markup, rows = self._markup, []
        for item in items:
            runs = [markup.bold(run) if item.strong else run for run in self._runs(item.text)]
            notes = [markup.aside(run) for run in self._runs(item.note or "")]
            if runs and notes:
                runs[-1] += f" — {notes.pop(0)}"
            rows += [Row(run, nested or n > 0) for n, run in enumerate(runs + notes)]
            rows += self._rows(item.sequel, nested=True)
        return rows

    def _deadline(self, report: Report) -> Iterator[Row]:
        from babel.dates import format_date  # dear to import, and most commands need none

        if (due := report.footer.deadline) is not None:
            when = datetime.fromtimestamp(due, ZoneInfo(report.footer.zone))
            day = format_date(when.date(), "full", locale_of(self._language))
            plain = self._said(f"{day}, {when:%H:%M} ({report.footer.zone})")
            text = _("Orders close: %(time)s", time=self._markup.time(plain, due))
            yield Row(self._markup.bold(self._worded(text)))

    def _links(self, report: Report) -> Iterator[Row]:
        footer = report.footer
        if footer.match:
            yield self._pointer(_("The match"), footer.match, self._markup.link)
        if footer.map:
            yield self._pointer(_("The map"), footer.map, self._markup.picture)

    def _seals(self, report: Report) -> Iterator[Row]:
        period, code = report.period, self._markup.code
        count = sum(len(event.rolls) for event in period.events)
        if address := report.footer.dice_log:
            label = ngettext("Dice log, %(num)d die", "Dice log, %(num)d dice", count)
            yield self._pointer(label, address, self._markup.link)
        for text, value in (
            (_("Commitment, published beforehand"), period.commitment),
            (_("Secret, revealed now"), period.secret),
            (_("Commitment for the next dice"), period.next_commitment),
        ):
            if value:
                yield Row(f"{self._said(text)}: {code(defused(value))}")

    def _pointer(self, label: Text, address: str, link: Callable[[str, str], str]) -> Row:
        if address.startswith(("http://", "https://")):
            return Row(link(self._said(label), address))
        # A file's name keeps its dots, or nobody would find it.
        name = ".".join(defused(part) for part in address.split("."))
        return Row(f"{self._said(label)}: {self._markup.code(name)}")

    def _runs(self, words: Words) -> list[str]:
        runs: list[str] = []
        for clause in _clauses(defused(self._worded(words))):
            if runs and len(runs[-1]) + len(clause) < LONGEST_RUN:
                runs[-1] += f" {clause}"
            else:
                runs += textwrap.wrap(clause, LONGEST_RUN, break_on_hyphens=False)
        return [self._markup.escaped(run) for run in runs]

    def _said(self, words: Words) -> str:
        return "".join(self._runs(words)[:1])

    def _worded(self, words: Words | int) -> str:
        return words.translated(self._language) if isinstance(words, Text) else str(words)


def _clauses(text: str) -> Iterator[str]:
    """Parted at semicolons, and at commas where that is not enough."""
    for clause in re.split(r"(?<=;) ", text):
        yield from re.split(r"(?<=,) ", clause) if len(clause) > LONGEST_RUN else [clause]


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
