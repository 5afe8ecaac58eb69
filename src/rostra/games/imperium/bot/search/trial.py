"""An imagined turn: only the orders that concern one faction, with luck dealt evenly."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple

from msgspec import field

from rostra.engine.orders import Desk, Lodged, OrderBook
from rostra.games.imperium.assignments import judge_assignment
from rostra.games.imperium.battle import land_battle
from rostra.games.imperium.game import PATIENCE
from rostra.games.imperium.odds import BattleOdds, battle_odds
from rostra.games.imperium.orders import Order
from rostra.games.imperium.pieces import the_force
from rostra.games.imperium.resolution import carry_out, declarations, moves
from rostra.games.imperium.state import Position, State
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View

WORLDS: Final = 6
"""In so many worlds running, each die shows every face once."""


def book_of(view: View) -> OrderBook:
    """The book as far as a seat sees it. A sealed list is taken to be empty."""
    desks = {}
    for seat, status in view.seats.items():
        refused = view.own.refused if view.own and seat == view.seat else ()
        lodged = Lodged(status.orders or (), refused) if status.lodged else None
        silent = PATIENCE if status.absent else 0
        desks[seat] = Desk(status.holder, status.playing, lodged, status.ready, False, silent)
    return OrderBook(desks, view.position.settings.orders == "sealed", PATIENCE)


Slot = tuple[str, str, int | None]
"""A faction, a domain and a round."""


class Luck:
    """The dice of `WORLDS` worlds. A slot's dice do not depend on what other orders have rolled.

    Each second world shows the opposite faces of the one before.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = Random(rng.getrandbits(64))
        self._faces: dict[tuple[Slot, int], list[int]] = {}

    def face(self, slot: Slot, roll: int, world: int) -> int:
        if (slot, roll) not in self._faces:
            random = self._rng.random
            faces: list[int] = []
            for low in sorted((1, 2, 3), key=lambda _face: random()):
                faces += (low, 7 - low) if random() < 0.5 else (7 - low, low)
            self._faces[slot, roll] = faces
        return self._faces[slot, roll][world]


class Fortune(NamedTuple):
    """By how much an invasion's battle went better than its odds, each from -1 to 1."""

    invader: str
    region: str
    won: float
    crushed: float
    routed: float


class Minutes:
    """The referee of an imagined turn. All that it notes is the luck of each land battle."""

    def __init__(self, position: Position, luck: Luck, world: int) -> None:
        self._luck, self._world = luck, world
        self._odds: BattleOdds | None = None
        self.turn = Turn(position, self)
        self.fortunes: list[Fortune] = []
        self.slot: Slot = ("", "", None)
        self.rolled = 0

    def record(self, kind: str, rule: str | None = None, /, **values: Any) -> None:
        if kind == "battle" and values["at"] in self.turn.position.regions:
            army = the_force(self.turn.position, values["faction"], values["piece"])
            self._odds = battle_odds(land_battle(self.turn, army, values["at"]))
        elif kind == "battle-ended" and (odds := self._odds):
            won, crushing, self._odds = values["won"], values["crushing"], None
            crushed = (crushing and won) - odds.crushing_victory
            routed = (crushing and not won) - odds.crushing_defeat
            self.fortunes.append(
                Fortune(values["faction"], values["at"], won - odds.win, crushed, routed)
            )

    def roll(self, sides: int = 6, *, key: str | None = None) -> int:
        self.rolled += 1
        return self._luck.face(self.slot, self.rolled, self._world)


class Trial(State):
    luck: Luck
    world: int
    lists: dict[str, Sequence[Order]] = field(default_factory=dict)
    minutes: Minutes | None = None
    """Once it has been played."""

    def play(self, seat: str, orders: Sequence[Order]) -> None:
        """Up to the upkeep, of which only the seat's assignment cannot be foreseen."""
        minutes = self.minutes = Minutes(self.position, self.luck, self.world)
        first = self.luck.face((seat, "initiative", None), 0, self.world) % 2
        lists = {seat: orders, **self.lists} if first else {**self.lists, seat: orders}
        for calls in (declarations(minutes.turn, lists), moves(lists)):
            for call in calls:
                minutes.slot, minutes.rolled = (call.faction, call.order.domain, call.round), 0
                carry_out(minutes.turn, call)
        judge_assignment(minutes.turn, seat)
