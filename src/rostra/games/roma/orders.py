"""G3.3, G17.1: orders as data. `spelling.line` writes one, and `language.parsed` reads it back."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

from msgspec import Struct

from rostra.games.roma.tables import Stance

MotionKind = Literal[
    "triumph",
    "consul",
    "command",
    "extend",
    "funds",
    "land_law",
    "censure",
    "recall",
    "public_enemy",
    "prosecute",
    "grant",
    "amnesty",
]
MoveKind = Literal["march", "follow", "hold"]
ActionKind = Literal[
    "levy",
    "reinforce",
    "resupply",
    "plunder",
    "tribute",
    "blockade",
    "gift",
    "games",
    "sacrifice",
    "rest",
    "court",
    "bribe",
    "denounce",
    "waver",
    "pledge",
    "propose",
    "lobby",
    "persuade_oppose",
    "persuade_abstain",
]
DeclarationKind = Literal["defect", "revolt", "comply", "defy", "rubicon", "declare_war"]
FreeKind = Literal["oppose", "give_men", "take_men", "conquer", "accept", "refuse", "peace"]
ControlKind = Literal["auto", "continue", "retire", "ready", "cancel"]
QuestionKind = Literal["status", "look", "route", "odds", "senate"]
OrderKind = Literal[
    MoveKind, "stance", ActionKind, DeclarationKind, FreeKind, ControlKind, QuestionKind
]

MOTIONS: Final[tuple[MotionKind, ...]] = get_args(MotionKind)
HOSTILE: Final = ("recall", "public_enemy", "prosecute", "censure")  # G16.2
MOVES: Final = frozenset(get_args(MoveKind))
ACTIONS: Final = frozenset(get_args(ActionKind))
DECLARATIONS: Final = frozenset(get_args(DeclarationKind))
CONTROLS: Final = frozenset(get_args(ControlKind))
QUESTIONS: Final = frozenset(get_args(QuestionKind))
MOST_FALLBACKS: Final = 2


class Motion(Struct, frozen=True, omit_defaults=True):
    kind: MotionKind
    subject: str | None = None
    """None for an amnesty."""
    cell: str | None = None
    """For a grant."""


class Order(Struct, frozen=True, omit_defaults=True):
    """Each kind fills the fields that its form in `forms.py` names."""

    kind: OrderKind
    target: str | None = None
    """A character."""
    cell: str | None = None
    faction: str | None = None
    amount: int = 0
    motion: Motion | None = None
    mover: str | None = None
    """The one whose motion is meant, in `oppose` and in persuading."""
    stance: Stance | None = None
    via: tuple[str, ...] = ()
    fallbacks: tuple["Order", ...] = ()


class Plan(Struct):
    """One character's orders for a turn."""

    move: Order | None = None
    """None lets the standing move go on."""
    stance: Stance | None = None
    actions: tuple[Order, ...] = ()
    """The action, then its fallbacks."""
    free: list[Order] = []

    def of(self, *kinds: str) -> list[Order]:
        return [order for order in self.free if order.kind in kinds]


def plan_of(orders: Iterable[Order]) -> Plan:
    plan = Plan()
    for order in orders:
        if order.kind in MOVES:
            plan.move = order
        elif order.kind == "stance":
            plan.stance = order.stance
        elif order.kind in ACTIONS:
            plan.actions = (order, *order.fallbacks)
        else:
            plan.free.append(order)
    return plan
