"""The games. Nothing imports one: they are found through the `rostra.games` entry point."""
