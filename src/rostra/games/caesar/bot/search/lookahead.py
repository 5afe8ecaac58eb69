"""Caesar as `search` sees it: a choice is played out to the enemy's answer, then surveyed."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final, cast

from rostra.bots.bot import Turn, plain_bot
from rostra.bots.lookahead import Choice, Lookahead
from rostra.engine.actions import Action
from rostra.engine.offers import Offers, has_choice
from rostra.games.caesar.actions import EndLevies, EndRegroup
from rostra.games.caesar.bot.search import candidates, reflexes, worlds
from rostra.games.caesar.bot.search.guesses import Guesser
from rostra.games.caesar.bot.search.memory import recollections
from rostra.games.caesar.bot.search.survey import LEAD, Survey
from rostra.games.caesar.cards import Choosing
from rostra.games.caesar.forces import victory_points
from rostra.games.caesar.levies import Levying
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import CARDS, OPPONENT, YEARS, Side
from rostra.games.caesar.view import View

_Candidates = Callable[[State, Side, Offers, Action], list[Choice]]
_SEARCHED: Final[dict[str, tuple[_Candidates, int]]] = {
    "discarding": (candidates.discards, 0),
    "choosing": (candidates.cards, 220),
    "moving": (candidates.marches, 70),
    "regrouping": (candidates.marches, 25),
    "levying": (candidates.levies, 10),
    "jupiter": (candidates.targets, 200),
    "vulcan": (candidates.targets, 150),
    "placing-defector": (candidates.targets, 30),
}
"""The decisions that are searched, with their choices and their steps."""
# What the cards that are still in hand add to a position.
EVENT_KEPT: Final = {"jupiter": 0.08, "vulcan": 0.06}
OTHER_EVENT_KEPT: Final = 0.01
CLOSING_MOVE: Final = 0.015
"""For each move of the card that is kept for the turn before winter."""
LAST_YEAR: Final = 3.0


class CaesarLookahead(Lookahead[State, View]):
    memory = 10_000  # a whole match
    margin = 0.0005
    caution = 0.3

    _latest: tuple[Turn[View], Guesser] | None = None

    def imagine(self, turn: Turn[View], rng: Random) -> State:
        latest = self._latest  # the record is read once for all the worlds of a decision
        if latest is None or latest[0] is not turn:
            enemy, free = OPPONENT[cast(Side, turn.seat)], turn.options["deployment"] == "free"
            latest = self._latest = turn, Guesser(turn.view, recollections(turn.seen, enemy, free))
        return worlds.imagine(turn.view, latest[1], rng)

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        usual, step = plain_bot(self.game).move(turn, rng), _step(turn)
        if step not in _SEARCHED or not has_choice(turn.offers):
            return [Choice(usual)]
        state = self.imagine(turn, rng)
        return _SEARCHED[step][0](state, cast(Side, turn.seat), turn.offers, usual)

    def thorough(self) -> "CaesarLookahead":
        return _Thorough(self.game)

    def steps(self, turn: Turn[View]) -> int:
        steps = _SEARCHED[_step(turn)][1]
        return steps * 2 if turn.view.first == turn.seat else steps

    def policy(self, state: State, seat: str, rng: Random) -> Action:
        match step := state.agenda[-1]:
            case Moving():
                return reflexes.strike(state, step, rng)
            case Choosing():
                return reflexes.card(state, cast(Side, seat), rng)
            case Levying():
                return EndLevies()
            case Regrouping():
                return EndRegroup()
        return super().policy(state, seat, rng)

    def rivals(self, state: State, seat: str) -> Sequence[str]:
        choosing = isinstance(state.agenda[-1], Choosing)
        return [side for side in self.game.waiting_on(state) if choosing and side != seat]

    def far_enough(self, turn: Turn[View], state: State) -> bool:
        step = state.agenda[-1]
        if _step(turn) == "regrouping":
            return not isinstance(step, Regrouping)
        if isinstance(step, Levying):
            return step.side != state.first
        return state.first is None or state.battle is not None

    def evaluate(self, state: State, seat: str) -> float:
        side = cast(Side, seat)
        if state.outcome is None:
            return Survey(state, side, planning=False).worth() + _hand_worth(state, side)
        lead = victory_points(state, side) - victory_points(state, OPPONENT[side])
        return super().evaluate(state, seat) + LEAD * lead


class _Thorough(CaesarLookahead):
    """A side makes all its moves as `scripted` would, quiet marches too."""

    def policy(self, state: State, seat: str, rng: Random) -> Action:
        if isinstance(state.agenda[-1], Moving):
            return Lookahead.policy(self, state, seat, rng)
        return super().policy(state, seat, rng)


def _hand_worth(state: State, side: Side) -> float:
    hand = [CARDS[card] for card in state.camps[side].hand]
    events = sum(EVENT_KEPT.get(c.id, OTHER_EVENT_KEPT) for c in hand if c.kind == "event")
    closing = CLOSING_MOVE * max((card.moves for card in hand), default=0)
    return events + closing * (LAST_YEAR if state.year == YEARS else 1)


def _step(turn: Turn[View]) -> str:
    assert turn.view.decision is not None, "the game is over"
    return turn.view.decision.step
