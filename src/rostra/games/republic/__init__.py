"""The Republic of Rome: rival factions of senators share a state that can fall."""
