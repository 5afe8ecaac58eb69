"""The factions, and the words and numbers that several rules share."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.tables import load

PACKAGE: Final = "rostra.games.imperium"

Domain = Literal["declaration", "agents", "military", "economy"]
Development = Literal["military", "economic", "fortified"]
AgentType = Literal["spy", "assassin", "insurgent", "diplomat"]
Stance = Literal["neutral", "alliance", "war", "ceasefire"]
Treaty = Literal["trade", "alliance", "gift", "ceasefire", "peace"]

MOVE_DOMAINS: Final[tuple[Domain, ...]] = ("agents", "military", "economy")
DOMAINS: Final[tuple[Domain, ...]] = ("declaration", *MOVE_DOMAINS)
DEVELOPMENTS: Final[tuple[Development, ...]] = ("military", "economic", "fortified")
AGENT_TYPES: Final[tuple[AgentType, ...]] = ("spy", "assassin", "insurgent", "diplomat")
TREATIES: Final[tuple[Treaty, ...]] = ("trade", "alliance", "gift", "ceasefire", "peace")

ROMA: Final = "Roma"
SPQR: Final = "SPQR"
HOUSES: Final = ("Julii", "Brutii", "Scipii")  # In the order of I12.4.
ROMANS: Final = (*HOUSES, SPQR)

FULL_STRENGTH: Final = 6  # I2.7
MOST_ARMIES: Final = 3  # I2.8
MOST_FLEETS: Final = 3  # I2.8
MILITIA: Final = 3  # I9.2
TERM: Final = 5  # I12.4, I12.6
FIRST_YEAR_BC: Final = 270  # I1.5

# I12.3: in order of importance, each with its effect on patrician popularity.
OFFICES: Final = {
    "Pontifex Maximus": 3,
    "Censor": -3,
    "Consul": 2,
    "Praetor": 1,
    "Aedile": -2,
    "Quaestor": -1,
}


class FactionFacts(Struct, frozen=True):
    name: str
    full_name: str
    colour_name: str
    colour_hex: str
    capital: str
    second_region: str | None


FACTIONS: Final = {facts.name: facts for facts in load(PACKAGE, "factions", FactionFacts)}
PLAYABLE: Final = tuple(name for name in FACTIONS if name != SPQR)


def year(turn: int) -> int:
    """I1.5: negative for BC. There is no year 0."""
    counted = turn - 1 - FIRST_YEAR_BC
    return counted if counted < 0 else counted + 1
