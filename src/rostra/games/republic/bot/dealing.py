"""Agreements and trades, taken at their worth in talents. It signs nothing that it cannot keep."""

from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import AnswerTrade, Decide, Side
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.bot.opinions import VITAL, Opinions
from rostra.games.republic.bot.worth import card_worth
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import ConsulForLife, Parts, Prosecute
from rostra.games.republic.terms import (
    Agreement,
    AnswerAgreement,
    HandOver,
    Payment,
    Pledge,
    Promise,
    Term,
)

PATIENCE: Final = 0.8
"""What a thing due a turn later is worth."""
_NEVER: Final = 1000.0
_OFFICES: Final = ("nominate-consuls", "nominate")


@unasked
def answer_agreements(mind: Mind) -> Wishes:
    for agreement in mind.rome.agreements:
        if mind.seat in agreement.unsigned:
            yield AnswerAgreement(agreement.number, gain(mind, agreement) > 0)
            yield AnswerAgreement(agreement.number, False)


def gain(mind: Mind, agreement: Agreement) -> float:
    """What it is owed counts only as far as it is likely to come. A runaway must pay double."""
    terms = [clause.term for clause in agreement.clauses]
    owed = sum(_benefit(mind, t) * _likelihood(t, terms) for t in terms if t.by != mind.seat)
    owing = sum(_cost(mind, term) for term in terms if term.by == mind.seat)
    payers = {term.by for term in terms if isinstance(term, Payment) and term.to == mind.seat}
    for payer in payers:
        promised = sum(t.talents for t in terms if isinstance(t, Payment) and t.by == payer)
        owed *= min(1, means(mind, payer) / max(1, promised))
    paying = sum(t.talents for t in terms if isinstance(t, Payment) and t.by == mind.seat)
    if paying > means(mind, mind.seat) + mind.me.talents:
        return -_NEVER
    return owed - owing * (2 if standing.runaway(mind.rome) in agreement.parties[:1] else 1)


def means(mind: Mind, faction: str) -> int:
    """What a faction is seen to have, with a year's income."""
    earners = board.earners(mind.rome, faction)
    return 2 + sum(1 + s.talents + s.knights + 2 * len(s.concessions) for s in earners)


def _likelihood(term: Term, terms: list[Term]) -> float:
    """Free text can be disputed, so what hangs on it is worth nothing."""
    if term.after is not None and isinstance(terms[term.after], Promise):
        return 0
    pledged = [t.pattern for t in terms if isinstance(t, Pledge) and t.pattern.exactly]
    return 0.6 if term.if_passed and term.if_passed not in pledged else 1


def _benefit(mind: Mind, term: Term) -> float:
    if isinstance(term, Promise):
        return 0
    delay = PATIENCE ** max(0, term.turn - mind.rome.turn)
    if isinstance(term, Pledge):
        naming = term.pattern.naming
        ours = mind.seat in (term.pattern.by, naming) or mind.owns(naming)
        helpful = (term.side == "for") != (term.pattern.verb == Prosecute.verb())
        votes = board.votes(mind.rome, term.by)
        return delay * votes / 3 if ours and helpful and term.side != "abstain" else 0
    if term.to != mind.seat:
        return 0
    if isinstance(term, Payment):
        return delay * term.talents
    return delay * card_worth(term.card) / 2  # It cannot see whether the card is there.


def _cost(mind: Mind, term: Term) -> float:
    if isinstance(term, Payment):
        return term.talents
    if isinstance(term, HandOver):
        return card_worth(term.card) if term.card in mind.spare_cards() else _NEVER
    return _pledge_cost(mind, term) if isinstance(term, Pledge) else _NEVER


def vote_price(opinions: Opinions, faction: str, parts: Parts, side: Side) -> float:
    """What a faction asks for its votes on one measure."""
    stake = opinions.of(faction, parts)
    harm = max(0, -stake if side == "for" else stake if side == "against" else abs(stake))
    return _NEVER if harm >= VITAL else 0.5 + board.votes(opinions.rome, faction) / 8 + 2 * harm


def _pledge_cost(mind: Mind, pledge: Pledge) -> float:
    """Its votes are for sale, but not to crown a rival, convict its own or disarm Rome."""
    rome, pattern = mind.rome, pledge.pattern
    price = 1 + board.votes(rome, mind.seat) / 4
    verb = pattern.exactly[0].verb() if pattern.exactly else pattern.verb
    ours = pattern.naming == mind.seat or mind.owns(pattern.naming)
    if pattern.exactly and rome.senate:
        return vote_price(Opinions(rome, None), mind.seat, pattern.exactly, pledge.side)
    rivals = [s for s in rome.senators.values() if s.faction not in (None, mind.seat)]
    near = any(s.influence >= standing.ELECTABLE_AT - 7 for s in rivals)
    distant = pledge.turn > rome.turn + 1
    crowning = verb == ConsulForLife.verb() or (verb is None and (near or distant))
    if pledge.side != "against" and crowning and not ours:
        return _NEVER
    if pledge.side != "for" and verb in (None, "raise", "deploy") and not pattern.naming:
        return _NEVER
    if (
        pledge.side != "against"
        and verb in (None, Prosecute.verb())
        and (ours or not pattern.naming)
    ):
        return 5 * price
    return price * (3 if near and verb in _OFFICES else 1 if verb else 2)


@answers("trade")
def answer_trades(mind: Mind) -> Wishes:
    spare = mind.spare_cards()
    for maker, trade in mind.view.trades.items():
        has = all(trade.ask.count(card) <= spare.count(card) for card in trade.ask)
        wanted = 2 if maker == standing.runaway(mind.rome) else 1
        good = sum(map(card_worth, trade.give)) > wanted * sum(map(card_worth, trade.ask))
        yield AnswerTrade(maker, has and good)
        yield AnswerTrade(maker, False)


@answers("wronged")
def cancel_own_terms(mind: Mind) -> Wishes:
    yield Decide(True)
