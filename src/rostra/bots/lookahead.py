"""What a game tells `search`: how to imagine it, what to try, and what a position is worth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any, ClassVar, Final, Generic, TypeVar

from msgspec import Struct

from rostra.bots.bot import Turn, plain_bot
from rostra.bots.random import RandomBot
from rostra.engine.actions import Action
from rostra.engine.game import AnyGame
from rostra.engine.referee import Referee

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

RANDOM_CHOICES: Final = 7


class Choice(Struct, frozen=True):
    """A move to try."""

    action: Action
    follow: Callable[[Any, str, Random], Action | None] | None = None
    """Makes the seat's later moves in a playout, like `policy`. None leaves one to `policy`."""
    aim: Any = None
    """What it is for, which only the game's coach reads."""


class Lookahead(ABC, Generic[StateT, ViewT]):
    """Every state that it is handed is an imagined one."""

    memory: ClassVar[int] = 0
    """How many events `imagine` wants in `Turn.seen`."""
    budget: ClassVar[int] = 2000
    """The steps for one decision at the usual level. A step is an action or a deadline."""
    depth: ClassVar[int] = 200
    """The most steps of one playout."""
    margin: ClassVar[float] = 0.0
    """The gain in `evaluate` for which the first choice is given up."""
    caution: ClassVar[float] = 0.5
    """How many of its standard errors are taken off that gain."""
    batch: ClassVar[int] = 1
    """Worlds are used so many at a time, for a game that evens out luck among them."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def imagine(self, turn: Turn[ViewT], rng: Random) -> StateT:
        """A whole state that gives this view, and agrees with what the seat has seen."""

    def evaluate(self, state: StateT, seat: str) -> float:
        """More is better for the seat. It is asked of finished matches too."""
        outcome = self.game.outcome(state)
        return 0.5 if outcome is None or not outcome.winners else float(seat in outcome.winners)

    def choices(self, turn: Turn[ViewT], rng: Random) -> list[Choice]:
        """Different legal moves, the `scripted` bot's first. One alone is played at once."""
        actions = [plain_bot(self.game).move(turn, rng)]
        actions += [RandomBot().move(turn, rng) for _each in range(RANDOM_CHOICES)]
        return [Choice(each) for place, each in enumerate(actions) if each not in actions[:place]]

    def next_part(self, turn: Turn[ViewT], chosen: Choice, rng: Random) -> "AnyLookahead | None":
        """For a list that is searched part by part: what revises the next part of `chosen`.

        It serves this one decision, has a budget of its own, and offers `chosen` first.
        """
        return None

    def thorough(self) -> "AnyLookahead":
        """What serves the Hard level, which can afford a dearer `policy`."""
        return self

    def steps(self, turn: Turn[ViewT]) -> int:
        """The budget of this decision."""
        return self.budget

    def policy(self, state: StateT, seat: str, rng: Random) -> Action:
        """How anybody plays in a playout. The move is not judged, so it must be legal."""
        bot = plain_bot(self.game)
        view = self.game.view(state, seat) if bot.looks else None
        return bot.choose(view, self.game.offers(state, seat), rng)

    def rivals(self, state: StateT, seat: str) -> Sequence[str]:
        """Those who decide unseen at the same time as the seat, and cannot answer its move.

        They move once in each world, before the choices are tried in it.
        """
        return ()

    def far_enough(self, turn: Turn[ViewT], state: StateT) -> bool:
        """Whether a playout has reached the position that is to be evaluated."""
        return False

    def apply(self, state: StateT, seat: str, action: Action, referee: Referee) -> None:
        """A step of a playout. A game may take a short cut here."""
        self.game.apply(state, seat, action, referee)

    def copy(self, state: StateT) -> StateT:
        copied: StateT = self.game.copy(state)
        return copied


class PlainLookahead(Lookahead[StateT, StateT]):
    """For a game whose view is a state with blanks, which its `scramble` fills in."""

    def imagine(self, turn: Turn[StateT], rng: Random) -> StateT:
        world = self.copy(turn.view)
        self.game.scramble(world, turn.seat, rng)
        return world


AnyLookahead = Lookahead[Any, Any]


@cache
def lookahead_of(game: AnyGame) -> AnyLookahead:
    assert game.lookahead
    lookahead: AnyLookahead = resolve_name(game.lookahead)(game)
    return lookahead
