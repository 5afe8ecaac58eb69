"""The targets of Jupiter, Vulcan and surprise."""

from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import Decline, Defect, Jupiter, Surprise, Vulcan
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered, options, whim
from rostra.games.caesar.bot.estimates import FORCES
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.tables import LAND_LINKS, SEAS

DEFECTS: Final = 0.75
"""The chance that a hidden block ashore is neither a leader nor a navis."""
AT_THE_FRONT: Final = 1.4
IN_A_VICTORY_CITY: Final = 1.15


def jupiter_gain(outlook: Outlook, place: str, colour: str) -> float:
    """A defector counts twice, and a lone one gives up its city."""
    board = outlook.board
    if place in SEAS:
        return 1.0
    count = len(board.theirs[place])
    gain = 2 * board.enemy_might[place] / count
    points = outlook.point * VICTORY_CITIES.get(place, 0)
    gain += points / count**2 / (1 if board.last_turn else 2)
    return gain if colour == "blue" else DEFECTS * gain


def jupiter(board: Board, offers: Offers, rng: Random) -> Action:
    outlook = Outlook(board)
    strikes = [Jupiter(**offer) for offer in offered(offers, Jupiter)]
    if not strikes:
        return Decline()
    return max(strikes, key=lambda s: jupiter_gain(outlook, s.place, s.colour) * whim(rng))


def place_defector(board: Board, offers: Offers, rng: Random) -> Action:
    outlook, defector = Outlook(board), FORCES[board.decision.block or ""][-1]
    cities = options(offers, Defect, "city")
    return Defect(max(cities, key=lambda city: outlook.gain(city, defector)))


def vulcan_gain(board: Board, city: str) -> float:
    """A step from each block, which matters most where a battle is near."""
    gain = float(len(board.theirs[city]))
    if any(there in board.ours for there in LAND_LINKS[city]):
        gain *= AT_THE_FRONT
    return gain * IN_A_VICTORY_CITY if city in VICTORY_CITIES else gain


def vulcan(board: Board, offers: Offers, rng: Random) -> Action:
    cities = options(offers, Vulcan, "city")
    if not cities:
        return Decline()
    return Vulcan(max(cities, key=lambda city: vulcan_gain(board, city) * whim(rng)))


def surprise(board: Board, offers: Offers, rng: Random) -> Action:
    places = options(offers, Surprise, "place")
    return Surprise(max(places, key=lambda place: board.stack(place).might))
