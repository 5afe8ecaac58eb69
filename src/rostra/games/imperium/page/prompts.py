"""The sentence that says what is wanted, and from whom."""

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.imperium.page.figures import final_standings
from rostra.games.imperium.page.orders_tab import obstacle
from rostra.games.imperium.page.wording import agreement
from rostra.games.imperium.realms import region_counts
from rostra.games.imperium.tables import MOVE_DOMAINS
from rostra.games.imperium.victory import ENDING_RULES
from rostra.games.imperium.view import View
from rostra.render.presenter import Prompt, Scene

MOST_NAMED = 3


def verdict(winners: list[str]) -> Text:
    if not winners:
        return _("Nobody wins.")
    if len(winners) > 1:
        return _("%(names)s share the win.", names=series(winners))
    return ngettext("%(name)s wins.", "%(name)s win.", agreement(winners[0]), name=winners[0])


def _on_points(view: View) -> Text:
    """I13.4: what set the winners apart from the best of the rest."""
    (_winner, best), (rival, second), *_rest = final_standings(view)
    if best.score > second.score:
        return _(
            "The winner leads at the turn limit with a score of %(score)d, to %(other)d for "
            "%(rival)s. A region scores 1, and Roma 5 more.",
            score=best.score,
            other=second.score,
            rival=rival,
        )
    if best.treasury > second.treasury:
        return _(
            "The winner ties with %(rival)s at the turn limit on a score of %(score)d, "
            "and is richer.",
            rival=rival,
            score=best.score,
        )
    return _("They tie at the turn limit on a score of %(score)d, and in money.", score=best.score)


def _ending(view: View) -> Prompt:
    outcome = view.position.outcome
    assert outcome
    if outcome.ending == "conquest":
        count = region_counts(view.position)[outcome.winners[0]]
        how = _("The winner holds %(num)d regions, Roma among them.", num=count)
    else:
        how = _on_points(view) if outcome.ending == "turn-limit" else _("No rival is left.")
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
    unused = sum(own.moves_left[domain] for domain in MOVE_DOMAINS if not obstacle(view, domain))
    if unused:
        headline = ngettext("%(num)d move is unused.", "%(num)d moves are unused.", unused)
        return Prompt(
            headline, None, "I3.2", _("Pick a piece or a region, or mark yourself ready.")
        )
    return Prompt(_("All your moves are given."), _("Mark yourself ready when you are."), "I1.6")
