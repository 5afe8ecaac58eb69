"""Offering, answering and disputing public agreements (R0.29 to R0.33)."""

from typing import Any, Final

from rostra.engine.text import _, pgettext
from rostra.games.republic.page import deals, wording
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.forms.patterns import pattern
from rostra.games.republic.page.forms.revolution import TRADEABLE
from rostra.games.republic.page.wording import name
from rostra.games.republic.remote.agreements import LONGEST, MOST_TERMS, first_turn
from rostra.games.republic.terms import (
    Agreement,
    AnswerAgreement,
    CancelAgreement,
    Dispute,
    HandOver,
    Judge,
    OfferAgreement,
    Payment,
    Pledge,
    Promise,
    Term,
)
from rostra.render.forms import Choice

_TYPED: Final = {"payment": Payment, "hand-over": HandOver, "pledge": Pledge}
_KINDS: Final = (
    Choice("payment", _("pays talents")),
    Choice("pledge", pgettext("verb", "votes")),
    Choice("hand-over", _("hands over a card")),
    Choice("promise", _("promises, in words")),
)


def _term(clerk: Clerk, place: int, parties: list[str]) -> Term:
    form, rome, key = clerk.form, clerk.rome, f"term-{place}"
    with form.line():
        owers = [Choice(party, name(party)) for party in parties]
        by = form.choose(f"{key}-by", _("Who"), owers, parties[(place + 1) % 2])
        kind = form.choose(f"{key}-kind", _("What"), _KINDS, "payment" if place else "pledge")
    if kind == "promise":
        return Promise(form.text(f"{key}-text", _("The promise"), LONGEST), by=by)
    receivers = [party for party in parties if party != by]
    to = (
        clerk.one_of(f"{key}-to", _("To"), receivers)
        if receivers[1:] and kind != "pledge"
        else receivers[0]
    )
    values: dict[str, Any] = {}
    if kind == "payment":
        values = {"to": to, "talents": form.number(f"{key}-talents", _("Talents"), 1, 999, 3)}
    elif kind == "hand-over":
        cards = list(
            dict.fromkeys([*(clerk.me.hand if by == clerk.seat else ()), "tribune", *TRADEABLE])
        )
        values = {"to": to, "card": clerk.one_of(f"{key}-card", _("Card"), cards)}
    else:
        sides = [Choice(side, label) for side, label in wording.SIDES.items()]
        values = {"side": form.choose(f"{key}-side", _("Side"), sides, kind="segments")}
        values["pattern"] = pattern(clerk, key)
    first = first_turn(rome, _TYPED[kind])
    with form.fold(key, _("When, and on what condition")):
        values["turn"] = form.number(f"{key}-turn", _("In turn"), first, first + 30, first)
        if place:
            earlier = [
                Choice(str(n), _("Only if term %(num)d is kept", num=n + 1)) for n in range(place)
            ]
            after = form.choose(f"{key}-after", _("Condition"), [Choice("", _("None")), *earlier])
            values["after"] = int(after) if after else None
        if form.tick(f"{key}-if", _("Only if a measure passes")):
            values["if_passed"] = pattern(clerk, f"{key}-if")
    made: Term = _TYPED[kind](by=by, **values)
    return made


def _offer(clerk: Clerk) -> None:
    form = clerk.form
    rivals = clerk.offered.values(OfferAgreement, "factions")
    first = clerk.one_of("with", _("With"), rivals)
    with form.fold("parties", _("Further parties")):
        others = (first, *clerk.some_of("party", [each for each in rivals if each != first]))
    count = max(1, min(MOST_TERMS, form.count("terms", 2)))
    terms = []
    for place in range(count):
        form.heading(_("Term %(num)d", num=place + 1))
        terms.append(_term(clerk, place, [clerk.seat, *others]))
        form.say(deals.term_in_words(terms[-1]))
    with form.line():
        if count < MOST_TERMS:
            form.shortcut(_("Add a term"), {"terms": str(count + 1)}, "plus")
        if count > 1:
            form.shortcut(_("Drop the last"), {"terms": str(count - 1)}, "minus")
    form.submit(_("Offer it in public"), OfferAgreement(others, tuple(terms)))


def _dispute(clerk: Clerk, agreement: Agreement) -> None:
    form, number = clerk.form, agreement.number
    for place in clerk.offered.values(Dispute, "term", agreement=number):
        key = f"dispute-{number}-{place}"
        with form.fold(key, _("Dispute term %(num)d, or answer a dispute", num=place + 1)):
            reading = form.text(key, _("Your reading"), LONGEST)
            met = form.tick(f"{key}-met", _("I hold that it was met"))
            form.offer(_("Put it to the other factions"), Dispute(number, place, reading, met))


def _standing(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    for agreement in clerk.rome.agreements:
        if clerk.seat not in agreement.parties or not deals.is_live(agreement):
            continue
        shown, number = deals.of_agreement(agreement), agreement.number
        form.heading(shown.title)
        for line in shown.lines:
            form.say(line)
        with form.line():
            form.offer(_("Accept"), AnswerAgreement(number, True))
            form.offer(_("Refuse"), AnswerAgreement(number, False))
            if offered.has(CancelAgreement, agreement=number):
                label = _("Withdraw") if agreement.unsigned else _("Ask to cancel")
                form.offer(label, CancelAgreement(number))
        _dispute(clerk, agreement)
    for quarrel in clerk.rome.disputes:
        if offered.has(Judge, dispute=quarrel.number):
            form.heading(deals.of_dispute(quarrel).title)
            for faction, reading in quarrel.readings.items():
                form.offer(
                    _("%(faction)s is right", faction=name(faction)),
                    Judge(quarrel.number, faction),
                    reading,
                )
            form.offer(_("Abstain"), Judge(quarrel.number))


def agreements(clerk: Clerk) -> None:
    form = clerk.form
    form.title, form.rule = _("Public agreements"), "R0.29"
    _standing(clerk)
    if not clerk.offered.has(OfferAgreement):
        return
    if form.parts and not form.count("new"):
        form.shortcut(_("Offer a new agreement"), {"new": "1"}, "plus")
    else:
        _offer(clerk)
