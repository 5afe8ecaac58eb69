"""A campaign as data. The position is all public (G3.5); only the order book holds secrets."""

from typing import Final, Literal

import msgspec
from msgspec import Struct

from rostra.engine.orders import OrderBook
from rostra.games.roma.options import Settings
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.tables import (
    CHARACTERS,
    NEUTRAL,
    CharacterFacts,
    Health,
    Loyalty,
    Martial,
    Stance,
    Station,
    WarKind,
)

Fate = Literal["in_play", "reserve", "battle", "captivity", "illness", "overthrown"]
Honour = Literal["triumph", "extended", "recalled", "carried_recall", "complied"]
Rome = Literal["autocracy", "unending_war", "reconciled", "republic_restored", "uneasy_peace"]
Verdict = Literal["triumphant", "remembered", "forgotten"]
WarEnd = Literal["score", "no_leader", "no_stronghold", "lull", "peace", "amnesty", "dissolved"]


class Cell(Struct, omit_defaults=True, gc=False):
    """Its status is derived: see `realms.status`."""

    allegiance: str = NEUTRAL
    holder: str | None = None
    siege: int = 0
    blockaded: bool = False
    pull: int = 0
    pulled_by: str | None = None
    plundered: int = 0
    """The turn, or 0 for never."""


class Character(Struct, omit_defaults=True):
    id: str
    station: Station
    faction: str
    loyalty: Loyalty | None
    """None for a leader."""
    cell: str
    """For one who is not in play: home, or where they fell."""
    men: int
    full_strength: int
    martial: Martial
    morale: int
    health: Health
    influence: int
    renown: int
    wealth: int
    age: int
    fate: Fate = "in_play"
    fell: int = 0
    """The turn on which they left play."""
    stance: Stance = "careful"
    move: Order | None = None
    """The standing `march` or `follow` (G3.4)."""
    step: str | None = None
    days_paid: int = 0
    """Towards `step` (G6.3)."""
    conquering: bool = False
    """G8.7: until the next turn resolves."""
    accepts: list[str] = []
    """G11.2: the factions by which a player consents to be courted."""
    persuaded: tuple[str, bool] | None = None
    """G9.12: a mover, and whether to oppose him in the coming session."""
    victories: int = 0
    battles_won: int = 0
    term: int = 0
    liable: bool = False
    recalled: int = 0
    consul_until: int = 0
    exiled_until: int = 0
    honours: list[Honour] = []
    deeds: list[int] = []
    """G15.3: 1 for the first deed and 2 for the second."""

    @property
    def in_play(self) -> bool:
        return self.fate == "in_play"

    @property
    def facts(self) -> CharacterFacts:
        return CHARACTERS[self.id]


class War(Struct):
    kind: WarKind
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    began: int
    last_scored: int
    score: int = 0
    """Above 0 the first side is ahead."""
    scorers: list[str] = []
    """G14.9: the factions that have scored, the latest last."""


class PastWar(Struct, frozen=True):
    kind: WarKind
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    began: int
    ended: int
    how: WarEnd
    victor: str | None


class Stint(Struct):
    """G15.5: a later character of a player's, with its legacy when taken up and when left."""

    character: str
    taken_at: int
    left_at: int | None = None


class Player(Struct, omit_defaults=True):
    """A seat. Its id is that of its first character."""

    character: str
    """The present one. If it is out of play and the player has not retired, they choose anew."""
    seated: bool = False
    """Whether a person or a bot holds the seat."""
    person: bool = False
    """Whether the character is a person's, even while a bot minds it (G13.5)."""
    auto: Literal["asked", "silent"] | None = None
    """Why the referee plays the character for now (G3.4)."""
    retired: bool = False
    later: list[Stint] = []
    heir: str | None = None
    """The default choice after a death."""


class Legacy(Struct, frozen=True):
    """G15.4: the parts are points."""

    character: str
    deeds: int
    ambition: int
    renown: int
    influence: int
    wealth: int
    total: int


class Score(Struct, frozen=True):
    seat: str
    score: int
    verdict: Verdict


class Ending(Struct, frozen=True):
    rome: Rome
    republic_stands: bool
    first_man: str | None
    ranking: tuple[Legacy, ...]
    """All twelve, the winner first."""
    scores: tuple[Score, ...]
    """Every seat, the best first."""


class Position(Struct):
    settings: Settings
    turn: int
    """The one for which orders are being written, or the last once the campaign is over."""
    treasury: int
    cells: dict[str, Cell]
    characters: dict[str, Character]
    """All 28, in id order."""
    wars: list[War]
    """Oldest first."""
    motions: dict[str, Motion] = {}
    """On the table, by mover."""
    past_wars: list[PastWar] = []
    broken: dict[str, str] = {}
    """Each broken faction, and its victor."""
    had_civil_war: bool = False
    rivalry: bool = False
    players: dict[str, Player] = {}
    ending: Ending | None = None

    def cast(self) -> list[Character]:
        """Those in play, in id order."""
        return [each for each in self.characters.values() if each.fate == "in_play"]

    def copy(self) -> "Position":
        return _DECODER.decode(msgspec.json.encode(self))


class Annal(Struct, frozen=True, array_like=True):
    """What one turn changed on the map. `annals.replay` adds them up."""

    cells: dict[str, str]
    """New allegiances."""
    characters: dict[str, tuple[str, str, int] | None]
    """Cell, faction and men, or None on leaving play."""
    battles: tuple[str, ...]
    legacies: tuple[int, ...]
    """In the order of `PLAYABLE`."""


class State(Struct):
    position: Position
    book: OrderBook
    annals: list[Annal] = []
    edited: bool = False
    """The host has changed the map since the last annal."""


_DECODER: Final = msgspec.json.Decoder(Position)
