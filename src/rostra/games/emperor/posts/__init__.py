"""World Emperor's orders as forum posts give them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final
from zoneinfo import ZoneInfo

from msgspec import structs

from rostra.engine.actions import Action
from rostra.engine.orders import AddOrder
from rostra.engine.reading import BadLine, Reading
from rostra.forum.posts.dialect import Calendar, Dialect, Meaning, Order, Problem, Understood
from rostra.forum.posts.names import Gazetteer, fold
from rostra.forum.posts.post import Line
from rostra.games.emperor.actions import Cheat, GiveEvent
from rostra.games.emperor.board import Extent, board_of
from rostra.games.emperor.calendar import midnight
from rostra.games.emperor.language import parse, spelled
from rostra.games.emperor.posts.lines import HEADING, PostReader, strict
from rostra.games.emperor.posts.phrases import phrase_of
from rostra.games.emperor.reader import OrderReader
from rostra.games.emperor.view import View

_HOST_ORDER: Final = re.compile(r"event(?: \S+){1,4}|cheat ([^:]{1,60}):(.*)", re.IGNORECASE)


class Posts(Dialect[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._position = view.position

    def seat_names(self) -> Iterable[tuple[str, str]]:
        return ((f"seat {seat}", seat) for seat in self._position.players)

    def is_heading(self, words: str) -> bool:
        folded = fold(words[:80])
        is_order = phrase_of(folded).kind is not None and not phrase_of(folded).army
        return bool(HEADING.match(folded)) or is_order or folded.startswith(("cheat ", "army"))

    def is_never_signature(self, line: str) -> bool:
        return strict(self._position, line) is not None

    def names_place(self, line: str) -> bool:
        board, numbers = self._position.board, re.findall(r"\b\d{1,3}\b", line)
        named = _names(self._position.extent).is_mentioned_in(line)
        return named or any(int(number) in board for number in numbers)

    def read(self, seat: str | None, lines: Sequence[Line]) -> Understood:
        reader = PostReader(self._position, lines, self.may_suggest)
        return Understood([(line, meaning) for line in lines for meaning in reader.read(line)])

    def read_host(self, line: str, seat_of: Callable[[str], str | None]) -> Meaning:
        """E14.1: only in the strict language, but a cheat may be named as an author."""
        if len(line) > 400 or not (found := _HOST_ORDER.fullmatch(line)):
            return "host"
        if found[1]:
            line = f"cheat {seat_of(found[1].strip().removeprefix('@')) or found[1]}:{found[2]}"
        try:
            return Order(spelled(parse(self._position, "", line)))
        except BadLine as bad:
            return Problem("not-understood", bad.reason, bad.rule)

    def is_open(self) -> bool:
        return not self._position.is_quick

    def calendar(self) -> Calendar | None:
        position = self._position
        if position.is_quick:
            return None
        ends = midnight(structs.replace(position, day=position.last_day))
        return Calendar(ZoneInfo(position.settings.time_zone), ends, "E4.4")

    def action(self, order: str) -> Action:
        command = parse(self._position, "", order)
        return command if isinstance(command, GiveEvent | Cheat) else AddOrder(order)

    def as_accepted(self, view: View, seat: str, order: str) -> str:
        """E14.2"""
        return spelled(parse(view.position, seat, order))

    def domain(self, order: str) -> str:
        return "claims"

    def judge(self, seat: str, orders: Sequence[str]) -> Reading:
        return OrderReader().read(self.view, seat, "\n".join(orders))

    def lodging(self, orders: Sequence[str]) -> Action:
        """E12.1, E12.2: with `pass` it is a whole list, and the seat has finished."""
        return AddOrder("\n".join([*orders, "pass"]))

    def readiness(self) -> None:
        return None


@lru_cache(maxsize=16)
def _names(extent: Extent) -> Gazetteer:
    return Gazetteer((name, str(number)) for name, number in board_of(extent).names.items())
