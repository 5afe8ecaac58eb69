"""The `scripted` bot. Each module answers the questions of one subject."""

from rostra.games.republic.bot.scripted import Scripted

__all__ = ["Scripted"]
