"""Simultaneous orders: every seat lodges a list, and all lists resolve together.

A game embeds an `OrderBook` in its state, and is a `simultaneous.SimultaneousGame`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Final, Literal

import msgspec
from msgspec import Struct

from rostra.engine.actions import Action, Leave
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf, Words
from rostra.engine.game import PERSON, bot_name
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.reading import MOST_EXPLAINED, Reading, RefusedLine, tidied
from rostra.engine.referee import Referee
from rostra.engine.text import _

LONGEST_TEXT: Final = 20_000
HolderKind = Literal["person", "bot", "open"]


class Orders(Action, frozen=True, tag="orders"):
    """Replace the seat's whole list. Lines that are refused leave the others standing."""

    text: str


class AddOrder(Action, frozen=True, tag="order"):
    """Add one line to the end of the seat's list."""

    order: str


class Ready(Action, frozen=True, tag="ready"):
    ready: bool = True


ORDER_ACTIONS: Final = (Ready, Orders, AddOrder, Leave)


class Lodged(Struct, frozen=True, omit_defaults=True):
    orders: tuple[str, ...] = ()
    refused: tuple[RefusedLine, ...] = ()


class Desk(Struct, omit_defaults=True):
    """One seat's page of the book."""

    holder: HolderKind = "open"
    playing: bool = True
    """False once the seat is out of the game."""
    lodged: Lodged | None = None
    ready: bool = False
    heard: bool = False
    """Whether its person has acted in this turn."""
    silent_turns: int = 0


class SeatStatus(Struct, frozen=True):
    """What everybody knows of a seat, and its list if the reader may see it."""

    holder: HolderKind
    playing: bool
    lodged: bool
    ready: bool
    absent: bool
    awaited: bool
    orders: tuple[str, ...] | None


class Language(ABC):
    """What the book needs to know of a game's orders, for one seat in one position."""

    groups: ClassVar[Sequence[str]]
    appends: ClassVar[bool] = True
    """False if a line may replace earlier orders, hold several, or only ask a question."""

    @abstractmethod
    def read(self, text: str) -> Reading: ...

    @abstractmethod
    def working(self, group: str) -> list[str]:
        """The lines of a group that would work now, and for which the list has room."""

    @abstractmethod
    def improvise(self, rng: Random) -> str:
        """A whole random list."""


class _Lines(Each, kw_only=True):
    """Lists the lines that would work now, but admits any line that can be lodged."""

    objection: Callable[[str], Refusal | None]

    def admits(self, action: Action) -> bool:
        return isinstance(action, AddOrder) and self.objection(action.order) is None


