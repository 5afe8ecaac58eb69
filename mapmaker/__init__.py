"""Draws the maps that Rostra ships. A development tool: see docs/maps.md."""
