"""R0.26, R6.13, R6.14: what a faction lodges in advance, and the actions that lodge it."""

from typing import Literal

from msgspec import Struct

from rostra.games.republic.actions import Answer, SenateStep, Vote
from rostra.games.republic.proposals import Move, Parts, Pattern
from rostra.games.republic.questions import Kind

Asking = Literal["ask", "unless_idle", "never"]
"""Ask me; take the default when I have no other answer; always take the default."""


class Order(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Limit(Order, frozen=True):
    """R4.14, R4.15: spend up to `talents` in one attempt to bring the base number to `base`."""

    talents: int = 0
    base: int = 0


class Bidding(Order, frozen=True):
    """R4.3: the least legal bid up to `talents` or, if `fixed`, just that."""

    talents: int
    fixed: bool = False
    senator: str | None = None


class Advance(Order, frozen=True):
    """An answer in advance. In a reaction round it may be limited to a measure and a faction."""

    kind: Kind
    action: Answer
    lasting: bool = False
    pattern: Pattern | None = None
    against: str | None = None


class VotingRule(Order, frozen=True):
    pattern: Pattern
    ballot: Vote
    lasting: bool = False


class Trigger(Order, frozen=True):
    """A free action, fired when a step opens or when a measure that fits is put."""

    action: Answer
    step: SenateStep | None = None
    pattern: Pattern | None = None
    lasting: bool = False


class Orders(Order, frozen=True):
    usual: bool = False
    """The usual orders, which `remote.usual` lists. Every other order comes before them."""
    asking: dict[Kind, Asking] = {}
    spoils: dict[str, bool] = {}
    """R3.4: by senator, or under "all"."""
    premiums: dict[str, bool] = {}
    balances: dict[str, int] = {}
    """R3.9: each senator's target, filled in this order."""
    bidding: Bidding | None = None
    defend_own: Limit | None = None
    defend_others: Limit | None = None
    bribing: Limit | None = None
    land_margin: int | None = None
    """R7.17: go on to the land battle with at least this much more than the war's strength."""
    ransom: Literal["ask", "at_once", "never"] = "ask"
    neutral_defaults: bool = False
    """R11.6: take the default for whatever falls to the dominant player."""
    call_order: tuple[str, ...] = ()
    answers: tuple[Advance, ...] = ()
    votes: tuple[VotingRule, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Entry(Order, frozen=True):
    """R6.14: a measure or, with no parts, "adjourn". Conditions count entries from 0."""

    parts: Parts = ()
    if_passed: int | None = None
    if_failed: int | None = None


class SetOrders(Move, frozen=True, tag="set-orders"):
    """Replace all the faction's standing orders."""

    aside = True

    orders: Orders


class UsualOrders(Move, frozen=True, tag="usual-orders"):
    aside = True

    on: bool


class SetAsking(Move, frozen=True, tag="set-asking"):
    """Change when one kind of decision is put to the faction. None drops the order."""

    aside = True

    kind: Kind
    asking: Asking | None = None


class LodgeBallot(Move, frozen=True, tag="lodge-ballot"):
    """Put a voting rule before the others; with `pattern.exactly`, for an agenda's entry."""

    aside = True

    pattern: Pattern
    ballot: Vote
    lasting: bool = False


class LodgeAgenda(Move, frozen=True, tag="lodge-agenda"):
    aside = True

    entries: tuple[Entry, ...] = ()
    publish: bool = False
