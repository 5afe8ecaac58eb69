"""Roma: República em Guerra. Each player is one figure of 52 BC, and the referee is the rest."""

from rostra.games.roma.game import Roma

GAME = Roma()
