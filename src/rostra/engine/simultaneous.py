"""What every game with an `OrderBook` does alike: it waits for the lists, and resolves a turn."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from rostra.engine.actions import Action
from rostra.engine.editing import Editor
from rostra.engine.errors import Refusal
from rostra.engine.game import Game, Moment, ViewT
from rostra.engine.offers import Offers
from rostra.engine.orders import Language, OrderBook
from rostra.engine.referee import Referee


class HasBook(Protocol):
    @property
    def book(self) -> OrderBook: ...


StateT = TypeVar("StateT", bound=HasBook)


class SimultaneousGame(Game[StateT, ViewT]):
    """A turn resolves at its deadline, or as soon as the book is complete."""

    has_undo = False

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """The number of the turn for which orders are being given."""

    @abstractmethod
    def language(self, state: StateT, seat: str) -> Language: ...

    @abstractmethod
    def resolve(self, state: StateT, referee: Referee) -> None:
        """Carry out the lists, and open the book for the next turn."""

    def receive(self, state: StateT, seat: str, action: Action, referee: Referee) -> None:
        """Enter an action in the book."""
        state.book.apply(seat, action, self.language(state, seat), referee)

    def change_holder(self, state: StateT, seat: str, holder: str, referee: Referee) -> None:
        """Enter a new holder in the book. May raise `Refusal`, before changing anything."""
        state.book.change_holder(seat, holder, referee)

    def take_seats(self, state: StateT, holders: Mapping[str, str]) -> None:
        state.book.take_seats(holders)

    def can_begin(self, holders: Mapping[str, str]) -> bool:
        """Nobody waits for an open seat."""
        return True

    def offers(self, state: StateT, actor: str) -> Offers:
        return [] if self.outcome(state) else state.book.offers(actor, self.language(state, actor))

    def explain(self, state: StateT, actor: str, action: Action) -> Refusal:
        return state.book.explain(actor, action, self.language(state, actor))

    def apply(self, state: StateT, actor: str, action: Action, referee: Referee) -> None:
        self.receive(state, actor, action, referee)
        self._resolve_if_complete(state, referee)

    def waiting_on(self, state: StateT) -> Sequence[str]:
        return () if self.outcome(state) else state.book.waiting_on()

    def moment(self, state: StateT) -> Moment:
        return Moment(str(self.turn(state)), paced=True)

    def on_deadline(self, state: StateT, seats: Sequence[str], referee: Referee) -> None:
        if not state.book.excuse_bots(seats, referee):
            self.resolve(state, referee)

    def seat_changed(self, state: StateT, seat: str, holder: str, referee: Referee) -> None:
        self.change_holder(state, seat, holder, referee)
        self._resolve_if_complete(state, referee)

    def hold(self, state: StateT, held: bool, referee: Referee) -> None:
        state.book.held = held
        self._resolve_if_complete(state, referee)

    def absentees(self, state: StateT) -> Sequence[str]:
        return () if self.outcome(state) else state.book.absentees()

    def _resolve_if_complete(self, state: StateT, referee: Referee) -> None:
        if state.book.is_complete():
            self.resolve(state, referee)


class SimultaneousEditor(Editor[StateT]):
    def is_held(self, state: StateT) -> bool:
        return state.book.held

    def reopen(self, state: StateT) -> None:
        state.book.reopen()
