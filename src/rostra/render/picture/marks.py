"""Small things that keep their size on any map: words, counters and signs. Sizes are in pixels."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Final, Literal, NamedTuple

import fontpkg
from PIL import ImageFont

INK: Final = "#2a2018"
PAPER: Final = "#fffaf0"
BORDER: Final = "#5e5448"
SEA_INK: Final = "#0d3a47"
RED: Final = "#c22f2a"
Face = Literal["text", "bold", "italic", "display"]
_FACES: Final[dict[Face, tuple[str, int, str]]] = {
    "text": ("Alegreya Sans", 500, "normal"),
    "bold": ("Alegreya Sans", 700, "normal"),
    "italic": ("Alegreya Sans", 500, "italic"),
    "display": ("Cinzel", 700, "normal"),
}


class Colours(NamedTuple):
    fill: str
    ink: str = "#fff"


PLAIN: Final = Colours(PAPER, INK)
SAMPLE: Final = Colours("#685944")
"""For the pieces in a legend, which are no seat's."""


class Mark(NamedTuple):
    """SVG that is centred on the origin."""

    svg: str
    width: float
    height: float

    def at(self, x: float, y: float) -> str:
        """On whole pixels, where edges are sharp and compress well."""
        left, top = round(x - self.width / 2), round(y - self.height / 2)
        place = f"{left + self.width / 2:g} {top + self.height / 2:g}"
        return f'<g transform="translate({place})">{self.svg}</g>'


def font_files() -> list[str]:
    return [_font_file(face) for face in _FACES]


def _font_file(face: Face) -> str:
    family, weight, style = _FACES[face]
    return str(fontpkg.path(family) if face == "display" else fontpkg.path(family, weight, style))


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(_font_file(face), 100)
    if face == "display":
        font.set_variation_by_axes([_FACES[face][1]])
    return font


def words(text: str, size: int, face: Face = "text", ink: str = INK, halo: str = "") -> Mark:
    text = "".join(c for c in " ".join(text.split()) if c.isprintable())
    family, weight, style = _FACES[face]
    rim = f' stroke="{halo}" stroke-width="{size / 5:g}" paint-order="stroke"' if halo else ""
    svg = (
        f'<text y="{round(size * 0.3)}" text-anchor="middle" font-family="{family}" fill="{ink}" '
        f'font-size="{size}" font-weight="{weight}" font-style="{style}"{rim}>{escape(text)}</text>'
    )
    return Mark(svg, round(_font(face).getlength(text) * size / 100) + 2, size + size % 2)


def icon(name: str, size: int, ink: str = INK) -> Mark:
    """One of the page's icons."""
    box = f'x="{-size / 2:g}" y="{-size / 2:g}" width="{size}" height="{size}"'
    return Mark(f'<use href="#{name}" {box} color="{ink}"/>', size, size)


def plate(inside: Mark, fill: str, *, radius: int = 3, padding: int = 3, rim: str = PAPER) -> Mark:
    height = inside.height + 4
    width = max(inside.width + 2 * padding, height)
    box = f'x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" height="{height:g}"'
    edge = f'stroke="{rim}" stroke-width="2" paint-order="stroke"'
    svg = f'<rect {box} rx="{min(radius, height / 2):g}" fill="{fill}" {edge}/>{inside.svg}'
    return Mark(svg, width + 2, height + 2)


def counter(
    colours: Colours,
    text: str = "",
    symbol: str = "",
    *,
    size: int = 14,
    round_: bool = False,
    rim: str = "",
) -> Mark:
    """A piece in a seat's colours, with an icon, words or both."""
    parts = [icon(symbol, size, colours.ink)] if symbol else []
    parts += [words(text, size, "bold", colours.ink)] if text else []
    rim = rim or (PAPER if colours.ink == "#fff" else INK)
    padding = (5 if round_ else 3) if text else 2
    return plate(row(parts, 1), colours.fill, radius=99 if round_ else 3, padding=padding, rim=rim)


def stroke(colour: str, width: float, dashes: str = "none") -> Mark:
    """A length of line, for a legend."""
    style = f'stroke="{colour}" stroke-width="{width:g}" stroke-dasharray="{dashes}"'
    return Mark(f'<path d="M-16 0h32" {style}/>', 32, 10)


def row(marks: Sequence[Mark], gap: int = 1) -> Mark:
    width = sum(mark.width for mark in marks) + gap * (len(marks) - 1)
    svg, left = "", -width / 2
    for mark in marks:
        svg += f'<g transform="translate({left + mark.width / 2:g})">{mark.svg}</g>'
        left += mark.width + gap
    return Mark(svg, width, max((mark.height for mark in marks), default=0))


def column(marks: Sequence[Mark], gap: int = 0) -> Mark:
    height = sum(mark.height for mark in marks) + gap * (len(marks) - 1)
    svg, top = "", -height / 2
    for mark in marks:
        svg += f'<g transform="translate(0 {top + mark.height / 2:g})">{mark.svg}</g>'
        top += mark.height + gap
    return Mark(svg, max((mark.width for mark in marks), default=0), height)


def grid(marks: Sequence[Mark], across: int) -> Mark:
    return column([row(marks[n : n + across], 0) for n in range(0, len(marks), across)])
