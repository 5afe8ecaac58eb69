"""The public state of one Senate Phase."""

from typing import Literal

from msgspec import Struct

from rostra.games.republic.actions import SenateStep, Side
from rostra.games.republic.proposals import Parts


class Cast(Struct, frozen=True):
    """One senator's votes, the bought ones included."""

    faction: str
    side: Side
    votes: int
    bought: int = 0


class Measure(Struct, omit_defaults=True):
    number: int
    parts: Parts
    means: Literal["chair", "tribune", "law", "special"]
    by: str | None = None
    chair: str | None = None
    """The senator who presided when it was put."""
    dictated: bool = False
    """R6.43: the Dictator put it as chair."""
    stage: Literal["tribune", "consent", "advocate", "vote"] = "consent"
    using: str | None = None
    """R6.40: the Tribune that carries it."""
    substitute: bool = False
    order: list[str] = []
    """The call order."""
    called: list[str] = []
    lodged: list[str] = []
    """The uncalled factions whose ballots are in."""
    cast: dict[str, Cast] = {}
    ayes: int = 0
    noes: int = 0
    """The live tally, with a nominee's or an accused's influence and any appeal."""
    prosecutor: str | None = None
    advocate: str | None = None
    appealed: bool = False
    opened: bool = False
    """The call has begun."""
    victim_popularity: int = 0
    """R6.116"""
    dead: list[str] = []
    """Those who have died since it was put."""


class Claimed(Struct, omit_defaults=True):
    """R6.41: a Tribune that waits for the floor."""

    faction: str
    using: str
    parts: Parts = ()
    step: SenateStep | None = None
    substitute: bool = False
    suspends: bool = False


class Attempt(Struct, omit_defaults=True):
    """R6.111: an assassination in progress."""

    faction: str
    assassin: str
    target: str
    cards: int
    popularity: int
    die: int = 0
    ordinary: bool = False
    """R6.114: only the assassin is at risk."""


class Poll(Struct, omit_defaults=True):
    """R6.35: a minor motion."""

    text: str
    sides: dict[str, Side] = {}


class Senate(Struct, omit_defaults=True):
    step: SenateStep = "consuls"
    floor: Measure | None = None
    suspended: list[Measure] = []
    claims: list[Claimed] = []
    laws: list[tuple[str, Parts]] = []
    results: dict[int, bool] = {}
    """Whether each measure, by number, passed."""
    rejected: list[Parts] = []
    refused: list[Parts] = []
    willing: list[str] = []
    """R6.15: senators who have consented beforehand."""
    canvassers: list[str] = []
    """The factions that have offered an agreement in this phase."""
    failures: dict[str, int] = {}
    """R6.18: by office, or under "consuls", "governors" and "prosecutions"."""
    fining: bool = False
    """R13.61: the fine is to be offered."""
    proposals: int = 0
    """R6.18: the chair's other proposals."""
    disgraced: str | None = None
    """R6.34: the chair who has yet to choose his penalty."""
    stepped_down: list[str] = []
    absent: list[str] = []
    """R6.85: the faction that lost the chair by its silence."""
    elected: list[str] = []
    """R6.53: the new consuls, until they have chosen."""
    old_chair: str | None = None
    named: dict[str, str | None] = {}
    """R6.56: whom each consul's faction names as Dictator."""
    trials: list[tuple[str, str, bool]] = []
    """The accused, the ground, and whether it was a major prosecution."""
    spared: list[str] = []
    """R12.24: those whose prosecution has been vetoed."""
    used: list[str] = []
    """Once-a-turn things: a senator's power, "fine", "consul-for-life", "land-bill-2"..."""
    barred: list[str] = []
    """R6.86: concessions that cannot be proposed again."""
    raised: list[int] = []
    disbanded: list[int] = []
    fleets_raised: int = 0
    fleets_disbanded: int = 0
    garrisoned: list[int] = []
    dispatched: list[str] = []
    """The commanders sent or reinforced."""
    appointed: list[str] = []
    """The provinces filled."""
    excused: str | None = None
    last_call: bool = False
    passed: list[str] = []
    """The factions that have passed in the last call."""
    attempt: Attempt | None = None
    attackers: list[str] = []
    attacked: list[str] = []
    reacting: int = 0
    """R6.12: above 0 while a Tribune's reaction round or an assassination is unresolved."""
    cancelled: bool = False
    """The Tribune just used has been cancelled."""
    motions: dict[str, Poll] = {}
