"""Grows regions and seas from seed points, for any game."""
