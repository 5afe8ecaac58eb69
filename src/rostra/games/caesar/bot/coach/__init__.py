"""The coach: a move of `search` in words, with a reason that the player can check on the board."""

from collections.abc import Callable
from typing import Final

from rostra.bots.bot import Turn
from rostra.bots.coach import Coach, Tip
from rostra.bots.search import Verdict
from rostra.engine.actions import Action
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.coach import battles, camp, cards
from rostra.games.caesar.bot.coach.marches import march_tips
from rostra.games.caesar.view import View

_TIPS: Final[dict[str, Callable[[Board, Action], Tip]]] = {
    **dict.fromkeys(("deploying", "levying", "returning-to-port", "disbanding"), camp.tip),
    **dict.fromkeys(("discarding", "choosing", "jupiter", "vulcan", "placing-defector"), cards.tip),
    **dict.fromkeys(("surprising", "picking-battle", "fighting", "taking-hits"), battles.tip),
}


class CaesarCoach(Coach[View]):
    def tips(self, turn: Turn[View], verdict: Verdict) -> list[Tip]:
        board = Board(turn.view)
        if board.decision.step in _TIPS:
            return [_TIPS[board.decision.step](board, verdict.choice.action)]
        return march_tips(turn, board, verdict.choice)
