"""What a game master posts after a turn: its report, its dice log and the map."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Struct
from typer import Option

from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.output import spoken
from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.match import Match
from rostra.engine.text import _, quoted
from rostra.forum.reports.dice_log import dice_file, dice_log
from rostra.forum.reports.formats import FORMATS
from rostra.forum.reports.period import ended_in, period_of
from rostra.forum.reports.story import Footer, opening_report, report_of
from rostra.forum.reports.table import table_presenter, table_zone
from rostra.forum.reports.writing import written

CUT: Final = "\n\n" + "- " * 12 + "8<" + " -" * 12 + "\n\n"


def _known_format(typed: str) -> str:
    if typed.lower() not in FORMATS:
        known = ", ".join(FORMATS)
        raise BadInput(
            _(
                "There is no format %(name)s. Choose from: %(known)s.",
                name=quoted(typed),
                known=known,
            )
        )
    return typed.lower()


ReportFormat = Annotated[
    str,
    Option("--format", metavar="FORMAT", callback=_known_format, help=f"{', '.join(FORMATS)}."),
]
MapPath = Annotated[Path | None, Option("--map", metavar="OUT.png", help="Draw the map there.")]
DicePath = Annotated[
    Path | None,
    Option("--dice", metavar="FOLDER", help="Where dice logs go. By default, beside the record."),
]


class Papers(Struct):
    """Made and checked in full before any is written, so that bad input changes no file."""

    parts: list[str] = []
    dice_logs: dict[Path, bytes] = {}
    maps: dict[Path, bytes] = {}

    def require_writable(self, *inputs: Path) -> None:
        for path in (*self.dice_logs, *self.maps):
            for other in inputs:
                with suppress(OSError):
                    if path.samefile(other):
                        raise BadInput(
                            _("%(path)s is an input, and is not overwritten.", path=path)
                        )
            if not _is_place_for_a_file(path):
                raise BadInput(_("Cannot write %(path)s: it is not a file in a folder.", path=path))
            if not os.access(path.parent, os.W_OK):
                raise BadInput(
                    _("Cannot write %(path)s: it or its folder is read-only.", path=path)
                )

    def write(self) -> None:
        for path, data in (self.dice_logs | self.maps).items():
            files.write(path, data)

    def print(self) -> None:
        if self.parts:
            sys.stdout.write(CUT.join(self.parts) + "\n")

    def as_json(self) -> dict[str, Any]:
        return {
            "report": self.parts,
            "dice_logs": [str(path) for path in self.dice_logs],
            "map": next(map(str, self.maps), None),
        }


def _is_place_for_a_file(path: Path) -> bool:
    try:
        return path.parent.is_dir() and (path.is_file() or not path.exists())
    except OSError:
        return False


def map_png(sitting: Sitting, seat: str | None) -> bytes:
    from rostra.render.picture import picture_of  # dear to import, and most commands need none
    from rostra.render.picture.png import rasterised

    match = sitting.match
    presenter = table_presenter(match, sitting.names)
    return rasterised(picture_of(presenter, match.game.title, match.view(seat), seat, spoken()))


def ended_since(sitting: Sitting, position: int) -> list[int]:
    return [number for entry in sitting.log[position:] for number in ended_in(entry)]


def papers_of(
    sitting: Sitting,
    periods: list[int],
    format_name: str,
    dice_beside: Path,
    map_path: Path | None,
    deadline: float | None = None,
    zone: str | None = None,
) -> Papers:
    """The dice logs are named after `dice_beside`. Without a `deadline`, the rules may fix one."""
    match, papers = sitting.match, Papers()
    presenter = table_presenter(match, sitting.names)
    for number, then in _matches_after(sitting, periods):
        period = period_of(sitting.log, number, match.progress.void)
        if period is None:
            raise Unreadable(_("The record is damaged: its log cannot be read."))
        path = dice_beside.with_name(f"{dice_beside.stem}.dice-{number}.html")
        log = dice_file(dice_log(presenter, period), match.game.title, spoken())
        papers.dice_logs[path] = log.encode()
        footer = Footer(path.name)
        if number == periods[-1] and not then.outcome():
            due = deadline or match.game.moment(then.state).due
            footer = Footer(path.name, deadline=due, zone=zone or table_zone(match))
        report = report_of(presenter, period, then.view(None), footer)
        papers.parts += written(report, format_name, spoken())
    if map_path:
        papers.maps[map_path] = map_png(sitting, None)
    return papers


def opening_papers(sitting: Sitting, format_name: str) -> Papers:
    match, first = sitting.match, period_of(sitting.log, 1)
    if first is None:
        raise Unreadable(_("The record is damaged: its log cannot be read."))
    footer = Footer(deadline=match.game.moment(match.state).due, zone=table_zone(match))
    report = opening_report(table_presenter(match, sitting.names), first, match.view(None), footer)
    return Papers(written(report, format_name, spoken()))


def _matches_after(sitting: Sitting, periods: list[int]) -> Iterator[tuple[int, Match]]:
    match = sitting.match
    for entry in sitting.log:
        for number in ended_in(entry):
            if number in periods and entry.keyframe:
                yield number, Match.resume(match.game, match.terms, entry.keyframe)
