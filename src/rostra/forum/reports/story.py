"""A report before it has a format or a language, and what a game supplies to make one."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, ClassVar, Final, Generic

from msgspec import Struct

from rostra.engine.events import Event, Roll
from rostra.engine.text import Text, _
from rostra.forum.reports.period import Period
from rostra.render.log import log_line, thrown
from rostra.render.presenter import Line, Presenter, ViewT, Words

_TABLE_TALK: Final = frozenset({"notice", "seated", "deadline", "undone"})
_CORRECTIONS: Final = frozenset({"edited", "rolled-back"})


class Item(Struct):
    """A line of a report. `note` holds its dice and sums."""

    text: Words
    note: Words | None = None
    strong: bool = False
    sequel: list["Item"] = []
    tells: Sequence[Event] = ()


class Section(Struct):
    title: Words
    items: list[Item]


class Standings(Struct):
    """The first column holds names, and the others figures."""

    columns: Sequence[Words]
    rows: Sequence[Sequence[Words | int]]


class Footer(Struct, frozen=True):
    """What a report points to. A link is an address, or else the name of a file."""

    dice_log: str | None = None
    map: str | None = None
    match: str | None = None
    deadline: float | None = None
    zone: str = "UTC"


class Report(Struct):
    title: Words
    headlines: list[Item]
    standings: Standings | None
    sections: list[Section]
    coming: Section | None
    """The turn that has just begun. None once the match is over."""
    period: Period
    footer: Footer


class Reporter(Generic[ViewT]):
    """Tells a period from public events and a spectator's view. This one copies the log."""

    headings: ClassVar[frozenset[str]] = frozenset()
    """The kinds of event that the title and the headings tell. They have no line of their own."""
    dice_note: ClassVar[Text | None] = None
    """What a reader of the dice log must know."""

    def __init__(self, presenter: Presenter[ViewT]) -> None:
        self.presenter = presenter

    def title(self, period: Period) -> Words:
        return _("Period %(number)d", number=period.number)

    def line(self, event: Event) -> Line | None:
        return log_line(self.presenter, event)

    def item(self, event: Event) -> Item | None:
        line = None if event.kind in self.headings else self.line(event)
        if line is None and not event.rolls:
            return None
        text = line.text if line else self.purpose(event, event.rolls[0])
        return Item(text, thrown(event.rolls), bool(line and line.style != "plain"), tells=[event])

    def items(self, events: Sequence[Event]) -> list[Item]:
        return [item for event in events if (item := self.item(event))]

    def headlines(self, events: Sequence[Event]) -> list[Item]:
        """What matters most. The sections tell it again, in its place."""
        return []

    def sections(self, events: Sequence[Event], view: ViewT) -> list[Section]:
        """An event that no item `tells` goes under a last heading, so none is lost."""
        return [Section(_("What happened"), self.items(events))]

    def standings(self, view: ViewT) -> Standings | None:
        return None

    def coming(self, events: Sequence[Event], view: ViewT) -> list[Item]:
        """What players need in order to write their next orders."""
        return self.items(events)

    def purpose(self, event: Event, roll: Roll) -> Words:
        line = self.line(event)
        return line.text if line else _("A roll for the referee")


AnyReporter = Reporter[Any]


def reporter_of(presenter: Presenter[Any]) -> AnyReporter:
    kind = resolve_name(presenter.reporter) if presenter.reporter else Reporter
    reporter: AnyReporter = kind(presenter)
    return reporter


def title_of(reporter: AnyReporter, period: Period) -> Words:
    if period.rollback:
        return _("Rollback")
    title = reporter.title(period)
    return _("%(turn)s (rolled back)", turn=title) if period.void else title


def _corrections(reporter: AnyReporter, events: Sequence[Event]) -> list[Item]:
    lines = [(event, reporter.line(event)) for event in events if event.kind in _CORRECTIONS]
    return [
        Item(line.text, line.why[0].cause if line.why else None, tells=[event])
        for event, line in lines
        if line
    ]


def report_of(
    presenter: Presenter[ViewT], period: Period, view: ViewT, footer: Footer | None = None
) -> Report:
    """`view` is a spectator's, just after the period ended."""
    reporter = reporter_of(presenter)
    play = [event for event in period.events if event.kind not in _TABLE_TALK | _CORRECTIONS]
    corrections = Section(_("Corrections by the host"), _corrections(reporter, period.events))
    sections = [corrections, *reporter.sections(play, view)]
    if period.rollback:
        lost = [event for event in period.events if event.kind not in {*_TABLE_TALK, "rolled-back"}]
        sections = [Section(_("Since that turn, and now void"), reporter.items(lost))]
    told = {
        id(event)
        for section in sections
        for item in section.items
        for each in (item, *item.sequel)
        for event in each.tells
    }
    rest = reporter.items([event for event in period.events if id(event) not in told])
    sections = [each for each in (*sections, Section(_("At the table"), rest)) if each.items]
    coming = None
    if period.next_commitment:
        opening = [event for event in period.opening if event is not period.rollback]
        title = _("Next: %(turn)s", turn=presenter.progress(view))
        coming = Section(title, reporter.coming(opening, view))
    return Report(
        title_of(reporter, period),
        _corrections(reporter, period.opening) or reporter.headlines(play),
        reporter.standings(view),
        sections,
        coming,
        period,
        footer or Footer(),
    )


def opening_report(
    presenter: Presenter[ViewT], first: Period, view: ViewT, footer: Footer | None = None
) -> Report:
    """For before the first turn, whose commitment must be out before its orders come in."""
    reporter = reporter_of(presenter)
    title = _("Next: %(turn)s", turn=presenter.progress(view))
    play = [event for event in first.events if event.kind not in _TABLE_TALK]
    coming = Section(title, reporter.coming(play, view))
    nothing = Period(0, "", next_commitment=first.commitment)
    standings = reporter.standings(view)
    return Report(_("The match begins"), [], standings, [], coming, nothing, footer or Footer())