class OrderBook(Struct):
    desks: dict[str, Desk]
    sealed: bool
    patience: int | None = None
    """After this many silent turns running, a person counts as ready until they act."""
    held: bool = False
    """The turn never resolves early, since posts may be waiting to be pasted."""

    def take_seats(self, holders: Mapping[str, str]) -> None:
        for seat, holder in holders.items():
            self.desks[seat].holder = _kind(holder)

    def orders_of(self, seat: str) -> tuple[str, ...]:
        lodged = self.desks[seat].lodged
        return lodged.orders if lodged else ()

    def refused_of(self, seat: str) -> tuple[RefusedLine, ...]:
        lodged = self.desks[seat].lodged
        return lodged.refused if lodged else ()

    def absentees(self) -> list[str]:
        return [seat for seat, desk in self.desks.items() if self._is_absent(desk)]

    def waiting_on(self) -> list[str]:
        """The bots that owe orders, and the people who are not ready.

        Absentees are awaited if no other person plays, or the match would run to its end at once.
        """
        playing = [(seat, desk) for seat, desk in self.desks.items() if desk.playing]
        people = [(seat, desk) for seat, desk in playing if desk.holder == "person"]
        present = [(seat, desk) for seat, desk in people if not self._is_absent(desk)]
        unready = [seat for seat, desk in present or people if not desk.ready]
        return unready + [s for s, desk in playing if desk.holder == "bot" and not desk.lodged]

    def is_complete(self) -> bool:
        """Whether the turn resolves early. With no person playing it never does."""
        people = any(desk.playing and desk.holder == "person" for desk in self.desks.values())
        return people and not self.held and not self.waiting_on()

    def offers(self, seat: str, language: Language) -> Offers:
        desk = self.desks[seat]
        if desk.holder == "open" or not desk.playing:
            return [Offer(Leave)] if desk.holder == "person" else []
        whole_list = Offer(
            Orders,
            {"text": Words(LONGEST_TEXT, "\n".join(self.orders_of(seat)))},
            lambda rng: Orders(language.improvise(rng)),
        )
        if desk.holder == "bot":
            return [whole_list]

        def working(group: str) -> list[Offer]:
            room = LONGEST_TEXT - len(self._with_line(seat, ""))
            lines = [line for line in language.working(group) if len(line) <= room]
            return [Offer(AddOrder, {"order": OneOf(lines)})] if lines else []

        def objection(line: str) -> Refusal | None:
            return self._objection(seat, line, language)

        one_line = _Lines(AddOrder, "order", language.groups, working, objection=objection)
        return [Offer(Ready, {"ready": not desk.ready}), whole_list, one_line, Offer(Leave)]

    def explain(self, seat: str, action: Action, language: Language) -> Refusal:
        desk = self.desks[seat]
        if not desk.playing:
            return Refusal(_("This seat is out of the game."))
        if desk.holder == "open" or (desk.holder == "bot" and not isinstance(action, Orders)):
            return Refusal(_("No person holds this seat."))
        match action:
            case Ready(ready):
                return Refusal(_("You are already ready.") if ready else _("You are not ready."))
            case AddOrder(line) if objection := self._objection(seat, line, language):
                return objection
            case Orders():
                return _too_long()
        return Refusal(_("That cannot be done now."))

    def apply(self, seat: str, action: Action, language: Language, referee: Referee) -> None:
        desk = self.desks[seat]
        match action:
            case Ready(ready):
                desk.ready = ready
                referee.record("ready", seat=seat, ready=ready)
            case Orders(text):
                self.lodge(seat, language.read(text), referee)
            case AddOrder(line):
                self.lodge(seat, language.read(self._with_line(seat, line)), referee)
        if desk.holder == "person":
            desk.heard, desk.silent_turns = True, 0

    def lodge(self, seat: str, reading: Reading, referee: Referee) -> None:
        """Of a sealed list others learn that there is one, and not even that it was replaced."""
        desk, orders = self.desks[seat], list(reading.orders)
        first, changed = desk.lodged is None, reading.orders != self.orders_of(seat)
        desk.lodged = Lodged(reading.orders, reading.refused[:MOST_EXPLAINED])
        if not self.sealed:
            referee.record("lodged", seat=seat, orders=orders)
        elif first:
            referee.record("lodged", private={seat: {"orders": orders}}, seat=seat)
        else:
            referee.record("lodged", audience=(seat,), seat=seat, orders=orders)
        if reading.refused:
            lines = msgspec.json.decode(msgspec.json.encode(desk.lodged.refused))
            count = len(reading.refused)
            referee.record("lines-refused", audience=(seat,), seat=seat, lines=lines, count=count)
        if desk.holder == "person":
            self._clear_marks(seat, changed, referee)

    def change_holder(self, seat: str, holder: str, referee: Referee) -> None:
        """Only a person who takes over from a bot inherits a list."""
        old, kind = self.desks[seat], _kind(holder)
        inherits = old.holder == "bot" and kind == "person"
        changed = old.holder == "person" and bool(self.orders_of(seat))
        self.desks[seat] = Desk(kind, old.playing, old.lodged if inherits else None)
        if old.lodged and not inherits:
            referee.record("orders-erased", seat=seat)
            self._clear_marks(seat, changed, referee)

    def excuse_bots(self, seats: Sequence[str], referee: Referee) -> bool:
        """If a deadline is only for bots that failed, and others are awaited, they lodge nothing.

        False if it is the deadline of the whole turn.
        """
        only_bots = all(self.desks[seat].holder == "bot" for seat in seats)
        if not (seats and only_bots and set(seats) < set(self.waiting_on())):
            return False
        for seat in seats:
            self.lodge(seat, Reading(), referee)
        return True

    def open_turn(self, playing: Sequence[str], referee: Referee) -> None:
        """Wipe the lists and the marks, and count who was silent."""
        for seat, old in self.desks.items():
            desk = self.desks[seat] = Desk(old.holder, seat in playing)
            if self.patience and desk.playing and desk.holder == "person" and not old.heard:
                desk.silent_turns = min(old.silent_turns + 1, self.patience)
                if self._is_absent(desk) and not self._is_absent(old):
                    referee.record("absent", seat=seat, turns=desk.silent_turns)

    def reopen(self) -> None:
        """After a correction every person is to look again."""
        for desk in self.desks.values():
            desk.ready = False

    def statuses(self, reader: str | None, *, over: bool) -> dict[str, SeatStatus]:
        awaited = [] if over else self.waiting_on()
        return {
            seat: SeatStatus(
                holder=desk.holder,
                playing=desk.playing,
                lodged=desk.lodged is not None,
                ready=desk.ready,
                absent=self._is_absent(desk),
                awaited=seat in awaited,
                orders=None if self.sealed and seat != reader else self.orders_of(seat),
            )
            for seat, desk in self.desks.items()
        }

    def scramble(self, reader: str | None, invent: Callable[[str], Reading]) -> None:
        """Change the others' refused lines and, if they are sealed, their lists."""
        for seat, desk in self.desks.items():
            if seat != reader and desk.lodged:
                other = invent(seat)
                orders = other.orders if self.sealed else desk.lodged.orders
                desk.lodged = Lodged(orders, other.refused)

    def check(self) -> None:
        for seat, desk in self.desks.items():
            active = desk.playing and desk.holder != "open"
            assert active or not desk.lodged, f"{seat} cannot have orders"
            assert (active and desk.holder == "person") or not desk.ready, f"{seat} is ready"
        assert not self.is_complete(), "everybody is ready and the turn has not resolved"

    def _is_absent(self, desk: Desk) -> bool:
        return desk.silent_turns == self.patience

    def _with_line(self, seat: str, line: str) -> str:
        return "\n".join([*self.orders_of(seat), line])

    def _objection(self, seat: str, line: str, language: Language) -> Refusal | None:
        text = self._with_line(seat, line)
        if len(text) > LONGEST_TEXT:
            return _too_long()
        reading = language.read(text)
        if reading.refused:
            return refusal_of(reading.refused[0])
        longer = len(reading.orders) == len(self.orders_of(seat)) + 1
        if len(line.splitlines()) != 1 or not (longer if language.appends else tidied(line)):
            return Refusal(_("Give exactly one order, on one line."))
        return None

    def _clear_marks(self, seat: str, changed: bool, referee: Referee) -> None:
        """A change to an open list clears every mark, so that all can answer it."""
        concerned = self.desks if changed and not self.sealed else (seat,)
        if cleared := [each for each in concerned if self.desks[each].ready]:
            for each in cleared:
                self.desks[each].ready = False
            referee.record("ready-cleared", seat=seat, seats=cleared)


def refusal_of(line: RefusedLine) -> Refusal:
    """The cause and the nearest names, as one message."""
    if not line.nearest:
        return Refusal(line.cause, line.rule)
    names = ", ".join(line.nearest)
    return Refusal(
        _("%(cause)s Did you mean: %(names)s?", cause=line.cause, names=names), line.rule
    )


def refused_lines(values: Mapping[str, Any]) -> list[RefusedLine]:
    """The lines of a `lines-refused` event."""
    return msgspec.convert(values["lines"], list[RefusedLine])


def _kind(holder: str) -> HolderKind:
    return "person" if holder == PERSON else "bot" if bot_name(holder) else "open"


def _too_long() -> Refusal:
    return Refusal(_("A list of orders has at most %(most)d characters.", most=LONGEST_TEXT))
