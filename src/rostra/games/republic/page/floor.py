"""The business in hand: what the floor of the page shows beside the reader's own choice."""

from collections.abc import Sequence

from msgspec import Struct

from rostra.engine.text import Text, _
from rostra.games.republic import odds
from rostra.games.republic.board import force_of, influence, playing
from rostra.games.republic.page import (
    chances,
    deals,
    dossiers,
    measures,
    neutrals,
    prompts,
    prospects,
    provinces,
    summary,
    wording,
)
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.chances import Chances
from rostra.games.republic.page.wording import name
from rostra.games.republic.questions import Question
from rostra.games.republic.session import Attempt, Measure
from rostra.games.republic.state import Persuasion, Rome
from rostra.games.republic.view import View
from rostra.render.presenter import Reason, Words


class Business(Struct):
    eyebrow: Words
    title: Words
    notes: Sequence[Text] = ()
    battles: Sequence[Chances] = ()
    sums: Sequence[Reason] = ()
    weighty: bool = False
    """It has facts that the reader's choice depends on."""


def _measure(rome: Rome, measure: Measure) -> Business:
    by = name(measure.by or "")
    eyebrow = {
        "chair": _("On the floor · put by %(name)s", name=name(measure.chair or "")),
        "tribune": _("On the floor · a Tribune of %(faction)s", faction=by),
        "law": _("On the floor · a law of %(faction)s", faction=by),
        "special": _("On the floor · a special prosecution"),
    }[measure.means]
    ahead = prospects.prospect(rome, measure.parts)
    if measure.prosecutor:
        ahead.notes.append(
            _(
                "%(name)s prosecutes. The accused’s influence counts as votes against.",
                name=name(measure.prosecutor),
            )
        )
    if measure.advocate:
        ahead.notes.append(_("%(name)s speaks for the accused.", name=name(measure.advocate)))
    return Business(
        eyebrow, measures.in_words(measure.parts), ahead.notes, ahead.battles, weighty=True
    )


def _persuasion(rome: Rome, attempt: Persuasion) -> Business:
    title = _(
        "%(name)s courts %(target)s", name=name(attempt.persuader), target=name(attempt.target)
    )
    notes = [_("%(card)s is played.", card=name(attempt.card))] if attempt.card else []
    return Business(
        _("A persuasion"), title, notes, [chances.persuasion(rome, attempt)], weighty=True
    )


def _assassination(rome: Rome, attempt: Attempt) -> Business:
    title = _(
        "%(name)s strikes at %(target)s", name=name(attempt.assassin), target=name(attempt.target)
    )
    sums = []
    if target := rome.senators.get(attempt.target):
        parts = odds.assassination_modifiers(rome, target, attempt.cards)
        total = Reason(
            _("5 or more kills, 2 or less is caught"), attempt.die + odds.added(parts), total=True
        )
        sums = [Reason(_("The die"), attempt.die), *chances.reasons(parts), total]
    return Business(_("An assassination"), title, sums=sums, weighty=True)


def _eyebrow(rome: Rome) -> Words:
    if rome.phase == "forum" and rome.initiative:
        return _("Forum · initiative %(num)d of 6", num=rome.initiative + bool(rome.auction))
    return wording.PHASES.get(rome.phase) or _("Set-up")


def _decision(rome: Rome, question: Question) -> Business:
    asking = ASKING[question.kind]
    shown = Business(_eyebrow(rome), asking.topic, [asking.help] if asking.help else [])
    if notes := neutrals.notes(rome):
        shown.notes, shown.weighty = [*notes, *shown.notes], True
    bills_to_come = question.kind == "redistribute" and not rome.settings.first_edition
    if question.kind == "levy":
        shown.sums = chances.ledger(rome)
    elif question.kind == "contribute" or bills_to_come:
        shown.sums, shown.weighty = chances.bills_due(rome), question.kind == "contribute"
    elif question.kind == "bid" and rome.auction and rome.auction.senator:
        bid = _(
            "%(name)s bids %(sum)s.",
            name=name(rome.auction.senator),
            sum=wording.talents(rome.auction.bid),
        )
        shown.notes, shown.weighty = [bid, *shown.notes], True
    elif question.kind in ("verdict", "wronged"):
        shown.notes, shown.weighty = deals.at_issue(rome, question), True
    elif question.kind == "province_battle":
        shown.battles = [provinces.defence(rome, rome.provinces[question.province], question.war)]
        shown.weighty = True
    elif rome.phase == "combat":
        commanders = question.choices if question.kind == "attack_order" else [question.senator]
        forces = [force for commander in commanders if (force := force_of(rome, commander))]
        shown.battles = [chances.battle(rome, force) for force in forces if force.war in rome.wars]
        shown.weighty = bool(shown.battles)
    return shown


def standings(rome: Rome) -> list[tuple[str, int]]:
    """The factions by influence, with any winner first."""
    winners = rome.outcome.winners if rome.outcome else ()
    winners += (rome.solitaire.victor,) if rome.solitaire and rome.solitaire.victor else ()
    totals = [(faction, influence(rome, faction)) for faction in playing(rome)]
    return sorted(totals, key=lambda each: (each[0] not in winners, -each[1]))


def business(view: View) -> Business:
    rome, senate = view.rome, view.rome.senate
    if rome.outcome:
        ending = neutrals.reason(rome, prompts.ENDINGS[rome.outcome.ending])
        notes = [ending, *dossiers.legacy(rome)]
        return Business(summary.progress(view), prompts.verdict(rome), notes, weighty=True)
    if senate and senate.attempt and view.question and view.question.kind == "bodyguards":
        return _assassination(rome, senate.attempt)
    if view.question and view.question.kind in ("verdict", "wronged"):
        return _decision(rome, view.question)
    if senate and senate.floor:
        return _measure(rome, senate.floor)
    if rome.persuasion:
        return _persuasion(rome, rome.persuasion)
    if view.question:
        return _decision(rome, view.question)
    return Business(_("Set-up"), _("The Senate gathers"))
