"""The sentence that says what is wanted, and from whom."""

from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.realms import region_counts
from rostra.games.imperium.victory import ENDING_RULES
from rostra.games.imperium.view import View
from rostra.render.presenter import Prompt, Scene

MOST_NAMED = 3


def verdict(winners: list[str]) -> Text:
    if not winners:
        return _("Nobody wins.")
    return ngettext(
        "%(names)s wins.", "%(names)s share the win.", len(winners), names=", ".join(winners)
    )


def _ending(view: View) -> Prompt:
    outcome = view.position.outcome
    assert outcome
    count = max((region_counts(view.position)[each] for each in outcome.winners), default=0)
    how = {
        "conquest": _("It holds %(num)d regions, Roma among them.", num=count),
        "last-faction": _("No rival is left."),
        "turn-limit": _("The highest score at the turn limit."),
    }[outcome.ending]
    return Prompt(verdict(list(outcome.winners)), how, ENDING_RULES[outcome.ending])


def _waiting(view: View) -> Text:
    awaited = [name for name, status in view.seats.items() if status.awaited]
    if not awaited:
        return _("All orders are in.")
    if len(awaited) <= MOST_NAMED:
        return _("Waiting for %(names)s.", names=", ".join(awaited))
    return _("Waiting for %(num)d factions.", num=len(awaited))


def prompt(scene: Scene[View]) -> Prompt:
    view, own = scene.view, scene.view.own
    if view.position.outcome:
        return _ending(view)
    status = view.seats[view.seat] if view.seat else None
    if status and not status.playing:
        return Prompt(_("Your faction has been eliminated."), _waiting(view), "I9.11")
    if not (status and own and scene.offers) or status.holder != "person":
        return Prompt(_waiting(view))
    if status.ready:
        return Prompt(_waiting(view), _("You are ready, and may still change your orders."), "I1.6")
    appointed = any(line.startswith("appoint capital") for line in own.orders)
    if view.seat and view.position.factions[view.seat].capital is None and not appointed:
        how = _("Click a region of yours to appoint one.")
        return Prompt(_("You have lost your capital."), None, "I9.10", how)
    unused = sum(left for domain, left in own.moves_left.items() if domain != "declaration")
    if unused:
        headline = ngettext("%(num)d move is unused.", "%(num)d moves are unused.", unused)
        return Prompt(
            headline, None, "I3.2", _("Pick a piece or a region, or mark yourself ready.")
        )
    return Prompt(_("All your moves are given."), _("Mark yourself ready when you are."), "I1.6")
