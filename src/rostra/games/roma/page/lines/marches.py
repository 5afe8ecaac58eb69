"""Marches, sieges and conquests, as the chronicle tells them."""

from typing import Final

from rostra.engine.text import Text, _, ngettext, number, series
from rostra.games.roma.page.grammar import cell_name, faction_name, person, the, where
from rostra.games.roma.page.lines.tale import Facts, Tale, Teller, Weight, concerned, luck, say
from rostra.games.roma.page.wording import joined, people
from rostra.games.roma.tables import FACTIONS, SEAS, STRONGHOLDS
from rostra.render.presenter import Reason

CAPITALS: Final = frozenset(faction.capital for faction in FACTIONS.values())


def _moved(facts: Facts) -> Tale:
    path, goal = facts["path"], facts["goal"]
    here = facts | {"cell": path[-1]}
    values = {"men": number(facts["men"]), "goal": where(goal or path[-1])["to"]}
    if facts["stopped"]:
        wordings: tuple[Text, ...] = (
            _("%(who)s comes face to face with the enemy %(at)s."),
            _("The scouts of %(who)s sight enemy standards %(at)s, and the column halts."),
            _("An enemy army bars the way of %(who)s %(at)s."),
        )
    elif len(path) == 1:
        wordings = (
            _("%(who)s is on the road %(goal)s, but has not yet left %(place)s behind."),
            _("The way %(goal)s is long, and %(who)s is still %(at)s."),
        )
    elif path[-1] in SEAS:
        wordings = (
            _("%(who)s is under sail %(at)s."),
            _("Fishermen sight the ships of %(who)s %(at)s."),
        )
    elif path[-1] != goal:
        wordings = (
            _("On the way %(goal)s, %(who)s gets as far as %(place)s."),
            _("%(who)s presses on %(goal)s, and spends the last night %(at)s."),
            _("%(who)s is seen %(at)s, on the road %(goal)s."),
        )
    elif path[-2] in SEAS:
        wordings = (_("%(who)s comes ashore %(at)s."), _("The ships of %(who)s put in %(at)s."))
    elif facts["men"]:
        wordings = (
            _("%(who)s makes camp %(at)s with %(men)s men."),
            _("%(who)s leads %(men)s men %(to)s."),
            _("The standards of %(who)s appear %(at)s, with %(men)s men behind them."),
        )
    else:
        wordings = (_("%(who)s travels %(to)s."), _("%(who)s is now %(at)s, with a small escort."))
    why = [Reason(joined(map(cell_name, path), " → "), "", "G6.2")]
    why.append(Reason(_("Days of travel"), facts["days"], "G6.1"))
    if facts["step"]:
        paid = _("Days already spent on the way %(to)s", **where(facts["step"]))
        why.append(Reason(paid, facts["days_paid"], "G6.3"))
    text = say(here, *wordings, **values)
    return Tale(text, Weight.PERSONAL, concerned(facts), path[-1], why)


def _transferred(facts: Facts) -> Tale:
    wording = (
        _("%(target)s takes %(men)s men over from %(who)s.")
        if facts["taken"]
        else _("%(who)s hands %(men)s men to %(target)s.")
    )
    text = say(facts, wording, men=number(facts["men"]))
    return Tale(text, Weight.PERSONAL, concerned(facts, "target"))


def _siege(facts: Facts) -> Tale:
    left = facts["stores"] - facts["count"]
    if left <= 0:
        wordings = (_("The last grain is eaten %(at)s."), _("The granaries %(of)s are empty."))
    elif facts["inside"]:
        wordings = (
            _("%(who)s has %(names)s shut in %(at)s, behind ditch and palisade."),
            _("The lines of %(who)s close round %(place)s, with %(names)s inside."),
        )
    elif left == 1:
        wordings = (
            _("Hunger walks the streets %(of)s. %(who)s has only to wait."),
            _("%(Place)s cannot hold out against %(who)s much longer."),
        )
    else:
        wordings = (
            _("%(who)s digs in before the walls %(of)s."),
            _("%(who)s cuts every road %(to)s, and waits."),
        )
    why = [Reason(_("Stores used up"), f"{facts['count']} / {facts['stores']}", "G8.4")]
    why += [Reason(_("A blockade doubles the pace"), "", "G8.4")] * facts["blockaded"]
    text = say(facts, *wordings, names=people(facts["inside"]))
    weight = Weight.NEWS if facts["inside"] and left > 0 else Weight.PERSONAL
    return Tale(text, weight, [facts["who"], *facts["inside"]], facts["cell"], why)


