"""R0.21: why an action is not among a seat's offers."""

from typing import Any

from msgspec import structs

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import Field, Number
from rostra.engine.offers import Offer, Offers, listed
from rostra.engine.text import _, quoted
from rostra.games.republic import flow
from rostra.games.republic.offering import Judged
from rostra.games.republic.proposals import Part, Together
from rostra.games.republic.senate import legality
from rostra.games.republic.senate.floor import Presiding
from rostra.games.republic.state import State


def explain(state: State, seat: str, action: Action, offers: Offers) -> Refusal:
    rome, decision = state.rome, flow.decision_for(state, seat)
    free = flow.FREE_ACTIONS.get(type(action))
    if rome.factions[seat].eliminated:
        return Refusal(_("Your faction is out of the game."), "R2.10")
    if decision and not free and isinstance(action, Part | Together):
        asked = decision.question
        if isinstance(decision, Presiding) or asked.kind in ("tribune", "deciding_vote"):
            parts = legality.parts_of(action)
            if refusal := legality.objection(rome, parts, decision.faction, asked.card or None):
                return refusal
    rule = free.rule if free else decision.rule if decision else "R0.21"
    if alike := list(listed([each for each in offers if each.verb is type(action)])):
        return _mismatch(min(alike, key=lambda offer: _wrongness(offer, action)), action, rule)
    if free and not free.always and rome.senate and rome.senate.reacting:
        return Refusal(_("Until this is resolved, only ballots and orders are accepted."), "R6.12")
    if flow.runner(rome, seat) != seat:
        return Refusal(_("In the Senate, the Consul for Life decides for your faction."), "R6.108")
    if free:
        return Refusal(free.refusal, rule)
    if decision:
        return Refusal(_("That is no answer that you can give to this decision."), rule)
    return Refusal(_("Your faction has no decision to make now."), rule)


def _wrong(offer: Offer, action: Action) -> list[tuple[str, Any, Any]]:
    """The arguments that the offer does not admit: each name, what is wanted and what was sent."""
    sent = structs.asdict(action)
    given = [(name, offer.arguments[name], sent[name]) for name in sent if name in offer.arguments]
    return [
        (name, wanted, value)
        for name, wanted, value in given
        if not (wanted.admits(value) if isinstance(wanted, Field) else wanted == value)
    ]


def _wrongness(offer: Offer, action: Action) -> tuple[int, int]:
    wrong = _wrong(offer, action)
    return sum(not isinstance(wanted, Field) for _name, wanted, _value in wrong), len(wrong)


def _mismatch(nearest: Offer, action: Action, rule: str) -> Refusal:
    for name, wanted, value in _wrong(nearest, action):
        if isinstance(wanted, Number):
            reason = _(
                "%(name)s must be from %(least)d to %(most)d.",
                name=quoted(name),
                least=wanted.least,
                most=wanted.most,
            )
        else:
            reason = _("%(name)s cannot be %(value)s here.", name=quoted(name), value=quoted(value))
        return Refusal(reason, rule)
    objection = (
        nearest.objection(action) if isinstance(nearest, Judged) and nearest.objection else None
    )
    return objection or Refusal(_("That is no answer that you can give to this decision."), rule)
