"""R0.31, R0.32, R3.12, R6.36: carrying out the typed terms of public agreements."""

from collections.abc import Iterator
from typing import Final

from rostra.games.republic import board, cards
from rostra.games.republic.actions import Answer, Decide, Side
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.legality import fits
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.terms import (
    Agreement,
    Clause,
    HandOver,
    Payment,
    Pledge,
    Promise,
    Status,
)

_TYPES: Final = {"payment": Payment, "hand-over": HandOver, "pledge": Pledge}


def open_clauses(rome: Rome) -> Iterator[tuple[Agreement, Clause]]:
    """Of the agreements that bind, the oldest first."""
    for agreement in rome.agreements:
        if not agreement.unsigned:
            yield from ((agreement, each) for each in agreement.clauses if each.status == "open")


def _due(rome: Rome, kind: str) -> Iterator[tuple[Agreement, Clause]]:
    for agreement, clause in open_clauses(rome):
        term = clause.term
        if (
            not isinstance(term, Promise)
            and isinstance(term, _TYPES[kind])
            and term.turn <= rome.turn
        ):
            yield agreement, clause


def binds(rome: Rome, agreement: Agreement, clause: Clause) -> bool:
    """Whether its conditions are met. A promise or a running pledge counts until it lapses."""
    term = clause.term
    if term.if_passed and not clause.measure_passed:
        return False
    if term.after is None:
        return True
    first = agreement.clauses[term.after]
    running = isinstance(first.term, Promise) or (
        isinstance(first.term, Pledge) and first.term.turn <= rome.turn
    )
    return first.status == "kept" or (
        first.status == "open" and running and binds(rome, agreement, first)
    )


def _binding(rome: Rome, kind: str) -> Iterator[tuple[Agreement, Clause]]:
    return (pair for pair in _due(rome, kind) if binds(rome, *pair))


def note_passed(rome: Rome, measure: Measure) -> None:
    for _agreement, clause in open_clauses(rome):
        if clause.term.if_passed and fits(rome, clause.term.if_passed, measure):
            clause.measure_passed = True


def _pledged(
    rome: Rome, measure: Measure, faction: str
) -> Iterator[tuple[Agreement, Clause, Side]]:
    for agreement, clause in _binding(rome, "pledge"):
        term = clause.term
        if isinstance(term, Pledge) and term.by == faction and _covers(rome, term, measure):
            yield agreement, clause, term.side


def _covers(rome: Rome, pledge: Pledge, measure: Measure) -> bool:
    """R0.30: none reaches the trial that follows an assassination."""
    return measure.means != "special" and fits(rome, pledge.pattern, measure)


def pledges(rome: Rome, measure: Measure, faction: str) -> list[Side]:
    return [side for _agreement, _clause, side in _pledged(rome, measure, faction)]


def check_pledges(play: Play, measure: Measure, faction: str, taken: set[Side]) -> None:
    """R6.36: a pledge lapses if another rule has kept the faction from its side."""
    for agreement, clause, side in _pledged(play.rome, measure, faction):
        if taken != {side}:
            _lapse(play, agreement, clause)


@step
def await_verdicts(play: Play, kind: str) -> None:
    play.then(*verdicts_due(play.rome, kind))


def verdicts_due(rome: Rome, kind: str) -> list[Question]:
    """R0.33: the disputes over a term that is now due, or over its condition."""
    needed = set[tuple[int, int | None]]()
    measure = rome.senate.floor if rome.senate else None
    for agreement, clause in _due(rome, kind) if rome.disputes else ():
        term = clause.term
        if not isinstance(term, Pledge) or (
            measure and _covers(rome, term, measure) and term.by not in measure.called
        ):
            needed |= {(agreement.number, n) for n in (term.after, _place(agreement, clause))}
    return [
        Question("verdict", jurors(rome, q.agreement), number=q.number, done=list(q.voted))
        for q in rome.disputes
        if (q.agreement, q.term) in needed
    ]


def _place(agreement: Agreement, clause: Clause) -> int:
    return next(index for index, each in enumerate(agreement.clauses) if each is clause)


def agreement_numbered(rome: Rome, number: int) -> Agreement:
    return next(agreement for agreement in rome.agreements if agreement.number == number)


def jurors(rome: Rome, agreement: int) -> list[str]:
    parties = agreement_numbered(rome, agreement).parties
    return [faction for faction in board.table_order(rome) if faction not in parties]


@step
def collect_payments(play: Play) -> None:
    """R3.12: until no debtor has a talent left."""
    rome, moved = play.rome, False
    for agreement, clause in _binding(rome, "payment"):
        term = clause.term
        assert isinstance(term, Payment)
        richest = sorted(board.earners(rome, term.by), key=lambda senator: -senator.talents)
        purses: list[Private | Senator] = [play.state.private[term.by], *richest]
        before = clause.paid
        play.referee.reveal()
        for purse in purses if not rome.factions[term.to].eliminated else ():
            talents = min(purse.talents, term.talents - clause.paid)
            purse.talents -= talents
            play.state.private[term.to].talents += talents
            clause.paid += talents
        if talents := clause.paid - before:
            moved = True
            play.log("gift", "R3.12", faction=term.by, to=term.to, senator=None, talents=talents)
        if clause.paid == term.talents:
            _settle(play, agreement, clause, "kept")
    if moved:
        play.then(collect_payments())


@step
def hand_over_cards(play: Play) -> None:
    """R8.1"""
    for agreement, clause in _binding(play.rome, "hand-over"):
        term = clause.term
        assert isinstance(term, HandOver)
        play.referee.reveal()
        if (
            term.card in play.state.private[term.by].hand
            and not play.rome.factions[term.to].eliminated
        ):
            cards.take(play, term.by, term.card)
            cards.give(play, term.to, term.card)
            play.log(
                "cards-passed", "R0.31", faction=term.by, to=term.to, number=1, cards=[term.card]
            )
            _settle(play, agreement, clause, "kept")


@step
def close_terms(play: Play, kind: str) -> None:
    """The moment for terms of this kind is over."""
    for agreement, clause in _due(play.rome, kind):
        if not binds(play.rome, agreement, clause):
            _settle(play, agreement, clause, "cancelled")
        elif kind == "pledge":
            _settle(play, agreement, clause, "kept")
        else:
            _lapse(play, agreement, clause)


def _settle(play: Play, agreement: Agreement, clause: Clause, status: Status) -> None:
    clause.status = status
    term = _place(agreement, clause)
    rule = "R0.32" if status == "lapsed" else "R0.31"
    play.log(
        "term", rule, agreement=agreement.number, term=term, faction=clause.term.by, status=status
    )


def _lapse(play: Play, agreement: Agreement, clause: Clause) -> None:
    """R0.32"""
    _settle(play, agreement, clause, "lapsed")
    term = clause.term
    wronged = [term.to] if isinstance(term, Payment | HandOver) else agreement.parties
    play.then(*(Question("wronged", [f], number=agreement.number) for f in wronged if f != term.by))


class Wronged(YesOrNo, kind="wronged", rule="R0.32"):
    personal = True

    def _own(self) -> list[tuple[Agreement, Clause]]:
        ours = [pair for pair in open_clauses(self.rome) if pair[1].term.by == self.faction]
        return [pair for pair in ours if pair[0].number == self.question.number]

    def is_forced(self) -> bool:
        return not self._own()

    def default(self) -> Answer:
        return Decide(True)

    def apply(self, play: Play, action: Decide) -> None:
        for agreement, clause in self._own() if action.yes else ():
            _settle(play, agreement, clause, "cancelled")
