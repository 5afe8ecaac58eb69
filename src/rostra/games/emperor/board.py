"""E2: the territories in play. A round stores only what names its board."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Final

from msgspec import Struct, structs

from rostra.engine.names import spellings, translatable
from rostra.engine.reading import plain
from rostra.engine.text import Text
from rostra.games.emperor.maps import Terrain, load_map
from rostra.games.emperor.tables import PACKAGE

SHARE_OF_A_SEAT: Final = 8  # E12.5
SMALLEST: Final = 48


class Land(Struct, frozen=True, gc=False):
    """A territory. Its neighbours are lowest first."""

    number: int
    name: str
    terrain: Terrain
    touches: tuple[int, ...]
    sea_links: tuple[int, ...]
    other_names: tuple[str, ...] = ()

    @property
    def label(self) -> Text:
        """Its name in the reader's language."""
        return translatable(PACKAGE, self.name)


class Extent(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A shipped map, or the `size` territories of it round a `centre`."""

    map: str
    centre: int | None = None
    size: int | None = None
    lands: tuple[Land, ...] = ()
    """The whole of a map that is not shipped."""


def folded(words: str) -> str:
    """E14.1: without case, accents, punctuation or a leading "the"."""
    letters = unicodedata.normalize("NFKD", plain(words).casefold()).translate(_STROKED)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub(r"[-.,](?![0-9])", " ", bare).split()).removeprefix("the ")


_STROKED: Final = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
    | dict.fromkeys("'\u2019\u2018\u02bb`", "")
)


class Board(dict[int, Land]):
    def __init__(self, lands: Iterable[Land]) -> None:
        super().__init__({land.number: land for land in lands})
        self.lands = tuple(self.values())
        self._surroundings: dict[tuple[int, int], list[tuple[int, float]]] = {}

    def surroundings(self, number: int, steps: int) -> list[tuple[int, float]]:
        """The land within so many steps, each with a nearness that halves with every step."""
        if (number, steps) not in self._surroundings:
            nearness, ring = {number: 1.0}, {number}
            for step in range(1, steps + 1):
                ring = {n for each in ring for n in self[each].touches} - nearness.keys()
                nearness |= dict.fromkeys(sorted(ring), 0.5**step)
            self._surroundings[number, steps] = list(nearness.items())
        return self._surroundings[number, steps]

    @cached_property
    def names(self) -> dict[str, int]:
        """Every accepted name, folded."""
        others = {folded(name): land.number for land in self.lands for name in land.other_names}
        return others | {folded(land.name): land.number for land in self.lands}

    @cached_property
    def translated_names(self) -> dict[str, int]:
        """The names in every language, folded. They are tried after the English."""
        return {
            folded(name): land.number
            for land in self.lands
            for name in spellings(PACKAGE, land.name)
        }


@lru_cache(maxsize=64)
def board_of(extent: Extent) -> Board:
    if extent.lands:
        return Board(extent.lands)
    if extent.centre is not None and extent.size is not None:
        return _shrunk(board_of(Extent(extent.map)), extent.centre, extent.size)
    drawn = load_map(extent.map)
    return Board(
        Land(
            t.number,
            t.name,
            t.terrain,
            drawn.by_land[t.number],
            drawn.by_sea[t.number],
            t.other_names,
        )
        for t in drawn.territories
    )


def shrunken_size(seats: int) -> int:
    return max(SMALLEST, SHARE_OF_A_SEAT * seats)


def _shrunk(whole: Board, centre: int, size: int) -> Board:
    """E12.5: breadth first from the centre, over borders and sea links, lower numbers first."""
    reached = [centre]
    for number in reached:
        near = sorted(whole[number].touches + whole[number].sea_links)
        reached += [each for each in near if each not in reached]
    kept = set(reached[:size])
    return Board(
        structs.replace(
            land,
            touches=tuple(n for n in land.touches if n in kept),
            sea_links=tuple(n for n in land.sea_links if n in kept),
        )
        for land in whole.lands
        if land.number in kept
    )
