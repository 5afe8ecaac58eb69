"""An arrow between two places on a map."""

from typing import Final

from rostra.atlas.board import Point

# It bows, and stops short of the names at its ends.
BOW: Final = 0.18
LEAVES: Final = 0.1
ARRIVES: Final = 0.82


def bowed(start: Point, end: Point) -> tuple[str, Point]:
    """SVG path data, and the point half way along."""
    (x1, y1), (x2, y2) = start, end
    cx, cy = (x1 + x2) / 2 + (y2 - y1) * BOW, (y1 + y2) / 2 - (x2 - x1) * BOW

    def along(t: float) -> Point:
        u = 1 - t
        x, y = u * u * x1 + 2 * u * t * cx + t * t * x2, u * u * y1 + 2 * u * t * cy + t * t * y2
        return round(x), round(y)

    points = (along(LEAVES + (ARRIVES - LEAVES) * step / 8) for step in range(9))
    return "M" + " ".join(f"{x},{y}" for x, y in points), along(0.5)
