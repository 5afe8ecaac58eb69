"""The coach: the move that `search` would make in a player's seat, and why."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rostra.bots.bot import Turn
from rostra.bots.search import Verdict, search
from rostra.engine.actions import Action
from rostra.engine.game import AnyGame
from rostra.engine.text import Text

ViewT = TypeVar("ViewT")


class Tip(Struct, frozen=True):
    """A move, or one order of a list, in the player's words."""

    move: Text
    reason: Text | None = None
    things: Sequence[str] = ()
    """What to light on the board, as `data-thing` names it."""


class Advice(Struct, frozen=True):
    action: Action
    tips: list[Tip]
    worlds: int
    """In how many imagined worlds it was tried against other moves."""


class Coach(ABC, Generic[ViewT]):
    @abstractmethod
    def tips(self, turn: Turn[ViewT], verdict: Verdict) -> list[Tip]:
        """One tip, or one for each order of a list. At least the first has a reason."""


@cache
def coach_of(game: AnyGame) -> Coach[Any]:
    assert game.coach
    coach: Coach[Any] = resolve_name(game.coach)()
    return coach


def advise(turn: Turn[Any], rng: Random, effort: float = 1) -> Advice:
    """For an awaited seat, which a person holds."""
    verdict = search(turn, rng, effort)
    return Advice(verdict.choice.action, coach_of(turn.game).tips(turn, verdict), verdict.worlds)
