"""A round as data. The position is public (E2.4); each seat's desk is its own."""

from typing import Literal

from msgspec import Struct, structs

from rostra.engine.events import Event
from rostra.engine.game import Outcome
from rostra.games.emperor.board import Board, Extent, board_of
from rostra.games.emperor.options import Settings
from rostra.games.emperor.tables import USUAL_WARNINGS

Status = Literal["playing", "eliminated", "resigned", "expelled"]
Kind = Literal["home", "claim", "invade"]


class Player(Struct, gc=False):
    holder: Literal["person", "bot", "open"] = "open"
    status: Status = "playing"
    seated_on: int = 1
    army: str | None = None
    home: int | None = None
    territories: tuple[int, ...] = ()
    """Lowest first. `Position.transfer` keeps them in step with its `owners`."""
    founded_on: int | None = None
    warnings: int = 0
    warnings_allowed: int = USUAL_WARNINGS
    used: int = 0
    """Today's claims, landings included."""
    done: bool = False
    """They have passed today or, at the quick pace, sent their orders."""
    last_gain: int = 0
    """The priority of their last gain on the day settled last, or 0 if they made none (E8.3)."""

    @property
    def has_joined(self) -> bool:
        return self.holder != "open" or self.army is not None or self.status != "playing"


class Order(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: Kind
    territory: int
    origin: int | None = None
    army: str | None = None


Wish = tuple[Order, ...]
"""An order and its fallbacks. The first that is not refused is taken (E12.3)."""


class Accepted(Struct, frozen=True, gc=False):
    """One of today's homes, claims and landings, which are kept in order of priority."""

    seat: str
    kind: Literal["home", "claim", "landing"]
    territory: int
    origin: int | None = None


class Fleet(Struct, frozen=True, gc=False):
    seat: str
    territory: int
    origin: int


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    to: str
    """An army type, a terrain, `attackers` or `defenders`."""
    amount: int


class Custom(Struct, frozen=True, omit_defaults=True):
    """E7.5: all that a host's own event can change."""

    name: str
    text: str = ""
    allowance: int | None = None
    bonuses: tuple[Bonus, ...] = ()
    terms_off: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    """Ids from the catalogue. `army_advantage` is for the event's army."""
    lifts: tuple[str, ...] = ()


class Happening(Struct, frozen=True, omit_defaults=True):
    """E7: an event, by its id in the catalogue or as `custom`."""

    id: str
    army: str | None = None
    custom: Custom | None = None
    until: float | None = None
    """Without a time, it ends with the day."""


class Position(Struct):
    settings: Settings
    extent: Extent
    players: dict[str, Player]
    last_day: int
    begun: bool = False
    day: int = 1
    first_date: int | None = None
    """The ordinal of day 1's date. A quick round has none, nor has one played without a clock."""
    owners: dict[int, str] = {}
    marks: list[int] = []
    """The territories with a battle mark."""
    accepted: list[Accepted] = []
    fleets: list[Fleet] = []
    events: list[Happening] = []
    """Those in effect, oldest first."""
    coming: Happening | None = None
    """E12.4: given today, for tomorrow."""
    host_gave: bool = False
    emperor: str | None = None
    crowned_for: str | None = None
    outcome: Outcome | None = None

    @property
    def board(self) -> Board:
        return board_of(self.extent)

    @property
    def is_quick(self) -> bool:
        return self.settings.pace == "quick"

    def is_playing(self, seat: str) -> bool:
        """E4.8: whether the seat may give orders."""
        player = self.players.get(seat)
        seated = player is not None and player.holder != "open" and player.status == "playing"
        return seated and seat != self.emperor and not self.outcome

    def territories_of(self, seat: str) -> list[int]:
        return list(self.players[seat].territories)

    def transfer(self, territory: int, seat: str | None) -> None:
        """Give a territory to a seat, or with None set it free."""
        if former := self.owners.pop(territory, None):
            loser = self.players[former]
            loser.territories = tuple([n for n in loser.territories if n != territory])
        if seat:
            self.owners[territory], gainer = seat, self.players[seat]
            gainer.territories = tuple(sorted([*gainer.territories, territory]))

    def marks_of(self, seat: str) -> list[int]:
        return sorted([number for number in self.marks if self.owners[number] == seat])

    def is_frozen(self, territory: int) -> bool:
        """E8.5"""
        return self.emperor is not None and self.owners.get(territory) == self.emperor

    def copy(self) -> "Position":
        return structs.replace(
            self,
            players={seat: structs.replace(player) for seat, player in self.players.items()},
            owners=self.owners.copy(),
            marks=self.marks.copy(),
            accepted=self.accepted.copy(),
            fleets=self.fleets.copy(),
            events=self.events.copy(),
        )


class Desk(Struct, omit_defaults=True):
    lodged: tuple[Wish, ...] = ()
    """E12.2: the secret orders of a quick day."""
    digest: tuple[Event, ...] = ()
    """What has befallen the seat since the last day on which it acted."""
    seen: int = 0
    """How much of the digest it had when it last acted today."""


class State(Struct):
    position: Position
    desks: dict[str, Desk]
    held: bool = False
    """A quick day never ends early, since posts may be waiting to be pasted."""
