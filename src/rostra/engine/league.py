"""What a game provides if it can be played as a league: a series of rounds, each one match.

Hosting keeps the calendar, the waiting line, the titles and the bans. It sets a round up at
`Round.starts` with every seat open, and the round must begin at once. It seats people with
`Match.change_seat`, applies each of the round's deadlines in order, and reads the `Report`.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from rostra.engine.options import Option, Options
from rostra.engine.text import Text

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

Fate = Literal["playing", "lapsed", "resigned", "eliminated", "expelled"]
"""A `lapsed` seat's holder never started to play. Hosting opens it, and it is as if never taken."""


class Round(Struct, frozen=True):
    number: int
    seats: int
    zone: str
    starts: float
    """Its date in the zone is day 1."""
    ends: float
    """A midnight in the zone. The round's last deadline is at this time, and gives its outcome."""


class Place(Struct, frozen=True):
    seat: str
    fate: Fate = "playing"
    warnings: int = 0
    scores: tuple[int, ...] = ()
    """One for each of the `League.columns`."""


class Report(Struct, frozen=True):
    places: tuple[Place, ...] = ()
    """Every seat that has been taken, best first."""
    champion: str | None = None
    """A round may have one before it ends, and may lose them again."""


class League(ABC, Generic[StateT, ViewT]):
    title: ClassVar[Text]
    """What a round's champion is called."""
    columns: ClassVar[tuple[Text, ...]]
    """The headings of the standings."""
    options: ClassVar[tuple[Option, ...]]
    """What a league's host chooses, beside its seats and its time zone."""
    rule: ClassVar[str]
    """Where the league's rules begin in the game's manual."""

    @abstractmethod
    def round_options(self, chosen: Options, this: Round) -> Options:
        """The resolved options of a round's match, from those that the host chose."""

    @abstractmethod
    def round_name(self, options: Options) -> Text:
        """What tells this round from others in a title, such as the name of its map."""

    @abstractmethod
    def allow_warnings(self, state: StateT, seat: str, warnings: int) -> None:
        """Learn how many warnings the person whom `seat_changed` has just seated may have."""

    @abstractmethod
    def report(self, view: ViewT) -> Report:
        """The round as it stands, from a spectator's view."""


AnyLeague = League[Any, Any]
