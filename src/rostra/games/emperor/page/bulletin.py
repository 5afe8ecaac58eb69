"""A day's report for a forum."""

from collections.abc import Sequence
from typing import Any, Final

from rostra.engine.events import Event, Roll
from rostra.engine.text import Text, _, series
from rostra.forum.reports.period import Period
from rostra.forum.reports.story import Item, Reporter, Section, Standings
from rostra.games.emperor.crown import standings
from rostra.games.emperor.names import ARMY_NAMES, TERM_NAMES, sentences
from rostra.games.emperor.view import View
from rostra.render.presenter import Line, Words

_GREAT: Final = frozenset({"crowned", "eliminated", "expelled", "resigned", "round-over"})
_MORNING: Final = frozenset({"event", "event-announced", "event-ended", "no-event", "shrunk"})
_RESULTS: Final = frozenset({"annexed", "dispute", "home-moved", "eliminated", "crowned"})
_DRAWS: Final = (
    _("Whether there is an event: only on a 1"),
    _("Which event"),
    _("Which army has the advantage"),
)


class Bulletin(Reporter[View]):
    headings = frozenset({"day"})

    def title(self, period: Period) -> Words:
        days = [event.values["day"] for event in period.events if event.kind == "day"]
        if len(days) > 1:
            return _("Days %(first)d to %(last)d", first=days[0], last=days[-1])
        return _("Day %(day)d", day=days[0]) if days else super().title(period)

    def line(self, event: Event) -> Line | None:
        return Line(_("No event is drawn")) if event.kind == "no-event" else super().line(event)

    def item(self, event: Event) -> Item | None:
        item = super().item(event)
        if item and event.kind == "dispute":
            parties = sorted(event.values["parties"], key=lambda party: -party["total"])
            item.note = sentences([self._strength(party) for party in parties])
        return item

    def _strength(self, party: dict[str, Any]) -> Text:
        terms = (
            _("%(term)s %(amount)d", term=name, amount=party["terms"][term])
            for term, name in TERM_NAMES.items()
            if party["terms"][term]
        )
        seat = self.presenter.seat(party["seat"]).name
        return _("%(seat)s: %(terms)s.", seat=seat, terms=series(terms, ","))

    def headlines(self, events: Sequence[Event]) -> list[Item]:
        def is_great(event: Event) -> bool:
            values = event.values
            conquest = event.kind == "dispute" and values["owner"] not in (None, values["winner"])
            return conquest or event.kind in _GREAT

        lines = [(event, self.line(event)) for event in events if is_great(event)]
        lines.sort(key=lambda each: each[0].kind == "dispute")
        return [Item(line.text, strong=event.kind in _GREAT) for event, line in lines if line]

    def sections(self, events: Sequence[Event], view: View) -> list[Section]:
        days: list[list[Event]] = [[]]
        for event in events:
            if event.kind == "day" and any(each.kind == "day" for each in days[-1]):
                days.append([])
            days[-1].append(event)
        return [section for day in days for section in self._day(day, len(days) > 1)]

    def _day(self, events: Sequence[Event], dated: bool) -> list[Section]:
        day = next((event.values["day"] for event in events if event.kind == "day"), 0)
        results = [each for each in events if each.kind in _RESULTS or each.kind == "round-over"]
        morning = [each for each in events if each.kind in _MORNING]
        others = _RESULTS | _MORNING | {"round-over"}
        parts: list[tuple[Text, Sequence[Event]]] = [
            (_("Results"), results),
            (_("Events"), morning),
            (_("Orders, as they came in"), [each for each in events if each.kind not in others]),
        ]
        return [
            Section(
                _("Day %(day)d: %(part)s", day=day, part=title) if dated else title,
                self.items(some),
            )
            for title, some in parts
        ]

    def coming(self, events: Sequence[Event], view: View) -> list[Item]:
        """Only today: days that have passed unplayed are in the next report."""
        dawn = max((n for n, event in enumerate(events) if event.kind == "day"), default=0)
        return self.items(events[dawn:])

    def standings(self, view: View) -> Standings:
        players = view.position.players
        return Standings(
            (_("Player"), _("Land"), _("Marks"), _("Home"), _("Army")),
            [
                (
                    self.presenter.seat(each.seat).name,
                    each.territories,
                    each.battle_marks,
                    players[each.seat].home or "–",
                    ARMY_NAMES.get(players[each.seat].army or "", "–"),
                )
                for each in standings(view.position)
                if players[each.seat].army  # A seat that has never had a home is left out.
            ],
        )

    def purpose(self, event: Event, roll: Roll) -> Words:
        if event.kind not in ("event", "no-event"):
            return super().purpose(event, roll)
        return _DRAWS[event.rolls.index(roll)]
