"""I1.9: the turn's report for a forum."""

from collections.abc import Sequence

from rostra.engine.events import Event, Roll
from rostra.engine.text import Text, _, series
from rostra.forum.reports.period import Period
from rostra.forum.reports.story import Item, Reporter, Section, Standings
from rostra.games.imperium.page.figures import figures_of, final_standings
from rostra.games.imperium.page.lines import concerns, told
from rostra.games.imperium.page.wording import full_name, modifier_rows, money, signed, year_name
from rostra.games.imperium.realms import living
from rostra.games.imperium.view import View
from rostra.render.log import thrown
from rostra.render.presenter import Line, Words

_SENATE = frozenset({"elections", "vote", "elected", "command", "republic-fell", "outbreak"})


class Bulletin(Reporter[View]):
    headings = frozenset({"turn", "upkeep"})

    def title(self, period: Period) -> Words:
        for event in reversed(period.events):
            if event.kind == "turn":
                turn, year = event.values["turn"], year_name(event.values["year"])
                return _("Turn %(turn)d, %(year)s", turn=turn, year=year)
        return super().title(period)

    def line(self, event: Event) -> Line | None:
        return told(event) or super().line(event)

    def item(self, event: Event) -> Item | None:
        if (item := super().item(event)) and event.rolls:
            item.note = _sum(event)
        return item

    def headlines(self, events: Sequence[Event]) -> list[Item]:
        great = [(event, line) for event in events if (line := told(event))]
        ended = [Item(line.text, strong=True) for event, line in great if event.kind == "victory"]
        news = [Item(line.text) for _event, line in great if line.style == "strong"]
        annexed = [
            _("%(region)s (%(faction)s)", region=each.values["region"], faction=line.seat)
            for each, line in great
            if each.kind == "conquered" and line.style != "strong"
        ]
        if annexed:
            news.append(Item(_("Taken from the rebels: %(regions)s", regions=series(annexed, ","))))
        if elected := [line.text for event, line in great if event.kind == "elected"]:
            news.append(Item(series(elected, ",")))
        return ended + news

    def sections(self, events: Sequence[Event], view: View) -> list[Section]:
        """Each order stands under its faction, with all that came of it."""
        opening, senate = Section(_("Initiative"), []), Section(_("The Senate"), [])
        founding, ending = Section(_("The match begins"), []), Section(_("The end"), [])
        factions: dict[str, list[Item]] = {}
        upkeep: dict[str, Item] = {}
        order: Item | None = None
        rolls: list[Event] = []
        keeping_up = False
        for event in events:
            if event.kind == "initiative":
                factions = {name: [] for name in event.values["order"]} | factions
                ranked = series(event.values["order"], ",")
                opening.items.append(Item(ranked, thrown(event.rolls), tells=[event]))
            elif event.kind == "upkeep":
                order, keeping_up = None, True
            elif item := self.item(event):
                named = concerns(event)
                if event.kind == "battle-roll":
                    rolls.append(event)
                elif event.kind == "battle-round" and order:
                    order.sequel.append(Item(item.text, _round(rolls), tells=[*rolls, event]))
                    rolls = []
                elif event.kind == "order":
                    order = item
                    factions.setdefault(named[0], []).append(item)
                elif event.kind == "founded":
                    founding.items.append(item)
                elif event.kind == "victory":
                    ending.items.append(item)
                elif order:
                    order.sequel.append(item)
                elif event.kind in _SENATE:
                    senate.items.append(item)
                elif named and not keeping_up:
                    factions.setdefault(named[0], []).append(item)
                elif named:
                    if named[0] not in upkeep:
                        upkeep[named[0]] = Item(_("Upkeep"))
                        factions.setdefault(named[0], []).append(upkeep[named[0]])
                    upkeep[named[0]].sequel.append(item)
        own = [Section(full_name(name), items) for name, items in factions.items()]
        return [opening, *own, senate, founding, ending]

    def standings(self, view: View) -> Standings:
        rows = [(name, figures_of(view, name)) for name in living(view.position)]
        rows.sort(key=lambda row: (-row[1].regions, -row[1].treasury, row[0]))
        rows = final_standings(view) or rows
        return Standings(
            (_("Faction"), _("Regions"), _("Treasury"), _("Income"), _("Moves")),
            [(n, f.regions, money(f.treasury), signed(f.income), f.moves) for n, f in rows],
        )

    def purpose(self, event: Event, roll: Roll) -> Words:
        if event.kind == "initiative":
            place = event.rolls.index(roll)
            faction = event.values["order"][place]
            return _("Initiative %(place)d: %(faction)s", place=place + 1, faction=faction)
        words = super().purpose(event, roll)
        if event.kind == "order":
            return _("%(faction)s: %(order)s", faction=event.values["faction"], order=words)
        return words


def _sum(event: Event) -> Text:
    """Such as "die 4, +1 Veteran, total 5"."""
    terms = [
        _("%(value)s %(cause)s", value=row.value, cause=row.cause)
        for row in modifier_rows(event.modifiers)
    ]
    if terms:
        terms.append(_("total %(total)d", total=event.values["total"]))
    return series([thrown(event.rolls) or "", *terms], ",")


def _round(rolls: Sequence[Event]) -> Text:
    attack, defence = map(_sum, rolls)
    return _("attacker: %(attack)s; defender: %(defence)s", attack=attack, defence=defence)
