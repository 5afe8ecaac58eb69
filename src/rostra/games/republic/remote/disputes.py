"""R0.33: the factions outside an agreement judge a dispute over one of its terms."""

from rostra.engine.fields import OneOf, Words
from rostra.engine.offers import Offers
from rostra.games.republic.actions import ChooseFaction, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.agreements import LONGEST
from rostra.games.republic.remote.performance import agreement_numbered, jurors
from rostra.games.republic.state import Private, Rome
from rostra.games.republic.terms import (
    Agreement,
    Dispute,
    HandOver,
    Judge,
    Payment,
    Promise,
    Quarrel,
)


def _quarrel(rome: Rome, number: int) -> Quarrel | None:
    return next((quarrel for quarrel in rome.disputes if quarrel.number == number), None)


def dispute_offers(rome: Rome, me: Private) -> Offers:
    reading, either = Words(LONGEST), OneOf((False, True))
    offers: Offers = [
        offer(Dispute, agreement=each.number, term=index, reading=reading, met=either)
        for each in rome.agreements
        if me.faction in each.parties and not each.unsigned
        for index, clause in enumerate(each.clauses)
        if clause.status != "cancelled" and not clause.disputed
    ]
    for quarrel in rome.disputes:
        if me.faction in quarrel.sides and me.faction not in quarrel.readings:
            offers.append(
                offer(
                    Dispute,
                    agreement=quarrel.agreement,
                    term=quarrel.term,
                    reading=reading,
                    met=either,
                )
            )
    return offers


def dispute(play: Play, faction: str, action: Dispute) -> None:
    rome, agreement = play.rome, agreement_numbered(play.rome, action.agreement)
    clause = agreement.clauses[action.term]
    if not clause.disputed:
        clause.disputed = True
        sides = [faction, _other_side(agreement, action.term, faction)]
        rome.disputes.append(
            Quarrel(play.serial(), agreement.number, action.term, sides, action.met, {})
        )
    quarrel = next(
        q for q in rome.disputes if (q.agreement, q.term) == (agreement.number, action.term)
    )
    quarrel.readings[faction] = action.reading
    play.log(
        "dispute",
        "R0.33",
        dispute=quarrel.number,
        agreement=agreement.number,
        term=action.term,
        faction=faction,
        reading=action.reading,
    )
    if len(quarrel.readings) > 1 and not jurors(rome, agreement.number):
        _give_verdict(play, quarrel)


def _other_side(agreement: Agreement, place: int, faction: str) -> str:
    """Who owes the term, is owed it, or owes something for it; failing those, any party."""
    term = agreement.clauses[place].term
    owed = [term.to] if isinstance(term, Payment | HandOver) else []
    repaying = [clause.term.by for clause in agreement.clauses if clause.term.after == place]
    return next(f for f in (term.by, *owed, *repaying, *agreement.parties) if f != faction)


def judging_offers(rome: Rome, me: Private) -> Offers:
    return [
        offer(Judge, dispute=quarrel.number, faction=OneOf([None, *quarrel.sides]))
        for quarrel in rome.disputes
        if me.faction in jurors(rome, quarrel.agreement)
    ]


def judge(play: Play, faction: str, action: Judge) -> None:
    quarrel = _quarrel(play.rome, action.dispute)
    assert quarrel
    play.state.private[faction].verdicts[quarrel.number] = action.faction
    if faction not in quarrel.voted:
        quarrel.voted.append(faction)
    if all(juror in quarrel.voted for juror in jurors(play.rome, quarrel.agreement)):
        _give_verdict(play, quarrel)


def _give_verdict(play: Play, quarrel: Quarrel) -> None:
    rome = play.rome
    play.referee.reveal()
    votes = {f: play.state.private[f].verdicts.pop(quarrel.number, None) for f in quarrel.voted}
    counts = {side: list(votes.values()).count(side) for side in quarrel.sides}
    winner = play.dice_off([side for side in counts if counts[side] == max(counts.values())])[0]
    met = quarrel.met == (winner == quarrel.sides[0])
    clause = agreement_numbered(rome, quarrel.agreement).clauses[quarrel.term]
    still_owed = clause.status == "open" and not isinstance(clause.term, Promise)
    if clause.status != "cancelled":
        clause.status = "kept" if met else "open" if still_owed else "lapsed"
    rome.disputes.remove(quarrel)
    play.log(
        "dispute-settled", "R0.33", dispute=quarrel.number, votes=votes, faction=winner, met=met
    )


class Verdict(Decision[ChooseFaction | Pass], kind="verdict", rule="R0.33"):
    mode = "sealed"
    personal = True

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return not _quarrel(rome, question.number)

    @classmethod
    def awaited(cls, rome: Rome, question: Question) -> list[str]:
        quarrel = _quarrel(rome, question.number)
        return [f for f in super().awaited(rome, question) if quarrel and f not in quarrel.voted]

    def offers(self) -> Offers:
        quarrel = _quarrel(self.rome, self.question.number)
        return [offer(Pass), offer(ChooseFaction, faction=OneOf(quarrel.sides if quarrel else []))]

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        quarrel = _quarrel(play.rome, question.number)
        assert quarrel
        for faction, answer in question.answers.items():
            if isinstance(answer, ChooseFaction) and faction not in quarrel.voted:
                play.state.private[faction].verdicts[quarrel.number] = answer.faction
                quarrel.voted.append(faction)
        _give_verdict(play, quarrel)
