"""R0.29 to R0.31: offering, accepting and cancelling public agreements."""

from functools import partial
from itertools import combinations
from typing import Final

import msgspec

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.offering import Several, Written, offer, too_long
from rostra.games.republic.play import Play
from rostra.games.republic.remote.performance import agreement_numbered, open_clauses
from rostra.games.republic.solitaire.seats import players
from rostra.games.republic.state import Phase, Private, Rome
from rostra.games.republic.tables import FACTION_CARDS, INTRIGUE
from rostra.games.republic.terms import (
    Agreement,
    AnswerAgreement,
    CancelAgreement,
    Clause,
    HandOver,
    OfferAgreement,
    Payment,
    Pledge,
    Promise,
    Term,
)

MOST_TERMS: Final = 10
MOST_OPEN: Final = 20
LONGEST: Final = 500
_STILL_TO_COME: Final[dict[type, tuple[Phase, ...]]] = {
    Payment: ("mortality",),
    Pledge: ("mortality", "revenue", "forum", "population", "senate"),
    HandOver: ("mortality", "revenue", "forum", "population", "senate", "combat"),
}


def first_turn(rome: Rome, kind: type) -> int:
    """The earliest turn for which a typed term can still be agreed."""
    return rome.turn + (rome.phase not in _STILL_TO_COME[kind])


def _term_objection(rome: Rome, parties: list[str], index: int, term: Term) -> Refusal | None:
    to = term.to if isinstance(term, Payment | HandOver) else None
    if term.by not in parties or (to is not None and (to not in parties or to == term.by)):
        return Refusal(_("A term is owed by one party to another."), "R0.29")
    if term.after is not None and not 0 <= term.after < index:
        return Refusal(_("A term can depend only on an earlier one."), "R0.31")
    if isinstance(term, Promise):
        fits = 0 < len(term.text.strip()) <= LONGEST
        return (
            None if fits else Refusal(_("A promise has 1 to %(n)d characters.", n=LONGEST), "R0.29")
        )
    if term.turn < first_turn(rome, type(term)):
        return Refusal(_("The moment for that term has passed."), "R0.31")
    if isinstance(term, Payment) and term.talents < 1:
        return Refusal(_("A payment is of at least one talent."), "R0.31")
    if isinstance(term, HandOver) and term.card not in FACTION_CARDS:
        return Refusal(_("Only a Faction card can be handed over."), "R8.1")
    return None


def _contradict(one: Term, other: Term) -> bool:
    if isinstance(one, HandOver) and isinstance(other, HandOver):
        same = (one.by, one.card, one.turn) == (other.by, other.card, other.turn)
        return same and one.card not in INTRIGUE
    if isinstance(one, Pledge) and isinstance(other, Pledge):
        pairs = zip(*(msgspec.structs.astuple(each.pattern) for each in (one, other)), strict=True)
        overlap = all(not ours or not theirs or ours == theirs for ours, theirs in pairs)
        return overlap and (one.by, one.turn) == (other.by, other.turn) and one.side != other.side
    return False


def _contradiction(rome: Rome, terms: list[Term]) -> Refusal | None:
    binding = [clause.term for _agreement, clause in open_clauses(rome)]
    pairs = [*combinations(terms, 2), *((new, old) for new in terms for old in binding)]
    if any(_contradict(*pair) for pair in pairs):
        return Refusal(_("A term contradicts one that already binds that faction."), "R0.31")
    return None


def _objection(rome: Rome, faction: str, action: OfferAgreement) -> Refusal | None:
    if not 0 < len(action.terms) <= MOST_TERMS:
        return Refusal(_("An agreement has 1 to %(n)d terms.", n=MOST_TERMS), "R0.29")
    for index, term in enumerate(action.terms):
        if refusal := _term_objection(rome, [faction, *action.factions], index, term):
            return refusal
    return too_long(action, "R0.29") or _contradiction(rome, list(action.terms))


