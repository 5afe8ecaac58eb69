"""The bots as a player chooses among them."""

from rostra.bots.bot import bot_names
from rostra.engine.game import AnyGame
from rostra.engine.text import Text, _


def levels(game: AnyGame) -> dict[str, Text]:
    """Each level's bot and its name, weakest first."""
    known = bot_names(game)
    easy = {known[0] if game.bots else "random": _("Easy")}
    return easy | ({"search": _("Normal"), "search-hard": _("Hard")} if game.lookahead else {})
