"""G6.2: a march to any cell, by way of others, chosen from lists."""

from typing import Final

from rostra.engine.orders import AddOrder
from rostra.engine.text import _, ngettext
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.geography import days_from, days_to
from rostra.games.roma.grammar import MOST_STOPS
from rostra.games.roma.orders import Order
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import cell_name
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.wording import joined
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.spelling import line
from rostra.render.forms import Answers, Choice, Form

_STRAIGHT_ON: Final = Choice("", _("The quickest way"))


def route_form(forecast: Forecast, answers: Answers) -> Form | None:
    me, form = forecast.actor, Form(answers)
    if not me.in_play:
        return None
    form.title = _("Your route")
    under_way = forecast.rehearsal.plan.move or me.move or Order("hold")
    goals = [
        Choice(cell, cell_name(cell), ngettext("%(num)d day", "%(num)d days", days))
        for cell, days in days_from(me.cell, me.men > 0).items()
        if cell != me.cell
    ]
    goal = form.choose("goal", _("Destination"), goals, under_way.cell)
    via = _stops(form, me.cell, goal, me.men > 0, under_way.via if goal == under_way.cell else ())
    order = Order("march", cell=goal, via=via)
    seen = forecast.outlook(order)
    form.rule = seen.rule
    form.heading(label(order))
    if seen.why:
        form.warn(*REASONS[seen.why])
    elif seen.journey:
        form.say(joined(map(cell_name, seen.journey.path), " → "))
        travel = previews.travel(forecast, seen.journey)
        form.say(joined((*travel, *previews.prospects(seen.clash, seen.siege)), " "))
    form.submit(_("Give the order"), AddOrder(line(order)))
    return form


def _stops(form: Form, at: str, goal: str, army: bool, usual: tuple[str, ...]) -> tuple[str, ...]:
    """Each answer opens the next question. The smallest detours come first."""
    via: list[str] = []
    left = days_to(goal, army)
    for n in range(MOST_STOPS):
        ahead = days_from(at, army)
        detours = {c: days + left[c] - left[at] for c, days in ahead.items() if c not in (at, goal)}
        choices = [
            Choice(cell, cell_name(cell), ngettext("+%(num)d day", "+%(num)d days", detours[cell]))
            for cell in sorted(detours, key=detours.__getitem__)
        ]
        question = _("And then by") if via else _("By way of")
        at = form.choose(f"via-{n}", question, [_STRAIGHT_ON, *choices], (*usual[n:], "")[0])
        if not at:
            break
        via.append(at)
    return tuple(via)
