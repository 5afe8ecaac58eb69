"""The map, the blocks and the cards, read once from `data/`."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.tables import load, rows

PACKAGE: Final = "rostra.games.caesar"

Side = Literal["caesar", "pompey"]
Colour = Literal["tan", "green", "blue"]
LinkKind = Literal["major", "minor", "strait", "coast", "sea"]

CAESAR: Final = "caesar"
POMPEY: Final = "pompey"
SIDES: Final[tuple[Side, Side]] = (CAESAR, POMPEY)
OPPONENT: Final[dict[Side, Side]] = {CAESAR: POMPEY, POMPEY: CAESAR}
SIDE_COLOUR: Final[dict[Side, Colour]] = {CAESAR: "tan", POMPEY: "green"}
CLEOPATRA: Final = "cleopatra"

# C1.1, C13.2
YEARS: Final = 5
TURNS: Final = 5
FIRST_YEAR: Final = 705
WINNING_VP: Final = 10


class Place(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["inland", "port", "major-port", "sea"]
    vp: int
    longitude: float
    latitude: float


class Block(Struct, frozen=True):
    id: str
    name: str
    colour: Colour
    type: Literal[
        "leader", "legion", "equitatus", "elephant", "auxilia", "ballista", "navis", "cleopatra"
    ]
    initiative_defending: str
    initiative_attacking: str
    firepower: int
    max_strength: int
    step: int
    levy_city: str | None = None
    start: str | None = None


class Card(Struct, frozen=True):
    id: str
    kind: Literal["command", "event"]
    copies: int
    moves: int = 0
    levies: int = 0


def _links(*kinds: LinkKind) -> dict[str, dict[str, LinkKind]]:
    links: dict[str, dict[str, LinkKind]] = {place: {} for place in PLACES}
    for row in rows(PACKAGE, "links"):
        for kind in kinds:
            if row["kind"] == kind:
                links[row["a"]][row["b"]] = links[row["b"]][row["a"]] = kind
    return {place: dict(sorted(adjacent.items())) for place, adjacent in links.items()}


PLACES: Final = {p.id: p for p in load(PACKAGE, "places", Place)}
BLOCKS: Final = {b.id: b for b in load(PACKAGE, "blocks", Block)}
CARDS: Final = {c.id: c for c in load(PACKAGE, "cards", Card)}
DECK: Final = tuple(card.id for card in CARDS.values() for _ in range(card.copies))

# C1.2: for each place, its neighbours in id order and the kind of each link.
LAND_LINKS: Final = _links("major", "minor", "strait")
WATER_LINKS: Final = _links("coast", "sea")

SEAS: Final = frozenset(p.id for p in PLACES.values() if p.kind == "sea")
PORTS: Final = frozenset(p.id for p in PLACES.values() if p.kind in ("port", "major-port"))
MAJOR_PORTS: Final = frozenset(p.id for p in PLACES.values() if p.kind == "major-port")
NAVIS: Final = frozenset(b.id for b in BLOCKS.values() if b.type == "navis")
LEADERS: Final = frozenset(b.id for b in BLOCKS.values() if b.type == "leader")
MAX_STRENGTH: Final = {b.id: b.max_strength for b in BLOCKS.values()}
COLOUR: Final[dict[str, Colour]] = {b.id: b.colour for b in BLOCKS.values()}
OWN_BLOCKS: Final = {
    side: tuple(sorted(b.id for b in BLOCKS.values() if b.colour == colour))
    for side, colour in SIDE_COLOUR.items()
}


def colours(blocks: tuple[str, ...] | list[str]) -> list[Colour]:
    """C14.4, C14.5: all that the public learns of some blocks, in an order that tells nothing."""
    return sorted(map(COLOUR.__getitem__, blocks))
