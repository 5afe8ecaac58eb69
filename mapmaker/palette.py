"""The terrain's colours. An <img> cannot see the page's CSS variables, so each theme is a file."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Palette:
    sea: str
    shallows: str
    sea_ink: str
    coast: str
    land: str
    forest: str
    desert: str
    hill_lit: str
    hill_shade: str
    river: str


THEMES: Final = {
    "light": Palette(
        sea="#7fb0b9",
        shallows="#d9efe6",
        sea_ink="#0d3a47",
        coast="#4d7478",
        land="#f2e8cb",
        forest="#bfcf9a",
        desert="#eed9aa",
        hill_lit="#f6eed6",
        hill_shade="#a8966d",
        river="#79aebb",
    ),
    "dark": Palette(
        sea="#12303b",
        shallows="#3f7480",
        sea_ink="#8fc0c9",
        coast="#0b1d24",
        land="#4a4333",
        forest="#35452f",
        desert="#5d4a2e",
        hill_lit="#5c5440",
        hill_shade="#2f2a20",
        river="#3f7480",
    ),
}


def mix(base: str, other: str, share: float) -> str:
    """The colour of `other` laid over `base` at an opacity of `share`."""
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
