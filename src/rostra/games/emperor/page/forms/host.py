"""The host's forms: an event from the catalogue or of their own, and the judging of cheats."""

from typing import Final

from rostra.engine.text import _
from rostra.games.emperor import host
from rostra.games.emperor.actions import Cheat, GiveCustomEvent, GiveEvent, Pardon
from rostra.games.emperor.names import (
    ARMY_NAMES,
    EFFECTS,
    EVENT_NAMES,
    GROUP_NAMES,
    LIFTS,
    TERM_NAMES,
    effect_of,
)
from rostra.games.emperor.page.wording import Who
from rostra.games.emperor.state import Bonus, Position
from rostra.games.emperor.tables import ARMY_ADVANTAGE, CATALOGUE
from rostra.games.emperor.view import View
from rostra.render.forms import Choice, Form
from rostra.render.presenter import Scene

OWN: Final = "custom"


def fill(form: Form, name: str, scene: Scene[View], who: Who) -> bool:
    """False if the reader has no form of that name."""
    verbs, position = {offer.verb for offer in scene.offers}, scene.view.position
    if name == "event" and GiveEvent in verbs:
        _event(form, position)
    elif name == "cheat" and Cheat in verbs:
        _cheat(form, position, who)
    else:
        return False
    return True


def _event(form: Form, position: Position) -> None:
    form.title, form.rule = _("Give an event"), "E7.1"
    choices = [Choice(event, EVENT_NAMES[event]) for event in CATALOGUE]
    chosen = form.choose("event", _("Event"), [*choices, Choice(OWN, _("One of your own…"))])
    if chosen == OWN:
        action: GiveEvent | GiveCustomEvent = _custom(form)
    else:
        action = GiveEvent(chosen, _army(form) if chosen == ARMY_ADVANTAGE else None)
    form.heading(effect_of(host.happening(action)))
    if position.is_quick:
        form.say(
            _("It starts with the next day and ends with it. You may give one a day."), "E12.4"
        )
    else:
        form.say(_("It starts now and ends at this hour tomorrow. You may give one a day."), "E7.1")
    form.submit(_("Give the event"), action)


def _army(form: Form) -> str:
    armies = [Choice(army, name) for army, name in ARMY_NAMES.items()]
    return form.choose("army", _("Favoured army"), armies)


def _custom(form: Form) -> GiveCustomEvent:
    """E7.5"""
    name = form.text("name", _("Name"), host.LONGEST_NAME)
    text = form.text("text", _("Its story, if you like"), host.LONGEST_WORDS)
    claims = [Choice(str(number), str(number)) for number in range(host.MOST_CLAIMS + 1)]
    allowance = form.choose("allowance", _("Claims a day"), [Choice("", _("As usual")), *claims])
    with form.fold("bonuses", _("Bonuses")):
        most = host.GREATEST_BONUS
        amounts = {
            to: form.number(f"bonus-{to}", GROUP_NAMES[to], -most, most) for to in host.GROUPS
        }
    with form.fold("terms", _("Terms that do not count")):
        off = tuple(t for t in host.SWITCHABLE if form.tick(f"off-{t}", TERM_NAMES[t]))
    with form.fold("effects", _("Effects from the catalogue")):
        effects = tuple(e for e in CATALOGUE if form.tick(e, EVENT_NAMES[e], note=EFFECTS[e]))
        army = _army(form) if ARMY_ADVANTAGE in effects else None
    lifts = tuple(lift for lift, words in LIFTS.items() if form.tick(f"lift-{lift}", words))
    bonuses = tuple(Bonus(to, amount) for to, amount in amounts.items() if amount)
    claims_a_day = int(allowance) if allowance else None
    return GiveCustomEvent(name, text, claims_a_day, bonuses, off, effects, army, lifts)


def _cheat(form: Form, position: Position, who: Who) -> None:
    form.title, form.rule = _("Judge a cheat"), "E9.1"
    players = [
        Choice(seat, who(seat), _("seat %(number)s", number=seat))
        for seat in host.suspects(position)
    ]
    seat = form.choose("seat", _("Player"), players)
    player, name = position.players[seat], who(seat)
    counts = {"count": player.warnings, "allowed": player.warnings_allowed}
    form.say(_("Warnings so far: %(count)d of %(allowed)d.", **counts), "E9.2")
    if player.warnings:
        form.offer(_("Take back a warning to %(seat)s", seat=name), Pardon(seat))
    action = Cheat(seat, form.text("reason", _("The reason, which is public"), host.LONGEST_WORDS))
    if player.warnings < player.warnings_allowed:
        form.submit(_("Warn %(seat)s", seat=name), action)
    else:
        asking = _("Their land becomes free at once. An expulsion cannot be taken back.")
        form.submit(_("Expel %(seat)s", seat=name), action, confirm=asking)
