"""Where new steps and new blocks do most good."""

from collections.abc import Iterator
from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import AddStep, EndLevies, Levy
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered, options, whim
from rostra.games.caesar.bot.estimates import FORCES, Force
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.tables import BLOCKS, LEADERS, NAVIS

REMOTENESS: Final = 0.5
"""How much of a city's distance from the war counts against a levy there."""
RAW_BLOCK: Final = 0.35
"""A block of one step takes as much room on a road as a full one, and dies sooner."""
ROOM_TO_GROW: Final = 0.06
RELIEF: Final = 0.3
"""A second block in a victory city lets the first take the field."""
FLEET_WANTED: Final = 2
FIRST_NAVIS: Final = 0.9
SPARE_NAVIS: Final = -0.3
LEADER_ESCORT: Final = 2
FRAIL_LEADER: Final = 1.0
"""Vulcan or Jupiter can kill a leader at his last step."""


def levy(board: Board, offers: Offers, rng: Random) -> Action:
    if not board.decision.points:
        return EndLevies()
    outlook = Outlook(board)
    levies = [*_steps(outlook, offers), *_new_blocks(outlook, offers)]
    gain, action = max(levies, key=lambda each: each[0] * whim(rng), default=(0.0, EndLevies()))
    return action if gain > 0 else EndLevies()


def _gain(outlook: Outlook, city: str, added: Force) -> float:
    # Even in the remotest city a levy is better than none.
    pull = outlook.pull(city)
    nearness = 1 / (1 - REMOTENESS * pull) if pull < 0 else 1 + REMOTENESS * pull
    return added.might * nearness + outlook.gain(city, added) - added.army * pull


def _steps(outlook: Outlook, offers: Offers) -> Iterator[tuple[float, Action]]:
    weak = options(offers, AddStep, "block")
    for city, blocks in outlook.board.ours.items():
        for block in blocks:
            if block in weak:
                step = FORCES[block][BLOCKS[block].step] - FORCES[block][0]
                frail = block in LEADERS and blocks[block] == FORCES[block][1]
                yield _gain(outlook, city, step) + FRAIL_LEADER * frail, AddStep(block)


def _new_blocks(outlook: Outlook, offers: Offers) -> Iterator[tuple[float, Action]]:
    board = outlook.board
    fleet = sum(block in NAVIS for blocks in board.ours.values() for block in blocks)
    tried = set()
    for offer in offered(offers, Levy):
        block = BLOCKS[offer["block"]]
        recruit = FORCES[block.id][block.step]
        if (kind := (recruit, block.levy_city)) in tried:
            continue
        tried.add(kind)
        promise = ROOM_TO_GROW * FORCES[block.id][-1].might
        if block.id in NAVIS:
            promise += FIRST_NAVIS if fleet < FLEET_WANTED else SPARE_NAVIS
        for city in offer["city"].values:
            count = board.stack(city).count
            if block.id in LEADERS and count < LEADER_ESCORT:
                continue
            relief = RELIEF * (count == 1 and city in VICTORY_CITIES)
            gain = _gain(outlook, city, recruit) * (1 - RAW_BLOCK + promise + relief)
            yield gain, Levy(block.id, city)
