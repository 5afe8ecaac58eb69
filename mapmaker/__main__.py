"""Builds the map of the game named, or of every game."""

import argparse

from mapmaker import caesar, emperor, imperium, republic, roma

BUILDERS = {
    "caesar": caesar.build,
    "imperium": imperium.build,
    "roma": roma.build,
    "republic": republic.build,
    "emperor": emperor.build,
}

parser = argparse.ArgumentParser(prog="scripts/build-maps", description=__doc__)
parser.add_argument("game", nargs="?", choices=BUILDERS)
game = parser.parse_args().game
for name in [game] if game else BUILDERS:
    BUILDERS[name]()