def agreement_offers(rome: Rome, me: Private) -> Offers:
    others = [faction for faction in players(rome) if faction != me.faction]
    if not others or sum(each.parties[0] == me.faction for each in rome.agreements) >= MOST_OPEN:
        return []
    example = Payment(others[0], 1, first_turn(rome, Payment), by=me.faction)
    parties = Several(others, len(others), 1, (others[0],))
    judge = partial(_objection, rome, me.faction)
    return [offer(OfferAgreement, judge, factions=parties, terms=Written((example,)))]


def offer_agreement(play: Play, faction: str, action: OfferAgreement) -> None:
    parties, clauses = [faction, *action.factions], [Clause(term) for term in action.terms]
    agreement = Agreement(play.serial(), parties, clauses, list(action.factions))
    play.rome.agreements.append(agreement)
    if play.rome.senate and faction not in play.rome.senate.canvassers:
        play.rome.senate.canvassers.append(faction)
    terms = msgspec.to_builtins(list(action.terms))
    play.log(
        "agreement-offered",
        "R0.29",
        agreement=agreement.number,
        factions=list(parties),
        terms=terms,
    )


def unanswered(rome: Rome, faction: str) -> list[Agreement]:
    return [agreement for agreement in rome.agreements if faction in agreement.unsigned]


def answer_offers(rome: Rome, me: Private) -> Offers:
    def objection(answer: AnswerAgreement) -> Refusal | None:
        terms = [clause.term for clause in agreement_numbered(rome, answer.agreement).clauses]
        return _contradiction(rome, terms) if answer.yes else None

    numbers, either = [each.number for each in unanswered(rome, me.faction)], OneOf((False, True))
    return [offer(AnswerAgreement, objection, agreement=number, yes=either) for number in numbers]


def answer_agreement(play: Play, faction: str, action: AnswerAgreement) -> None:
    agreement = agreement_numbered(play.rome, action.agreement)
    if not action.yes:
        _drop(play, agreement, "declined", faction)
        return
    agreement.unsigned.remove(faction)
    status = "accepted" if agreement.unsigned else "binding"
    play.log("agreement", "R0.29", agreement=agreement.number, faction=faction, status=status)


def cancel_offers(rome: Rome, me: Private) -> Offers:
    ours = [
        each.number
        for each in rome.agreements
        if me.faction in (each.parties[:1] if each.unsigned else each.parties)
        if me.faction not in each.cancelling
    ]
    return [offer(CancelAgreement, agreement=OneOf(ours))] if ours else []


def cancel_agreement(play: Play, faction: str, action: CancelAgreement) -> None:
    agreement = agreement_numbered(play.rome, action.agreement)
    agreement.cancelling.append(faction)
    standing = [party for party in board.playing(play.rome) if party in agreement.parties]
    if agreement.unsigned:
        _drop(play, agreement, "withdrawn", faction)
    elif all(party in agreement.cancelling for party in standing):
        _drop(play, agreement, "cancelled", faction)
    else:
        play.log(
            "agreement", "R0.29", agreement=agreement.number, faction=faction, status="cancelling"
        )


def _drop(play: Play, agreement: Agreement, status: str, faction: str | None) -> None:
    rome = play.rome
    rome.agreements.remove(agreement)
    rome.disputes = [quarrel for quarrel in rome.disputes if quarrel.agreement != agreement.number]
    play.log("agreement", "R0.29", agreement=agreement.number, faction=faction, status=status)


def lapse_offers(play: Play) -> None:
    """A phase has ended. Agreements with nothing left to do are put away too."""
    disputed = {quarrel.agreement for quarrel in play.rome.disputes}
    for agreement in list(play.rome.agreements):
        if agreement.unsigned:
            _drop(play, agreement, "lapsed", None)
        elif agreement.number not in disputed and all(
            c.status != "open" for c in agreement.clauses
        ):
            _drop(play, agreement, "finished", None)
