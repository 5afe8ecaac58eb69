"""What a game provides. Its rules do no I/O, read no clock and keep no state of their own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Final, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from rostra.engine.actions import Action, Undo
from rostra.engine.errors import BadInput, Malformed, Refusal, Unreadable
from rostra.engine.league import AnyLeague
from rostra.engine.offers import Offers
from rostra.engine.options import Option, Options
from rostra.engine.reading import Reader
from rostra.engine.referee import Referee
from rostra.engine.text import Text, _, quoted

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

# A seat's holder is one of these two, or "bot:NAME".
PERSON: Final = "person"
OPEN: Final = "open"
HOST: Final = "host"
"""The actor that has no seat."""
HOUR: Final = 3600.0


def bot_name(holder: str) -> str | None:
    return holder.removeprefix("bot:") if holder.startswith("bot:") else None


def plays_alone(holders: Mapping[str, str]) -> bool:
    """Whether one person has the table to themselves, with bots in all the other seats."""
    return [holder for holder in holders.values() if holder in (PERSON, OPEN)] == [PERSON]


class Moment(Struct, frozen=True):
    """The wait in progress. The key is public, and changes when a new wait begins."""

    key: str
    due: float | None = None
    paced: bool = False
    """The host's pace ends this wait, even if it awaits nobody."""


class Outcome(Struct, frozen=True):
    winners: tuple[str, ...]
    ending: str


