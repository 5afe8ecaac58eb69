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
    """The navis with the fewest ports to feed it chooses first, and goes where it helps most."""

    def has_room(port: str) -> bool:
        return board.stack(port).count < supply(port)

    offer = min(offered(offers, Dock), key=lambda each: sum(map(has_room, each["port"].values)))
    outlook, navis = Outlook(board), _forces(board)[offer["block"]]

    def merit(port: str) -> tuple[bool, float, int]:
        return has_room(port), outlook.gain(port, navis), VICTORY_CITIES.get(port, 0)

    return Dock(offer["block"], max(offer["port"].values, key=merit))


def disband(board: Board, offers: Offers, rng: Random) -> Action:
    if allows(offers, EndDisband()):
        return EndDisband()
    forces = _forces(board)
    return Disband(min(options(offers, Disband, "block"), key=lambda b: forces[b].stake()))


def _forces(board: Board) -> dict[str, Force]:
    return {block: force for here in board.ours.values() for block, force in here.items()}
