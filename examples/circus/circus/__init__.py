"""Circus Maximus: a chariot race, and the smallest game that shows every part of the engine."""

from circus.game import Circus

GAME = Circus()
