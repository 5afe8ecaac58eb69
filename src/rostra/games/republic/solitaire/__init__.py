"""Chapter 11: one or two players, and the neutral factions that the referee runs."""
