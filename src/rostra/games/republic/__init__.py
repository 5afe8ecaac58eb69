"""The Republic of Rome: rival factions of senators share a state that can fall."""

from rostra.games.republic.game import Republic

GAME = Republic()
