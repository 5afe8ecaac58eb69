"""What a game supplies so that it can be shown. It is given views and events, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.events import Event
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.offers import Offer, listed
from rostra.engine.text import Text

ViewT = TypeVar("ViewT")
Words = Text | str
"""A plain string is a name, which no language translates."""


class SeatStyle(Struct, frozen=True):
    name: Text
    emblem: str
    pitch: Text


class Prompt(Struct, frozen=True):
    """What is wanted, and from whom."""

    headline: Text
    detail: Text | None = None
    rule: str | None = None
    how: Text | None = None
    """What to click, which only the page says."""


class Reason(Struct, frozen=True):
    """A row of a "why?" table."""

    cause: Words
    value: Words | int = ""
    rule: str | None = None
    total: bool = False


class Die(Struct, frozen=True):
    value: int
    hit: bool = False


class Cue(Struct, frozen=True, omit_defaults=True):
    """Something for the page to animate."""

    kind: Literal["slide", "roll", "hit", "pulse", "pause"]
    things: Sequence[str] = ()
    route: Sequence[str] = ()
    stack: str | None = None
    count: int = 0
    """Without `things`, the last so many pieces of the stack are the ones that slide."""


class Line(Struct, frozen=True):
    """An event as a line of the log."""

    text: Text
    seat: str | None = None
    style: Literal["plain", "strong", "heading"] = "plain"
    dice: Sequence[Die] = ()
    why: Sequence[Reason] = ()
    thing: str | None = None
    cues: Sequence[Cue] = ()


class Button(Struct, frozen=True):
    label: Text
    action: Action
    primary: bool = False
    icon: str | None = None
    confirm: Text | None = None
    """A question to ask first."""


class Pick(Struct, frozen=True, omit_defaults=True):
    """An offer as clicks: select things from `among`, if it has any, then click `target`.

    Things are named "kind:id", as `data-thing` names them on the page.
    """

    action: dict[str, Any]
    target: str
    label: Text
    field: str | None = None
    """The argument that the selection fills in."""
    among: Sequence[str] = ()
    asking: Text | None = None
    """The prompt while things are selected and no target is."""
    most: int | None = None
    """How many may be selected, where the argument is a list."""
    group: str | None = None
    """A thing that selects all of `among` at once."""
    route: Sequence[str] = ()
    hints: Sequence[Text] = ()
    """For one selected thing, for two and so on. The last serves for any more."""
    attack: bool = False
    confirm: bool = False
    detour: bool = False
    """Taken unasked only when no other way to the target has room."""


class Scene(Struct, Generic[ViewT]):
    """All that one reader may be shown at one moment."""

    view: ViewT
    seat: str | None
    offers: list[Offer]
    waiting_on: Sequence[str]
    recent: list[Event] = []


def scene_of(match: Match, seat: str | None, recent: Sequence[Event] = ()) -> Scene[Any]:
    offers = list(listed(match.offers(seat)))
    return Scene(match.view(seat), seat, offers, match.waiting_on(), list(recent))


class Presenter(ABC, Generic[ViewT]):
    package: ClassVar[str]
    """Holds `rules.md`, `templates/` and `static/`."""
    pitch: ClassVar[Text]
    facts: ClassVar[tuple[Text, ...]]
    tools: ClassVar[Mapping[str, Any]] = {}
    """Tables and functions for the game's templates."""

    @property
    def files(self) -> Traversable:
        return files(self.package)

    @abstractmethod
    def seat(self, seat: str) -> SeatStyle: ...

    @abstractmethod
    def name(self, kind: str, thing: str) -> Words:
        """What to call a value that an offer ties to the board."""

    @abstractmethod
    def progress(self, view: ViewT) -> Text: ...

    @abstractmethod
    def prompt(self, scene: Scene[ViewT]) -> Prompt: ...

    def is_open_play(self, view: ViewT) -> bool:
        """Whether the awaited seat's offers follow from public facts, so need no covering."""
        return False

    @abstractmethod
    def line(self, event: Event) -> Line | None:
        """None for an event that the log leaves out."""

    @abstractmethod
    def position(self, view: ViewT) -> list[Words]:
        """The board as lines of text."""

    @abstractmethod
    def buttons(self, scene: Scene[ViewT]) -> list[Button]:
        """The prompt's buttons. The page adds Undo and Resign."""

    @abstractmethod
    def picks(self, scene: Scene[ViewT]) -> list[Pick]: ...

    @abstractmethod
    def attempt(self, scene: Scene[ViewT], selected: list[str], clicked: str) -> Action | None:
        """What a click on something unlit was meant to do, so that the rules can say why not."""

    @abstractmethod
    def marks(self, view: ViewT) -> dict[str, str]:
        """A `data-mark` for things of the fixed board, such as who holds a city."""

    @abstractmethod
    def context(self, scene: Scene[ViewT]) -> dict[str, Any]:
        """Further values for the game's templates."""


AnyPresenter = Presenter[Any]


@cache
def presenter_of(game: AnyGame) -> AnyPresenter:
    presenter: AnyPresenter = resolve_name(game.presenter)()
    return presenter
