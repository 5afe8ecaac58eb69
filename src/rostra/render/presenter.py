"""What a game supplies so that it can be shown. It is given views and events, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.events import Event
from rostra.engine.game import HOST, AnyGame, Outcome
from rostra.engine.match import Match
from rostra.engine.offers import Offer, listed
from rostra.engine.options import Options
from rostra.engine.orders import AddOrder
from rostra.engine.text import Text, _
from rostra.render.forms import Answers, Form
from rostra.render.guide import Step

ViewT = TypeVar("ViewT")
Words = Text | str
"""A plain string is a name, which no language translates."""


class SeatStyle(Struct, frozen=True):
    name: Words
    emblem: str | None
    pitch: Text
    letters: Words = ""
    """Shown where there is no emblem."""
    aim: Text | None = None
    """What this seat plays for, where seats differ in that."""
    difficulty: Text | None = None
    colour: int | None = None
    """One of the page's own, for a game whose style sheet gives its seats none."""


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
    only_for: Sequence[str | None] = ()
    """If set, the line is too small a matter for the other readers' logs."""

    def is_for(self, seat: str | None) -> bool:
        return not self.only_for or seat in self.only_for


class Stroke(Struct, frozen=True, omit_defaults=True):
    """A mark that a playback makes on the board as it stood before the turn."""

    kind: Literal["move", "falter", "clash", "paint", "remove", "appear"]
    seat: str | None
    place: str
    start: str | None = None
    piece: str | None = None


class Wave(Struct):
    """What a playback shows at one time."""

    title: Text
    strokes: list[Stroke] = []
    lines: list[Line] = []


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
    types: str | None = None
    """The click begins a typed order with these words. There is no action."""
    selects: bool = False
    """The click only selects the target, in place of what is selected. There is no action."""
    bare: bool = False
    """A click on the target also works with nothing selected, though it is then not lit."""
    opens: str | None = None
    """The click opens the form of this name. There is no action."""


class Reply(Struct, frozen=True):
    """To a typed line: what to say, and the action to send if it was an order."""

    lines: Sequence[Words]
    action: Action | None = None


class Archive(Protocol):
    """The reader's events from any time of the match."""

    def ending(self, ago: int) -> tuple[int, list[Event]]:
        """The entry that ended a dice period: the reader's seq before it, and its events.

        The last to have ended is 0 ago. Periods that were rolled back do not count.
        """

    def all_of(self, kind: str) -> list[Event]: ...


class Scene(Struct, Generic[ViewT]):
    """All that one reader may be shown at one moment."""

    view: ViewT
    seat: str | None
    offers: list[Offer]
    waiting_on: Sequence[str]
    recent: list[Event] = []
    outcome: Outcome | None = None
    archive: Archive | None = None
    """On a page that shows the present, for what is older than `recent`."""


def scene_of(
    match: Match,
    seat: str | None,
    recent: Sequence[Event] = (),
    *,
    single_orders: bool = True,
    host: bool = False,
) -> Scene[Any]:
    """Single orders are many, and for a page the presenter works them out with their odds."""
    offers = [each for each in match.offers(seat) if single_orders or each.verb is not AddOrder]
    offers += match.offers(HOST) if host else []
    view, waiting_on = match.view(seat), match.waiting_on()
    return Scene(view, seat, list(listed(offers)), waiting_on, list(recent), match.outcome())


class Presenter(ABC, Generic[ViewT]):
    package: ClassVar[str]
    """Holds `rules.md`, `templates/`, `static/` and `locale/`."""
    languages: ClassVar[tuple[str, ...]] = ("en",)
    """Those that its matches are told in. What is shown before a match is needed in all."""
    pitch: ClassVar[Text]
    facts: ClassVar[tuple[Text, ...]]
    tools: ClassVar[Mapping[str, Any]] = {}
    """Tables and functions for the game's templates."""
    quick_seats: ClassVar[int | None] = None
    """How many seats "Play now" has, if not the usual number."""
    tells_deadlines: ClassVar[bool] = True
    """False where a deadline is the ordinary end of a wait, and no news."""
    score_name: ClassVar[Text] = _("Score")
    """What `score` counts."""
    of_the_levels: ClassVar[Text | None] = None
    """What a player should know when choosing the bots' level."""
    painter: ClassVar[str | None] = None
    """The function that draws a view as a picture, as "module:function". See `render.picture`."""
    reporter: ClassVar[str | None] = None
    """The class that tells its turns to a forum, as "module:Class". See `forum.reports.story`."""

    @property
    def files(self) -> Traversable:
        return files(self.package)

    def attach(self, game: AnyGame) -> None:
        """Called once, with the game that it shows."""
        return

    def among(self, players: Mapping[str, str]) -> "Presenter[ViewT]":
        """For one table, whose players' names a game may prefer to those of its seats."""
        return self

    def read_by(self, view: ViewT) -> "Presenter[ViewT]":
        """For one reader, where what matters to them depends on their position."""
        return self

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

    def attempt(self, scene: Scene[ViewT], selected: list[str], clicked: str) -> Action | None:
        """What a click on something unlit was meant to do, so that the rules can say why not."""
        return None

    def marks(self, view: ViewT) -> Mapping[str, Words]:
        """A `data-mark` for things of the fixed board, such as who holds a city."""
        return {}

    def context(self, scene: Scene[ViewT]) -> dict[str, Any]:
        """Further values for the game's templates."""
        return {}

    def form(self, name: str, scene: Scene[ViewT], answers: Answers) -> Form | None:
        """The form of this name with these answers, if the reader has one now."""
        return None

    def guide(self, scene: Scene[ViewT]) -> list[Step]:
        """The steps of the guided turn that fit this position, for a reader with a seat."""
        return []

    def score(self, view: ViewT) -> Mapping[str, int]:
        """How well each seat stands, from a spectator's view, for the ending and its chart."""
        return {}

    def expected_length(self, options: Options, seats: int, pace: float | None) -> Text | None:
        """What the new-match form says of how long such a match lasts."""
        return None

    def geojson(self, view: ViewT) -> dict[str, Any] | None:
        """The regions as `rostra.atlas.geojson` gives them. None for a board of places."""
        return None

    def spoken(self, order: str) -> Words:
        """A stored order as the reader would type it, where orders have several languages."""
        return order

    def reply(self, view: ViewT, typed: str) -> Reply:
        """Where typed orders are judged one by one. It may raise `Refusal`."""
        return Reply((), AddOrder(typed))

    def warning(self, view: ViewT, action: Action) -> Refusal | None:
        """Why an action that the rules accept would come to nothing."""
        return None

    def playback(self, events: list[Event], seat: str | None) -> list[Wave]:
        """For an entry in which too much happens at once to be animated by its cues."""
        return []

    def news(self, events: list[Event], seat: str | None) -> list[Line] | None:
        """The few lines that the reader must not miss. None leaves the choice to the page."""
        return None

    def sheet(
        self, name: str, view: ViewT, archive: Archive, page: int | None
    ) -> dict[str, Any] | None:
        """The values for `sheets/NAME.html`, a tab that is rendered only when it is looked at."""
        return None


AnyPresenter = Presenter[Any]


@cache
def presenter_of(game: AnyGame) -> AnyPresenter:
    presenter: AnyPresenter = resolve_name(game.presenter)()
    presenter.attach(game)
    return presenter
