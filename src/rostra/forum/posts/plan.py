"""A plan: how a paste was understood, and what applying it would do. Making one changes nothing."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.posted import Posted
from rostra.engine.stored import Entry
from rostra.engine.text import Text
from rostra.forum.posts.dialect import LeagueVerb, Problem, Skip
from rostra.forum.posts.post import Source
from rostra.forum.posts.signatures import digest

About = Literal["zone", "copied", "day-first", "time"]


class Setting(Struct, frozen=True, kw_only=True):
    """What the paste does not say."""

    deadline: datetime | None = None
    """Without a zone, it is on the same clock as the posts. A calendar is settled up to it."""
    opened: float | None = None
    """A post from before this time is for an earlier turn. By default, the last deadline."""
    zone: ZoneInfo | None = None
    """That of the times on the posts. By default that of the game's calendar, if it has one."""
    copied: date | None = None
    """The day that the posts call today."""
    likely_copied: date | None = None
    """Serves, with a remark, to tell a calendar's days apart. It never makes a post late."""
    day_first: bool | None = None
    now: float | None = None
    """The real time, at a table that keeps it. No post can be later."""
    since: float = 0
    """The time of the log's last entry, behind which no entry goes."""
    resolve: Literal["never", "if-posted", "always"] = "if-posted"
    authors: dict[str, str] = {}
    """Seats that the caller keeps track of, as a league does. They are not remembered."""
    on_site: frozenset[str] = frozenset()
    """Seats whose players give their own orders, and for which no post counts."""
    hurried: bool = False
    """A quick bot stands in for a searching one, as it must where others wait for the server."""
    log: Sequence[Entry] = ()
    """The match so far, which a searching bot remembers. A quick one reads only its view."""


class Corrections(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The game master's. Posts and lines go by their ids in a plan of the same paste."""

    authors: dict[str, str] = {}
    """Remembered. The seat may be `host`, or empty to undo a mapping."""
    seats: dict[str, str] = {}
    """For single posts. The id `*` stands for all that have no author."""
    times: dict[str, datetime] = {}
    rewrite: dict[str, str] = {}
    drop: frozenset[str] = frozenset()
    """Lines or posts."""
    include: frozenset[str] = frozenset()
    """A line that was skipped, or a post that is late or was read before. `*` is every post."""


class Finding(Struct, gc=False):
    """What became of a line. One that holds several orders has several findings."""

    id: str
    line: int
    text: str
    order: str | None = None
    """The strict line that it gave."""
    skipped: Skip | None = None
    problem: Problem | None = None
    """With an order, it is only a warning."""
    notable: bool = False
    """Skipped, but it names a place, so the game master should see it."""
    corrected: bool = False

    def skip(self, why: Skip) -> None:
        self.order, self.skipped, self.problem, self.notable = None, why, None, True

    def refuse(self, problem: Problem) -> None:
        self.order, self.skipped, self.problem = None, None, problem


class ReadPost(Struct):
    id: str
    author: str | None
    seat: str | None
    written: str | None
    """Its time as the paste gives it."""
    time: float | None = None
    """Where that can be told."""
    edited: bool = False
    findings: list[Finding] = []


class Message(Struct, frozen=True):
    post: ReadPost
    finding: Finding
    problem: Problem


class Question(Struct, frozen=True):
    """Something that must be settled before the plan can be applied."""

    about: About
    post: str
    text: Text


class Command(Struct, frozen=True):
    """For the league to carry out. The plan itself seats one who joins."""

    verb: LeagueVerb
    author: str
    time: float
    seat: str | None = None


class Remember(Struct, frozen=True):
    news: Posted
    time: float


class Enter(Struct, frozen=True):
    """Act for a seat, unless it has been done already."""

    seat: str
    action: Action
    time: float
    public: tuple[str, ...] | None = None
    """The orders that the log shows. With None it says nothing, having said enough."""


class Close(Struct, frozen=True):
    """End the wait in progress, and with `until` every other that is due by then."""

    now: float
    due: float
    until: float | None = None


Step = Entry | Command | Remember | Enter | Close
"""An entry has been rehearsed on a copy of the match. What follows `Remember` may roll dice."""


class Plan(Struct, kw_only=True):
    source: Source
    posts: list[ReadPost]
    orders: dict[str, list[str]] = {}
    """Each seat's accepted orders: its whole list, or those that this paste adds."""
    questions: list[Question] = []
    remarks: list[Text] = []
    """What was assumed about the paste as a whole."""
    days_ended: int = 0
    """The days that end between its posts."""
    position: int
    """The length of the log for which it was made."""
    steps: list[Step] = []
    """Not to be shown: they hold the moves of bots."""

    @property
    def resolves(self) -> bool:
        return any(isinstance(step, Close) for step in self.steps)

    @property
    def commands(self) -> list[Command]:
        return [step for step in self.steps if isinstance(step, Command)]

    @property
    def messages(self) -> list[Message]:
        return [Message(post, it, it.problem) for post, it in self.findings() if it.problem]

    @property
    def seal(self) -> str:
        """The same for two plans that do the same, so that what was shown is what is applied."""
        commands = [(each.verb, each.author, each.seat) for each in self.commands]
        return digest(self.orders, commands, self.days_ended, self.resolves)

    def findings(self) -> Iterator[tuple[ReadPost, Finding]]:
        return ((post, finding) for post in self.posts for finding in post.findings)
