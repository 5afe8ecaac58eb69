"""Imperium: eighteen factions fight over the ancient world, with simultaneous written orders."""

from rostra.games.imperium.game import Imperium

GAME = Imperium()
