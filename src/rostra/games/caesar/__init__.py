"""Julius Caesar: the Roman civil war for two, fought with hidden blocks."""

from rostra.games.caesar.game import Caesar

GAME = Caesar()
