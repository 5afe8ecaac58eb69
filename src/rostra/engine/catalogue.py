"""The installed games, found through the `rostra.games` entry point."""

from functools import cache
from importlib.metadata import entry_points

from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.text import _, quoted


@cache
def games() -> dict[str, AnyGame]:
    found = [point.load() for point in entry_points(group="rostra.games")]
    return {game.id: game for game in sorted(found, key=lambda game: game.id)}


def find_game(name: str) -> AnyGame:
    if name not in games():
        known = ", ".join(games())
        raise BadInput(
            _("There is no game %(name)s. Choose from: %(known)s.", name=quoted(name), known=known)
        )
    return games()[name]
