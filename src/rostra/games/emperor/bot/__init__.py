"""The game's bots, and the coach that speaks for them."""

from rostra.games.emperor.bot.scripted import Scripted

__all__ = ["Scripted"]
