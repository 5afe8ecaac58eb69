"""The army types, the catalogue of events, and the numbers that several rules share."""

from typing import Final, get_args

from rostra.engine.tables import rows
from rostra.games.emperor.maps import Terrain

PACKAGE: Final = "rostra.games.emperor"

MOST_SEATS: Final = 30  # E1.3
DAYS_TO_FOUND: Final = 3  # E1.7
DAYS_OF_PEACE: Final = 5  # E4.5
TERRITORIES_TO_WIN: Final = 25  # E8.1
MARKS_TO_WIN: Final = 15  # E8.1
USUAL_WARNINGS: Final = 2  # E9.2

TERRAINS: Final[tuple[Terrain, ...]] = get_args(Terrain)
TERMS: Final = (  # E5.4 to E5.12
    *("base", "support", "defending", "ground", "favoured"),
    *("home", "surrounded", "matchup", "event"),
)
# Each seat plays under the name of its colour.
COLOURS: Final = (
    *("Crimson", "Azure", "Jade", "Amber", "Violet", "Teal", "Rose", "Olive", "Navy", "Coral"),
    *("Lime", "Plum", "Sky", "Rust", "Mint", "Indigo", "Ochre", "Fuchsia", "Pine", "Slate"),
    *("Wine", "Cyan", "Sepia", "Mauve", "Khaki", "Ebony", "Peach", "Denim", "Moss", "Ivory"),
)


_ARMIES: Final = rows(PACKAGE, "armies")
ARMIES: Final = tuple(row["id"] for row in _ARMIES)
BEATS: Final = {row["id"]: row["beats"] for row in _ARMIES}  # E5.11
FAVOURED: Final = {row["id"]: row["favoured_terrain"] for row in _ARMIES}  # E5.8

DRAW_WEIGHTS: Final = {
    row["id"]: int(row["draw_weight"]) for row in rows(PACKAGE, "events")
}  # E7.4
CATALOGUE: Final = tuple(DRAW_WEIGHTS)
ARMY_ADVANTAGE: Final = "army_advantage"
"""The one event that names an army type."""
