"""What a game provides to be played by posts: how people say its orders.

A dialect knows only what a spectator does, so no plan can show a sealed order from the site.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from pkgutil import resolve_name
from typing import Any, Generic, Literal, TypeVar
from zoneinfo import ZoneInfo

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.match import Match
from rostra.engine.orders import Orders, Ready
from rostra.engine.reading import MOST_EXPLAINED, Reading
from rostra.engine.text import Text, _
from rostra.forum.posts.post import Line

ViewT = TypeVar("ViewT")

Cause = Literal[
    "ambiguous",
    "unknown",
    "name-clash",
    "incomplete",
    "vague",
    "conditional",
    "unconfirmed",
    "not-understood",
    "refused",
    "changed-mind",
    "changed-text",
    "late",
    "early",
    "time",
    "no-seat",
    "unclosed-quote",
    "signature",
    "pasted-before",
]
Skip = Literal[
    "quote",
    "struck",
    "signature",
    "furniture",
    "talk",
    "heading",
    "comment",
    "outside",
    "host",
    "pasted-before",
    "replaced",
    "not-needed",
    "spare",
    "fell-back",
    "dropped",
    "waiting",
]
LeagueVerb = Literal["join", "queue", "leave queue"]


class Problem(Struct, frozen=True):
    cause: Cause
    text: Text
    rule: str | None = None
    candidates: tuple[str, ...] = ()


class Order(Struct, frozen=True):
    text: str
    """A line of the game's strict language."""
    also: bool = False
    """It adds to the seat's earlier posts."""
    instead: bool = False
    """It takes back what the seat has said before."""
    otherwise: bool = False
    """It counts only if the order before it is refused."""
    in_edit: bool = False
    """It follows a mark such as `EDIT:`, and so has the edit's time."""
    warning: Problem | None = None
    is_control: bool = False
    """It changes the list, and leaves no line in it."""


class Pass(Struct, frozen=True):
    """The seat has nothing more to order, and is ready."""

    clears: bool = True


class League(Struct, frozen=True):
    verb: LeagueVerb


Meaning = Order | Pass | League | Problem | Skip


class Understood(Struct):
    said: list[tuple[Line, Meaning]]
    """At least one for each line."""
    whole: bool = False
    """The post is a whole list, and replaces all that the seat has ordered."""


class Calendar(Struct, frozen=True):
    zone: ZoneInfo
    ends: float | None
    """None until the round has learnt its date from the first post."""
    finality: str
    """The rule by which an accepted order cannot be taken back."""


class Dialect(ABC, Generic[ViewT]):
    def __init__(self, view: ViewT) -> None:
        self.view = view
        self._understood: dict[Hashable, tuple[list[tuple[int, Meaning]], bool]] = {}
        self._suggestions_left = MOST_EXPLAINED

    def may_suggest(self) -> bool:
        """Whether to look for the names nearest to a mistyped one. It is dear, so it is counted."""
        self._suggestions_left -= 1
        return self._suggestions_left >= 0

    def understand(self, seat: str | None, lines: Sequence[Line]) -> Understood:
        """`read`, but only once for a text that comes again, as a signature does."""
        key = seat, *((it.text, it.terse, it.maybe_quoted, it.corrected) for it in lines)
        if key not in self._understood:
            places, first = {id(line): n for n, line in enumerate(lines)}, self.read(seat, lines)
            self._understood[key] = (
                [(places[id(it)], meant) for it, meant in first.said],
                first.whole,
            )
        said, whole = self._understood[key]
        return Understood([(lines[place], meaning) for place, meaning in said], whole)

    def seat_names(self) -> Iterable[tuple[str, str]]:
        """Names for seats, beside their ids."""
        return ()

    @abstractmethod
    def is_heading(self, words: str) -> bool:
        """Whether a line that starts so is about orders, and so does not start with a name."""

    @abstractmethod
    def is_never_signature(self, line: str) -> bool:
        """True for a strict line, and for whatever else players rightly repeat."""

    @abstractmethod
    def names_place(self, line: str) -> bool: ...

    @abstractmethod
    def read(self, seat: str | None, lines: Sequence[Line]) -> Understood:
        """The lines of one post. Without a seat, only to learn which of them are orders."""

    def read_host(self, line: str, seat_of: Callable[[str], str | None]) -> Meaning:
        """A line of the host's own post. Most are a report."""
        return "host"

    def would_work(self, seat: str, order: str) -> bool:
        """Whether a signature that reads as this order may well be meant as one."""
        return True

    def is_open(self) -> bool:
        """Whether everybody may see an order as soon as it is given."""
        return False

    def calendar(self) -> Calendar | None:
        """None if each seat lodges a list. Otherwise orders count one by one, when posted."""
        return None

    def action(self, order: str) -> Action:
        """The action that gives one order: the host's, or any if there is a calendar."""
        raise NotImplementedError

    def as_accepted(self, view: ViewT, seat: str, order: str) -> str:
        """With a calendar: the order as the referee takes it in a later position."""
        return order

    def domain(self, order: str) -> str | None:
        """For lists: a later post replaces the orders of each domain that it uses."""
        return None

    def lodged(self, seat: str) -> tuple[str, ...] | None:
        """For lists: the seat's own, if it is public."""
        return None

    def judge(self, seat: str, orders: Sequence[str]) -> Reading:
        """For lists: what the referee would make of these lines."""
        raise NotImplementedError

    def lodging(self, orders: Sequence[str]) -> Action:
        return Orders("\n".join(orders))

    def readiness(self) -> Action | None:
        return Ready()


AnyDialect = Dialect[Any]


def dialect_of(match: Match) -> AnyDialect:
    if match.game.dialect is None:
        raise BadInput(_("%(game)s is not played by posts.", game=match.game.title))
    dialect: AnyDialect = resolve_name(match.game.dialect)(match.view(None))
    return dialect
