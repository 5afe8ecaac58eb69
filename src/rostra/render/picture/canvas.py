"""What a game's painter draws on. Places and paths are in the map's units."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from gettext import NullTranslations
from importlib.resources import files
from math import copysign, hypot
from typing import Final

from rostra.atlas.board import Point
from rostra.engine.text import Text
from rostra.render.picture.marks import PAPER, Colours, Mark
from rostra.render.presenter import AnyPresenter, Words

_SEAT_RULE: Final = re.compile(
    r'\[data-seat="([^"]+)"\] \{ --seat: (#\w+);(?: --on-seat: (#\w+);)?'
)
_SQUARE: Final = 64
_STEP: Final = 4
_ADRIFT: Final = 14
_Box = tuple[float, float, float, float]
Signs = Sequence[tuple[Mark, Words]]
"""Marks and their meanings, for a legend."""


@cache
def _seat_colours(package: str) -> dict[str, Colours]:
    sheet = (files(package) / "static" / "style.css").read_text("utf-8")
    return {seat: Colours(fill, ink or "#fff") for seat, fill, ink in _SEAT_RULE.findall(sheet)}


@cache
def _shifts(reach: int) -> list[tuple[int, int]]:
    """Nearest first. Marks are wide, so a step sideways counts for less."""
    step = max(_STEP, reach // 14)
    steps = range(-(reach // step) * step, reach + 1, step)
    near = ((dx, dy) for dx in steps for dy in steps if hypot(dx, dy) <= reach)
    return sorted(near, key=lambda shift: hypot(0.8 * shift[0], shift[1]))


class Easel:
    def __init__(self, presenter: AnyPresenter, language: NullTranslations) -> None:
        self.presenter = presenter
        self._language = language

    def say(self, words: Words) -> str:
        return words.translated(self._language) if isinstance(words, Text) else words

    def colours(self, seat: str) -> Colours:
        """Those of the page, from the game's style sheet."""
        return _seat_colours(self.presenter.package)[seat]

    def canvas(self, backdrop: str, focus: Sequence[float], width: int) -> "Canvas":
        """The `focus` of one of the game's terrain files, so many pixels wide."""
        return Canvas((self.presenter.package, backdrop), focus, width)


class Canvas:
    def __init__(self, backdrop: tuple[str, str], focus: Sequence[float], width: int) -> None:
        self.backdrop = backdrop
        self.left, self.top, across, down = focus
        self.scale = width / across
        self.width, self.height = width, round(down * self.scale)
        self.ground: list[str] = []
        self.tethers: list[str] = []
        self.marks: list[str] = []
        self.legend: list[Signs] = []
        """Each group starts a row."""
        self._taken: defaultdict[tuple[int, int], list[_Box]] = defaultdict(list)

    def shade(self, outline: str, colour: str) -> None:
        self.ground.append(f'<path d="{outline}" fill="{colour}"/>')

    def realm(self, outline: str, colour: str) -> None:
        """A wash of colour with a band inside its edge."""
        name = f"realm{len(self.ground)}"
        self.ground.append(
            f'<clipPath id="{name}"><path d="{outline}" clip-rule="evenodd"/></clipPath>'
            f'<path d="{outline}" fill="{colour}" fill-opacity="0.45" stroke="{colour}" '
            f'stroke-width="{4.5 / self.scale:.1f}" clip-path="url(#{name})"/>'
        )

    def line(self, path: str, colour: str, width: float, dashes: Sequence[float] = ()) -> None:
        """`width` and `dashes` are in pixels."""
        self.ground.append(f"{self._stroked(path, colour, width, dashes)}/>")

    def arrow(self, path: str, colour: str, *, dashed: bool = False) -> None:
        name = f"head{len(self.ground)}"
        self.line(path, PAPER, 6)
        self.ground.append(
            f'<marker id="{name}" orient="auto" overflow="visible"><path d="M-1-2 3 0-1 2z" '
            f'fill="{colour}" stroke="{PAPER}" stroke-width="0.6" paint-order="stroke"/></marker>'
            f"{self._stroked(path, colour, 3.5, (7, 3) if dashed else ())} "
            f'marker-end="url(#{name})"/>'
        )

    def put(
        self,
        place: Point,
        mark: Mark,
        *,
        shift: Point = (0, 0),
        reach: int = 0,
        tether: str = "",
        optional: bool = False,
    ) -> bool:
        """Set a mark at the free spot nearest to a place, `shift` and `reach` being in pixels.

        Where none is free, an `optional` mark is left out and any other covers the least it can.
        A `tether` is the colour of a line back to the place.
        """
        home = (place[0] - self.left) * self.scale, (place[1] - self.top) * self.scale
        half, rise = mark.width / 2, mark.height / 2
        best, least = home, float("inf")
        for dx, dy in _shifts(reach):
            x = min(max(home[0] + shift[0] + dx, half), self.width - half)
            y = min(max(home[1] + shift[1] + dy, rise), self.height - rise)
            if (covered := self._covered((x - half, y - rise, x + half, y + rise))) < least:
                best, least = (x, y), covered
            if not least:
                break
        if least and optional:
            return False
        x, y = best
        box = (x - half, y - rise, x + half, y + rise)
        for square in _squares(box):
            self._taken[square].append(box)
        if tether and hypot(x - home[0] - shift[0], y - home[1] - shift[1]) > _ADRIFT:
            # It starts where the mark would have, and so clear of the place's name.
            start = home[0], home[1] + copysign(max(0, abs(shift[1]) - rise), shift[1])
            line = f'd="M{start[0]:.0f} {start[1]:.0f} {x:.0f} {y:.0f}"'
            self.tethers += [
                f'<path {line} stroke="{PAPER}" stroke-width="4"/>',
                f'<path {line} stroke="{tether}" stroke-width="1.5"/>',
            ]
        self.marks.append(mark.at(x, y))
        return True

    def _covered(self, box: _Box) -> float:
        left, top, right, bottom = box
        near = {other for square in _squares(box) for other in self._taken.get(square, ())}
        return sum(
            (min(right, x2) - max(left, x1)) * (min(bottom, y2) - max(top, y1))
            for x1, y1, x2, y2 in sorted(near)
            if x1 < right and left < x2 and y1 < bottom and top < y2
        )

    def _stroked(self, path: str, colour: str, width: float, dashes: Sequence[float]) -> str:
        pattern = " ".join(f"{each / self.scale:.1f}" for each in dashes) or "none"
        return (
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-dasharray="{pattern}" '
            f'stroke-width="{width / self.scale:.1f}"'
        )


def _squares(box: _Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // _SQUARE) for edge in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
