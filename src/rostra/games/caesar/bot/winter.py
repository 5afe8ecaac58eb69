"""Where the fleets winter, and who is disbanded."""

from random import Random

from rostra.engine.actions import Action
from rostra.engine.offers import Offers, allows
from rostra.games.caesar.actions import Disband, Dock, EndDisband
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered, options
from rostra.games.caesar.bot.estimates import Force
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.winter import supply


def dock(board: Board, offers: Offers, rng: Random) -> Action:
    """A port that can feed the navis: where it helps most, or else a victory city."""
    offer = next(offered(offers, Dock))
    outlook, navis = Outlook(board), _forces(board)[offer["block"]]

    def merit(port: str) -> tuple[bool, float, int]:
        fed = board.stack(port).count < supply(port)
        return fed, outlook.gain(port, navis), VICTORY_CITIES.get(port, 0)

    return Dock(offer["block"], max(offer["port"].values, key=merit))


def disband(board: Board, offers: Offers, rng: Random) -> Action:
    if allows(offers, EndDisband()):
        return EndDisband()
    forces = _forces(board)
    return Disband(min(options(offers, Disband, "block"), key=lambda b: forces[b].stake()))


def _forces(board: Board) -> dict[str, Force]:
    return {block: force for here in board.ours.values() for block, force in here.items()}
