"""The `scripted` bot: rules of thumb, applied to a side's view."""

from collections.abc import Callable
from random import Random
from typing import Final

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.bot import battles, cards, deployment, gods, levies, marches, winter
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.view import View

_DECISIONS: Final[dict[str, Callable[[Board, Offers, Random], Action]]] = {
    "deploying": deployment.deploy,
    "discarding": cards.discard,
    "choosing": cards.play,
    "moving": marches.move,
    "levying": levies.levy,
    "jupiter": gods.jupiter,
    "placing-defector": gods.place_defector,
    "vulcan": gods.vulcan,
    "surprising": gods.surprise,
    "picking-battle": battles.pick_battle,
    "fighting": battles.fight,
    "taking-hits": battles.take_hit,
    "regrouping": marches.regroup,
    "returning-to-port": winter.dock,
    "disbanding": winter.disband,
}


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Action:
        assert view.decision is not None, "the game is over"
        return _DECISIONS[view.decision.step](Board(view), offers, rng)
