"""G3.5: the turn's report for a forum, with its powers, chances and draws."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.events import Event, Roll
from rostra.engine.text import Text, _, number, series
from rostra.forum.reports.period import Period
from rostra.forum.reports.story import Item, Reporter, Section, Standings
from rostra.games.roma.ending import legacy
from rostra.games.roma.page.chronicle import entries
from rostra.games.roma.page.grammar import cell_name, faction_name, person
from rostra.games.roma.page.lines import tale_of
from rostra.games.roma.page.lines.tale import Weight, changes
from rostra.games.roma.page.wording import date, joined, people, thousands
from rostra.games.roma.tables import CELLS, CHARACTERS, PLAYABLE
from rostra.games.roma.view import View
from rostra.render.presenter import Reason, Words

MOST_HEADLINES: Final = 6
_AFTERMATH: Final = _("Aftermath")
_PHASES: Final = {
    "senate": _("The Senate meets"),
    "declarations": _("Declarations"),
    "movement": _("On the march"),
    "battles": _("Battles"),
    "sieges": _("Sieges"),
    "actions": _("Actions"),
    "upkeep": _("Pay and supply"),
}
# G1.2: by the first word of a key.
_DRAWS: Final = {
    "ai": _("the referee’s choice"),
    "attrition": _("attrition"),
    "desertion": _("desertion"),
    "doubt": _("doubt"),
    "escape": _("escape"),
    "flight": _("flight"),
    "health": _("health"),
    "loss": _("losses"),
    "morale": _("morale"),
    "outcome": _("the battle"),
    "pull": _("the pull of renown"),
    "renown": _("renown"),
    "resent": _("resentment"),
    "vote": _("vote"),
    "wound": _("wound"),
}
_SIDES: Final = {"attacker": _("attacker"), "defender": _("defender")}
_AN_ACTION: Final = _("action")


class Bulletin(Reporter[View]):
    headings = frozenset({"turn"})
    dice_note = _("The rules count a draw from 0 to 999, so it is its die less one.")

    def title(self, period: Period) -> Words:
        for event in reversed(period.events):
            if event.kind == "turn":
                turn = event.values["turn"]
                return _("Turn %(turn)d: %(date)s", turn=turn, date=date(turn))
        return super().title(period)

    def item(self, event: Event) -> Item | None:
        item, tale = super().item(event), tale_of(event)
        if item and tale and event.kind != "void":  # Its line has the reason already.
            rows = changes(event.values) if tale.weight == Weight.ROUTINE else tale.why
            item.note = joined(map(_figure, rows), "; ")
        return item

    def headlines(self, events: Sequence[Event]) -> list[Item]:
        tales = [entry.tale for entry in entries(events) if entry.tale.weight >= Weight.NEWS]
        best = sorted(range(len(tales)), key=lambda n: -tales[n].weight)[:MOST_HEADLINES]
        return [Item(tales[n].text, strong=tales[n].weight == Weight.GREAT) for n in sorted(best)]

    def sections(self, events: Sequence[Event], view: View) -> list[Section]:
        """By phase (G3.6). Events before the first phase happened while orders were written."""
        before = Section(_("Before the turn"), [])
        sections, draws = [before], []
        ready = [event for event in events if event.kind == "ready" and event.values["ready"]]
        for event in events:
            if event.kind == "phase":
                title = _PHASES.get(event.values["phase"], _AFTERMATH)
                if title != sections[-1].title:
                    sections.append(Section(title, []))
                drawn = joined((self.purpose(event, roll) for roll in event.rolls), "; ")
                draws += [Item(title, drawn, tells=[event])] if event.rolls else []
            elif event not in ready:
                sections[-1].items += self.items([event])
        if ready:
            seats = people(dict.fromkeys(event.values["seat"] for event in ready))
            before.items.append(Item(_("Ready: %(people)s", people=seats), tells=ready))
        return [*sections[1:], before, Section(_("All the draws, from 0 to 999"), draws)]

    def standings(self, view: View) -> Standings:
        position = view.position
        ending = position.ending
        legacies = ending.ranking if ending else [legacy(position, who) for who in PLAYABLE]
        rows = []
        for each in legacies if ending else sorted(legacies, key=lambda each: -each.total):
            who = position.characters[each.character]
            place = cell_name(who.cell) if who.in_play else "†"
            men = thousands(who.men) if who.men else "–"
            rows.append((person(who.id), faction_name(who.faction), place, men, each.total))
        return Standings((_("Character"), _("Faction"), _("Where"), _("Men"), _("Legacy")), rows)

    def purpose(self, event: Event, roll: Roll) -> Text:
        kind, *rest = roll.label.removeprefix("key:").split(":")
        names = [person(part) for part in rest if part in CHARACTERS]
        names += [cell_name(part) for part in rest if part in CELLS and part not in CHARACTERS]
        names += [_SIDES[part] for part in rest if part in _SIDES]
        what = _DRAWS.get(kind, _AN_ACTION)
        return _(
            "%(what)s (%(names)s): draw %(draw)d",
            what=what,
            names=series(names, ","),
            draw=roll.value - 1,
        )


def _figure(row: Reason) -> Words:
    value = number(row.value) if isinstance(row.value, int) else row.value
    return _("%(cause)s (%(value)s)", cause=row.cause, value=value) if value else row.cause
