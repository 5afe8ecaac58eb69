"""R11.1, R11.14, R11.20, R11.50: how a player's free actions differ from the basic game's."""

from typing import Final

from msgspec import structs

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.text import _
from rostra.games.republic import actions, board, flow, orders
from rostra.games.republic.flow import FREE_ACTIONS, FreeAction
from rostra.games.republic.offering import offer
from rostra.games.republic.solitaire import hands, intrigue
from rostra.games.republic.solitaire.actions import CallCheck, PlayConcession
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import Private, Rome, State
from rostra.games.republic.terms import OfferAgreement

_OF_THE_FLOOR: Final = (
    *(actions.Vote, actions.Veto, actions.Claim, actions.CallOrder, actions.OfferConsent),
    *(actions.Motion, actions.AnswerMotion, orders.LodgeAgenda, orders.LodgeBallot),
)


def _concession_offers(rome: Rome, me: Private) -> Offers:
    if not rome.solitaire or not (held := hands.playable_concessions(rome, me)):
        return []
    holders = OneOf(board.ids(hands.holders(rome, me.faction)))
    return [offer(PlayConcession, card=OneOf(held), senator=holders)]


FREE_ACTIONS[PlayConcession] = FreeAction(
    "R11.14",
    _concession_offers,
    hands.play_concession,
    _("With one or two players, a concession in the hand can be played at any time."),
)
FREE_ACTIONS[CallCheck] = FreeAction(
    "R11.50",
    intrigue.check_offers,
    intrigue.call_check,
    _("With one or two players, a check can be called in the Senate, if a faction can take part."),
)


def restricted(state: State, seat: str, offers: Offers) -> Offers:
    if not state.rome.solitaire:
        return offers
    barred: list[type[Action]] = [*_OF_THE_FLOOR, actions.Assassinate]
    if not (decision := flow.decision_for(state, seat)):
        return [each for each in offers if each.verb not in barred]
    kind = decision.question.kind
    if kind == "discard":  # The hand has been counted.
        barred += [PlayConcession, actions.PlayLaw]
    kept = [each for each in offers if each.verb not in barred]
    if kind == "ransom" and is_neutral(state.rome, decision.faction):  # R11.10
        return [
            structs.replace(each, arguments=each.arguments | {"treasury": 0})
            if isinstance(each, Offer) and each.verb is actions.Ransom
            else each
            for each in kept
        ]
    return kept


def objection(rome: Rome, action: Action) -> Refusal | None:
    if not rome.solitaire:
        return None
    if isinstance(action, _OF_THE_FLOOR):
        return Refusal(_("With one or two players the Senate has no proposals or votes."), "R11.20")
    if isinstance(action, actions.Assassinate):
        return Refusal(_("With one or two players an attempt needs a check."), "R11.50")
    if isinstance(action, OfferAgreement) and any(is_neutral(rome, f) for f in action.factions):
        return Refusal(_("A neutral makes no agreement."), "R11.1")
    return None
