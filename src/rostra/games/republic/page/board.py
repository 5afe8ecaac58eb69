"""Where things go on the map."""

from rostra.atlas.board import Point
from rostra.games.republic.geography import load_geography

the_map = load_geography


def site(thing: str) -> Point:
    """The marker of a war, a province in revolt or a bequest. A civil war is fought at Rome."""
    drawn = the_map()
    if found := drawn.wars.get(thing) or drawn.bequests.get(thing):
        return found.marker
    return drawn.provinces[thing].at if thing in drawn.provinces else drawn.rome
