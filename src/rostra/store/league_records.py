"""What is kept of a league. A person is known throughout by their member's id."""

from msgspec import Struct

from rostra.engine.league import Fate
from rostra.engine.options import Options


class Title(Struct, frozen=True):
    round: int
    match_id: str
    options: Options


class Member(Struct):
    id: str
    name: str
    """Empty once their account has been deleted."""
    account: str | None = None
    """None for a plain name, whose orders somebody else enters."""
    expulsions: int = 0
    banned_through: int = 0
    """The last round from which they are banned."""
    round_off: int = 0
    """The round that they sit out as champion of the one before."""
    titles: list[Title] = []


class Waiting(Struct):
    member: str
    keeps_place: bool = False
    """They took a seat that was offered to them, and still count as having none."""


class SeatOffer(Struct):
    seat: str
    member: str
    until: float


class CurrentRound(Struct):
    number: int
    starts: float
    ends: float
    seats: dict[str, str] = {}
    """The member in each seat that has been taken, even if they are out of the round."""
    warned: dict[str, int] = {}
    """The warnings that members had in seats which have lapsed."""
    expelled: list[str] = []
    champion: str | None = None
    line: list[Waiting] = []
    """For the next round, in order of request."""
    offers: list[SeatOffer] = []


class Placing(Struct):
    member: str
    name: str
    seat: str
    fate: Fate
    warnings: int
    scores: tuple[int, ...]


class RoundRecord(Struct):
    number: int
    match_id: str
    options: Options
    starts: float
    ends: float
    champion: str | None
    standings: list[Placing]


class Charter(Struct):
    """What the host has chosen."""

    game: str
    zone: str
    seats: int
    options: Options
    last_round: int | None = None
    by_posts: bool = False


class LeagueRow(Struct, kw_only=True):
    id: str
    version: int = 0
    name: str
    host: str | None
    """An account's id."""
    match_id: str
    closed: bool = False
    due: float | None = None
    """When the round is reset."""
    charter: Charter
    round: CurrentRound
