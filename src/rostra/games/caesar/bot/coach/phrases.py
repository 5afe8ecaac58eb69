"""What several kinds of tip say about the board."""

from collections.abc import Iterable

from rostra.engine.text import Text, _, ngettext
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.search.stacks import BESIDE
from rostra.games.caesar.names import place_name
from rostra.games.caesar.tables import LAND_LINKS, SEAS


def both(first: Text | None, second: Text) -> Text:
    return _("%(first)s %(second)s", first=first, second=second) if first else second


def worth(city: str) -> Text | None:
    if city not in VICTORY_CITIES:
        return None
    return ngettext(
        "%(city)s is worth %(num)d point.",
        "%(city)s is worth %(num)d points.",
        VICTORY_CITIES[city],
        city=place_name(city),
    )


def enemy_in(board: Board, place: str) -> Text:
    return ngettext(
        "The enemy has %(num)d block in %(place)s.",
        "The enemy has %(num)d blocks in %(place)s.",
        len(board.theirs[place]),
        place=place_name(place),
    )


def menace(board: Board, place: str) -> Text | None:
    """The largest enemy stack that stands one link away."""
    near = [
        there
        for there, _width in BESIDE[place]
        if there in board.theirs and (there in SEAS or there in LAND_LINKS[place])
    ]
    if not near:
        return None
    largest = max(near, key=lambda there: len(board.theirs[there]))
    return ngettext(
        "The enemy has %(num)d block next door, in %(place)s.",
        "The enemy has %(num)d blocks next door, in %(place)s.",
        len(board.theirs[largest]),
        place=place_name(largest),
    )


def lit(places: Iterable[str] = (), blocks: Iterable[str] = ()) -> list[str]:
    return [*(f"place:{place}" for place in places), *(f"block:{block}" for block in blocks)]


def home_of(board: Board, block: str) -> str:
    return next(place for place, blocks in board.ours.items() if block in blocks)
