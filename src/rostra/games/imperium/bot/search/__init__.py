"""What `search` needs to play Imperium."""

from rostra.games.imperium.bot.search.lookahead import ImperiumLookahead

__all__ = ["ImperiumLookahead"]
