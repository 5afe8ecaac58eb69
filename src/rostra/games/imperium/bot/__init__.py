"""The `scripted` bot."""

from rostra.games.imperium.bot.scripted import Scripted

__all__ = ["Scripted"]
