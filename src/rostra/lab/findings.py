"""A study in words and rows, which the terminal and the report both show."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from rostra.engine.options import spelled
from rostra.engine.text import Text, _, ngettext, series
from rostra.lab.comparison import Difference
from rostra.lab.estimates import Estimate, Share, share
from rostra.lab.study import Study
from rostra.lab.tally import UNWON, Subject
from rostra.render.presenter import Words, presenter_of

MOST_SEATS_BY_BOT: Final = 6


class Row(Struct):
    label: Words
    shares: list[Share]
    """One for each set of options."""
    difference: Difference | None = None


class Section(Struct):
    title: Text
    rows: list[Row]
    even: float | None = None
    """What each row would have if the wins were spread evenly."""


def percent(value: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return f"{value:.1%}" if 0 < value < 0.01 or 0.99 < value < 1 else f"{value:.0%}"


def span(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}–{estimate.high:.0%}"


def signed(value: float, difference: Difference) -> str:
    """A change in a share is in points, and one in length in turns."""
    text = f"{value:+.1f}" if difference.subject == "length" else f"{value * 100:+.0f}"
    return text.replace("-", "−") if float(text) else text[1:]


def change_span(difference: Difference) -> Text:
    low, high = signed(difference.low, difference), signed(difference.high, difference)
    return _("%(low)s to %(high)s", low=low, high=high)


def mean_span(mean: Estimate) -> str:
    return f"{max(0.0, mean.low):.1f}–{mean.high:.1f}"


class Findings:
    def __init__(self, study: Study) -> None:
        self.study = study
        self._first = study.tallies[0]
        self._differences = {(each.subject, each.name): each for each in study.differences()}
        self.longer = self._differences.get(("length", "mean"))

    def rule_sets(self) -> list[Words]:
        """In a comparison only what differs, and otherwise all that is not the default."""
        sets = [tally.plan.options for tally in self.study.tallies]
        if not self.study.compares:
            return [self.common_options()]
        differing = [name for name in sets[0] if sets[0][name] != sets[1][name]]
        return [", ".join(f"{name}={spelled(each[name])}" for name in differing) for each in sets]

    def common_options(self) -> Words:
        first, last = self._first.plan.options, self.study.tallies[-1].plan.options
        changed = [
            f"{option.name}={spelled(first[option.name])}"
            for option in self.study.game.options
            if option.default != first[option.name] == last[option.name]
        ]
        return ", ".join(changed) or _("the defaults")

    def sections(self) -> list[Section]:
        first, tallies = self._first, self.study.tallies
        seats = Section(_("Wins by seat"), self._rows("seat", first.plan.seats))
        if len(seats.rows) > 1 and not self.study.compares:
            seats.even = self._even_share() or None
        if any(tally.share_of(*UNWON).count for tally in tallies):
            seats.rows += self._rows("nobody", ["nobody"])
        found = [seats, Section(_("Wins by bot"), self._rows("bot", first.bots))]
        if len(first.bots) == 1:
            found.pop()
        elif len(first.plan.seats) <= MOST_SEATS_BY_BOT:
            rows = [
                Row(
                    _("%(bot)s as %(seat)s", bot=bot, seat=self._name("seat", seat)),
                    [tally.share_at(bot, seat) for tally in tallies],
                )
                for bot in first.bots
                for seat in first.plan.seats
                if first.share_at(bot, seat).out_of
            ]
            found.append(Section(_("Wins by bot and seat"), rows))
        names = sorted({ending for tally in tallies for ending in tally.summary.endings})
        endings = Section(_("Endings"), self._rows("ending", names))
        endings.rows.sort(key=lambda row: -sum(each.count for each in row.shares))
        open_ended = [
            share(t.summary.matches - t.summary.finished, t.summary.matches) for t in tallies
        ]
        if any(each.count for each in open_ended):
            endings.rows.append(Row(_("Not finished"), open_ended))
        return [*found, endings]

    def verdict(self) -> list[Text]:
        """A headline, and the sentences that bear it out."""
        changes = [self._change(each) for each in self._differences.values() if each.clear]
        if changes:
            return [_("%(rules)s changes the game.", rules=self.rule_sets()[1]), *changes]
        shares = [each for each in self._differences.values() if each.subject != "length"]
        return [
            _("%(rules)s makes no clear difference.", rules=self.rule_sets()[1]),
            ngettext(
                "%(num)d pair of matches may hide a change of %(points)d percentage points.",
                "%(num)d pairs of matches may hide a change of %(points)d percentage points.",
                self._first.summary.matches,
                points=round(100 * max(max(-each.low, each.high) for each in shares)),
            ),
            _("More matches would narrow that."),
        ]

    def faults(self) -> list[Text]:
        return [
            ngettext(
                "The bot %(bot)s failed to move %(num)d time, and got the deadline default.",
                "The bot %(bot)s failed to move %(num)d times, and got the deadline default.",
                count,
                bot=bot,
            )
            for bot in self._first.bots
            if (count := sum(each.summary.faults.get(bot, 0) for each in self.study.tallies))
        ]

    def lineup(self) -> Text:
        return series(self.study.plan.bots, ",")

    def _even_share(self) -> float:
        summary = self._first.summary
        return sum(summary.wins_by_seat.values()) / len(summary.wins_by_seat) / summary.matches

    def _rows(self, subject: Subject, names: Sequence[str]) -> list[Row]:
        return [
            Row(
                self._name(subject, name),
                [tally.share_of(subject, name) for tally in self.study.tallies],
                self._differences.get((subject, name)),
            )
            for name in names
        ]

    def _name(self, subject: Subject, name: str) -> Words:
        if subject == "nobody":
            return _("Nobody")
        if subject == "seat":
            return presenter_of(self.study.game).seat(name).name
        return name if subject == "bot" else name.replace("-", " ").replace("_", " ").capitalize()

    def _change(self, change: Difference) -> Text:
        if change.subject == "length":
            length = {"size": f"{abs(change.value):.1f}", "unit": self.study.game.length_unit}
            if change.value > 0:
                return _("Matches are %(size)s %(unit)s longer.", **length)
            return _("Matches are %(size)s %(unit)s shorter.", **length)
        old, new = (t.share_of(change.subject, change.name).value for t in self.study.tallies)
        values = {
            "name": self._name(change.subject, change.name),
            "old": percent(old),
            "new": percent(new),
        }
        if change.subject == "ending":
            return _("“%(name)s” ends %(new)s of matches instead of %(old)s.", **values)
        return _("%(name)s wins %(new)s of matches instead of %(old)s.", **values)
