"""The cells, the cast and the factions, and the words and numbers that several rules share."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.tables import load
from rostra.engine.text import Text, named

PACKAGE: Final = "rostra.games.roma"

Kind = Literal["territory", "settlement", "fortification", "port", "sea"]
Terrain = Literal["plains", "hills", "forest", "mountains", "marsh", "desert", "sea"]
Status = Literal["held", "contested", "besieged"]
Station = Literal["proconsul", "legate", "senator", "chieftain", "client_ruler", "king"]
Martial = Literal["poor", "seasoned", "veteran", "elite", "legendary"]
Health = Literal["healthy", "ailing", "wounded", "incapacitated", "dead"]
Loyalty = Literal["devoted", "loyal", "wavering", "rebellious"]
Stance = Literal["attack", "careful", "starve", "avoid"]
WarKind = Literal["gallic", "civil", "foreign"]

HEALTHS: Final[tuple[Health, ...]] = ("healthy", "ailing", "wounded", "incapacitated", "dead")
BANDS: Final[tuple[Loyalty, ...]] = ("devoted", "loyal", "wavering", "rebellious")
STANCES: Final[tuple[Stance, ...]] = ("attack", "careful", "starve", "avoid")
FAITHFUL: Final = ("devoted", "loyal")
DISAFFECTED: Final = ("wavering", "rebellious")
ROMAN_STATIONS: Final = ("proconsul", "legate", "senator")  # G2.7

NEUTRAL: Final = "neutral"
ROMA: Final = "roma"

# G1.3: chances, in per cent.
LIKELY: Final = 70
EVEN: Final = 50
RISK: Final = 25

# The thresholds that a character sheet shows.
SOLVENT: Final = 20  # G9.1: wealth for any gain of men, resupply or games
RICH: Final = 70  # G9.1: wealth for levies and bribes
PERSUASIVE: Final = 70  # G11.2: influence for courting
FAMOUS: Final = 80  # G11.2, G12.1: renown for courting and for pull
OBSCURE: Final = 30  # G12.2: a leader's renown at which followers doubt
CONSULAR: Final = 55  # G5.2: influence for the consulship
SHAKEN: Final = 20  # G7.3, G10.5: below this morale an army refuses battle and deserts
SIEGE_FORCE: Final = 3000  # G8.2

TURNS_A_YEAR: Final = 6
FIRST_YEAR_BC: Final = 52


class _Named(Struct, frozen=True):
    id: str
    name_en: str
    name_pt: str

    @property
    def name(self) -> Text:
        return named(self.name_en, pt_BR=self.name_pt)


class CellFacts(_Named, frozen=True):
    kind: Kind
    terrain: Terrain
    region: str
    allegiance: str
    """At the start, as is `holder`."""
    holder: str | None
    seeds: tuple[tuple[float, float], ...]
    """Longitude and latitude. The first is the centre (G2.3)."""
    neighbours: tuple[str, ...]


class CharacterFacts(_Named, frozen=True):
    """The stats here are those at the start."""

    playable: bool
    station: Station
    faction: str
    loyalty: Loyalty | None
    native_faction: str | None
    start_cell: str | None
    home: str
    men_under_command: int
    martial: Martial
    morale: int
    health: Health
    influence: int
    renown: int
    wealth: int
    income: int
    boldness: int
    age: int
    frail: bool
    successor: str | None
    range_km: int


class FactionFacts(_Named, frozen=True):
    roman: bool
    leader: str | None
    """At the start. A faction without one is dormant (G2.8)."""
    capital: str | None
    colour: str


_CELLS: Final = load(
    PACKAGE,
    "cells",
    CellFacts,
    seeds=lambda cell: [pair.split() for pair in cell.split(";")],
    neighbours=lambda cell: sorted(cell.split(";")),
)
CELLS: Final = {c.id: c for c in _CELLS}
CHARACTERS: Final = {c.id: c for c in load(PACKAGE, "characters", CharacterFacts)}
FACTIONS: Final = {f.id: f for f in load(PACKAGE, "factions", FactionFacts)}
"""With `neutral`, which is only an allegiance."""

ROMAN_FACTIONS: Final = tuple(f.id for f in FACTIONS.values() if f.roman)
STRONGHOLDS: Final = frozenset(c.id for c in CELLS.values() if c.kind not in ("territory", "sea"))
SEAS: Final = frozenset(c.id for c in CELLS.values() if c.kind == "sea")
ITALY: Final = frozenset(c.id for c in CELLS.values() if c.region == "italy")

_PRINCIPALS: Final = ("caesar", "pompey", "vercingetorix", "cato", "cicero", "cleopatra")
PLAYABLE: Final = (
    *_PRINCIPALS,
    *(c.id for c in CHARACTERS.values() if c.playable and c.id not in _PRINCIPALS),
)
"""The seats. A smaller table takes the first ones."""

# G19.2: with the referee playing everyone, the per cent of campaigns won and of ambitions met.
PROSPECTS: Final = {
    "caesar": (40, 44),
    "pompey": (13, 19),
    "cicero": (12, 26),
    "cato": (10, 40),
    "vercingetorix": (5, 11),
    "commius": (5, 18),
    "cleopatra": (4, 34),
    "labienus": (3, 21),
    "pharnaces": (3, 13),
    "cassius": (2, 23),
    "juba": (2, 6),
    "curio": (1, 16),
}


def year(turn: int) -> int:
    """G3.1: negative, for BC."""
    return (turn - 1) // TURNS_A_YEAR - FIRST_YEAR_BC


def is_winter(turn: int) -> bool:
    """G3.1"""
    return turn % TURNS_A_YEAR == 1
