"""The stored form of a match: its terms, a snapshot, and a log. Databases and records share it."""

from typing import Any, Literal

from msgspec import Raw, Struct, field

from rostra.engine.events import Event, Tally
from rostra.engine.options import Options
from rostra.engine.posted import Posted
from rostra.engine.referee import DiceCount


class Terms(Struct, frozen=True):
    """What is fixed when a match is made."""

    game: str
    options: Options
    seats: tuple[str, ...]
    secret: str
    bot_seed: str
    """The bots' own luck, which says nothing about the dice."""
    seeded: bool


class UndoPoint(Struct):
    state: Raw
    tally: Tally


class Progress(Struct):
    """All that changes outside the game's own state. Undo never takes it back."""

    holders: dict[str, str]
    position: int = 0
    """The number of entries in the log."""
    begun: bool = False
    dice: DiceCount = field(default_factory=DiceCount)
    tally: Tally = field(default_factory=Tally)
    acted: dict[str, int] = {}
    rollbacks: int = 0
    edits: int = 0
    void: list[int] = []
    """The periods that rollbacks have undone or cut short."""
    posted: Posted | None = None


class Snapshot(Struct):
    state: Raw
    state_version: int
    progress: Progress
    undo: list[UndoPoint] = []


EntryKind = Literal[
    "setup", "seat", "deadline", "notice", "posts", "hold", "edit", "rollback", "action"
]


class Entry(Struct, omit_defaults=True):
    """One line of the log: what was done, and all that came of it."""

    kind: EntryKind
    actor: str | None
    action: dict[str, Any]
    time: float
    revision: int
    events: list[Event]
    tally: Tally
    keyframe: Snapshot | None = None
    """The match just after this entry, kept at the start and whenever a period ends."""
