"""The sentence that says what is wanted, and from whom."""

from typing import Final

from rostra.engine.text import Text, _, series
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import plan_of
from rostra.games.roma.page import epilogue
from rostra.games.roma.page.grammar import person, where
from rostra.games.roma.page.orders_tab import is_alone
from rostra.games.roma.realms import is_hostile, sits, status
from rostra.games.roma.view import View
from rostra.render.presenter import Prompt, Scene

MOST_NAMED: Final = 3


def _waiting(view: View) -> Text:
    players = view.position.players
    awaited = [players[seat].character for seat, each in view.seats.items() if each.awaited]
    if not awaited:
        return _("All orders are in.")
    if len(awaited) <= MOST_NAMED:
        return _("Waiting for %(names)s.", names=series(map(person, awaited)))
    return _("Waiting for %(num)d players.", num=len(awaited))


def _wanted(view: View) -> Prompt:
    assert view.own
    position, me = view.position, view.position.characters[view.own.character]
    plan = plan_of(parsed(view.own.orders))
    ready = (
        _("End the turn when you like.")
        if is_alone(view)
        else _("Mark yourself ready when you are.")
    )
    if not me.in_play:
        how = _("Choose under Orders with whom you go on.")
        return Prompt(_("%(who)s is gone.", who=person(me.id)), None, "G13.5", how)
    if me.health == "incapacitated":
        return Prompt(_("You are too weak to move or act."), ready, "G13.1")
    if me.recalled and not position.had_civil_war and not plan.of("comply", "defy", "rubicon"):
        return Prompt(_("The Senate has recalled you."), _("Comply, or defy it."), "G14.4")
    if plan.actions:
        return Prompt(_("Your orders are given."), ready, "G3.3")
    if sits(position, me):
        votes = position.motions.keys() - {me.id}
        headline = _("The Senate is about to vote.") if votes else _("The floor is yours.")
        return Prompt(
            headline,
            None,
            "G4.4" if votes else "G4.2",
            _("Open the Senate tab, or choose an action."),
        )
    if plan.move or me.move:
        return Prompt(_("You are on the road."), _("You may also take one action."), "G3.3")
    if me.men and is_hostile(position, me, me.cell) and status(position, me.cell) == "besieged":
        headline = _("You are besieging %(place)s.", **where(me.cell))
        return Prompt(headline, _("Stay to take it. You may also take one action."), "G8.4")
    how = _("Pick a cell to go there, and choose an action.")
    return Prompt(_("Two months lie ahead."), None, "G3.3", how)


def prompt(scene: Scene[View]) -> Prompt:
    view, ending = scene.view, scene.view.position.ending
    if ending:
        headline = _("%(who)s leaves the greatest legacy.", who=person(ending.ranking[0].character))
        return Prompt(headline, epilogue.reckoning(ending.ranking[0]), "G15.4")
    seat = view.seats[view.seat] if view.seat else None
    if not (seat and seat.playing and seat.holder == "person" and scene.offers):
        return Prompt(_waiting(view))
    if seat.ready:
        return Prompt(_waiting(view), _("You are ready, and may still change your orders."), "G3.3")
    return _wanted(view)