def _siege_lifted(facts: Facts) -> Tale:
    text = say(facts, _("The siege %(of)s is lifted."), _("%(Place)s breathes again."))
    return Tale(text, Weight.PERSONAL, (), facts["cell"], [Reason(_("Stores used up"), 0, "G8.2")])


def _cells(facts: Facts) -> Tale:
    cells, cause = facts["cells"], facts["cause"]
    wordings = {
        "routed": (
            _("%(who)s scatters the local levies, and takes %(place)s for %(side)s."),
            _("%(Place)s submits to %(who)s, and gives hostages."),
        ),
        "stormed": (
            _("%(Place)s falls to %(who)s, and is now in the hands %(of_side)s."),
            _("The standards %(of_side)s rise over %(place)s."),
        ),
        "starved": (
            _("Hunger opens the gates %(of)s to %(who)s."),
            _("%(Place)s can bear no more, and surrenders to %(who)s."),
        ),
        "followed": (
            _("The country round about goes over %(to_side)s too: %(names)s."),
            _("With no stronghold left to shelter it, the countryside submits: %(names)s."),
        ),
        "pull": (
            _("The fame of %(who)s wins %(place)s for %(side)s without a blow."),
            _("Envoys %(of)s come to offer %(who)s their friendship."),
        ),
        "defection": (_("With their ruler, these lands pass %(to_side)s: %(names)s."),),
        "grant": (_("By decree of the Senate, %(place)s passes %(to_side)s."),),
        "complied": (_("The garrisons swear obedience to the Senate: %(names)s."),),
        "gauls_won": (_("Rome’s garrisons leave Gaul to the tribes: %(names)s."),),
        "broken": (_("The lands of the vanquished pass %(to_side)s: %(names)s."),),
    }[cause]
    names = [*map(cell_name, cells[:4])]
    if len(cells) > 4:
        names.append(ngettext("%(num)d more cell", "%(num)d more cells", len(cells) - 4))
    who = facts["who"] or facts["holder"]
    text = say(
        facts | {"cell": cells[0]},
        *wordings,
        names=series(names),
        who=person(who) if who else the(facts["faction"]),
    )
    shift = joined((faction_name(facts["former"]), faction_name(facts["faction"])), " → ")
    why = [Reason(shift, len(cells)), Reason(series(map(cell_name, cells), ","))]
    weight = Weight.NEWS if STRONGHOLDS.intersection(cells) else Weight.PERSONAL
    if cause in ("stormed", "starved") and cells[0] in CAPITALS:
        weight = Weight.GREAT
    return Tale(text, weight, concerned(facts, "holder"), cells[0], why)


def _pull(facts: Facts) -> Tale:
    wording = _("The name of %(who)s is on every tongue %(at)s.")
    if facts["draw"] >= 10 * facts["chance"]:
        wording = _("The fame of %(who)s moves nobody %(at)s.")
    why = [*luck(facts), Reason(_("Pull, of the 2 that win a cell"), facts["pull"], "G12.1")]
    return Tale(say(facts, wording), Weight.ROUTINE, concerned(facts), facts["cell"], why)


TELLERS: Final[dict[str, Teller]] = {
    "moved": _moved,
    "transferred": _transferred,
    "siege": _siege,
    "siege-lifted": _siege_lifted,
    "cells": _cells,
    "pull": _pull,
}
