"""Free deployment: a few swaps that bring better blocks to the front."""

from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import Deploy, Swap
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered
from rostra.games.caesar.bot.geography import BY_LAND
from rostra.games.caesar.tables import CLEOPATRA, LEADERS, NAVIS

CONTENT: Final = 0.15
"""The chance of stopping before each swap, which keeps the enemy guessing."""
WORTH_SWAPPING: Final = 0.15
_LEFT_ALONE: Final = LEADERS | NAVIS | {CLEOPATRA}


def deploy(board: Board, offers: Offers, rng: Random) -> Action:
    """Every swap adds to the might at the front, so none is ever taken back."""
    might, front = {}, {}
    for city, blocks in board.ours.items():
        nearness = 1 / min(BY_LAND[city][enemy] for enemy in board.theirs)
        for block, force in blocks.items():
            if block not in _LEFT_ALONE:
                might[block], front[block] = force.might, nearness
    swaps = [
        Swap(block, other)
        for offer in offered(offers, Swap)
        if (block := offer["block"]) in might
        for other in offer["other"].values
        if other in might
        and (might[block] - might[other]) * (front[other] - front[block]) > WORTH_SWAPPING
    ]
    return rng.choice(swaps) if swaps and rng.random() > CONTENT else Deploy()
