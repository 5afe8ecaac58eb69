"""The sentence that says what is wanted, or how the match ended."""

from typing import Final

from rostra.engine.text import Text, _
from rostra.games.republic.actions import PlayCard
from rostra.games.republic.advanced.moves import SettleVeterans
from rostra.games.republic.page import measures, neutrals, wording
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.wording import name
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome
from rostra.games.republic.view import View
from rostra.render.presenter import Prompt, Scene

ENDINGS: Final = {
    "era-ends": _("The era has ended, and influence decides."),
    "consul-for-life": _("Rome has a Consul for Life."),
    "rome-taken": _("A rebel has taken Rome."),
    "collapse": _("The State collapsed, and the rebel was there to take it."),
    "four-wars": _("Four wars at once were too many."),
    "people-revolt": _("The people overthrew the Senate."),
    "bankrupt": _("The State could not pay its bills."),
    "rebel-beaten": _("The rebel took Rome, and could not save it from its enemies."),
    "no-factions": _("No faction is left."),
}
_RULES: Final = {
    "era-ends": "R9.7",
    "consul-for-life": "R9.8",
    "rome-taken": "R9.5",
    "collapse": "R9.6",
    "four-wars": "R9.2",
    "people-revolt": "R9.3",
    "bankrupt": "R9.4",
    "rebel-beaten": "R9.12",
    "no-factions": "R9.1",
}


def filled(text: Text, question: Question) -> Text:
    values = {
        "senator": name(question.senator),
        "war": wording.war(question.war),
        "province": name(question.province),
        "faction": name(question.faction),
        "number": question.number,
        "num": question.number,
        "sum": wording.talents(question.number),
    }
    return Text(text.singular, values, text.plural)


def verdict(rome: Rome) -> Text:
    assert rome.outcome
    if rome.outcome.winners:
        return _("%(faction)s wins.", faction=wording.names(rome.outcome.winners))
    return neutrals.verdict(rome) or _("Rome has fallen. Everybody loses.")


def _can_play(scene: Scene[View]) -> bool:
    return any(offer.verb in (PlayCard, SettleVeterans) for offer in scene.offers)


def prompt(scene: Scene[View]) -> Prompt:
    view, rome = scene.view, scene.view.rome
    if rome.outcome:
        ending = rome.outcome.ending
        return Prompt(verdict(rome), neutrals.reason(rome, ENDINGS[ending]), _RULES[ending])
    if (question := view.question) is None:
        return Prompt(_("Waiting for players."))
    asking, floor = ASKING[question.kind], rome.senate.floor if rome.senate else None
    measure = None
    if floor and question.kind in ("vote", "consent"):
        measure = _("%(measure)s?", measure=measures.in_words(floor.parts))
    if view.acting_for is None or scene.seat not in scene.waiting_on:
        waiting = _("Waiting for %(who)s.", who=wording.names(scene.waiting_on))
        return Prompt(waiting, measure or _("%(topic)s.", topic=asking.topic), asking.rule)
    ask = filled(asking.ask, question)
    if question.kind == "contribute" and question.number:
        ask = _("The State cannot pay its bills. Give now, or everybody loses.")
    if question.kind == "play_cards" and not _can_play(scene):
        ask = _("You have nothing to play.")
        measure = _("You are asked all the same, so that your hand stays secret.")
    if view.acting_for != scene.seat:
        ask = _("For %(faction)s: %(question)s", faction=name(view.acting_for), question=ask)
    return Prompt(ask, measure, asking.rule)
