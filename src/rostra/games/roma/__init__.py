"""Roma: República em Guerra. Each player is one figure of 52 BC, and the referee is the rest."""
