"""I3.5: what every order has. The orders themselves stand with their subjects."""

from collections.abc import Sequence
from typing import ClassVar, Final

from msgspec import Struct

from rostra.games.imperium import reasons
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import Domain
from rostra.games.imperium.turn import Turn

SUCCESS: Final = 4  # I5.1


class Course(Struct, frozen=True, gc=False):
    """An order on the map: the piece, the area where it stands, and the area that it aims at."""

    piece: str | None = None
    start: str | None = None
    end: str | None = None


class Order(Struct, frozen=True):
    """`str(order)` is its canonical spelling (I15.3)."""

    kind: ClassVar[str]
    domain: ClassVar[Domain]
    rule: ClassVar[str]

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence["Order"]:
        """Every order of this type that would work now, among some that would not."""
        raise NotImplementedError

    def rival(self) -> str | None:
        """The other faction that it names."""
        return None

    def course(self, position: Position, faction: str) -> Course:
        return Course()

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        """The first of its own conditions that does not hold. See also `why_void`."""
        raise NotImplementedError


class Decree(Order, frozen=True):
    """An order that needs no roll."""

    def carry_out(self, turn: Turn, faction: str) -> None:
        raise NotImplementedError


class Attempt(Order, frozen=True):
    """An order with a move roll (I5.1)."""

    bar: ClassVar[str | None] = None
    """Its kind under I5.5."""

    def subject(self) -> str | None:
        """The subject of the mark that its roll spends (I5.4)."""
        return None

    def victim(self, position: Position, faction: str) -> str | None:
        """The faction that it would attack (I6.6)."""
        return None

    def succeeds_on(self, total: int) -> bool:
        return total >= SUCCESS

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        raise NotImplementedError

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        return

    def assume(self, turn: Turn, faction: str) -> None:
        """For a forecast: what later orders of the list may count on. It rolls nothing."""
        self.succeed(turn, faction, SUCCESS)


def why_void(turn: Turn, faction: str, order: Order) -> Reason | None:
    """I3.5"""
    if turn.position.factions[faction].eliminated:
        return reasons.ELIMINATED
    if isinstance(order, Attempt) and (faction, order.bar) in turn.barred:
        return reasons.BARRED
    return order.obstacle(turn, faction)
