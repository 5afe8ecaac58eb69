"""Section 3: moves and money."""

from bisect import bisect_right
from typing import Final

from msgspec import Struct

from rostra.games.imperium.state import Position
from rostra.games.imperium.turn import Turn

BRACKETS: Final = (2600, 7600, 10100)


class Cost(Struct, frozen=True):
    """What an act costs the faction that does it. A reward is a negative cost."""

    amount: int
    cause: str
    rule: str
    paid_to: str | None = None


def moves_per_domain(position: Position, faction: str) -> int:
    """I3.2"""
    return 1 + bisect_right(BRACKETS, position.factions[faction].treasury)


def credit(
    turn: Turn, faction: str, amount: int, cause: str, rule: str, other: str | None = None
) -> None:
    """I3.3: a treasury has no ceiling and no floor. `other` is the faction that it concerns."""
    account = turn.position.factions[faction]
    account.treasury += amount
    turn.record(
        "treasury",
        rule,
        faction=faction,
        change=amount,
        value=account.treasury,
        cause=cause,
        other=other,
    )


def charge(turn: Turn, faction: str, cost: Cost, other: str) -> None:
    """I3.3: a receiver gets the whole sum, even from a debtor."""
    credit(turn, faction, -cost.amount, cost.cause, cost.rule, other)
    if cost.paid_to:
        credit(turn, cost.paid_to, cost.amount, cost.cause, cost.rule, faction)
