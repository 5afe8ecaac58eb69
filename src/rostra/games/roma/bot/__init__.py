"""The game's bots, and the coach that speaks for them."""

from rostra.games.roma.bot.scripted import Scripted

__all__ = ["Scripted"]
