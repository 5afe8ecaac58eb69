"""What a match's row keeps about the table, beside the game: its clock and its people."""

from msgspec import Struct


class Night(Struct, frozen=True, forbid_unknown_fields=True):
    """The clock stands still from the hour `start` to the hour `end` in an IANA time zone."""

    start: int
    end: int
    zone: str


class Posting(Struct, omit_defaults=True):
    """The clock of a table that is played by posts, where a deadline only closes orders."""

    closed: float | None = None
    """The last deadline that has been announced as passed."""
    opened: float | None = None
    """The last deadline that has been settled. No post counts at an earlier time."""
    zone: str | None = None
    """Of the times on the posts."""
    day_first: bool | None = None


class Clock(Struct, omit_defaults=True):
    pace: float | None = None
    night: Night | None = None
    wait: str | None = None
    """The key of the moment that is being timed."""
    deadline: float | None = None
    fixed: bool = False
    """The rules set this deadline, so the host cannot move it."""
    paused: bool = False
    left: float | None = None
    """While paused, the seconds that remain."""
    posts: Posting | None = None
    resting: float | None = None
    """After a bug in this wait, nothing happens by itself until then."""


class Roster(Struct, omit_defaults=True):
    """A person is known here by the hash of their cookie or of their token."""

    away: dict[str, float] = {}
    """The seats that a bot is minding, and until when."""
    tenures: dict[str, int] = {}
    """How many people have given up or lost each seat."""
    invited: dict[str, int] = {}
    """How often each seat's invitation has been replaced. The table's is under ""."""
    former: dict[str, list[str]] = {}
    """The seats that each person once held."""
    barred: list[str] = []
    host_seat: str | None = None
    """The seat whose player was handed the host's role."""
    posting: list[str] = []
    """The seats that are held on the site, and for which an author may post as well."""
    coach: bool = False
    """The host allows the coach although several people play."""

    def tenure(self, seat: str) -> str:
        """Names the seat's present player, and no earlier or later one."""
        return f"{seat}#{self.tenures.get(seat, 0)}"
