"""Leagues: a series of monthly rounds under one host, for any game that has a `League`.

Nothing here reads a clock. A league is loaded at a time, and `rounds.advance` brings it there.
"""
