"""Showing games to people: what a game supplies for it, templates, and translation."""
