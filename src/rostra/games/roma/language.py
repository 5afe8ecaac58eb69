"""G17.2: a whole text, read into a seat's list. A later order replaces an earlier of its kind."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Final

from rostra.engine.reading import (
    LONGEST_LINE,
    MOST_EXPLAINED,
    BadLine,
    Reading,
    RefusedLine,
    order_lines,
)
from rostra.engine.text import _
from rostra.games.roma import declarations
from rostra.games.roma.forms import Tongue
from rostra.games.roma.grammar import RULE, Parser
from rostra.games.roma.movement import is_beyond_rubicon
from rostra.games.roma.orders import ACTIONS, CONTROLS, DECLARATIONS, MOVES, QUESTIONS, Order
from rostra.games.roma.players import acting, why_not_continue
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.spelling import line, spelled
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CHARACTERS
from rostra.games.roma.turn import Turn

# A declaration with one of these obstacles is refused. Any other order is lodged with a warning.
_HOPELESS: Final = (
    *("not_dynast", "not_leader", "not_follower", "not_recalled"),
    *("had_civil_war", "may_not_join", "same_faction"),
)
_RIVALS: Final = {"refuse": "accept", "defy": "comply", "revolt": "defect"}
_HANDS_OFF: Final = ("auto", "retire")
MOST_ORDERS: Final = 60
LONGEST_ORDER: Final = 300


class Understood(Reading, frozen=True):
    ready: bool = False
    """Whether the text ends the seat's turn."""
    questions: tuple[tuple[int, Order], ...] = ()
    """Each with its line number."""


def parsed(lines: Iterable[str]) -> list[Order]:
    """Canonical lines, which need no position."""
    return [_canonical(each) for each in lines]


@lru_cache(maxsize=4096)
def _canonical(text: str) -> Order:
    return Parser("", CHARACTERS).parse(text)[0]


def read(position: Position, seat: str, text: str) -> Understood:
    return _Scribe(position, seat).read(text)


def _place(order: Order) -> Hashable:
    """Orders with the same place replace one another."""
    kind = _RIVALS.get(order.kind, order.kind)
    if kind in MOVES or kind in ACTIONS:
        return "move" if kind in MOVES else "action"
    if kind in ("stance", "comply", "defect", "continue"):
        return kind
    return kind, order.target, order.faction, order.mover, order.motion


class _Scribe:
    def __init__(self, position: Position, seat: str) -> None:
        self._position, self._seat = position, seat
        self._cast = {each.id for each in position.cast()}
        self._list: dict[Hashable, tuple[int, Order]] = {}
        self._questions: list[tuple[int, Order]] = []
        self._refused: list[RefusedLine] = []
        self._ready = False
        self._crosses = False

    def read(self, text: str) -> Understood:
        pieces = [
            (number, piece.strip())
            for number, whole in order_lines(text)
            for piece in whole.split(";")
            if piece.strip()
        ]
        self._take_all(pieces)
        # A march on Italy may be written before the crossing of the Rubicon that allows it.
        if self._refused and Order("rubicon") in self._orders():
            self._list, self._questions, self._refused, self._crosses = {}, [], [], True
            self._take_all(pieces)
        return Understood(
            tuple(map(line, self._orders())),
            tuple(number for number, _order in self._list.values()),
            tuple(self._refused),
            ready=self._ready,
            questions=tuple(self._questions),
        )

    def _orders(self) -> list[Order]:
        return [order for _number, order in self._list.values()]

    def _take_all(self, pieces: list[tuple[int, str]]) -> None:
        for number, typed in pieces:
            try:
                self._take(number, typed)
            except BadLine as bad:
                nearest = bad.suggestions() if len(self._refused) < MOST_EXPLAINED else ()
                refused = RefusedLine(number, typed[:LONGEST_LINE], bad.reason, bad.rule, nearest)
                self._refused.append(refused)

    def _take(self, number: int, typed: str) -> None:
        if len(typed) > LONGEST_ORDER:
            raise BadLine(_("An order has at most %(most)d characters.", most=LONGEST_ORDER), RULE)
        actor = acting(self._position, self._seat, self._orders())
        parser = Parser(actor.id, self._cast)
        orders = parser.parse(typed)
        self._vet(actor, orders[0], parser.tongue)
        for order in orders:
            self._enter(number, order)

    def _vet(self, actor: Character, order: Order, tongue: Tongue) -> None:
        position, kind = self._position, order.kind
        why, instead = None, []
        if kind == "continue":
            why = why_not_continue(position, self._seat, order.target or "")
        elif kind in CONTROLS or kind in QUESTIONS:
            return
        elif not actor.in_play:
            why = "must_continue"
        elif any(each.target == actor.id for each in (order, *order.fallbacks)):
            why = "target_self"
        elif kind in DECLARATIONS:
            why = declarations.obstacle(Turn(position), actor, order)
            why = why if why in _HOPELESS else None
        elif kind in MOVES and not self._crosses and is_beyond_rubicon(position, actor, order):
            crossing = Order("rubicon")
            why = "rubicon"
            if not declarations.obstacle(Turn(position), actor, crossing):
                instead = [f"{spelled(crossing, tongue)}; {spelled(order, tongue)}"]
        if why:
            raise BadLine(*REASONS[why], names=instead)
        if len(self._list) >= MOST_ORDERS and _place(order) not in self._list:
            raise BadLine(_("A list has at most %(most)d orders.", most=MOST_ORDERS), "G3.3")

    def _enter(self, number: int, order: Order) -> None:
        kind = order.kind
        if kind in QUESTIONS:
            self._questions.append((number, order))
            return
        self._ready = kind == "ready" or (self._ready and kind != "cancel")
        if kind in ("cancel", "retire", "continue"):
            self._list = {}
        elif kind != "ready":
            self._list = {
                place: entry
                for place, entry in self._list.items()
                if place != _place(order)
                and entry[1].kind not in _HANDS_OFF
                and (kind != "auto" or place == "continue")
            }
        if kind not in ("ready", "cancel"):
            self._list[_place(order)] = (number, order)
