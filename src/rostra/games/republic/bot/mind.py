"""What the bot knows at one decision, and how a module says which decisions it answers."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers, allows
from rostra.games.republic import board
from rostra.games.republic.questions import Kind, Question
from rostra.games.republic.state import Senator
from rostra.games.republic.terms import HandOver
from rostra.games.republic.view import View


class Mind:
    def __init__(self, view: View, offers: Offers, rng: Random) -> None:
        assert view.seat
        assert view.me
        self.view, self.rome, self.me, self.offers, self.rng = view, view.rome, view.me, offers, rng
        self.seat = view.seat
        """Whose interest it serves."""
        self.faction = view.acting_for or view.seat
        """For whom it answers: another faction, under its own Consul for Life (R6.108)."""

    @property
    def question(self) -> Question:
        assert self.view.question
        return self.view.question

    @property
    def senator(self) -> Senator:
        return self.rome.senators[self.question.senator]

    @property
    def here(self) -> list[Senator]:
        return board.present(self.rome, self.faction)

    def owns(self, senator: str | None) -> bool:
        return senator in self.rome.senators and self.rome.senators[senator].faction == self.seat

    def may(self, action: Action) -> bool:
        return allows(self.offers, action)

    def spare_cards(self) -> list[str]:
        """Its hand, less the cards that it has agreed to hand over."""
        hand = list(self.me.hand)
        for agreement in self.rome.agreements:
            for clause in agreement.clauses:
                term, due = clause.term, clause.status == "open" and not agreement.unsigned
                if (
                    due
                    and isinstance(term, HandOver)
                    and term.by == self.seat
                    and term.card in hand
                ):
                    hand.remove(term.card)
        return hand


Wishes = Iterable[Action]
"""Actions in order of preference. The first that is offered is taken."""
Habit = Callable[[Mind], Wishes]

ANSWERS: Final[dict[Kind, list[Habit]]] = {}
UNASKED: Final[list[Habit]] = []


def answers(*kinds: Kind) -> Callable[[Habit], Habit]:
    """Where several habits answer one kind of question, the last to be defined is tried first."""

    def register(habit: Habit) -> Habit:
        for kind in kinds:
            ANSWERS.setdefault(kind, []).insert(0, habit)
        return habit

    return register


def unasked(habit: Habit) -> Habit:
    """A habit that is tried before the answer to any question."""
    UNASKED.append(habit)
    return habit
