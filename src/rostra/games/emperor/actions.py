"""What players and the host send. Typed lines come as the engine's `AddOrder`."""

from typing import Annotated, Final

from msgspec import Meta

from rostra.engine.actions import Action, Resign
from rostra.engine.orders import AddOrder
from rostra.games.emperor.state import Bonus, Kind, Order, Wish

Number = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
"""Of a territory. One that is not on the board is refused by the rules, and may be logged."""


class Home(Action, frozen=True, tag="home", omit_defaults=True):
    things = {"territory": "place", "army": "army"}
    territory: Number
    army: str
    fallbacks: tuple[Number, ...] = ()

    def wish(self) -> Wish:
        return tuple(Order("home", n, army=self.army) for n in (self.territory, *self.fallbacks))


class Claim(Action, frozen=True, tag="claim", omit_defaults=True):
    things = {"territory": "place", "origin": "place"}
    territory: Number
    origin: Number | None = None
    fallbacks: tuple[Number, ...] = ()

    def wish(self) -> Wish:
        return _wish("claim", self)


class Invade(Action, frozen=True, tag="invade", omit_defaults=True):
    things = {"territory": "place", "origin": "place"}
    territory: Number
    origin: Number | None = None
    fallbacks: tuple[Number, ...] = ()

    def wish(self) -> Wish:
        return _wish("invade", self)


def _wish(kind: Kind, action: Claim | Invade) -> Wish:
    first = Order(kind, action.territory, action.origin)
    return (first, *[Order(kind, number) for number in action.fallbacks])


Move = Home | Claim | Invade


def move_of(order: Order, fallbacks: tuple[int, ...] = ()) -> Move:
    if order.kind == "home":
        return Home(order.territory, order.army or "", fallbacks)
    return (Claim if order.kind == "claim" else Invade)(order.territory, order.origin, fallbacks)


class Pass(Action, frozen=True, tag="pass"):
    pass


class Withdraw(Action, frozen=True, tag="withdraw"):
    """E12.2: take back the secret orders of a quick day, to think again."""

    aside = True


class GiveEvent(Action, frozen=True, tag="event"):
    by_host = True
    id: str
    army: str | None = None


class GiveCustomEvent(Action, frozen=True, tag="custom_event"):
    """E7.5. `army` is the one that the effect `army_advantage` is for."""

    by_host = True
    name: str
    text: str = ""
    allowance: int | None = None
    bonuses: tuple[Bonus, ...] = ()
    terms_off: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    army: str | None = None
    lifts: tuple[str, ...] = ()


class Cheat(Action, frozen=True, tag="cheat"):
    by_host = True
    seat: str
    reason: str


class Pardon(Action, frozen=True, tag="pardon"):
    """E9.1: take back a mistaken warning."""

    by_host = True
    seat: str


class EndRound(Action, frozen=True, tag="end_round"):
    by_host = True


ACTIONS: Final = (
    *(Home, Claim, Invade, Pass, Withdraw, AddOrder, Resign),
    *(GiveEvent, GiveCustomEvent, Cheat, Pardon, EndRound),
)
