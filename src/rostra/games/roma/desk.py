"""A seat's dealings with the order book: lodging, asking, and handing its character over."""

from functools import cached_property
from random import Random

import msgspec

from rostra.engine.actions import Action
from rostra.engine.orders import AddOrder, Language, Orders, Ready
from rostra.engine.referee import Referee
from rostra.games.roma.actions import Auto, Retire
from rostra.games.roma.choices import GROUPS, improvise, working
from rostra.games.roma.language import Understood, parsed, read
from rostra.games.roma.players import acting
from rostra.games.roma.reader import remarks_on
from rostra.games.roma.rehearsal import Rehearsal
from rostra.games.roma.spelling import line
from rostra.games.roma.state import State


class SeatLanguage(Language):
    groups = GROUPS
    appends = False

    def __init__(self, state: State, seat: str) -> None:
        self._position, self._seat = state.position, seat
        self._lodged = state.book.orders_of(seat)
        self._readings: dict[str, Understood] = {}

    def read(self, text: str) -> Understood:
        if text not in self._readings:
            self._readings[text] = read(self._position, self._seat, text)
        return self._readings[text]

    def working(self, group: str) -> list[str]:
        return [line(order) for order in working(self._rehearsal, group)]

    def improvise(self, rng: Random) -> str:
        actor = acting(self._position, self._seat, ())
        return "\n".join(map(line, improvise(self._position, actor, rng))) if actor.in_play else ""

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self._position, self._seat, parsed(self._lodged))


def receive(state: State, seat: str, action: Action, referee: Referee) -> None:
    book, language = state.book, SeatLanguage(state, seat)
    before = book.orders_of(seat)
    if isinstance(action, Auto | Retire):
        action = AddOrder(f"{action.verb()}; ready")
    if isinstance(action, Ready) or book.desks[seat].holder != "person":
        book.apply(seat, action, language, referee)
        return
    assert isinstance(action, AddOrder | Orders)
    typed = action.order if isinstance(action, AddOrder) else action.text
    reading = language.read("\n".join([*before, typed]) if isinstance(action, AddOrder) else typed)
    only_asks = bool(reading.questions) and reading.orders == before and not reading.refused
    if not only_asks:  # G17.2: questions cost nothing, not even a ready mark.
        book.apply(seat, action, language, referee)
    _remark(state, seat, reading, before, referee)
    if reading.ready and not book.desks[seat].ready:
        book.apply(seat, Ready(), language, referee)


def _remark(
    state: State, seat: str, reading: Understood, before: tuple[str, ...], referee: Referee
) -> None:
    """G17.2: answer the questions, and warn of the orders that are new."""
    old = {n for n, each in zip(reading.numbers, reading.orders, strict=True) if each in before}
    remarks = [
        remark.text
        for remark in remarks_on(state.position, seat, reading)
        if not (remark.warning and remark.number in old)
    ]
    if remarks:
        answers = msgspec.json.decode(msgspec.json.encode(remarks))
        referee.record("answered", "G17.2", audience=(seat,), seat=seat, answers=answers)
