"""The live tally of a vote, as benches in a half circle."""

from functools import cache
from math import cos, pi, sin, sqrt
from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _
from rostra.games.republic.board import votes
from rostra.games.republic.page.wording import names
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome

OUTER: Final = 140
INNER: Final = 70


class Count(Struct):
    benches: list[tuple[float, float, str]]
    """Each vote's place, and "for", "against", "mine" or "open"."""
    radius: float
    remarks: list[Text]


@cache
def layout(seats: int) -> tuple[list[tuple[float, float]], float]:
    """The places from left to right, and the radius of each."""
    rows = max(2, round(sqrt(seats / 3.6)))
    radii = [INNER + (OUTER - INNER) * row / (rows - 1) for row in range(rows)]
    counts = [int(seats * radius / sum(radii)) for radius in radii]
    for extra in range(seats - sum(counts)):
        counts[-1 - extra] += 1
    polar = sorted(
        (pi * place / (count - 1) if count > 1 else pi / 2, radius)
        for radius, count in zip(radii, counts, strict=True)
        for place in range(count)
    )
    places = [(round(-r * cos(angle), 1), round(-r * sin(angle), 1)) for angle, r in polar]
    room = min((OUTER - INNER) / (rows - 1), pi * OUTER / max(1, counts[-1]))
    return places, round(min(11, room * 0.44), 1)


def count(rome: Rome, measure: Measure, seat: str | None) -> Count:
    uncalled = [faction for faction in measure.order if faction not in measure.called]
    others = [faction for faction in uncalled if faction != seat]
    mine = votes(rome, seat) if seat and seat in uncalled else 0
    theirs = sum(votes(rome, faction) for faction in others)
    kinds = ["for"] * measure.ayes + ["mine"] * mine + ["open"] * theirs
    kinds += ["against"] * measure.noes
    places, radius = layout(len(kinds))
    remarks = []
    if mine:
        remarks.append(
            _(
                "Your %(num)d would make it %(yes)d to %(noes)d, or %(ayes)d to %(no)d.",
                num=mine,
                yes=measure.ayes + mine,
                no=measure.noes + mine,
                ayes=measure.ayes,
                noes=measure.noes,
            )
        )
    if others:
        left = _("Still to vote: %(who)s, with %(num)d.", who=names(others), num=theirs)
        remarks.append(left)
    return Count([(*at, kind) for at, kind in zip(places, kinds, strict=True)], radius, remarks)


def cast_by(measure: Measure, faction: str) -> dict[str, int]:
    """A faction's votes on each side, and under "bought" those that it paid for."""
    totals = dict.fromkeys(("for", "against", "abstain", "bought"), 0)
    for cast in measure.cast.values():
        if cast.faction == faction:
            totals[cast.side] += cast.votes
            totals["bought"] += cast.bought
    return totals
