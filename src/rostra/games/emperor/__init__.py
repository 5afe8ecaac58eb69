"""World Emperor: up to thirty players each claim one territory a day, for a month."""

from rostra.games.emperor.game import Emperor

GAME = Emperor()
