"""The usual orders: they spare a faction the questions that it would nearly always wave away.

Each depends on public facts alone, so that using them gives away nothing.
"""

from collections.abc import Callable
from typing import Any, Final

from rostra.games.republic import board, odds
from rostra.games.republic.actions import Answer, Pass, Vote
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum.persuasion import attempt
from rostra.games.republic.questions import Kind
from rostra.games.republic.revenue.contributions import donors, shortage
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import CONTRIBUTIONS


def _nothing_to_give(decision: Decision[Any]) -> bool:
    """The State can pay, and no gift would earn influence."""
    rome, givers = decision.rome, donors(decision.rome, decision.faction)
    rewarded = any(row_for(CONTRIBUTIONS, senator.talents).influence for senator in givers)
    return shortage(rome) <= 0 and not rewarded


def _not_threatened(decision: Decision[Any]) -> bool:
    """The target is not the faction's own, or the attempt cannot succeed as it stands."""
    rome, current = decision.rome, attempt(decision.rome)
    own = rome.senators[current.target].faction == decision.faction
    hopeless = not odds.persuasion_odds(rome, odds.base_number(rome, current))
    return not own or (hopeless and not rome.settings.first_edition)  # R12.18: others may help.


def _unopposed(decision: Decision[Any]) -> bool:
    """Nobody has answered the last bribe."""
    return odds.base_number(decision.rome, attempt(decision.rome)) == decision.question.number


PASSES: Final[dict[Kind, Callable[[Decision[Any]], bool]]] = {
    "contribute": _nothing_to_give,
    "counter_bribe": _not_threatened,
    "bribe": _unopposed,
    "last_call": lambda decision: True,
    "trade": lambda decision: all(to != decision.faction for _by, to in decision.rome.trades),
}


def usual_answer(decision: Decision[Any]) -> Answer | None:
    kind = decision.question.kind
    if kind == "vote":  # For its own measure, unless that would lose.
        floor = board.sitting(decision.rome).floor
        return Vote("for", ask_if_losing=True) if floor and floor.by == decision.faction else None
    return Pass() if kind in PASSES and PASSES[kind](decision) else None
