"""What can be done to a table, as against in its game. In JSON, an object with a `verb`."""

from msgspec import Struct

from rostra.store.arrangements import Night


class _Command(Struct, frozen=True, tag_field="verb", forbid_unknown_fields=True):
    pass


class SetPace(_Command, frozen=True, tag="pace"):
    """Allow so many seconds for each wait, this one included, or with null set no deadlines."""

    pace: float | None


class SetNight(_Command, frozen=True, tag="night"):
    """Stop the clock every night, or with null let it run."""

    night: Night | None


class Pause(_Command, frozen=True, tag="pause"):
    """Stop the clock. Play may go on."""


class Resume(_Command, frozen=True, tag="resume"):
    """Start the clock with the time that was left."""


class Extend(_Command, frozen=True, tag="extend"):
    """Move this wait's deadline."""

    seconds: float


class Resolve(_Command, frozen=True, tag="resolve"):
    """Apply the deadline now. With the match's `at`, a retry cannot end a second wait."""

    at: str


class ByPosts(_Command, frozen=True, tag="by-posts"):
    """Let every turn wait for the game master's paste, or with false no longer."""

    on: bool = True


class Coach(_Command, frozen=True, tag="coach"):
    """Allow the coach although several people play, or with false no longer."""

    on: bool = True


class Authors(_Command, frozen=True, tag="authors"):
    """Name the author of each of these seats, or of `host`. An empty name vacates a seat."""

    authors: dict[str, str]


class Vacate(_Command, frozen=True, tag="vacate"):
    """Take a seat from its player, who may come again, or from its bot."""

    seat: str


class Remove(_Command, frozen=True, tag="remove"):
    """Take a seat from its player, who may claim no other."""

    seat: str


class SeatBot(_Command, frozen=True, tag="bot"):
    """Give a seat that has no player to a bot."""

    seat: str
    bot: str | None = None


class Invite(_Command, frozen=True, tag="invite"):
    """Replace the invitation to a seat that has no player, or with no seat the table's."""

    seat: str | None = None


class HandOver(_Command, frozen=True, tag="hand-over"):
    """Make a seat's player the host."""

    seat: str


class Away(_Command, frozen=True, tag="away"):
    """For a player: leave a bot in charge until a Unix time."""

    until: float
    bot: str | None = None


class Back(_Command, frozen=True, tag="back"):
    """For a player who is away: take the seat back now."""


ClockCommand = SetPace | SetNight | Pause | Resume | Extend | Resolve | ByPosts
SeatCommand = Vacate | Remove | SeatBot | Invite | HandOver
Command = ClockCommand | SeatCommand | Coach | Authors | Away | Back