class Game(ABC, Generic[StateT, ViewT]):
    id: ClassVar[str]
    title: ClassVar[Text]
    options: ClassVar[tuple[Option, ...]]
    seat_counts: ClassVar[range]
    usual_seats: ClassVar[int | None] = None
    """How many seats a match has unless it is told. None is the most."""
    actions: ClassVar[tuple[type[Action], ...]]
    state_type: ClassVar[Any]
    rules_revision: ClassVar[int]
    """Goes up whenever the same action could give another result or other events."""
    state_version: ClassVar[int]
    """Goes up whenever stored states need `migrate`."""
    bots: ClassVar[Mapping[str, str]]
    """Each bot's name and its class, as "module:Class"."""
    lookahead: ClassVar[str | None] = None
    """The class that lets `search` play the game, as "module:Class"."""
    coach: ClassVar[str | None] = None
    """The class that words the moves of `search` for a player, as "module:Class"."""
    presenter: ClassVar[str]
    """The class that shows the game to people, as "module:Class"."""
    reader: ClassVar[Reader[Any] | None] = None
    """Reads typed orders, if the game has them."""
    dialect: ClassVar[str | None] = None
    """The class that reads its orders from forum posts, as "module:Class", if it is so played."""
    editor: ClassVar[str | None] = None
    """The class by which its host corrects a match, as "module:Class". It needs `hold`."""
    league: ClassVar[AnyLeague | None] = None
    """Says how the game is played as a league, if it can be."""
    has_draws: ClassVar[bool] = True
    """Whether a match that no seat wins is a draw, and not a defeat for all."""
    quick_options: ClassVar[Options] = {}
    """What "Play now" sets."""
    deadline_option: ClassVar[str | None] = None
    """The name of the option that gives the hours for each wait, if there is one."""
    has_undo: ClassVar[bool] = True
    length_unit: ClassVar[Text] = _("turns")
    """What `length` counts."""

    @abstractmethod
    def seats(self, options: Options, count: int) -> list[str]: ...

    @abstractmethod
    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> StateT:
        """The position that is shown while the table fills."""

    def take_seats(self, state: StateT, holders: Mapping[str, str]) -> None:
        """Learn the first holders, just after `setup`. Later ones come by `seat_changed`."""
        return

    def begins_unfilled(self, options: Options) -> bool:
        """Whether a match with these options begins at once, and people join as it goes."""
        return False

    def can_begin(self, holders: Mapping[str, str]) -> bool:
        return OPEN not in holders.values()

    @abstractmethod
    def begin(self, state: StateT, referee: Referee) -> None:
        """Deal, and run on to the first decision."""

    @abstractmethod
    def offers(self, state: StateT, actor: str) -> Offers: ...

    def host_offers(self, state: StateT) -> Offers:
        """What the host can do in the game. `explain` and `apply` then get `HOST` as the actor."""
        return []

    @abstractmethod
    def explain(self, state: StateT, actor: str, action: Action) -> Refusal:
        """Why an action is not among the offers, from what the actor may know."""

    @abstractmethod
    def apply(self, state: StateT, actor: str, action: Action, referee: Referee) -> None:
        """Carry out an offered action, and run on until someone has a real decision."""

    @abstractmethod
    def waiting_on(self, state: StateT) -> Sequence[str]: ...

    @abstractmethod
    def moment(self, state: StateT) -> Moment: ...

    @abstractmethod
    def on_deadline(self, state: StateT, seats: Sequence[str], referee: Referee) -> None: ...

    def seat_changed(self, state: StateT, seat: str, holder: str, referee: Referee) -> None:
        """What follows from a new holder. May raise `Refusal`, before changing anything."""
        return

    def hold(self, state: StateT, held: bool, referee: Referee) -> None:
        """For a game with a `dialect`: while it is held, only a deadline ends a turn."""
        raise NotImplementedError

    def vacant_holder(self, options: Options) -> str:
        """Who holds a seat that its person has left."""
        return OPEN

    def may_take_over(self, state: StateT, seat: str) -> bool:
        """Whether a newcomer may claim this seat in mid-match, if no person holds it."""
        return False

    def absentees(self, state: StateT) -> Sequence[str]:
        """The people's seats that have been silent for so long that the host should be told."""
        return ()

    def pace(self, options: Options) -> float | None:
        """The seconds that the options allow for each wait, if they set a limit."""
        hours = options.get(self.deadline_option) if self.deadline_option else None
        return hours * HOUR if isinstance(hours, int) else None

    @abstractmethod
    def view(self, state: StateT, seat: str | None) -> ViewT:
        """What a seat, or a spectator, may know. It shares nothing mutable with the state."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def length(self, state: StateT) -> int | None:
        """How many turns a finished match took. With None, its dice periods are counted."""
        return None

    @abstractmethod
    def check(self, state: StateT) -> None:
        """Raise `AssertionError` if an invariant is broken."""

    @abstractmethod
    def scramble(self, state: StateT, seat: str | None, rng: Random) -> None:
        """Change, in place, all that this reader may not know. Written from the rules."""

    def migrate(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """A stored state of `version` as one of `version + 1`."""
        raise Unreadable(_("There is no state version %(version)d.", version=version))

    def usual_options(self, holders: Mapping[str, str]) -> Options:
        """The defaults that depend on who sits at the table. None may change the seats."""
        return {}

    def seats_for(
        self, options: Options, count: int | None, named: Collection[str] = ()
    ) -> list[str]:
        """A game whose seats can be picked freely includes those that the host has `named`."""
        counts = self.seat_counts
        if count is not None and count not in counts:
            allowed = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
            raise BadInput(
                _(
                    "%(game)s has %(allowed)s seats, not %(count)d.",
                    game=self.title,
                    allowed=allowed,
                    count=count,
                )
            )
        return self.seats(options, count or self.usual_seats or counts[-1])

    def read_action(self, sent: Any) -> Action:
        if not isinstance(sent, dict) or not isinstance(sent.get("verb"), str):
            raise Malformed(_("An action is an object with a verb."))
        if sent["verb"] not in self._verbs:
            raise Malformed(_("This game has no verb %(verb)s.", verb=quoted(sent["verb"])))
        try:
            return msgspec.convert(sent, self._verbs[sent["verb"]])
        except (msgspec.ValidationError, UnicodeError) as error:
            cause = " ".join(str(error).split())[:200]
            raise Malformed(_("The action is malformed: %(cause)s.", cause=cause)) from None

    def read_state(self, stored: bytes | Raw, version: int) -> StateT:
        if version > self.state_version:
            raise Unreadable(_("This match was saved by a newer version of Rostra."))
        try:
            if version < self.state_version:
                plain = msgspec.json.decode(stored)
                for old in range(version, self.state_version):
                    plain = self.migrate(plain, old)
                stored = msgspec.json.encode(plain)
            return self._decoder.decode(stored)
        except msgspec.DecodeError as error:
            raise Unreadable(_("The position is damaged: %(cause)s.", cause=error)) from None

    def copy(self, state: StateT) -> StateT:
        return self._decoder.decode(msgspec.json.encode(state))

    @cached_property
    def _decoder(self) -> "msgspec.json.Decoder[StateT]":
        return msgspec.json.Decoder(self.state_type)

    @cached_property
    def _verbs(self) -> dict[str, type[Action]]:
        return {Undo.verb(): Undo} | {action.verb(): action for action in self.actions}


AnyGame = Game[Any, Any]
