"""The state between two turns. All of the `Position` is public (I1.8)."""

from msgspec import Struct
from msgspec.structs import replace

from rostra.engine.game import Outcome
from rostra.engine.orders import OrderBook
from rostra.games.imperium.geography import Chart, Geography, geography_of
from rostra.games.imperium.options import Settings
from rostra.games.imperium.tables import AgentType, Development, Stance, Treaty


class Project(Struct, frozen=True, gc=False):
    """I10.3"""

    type: Development
    points: int


class Region(Struct, gc=False):
    """I2.3: with no owner it is a rebel region."""

    owner: str | None = None
    development: Development | None = None
    project: Project | None = None


class Force(Struct, gc=False):
    """I2.7: an army or a fleet. An army aboard is `at` the id of its fleet."""

    faction: str
    id: str
    veteran: bool
    strength: int
    at: str

    @property
    def number(self) -> int:
        return int(self.id[1:])

    @property
    def is_fleet(self) -> bool:
        return self.id[0] == "F"


class Agent(Struct, gc=False):
    faction: str
    type: AgentType
    at: str
    supported: bool
    """I7.2"""

    @property
    def id(self) -> str:
        return self.type


Piece = Force | Agent


class Relation(Struct, frozen=True, gc=False):
    """I6.1. Each `until` is the last turn covered."""

    stance: Stance = "neutral"
    trade: bool = False
    ceasefire_until: int | None = None
    gift_until: int | None = None


class TreatyOffer(Struct, frozen=True):
    """I6.5"""

    maker: str
    to: str
    treaty: Treaty
    turns: int | None = None
    items: tuple[str, ...] = ()


class Assignment(Struct):
    """I12.6, I12.7. `count` is the armies or fleets recruited so far."""

    number: int
    count: int = 0
    targets: tuple[str, ...] = ()


class House(Struct):
    """Section 12. `conquered` and `lost` are the counts of I12.2, modulo 2."""

    patricians: int = 11
    plebeians: int = 1
    conquered: int = 0
    lost: int = 0
    outlaw_since: int | None = None
    fined: bool = False
    assignment: Assignment | None = None


class Faction(Struct):
    treasury: int
    capital: str | None
    shaken: bool = False
    eliminated: bool = False
    last_gift: int | None = None
    next_army: int = 1
    next_fleet: int = 1
    house: House | None = None
    marks: dict[str, int] = {}
    """I5.4, by subject."""
    relations: dict[str, Relation] = {}
    """Kept alike on both sides. A neutral faction with no treaty is left out."""
    failed_orders: list[str] = []
    """Those of the last turn, to be proposed again."""

    def copy(self) -> "Faction":
        twin = replace(self)
        twin.marks, twin.relations = self.marks.copy(), self.relations.copy()
        twin.failed_orders = self.failed_orders.copy()
        if house := self.house:
            twin.house = replace(house, assignment=house.assignment and replace(house.assignment))
        return twin


class Position(Struct):
    map: str | Chart
    settings: Settings
    turn: int
    """The turn that is open for orders."""
    factions: dict[str, Faction]
    regions: dict[str, Region]
    armies: list[Force]
    fleets: list[Force]
    agents: list[Agent]
    offers: list[TreatyOffer]
    """Those that may be accepted in this turn."""
    offices: dict[str, str | None]
    outcome: Outcome | None = None

    @property
    def geography(self) -> Geography:
        return geography_of(self.map)

    def copy(self) -> "Position":
        """What is frozen is shared."""
        return replace(
            self,
            factions={name: faction.copy() for name, faction in self.factions.items()},
            regions={name: replace(region) for name, region in self.regions.items()},
            armies=[replace(army) for army in self.armies],
            fleets=[replace(fleet) for fleet in self.fleets],
            agents=[replace(agent) for agent in self.agents],
            offers=self.offers.copy(),
            offices=self.offices.copy(),
        )


class State(Struct):
    position: Position
    book: OrderBook
