"""R0.24, R6.12: the free actions, each with its offers, its effect and why it may be refused."""

from functools import partial

from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import actions, board, captives, orders, proposals, terms
from rostra.games.republic.advanced import moves, passing_laws, pontifex, reenlistment
from rostra.games.republic.combat import civil_war
from rostra.games.republic.first_edition import rivals
from rostra.games.republic.first_edition import trading as free_trade
from rostra.games.republic.first_edition.moves import Abandon
from rostra.games.republic.flow import FREE_ACTIONS, FreeAction
from rostra.games.republic.remote import agreements, disputes, lodging
from rostra.games.republic.revolution import trading
from rostra.games.republic.senate import (
    assassination,
    concessions,
    floor,
    laws,
    motions,
    tribunes,
    voting,
)
from rostra.games.republic.state import Private, Rome


def _ransom_offers(rome: Rome, me: Private) -> Offers:
    held = [senator for senator in board.members(rome, me.faction) if senator.captor]
    return [each for captive in held for each in captives.ransom_offers(captive, me)]


_NO_LAW = _("A law is played from the hand in the Senate Phase, if its condition is met.")
_NO_TRADE = _("Cards cannot be traded now.")
_NO_AGREEMENT = _("No such agreement is open to you.")

FREE_ACTIONS.update(
    {
        actions.Vote: FreeAction(
            "R6.28",
            voting.own_ballot_offers,
            voting.lodge,
            _("No vote is open to your faction."),
            always=True,
            answers="vote",
        ),
        actions.Veto: FreeAction(
            "R6.43",
            tribunes.veto_offers,
            tribunes.veto,
            _("A veto needs a Tribune, and a measure that allows it, before your votes."),
        ),
        actions.Claim: FreeAction(
            "R6.41",
            tribunes.claim_offers,
            tribunes.claim,
            _("Claiming the floor needs a Tribune, and a Senate that can still hear him."),
        ),
        actions.Assassinate: FreeAction(
            "R6.110",
            assassination.attempt_offers,
            assassination.assassinate,
            _("In each Senate a faction may make one attempt, and be the target of one."),
        ),
        actions.PlayLaw: FreeAction("R4.6", laws.law_offers, laws.play_law, _NO_LAW),
        proposals.ProposeLaw: FreeAction(
            "R10.80", passing_laws.proposal_offers, passing_laws.propose, _NO_LAW
        ),
        actions.TakeCommission: FreeAction(
            "R13.16",
            concessions.commission_offers,
            concessions.take_commission,
            _("Flaccus can take the Land Commissioner after the prosecutions, between votes."),
        ),
        actions.MakePriest: FreeAction(
            "R10.3",
            pontifex.priest_offers,
            pontifex.make_priest,
            _("The Pontifex Maximus makes one priest in each Senate, between votes."),
        ),
        moves.RecallVeterans: FreeAction(
            "R10.62",
            reenlistment.recall_offers,
            reenlistment.recall,
            _("A consul or Dictator who can pay may recall his veterans in other business."),
        ),
        actions.Ransom: FreeAction(
            "R7.24",
            _ransom_offers,
            captives.pay_ransom,
            _("You have no captive whose ransom you can pay."),
            answers="ransom",
        ),
        actions.Desert: FreeAction(
            "R8.20",
            lambda rome, me: civil_war.desertion_offers(rome, me.faction),
            civil_war.desert,
            _("No legion of the rebel’s is loyal to one of your senators."),
            answers="desertion",
        ),
        actions.Peddle: FreeAction(
            "R13.56",
            trading.peddling_offers,
            trading.peddle,
            _("That needs the card and an opponent with a hand, outside the Revolution Phase."),
        ),
        actions.OfferTrade: FreeAction(
            "R8.1", free_trade.offers, free_trade.make_offer, _NO_TRADE, answers="trade"
        ),
        actions.AnswerTrade: FreeAction(
            "R8.1",
            free_trade.answer_offers,
            free_trade.answer,
            _("No such trade is on offer."),
            answers="trade",
        ),
        Abandon: FreeAction(
            "R12.19",
            rivals.abandon_offers,
            rivals.abandon,
            _("The first edition lets you abandon a rival statesman who is in Rome with no post."),
        ),
        actions.CallOrder: FreeAction(
            "R6.27",
            voting.call_order_offers,
            voting.set_call_order,
            _("Only the chair orders the factions that are still to be called."),
        ),
        actions.OfferConsent: FreeAction(
            "R6.15", floor.consent_offers, floor.offer_consent, _("The Senate is not sitting.")
        ),
        actions.Motion: FreeAction(
            "R6.35", motions.motion_offers, motions.move, _("The Senate is not sitting.")
        ),
        actions.AnswerMotion: FreeAction(
            "R6.35", motions.answer_offers, motions.answer, _("No minor motion awaits your answer.")
        ),
        actions.Show: FreeAction(
            "R0.19", trading.show_offers, trading.show, _("You have no card to show.")
        ),
        terms.OfferAgreement: FreeAction(
            "R0.29",
            agreements.agreement_offers,
            agreements.offer_agreement,
            _("You have as many agreements open as you may."),
        ),
        terms.AnswerAgreement: FreeAction(
            "R0.29", agreements.answer_offers, agreements.answer_agreement, _NO_AGREEMENT
        ),
        terms.CancelAgreement: FreeAction(
            "R0.29", agreements.cancel_offers, agreements.cancel_agreement, _NO_AGREEMENT
        ),
        terms.Dispute: FreeAction(
            "R0.33",
            disputes.dispute_offers,
            disputes.dispute,
            _("A party may dispute each term once."),
        ),
        terms.Judge: FreeAction(
            "R0.33", disputes.judging_offers, disputes.judge, _("No dispute awaits your judgement.")
        ),
    }
)
_OUT = _("Your faction is out of the game.")
for _verb in (orders.SetOrders, orders.UsualOrders, orders.SetAsking, orders.LodgeBallot):
    FREE_ACTIONS[_verb] = FreeAction(
        "R0.26", partial(lodging.order_offers, _verb), lodging.set_orders, _OUT, always=True
    )
FREE_ACTIONS[orders.LodgeAgenda] = FreeAction(
    "R6.14", lodging.agenda_offers, lodging.lodge_agenda, _OUT, always=True
)
