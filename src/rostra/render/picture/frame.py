"""A canvas with its title above and its legend below, as SVG."""

import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Final
from xml.etree import ElementTree

from msgspec import Struct
from PIL.ImageColor import getrgb

from rostra.render.picture.canvas import Canvas, Easel
from rostra.render.picture.marks import row, words
from rostra.render.presenter import Words

BAR: Final = "#2b1519"
ON_BAR: Final = "#f3e7cd"
PANEL: Final = "#fcf8ee"
BAR_HEIGHT: Final = 60
MARGIN: Final = 24
LEGEND_ROW: Final = 32
SEA: Final = "#a3c8cc"
_FAINT: Final = 0.35


class Picture(Struct, frozen=True):
    svg: str
    width: int
    height: int
    colours: tuple[str, ...]
    """Those that carry meaning, and must come through a palette unchanged."""

    @property
    def digest(self) -> str:
        return sha256(self.svg.encode()).hexdigest()[:32]


def framed(canvas: Canvas, easel: Easel, title: Words, progress: Words) -> Picture:
    width, foot = canvas.width, BAR_HEIGHT + canvas.height
    legend, height = _legend(canvas, easel, foot)
    name = words(easel.say(title), 32, "display", ON_BAR)
    when = words(easel.say(progress), 28, "text", ON_BAR)
    ground = "".join(canvas.ground)
    drawn = (
        f'<g transform="translate(0 {BAR_HEIGHT})">{"".join(canvas.tethers + canvas.marks)}</g>'
        f'<rect width="{width}" height="{BAR_HEIGHT}" fill="{BAR}"/>'
        f"{name.at(MARGIN + name.width / 2, BAR_HEIGHT / 2)}"
        f"{when.at(width - MARGIN - when.width / 2, BAR_HEIGHT / 2)}"
        f'<rect y="{foot}" width="{width}" height="{height - foot}" fill="{PANEL}"/>'
        f'<rect y="{foot}" width="{width}" height="2" fill="{BAR}"/>{legend}'
    )
    icons = "".join(
        _icons()[each] for each in sorted(set(re.findall(r'<use href="#(.+?)"', drawn)))
    )
    placing = (
        f"translate(0 {BAR_HEIGHT}) scale({canvas.scale}) translate({-canvas.left} {-canvas.top})"
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'stroke-linejoin="round">{icons}<g transform="{placing}" fill-rule="evenodd">'
        f"{_terrain(*canvas.backdrop, round(canvas.scale, 2))}{ground}</g>{drawn}</svg>"
    )
    colours = re.findall(r'(?:fill|stroke|color)="(#[0-9a-f]{3,6})"', ground + drawn)
    return Picture(svg, width, height, tuple(sorted(set(colours))))


def _legend(canvas: Canvas, easel: Easel, top: int) -> tuple[str, int]:
    """Each group in even columns. Returns where the picture ends, too."""
    svg, y, room = "", top + 12, canvas.width - 2 * MARGIN
    for group in filter(None, canvas.legend):
        entries = [row([mark, words(easel.say(text), 20)], 6) for mark, text in group]
        pitch = max(entry.width for entry in entries) + MARGIN
        one_row = sum(entry.width + MARGIN for entry in entries) <= room
        x: float = 0
        for entry in entries:
            if x and x + entry.width > room:
                x, y = 0, y + LEGEND_ROW
            svg += entry.at(MARGIN + x + entry.width / 2, y + LEGEND_ROW / 2)
            x += entry.width + MARGIN if one_row else pitch
        y += LEGEND_ROW + 6
    return svg, y + 4


@cache
def _icons() -> dict[str, str]:
    sprites = (files("rostra") / "web" / "static" / "icons.svg").read_text("utf-8")
    return {found[1]: found[0] for found in re.finditer(r'<symbol id="(.+?)".*?</symbol>', sprites)}


@cache
def _terrain(package: str, name: str, scale: float) -> str:
    """The page's terrain without its tints, depths, rivers and signs, which would fill the file."""
    text = (files(package) / "static" / name).read_text("utf-8")
    kept = []
    for shape in ElementTree.fromstring(text.replace(' xmlns="http://www.w3.org/2000/svg"', "")):
        if shape.tag not in ("rect", "path") or float(shape.get("stroke-opacity", 1)) < _FAINT:
            continue
        if _is_water(shape.get("fill")):
            shape.set("fill", SEA)
        if _is_pale(shape.get("stroke")):
            del shape.attrib["stroke"], shape.attrib["stroke-width"]
        if thickness := shape.get("stroke-width"):
            shape.set("stroke-width", f"{max(float(thickness), 1.1 / scale):.1f}")
        else:
            shape.set("shape-rendering", "crispEdges")
        kept.append(ElementTree.tostring(shape, "unicode"))
    return "".join(kept)


def _is_water(colour: str | None) -> bool:
    """A pale blue. Coasts, straits and the borders of seas are dark."""
    if not colour or colour == "none":
        return False
    red, _green, blue, *_alpha = getrgb(colour)
    return red > 112 and blue > red + 25


def _is_pale(colour: str | None) -> bool:
    """Rivers and signs are, and could be taken for borders. The dots on a strait are white."""
    return bool(colour) and 112 < getrgb(colour or "")[0] < 255
