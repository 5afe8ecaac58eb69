"""Where the map maker reads and writes."""

from pathlib import Path
from typing import Final

DATA: Final = Path(__file__).resolve().parent / "data"
CACHE: Final = DATA.parents[1] / ".cache"
GAMES: Final = DATA.parents[1] / "src" / "rostra" / "games"
